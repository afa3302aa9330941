"""Questions as people type them in Word, in a text file or in a spreadsheet."""

import csv
import re
import zipfile
from io import BytesIO

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from app.importers.quizzes.reading import read_quiz
from tests.quiz_files import FORMATS, documents_in, file_of, key, notes_on, only, picture, read, seen

SHEET = "xl/worksheets/sheet1.xml"


def test_the_case_typed_in_word(shared):
    result = read((shared / "cases/typed-in-word.txt").read_bytes())
    first, second = result["questions"]
    assert [question["prompt"]["en"][:4] for question in (first, second)] == ["What", "Whic"]
    assert ([weight for _, weight in key(first)], key(second)) == ([1, 0], [("0.75", 1), ("75", 0)])
    assert result["skipped"] == []


@pytest.mark.parametrize(
    ("typed", "prompt", "answers"),
    [
        ("١- لماذا؟\nأ) س\nب) ص\nالإجابة: ب", "لماذا؟", [("س", 0), ("ص", 1)]),
        ("س3: لماذا؟\nأ-س\nب-ص\nت-ع\nالاجابة الصحيحة: (ت)", "لماذا؟", [("س", 0), ("ص", 0), ("ع", 1)]),
        ("Q12. Why?\n\n(a)\tx\n\n*(b)\ty", "Why?", [("x", 0), ("y", 1)]),
        ("1.\tWhy?\na) x\t*b) y\tc) z", "Why?", [("x", 0), ("y", 1), ("z", 0)]),
        ("1) Why?\n*a. x\nb. y\n*c. z", "Why?", [("x", 0.5), ("y", 0), ("z", 0.5)]),
        ("Why?\na) x ✓\nb) y", "Why?", [("x", 1), ("y", 0)]),
        ("Why?\na) x\nb) *y", "Why?", [("x", 0), ("y", 1)]),
        ("Why?\na) x*\nb) y\nAnswer: y", "Why?", [(r"x\*", 0), ("y", 1)]),
        ("3 - 1 = ?\nA. 2\nB. 4\nANSWER: A", "3 - 1 = ?", [("2", 1), ("4", 0)]),
        ("2-gram?\nA. x\nB. y\nANSWER: A", "2-gram?", [("x", 1), ("y", 0)]),
        ("0.5 of what?\nA. x\nB. y\nANSWER: A", "0.5 of what?", [("x", 1), ("y", 0)]),
        ("1. Which?\n1. p\n2. q\n*a) x\nb) y", "Which?  \n1\\. p  \n2\\. q", [("x", 1), ("y", 0)]),
        ("4. الحيرة الأقل أفضل.\nالإجابة: صواب", "الحيرة الأقل أفضل.", [("true", 1), ("false", 0)]),
        ("4. Two words make a?\nAnswer: bigram", "Two words make a?", [("bigram", 1)]),
    ],
    ids=range(14),
)
def test_a_typed_question(typed, prompt, answers):
    question = only(typed)
    assert ([*question["prompt"].values()], key(question)) == ([prompt], answers)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("Week two\n", "No option has a star"),
        ("Patterns\na) x*\nb) y*z\n\n", "No option has a star"),
        ("Torn\n*a) x\nb) y\nAnswer: b\n", "different options"),
    ],
)
def test_a_heading_or_an_unclear_key_is_listed(typed, reason):
    result = read(typed + "1. Fine\n*a) x\nb) y\nExplanation: So.")
    assert [(it["prompt"], it["explanation"]) for it in result["questions"]] == [
        ({"en": "Fine"}, {"en": "So."})
    ]
    assert reason in result["skipped"][0]["reason"]


def word_file(*paragraphs):
    spaces = " ".join(f'xmlns:{name}="urn:{name}"' for name in "wmar")
    lists = "".join(
        f'<w:abstractNum w:abstractNumId="{n}"><w:lvl w:ilvl="0"><w:numFmt w:val="{form}"/>'
        f'</w:lvl></w:abstractNum><w:num w:numId="{n}"><w:abstractNumId w:val="{n}"/></w:num>'
        for n, form in enumerate(("decimal", "arabicAbjad"), 1)
    )
    with zipfile.ZipFile(file := BytesIO(), "w") as archive:
        archive.writestr(
            "word/document.xml", f"<w:document {spaces}><w:body>{''.join(paragraphs)}</w:body></w:document>"
        )
        archive.writestr("word/numbering.xml", f"<w:numbering {spaces}>{lists}</w:numbering>")
        archive.writestr("word/_rels/document.xml.rels", '<R><Relationship Id="p" Target="media/a.png"/></R>')
        archive.writestr("word/media/a.png", picture())
    return file.getvalue()


def paragraph(*runs, list_id=0, level=0):
    place = f'<w:pPr><w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{list_id}"/></w:numPr></w:pPr>'
    return f"<w:p>{place}{''.join(it if it.startswith('<') else run(it) for it in runs)}</w:p>"


def run(text, style=""):
    return f"<w:r><w:rPr>{style}</w:rPr><w:t>{text}</w:t></w:r>"


def test_a_word_document_with_its_own_numbering_formatting_equation_and_picture():
    half = "<m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f>"
    quiz = read_quiz(
        word_file(
            paragraph("أعرب: قرأ ", run("الطا", '<w:u w:val="single"/>'), run("لب", "<w:u/>"), list_id=1),
            paragraph("مفعول به", list_id=2),
            paragraph(run("فاعل", "<w:b/>"), list_id=2),
            paragraph(run("الإجابة: ", "<w:b/>"), "ب"),
            paragraph("Is w", run("i", '<w:vertAlign w:val="subscript"/>'), " 2*3*4?", list_id=1),
            paragraph("*", f"<m:oMath>{half}</m:oMath>", list_id=1, level=1),
            paragraph('<w:r><w:drawing><a:blip r:embed="p"/></w:drawing></w:r>', list_id=1, level=1),
            paragraph("no", f"<w:del>{run('t')}</w:del>", list_id=1, level=1),
        )
    )
    first, second = (question.document for question in quiz.questions)
    assert first.prompt.ar == "أعرب: قرأ <u>الطالب</u>"
    assert [(it.text.ar, it.weight) for it in first.answers] == [("مفعول به", 0), ("فاعل", 1)]
    assert second.prompt.en == r"Is w<sub>i</sub> 2\*3\*4?"
    ((name, content),) = quiz.questions[1].pictures.items()
    options = [(it.text.en, it.weight) for it in second.answers]
    assert options == [(r"$\frac{1}{2}$", 1), (f"![](media:{name})", 0), ("no", 0)]
    assert (content, quiz.skipped, quiz.all_notes()) == (picture(), [], [])


@pytest.mark.parametrize("to", [None, *FORMATS])
def test_plain_cells_are_shown_as_the_spreadsheet_shows_them_and_an_export_keeps_them(shared, to):
    content = (shared / "cases/plain-cells.csv").read_bytes()
    documents = documents_in(file_of(documents_in(content), to) if to else content)
    shown = [
        [seen(text.en).text.strip() for text in (it.prompt, *(a.text for a in it.answers))]
        for it in documents
    ]
    assert shown == [row[:-1] for row in csv.reader(content.decode().splitlines())][1:]


def test_an_exported_sheet_has_markdown_only_in_the_rows_that_need_it():
    documents = documents_in("question,answer,format\n2*3*4 is $24$,true,\nIt is **so**,true,markdown")
    assert [document.prompt.en for document in documents] == [r"2\*3\*4 is $24$", "It is **so**"]
    rows = csv.DictReader(file_of(documents, "csv").decode().splitlines())
    assert [(row["question (en)"], row["format"]) for row in rows] == [
        ("2*3*4 is $24$", ""),
        ("It is **so**", "markdown"),
    ]


@pytest.mark.parametrize(
    ("sheet", "answers"),
    [
        ("النوع,السؤال,الإجابة\nصواب أو خطأ,س,✓", [("true", 1), ("false", 0)]),
        ("النوع,السؤال,الإجابة\nصواب أو خطأ,س,x", [("true", 0), ("false", 1)]),
        ("السؤال,الإجابة\nس,✔️", [("true", 1), ("false", 0)]),
        ("السؤال,الإجابة\nس,✗", [("true", 0), ("false", 1)]),
        ("السؤال,أ,ب,الإجابة\nس,خطأ,صواب,✓", [("خطأ", 0), ("صواب", 1)]),
        ("question,A,B\nQ,x,y ✓", [("x", 0), ("y", 1)]),
        ("question,A,B,B weight\nQ,x,y,✓", [("x", 0), ("y", 1)]),
        ("question,A,B,answer\nQ,a+,a*b*,a*b*", [("a+", 0), (r"a\*b\*", 1)]),
        ("question,answer\nQ,t*|f*", [(r"t\*", 1), (r"f\*", 1)]),
    ],
    ids=range(9),
)
def test_the_values_that_people_put_in_a_sheet(sheet, answers):
    assert key(only(sheet)) == answers


def test_formatting_inside_an_excel_cell_arrives():
    book = Workbook()
    book.active.append(["question", "answer"])
    underlined, raised = (
        TextBlock(InlineFont(u="single"), "cats"),
        TextBlock(InlineFont(vertAlign="superscript"), "2"),
    )
    book.active.append([CellRichText("Are ", underlined, " 10", raised, "?"), True])
    book.save(file := BytesIO())
    assert "Formatting within cells" in notes_on(file.getvalue())
    assert only(with_shared_strings(file))["prompt"] == {"en": "Are <u>cats</u> 10²?"}


def with_shared_strings(workbook):
    """As Excel itself saves the last text of a workbook."""
    with zipfile.ZipFile(workbook) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    sheet, runs, rest = re.fullmatch(r'(.*)t="inlineStr"><is>(.*)</is>(.*)', parts[SHEET], re.S).groups()
    space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    parts[SHEET] = f'{sheet}t="s"><v>0</v>{rest}'
    parts["xl/sharedStrings.xml"] = f'<sst xmlns="{space}"><si>{runs}</si></sst>'
    listed = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace("</Types>", listed)
    with zipfile.ZipFile(file := BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file.getvalue()
