"""A spreadsheet to fill in, with an example of each kind of question."""

from app.core.settings import RESOURCES
from app.core.translations import Language
from app.importers.quizzes.sheets import csv_rows
from app.text.spreadsheets import to_xlsx

EXAMPLES = RESOURCES / "content" / "quiz-template.csv"


def template(language: Language) -> bytes:
    rows = csv_rows(EXAMPLES.read_text("utf-8").splitlines(), ",")
    return to_xlsx(([str(cell) for cell in cells] for _, cells in rows), right_to_left=language == "ar")
