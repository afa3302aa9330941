"""The full-text index. It is made from the published course alone, and holds no question."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from zlib import crc32

from sqlalchemy import Connection, text

from app.core.translations import LANGUAGES
from app.course.documents import Heading, Recap
from app.course.published import Page, PublishedCourse
from app.course.texts import texts_of
from app.db.database import Database
from app.demos.registry import demos
from app.search.full_text import Row, Wanted, full_text
from app.search.words import forms, words_in
from app.text.bilingual import Document

FORMAT = 2  # raise it when words are indexed differently
_NOT_WORDS = re.compile(r"\]\([^)]*\)|\{\.\w+\}|\\[a-zA-Z]+")  # link targets, tones and LaTeX commands


class SearchIndex:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._versions: dict[int, int] = {}  # by course

    def refresh(self, course: PublishedCourse) -> None:
        """Only the pages whose revision has changed are indexed again."""
        if course.version == self._versions.get(course.id):
            return
        pages = {f"{course.id}/{FORMAT}.{page.revision}": page for page in course.pages.values()}
        wanted = {*pages, f"{course.id}/{_demos_source()}"}
        with self._database.engine.connect() as connection:
            indexed = _sources(connection, course.id)
        if indexed != wanted:
            rows = {
                source: list(_page_rows(pages[source]) if source in pages else _demo_rows())
                for source in wanted - indexed
            }
            with self._database.writing(f"search index {course.id}") as session:
                _replace(session.connection(), course, wanted, rows)
        self._versions[course.id] = course.version

    def find(self, course_id: int, wanted: Wanted, how_many: int) -> list[str]:
        with self._database.engine.connect() as connection:
            return full_text(connection).best(f"{course_id}/%", wanted, how_many)


def _sources(connection: Connection, course_id: int) -> set[str]:
    """A row's source says what it was made from, and begins with the id of its course."""
    theirs = text("SELECT DISTINCT source FROM search_index WHERE source LIKE :sources")
    return set(connection.scalars(theirs, {"sources": f"{course_id}/%"}))


def _replace(
    connection: Connection, course: PublishedCourse, wanted: set[str], rows: dict[str, list[Row]]
) -> None:
    indexed = _sources(connection, course.id)  # another worker may have got here first
    for source in indexed - wanted:
        connection.execute(text("DELETE FROM search_index WHERE source = :source"), {"source": source})
    for source in rows.keys() - indexed:
        full_text(connection).add(source, rows[source])


def _page_rows(page: Page) -> Iterator[Row]:
    document = page.document
    yield (
        f"page/{page.id}",
        _indexed([document.title.en, document.title.ar]),
        _indexed([document.summary.en, document.summary.ar]),
    )
    for block in document.blocks:
        if isinstance(block, Recap) and block.kind == "terms":
            for card in block.cards:
                names, meanings = ([side[own] for own in LANGUAGES] for side in (card.front, card.back))
                yield f"term/{page.id}/{block.id}/{card.id}", _indexed(names), _indexed(meanings)
        else:
            words = _indexed(written_in(block))
            yield (
                f"block/{page.id}/{block.id}",
                *((words, "") if isinstance(block, Heading) else ("", words)),
            )


def _demo_rows() -> Iterator[Row]:
    for demo in demos().values():
        titles, summaries = (
            [message.plain(own) for own in LANGUAGES] for message in (demo.title, demo.summary)
        )
        yield f"demo/{demo.name}", _indexed([demo.name, *titles]), _indexed(summaries)


@cache
def _demos_source() -> str:
    return f"{FORMAT}.demos.{crc32(repr(list(_demo_rows())).encode())}"


def written_in(block: Document) -> list[str]:
    return [found[own] for found in texts_of(block).values() for own in LANGUAGES] + [
        getattr(block, "latex", "")
    ]


def _indexed(texts: Iterable[str]) -> str:
    return " ".join(form for word in words_in(_NOT_WORDS.sub(" ", " ".join(texts))) for form in forms(word))
