"""What a class got wrong."""

import math
from itertools import compress
from typing import Literal

from fastapi import APIRouter, Depends
from fastapi.responses import Response
from sqlalchemy import select
from sqlalchemy.orm import Session

from app.classes.corrections import correct_class_quizzes, correct_first_tries
from app.classes.membership import taught_by
from app.classes.models import Assignment, Classroom, Member
from app.classes.results import Results
from app.classes.statistics import figures_of
from app.core.errors import NotFound
from app.core.translations import Language, Message
from app.course.published import Course, Page
from app.study.mistakes import foreseen_in, misconceptions
from app.text.markdown import plain_text
from app.text.spreadsheets import to_csv, to_xlsx
from app.web.context import Context, RowId, as_attachment
from app.web.guards import Instructor


def _with_corrected_keys(classroom_id: RowId, visit: Context) -> None:
    site = visit.site
    correct_class_quizzes(site.database, site.course.current(), Assignment.classroom_id == classroom_id)


router = APIRouter(prefix="/{classroom_id}", dependencies=[Depends(_with_corrected_keys)])
STUDENTS_A_SCREEN = 100
Cell = str | float


@router.get("/mistakes")
def mistakes(classroom_id: RowId, visit: Context, teacher: Instructor) -> Response:
    course = visit.site.course.current()
    correct_first_tries(visit.site.database, course, classroom_id)
    in_quizzes = (question for quiz in course.class_quizzes.values() for question in quiz.questions)
    known = {id_: found for question in in_quizzes for id_, found in foreseen_in(question)} | misconceptions(
        course
    )
    with visit.site.database.reading() as session:
        classroom, results = taught_by(session, teacher.id, classroom_id), Results(session, classroom_id)
        found, size = (
            [(known[id_], n) for id_, n in results.misconceptions() if id_ in known],
            len(results.members()),
        )
    return visit.page("classes/mistakes.html", classroom=classroom, mistakes=found[:25], size=size)


@router.get("/questions")
def questions(classroom_id: RowId, visit: Context, teacher: Instructor, page: str = "") -> Response:
    """The hardest and the flagged over the whole course or, for one page, each question with its options."""
    course = visit.site.course.current()
    correct_first_tries(visit.site.database, course, classroom_id)
    with visit.site.database.reading() as session:
        classroom = taught_by(session, teacher.id, classroom_id)
        assigned = _quizzes(session, course, classroom_id)
        results, chosen = Results(session, classroom_id, assigned.get(page)), course.pages.get(page)
        chosen = course.class_quizzes[page] if results.quiz else chosen
        asked = chosen.questions if chosen and results.quiz else list(course.questions.values())
        scores = results.first_tries(results.members(), [question.id for question in asked])
        picks = results.picks(chosen) if chosen else {}
    rows = [
        (question, found) for question, found in zip(asked, figures_of(scores), strict=True) if found.students
    ]
    if chosen:
        rows = [row for row in rows if row[0].page is chosen]
    else:
        rows = sorted(rows, key=lambda row: (row[1].flag is None, row[1].success))[:30]
    pages = [*(course.class_quizzes[id_] for id_ in assigned), *course.pages.values()]
    return visit.page(
        "classes/questions.html", classroom=classroom, rows=rows, picks=picks, pages=pages, chosen=chosen
    )


@router.get("/students")
def students(classroom_id: RowId, visit: Context, teacher: Instructor, start: RowId = 0) -> Response:
    course = visit.site.course.current()
    with visit.site.database.reading() as session:
        classroom, results = taught_by(session, teacher.id, classroom_id), Results(session, classroom_id)
        everyone = results.members()
        shown = everyone[start : start + STUDENTS_A_SCREEN]
        pages, grid = _grid(session, classroom, course, list(shown))
        # The pages that no one has reached would push the rest off the screen.
        begun = [any(row[column] is not None for row in grid) for column in range(len(pages))]
        pages, grid = list(compress(pages, begun)), [list(compress(row, begun)) for row in grid]
        context = {
            "idle": results.not_started(),
            "leavers": results.leavers(),
            "size": len(everyone),
            "start": start,
            "step": STUDENTS_A_SCREEN,
        }
    return visit.page(
        "classes/students.html",
        classroom=classroom,
        pages=pages,
        rows=list(zip(shown, grid, strict=True)),
        **context,
    )


@router.get("/results.{kind}")
def export(
    classroom_id: RowId,
    kind: Literal["csv", "xlsx"],
    visit: Context,
    teacher: Instructor,
    quiz: str = "",
) -> Response:
    """Each student's mastery of each page or, for one class-only quiz, their marks and written answers."""
    course, language = visit.site.course.current(), visit.language
    with visit.site.database.reading() as session:
        classroom = taught_by(session, teacher.id, classroom_id)
        members = list(Results(session, classroom_id).members())
        if quiz:
            header, cells = _quiz_table(session, course, classroom_id, quiz, members, language)
        else:
            pages, grid = _grid(session, classroom, course, members)
            header = [f"{page.number} {plain_text(page.document.title.best(language))} (%)" for page in pages]
            cells = [["" if share is None else round(100 * share, 1) for share in row] for row in grid]
    rows: list[list[Cell]] = [
        [Message("Name").plain(language), Message("Student number").plain(language), *header]
    ]
    rows += [[member.name, member.student_number, *row] for member, row in zip(members, cells, strict=True)]
    content = to_csv(rows) if kind == "csv" else to_xlsx(rows, right_to_left=language == "ar")
    return as_attachment(
        content, f"{classroom.name}.{kind}", "text/csv" if kind == "csv" else "application/octet-stream"
    )


def _quizzes(session: Session, course: Course, classroom_id: int) -> dict[str, Assignment]:
    assignments = session.scalars(
        select(Assignment).filter_by(classroom_id=classroom_id).order_by(Assignment.due_at)
    )
    return {found.page_id: found for found in assignments if found.page_id in course.class_quizzes}


def _grid(
    session: Session, classroom: Classroom, course: Course, members: list[Member]
) -> tuple[list[Page], list[list[float | None]]]:
    """The class's own quizzes come after the course's pages. None stands for not begun."""
    pages, grid = (
        list(course.pages.values()),
        Results(session, classroom.id).mastery(members, course).tolist(),
    )
    for page_id, assignment in _quizzes(session, course, classroom.id).items():
        pages.append(page := course.class_quizzes[page_id])
        marked = [question.id for question in page.questions if question.document.kind != "written"]
        for row, scores in zip(
            grid,
            Results(session, classroom.id, assignment).first_tries(members, marked).tolist(),
            strict=True,
        ):
            answered = [score for score in scores if not math.isnan(score)]
            row.append(sum(answered) / len(scores) if answered else math.nan)
    return pages, [[None if math.isnan(share) else share for share in row] for row in grid]


def _quiz_table(
    session: Session,
    course: Course,
    classroom_id: int,
    page_id: str,
    members: list[Member],
    language: Language,
) -> tuple[list[str], list[list[Cell]]]:
    if (assignment := _quizzes(session, course, classroom_id).get(page_id)) is None:
        raise NotFound
    submissions = Results(session, classroom_id, assignment).submissions()
    cells = {
        (s.learner_id, s.question_id): s.response.get("typed", "") if s.score is None else round(s.score, 4)
        for s in submissions
    }
    asked = course.class_quizzes[page_id].questions
    header = [
        f"{question.number}. {plain_text(question.document.prompt.best(language))[:60]}" for question in asked
    ]
    return header, [
        [cells.get((member.learner_id, question.id), "") for question in asked] for member in members
    ]
