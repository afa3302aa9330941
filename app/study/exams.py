"""Setting a mock exam, keeping its answers, and marking it when it ends."""

import random
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import cast

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.assessment.answering import record, record_exercise
from app.assessment.asking import DEALS, Asked, Ticket
from app.assessment.grading import Grade, Response, grade
from app.core.clock import now
from app.core.errors import Problem
from app.core.translations import Language
from app.course.documents import QuestionDocument
from app.course.models import Revision
from app.course.published import Course, Page, Question
from app.db.base import Json
from app.db.database import Database
from app.exercises.family import Family
from app.exercises.registry import families
from app.study.items import StudyItem, study_items
from app.study.models import Exam
from app.study.plan import WEIGHTS
from app.web.views.exercises import SEEDS, ExerciseCard

MINUTES_A_QUESTION = 2
GRACE = timedelta(seconds=15)  # for an answer that was on its way when time ran out


@dataclass(frozen=True)
class Task:
    """One line of the paper, as it was set, whatever has been edited since."""

    key: str
    number: int
    page_id: str
    asked: Asked
    exercise: ExerciseCard | None
    response: Response

    @property
    def grade(self) -> Grade:
        """What is blank or cannot be read earns nothing."""
        try:
            return grade(self.asked.document, self.response)
        except Problem:
            return Grade(0)

    @property
    def marked_exercise(self) -> ExerciseCard | None:
        return replace(self.exercise, grade=self.grade) if self.exercise else None

    @property
    def is_answered(self) -> bool:
        return self.response != Response()


def set_paper(
    course: Course, page_ids: Collection[str], minutes: int, occasion: str, chance: random.Random
) -> Json:
    """A page's share of the paper follows its priority, not the size of its quiz."""
    pools: dict[Page, list[StudyItem]] = {}
    for item in study_items(course).values():
        is_written = isinstance(item.thing, Question) and item.thing.document.kind == "written"
        if item.page.id in page_ids and not item.is_card and not is_written:
            pools.setdefault(item.page, []).append(item)
    if not pools:
        raise Problem("Choose at least one page that has questions.")
    turns: list[tuple[float, StudyItem]] = []
    for page, pool in pools.items():
        chance.shuffle(pool)
        start = chance.random()
        turns += [
            ((start + index) / WEIGHTS[page.document.priority], item) for index, item in enumerate(pool)
        ]
    chosen = [item for _, item in sorted(turns, key=lambda turn: turn[0])[: minutes // MINUTES_A_QUESTION]]
    chance.shuffle(chosen)
    return {
        item.key: {"page": item.page.id, "ticket": str(_ticket(item, occasion, chance))} for item in chosen
    }


def tasks_of(session: Session, exam: Exam, secret: str, only: str | None = None) -> Iterator[Task]:
    """An exercise that a later release draws differently is left out, and does not count."""
    for number, (key, line) in enumerate(exam.paper.items(), 1):
        if only not in (None, key):
            continue
        kind, _, name = key.partition(".")
        ticket, card = Ticket.read(line["ticket"]), None
        if kind == "question":
            document = QuestionDocument.model_validate(session.get_one(Revision, ticket.revision).document)
        elif name in families() and families()[name].version == ticket.deal:
            card = ExerciseCard.from_ticket(families()[name], ticket, cast(Language, exam.language))
            document = card.exercise.as_question
        else:
            continue
        response = Response.model_validate(exam.responses.get(key, {}))
        yield Task(key, number, line["page"], Asked(document, ticket, secret), card, response)


def takes_answers(exam: Exam) -> bool:
    return exam.finished_at is None and now() <= exam.ends_at + GRACE


def finish(session: Session, exam: Exam, secret: str) -> None:
    """Only now do its answers become attempts, since progress and review would give the marks away."""
    if exam.finished_at:
        return
    tasks, language = list(tasks_of(session, exam, secret)), cast(Language, exam.language)
    for task in filter(lambda task: task.is_answered, tasks):
        name = task.key.partition(".")[2]
        if task.exercise:
            record_exercise(
                session, exam.learner_id, name, task.asked.ticket, task.response, task.grade, language
            )
        else:
            record(session, exam.learner_id, name, task.asked, task.response, task.grade, language)
    exam.finished_at, exam.score = min(now(), exam.ends_at), mean_score(tasks)


def finish_abandoned(database: Database, learner_id: int, secret: str) -> None:
    """The answers to an exam whose time ran out count, even if its page is never opened again."""
    abandoned = (
        select(Exam).filter_by(learner_id=learner_id, finished_at=None).where(Exam.ends_at < now() - GRACE)
    )
    with database.reading() as session:
        if session.scalar(abandoned.limit(1)) is None:
            return
    with database.writing() as session:
        for exam in session.scalars(abandoned.order_by(Exam.ends_at)).all():
            finish(session, exam, secret)


def mean_score(tasks: Collection[Task]) -> float:
    return sum(task.grade.score or 0 for task in tasks) / max(len(tasks), 1)


def _ticket(item: StudyItem, occasion: str, chance: random.Random) -> Ticket:
    if isinstance(item.thing, Family):
        return Ticket(chance.randrange(SEEDS), item.thing.version, occasion)
    assert isinstance(item.thing, Question)
    return Ticket(item.thing.revision, chance.randrange(DEALS), occasion)
