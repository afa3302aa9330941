"""Making students' marks, and all that follows from them, agree with the published keys."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager

from sqlalchemy.orm import Session

from app.assessment.corrections import Forecast, mark_again
from app.assessment.kind import Fields
from app.assessment.models import marks_lock
from app.course.documents import AnyDocument, QuestionDocument
from app.course.models import course_lock
from app.db.database import Database
from app.study.memories import memory_of, rebuild


@contextmanager
def publishing_to(database: Database, course_id: int) -> Iterator[Session]:
    """A transaction that may change what readers see, and their marks."""
    with database.writing(course_lock(course_id), marks_lock(course_id)) as session:
        yield session


def questions_among(documents: Iterable[tuple[str, AnyDocument]]) -> dict[str, QuestionDocument]:
    return {id_: document for id_, document in documents if isinstance(document, QuestionDocument)}


def decisions_in(fields: Fields) -> dict[int, bool]:
    """From the choices of templates/studio/marks.html: is it still the question that was answered?"""
    chosen = ((name.removeprefix("same-"), value) for name, value in fields if name.startswith("same-"))
    return {int(id_): value == "yes" for id_, value in chosen if id_.isdecimal() and len(id_) < 10}


def is_decided(forecasts: Mapping[str, Forecast], decisions: Mapping[int, bool]) -> bool:
    return all(forecast.doubtful.keys() <= decisions.keys() for forecast in forecasts.values())


def follow_keys(
    session: Session,
    course_id: int,
    question_ids: Collection[str],
    decisions: Mapping[int, bool],
    *,
    declined_too: bool = False,
) -> None:
    session.flush()
    remarked = mark_again(session, course_id, question_ids, decisions, declined_too=declined_too)
    rebuild(session, map(memory_of, remarked))
