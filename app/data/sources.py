"""From each data set's files to sentences or vectors."""

import hashlib
import json
import re
import tarfile
from collections.abc import Callable, Iterator
from importlib.metadata import distribution
from itertools import chain
from pathlib import Path

import numpy as np
from safetensors import safe_open

from app.core.errors import Problem
from app.data.catalogue import DataSet
from app.data.opening import cut_off, damage_reported
from app.data.own_text import OwnText, read_own_text
from app.data.vector_files import read_vectors
from engine.text.corpus import Corpus
from engine.text.tokens import normalise, sentences_of_prose
from engine.vectors.space import WordVectors, unit

_PIECE = 1 << 20

# Each yields pieces of text, with the share of the source that has been read.
Texts = Iterator[tuple[str, float]]


def corpus(data_set: DataSet, files: list[Path], progress: Callable[[float], None]) -> tuple[Corpus, OwnText]:
    """With what else a user's file holds, and how it was read."""
    progress(0)
    own = OwnText() if data_set.reader else read_own_text(data_set, files[0])
    readers = {"sotu": _addresses, "wikipedia": _articles}

    def texts() -> Iterator[str]:
        for text, share in (
            readers[data_set.reader](data_set, files) if data_set.reader else _pieces(own.texts)
        ):
            progress(share)
            yield text

    if data_set.tokenized:
        return Corpus.of_tokenised(map(str.encode, texts())), own
    return Corpus.of(chain.from_iterable(map(sentences_of_prose, texts()))), own


def vectors(data_set: DataSet, files: list[Path]) -> WordVectors:
    match data_set.reader:
        case "wordpiece-table":
            pieces = files[0].read_text("utf-8").split("\n")
            return _input_table(
                files[1], {i: piece for i, piece in enumerate(pieces) if re.fullmatch("[a-z]{2,}", piece)}
            )
        case "sentencepiece-table":
            pieces = [piece for piece, _ in json.loads(files[0].read_bytes())["model"]["vocab"]]
            whole = {
                i: piece[1:] for i, piece in enumerate(pieces) if re.fullmatch("▁[\u0621-\u064a]{2,}", piece)
            }
            return _input_table(files[1], {i: word for i, word in whole.items() if normalise(word) == word})
    return read_vectors(files[0], data_set.languages[0])


def _input_table(weights: Path, words: dict[int, str]) -> WordVectors:
    """A transformer's input vectors for whole words. Centring removes the direction that they all share."""
    with safe_open(weights, "np") as model:
        table = model.get_slice("embeddings.word_embeddings.weight")
        rows = np.concatenate([table[i : i + 1] for i in words])
    return WordVectors.of(list(words.values()), unit(rows - rows.mean(axis=0)))


def address_files() -> list[Path]:
    """Each name begins with the year. Found without importing the package, which would load pandas."""
    return sorted(Path(str(distribution("sotu").locate_file("sotu/data/speeches"))).glob("*.txt"))


def _addresses(_data_set: DataSet, _files: list[Path]) -> Texts:
    speeches = address_files()
    for done, path in enumerate(speeches):
        yield path.read_text("utf-8"), done / len(speeches)


def wikipedia_articles(data_set: DataSet, path: Path, folders: tuple[str, ...]) -> dict[str, bytes]:
    """By their names in the archive, once their digest is checked."""
    pattern = re.compile(rf"/({'|'.join(folders)})/doc_\d+\.txt$")
    try:
        with damage_reported(), tarfile.open(path, "r|*") as archive:
            wanted = (member for member in archive if pattern.search(member.name))
            articles = {
                member.name: file.read() for member in wanted if (file := archive.extractfile(member))
            }
    except tarfile.TarError:
        raise cut_off() from None
    digest = hashlib.sha256()
    for name in sorted(articles):
        digest.update(articles[name])
    if digest.hexdigest() != data_set.text_sha256:
        raise Problem("The text in the archive is not the text that the catalogue describes.")
    return articles


def _articles(data_set: DataSet, files: list[Path]) -> Texts:
    articles = wikipedia_articles(data_set, files[0], ("ar",))
    total = len(articles)
    for done, name in enumerate(sorted(articles)):
        yield re.sub(r"</?doc\b.*>", "", articles.pop(name).decode()), done / total


def _pieces(texts: list[str]) -> Texts:
    for done, text in enumerate(texts):
        start = 0
        while start < len(text):
            stop = text.find("\n", start + _PIECE) + 1 or len(text)
            yield text[start:stop], (done + start / len(text)) / len(texts)
            start = stop
    texts.clear()  # the rest of the build needs the memory
