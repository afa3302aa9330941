"""A class's results as tables, for the screen and for download."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.assessment.models import Assignment
from app.assessment.registry import kind_of
from app.assessment.subjects import question_subject
from app.classes.models import Classroom, Leaver, Member
from app.classes.results import Results
from app.classes.statistics import Figures, figures_of
from app.core.errors import NotFound
from app.core.translations import Language, Message
from app.course.published import Page, PublishedCourse, Question
from app.text.markdown import plain_text
from app.text.number_forms import number
from app.text.spreadsheets import Cell

Grid = list[list[float | None]]  # a row for each member and a column for each page; None for not begun
_HARDEST_LISTED = 30


def quizzes_of(session: Session, course: PublishedCourse, classroom: Classroom) -> dict[str, Assignment]:
    """By page, in the order in which they are due."""
    theirs = select(Assignment).filter_by(classroom_id=classroom.id).order_by(Assignment.due_at)
    return {
        found.page_id: found for found in session.scalars(theirs) if found.page_id in course.class_quizzes
    }


def question_figures(
    results: Results, course: PublishedCourse, page: Page | None
) -> list[tuple[Question, Figures]]:
    """One page's answered questions or, with no page, the flagged and the hardest of the whole course."""
    asked = page.questions if page and results.quiz else list(course.questions.values())
    figures = figures_of(results.first_tries(results.members(), [question.id for question in asked]))
    rows = [(question, found) for question, found in zip(asked, figures, strict=True) if found.students]
    if page:
        return [row for row in rows if row[0].page is page]
    return _hardest(rows)


def quiz_figures(
    results: Results, course: PublishedCourse
) -> list[tuple[Page, list[tuple[Question, Figures]]]]:
    """The class's own quizzes that have marks, each with its hardest questions first."""
    found = []
    for page_id, assignment in quizzes_of(results.session, course, results.classroom).items():
        page = course.class_quizzes[page_id]
        if rows := question_figures(replace(results, quiz=assignment), course, page):
            found.append((page, _hardest(rows)))
    return found


def _hardest(rows: list[tuple[Question, Figures]]) -> list[tuple[Question, Figures]]:
    return sorted(rows, key=lambda row: (row[1].flag is None, row[1].success))[:_HARDEST_LISTED]


def mastery_grid(
    results: Results, course: PublishedCourse, members: Sequence[Member | Leaver]
) -> tuple[list[Page], Grid]:
    """The class's own quizzes come after the course's pages."""
    pages, grid = list(course.pages.values()), results.mastery(members, course).tolist()
    for page_id, assignment in quizzes_of(results.session, course, results.classroom).items():
        pages.append(page := course.class_quizzes[page_id])
        marked = [question.id for question in page.questions if kind_of(question.document).marked_by == "key"]
        quiz = replace(results, quiz=assignment).first_tries(members, marked).tolist()
        for row, scores in zip(grid, quiz, strict=True):
            answered = [score for score in scores if not math.isnan(score)]
            row.append(sum(answered) / len(scores) if answered else math.nan)
    return pages, [[None if math.isnan(share) else share for share in row] for row in grid]


def only_begun(pages: list[Page], grid: Grid) -> tuple[list[Page], Grid]:
    """The pages that no one has reached would push the rest off the screen."""
    begun = [any(row[column] is not None for row in grid) for column in range(len(pages))]
    return list(compress(pages, begun)), [list(compress(row, begun)) for row in grid]


def download_rows(
    results: Results, course: PublishedCourse, quiz_id: str, language: Language
) -> list[list[Cell]]:
    """Each student's mastery of each page or, for one class-only quiz, their marks and written answers.

    Those who have left come last, each with the day of leaving.
    """
    results, leavers = replace(results, with_leavers=True), results.leavers()
    members: list[Member | Leaver] = [*results.members(), *leavers]
    cells: list[list[Cell]]
    if quiz_id:
        if (quiz := quizzes_of(results.session, course, results.classroom).get(quiz_id)) is None:
            raise NotFound
        asked = course.class_quizzes[quiz_id].questions
        header = [f"{it.number}. {plain_text(it.document.prompt.best(language))[:60]}" for it in asked]
        given = {
            (learner_id, subject): response.get("typed", "") if score is None else round(score, 4)
            for learner_id, subject, response, score in replace(results, quiz=quiz).answers()
        }
        cells = [
            [given.get((member.learner_id, question_subject(it.id)), "") for it in asked]
            for member in members
        ]
    else:
        pages, grid = mastery_grid(results, course, members)
        header = [f"{page.number} {plain_text(page.document.title.best(language))} (%)" for page in pages]
        cells = [["" if share is None else float(number(100 * share, 1)) for share in row] for row in grid]
    if leavers:
        header.append(Message("Left the class on").plain(language))
        for member, row in zip(members, cells, strict=True):
            row.append(member.left_at.date().isoformat() if isinstance(member, Leaver) else "")
    return [
        [Message("Name").plain(language), Message("Student number").plain(language), *header],
        *([member.name, member.student_number, *row] for member, row in zip(members, cells, strict=True)),
    ]
