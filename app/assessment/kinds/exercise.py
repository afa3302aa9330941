"""A generated exercise: a numeric question that a family draws from a seed."""

import random
from dataclasses import dataclass
from typing import Self

from app.assessment.asking import Asked
from app.assessment.grading import Grade
from app.assessment.kinds.numeric import Numeric
from app.assessment.subjects import exercise_subject
from app.assessment.tickets import Ticket, new_occasion, out_of_date, ticket_parts
from app.core.translations import Language
from app.course.documents import Option, QuestionDocument
from app.exercises.family import Exercise, Family, Mistake

SEEDS = 1_000_000


class GeneratedExercise(Numeric):
    name = "exercise"
    menu_position = None


@dataclass(frozen=True)
class ExerciseTicket(Ticket):
    seed: int
    version: int  # of the family: under another, the seed would give other numbers
    occasion: str

    @classmethod
    def issue(cls, family: Family) -> Self:
        return cls(random.randrange(SEEDS), family.version, new_occasion())

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(*ticket_parts(text))

    @property
    def columns(self) -> dict[str, int]:
        return {"exercise_seed": self.seed, "exercise_version": self.version}

    def __str__(self) -> str:
        return f"{self.seed}.{self.version}.{self.occasion}"


@dataclass(frozen=True, kw_only=True)
class AskedExercise(Asked):
    family: Family
    exercise: Exercise

    def mistake_in(self, grade: Grade) -> Mistake | None:
        return next((it for it in self.exercise.mistakes if it.slip.id == grade.misconception), None)


def ask_exercise(family: Family, ticket: ExerciseTicket, language: Language) -> AskedExercise:
    if ticket.version != family.version:
        raise out_of_date()
    exercise = family.exercise(ticket.seed, language)
    return AskedExercise(
        exercise_subject(family.name), as_question(exercise), ticket, family=family, exercise=exercise
    )


def as_question(exercise: Exercise) -> QuestionDocument:
    right = Option(id="right", value=exercise.answer, tolerance=exercise.tolerance, weight=1)
    wrong = (
        Option(id=it.slip.id, value=it.value, tolerance=exercise.tolerance, misconception=it.slip.id)
        for it in exercise.mistakes
    )
    return QuestionDocument(kind=KIND.name, answers=(right, *wrong))


KIND = GeneratedExercise()
