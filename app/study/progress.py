"""What a learner knows, from one row for each thing that they have tried."""

from collections.abc import Container, Mapping, Set
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import bindparam, case, func, select
from sqlalchemy.orm import Session

from app.assessment.grading import FULL_MARKS
from app.assessment.subjects import QUESTIONS, exercise_subject, question_subject
from app.course.published import Page, PublishedCourse, Question
from app.study.items import essentials_by_page, marked_subjects_by_page, study_items
from app.study.models import Memory


class Standing(NamedTuple):
    due: datetime
    first_seen_at: datetime
    reviewed_at: datetime
    last_score: float
    best_score: float


_THEIRS = (Memory.learner_id == bindparam("learner")) & (Memory.course_id == bindparam("course"))
_STANDINGS = select(Memory.subject, *(getattr(Memory, name) for name in Standing._fields)).where(_THEIRS)
# As two strings, since a row for each question would take longer than all the rest of a page.
_ANSWERED = select(
    func.aggregate_strings(Memory.subject, " "),
    func.aggregate_strings(case((Memory.best_score >= FULL_MARKS, Memory.subject)), " "),
).where(_THEIRS, Memory.subject > QUESTIONS.rstrip("."))  # the other subjects sort before these


@lru_cache(200)
def _questions_on(page: Page) -> frozenset[str]:
    return frozenset(question_subject(question.id) for question in page.questions)


class Ticks:
    """The subjects that a learner has tried and solved: all that a page of the course needs to know."""

    def __init__(self, tried: Set[str] = frozenset(), solved: Container[str] = ()) -> None:
        self.tried, self.solved = tried, solved

    def is_right(self, question: Question) -> bool:
        return question_subject(question.id) in self.solved

    def has_solved(self, family: str) -> bool:
        return exercise_subject(family) in self.solved

    def right_on(self, page: Page) -> int:
        return sum(map(self.is_right, page.questions))

    def is_done(self, page: Page) -> bool:
        return bool(page.questions) and self.tried >= _questions_on(page)


class Progress(Ticks):
    def __init__(self, course: PublishedCourse, standings: Mapping[str, Standing]) -> None:
        super().__init__(
            standings.keys(), {key for key, it in standings.items() if it.best_score >= FULL_MARKS}
        )
        self.course, self.standings = course, standings
        self._mastery: dict[Page, float] = {}  # a plan asks for each many times

    def is_begun(self, page: Page) -> bool:
        return any(key in self.standings for key in marked_subjects_by_page(self.course)[page.id])

    def essentials_left(self, page: Page) -> list[str]:
        if self.is_done(page):
            return []
        return [key for key in essentials_by_page(self.course)[page.id] if key not in self.standings]

    def mastery(self, page: Page) -> float:
        """The mean of the latest first tries, over all the page's questions and exercises, tried or not."""
        if page not in self._mastery:
            subjects = marked_subjects_by_page(self.course)[page.id]
            scores = (self.standings[it].last_score for it in subjects if it in self.standings)
            self._mastery[page] = sum(scores) / max(len(subjects), 1)
        return self._mastery[page]

    def missed(self) -> list[str]:
        items = study_items(self.course)
        return [
            key
            for key, standing in self.standings.items()
            if standing.last_score < FULL_MARKS and key in items
        ]

    def last_page(self) -> Page | None:
        items = study_items(self.course)
        key = max(
            self.standings.keys() & items.keys(),
            key=lambda key: self.standings[key].reviewed_at,
            default=None,
        )
        return items[key].page if key else None

    def next_page(self, start: Page | None) -> Page | None:
        """From `start` on, and then from the beginning: the first page whose quiz is not done."""
        pages = list(self.course.pages.values())
        index = pages.index(start) if start else 0
        return next((page for page in pages[index:] + pages[:index] if not self.is_done(page)), None)


def progress_of(session: Session, course: PublishedCourse, learner_id: int | None) -> Progress:
    rows = (
        session.connection().execute(_STANDINGS, {"learner": learner_id, "course": course.id}).all()
        if learner_id
        else ()
    )
    return Progress(course, {row[0]: Standing._make(row[1:]) for row in rows})


def ticks_of(session: Session, course_id: int, learner_id: int | None) -> Ticks:
    """Of the questions alone."""
    if learner_id is None:
        return Ticks()
    tried, solved = (
        session.connection().execute(_ANSWERED, {"learner": learner_id, "course": course_id}).one()
    )
    return Ticks(set((tried or "").split()), set((solved or "").split()))
