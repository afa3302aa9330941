"""Storing answers."""

import hashlib

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.assessment.asking import Asked, Ticket
from app.assessment.grading import Grade, Response
from app.assessment.models import Attempt
from app.core.errors import NotFound
from app.core.translations import Language
from app.course.documents import QuestionDocument
from app.course.models import Revision
from app.course.published import Question
from app.study.keys import exercise_key, question_key
from app.study.schedule import rating_of, remember


def wording_asked(session: Session, question: Question, ticket: Ticket) -> QuestionDocument:
    """A question that was edited while it was on screen is marked as the student saw it."""
    if ticket.revision == question.revision:
        return question.document
    revision = session.get(Revision, ticket.revision)
    if revision is None or revision.item_id != question.id or revision.published_at is None:
        raise NotFound
    return QuestionDocument.model_validate(revision.document)


def record(
    session: Session,
    learner_id: int,
    question_id: str,
    asked: Asked,
    response: Response,
    grade: Grade,
    language: Language,
) -> None:
    """A written answer is stored when it is handed in; its marking then completes that attempt."""
    given = response.typed if asked.document.kind == "written" else response.model_dump_json()
    attempt = Attempt(
        learner_id=learner_id, question_id=question_id, revision_id=asked.ticket.revision, language=language
    )
    _store(session, attempt, question_key(question_id), asked.ticket, given, response, grade)


def record_exercise(
    session: Session,
    learner_id: int,
    family: str,
    ticket: Ticket,
    response: Response,
    grade: Grade,
    language: Language,
    *,
    helped: bool = False,
) -> None:
    attempt = Attempt(
        learner_id=learner_id,
        exercise_family=family,
        exercise_version=ticket.deal,
        exercise_seed=ticket.revision,
        language=language,
    )
    _store(session, attempt, exercise_key(family), ticket, response.typed, response, grade, helped=helped)


def _store(
    session: Session,
    new: Attempt,
    key: str,
    ticket: Ticket,
    given: str,
    response: Response,
    grade: Grade,
    *,
    helped: bool = False,
) -> None:
    """The same answer on the same occasion is one attempt, however often it arrives."""
    new.idempotency_key = hashlib.sha256(f"{key}.{ticket}.{given}".encode()).hexdigest()[:32]
    same = select(Attempt).filter_by(learner_id=new.learner_id, idempotency_key=new.idempotency_key)
    attempt = session.scalar(same) or new
    if attempt.score is None:
        attempt.response = response.model_dump(mode="json", exclude_defaults=True)
        attempt.score, attempt.misconception = grade.score, grade.misconception
        session.add(attempt)
        if grade.score is not None:
            remember(session, new.learner_id, key, str(ticket), grade, rating_of(grade.score, helped=helped))
