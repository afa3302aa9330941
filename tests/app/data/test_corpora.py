import bz2
import gzip
import hashlib
import io
import lzma
import tarfile
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.core.errors import Problem
from app.core.settings import Settings
from app.data import own_text, sources
from app.data.build import describe_upload, make_usable
from app.data.catalogue import shipped_data_sets
from app.data.library import Library, pasted_corpus
from app.text.encodings import decode
from tests.app.data.helpers import kept, quietly, zipped

ARABIC = "قرأ الطالبُ الكتاب. هل فتح الباب؟\nنعم"
ARABIC_SENTENCES = ["قرأ الطالب الكتاب", "هل فتح الباب", "نعم"]
SAVED = {
    **{name: ARABIC.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "cp1256")},
    "utf-16-be": f"\ufeff{ARABIC}".encode("utf-16-be"),
    "CRLF": ARABIC.replace("\n", "\r\n").encode(),
    "CR": ARABIC.replace("\n", "\r").encode(),
    "gzip": gzip.compress(ARABIC.encode()),
    "bzip2": bz2.compress(ARABIC.encode()),
    "xz": lzma.compress(ARABIC.encode()),
    "a zipped folder": zipped(
        {
            "texts/2.txt": ARABIC.splitlines()[1].encode("cp1256"),
            "texts/1.txt": ARABIC.splitlines()[0].encode("utf-16"),
            "texts/empty.txt": b"",
            "texts/.DS_Store": b"\0\0",
            "__MACOSX/texts/._1.txt": b"\0\5",
        }
    ),
}
REFUSALS = {
    "a web page": (b"<!doctype html><p>Sign in", "web page"),
    "a web page in UTF-16": ("<html><p>Sign in".encode("utf-16"), "web page"),
    "PDF": (b"%PDF-1.7\n1 0 obj", "not a plain text file"),
    "RTF": (b"{\\rtf1 words}", "not a plain text file"),
    "Word": (zipped({"[Content_Types].xml": "<Types/>"}), "not a plain text file"),
    "binary": (bytes(range(1, 256)), "not a plain text file"),
    "UTF-16 without its mark": (ARABIC.encode("utf-16-le"), "not a plain text file"),
    "a picture in the archive": (zipped({"a.txt": "a", "b.png": b"\x89PNG\0"}), "b.png: This is not a plain"),
    "a stray NUL": (b"one\ntw\0o", "line 2 holds a NUL"),
    "a cut-off gzip": (SAVED["gzip"][:-9], "cut off"),
    "a cut-off zip": (SAVED["a zipped folder"][:-30], "cut off"),
    "UTF-8 cut inside a letter": (ARABIC.encode()[:-1], "garbled"),
    "two encodings": (ARABIC.encode() + "\nلا".encode("cp1256"), "garbled"),
}


@pytest.fixture
def read(tmp_path):
    def sentences(content, language="ar", *, tokenized=False, between=" "):
        (file := tmp_path / "file").write_bytes(content)
        data_set = describe_upload("mine", "corpus", language, tokenized=tokenized)
        corpus, _ = sources.corpus(data_set, [file], lambda _: None)
        lines = " ".join(corpus.vocabulary.words(corpus.tokens)).replace("<s>", "").split("</s>")
        return [between.join(line.split()) for line in lines[:-1]]

    return sentences


@pytest.mark.parametrize("way", SAVED)
def test_one_text_saved_in_many_ways(read, way):
    assert read(SAVED[way]) == ARABIC_SENTENCES


def test_english_from_windows(read):
    assert read("El Niño isn’t “naïve”.".encode("cp1252"), "en") == ["el niño isn't naïve"]


@given(
    st.lists(st.sampled_from([*ARABIC.split(), "في", "NLP", "2020", "،", "«", "\n"]), min_size=1).map(
        " ".join
    ),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1256"]),
)
def test_short_arabic_texts_are_never_misread(text, encoding):
    assert decode(text.encode(encoding), "ar") == text


def test_tokenized_text_is_taken_as_it_is(read):
    content = "\ufeffThe  U.S. , too .\r\n\r\nو+ الكِتاب\t!".encode()
    assert read(content, tokenized=True, between="|") == ["The|U.S.|,|too|.", "و+|الكِتاب|!"]


def test_a_long_text_is_cut_only_between_lines(read, monkeypatch):
    monkeypatch.setattr(sources, "_PIECE", 3)
    assert read(ARABIC.encode()) == ARABIC_SENTENCES


@pytest.mark.parametrize("case", REFUSALS)
def test_refusals(read, case):
    content, message = REFUSALS[case]
    with pytest.raises(Problem, match=message):
        read(content)


@pytest.mark.parametrize(
    "content", [gzip.compress(b"a " * 500_001), zipped({"1": b"a " * 300_000, "2": b"a " * 300_000})], ids=len
)
def test_the_size_limit_is_on_all_the_unpacked_text(read, monkeypatch, content):
    monkeypatch.setattr(own_text, "MAX_CORPUS_BYTES", 10**6)
    with pytest.raises(Problem, match="larger than 1 MB"):
        read(content)


def test_pasted_text_may_hold_half_a_surrogate_pair():
    assert pasted_corpus("a \ud83d b").corpus.word_count == 2


def test_sotu_begins_with_washington(sotu_shelf):
    corpus = sotu_shelf.corpus(shipped_data_sets()["sotu"]).corpus
    opening = " ".join(corpus.vocabulary.words(corpus.tokens[:40]))
    assert "i embrace with great satisfaction the opportunity" in opening


@pytest.fixture(scope="module")
def wikipedia_slice(shared):
    """The archive's first Arabic articles, and an Egyptian one that must be passed over."""
    with tarfile.open(shared / "data" / shipped_data_sets()["arwiki"].files[0].name, "r|gz") as archive:
        arabic = (member for member in archive if member.isfile() and "/ar/" in member.name)
        articles = {member.name: archive.extractfile(member).read() for member in islice(arabic, 3)}
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, content in {**articles, "top/arz/doc_000001.txt": b"egyptianonly"}.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue(), hashlib.sha256(
        b"".join(articles[name] for name in sorted(articles))
    ).hexdigest()


@pytest.fixture
def mirror_of_the_slice(tmp_path, wikipedia_slice):
    (tmp_path / shipped_data_sets()["arwiki"].files[0].name).write_bytes(wikipedia_slice[0])
    return Settings(data_dir=tmp_path / "data", data_mirror=tmp_path, offline=True)


def test_a_slice_of_arwiki_becomes_usable(mirror_of_the_slice, wikipedia_slice):
    arwiki = shipped_data_sets()["arwiki"].model_copy(update={"text_sha256": wikipedia_slice[1]})
    make_usable(mirror_of_the_slice, arwiki, quietly)

    model = Library(mirror_of_the_slice).shelf().corpus(arwiki)
    vocabulary = model.corpus.vocabulary
    assert {"في", "من"} < set(vocabulary.span(3, 8))
    assert [word for word in ("doc", "url", "egyptianonly") if vocabulary.find(word)] == []
    assert [space.window for space in model.spaces(range(1, 11))] == list(range(1, 11))


def test_an_archive_with_other_text_is_not_arwiki(mirror_of_the_slice):
    with pytest.raises(Problem, match="not the text that the catalogue describes"):
        make_usable(mirror_of_the_slice, shipped_data_sets()["arwiki"], quietly)
    assert kept(mirror_of_the_slice) == []
