"""An exercise on a student's screen."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from markupsafe import Markup

from app.assessment.asking import Ticket
from app.assessment.grading import Grade, Response
from app.core.errors import Problem
from app.core.translations import Language
from app.exercises.family import Exercise, Family, Mistake
from app.text.bilingual import View
from app.web.templating import macros

SEEDS = 1_000_000


@dataclass(frozen=True)
class ExerciseCard:
    family: Family
    seed: int
    language: Language
    occasion: str
    hints: int = 0
    response: Response | None = None
    grade: Grade | None = None
    problem: Problem | None = None

    @classmethod
    def from_ticket(cls, family: Family, ticket: Ticket, language: Language) -> Self:
        if ticket.deal != family.version:
            raise Problem("This form is out of date. Reload the page and try again.")
        return cls(family, ticket.revision, language, ticket.occasion)

    @property
    def ticket(self) -> Ticket:
        return Ticket(self.seed, self.family.version, self.occasion)

    @cached_property
    def exercise(self) -> Exercise:
        return self.family.exercise(self.seed, self.language)

    @property
    def mistake(self) -> Mistake | None:
        made = self.grade.misconception if self.grade else None
        return next((mistake for mistake in self.exercise.mistakes if mistake.slip.id == made), None)

    def render(self, view: View, reread: str = "", *, focus: bool = False) -> Markup:
        """`reread` is the address of the block that teaches it."""
        return Markup(macros(view.language, "exercises/card.html").exercise_card(self, view, reread, focus))
