"""The two databases' full-text search. Words arrive stemmed, and hold only letters and digits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, text

from app.db.connections import is_sqlite

Row = tuple[str, str, str]  # what it leads to, its title words, and its other words
Words = Sequence[str]
# PostgreSQL refuses a word of 2 KB and a row of 1 MB.
_LONGEST_WORD, _MOST_WORDS = 100, 16_000


@dataclass(frozen=True)
class Wanted:
    """Some form of every word, or else all the words of one of the other names."""

    words: Sequence[Words]
    unfinished: str  # the last word may instead begin like this
    other_names: Sequence[Words]

    def written(self, word: str, prefix: str, both: str, either: str, near: Callable[[Words], str]) -> str:
        choices = [[word.format(form[:_LONGEST_WORD]) for form in forms] for forms in self.words]
        choices[-1] += [prefix.format(self.unfinished[:_LONGEST_WORD])] * bool(self.unfinished)
        own = both.join(f"({either.join(forms)})" for forms in choices)
        others = (near(list(map(word.format, name))) for name in self.other_names if name)
        return either.join(f"({part})" for part in (own, *others))


@dataclass(frozen=True)
class Fts5:
    connection: Connection

    def add(self, source: str, rows: Sequence[Row]) -> None:
        self.connection.exec_driver_sql(
            "INSERT INTO search_index VALUES (?, ?, ?, ?)", [(source, *row) for row in rows]
        )

    def best(self, sources: str, wanted: Wanted, how_many: int) -> list[str]:
        best = text(
            "SELECT target FROM search_index WHERE search_index MATCH :match AND source LIKE :sources "
            "ORDER BY bm25(search_index, 0, 0, 8, 1) LIMIT :limit"
        )
        match = wanted.written('"{}"', '"{}"*', " AND ", " OR ", lambda name: f"NEAR({' '.join(name)}, 4)")
        return list(self.connection.scalars(best, {"match": match, "sources": sources, "limit": how_many}))


@dataclass(frozen=True)
class TsVector:
    """Vectors and queries are written out, so that the server's parser does not split the words again."""

    connection: Connection

    def add(self, source: str, rows: Sequence[Row]) -> None:
        self.connection.exec_driver_sql(
            "INSERT INTO search_index VALUES (%s, %s, %s::tsvector)",
            [(source, target, _vector(title, body)) for target, title, body in rows],
        )

    def best(self, sources: str, wanted: Wanted, how_many: int) -> list[str]:
        best = text(
            "SELECT target FROM search_index, CAST(:match AS tsquery) AS query WHERE words @@ query "
            "AND source LIKE :sources "
            "ORDER BY ts_rank(words, query, 1) DESC, target LIMIT :limit"
        )
        match = wanted.written("'{}'", "'{}':*", " & ", " | ", " & ".join)
        return list(self.connection.scalars(best, {"match": match, "sources": sources, "limit": how_many}))


def full_text(connection: Connection) -> Fts5 | TsVector:
    return Fts5(connection) if is_sqlite(connection) else TsVector(connection)


def _vector(title: str, body: str) -> str:
    weighted = [(word, "A") for word in title.split()] + [(word, "D") for word in body.split()]
    if len(weighted) > _MOST_WORDS:
        weighted = list(dict.fromkeys(weighted))[:_MOST_WORDS]
    return " ".join(
        f"'{word[:_LONGEST_WORD]}':{place}{weight}" for place, (word, weight) in enumerate(weighted, 1)
    )
