import bz2
import gzip
import lzma
import pickle
import re

import numpy as np
import pytest
from gensim.models import KeyedVectors
from hypothesis import given
from hypothesis import strategies as st

from app.core.errors import Problem
from app.data import vector_files
from app.data.vector_files import read_vectors
from tests.app.data.helpers import zipped

WORDS = ["2020", "King", "king", "ملكة", "#", '"', "nan", "a\u00a0b", "</s>", "x\x85y", "\x07", "3.14159"]
MATRIX = np.random.default_rng(0).standard_normal((len(WORDS), 7)).astype(np.float32)

PACKINGS = {
    "plain": lambda content: content,
    "gzip": gzip.compress,
    "bzip2": bz2.compress,
    "xz": lzma.compress,
    "zip": lambda content: zipped({"v/": b"", "v/words.vec": content, "__MACOSX/v/._words.vec": b"\0"}),
}
SAVINGS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "tab after the word": lambda text: re.sub(r"(?m)^([^ ]*) ", "\\1\t", text).encode(),
    "double spaces": lambda text: text.replace(" ", "  ").encode(),
    "fastText's trailing space": lambda text: text.replace("\n", " \n").encode(),
    "blank lines": lambda text: f"\n{text}".replace("\n", "\n\n").encode(),
    "no last line end": lambda text: text.rstrip("\n").encode(),
}


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("vectors") / "file"


def by_gensim(file, words=WORDS, matrix=MATRIX, **options):
    peer = KeyedVectors(matrix.shape[1])
    peer.add_vectors(words, matrix)
    peer.save_word2vec_format(str(file), **options)
    return file.read_bytes()


def read(file, content, *language):
    file.write_bytes(content)
    vectors = read_vectors(file, *language)
    return vectors.vocabulary.span(0, len(vectors.vocabulary)), vectors.matrix.tolist()


@pytest.mark.parametrize("packing", PACKINGS)
@pytest.mark.parametrize("options", [{}, {"write_header": False}, {"binary": True}], ids=str)
def test_what_gensim_writes(file, options, packing):
    assert read(file, PACKINGS[packing](by_gensim(file, **options))) == (WORDS, MATRIX.tolist())


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("header", [True, False])
def test_text_saved_in_another_way(file, header, saving):
    text = by_gensim(file, write_header=header).decode()
    assert read(file, SAVINGS[saving](text)) == (WORDS, MATRIX.tolist())


@given(st.integers(0, 10**6), st.integers(1, 4), st.integers(2, 5), st.sampled_from([b"", b"\n"]))
def test_small_binary_files_with_or_without_line_ends(file, seed, size, dimensions, line_end):
    matrix = np.random.default_rng(seed).standard_normal((size, dimensions)).astype("<f4")
    rows = [b"w%d %s%s" % (i, row.tobytes(), line_end) for i, row in enumerate(matrix)]
    assert read(file, b"%d %d\n" % matrix.shape + b"".join(rows))[1] == matrix.tolist()


@pytest.mark.parametrize("binary", [False, True])
def test_a_file_of_several_batches(file, binary):
    words = [f"w{number}" for number in range(4_500)]
    matrix = np.random.default_rng(0).standard_normal((4_500, 250 if binary else 3)).astype(np.float32)
    assert read(file, by_gensim(file, words, matrix, binary=binary)) == (words, matrix.tolist())


@pytest.mark.parametrize("header", [True, False])
@pytest.mark.parametrize(
    "words", [[". . .", "web 2.0", "at name@domain.com", "the", "of"], ["new york", "عبد الله", "san juan"]]
)
def test_spaces_inside_a_token(file, header, words):
    matrix = MATRIX[: len(words)]
    assert read(file, by_gensim(file, words, matrix, write_header=header)) == (words, matrix.tolist())


@pytest.mark.parametrize(
    ("words", "encoding", "language"), [(["ملك", "رجل"], "cp1256", "ar"), (["niño", "café"], "cp1252", "en")]
)
def test_words_in_a_windows_encoding(file, words, encoding, language):
    assert read(file, "{} 1 2\n{} 3 4\n".format(*words).encode(encoding), language)[0] == words


def test_a_word_cut_inside_a_character_does_not_spoil_the_rest(file):
    assert read(file, "ملكة 1 2\n".encode() + b"\xd9 3 4\n", "ar")[0][0] == "ملكة"


def test_a_repeated_word_keeps_its_first_vector(file):
    assert read(file, b"3 2\na 1 2\na 3 4\nb 5 6\n") == (["a", "b"], [[1, 2], [5, 6]])


def test_words_past_the_limit_are_left_out(file, monkeypatch):
    monkeypatch.setattr(vector_files, "MAX_WORDS", 2)
    assert read(file, b"a 1 2\na 0 0\nb 3 4\nc 5 6\n") == (["a", "b"], [[1, 2], [3, 4]])


@pytest.mark.parametrize("packing", PACKINGS)
@pytest.mark.parametrize("binary", [False, True])
def test_a_cut_off_file(file, binary, packing):
    content = PACKINGS[packing](by_gensim(file, binary=binary))
    with pytest.raises(Problem, match="cut off"):
        read(file, content[:-40])


REFUSALS = {
    "empty": (b"", "does not hold word vectors"),
    "only a header": (b"5 2\n", "cut off"),
    "too few lines": (b"3 2\na 1 2\nb 3 4\n", "cut off"),
    "prose": (b"It was the best of times.\n", "does not hold word vectors"),
    "commas": (b"a,1,2\nb,3,4\n", "does not hold word vectors"),
    "a pickle": (pickle.dumps(MATRIX), "word vectors"),
    "a web page": (b"<!-- login -->\n<!DOCTYPE html><html>", "web page"),
    "a gzipped web page": (gzip.compress(b"<html><body>"), "web page"),
    "a short line": (b"a 1 2\n\nb 3\nc 5 6\n", "Line 3 "),
    "a decimal comma": (b"2 2\na 1 2\nb 0,3 4\n", "Line 3 "),
    "two lines run together": (b"a 0.125 0.5\nb 0.125 0.5c 0.375 0.5\nd 1 2\n", "Line 2 "),
    "a header with too few dimensions": (b"2 2\na 1 2 3\nb 4 5 6\n", "Line 2 "),
    "nan": (b"a nan 2\n", "not finite"),
    "too large a value": (b"a 1e30 2\n", "not finite"),
    "too many dimensions": (b"a" + b" 1" * 5_000, "does not hold word vectors"),
    "too many numbers promised": (b"500000 768\na" + b" 1" * 768, "more than 200,000,000 numbers"),
    "several files": (zipped({"README": b"Our vectors.", "model.txt": b"a 1 2\n"}), "several files"),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_refusals(file, case):
    content, message = REFUSALS[case]
    with pytest.raises(Problem, match=message):
        read(file, content)
