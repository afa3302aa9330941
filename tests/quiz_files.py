"""Questions of every kind in both languages, and the quiz files that tests and benchmarks make of them."""

import json
from io import BytesIO

from bs4 import BeautifulSoup
from PIL import Image

from app.course.documents import Option, QuestionDocument
from app.importers.quizzes.quiz import Question, line
from app.importers.quizzes.reading import read_quiz
from app.importers.quizzes.writing import as_json, write_quiz
from app.text.bilingual import Text
from app.text.markdown import render
from tests.pages import filled, soup
from tests.studio import PAGE

FORMATS = ("gift", "xml", "csv", "xlsx")


def read(content, language=None):
    return json.loads(as_json(read_quiz(content.encode() if isinstance(content, str) else content, language)))


def only(content):
    result = read(content)
    assert (len(result["questions"]), result["skipped"]) == (1, [])
    return result["questions"][0]


def key(question):
    return [(*answer["text"].values(), answer["weight"]) for answer in question["answers"]]


def notes_on(content):
    return " ".join(note["reason"] for note in read(content)["notes"])


def xml(kind, inner, prompt="Why?", files=""):
    text = f'<questiontext format="html"><text><![CDATA[{prompt}]]></text>{files}</questiontext>'
    return f'<quiz><question type="{kind}">{text}{inner}</question></quiz>'


def documents_in(content):
    quiz = read_quiz(content.encode() if isinstance(content, str) else content)
    assert quiz.skipped == []
    return [question.document for question in quiz.questions]


def seen(markdown, inline=False):
    """As a student's browser has it."""
    return BeautifulSoup(render(markdown, "en", "en", inline).replace("\u2060", ""), "lxml")


def picture(colour="red"):
    Image.new("RGB", (60, 40), colour).save(file := BytesIO(), "PNG")
    return file.getvalue()


def file_of(documents, to):
    export = write_quiz([Question(line(n), document) for n, document in enumerate(documents, 1)], to)
    assert not export.skipped
    return export.content


def bank(size):
    """Four options with feedback, in both languages, with emphasis and maths."""
    return [
        QuestionDocument(
            kind="single",
            prompt=Text(
                en=rf"What is **count {n}**, if $\frac{{a}}{{b}} = {n}$?",
                ar=f"ما **العدّ {n}** إذا كان $a = {n}$؟",
            ),
            answers=tuple(
                Option(
                    id=f"a{k}",
                    text=Text(en=f"Option {k} of {n}", ar=f"الخيار {k} من {n}"),
                    weight=k == 1,
                    feedback=Text(en=f"See rung {k} of ladder {n}.", ar=f"راجع الدرجة {k} من السلم {n}."),
                )
                for k in range(1, 5)
            ),
        )
        for n in range(size)
    ]


def propose(client, content, name="quiz.txt"):
    file = (name, content.encode() if isinstance(content, str) else content)
    return client.post(f"/en/studio/item/{PAGE}/import", files={"file": file})


def confirm(client, preview, **more):
    form = soup(preview).select_one("#confirm")
    return client.post(form["action"], data=filled(form) | more)
