"""Marking answers again once their key has been corrected."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from sqlalchemy import ColumnElement, func, select, update
from sqlalchemy.orm.attributes import flag_modified

from app.assessment.grading import Grade, Response, grade
from app.assessment.models import Attempt
from app.classes.models import Assignment, Member, Submission
from app.classes.quizzes import mark
from app.course.documents import QuestionDocument
from app.course.models import Item, Revision
from app.course.published import Course
from app.course.texts import without_flags
from app.db.base import Json
from app.db.database import Database
from app.study.keys import question_key
from app.study.models import Memory


@dataclass(frozen=True)
class Correction:
    question_id: str
    answered: QuestionDocument
    revision: int  # the latest that still asks just what `answered` asked
    corrected: QuestionDocument

    @property
    def changes_marks(self) -> bool:
        """Students mark their own written answers, and new feedback alters no mark."""
        old, new = (
            [answer.model_dump(exclude={"feedback", "teaches"}) for answer in without_flags(question).answers]
            for question in (self.answered, self.corrected)
        )
        return self.corrected.kind != "written" and old != new

    def marking(self, stored: Json) -> tuple[Response, Grade]:
        """A picked match is stored as its answer's id, and a correction moves it to another answer."""
        response = Response.model_validate(stored)
        holders = {answer.match: answer.id for answer in self.corrected.answers}
        moved = {answer.id: holders.get(answer.match, "") for answer in self.answered.answers}
        matches = {prompt: moved[picked] for prompt, picked in response.matches.items()}
        response = response.model_copy(update={"matches": matches})
        return response, grade(self.corrected, response)


def correct_class_quizzes(database: Database, course: Course, whose: ColumnElement[bool]) -> None:
    corrections = _corrections(database, course)
    outdated = select(Submission).join(Assignment).where(whose, Submission.revision_id.in_(corrections))
    with database.reading() as session:
        if not corrections or session.scalar(outdated.limit(1)) is None:
            return
    with database.writing() as session:
        for found in session.scalars(outdated).all():
            correction = corrections[found.revision_id]
            response, result = correction.marking(found.response)
            found.response = response.model_dump(mode="json", exclude_defaults=True)
            mark(found, correction.revision, result)
            flag_modified(found, "submitted_at")  # so that it keeps its value


def correct_first_tries(database: Database, course: Course, classroom_id: int) -> None:
    """The attempts stay as they were marked: only what the class's figures are read from changes."""
    corrections = _corrections(database, course)
    if not (rekeyed := {found.question_id for found in corrections.values() if found.changes_marks}):
        return
    firsts = (
        select(func.min(Attempt.id))
        .join(Member, Member.learner_id == Attempt.learner_id)
        .where(Member.classroom_id == classroom_id, Attempt.question_id.in_(rekeyed))
        .group_by(Attempt.learner_id, Attempt.question_id)
        .correlate(None)
    )
    marks = (Memory.first_score, Memory.first_picked, Memory.first_misconception)
    its_memory = (Memory.learner_id == Attempt.learner_id) & (
        Memory.key == question_key("") + Attempt.question_id
    )
    tries = select(Memory.learner_id, Memory.key, Attempt.revision_id, Attempt.response, *marks)
    tries = tries.join_from(Attempt, Memory, its_memory).where(Attempt.id.in_(firsts))
    changes = []
    with database.reading() as session:
        for learner_id, key, revision, response, *recorded in session.execute(tries):
            if correction := corrections.get(revision or 0):
                _, result = correction.marking(response)
                if recorded != (due := [result.score, result.picked, result.misconception]):
                    values = {column.key: value for column, value in zip(marks, due, strict=True)}
                    changes.append({"learner_id": learner_id, "key": key} | values)
    if changes:
        with database.writing() as session:
            session.execute(update(Memory), changes)


@lru_cache(1)
def _corrections(database: Database, course: Course) -> dict[int, Correction]:
    """By the revision that was answered."""
    shown = (Item.kind == "question") & Revision.published_at.is_not(None)
    published = select(Revision.item_id).join(Item, Item.id == Revision.item_id).where(shown)
    edited = published.group_by(Revision.item_id).having(func.count() > 1).correlate(None)
    wordings = published.add_columns(Revision.id, Revision.document).where(Revision.item_id.in_(edited))
    with database.reading() as session:
        rows = session.execute(wordings.order_by(Revision.item_id, Revision.id.desc())).all()
    corrections = {}
    for question_id, newest_first in groupby(rows, lambda row: row.item_id):
        latest: dict[object, tuple[int, QuestionDocument]] = {}
        for _, revision, stored in newest_first:
            document = QuestionDocument.model_validate(stored)
            newer = latest.setdefault(_as_asked(document), (revision, document))
            if newer[0] != revision:
                corrections[revision] = Correction(question_id, document, *newer)
    return corrections


def _as_asked(question: QuestionDocument) -> object:
    """All that a student sees before answering. A typed answer's accepted values are not among it."""
    question = without_flags(question)
    shown = () if question.kind in ("numeric", "short") else question.answers
    return (
        question.kind,
        question.prompt,
        frozenset((a.id, a.text) for a in shown),
        frozenset(a.match for a in shown),
    )
