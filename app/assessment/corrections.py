"""Marking answers again when a question's key has changed.

Answers follow a later revision by themselves if it asks just what they were asked. If its wording differs
too, it may be another question, and only an instructor can say.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from sqlalchemy import insert, select
from sqlalchemy.orm import Session

from app.assessment.grading import Grade, StudentResponse
from app.assessment.marks import COUNTS, answers_with_marks, mark_values
from app.assessment.models import Answer, Assignment, Correction, Exam, Mark
from app.assessment.registry import kind_of
from app.assessment.subjects import question_subject
from app.assessment.wording import asks_the_same, looks_like_a_typo_fix
from app.core.clock import now
from app.core.errors import Problem
from app.course.documents import QuestionDocument
from app.course.models import Item, Revision
from app.course.texts import without_flags

_DRAFT = 2**31  # stands for the id of a revision that is not published yet


@dataclass(frozen=True)
class Key:
    revision_id: int
    document: QuestionDocument


@dataclass(frozen=True)
class Change:
    answer: Answer
    mark: Mark
    grade: Grade
    counts: bool  # False for a try that a later one replaced

    @property
    def gain(self) -> float:
        return round((self.grade.score or 0) - self.mark.score, 9) if self.counts else 0


@dataclass(frozen=True)
class Remarking:
    """The answers to one revision, under a later key."""

    asked: Key
    in_force: Key  # the key that marks them now
    key: Key
    is_certain: bool
    was_declined: bool
    changes: list[Change]
    awaits_answers: bool  # the keys differ, and someone may still answer the earlier wording

    def needs_a_decision(self, declined_too: bool) -> bool:
        is_open = declined_too or not self.was_declined
        matters = self.awaits_answers or any(change.gain for change in self.changes)
        return not self.is_certain and is_open and matters


@dataclass
class Effect:
    """What some remarkings of one question would do to students' marks."""

    remarkings: list[Remarking] = field(default_factory=list)

    @property
    def raised(self) -> int:
        return sum(change.gain > 0 for it in self.remarkings for change in it.changes)

    @property
    def lowered(self) -> int:
        return sum(change.gain < 0 for it in self.remarkings for change in it.changes)

    @property
    def total(self) -> int:
        return self.raised + self.lowered

    @property
    def awaits_answers(self) -> bool:
        return any(it.awaits_answers for it in self.remarkings)

    @property
    def before(self) -> QuestionDocument:
        return self.remarkings[0].in_force.document

    @property
    def looks_like_a_typo_fix(self) -> bool:
        return looks_like_a_typo_fix(self.before, self.remarkings[0].key.document)


@dataclass
class Forecast:
    """For one question: what happens by itself, and what an instructor must decide."""

    question: QuestionDocument
    certain: Effect = field(default_factory=Effect)
    doubtful: dict[int, Effect] = field(default_factory=dict)  # by the revision whose key is in force


def forecast(
    session: Session, course_id: int, keys: Mapping[str, QuestionDocument], *, declined_too: bool = False
) -> dict[str, Forecast]:
    """By question: the marks that would change if these were its published documents. Nothing is written."""
    if not keys:
        return {}
    found = {question_id: Forecast(document) for question_id, document in keys.items()}
    for question_id, revisions in _published_keys(session, course_id, keys).items():
        for it in _remarkings(session, [*revisions, Key(_DRAFT, keys[question_id])]):
            if it.is_certain:
                found[question_id].certain.remarkings.append(it)
            elif it.needs_a_decision(declined_too):
                found[question_id].doubtful.setdefault(it.in_force.revision_id, Effect()).remarkings.append(
                    it
                )
    return {question_id: it for question_id, it in found.items() if it.certain.total or it.doubtful}


def mark_again(
    session: Session,
    course_id: int,
    question_ids: Collection[str],
    decisions: Mapping[int, bool],
    *,
    declined_too: bool = False,
) -> list[Answer]:
    """Makes the answers follow the published keys, and returns those that got a new mark.

    `decisions` says, of the revisions in a forecast's `doubtful`, whether the question is still the same.
    """
    followed: dict[int, Remarking] = {}  # by the revision that was asked; the latest key wins
    for revisions in _published_keys(session, course_id, question_ids).values():
        for it in list(_remarkings(session, revisions)):
            is_same = decisions.get(it.in_force.revision_id) if it.needs_a_decision(declined_too) else None
            if it.is_certain or is_same:
                is_final = it.is_certain and it.was_declined
                session.merge(
                    Correction(
                        revision_id=it.asked.revision_id,
                        key_revision_id=it.key.revision_id,
                        is_final=is_final,
                    )
                )
                followed[it.asked.revision_id] = it
            elif is_same is False:
                session.merge(Correction(revision_id=it.asked.revision_id, is_final=True))
    changes = [change for it in followed.values() for change in it.changes]
    if changes:
        session.execute(insert(Mark), [mark_values(it.answer.id, it.mark, "key", it.grade) for it in changes])
    return [change.answer for change in changes]


def _published_keys(session: Session, course_id: int, question_ids: Collection[str]) -> dict[str, list[Key]]:
    """Oldest first."""
    shown = select(Revision.item_id, Revision.id, Revision.document).where(
        Revision.course_id == course_id, Revision.published_at.is_not(None)
    )
    found = defaultdict(list)
    for question_id, id_, document in session.execute(
        shown.where(Revision.item_id.in_(question_ids)).order_by(Revision.id)
    ):
        found[question_id].append(Key(id_, QuestionDocument.model_validate(document)))
    return found


def _remarkings(session: Session, revisions: list[Key]) -> Iterator[Remarking]:
    """For each older revision: to the last key that is certainly its own, and then to the newest of all."""
    newest, by_id = revisions[-1], {key.revision_id: key for key in revisions}
    for asked in revisions[:-1]:
        if kind_of(asked.document).marked_by != "key":
            continue
        correction = session.get(Correction, asked.revision_id)
        in_force = by_id[(correction and correction.key_revision_id) or asked.revision_id]
        later = [key for key in revisions if key.revision_id > in_force.revision_id]
        same = [
            key for key in later if any(asks_the_same(it.document, key.document) for it in (asked, in_force))
        ]
        was_declined = bool(correction and correction.is_final)
        targets = [(same[-1], True)] if same else []
        if later and newest not in same and kind_of(newest.document).marked_by == "key":
            targets.append((newest, False))
        for key, is_certain in targets:
            is_rekeyed = _marking_part(in_force.document) != _marking_part(key.document)
            changes = list(_changes(session, asked, key)) if is_rekeyed else []
            awaits_answers = (
                is_rekeyed
                and key.document.kind == asked.document.kind
                and (
                    _is_before_a_class(session, asked, asked is revisions[-2])
                    or _is_in_a_running_exam(session, asked)
                )
            )
            yield Remarking(asked, in_force, key, is_certain, was_declined, changes, awaits_answers)


def _is_before_a_class(session: Session, asked: Key, is_on_screens: bool) -> bool:
    """In an open quiz, whoever has answered a wording keeps it for their further tries."""
    still_open = (
        select(Assignment.id)
        .join(Item, (Item.parent_id == Assignment.page_id) & (Item.course_id == Assignment.course_id))
        .join(Revision, (Revision.item_id == Item.id) & (Revision.course_id == Item.course_id))
        .where(Revision.id == asked.revision_id, Assignment.due_at > now())
    )
    if not is_on_screens:
        still_open = still_open.join(
            Answer, (Answer.assignment_id == Assignment.id) & (Answer.revision_id == Revision.id)
        )
    return session.scalar(still_open.limit(1)) is not None


def _is_in_a_running_exam(session: Session, asked: Key) -> bool:
    revision = session.get_one(Revision, asked.revision_id)
    ticket = Exam.paper[(question_subject(revision.item_id), "ticket")].as_string()
    running = select(Exam.id).filter_by(course_id=revision.course_id, finished_at=None)
    return session.scalar(running.where(ticket.startswith(f"{revision.id}.")).limit(1)) is not None


def _marking_part(question: QuestionDocument) -> object:
    unmarked = {
        "prompt": True,
        "explanation": True,
        "teaches": True,
        "answers": {"__all__": {"feedback", "teaches"}},
    }
    return without_flags(question).model_dump(exclude=unmarked)  # type: ignore[arg-type]


def _changes(session: Session, asked: Key, key: Key) -> Iterator[Change]:
    grades: dict[str, Grade | None] = {}  # a class gives few different responses
    theirs = answers_with_marks().add_columns(COUNTS)
    theirs = theirs.where(Answer.revision_id == asked.revision_id, Mark.marked_by == "key")
    for answer, mark, counts in session.execute(theirs):
        if (said := repr(answer.response)) not in grades:
            grades[said] = _regraded(
                StudentResponse.model_validate(answer.response), asked.document, key.document
            )
        grade = grades[said]
        if grade and (grade.score, grade.picked, grade.misconception) != (
            mark.score,
            mark.picked,
            mark.misconception,
        ):
            yield Change(answer, mark, grade, counts)


def _regraded(response: StudentResponse, asked: QuestionDocument, key: QuestionDocument) -> Grade | None:
    """None if the question has become a kind that could not have been given this response."""
    response = kind_of(asked).carried_over(response, asked, key)
    try:
        if key.kind != asked.kind:
            kind_of(key).check(key, response)
    except Problem:
        return None
    return kind_of(key).grade(key, response)
