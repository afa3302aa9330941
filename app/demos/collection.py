"""What the demos on documents share: a stored collection or a pasted one, and a query's words."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from app.core.errors import Problem
from app.core.translations import Message
from app.data.readers.documents import document_parts
from app.demos.demo import Values
from app.demos.source import Source
from engine.arrays import Floats
from engine.documents.bags import Bags, Sparse
from engine.text.tokens import tokenise
from engine.text.wrapping import lines_or_sentences

MAX_DOCUMENTS, MAX_CHARACTERS = 100, 20_000
OWN_DOCUMENTS = Message("A document on each line. While there is text here, it replaces the data.")


def collection_of(source: Source) -> dict[str, Any]:
    return pasted_collection(source.text, "text") if source.text else source.parts


@lru_cache(8)
def pasted_collection(text: str, input_name: str) -> dict[str, Any]:
    return dict(
        document_parts(((line, 0, False) for line in documents_in(text, input_name)), (), drop_common=False)
    )


def documents_in(text: str, input_name: str) -> list[str]:
    lines = [line for line in lines_or_sentences(text[: MAX_CHARACTERS + 1]) if tokenise(line)]
    if len(text) > MAX_CHARACTERS or not 2 <= len(lines) <= MAX_DOCUMENTS:
        raise Problem(
            "Give from 2 to %(limit)s lines of text, with up to %(characters)s characters in all.",
            limit=MAX_DOCUMENTS,
            characters=f"{MAX_CHARACTERS:,}",
        ).at(input_name)
    return lines


def known_words(text: str, knows: Callable[[str], bool], source: Source, input_name: str) -> list[str]:
    """The others are left out, with a note."""
    words = tokenise(text)
    unknown = [word for word in dict.fromkeys(words) if not knows(word)]
    if len(unknown) == len(set(words)):
        raise Problem("None of these words has a vector in %(data)s. Try others.", data=source.title).at(
            input_name
        )
    if unknown:
        source.notes.append(
            Message("Unknown here, and so left out: %(words)s.", words=" · ".join(unknown[:12]))
        )
    return [word for word in words if word not in unknown]


def query_row(query: str, bags: Bags, idf: Floats | None, source: Source) -> Sparse:
    """With `idf`, a word that it gives no weight counts as unknown."""

    def knows(word: str) -> bool:
        column = bags.vocabulary.find(word)
        return column is not None and (idf is None or idf[column] > 0)

    return bags.count(" ".join(known_words(query, knows, source, "query")))


def first_words(source: Source) -> Values:
    """A query for a collection that has no preset."""
    text = source.text or source.parts["documents"].text(0)
    first = next(filter(None, map(tokenise, text[:MAX_CHARACTERS].splitlines())), [])
    return {"query": " ".join(first[:3])[:200]}
