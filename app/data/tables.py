"""The rows of a corpus that is a table: CSV, TSV, XLSX, JSON Lines or a JSON list."""

import csv
import json
import re
import warnings
import zipfile
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from io import BytesIO
from itertools import chain, islice
from typing import Any

from app.core.errors import Problem
from app.data.columns import Row, is_a_header, names_a_column, names_the_text
from app.data.opening import cut_off, damage_reported

_SAMPLE_ROWS, _SAMPLE_CHARACTERS = 200, 200_000
_MAX_COLUMNS = 200
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"(?:[^"\\\n]|\\.)*"\s*:')
_BETWEEN_RECORDS = re.compile(r"[\s,\[\]]*")
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")  # which JSON can spell
_EXCELS_HINT = re.compile(r"sep=.\r?\n")

csv.field_size_limit(2**31 - 1)  # a cell may hold a whole book


@dataclass(frozen=True)
class Table:
    """A column with no name is called by its number, from 1."""

    columns: list[str]
    sample: list[Row]  # the first rows
    rows: Iterator[Row]  # all of them, those included


def table_in(text: str) -> Table | None:
    """None for plain text, although that has commas and tabs too."""
    if _JSON.match(text):
        sample, rows = _sampled(_records(text))
        return Table(list(dict.fromkeys(chain(*sample)))[:_MAX_COLUMNS], sample, rows)
    start = hint.end() if (hint := _EXCELS_HINT.match(text)) else 0
    opening = text[start : start + _SAMPLE_CHARACTERS]
    for delimiter in "\t,;":
        if _is_delimited(opening, delimiter):
            return _table(_cells(text, start, delimiter), delimiter)
    if names_the_text(first := opening.partition("\n")[0].strip('"\r')) and not first.istitle():
        return _table(_cells(text, start, "\t"), "\t")  # a table of one column
    return None


def sheets_in(content: bytes, most_bytes: int) -> Iterator[tuple[str, Table]]:
    """Each visible sheet that holds anything, with its name."""
    from openpyxl import load_workbook  # here, since it is slow to load and most runs never need it

    with damage_reported(), zipfile.ZipFile(BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > most_bytes:
            raise Problem("Unpacked, the archive holds more than %(limit)s MB.", limit=most_bytes // 10**6)
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            book = load_workbook(BytesIO(content), read_only=True, data_only=True, keep_links=False)
    except Exception:  # openpyxl has no error of its own for a damaged part
        raise cut_off() from None
    with closing(book):
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible" and (table := _table(_sheet_cells(sheet), "")).columns:
                yield sheet.title, table


def _sheet_cells(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # some programs state them wrongly
    try:
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            yield number, [_as_text(value).replace("_x000D_", "") for value in values[:_MAX_COLUMNS]]
    except Exception:
        raise cut_off() from None


def _is_delimited(opening: str, delimiter: str) -> bool:
    lines = _LINE.findall(opening)
    if not lines or delimiter not in next(filter(str.strip, lines), ""):
        return False
    reader = csv.reader(
        lines, delimiter=delimiter, quotechar=_quote(lines[:-1], delimiter), skipinitialspace=True
    )
    first, *rest = list(islice((row for row in reader if "".join(row).strip()), _SAMPLE_ROWS)) or [[]]
    if not rest or not 1 < len(first) <= _MAX_COLUMNS:
        return False
    is_even = sum(len(row) == len(first) for row in rest) >= 0.9 * len(rest)
    if any(map(names_a_column, first)) and all(len(cell.split()) <= 3 for cell in first):
        return is_even or f"{delimiter} " not in lines[0] or sum(map(names_a_column, first)) > 1
    # In prose a comma has a space after it, or stands in a number, and a tab indents a paragraph.
    as_in_prose = {"\t": r"(?m)^\t|\t$", ",": r", |(?<=\d),\d{3}\b", ";": "; "}[delimiter]
    unquoted = re.sub(r'"[^"]*"', '""', "".join(lines[:_SAMPLE_ROWS]))
    return is_even and 2 * len(re.findall(as_in_prose, unquoted)) < unquoted.count(delimiter)


def _quote(lines: Iterable[str], delimiter: str) -> str | None:
    """Excel quotes a cell of a TSV file as it does in CSV. Most other programs write quotes as they come."""
    try:
        if delimiter == "\t":
            deque(csv.reader(lines, delimiter=delimiter, strict=True, skipinitialspace=True), maxlen=0)
    except csv.Error:
        return None
    return '"'


def _cells(text: str, start: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Of each row, with the number of its first line."""

    def lines() -> Iterator[str]:
        return (line[0] for line in _LINE.finditer(text, start))

    quote = _quote(lines(), delimiter)
    reader = csv.reader(lines(), delimiter=delimiter, quotechar=quote, strict=True, skipinitialspace=True)
    line = 1 + bool(start)
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1 + bool(start)
    except csv.Error:
        raise Problem(
            "Line %(line)s has a quotation mark that is not closed, or is not doubled inside its cell.",
            line=line,
        ) from None


def _table(numbered: Iterator[tuple[int, list[str]]], delimiter: str) -> Table:
    filled = ((line, cells) for line, cells in numbered if any(map(str.strip, cells)))
    head = list(islice(filled, 20))
    if not head:
        return Table([], [], iter(()))
    is_named = is_a_header(head[0][1], [cells for _, cells in head[1:]])
    width = len(head[0][1]) if delimiter else max(len(cells) for _, cells in head)
    names = [" ".join(cell.split()) for cell in head[0][1]] if is_named else []
    columns: list[str] = []
    for number, name in enumerate(names + [""] * (width - len(names)), 1):
        columns.append(name if name and name not in columns else str(number))

    def row(line: int, cells: list[str]) -> Row:
        if delimiter and any(cells[width:]):
            if not names_the_text(columns[-1]):
                raise Problem(
                    "Line %(line)s has more cells than the first. Put quotation marks around its text.",
                    line=line,
                )
            cells[width - 1] = f"{delimiter} ".join(cells[width - 1 :])  # a text whose commas were not quoted
        return dict(zip(columns, cells, strict=False))

    sample, rows = _sampled(row(*each) for each in chain(head[is_named:], filled))
    return Table(columns, sample, rows)


def _sampled(rows: Iterator[Row]) -> tuple[list[Row], Iterator[Row]]:
    sample, size = [], 0
    for row in islice(rows, _SAMPLE_ROWS):
        sample.append(row)
        if (size := size + sum(map(len, row.values()))) > _SAMPLE_CHARACTERS:
            break
    return sample, chain(sample, rows)


def _records(text: str) -> Iterator[Row]:
    decoder, place = json.JSONDecoder(strict=False), 0
    while (gap := _BETWEEN_RECORDS.match(text, place)) and (place := gap.end()) < len(text):
        try:
            record, end = decoder.raw_decode(text, place)
            row = dict(_fields(record, ""))
        except (ValueError, RecursionError, AttributeError):  # the last, for a value that is no object
            raise Problem(
                "Line %(line)s is not a whole JSON object.", line=text.count("\n", 0, place) + 1
            ) from None
        yield row
        place = end


def _fields(record: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    """A field inside another is named with a dot: `translation.ar`."""
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _fields(value, f"{prefix}{key}.")
        else:
            yield " ".join(_NOT_TEXT.sub(" ", prefix + key).split()), _NOT_TEXT.sub(" ", _as_text(value))


def _as_text(value: object) -> str:
    if isinstance(value, list):  # of tokens, or of sentences
        parts = [part for part in value if isinstance(part, str)]
        return ("\n" if any(" " in part for part in parts) else " ").join(parts)
    return "" if value is None else f"{value:.15g}" if isinstance(value, float) else str(value)
