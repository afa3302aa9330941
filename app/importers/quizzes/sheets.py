"""The rows of a CSV file or an Excel workbook, as text."""

import csv
import re
import warnings
from collections.abc import Iterator, Mapping
from datetime import date, time, timedelta
from io import BytesIO
from itertools import islice
from typing import Any

from app.core.errors import Problem
from app.core.translations import Message
from app.data.opening import cut_off
from app.importers.quizzes.nesting import MAX_ELEMENTS, too_much
from app.importers.quizzes.quiz import refuse_too_many
from app.importers.quizzes.styled import Run, Styled, part_of
from app.text.spreadsheets import unguarded

MAX_CELLS_IN_A_ROW = 100_000
_FORMATTING = re.compile(rb"<(?:u|b|i|strike|vertAlign)[ />]")
DELIMITERS = ",;\t|،؛"

Row = tuple[int, list[str | Message]]  # its number, and its cells; a Message stands for one that is unusable


def csv_rows(lines: list[str], delimiter: str) -> Iterator[Row]:
    """A quotation mark that is never closed spoils its own line, not the rest of the file."""
    start = 0
    while start < len(lines):
        first = start
        reader = csv.reader(
            (f"{lines[index]}\n" for index in range(first, len(lines))),
            delimiter=delimiter,
            strict=True,
            skipinitialspace=True,
        )
        try:
            for cells in reader:
                if len(cells) > MAX_CELLS_IN_A_ROW:
                    raise too_much()
                yield start + 1, [unguarded(cell).strip() for cell in cells]
                start = first + reader.line_num
        except csv.Error:
            start += 1
            yield start, [Message("A quotation mark is not closed, or is not doubled inside its cell.")]


def workbook_sheets(content: bytes, parts: Mapping[str, bytes]) -> list[tuple[str, list[Row]]]:
    from openpyxl import load_workbook  # here, since it is slow to load and most runs never need it

    # Reading the formatting within cells is slower.
    is_formatted = _has_formatting(parts.get("xl/sharedStrings.xml", b""))
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            book = load_workbook(
                BytesIO(content), read_only=True, data_only=True, keep_links=False, rich_text=is_formatted
            )
            return [(sheet.title, list(_rows(sheet))) for sheet in book.worksheets]
    except Problem:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged part
        raise cut_off() from None


def losses(parts: Mapping[str, bytes]) -> Iterator[Message]:
    if any(name.startswith("xl/media/") for name in parts):
        yield Message("Pictures that lie over cells are left out.")
    # Excel keeps its texts in one shared part. Of those in a sheet itself, openpyxl streams only the letters.
    if any(_has_formatting(part) for name, part in parts.items() if name.startswith("xl/worksheets/")):
        yield Message("Formatting within cells is left out. To keep it, open the file in Excel and save it.")


def _has_formatting(part: bytes) -> bool:
    return b"<rPr" in part and bool(_FORMATTING.search(part))


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs state them wrongly
    cells = filled = 0
    for index, row in enumerate(islice(sheet.iter_rows(), MAX_ELEMENTS), 1):
        if (cells := cells + len(row)) > MAX_ELEMENTS:
            raise too_much()
        if any(texts := [_text(cell) for cell in row]):
            refuse_too_many(filled)
            filled += 1
            yield index, texts


def _text(cell: Any) -> str | Message:
    match value := cell.value:
        case None:
            return ""
        case date() | time() | timedelta():
            return Message(
                "Excel has made a date or a time of cell %(cell)s. Format it as text and type it again.",
                cell=cell.coordinate,
            )
        case str() if cell.data_type == "e":
            return Message("Cell %(cell)s holds the error %(error)s.", cell=cell.coordinate, error=value)
        case list():
            return part_of(Styled.of(map(_run, value)), 0)
        case bool() | str():
            return str(value).replace("_x000D_", "").replace("\r\n", "\n").strip()
    return f"{100 * value:.15g}%" if "%" in cell.number_format else f"{value:.15g}"


def _run(piece: Any) -> Run:
    if isinstance(piece, str):
        return Run(piece)
    font = piece.font
    tags = {"b": font.b, "i": font.i, "u": font.u, "strike": font.strike}
    tags |= {"sup": font.vertAlign == "superscript", "sub": font.vertAlign == "subscript"}
    return Run(piece.text.replace("_x000D_", ""), tuple(tag for tag, is_on in tags.items() if is_on))
