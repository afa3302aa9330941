"""A question as HTML."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from markupsafe import Markup

from app.assessment.asking import Asked, Ticket
from app.assessment.grading import Grade, Response, grade, grade_checklist
from app.core.errors import Problem
from app.core.translations import Language
from app.course.published import Page, Question
from app.study.progress import Ticks
from app.text.bilingual import View
from app.web.page_cache import hole
from app.web.state import ApplicationState
from app.web.templating import macros


@dataclass(frozen=True)
class Card:
    """A question in whatever state it has reached: blank, refused, handed in, or marked."""

    question: Question
    asked: Asked
    response: Response = field(default_factory=Response)
    grade: Grade | None = None
    problem: Problem | None = None
    rehearsal: bool = False  # in the studio, where nothing is recorded

    @property
    def closed(self) -> bool:
        """A wrong answer may be tried again; a right one, or a written one that has been marked, may not."""
        if self.grade is None or self.grade.score is None:
            return False
        return self.grade.right or self.asked.document.kind == "written"

    def address(self, language: Language) -> str:
        return f"/{language}/{'studio/try' if self.rehearsal else 'quiz'}/{self.question.id}"


def blank_card(site: ApplicationState, question: Question, *, rehearsal: bool = False) -> Card:
    return Card(
        question, Asked(question.document, Ticket.issue(question.revision), site.secret), rehearsal=rehearsal
    )


def marked_card(question: Question, asked: Asked, fields: Sequence[tuple[str, str]]) -> Card:
    """With a grade or, if the response cannot be read, a problem."""
    response = asked.read(fields)
    try:
        result = grade(asked.document, response)
    except Problem as problem:
        return Card(question, asked, response, problem=problem)
    if result.score is None and "marking" in dict(fields):
        result = grade_checklist(asked.document, response)
    return Card(question, asked, response, result)


def render_card(
    site: ApplicationState, card: Card, view: View, *, got_right: bool, focus: bool = False
) -> Markup:
    parts = macros(view.language, "quizzes/card.html")
    solved = parts.solved_mark() if got_right else ""
    return Markup(parts.frame(card, view, card.asked.ticket, parts.dealt(card, view), solved, focus))


def card_with_holes(site: ApplicationState, question: Question, view: View) -> Markup:
    """For a page that readers share. `fillings_of` deals it afresh to each."""
    holes = (hole(f"{part} {question.id}") for part in ("ticket", "options", "solved"))
    return Markup(macros(view.language, "quizzes/card.html").frame(blank_card(site, question), view, *holes))


def fillings_of(site: ApplicationState, page: Page, view: View, ticks: Ticks) -> dict[bytes, bytes]:
    parts, cached = macros(view.language, "quizzes/card.html"), site.html.encoded
    shown_as = view.language, view.both  # quicker to hash than the view

    def dealt(question: Question, ticket: Ticket) -> str:
        return str(parts.dealt(Card(question, Asked(question.document, ticket, site.secret)), view))

    solved, right, fillings = cached(("solved", view.language), parts.solved_mark), 0, {}
    for question in page.questions:
        ticket, name = Ticket.issue(question.revision), question.id.encode()
        fillings[b"ticket " + name] = str(ticket).encode()
        fillings[b"options " + name] = cached(
            ("options", ticket.revision, ticket.deal, shown_as), partial(dealt, question, ticket)
        )
        if ticks.is_right(question):
            fillings[b"solved " + name] = solved
            right += 1
    tally = right, len(page.questions)
    fillings[b"tally"] = cached(("tally", tally, view.language), partial(parts.tally, *tally))
    return fillings
