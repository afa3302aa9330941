"""Documents as TF-IDF vectors, ranked for a query."""

from dataclasses import dataclass
from typing import Annotated

from app.core.translations import Message
from app.demos.collection import OWN_DOCUMENTS, collection_of, first_words, query_row
from app.demos.controls import Choice, Word
from app.demos.demo import Demo, Preset
from app.demos.source import Source
from engine.documents.search import Match, Row, Term, search
from engine.documents.tfidf import Scheme

_MATCHES, _TERMS = 5, 8
_SCHEMES = {"counts": Message("Counts"), "textbook": Message("Textbook"), "sklearn": Message("sklearn")}


@dataclass(frozen=True)
class Inputs:
    query: Annotated[str, Word(Message("Query"), 200)] = ""
    weighting: Annotated[Scheme, Choice(Message("Weighting"), _SCHEMES)] = "textbook"


@dataclass(frozen=True)
class Result:
    document_count: int
    word_count: int  # the matrix's columns
    zeros: float  # their share of its cells
    terms: tuple[Term, ...]
    query: Row
    matches: tuple[Match, ...]
    texts: tuple[str, ...]  # of the matches


def run(inputs: Inputs, source: Source) -> Result:
    parts = collection_of(source)
    documents, index = parts["documents"], parts["indexes"][inputs.weighting]
    found = search(
        documents.bags, index, query_row(inputs.query, documents.bags, None, source), _MATCHES, _TERMS
    )
    if not found.query.length:
        source.notes.append(Message("Every word of the query is in every document, so each weighs 0."))
    rows, columns = documents.bags.counts.shape
    zeros = 1 - len(documents.bags.values) / (rows * columns)
    texts = tuple(documents.text(match.document) for match in found.matches)
    return Result(rows, columns, zeros, found.terms, found.query, found.matches, texts)


_CATS = "the cat chases the dog\nthe dog chases the cat\nthe cat drinks milk\nthe market opens"
_BOOKS = "قرأ الطالب الكتاب في البيت\nالقلم والكتاب في الحقيبة\nوجدت كتابها في المكتبة\nلعب الطالب في الحديقة"

DEMO = Demo(
    name="tf-idf",
    title=Message("Search with TF-IDF"),
    summary=Message("Turn documents into weighted word counts, and see which words decide a search."),
    inputs=Inputs,
    run=run,
    uses="documents",
    own_text=OWN_DOCUMENTS,
    suggest=first_words,
    presets=[
        Preset(Message("Oil in real speeches"), {"documents": "sotu-passages", "query": "the price of oil"}),
        Preset(Message("Prices in the news"), {"documents": "topics-en", "query": "the price of the gold"}),
        Preset(Message("Cat chases dog"), {"text": _CATS, "query": "the cat milk"}),
        Preset(
            Message("The Nile in Wikipedia"),
            {"documents": "wiki-dialect", "query": "السد على نهر النيل في مصر"},
        ),
        Preset(Message("Prices in Arabic news"), {"documents": "topics-ar", "query": "سعر الذهب في السوق"}),
        Preset(Message("Arabic clitics"), {"text": _BOOKS, "query": "الكتاب"}),
    ],
)
