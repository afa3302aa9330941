"""A class's results. They come from the students' memories and, for its quizzes, from the marks."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, repeat
from typing import Any

import numpy as np
from sqlalchemy import Select, exists, func, select, union_all
from sqlalchemy.orm import Session

from app.assessment.answering import given_under
from app.assessment.grading import FULL_MARKS
from app.assessment.marks import COUNTS, ITS_MARK
from app.assessment.models import Answer, Assignment, Mark
from app.assessment.registry import kind_of
from app.assessment.subjects import RECAP_CARDS, question_subject
from app.classes.models import Classroom, Leaver, Member
from app.course.documents import Option
from app.course.published import Page, PublishedCourse, Question
from app.db.base import Json
from app.study.items import marked_subjects_by_page
from app.study.mistakes import Misconception, explained
from app.study.models import Memory
from engine.arrays import Floats


@dataclass(frozen=True)
class Results:
    """First tries on the course's pages or, given an assignment, the answers to its class-only quiz."""

    session: Session
    classroom: Classroom
    quiz: Assignment | None = None
    with_leavers: bool = False

    def members(self) -> Sequence[Member]:
        theirs = select(Member).filter_by(classroom_id=self.classroom.id)
        return self.session.scalars(theirs.order_by(Member.name, Member.student_number)).all()

    def not_started(self) -> Sequence[Member]:
        idle = (
            select(Member)
            .filter_by(classroom_id=self.classroom.id)
            .where(
                ~exists().where(
                    Memory.learner_id == Member.learner_id, Memory.course_id == self.classroom.course_id
                )
            )
            .where(Member.learner_id.not_in(self._submitted(Answer.learner_id).correlate(None)))
        )
        return self.session.scalars(idle.order_by(Member.name)).all()

    def leavers(self) -> Sequence[Leaver]:
        theirs = select(Leaver).filter_by(classroom_id=self.classroom.id)
        gone = theirs.where(Leaver.learner_id.not_in(self._member_ids))
        return self.session.scalars(gone.order_by(Leaver.name, Leaver.student_number)).all()

    def numbers_of_leavers(self) -> list[tuple[int, str]]:
        """Also of those who left before leavers were recorded, if their answers to a quiz hold a number."""
        held = (
            select(Answer.learner_id, Answer.student_number)
            .join(Assignment)
            .where(Assignment.classroom_id == self.classroom.id, Answer.student_number.is_not(None))
            .where(Answer.learner_id.not_in(self._member_ids))
        )
        numbers = {(learner_id, str(number)) for learner_id, number in self.session.execute(held.distinct())}
        numbers |= {(leaver.learner_id, leaver.student_number) for leaver in self.leavers()}
        return sorted(numbers, key=lambda pair: pair[1])

    @cached_property
    def _misses(self) -> list[list[str]]:
        """Each student's wrong first tries, and their wrong answers in the class's quizzes.

        A miss is `subject|misconception|picked`. They come as one string a student, since sorting or
        fetching a row for each would take most of a second.
        """

        def joined(subject: Any, misconception: Any, picked: Any) -> Any:
            return func.aggregate_strings(
                subject + "|" + func.coalesce(misconception, "") + "|" + picked, "\n"
            )

        first_tries = self._of_members(
            select(Memory.learner_id, joined(Memory.subject, Memory.first_misconception, Memory.first_picked))
        ).where(Memory.first_score < FULL_MARKS)
        in_quizzes = self._submitted(
            Answer.learner_id, joined(Answer.subject, Mark.misconception, Mark.picked)
        )
        found: dict[int, list[str]] = defaultdict(list)
        for query in (
            first_tries.group_by(Memory.learner_id),
            in_quizzes.where(Mark.score < FULL_MARKS).group_by(Answer.learner_id),
        ):
            for learner_id, misses in self.session.execute(query):
                found[learner_id] += misses.split("\n")
        return list(found.values())

    @cached_property
    def _students_by_miss(self) -> Counter[str]:
        return Counter(chain.from_iterable(self._misses))

    def misconceptions(self, course: PublishedCourse) -> list[tuple[Misconception, int]]:
        """How many students fell for each at a first try, or in one of the class's quizzes."""
        counts: Counter[tuple[str, str]] = Counter()
        ids = {}
        for miss, students in self._students_by_miss.items():
            subject, ids[miss], _ = miss.split("|")
            counts[subject, ids[miss]] += students
        fell = Counter(chain.from_iterable(set(map(ids.__getitem__, misses)) for misses in self._misses))
        return explained(course, counts, fell)

    def unnamed_mistakes(self, course: PublishedCourse) -> list[tuple[Question, Option | None, int]]:
        """How many students gave each wrong answer that names no misconception. None is any other answer."""
        pages = (*course.pages.values(), *course.class_quizzes.values())
        questions = {question_subject(it.id): it for page in pages for it in page.questions}
        counts: Counter[tuple[Question, Option | None]] = Counter()
        for miss, students in sorted(self._students_by_miss.items()):
            subject, misconception, picked = miss.split("|")
            question = questions.get(subject)
            if question and not misconception and kind_of(question.document).marked_by == "key":
                options = question.document.answers
                wrong: list[Option | None] = [
                    it for it in options if it.id in picked.split() and it.weight <= 0
                ]
                for option in wrong or [None]:
                    counts[question, option] += students
        return [(*answer, students) for answer, students in counts.most_common()]

    def first_tries(self, members: Sequence[Member | Leaver], question_ids: Sequence[str]) -> Floats:
        subjects = list(map(question_subject, question_ids))
        if self.quiz:
            marks = self._submitted(Answer.learner_id, Answer.subject, Mark.score).where(
                Mark.score.is_not(None)
            )
            return _matrix(self.session.execute(marks).all(), members, subjects)
        return self._scores(Memory.first_score, members, subjects)

    def picks(self, page: Page) -> dict[str, Counter[str]]:
        """For each question, how many students picked each option; under "", how many hit none."""
        counts: dict[str, Counter[str]] = {
            question_subject(question.id): Counter() for question in page.questions
        }
        if self.quiz:
            picked = self._submitted(Answer.subject, Mark.picked).where(
                Answer.subject.in_(counts), Mark.score.is_not(None)
            )
        else:
            picked = self._of_members(select(Memory.subject, Memory.first_picked)).where(
                Memory.subject.in_(counts)
            )
        for subject, option_ids in self.session.execute(picked):
            counts[subject].update((option_ids or "").split() or [""])
        return {question.id: counts[question_subject(question.id)] for question in page.questions}

    def answers(self) -> Sequence[tuple[int, str, Json, float | None]]:
        """Of the quiz: each learner, subject, response and score."""
        return self.session.execute(
            self._submitted(Answer.learner_id, Answer.subject, Answer.response, Mark.score)
        ).all()

    def mastery(self, members: Sequence[Member | Leaver], course: PublishedCourse) -> Floats:
        """As students see it: a row for each member and a column for each page, NaN if not begun."""
        pages = list(marked_subjects_by_page(course).values())
        scores = self._scores(Memory.last_score, members, [key for keys in pages for key in keys])
        parts = np.split(scores, np.cumsum([len(keys) for keys in pages])[:-1], axis=1)
        columns = [
            np.where(np.isnan(part).all(axis=1), np.nan, np.nansum(part, axis=1) / max(part.shape[1], 1))
            for part in parts
        ]
        grid = np.column_stack(columns)[:, : len(pages)]
        for row, member in zip(grid, members, strict=True):
            if isinstance(member, Leaver):
                row[:] = [member.mastery.get(page_id, np.nan) for page_id in course.pages]
        return grid

    def _scores(self, score: Any, members: Sequence[Member | Leaver], keys: Sequence[str]) -> Floats:
        """A student's rows come as two strings: a quarter of a million rows would take most of a second."""
        joined = select(
            Memory.learner_id,
            func.aggregate_strings(Memory.subject, " "),
            func.aggregate_strings(score.cast(Memory.subject.type), " "),
        )
        wanted = (
            Memory.learner_id.in_([member.learner_id for member in members])
            & (Memory.course_id == self.classroom.course_id)
            & ~Memory.subject.startswith(RECAP_CARDS)
        )
        rows, columns = (
            {member.learner_id: row for row, member in enumerate(members)},
            {key: column for column, key in enumerate(keys)},
        )
        scores = np.full(
            (len(members), len(keys) + 1), np.nan
        )  # the last column takes what is no longer in the course
        for learner_id, their_keys, values in self.session.execute(
            joined.where(wanted).group_by(Memory.learner_id)
        ):
            scores[rows[learner_id], list(map(columns.get, their_keys.split(), repeat(-1)))] = np.fromstring(
                values, sep=" "
            )
        return scores[:, :-1]

    def _submitted(self, *columns: Any) -> Select[*tuple[Any, ...]]:
        """The answers that count in the class's quizzes, with their marks."""
        roster = union_all(
            *(
                select(table.learner_id, table.student_number).filter_by(classroom_id=self.classroom.id)
                for table in ((Member, Leaver) if self.with_leavers else (Member,))
            )
        ).subquery()
        # Not a join, from which SQLite would go through every answer that each student has ever given.
        is_listed = exists().where(
            roster.c.learner_id == Answer.learner_id, given_under(roster.c.student_number)
        )
        query = (
            select(*columns)
            .join_from(Answer, Assignment)
            .where(Assignment.classroom_id == self.classroom.id)
            .outerjoin(Mark, ITS_MARK)
            .where(COUNTS, is_listed)
        )
        return query.where(Assignment.id == self.quiz.id) if self.quiz else query

    def _of_members(self, query: Select[*tuple[Any, ...]]) -> Select[*tuple[Any, ...]]:
        return query.where(
            Memory.course_id == self.classroom.course_id,
            Memory.learner_id.in_(self._member_ids),
        )

    @property
    def _member_ids(self) -> Select[int]:
        return select(Member.learner_id).filter_by(classroom_id=self.classroom.id).correlate(None)


def _matrix(
    found: Sequence[tuple[int, str, float | None]], members: Sequence[Member | Leaver], keys: Sequence[str]
) -> Floats:
    scores = {(learner_id, key): score for learner_id, key, score in found}
    rows = [[scores.get((member.learner_id, key), np.nan) for key in keys] for member in members]
    return np.array(rows, float).reshape(len(members), len(keys))
