"""Labelled documents for teaching, and the parts that every set of documents has.

A file has a section for each label: a line `# English name | Arabic name`, then a document on each line.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from app.data.catalogue import DataSet
from app.jobs.runner import Progress
from engine.documents.labelled import Documents
from engine.documents.lsa import Lsa
from engine.documents.search import Index
from engine.documents.tfidf import SCHEMES, document_frequencies

MAX_RANK = 100
HOLD_OUT_EVERY = 4
_STOP_SHARE, _NEVER_STOPPED = 0.04, 6

Example = tuple[str, int, bool]  # a text, its label's number, and whether it is held out


def document_parts(
    examples: Iterable[Example], names: Sequence[Sequence[str]], *, drop_common: bool = True
) -> Iterator[tuple[str, object]]:
    """`names` has each label's English and Arabic name. The LSA is fitted without the held-out documents."""
    documents = Documents.of(examples)
    yield "documents", documents
    yield "labels", tuple({"en": english, "ar": arabic} for english, arabic in names)
    # Without a stop list, function words would lead every dimension of a real collection.
    max_df = max(_STOP_SHARE * len(documents.training), _NEVER_STOPPED) if drop_common else math.inf
    training = documents.bags.counts[documents.training]
    frequencies = document_frequencies(training)
    if not frequencies[frequencies <= max_df].any():  # a user's texts may have nothing but common words
        max_df = math.inf
    lsa = Lsa.of(training, MAX_RANK, max_df)
    yield "indexes", {scheme: Index.of(documents.bags.counts, scheme) for scheme in SCHEMES}
    yield "lsa", lsa
    yield "lsa-points", lsa.project(documents.bags.counts)


def parts(_data_set: DataSet, files: list[Path], _progress: Progress) -> Iterator[tuple[str, object]]:
    sections = [section.splitlines() for section in f"\n{files[0].read_text('utf-8')}".split("\n# ")[1:]]
    examples = (
        (text, label, number % HOLD_OUT_EVERY == 0)
        for label, (_, *texts) in enumerate(sections)
        for number, text in enumerate(texts, 1)
    )
    return document_parts(examples, [heading.split(" | ") for heading, *_ in sections])
