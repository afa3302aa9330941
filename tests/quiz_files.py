"""Questions of every kind in both languages, and the quiz files that tests and benchmarks make of them."""

from app.course.documents import Option, QuestionDocument
from app.importers.quizzes.quiz import Question, line
from app.importers.quizzes.writing import write_quiz
from app.text.bilingual import Text
from tests.pages import filled, soup
from tests.studio import PAGE

FORMATS = ("gift", "xml", "csv", "xlsx")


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
