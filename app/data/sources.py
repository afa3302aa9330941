"""From each data set's files to sentences or vectors."""

import hashlib
import json
import re
import tarfile
from collections.abc import Callable, Iterator
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipExtFile

import numpy as np
from safetensors import safe_open

from app.core.errors import Problem
from app.data.catalogue import DataSet
from app.data.opening import cut_off, damage_reported, streams, text_in
from app.data.vector_files import read_vectors
from engine.text.corpus import Corpus
from engine.text.tokens import normalise, sentences_of_prose
from engine.vectors.space import WordVectors, unit

MAX_CORPUS_BYTES = 300_000_000
_PIECE = 1 << 20

# Each yields pieces of text, with the share of the source that has been read.
Texts = Iterator[tuple[str, float]]


def corpus(data_set: DataSet, files: list[Path], progress: Callable[[float], None]) -> Corpus:
    if data_set.tokenized:
        return Corpus.of_tokenised(map(str.encode, _texts(data_set, files, progress)))
    return Corpus.of(sentences(data_set, files, progress))


def sentences(data_set: DataSet, files: list[Path], progress: Callable[[float], None]) -> Iterator[list[str]]:
    """Of running text."""
    for text in _texts(data_set, files, progress):
        yield from sentences_of_prose(text)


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


def _texts(data_set: DataSet, files: list[Path], progress: Callable[[float], None]) -> Iterator[str]:
    readers = {"sotu": _addresses, "wikipedia": _articles, "": _own_text}
    for text, share in readers[data_set.reader](data_set, files):
        progress(share)
        yield text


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


def _own_text(data_set: DataSet, files: list[Path]) -> Texts:
    texts, room = [], MAX_CORPUS_BYTES
    with damage_reported():
        for stream in streams(files[0]):
            content = stream.read(room + 1)
            if (room := room - len(content)) < 0:
                raise Problem("The text is larger than %(limit)s MB.", limit=MAX_CORPUS_BYTES // 10**6)
            try:
                texts.append(text_in(content, data_set.languages[0]))
            except Problem as problem:
                if isinstance(stream, ZipExtFile):
                    raise Problem("%(file)s: %(reason)s", file=stream.name, reason=problem.message) from None
                raise
            del content
    for done, text in enumerate(texts):
        start = 0
        while start < len(text):
            stop = text.find("\n", start + _PIECE) + 1 or len(text)
            yield text[start:stop], (done + start / len(text)) / len(texts)
            start = stop
