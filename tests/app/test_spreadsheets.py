import io

from openpyxl import load_workbook

from app.text.spreadsheets import to_csv, to_xlsx, unguarded

TEXTS = ["=1+1", "+1", "-ing", "@home", "'=kept", "'tis", "سُلَّم", "007", "#N/A"]


def test_a_csv_file_has_a_mark_and_guards_texts_but_not_numbers():
    assert to_csv([["سلم", "=1+1", -2.5, None]]) == "\ufeffسلم,'=1+1,-2.5,\r\n".encode()


def test_guarded_texts_come_back_unchanged():
    cells = to_csv([TEXTS]).decode("utf-8-sig").strip().split(",")
    assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
    assert [unguarded(cell) for cell in cells] == TEXTS


def test_a_workbook_keeps_texts_as_texts_and_numbers_as_numbers():
    sheet = load_workbook(io.BytesIO(to_xlsx([TEXTS, [-2.5, 7, "a\x01b"]], right_to_left=True))).active
    assert [(cell.value, cell.data_type) for cell in sheet[1]] == [(text, "s") for text in TEXTS]
    assert [cell.value for cell in sheet[2][:3]] == [-2.5, 7, "ab"]
    assert sheet.sheet_view.rightToLeft
