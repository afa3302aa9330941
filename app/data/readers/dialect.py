"""Sentences from the Egyptian Arabic Wikipedia, and from the Arabic one's articles on the same subjects."""

import re
from collections.abc import Iterator
from pathlib import Path

from app.core.translations import Message
from app.data.catalogue import DataSet
from app.data.readers.documents import Example, document_parts
from app.data.sources import wikipedia_articles
from app.jobs.runner import Progress

_FOLDERS = ("ar", "arz")
_NAMES = (("Standard Arabic", "الفصحى"), ("Egyptian Arabic", "العامية المصرية"))
_FEWEST_WORDS, _MOST_WORDS = 8, 30
_PER_ARTICLE = 2
_OPENING = 2_000  # characters; the Egyptian articles are short, so both sides are read only this far
_MARKUP_OR_LATIN = re.compile(r"[A-Za-z\[\]{}|=<>]")


def parts(data_set: DataSet, files: list[Path], progress: Progress) -> Iterator[tuple[str, object]]:
    progress(Message("Reading the text"), 0.9)
    return document_parts(examples(wikipedia_articles(data_set, files[0], _FOLDERS)), _NAMES)


def examples(articles: dict[str, bytes]) -> Iterator[Example]:
    """Each subject gives both labels the same number of sentences, and is held out whole or not at all."""
    seen: set[str] = set()
    for number, name in enumerate(name for name in sorted(articles) if "/ar/" in name):
        sides = (_sentences(articles.get(name.replace("/ar/", f"/{to}/"), b""), seen) for to in _FOLDERS)
        for _, *pair in zip(range(_PER_ARTICLE), *sides, strict=False):
            if pair[0] != pair[1]:
                yield from ((sentence, label, number % 5 == 0) for label, sentence in enumerate(pair))


def _sentences(article: bytes, seen: set[str]) -> Iterator[str]:
    """Many articles were made from one template, so a sentence is skipped if it opens as another did."""
    for sentence in re.split(r"(?<=[.!؟])\s+|\n", article.decode()[:_OPENING])[2:-1]:
        words = sentence.split()
        if _FEWEST_WORDS <= len(words) <= _MOST_WORDS and not _MARKUP_OR_LATIN.search(sentence):
            opening = " ".join(re.findall(r"[^\W\d]+", sentence)[:5])
            if opening not in seen:
                seen.add(opening)
                yield sentence
