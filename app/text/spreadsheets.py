"""Tables as files that Excel opens correctly: Arabic is readable, and no text is run as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

Cell = str | int | float | None
CSV_TYPE = "text/csv; charset=utf-8"
XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

# Apostrophes before the sign count too, so that a text which begins with one comes back whole.
_LIKE_A_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def to_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """With a byte order mark, without which Excel does not take it for UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerows([_guarded(cell) for cell in row] for row in rows)
    return file.getvalue().encode("utf-8-sig")


def _guarded(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and _LIKE_A_FORMULA.match(cell) else cell


def unguarded(text: str) -> str:
    """A cell of a CSV file as it was before `to_csv` wrote it."""
    return text.removeprefix("'") if _LIKE_A_FORMULA.match(text) else text


def to_xlsx(rows: Iterable[Sequence[Cell]], right_to_left: bool = False) -> bytes:
    """The first row is the header: it stays in view, and sets the columns' widths."""
    from openpyxl import Workbook  # here, since it is slow to load and most runs never need it
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.sheet_view.rightToLeft = right_to_left
    sheet.freeze_panes = "A2"

    def as_text(text: str) -> object:
        cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", text))
        cell.data_type = "s"  # openpyxl would store "=1+1" as a formula, and "#N/A" as an error
        cell.number_format = "@"  # and so would Excel, once the cell was edited
        return cell if text else None

    for index, row in enumerate(rows):
        if index == 0:
            for column, title in enumerate(row, 1):
                width = min(max(len(str(title)) + 4, 16), 40)
                sheet.column_dimensions[get_column_letter(column)].width = width
        sheet.append([as_text(cell) if isinstance(cell, str) else cell for cell in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
