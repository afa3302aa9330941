"""What a class got wrong."""

from typing import Literal

from fastapi import APIRouter
from fastapi.responses import Response

from app.classes import tables
from app.classes.results import Results
from app.core.addresses import Url
from app.routes.classes.taught import TaughtClass
from app.text.spreadsheets import to_csv, to_xlsx
from app.web.context import as_attachment
from app.web.dependencies import (
    Context,
    CurrentCourse,
    Reading,
    RowId,
)
from app.web.guards import INSTRUCTORS_ONLY

router = APIRouter(dependencies=INSTRUCTORS_ONLY)
STUDENTS_A_SCREEN = 100
MISTAKES_LISTED = 25


@router.get(Url.CLASS_MISTAKES)
def mistakes(context: Context, classroom: TaughtClass, course: CurrentCourse, session: Reading) -> Response:
    results = Results(session, classroom)
    return context.page(
        "classes/mistakes.html",
        classroom=classroom,
        mistakes=results.misconceptions(course)[:MISTAKES_LISTED],
        unnamed=results.unnamed_mistakes(course)[:MISTAKES_LISTED],
        size=len(results.members()),
        idle=len(results.not_started()),
    )


@router.get(Url.CLASS_QUESTIONS)
def questions(
    context: Context, classroom: TaughtClass, course: CurrentCourse, session: Reading, page: str = ""
) -> Response:
    """The hardest and the flagged over the whole course or, for one page, each question with its options."""
    quizzes = tables.quizzes_of(session, course, classroom)
    pages = {id_: course.class_quizzes[id_] for id_ in quizzes} | course.pages
    results, chosen = Results(session, classroom, quizzes.get(page)), pages.get(page)
    return context.page(
        "classes/questions.html",
        classroom=classroom,
        rows=tables.question_figures(results, course, chosen),
        picks=results.picks(chosen) if chosen else {},
        quizzes=[] if chosen else tables.quiz_figures(results, course),
        pages=pages.values(),
        chosen=chosen,
    )


@router.get(Url.CLASS_STUDENTS)
def students(
    context: Context, classroom: TaughtClass, course: CurrentCourse, session: Reading, start: RowId = 0
) -> Response:
    results = Results(session, classroom)
    everyone = results.members()
    shown = everyone[start : start + STUDENTS_A_SCREEN]
    pages, grid = tables.only_begun(*tables.mastery_grid(results, course, shown))
    return context.page(
        "classes/students.html",
        classroom=classroom,
        pages=pages,
        rows=list(zip(shown, grid, strict=True)),
        idle=results.not_started(),
        leavers=results.numbers_of_leavers(),
        size=len(everyone),
        start=start,
        step=STUDENTS_A_SCREEN,
    )


@router.get(Url.CLASS_RESULTS)
def export(
    kind: Literal["csv", "xlsx"],
    context: Context,
    classroom: TaughtClass,
    course: CurrentCourse,
    session: Reading,
    quiz: str = "",
) -> Response:
    rows = tables.download_rows(Results(session, classroom), course, quiz, context.language)
    content = to_csv(rows) if kind == "csv" else to_xlsx(rows, right_to_left=context.language == "ar")
    return as_attachment(
        content, f"{classroom.name}.{kind}", "text/csv" if kind == "csv" else "application/octet-stream"
    )
