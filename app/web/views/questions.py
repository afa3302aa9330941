"""Questions and exercises as HTML."""

from markupsafe import Markup

from app.assessment.asking import QuestionState, ask
from app.assessment.tickets import QuestionTicket
from app.core.addresses import Url
from app.course.published import Question
from app.text.bilingual import View
from app.web.context import RequestContext
from app.web.page_cache import hole
from app.web.templating import macros


def question_form(
    question: Question,
    state: QuestionState,
    view: View,
    *,
    posts_to: Url = Url.QUESTION,
    in_review: bool = False,
    solved: bool = False,
    focus: bool = False,
) -> Markup:
    parts = macros(view.language, "quizzes/question.html")
    address = posts_to.at(view.language, question.id, both=int(view.both), review=in_review or None)
    inputs, badge = parts.inputs(question, state, view), parts.solved_badge() if solved else ""
    return Markup(parts.form(question, state, view, address, state.asked.ticket, inputs, badge, focus))


def question_with_holes(question: Question, view: View) -> Markup:
    """For a page that readers share. `question_fillings` deals it afresh to each."""
    address = Url.QUESTION.at(view.language, question.id, both=int(view.both))
    holes = (hole(f"{part} {question.id}") for part in ("ticket", "inputs", "solved"))
    form = macros(view.language, "quizzes/question.html").form
    return Markup(form(question, QuestionState(ask(question, "")), view, address, *holes))


def question_fillings(context: RequestContext, question: Question, solved: bool) -> dict[str, bytes]:
    cached, view, ticket = (
        context.state.page_cache.encoded,
        context.view,
        QuestionTicket.issue(question.revision),
    )

    def inputs() -> str:
        state = QuestionState(ask(question, context.state.secret, ticket))
        return str(context.macros("quizzes/question.html").inputs(question, state, view))

    def badge() -> str:
        return str(context.macros("quizzes/question.html").solved_badge())

    return {
        f"ticket {question.id}": str(ticket).encode(),
        f"inputs {question.id}": cached(
            ("inputs", ticket.revision, ticket.deal, view.language, view.both), inputs
        ),
        f"solved {question.id}": cached(("solved", view.language), badge) if solved else b"",
    }


def exercise_form(
    state: QuestionState,
    view: View,
    *,
    hints: int = 0,
    reread: str = "",
    in_review: bool = False,
    focus: bool = False,
) -> Markup:
    """`reread` is the address of the block that teaches it."""
    form = macros(view.language, "exercises/form.html").form
    return Markup(form(state, view, hints, reread, in_review or None, focus))
