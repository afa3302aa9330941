"""Setting a mock exam, taking its answers, and ending it."""

import random
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from app.accounts.identity import Identity, learner_lock
from app.accounts.models import Learner
from app.assessment.answering import Origin, as_student_sees, restored, submit
from app.assessment.asking import Asked, QuestionState, asked_with
from app.assessment.grading import StudentResponse
from app.assessment.kind import Fields
from app.assessment.kinds.exercise import SEEDS, ExerciseTicket, ask_exercise
from app.assessment.marks import COUNTS, ITS_MARK, is_released, mark_values
from app.assessment.models import Answer, Exam, Mark, marks_lock
from app.assessment.subjects import EXERCISES, QUESTIONS
from app.assessment.tickets import DEALS, QuestionTicket, Ticket, out_of_date
from app.core.clock import now
from app.core.errors import NotFound, Problem
from app.core.translations import Language
from app.course.published import Page, PublishedCourse, Question
from app.db.base import Json
from app.db.database import Database
from app.exercises.family import Family
from app.exercises.registry import families
from app.study.items import StudyItem, study_items
from app.study.memories import memory_of, rebuild
from app.study.plan import WEIGHTS

MINUTES_A_QUESTION = 2
GRACE = timedelta(seconds=15)  # for an answer that was on its way when time ran out
_LISTED = 20
_EXPIRED = (
    select(Exam, Learner).join(Learner).where(Exam.finished_at.is_(None), Exam.ends_at < bindparam("before"))
)


@dataclass(frozen=True)
class ExamQuestion:
    """One line of the paper, as it was set, whatever has been edited since."""

    number: int
    page_id: str
    state: QuestionState

    @property
    def score(self) -> float:
        return (self.state.grade and self.state.grade.score) or 0


def set_paper(
    course: PublishedCourse, page_ids: Collection[str], minutes: int, occasion: str, chance: random.Random
) -> Json:
    """A page's share of the paper follows its priority, not the size of its quiz."""
    pools: dict[Page, list[StudyItem]] = {}
    for item in study_items(course).values():
        if item.page.id in page_ids and item.is_marked_by_key:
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
        item.subject: {"page": item.page.id, "ticket": str(_ticket(item, occasion, chance))}
        for item in chosen
    }


def start(
    session: Session,
    course: PublishedCourse,
    identity: Identity,
    exam_id: str,
    page_ids: Collection[str],
    minutes: int,
    language: Language,
) -> None:
    if not re.fullmatch("[0-9a-f]{24}", exam_id):
        raise out_of_date()
    paper = set_paper(course, page_ids, minutes, exam_id, random.Random())
    # A paper that ran out of questions gets less time.
    ends_at = now() + timedelta(minutes=min(minutes, (len(paper) + 1) * MINUTES_A_QUESTION))
    if session.get(Exam, exam_id) is None:
        owner = {"learner_id": identity.find_or_create(session), "course_id": course.id}
        session.add(Exam(id=exam_id, language=language, paper=paper, ends_at=ends_at, **owner))


def own_exam(session: Session, course_id: int, learner_id: int | None, exam_id: str) -> Exam:
    exam = session.get(Exam, exam_id, populate_existing=True)
    if exam is None or (exam.course_id, exam.learner_id) != (course_id, learner_id):
        raise NotFound
    return exam


def past_exams(session: Session, course_id: int, learner_id: int | None) -> list[tuple[Exam, float]]:
    """The latest, each with its score."""
    theirs = select(Exam).filter_by(course_id=course_id, learner_id=learner_id)
    exams = session.scalars(theirs.order_by(Exam.started_at.desc()).limit(_LISTED)).all()
    marks = select(Answer.exam_id, Answer.subject, Mark.score).join(Mark, ITS_MARK)
    marks = marks.where(Answer.exam_id.in_([exam.id for exam in exams]), COUNTS, is_released())
    scores = {(exam_id, subject): score for exam_id, subject, score in session.execute(marks)}
    return [(exam, _mean([scores.get((exam.id, it), 0) for it in _subjects(exam)])) for exam in exams]


def questions_of(session: Session, exam: Exam, secret: str) -> Iterator[ExamQuestion]:
    answers = as_student_sees(session, Answer.exam_id == exam.id)
    for subject, number in _subjects(exam).items():
        asked = _asked(session, exam, subject, secret)
        state = restored(asked, *answers[subject]) if subject in answers else QuestionState(asked)
        yield ExamQuestion(
            number, exam.paper[subject]["page"], state.as_corrected() if exam.finished_at else state
        )


def by_topic(questions: Collection[ExamQuestion]) -> list[tuple[float, str, list[ExamQuestion]]]:
    """Each page's score, id and questions, the weakest first."""
    on_page = defaultdict(list)
    for question in questions:
        on_page[question.page_id].append(question)
    return sorted((mean_score(found), page_id, found) for page_id, found in on_page.items())


def mean_score(questions: Collection[ExamQuestion]) -> float:
    return _mean([question.score for question in questions])


def takes_answer(exam: Exam, seconds_left: float | None) -> bool:
    """An answer that was given in time counts, however late it arrives.

    `seconds_left` is what the student's clock showed as they gave it. In practice their word is enough.
    """
    if exam.finished_at is None and now() <= exam.ends_at + GRACE:
        return True
    unused = exam.ends_at - (exam.finished_at or exam.ends_at)
    return seconds_left is not None and seconds_left >= unused.total_seconds()


def answer(session: Session, exam: Exam, subject: str, fields: Fields, secret: str) -> ExamQuestion:
    if (number := _subjects(exam).get(subject)) is None:
        raise NotFound
    origin = Origin(exam.learner_id, exam.course_id, exam.language, "exam", exam_id=exam.id)
    submitted = submit(session, origin, _asked(session, exam, subject, secret), fields)
    if exam.finished_at:
        rebuild(session, [memory_of(submitted.answer)])
    return ExamQuestion(number, exam.paper[subject]["page"], submitted.state)


def finish(session: Session, exam: Exam) -> None:
    """Only now do its marks reach progress and review, which would give them away."""
    if exam.finished_at is None:
        exam.finished_at = min(now(), exam.ends_at)
        rebuild(session, map(memory_of, session.scalars(select(Answer).filter_by(exam_id=exam.id))))


def finish_expired(database: Database, *learner_ids: int) -> None:
    """These learners' exams, or everyone's: an exam ends when its time does, even if it is never opened."""
    expired = _EXPIRED.where(Exam.learner_id.in_(learner_ids)) if learner_ids else _EXPIRED
    with database.reading() as session:
        rows = session.execute(expired, {"before": now() - GRACE}).all()
    for exam, learner in rows:
        with database.writing(
            learner_lock(learner.guest_hash or learner.id), read=[marks_lock(exam.course_id)]
        ) as session:
            if still_there := session.get(Exam, exam.id):
                finish(session, still_there)


def mark_unmarked(session: Session, secret: str) -> None:
    """Database revision 0006 marked an exam's answers only at its end, so it leaves some unmarked."""
    unmarked = select(Answer, Exam).join(Exam).outerjoin(Mark).where(Mark.answer_id.is_(None))
    for found, exam in session.execute(unmarked).all():
        if found.response and found.subject in _subjects(exam):
            response = StudentResponse.model_validate(found.response)
            grade = QuestionState(_asked(session, exam, found.subject, secret), response).graded().grade
            assert grade
            session.add(Mark(**mark_values(found.id, None, "key", grade)))


def _subjects(exam: Exam) -> dict[str, int]:
    """With their numbers. An exercise that a later release draws differently is left out."""

    def can_be_asked(subject: str) -> bool:
        if subject.startswith(QUESTIONS):
            return True
        family = families().get(subject.removeprefix(EXERCISES))
        return bool(family and family.version == ExerciseTicket.read(exam.paper[subject]["ticket"]).version)

    return {subject: number for number, subject in enumerate(exam.paper, 1) if can_be_asked(subject)}


def _asked(session: Session, exam: Exam, subject: str, secret: str) -> Asked:
    name, ticket = subject.partition(".")[2], exam.paper[subject]["ticket"]
    if subject.startswith(QUESTIONS):
        return asked_with(session, exam.course_id, name, QuestionTicket.read(ticket), secret)
    return ask_exercise(families()[name], ExerciseTicket.read(ticket), exam.language)


def _ticket(item: StudyItem, occasion: str, chance: random.Random) -> Ticket:
    if isinstance(item.thing, Family):
        return ExerciseTicket(chance.randrange(SEEDS), item.thing.version, occasion)
    assert isinstance(item.thing, Question)
    return QuestionTicket(item.thing.revision, chance.randrange(DEALS), occasion)


def _mean(scores: Collection[float]) -> float:
    return sum(scores) / max(len(scores), 1)
