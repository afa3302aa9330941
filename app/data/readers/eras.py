"""Aligned spaces by era: from the State of the Union addresses, or from a teaching file."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from app.core.translations import Message
from app.data.catalogue import DataSet
from app.data.sources import address_files
from app.jobs.runner import Progress
from engine.text.corpus import Corpus
from engine.text.tokens import sentences_of_prose, tokenise
from engine.vectors.eras import aligned_eras

_SOTU_ERAS = ((1790, 1869), (1870, 1913), (1914, 1969), (1970, 2026))
_LEAST_REAL, _LEAST_TEACHING = 10, 2


def parts(data_set: DataSet, files: list[Path], progress: Progress) -> Iterator[tuple[str, object]]:
    progress(Message("Reading the text"), 0.1)
    is_teaching = data_set.origin == "teaching"
    corpora = _sections(files[0]) if is_teaching else _addresses()
    progress(Message("Making word vectors"), 0.4)
    yield "eras", aligned_eras(corpora, _LEAST_TEACHING if is_teaching else _LEAST_REAL)


def _addresses() -> dict[str, Corpus]:
    return {
        f"{first}–{last}": Corpus.of(
            sentence
            for path in address_files()
            if first <= int(path.name[:4]) <= last
            for sentence in sentences_of_prose(path.read_text("utf-8"))
        )
        for first, last in _SOTU_ERAS
    }


def _sections(file: Path) -> dict[str, Corpus]:
    """A line that begins with # names the eras that the sentences below it belong to."""
    sentences: dict[str, list[list[str]]] = defaultdict(list)
    for section in file.read_text("utf-8").split("#")[1:]:
        heading, *lines = section.splitlines()
        for era in heading.split():
            sentences[era] += map(tokenise, lines)
    return {era: Corpus.of(own) for era, own in sentences.items()}
