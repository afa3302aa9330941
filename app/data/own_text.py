"""Reading a corpus that a user gave: plain text or tables, alone or in an archive."""

import codecs
import re
import zipfile
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

from app.core.errors import Problem
from app.core.translations import Message
from app.data.catalogue import DataSet
from app.data.columns import (
    MAX_LABELS,
    ColumnQuestion,
    LabelTally,
    column_called,
    listed,
    names_the_text,
    text_column,
)
from app.data.opening import damage_reported, is_workbook, streams, text_in
from app.data.tables import Table, sheets_in, table_in
from engine.text.wrapping import paragraphs_joined, unwrapped

MAX_CORPUS_BYTES = 300_000_000
_OPENING_BYTES = 4_000_000
_HAS_A_WORD = re.compile(r"[^\Wـ]")


@dataclass
class OwnText:
    texts: list[str] = field(default_factory=list)  # in which a line break ends a sentence
    labelled: list[tuple[str, str]] = field(default_factory=list)  # rows, each with its label
    notes: list[Message] = field(default_factory=list)  # on how it was read
    questions: list[Message] = field(default_factory=list)  # on what the user may want otherwise


def read_own_text(data_set: DataSet, path: Path) -> OwnText:
    reader = _Reader(data_set)
    with damage_reported(), closing(_contents(path)) as contents:
        for name, content in contents:
            with _blaming(name):
                reader.read(content)
            del content
    return reader.finished()


def first_table(data_set: DataSet, path: Path) -> Table | None:
    """Quickly, with its sample alone to be read. What is wrong with the file is left for the build to say."""
    if data_set.kind != "corpus":
        return None
    with suppress(Problem, OSError), damage_reported(), closing(_contents(path, _OPENING_BYTES)) as contents:
        for _, content in contents:
            if _is_workbook(content):
                return next((table for _, table in sheets_in(content, MAX_CORPUS_BYTES)), None)
            return _table_in(data_set, text_in(content, data_set.languages[0]))
    return None


def question_about(data_set: DataSet, table: Table) -> ColumnQuestion | None:
    try:
        if table.sample:
            text_column_of(data_set, table)
    except ColumnQuestion as question:
        return question
    return None


def text_column_of(data_set: DataSet, table: Table) -> str:
    """Raises ColumnQuestion."""
    if data_set.text_column:
        return column_called(data_set.text_column, table.columns)
    return text_column(table.columns, table.sample)


class _Reader:
    def __init__(self, data_set: DataSet) -> None:
        self._data_set, self._read = data_set, OwnText()
        self._cells: list[str] = []
        self._tally, self._label_column = LabelTally(), data_set.label_column
        self._text_columns: dict[str, None] = {}
        self._empty_rows, self._has_joined = 0, False

    def read(self, content: bytes) -> None:
        if _is_workbook(content):
            return self._read_sheets(content)
        text = text_in(content, self._data_set.languages[0])
        if table := _table_in(self._data_set, text):
            return self._read_table(table)
        return self._read.texts.append(self._in_lines(text))

    def finished(self) -> OwnText:
        read = self._read
        if self._text_columns:
            columns = listed(list(self._text_columns))
            read.notes.append(Message("The text is the column “%(name)s”.", name=columns))
            self._choose_labels()
        elif self._data_set.text_column or self._data_set.label_column:
            raise Problem("A column was named, but the file is not a table.")
        if self._empty_rows:
            read.notes.append(Message("Rows left out for having no text: %(count)s.", count=self._empty_rows))
        if self._has_joined:
            read.notes.append(Message("Lines that were broken at the margin have been joined."))
        return read

    def _in_lines(self, text: str) -> str:
        if self._data_set.tokenized or self._data_set.layout == "lines" or text.isprintable():
            return text
        lines = paragraphs_joined(text) if self._data_set.layout == "wrapped" else unwrapped(text)
        self._has_joined |= lines is not text
        return lines

    def _read_sheets(self, content: bytes) -> None:
        """The first, and those that continue it."""
        columns: list[str] = []
        for name, table in sheets_in(content, MAX_CORPUS_BYTES):
            if (columns := columns or table.columns) == table.columns:
                self._read_table(table)
            else:
                self._read.questions.append(
                    Message(
                        "The sheet “%(name)s” has other columns than the first, and was left out.", name=name
                    )
                )

    def _read_table(self, table: Table) -> None:
        if not table.sample:
            return
        column = text_column_of(self._data_set, table)
        self._text_columns[column] = None
        if self._data_set.label_column:
            self._label_column = column_called(self._data_set.label_column, table.columns)
        start = len(self._cells)
        for row in table.rows:
            if _HAS_A_WORD.search(text := row.pop(column, "").strip()):
                self._cells.append(self._in_lines(text))
                self._tally.add(row)
            else:
                self._empty_rows += 1
        self._read.texts.append("\n".join(self._cells[start:]))

    def _choose_labels(self) -> None:
        read, wanted = self._read, self._label_column
        if wanted == "":
            return
        if wanted and wanted not in self._tally.usable():
            raise _no_labels_in(wanted)
        candidates = [wanted] if wanted else self._tally.likeliest()
        if len(candidates) == 1:
            pairs = zip(self._cells, self._tally.labels(candidates[0]), strict=True)
            read.labelled = [(text, label) for text, label in pairs if label]
            read.notes.append(
                Message(
                    "The labels are the column “%(name)s”, so it can train a classifier.", name=candidates[0]
                )
            )
            if unlabelled := len(self._cells) - len(read.labelled):
                read.notes.append(Message("Rows with no label: %(count)s.", count=unlabelled))
        elif candidates:
            read.questions.append(
                Message(
                    "To train a classifier on it, say which column holds the labels: %(columns)s.",
                    columns=listed(candidates),
                )
            )
        else:
            read.questions += (_no_labels_in(name).message for name in self._tally.named_but_unusable())


def _no_labels_in(column: str) -> Problem:
    return Problem(
        "The column “%(name)s” cannot train a classifier, which needs from 2 to %(limit)s short labels, "
        "one of them on two rows or more.",
        name=column,
        limit=MAX_LABELS,
    )


def _table_in(data_set: DataSet, text: str) -> Table | None:
    if data_set.layout != "auto":
        return None
    table = table_in(text)
    # Tokens may have tabs or commas between them, so a tokenised table must name its text.
    if table and data_set.tokenized and not (data_set.text_column or any(map(names_the_text, table.columns))):
        return None
    return table


def _is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04") and is_workbook(zipfile.ZipFile(BytesIO(content)))


def _contents(path: Path, opening: int | None = None) -> Generator[tuple[str, bytes], None, None]:
    """Each file's name within the archive, and its bytes: all of them, or about the first `opening`."""
    room = MAX_CORPUS_BYTES
    with closing(streams(path, workbooks=True)) as opened:
        for stream in opened:
            content = stream.read(opening or room + 1)
            if opening and len(content) == opening:
                content = content + stream.read(room) if content.startswith(b"PK") else _whole_words(content)
            if (room := room - len(content)) < 0:
                raise Problem("The text is larger than %(limit)s MB.", limit=MAX_CORPUS_BYTES // 10**6)
            yield stream.name if isinstance(stream, zipfile.ZipExtFile) else "", content
            del content


def _whole_words(opening: bytes) -> bytes:
    """UTF-8 that is cut inside a letter would be taken for another encoding."""
    is_wide = opening.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return opening if is_wide else opening[: opening.rfind(b"\n") + 1 or opening.rfind(b" ") + 1]


@contextmanager
def _blaming(member: str) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        if member and not isinstance(problem, ColumnQuestion):
            raise Problem("%(file)s: %(reason)s", file=member, reason=problem.message) from None
        raise
