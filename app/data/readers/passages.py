"""Passages of the State of the Union addresses, labelled by era."""

import re
from bisect import bisect
from collections.abc import Iterator
from pathlib import Path

from app.core.translations import Message
from app.data.catalogue import DataSet
from app.data.readers.documents import Example, document_parts
from app.data.sources import address_files
from app.jobs.runner import Progress

_FIRST_YEARS = (1790, 1861, 1933, 1981)
_ERAS = ("1790–1860", "1861–1932", "1933–1980", "1981–2026")
_PER_ADDRESS = 40
_FEWEST_WORDS, _MOST_WORDS = 25, 70


def parts(_data_set: DataSet, _files: list[Path], progress: Progress) -> Iterator[tuple[str, object]]:
    progress(Message("Reading the text"), 0.9)
    return document_parts(examples(), [(era, era) for era in _ERAS])


def examples() -> Iterator[Example]:
    """Whole years are held out, since passages of one address share names and subjects."""
    seen = set()
    for path in address_files():
        year, passages = int(path.name[:4]), list(_passages(path.read_text("utf-8")))
        for passage in passages[:: max(len(passages) // _PER_ADDRESS, 1)][:_PER_ADDRESS]:
            if passage not in seen:
                seen.add(passage)
                yield passage, bisect(_FIRST_YEARS, year) - 1, year % 5 == 0


def _passages(address: str) -> Iterator[str]:
    """Whole sentences of one paragraph. Transcribers' notes, such as [Applause], would give the era away."""
    for paragraph in re.sub(r"\[.*?\]|\(Applause\.?\)", "", address).splitlines():
        words: list[str] = []
        for sentence in re.split(r"(?<=[a-z]{3}[.!?])\s+", paragraph):
            words += sentence.split()
            if len(words) >= _FEWEST_WORDS:
                if len(words) <= _MOST_WORDS:
                    yield " ".join(words)
                words = []
