"""What a family of exercises declares. Its card, hints, marking and diagnosis all follow from this."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from app.core.translations import Language, Message

_MOST_DRAWS = 500


@dataclass(frozen=True)
class Step:
    text: Message  # here and below: Markdown
    working: str = ""  # lines of arithmetic, which run left to right in either language


@dataclass(frozen=True)
class Slip:
    """A mistake that students make. Its id is stored with each answer that makes it."""

    id: str
    name: Message
    feedback: Message


@dataclass(frozen=True)
class Mistake:
    slip: Slip
    value: float  # what the slip would give
    step: int  # where it goes wrong, counted from 1


@dataclass(frozen=True)
class Exercise:
    prompt: Message  # states all that it assumes; the precision is added for it
    answer: float
    places: int  # from 0 to 4
    steps: Sequence[Step]  # the last reaches the answer; those before it are the hints
    mistakes: Sequence[Mistake]
    table: Sequence[Sequence[str | Message]] = ()  # the numbers given; the first row is the header
    is_matrix: bool = False  # a matrix keeps its column order in Arabic; any other table mirrors

    @property
    def tolerance(self) -> float:
        """Rounding on the way may move the last place."""
        return 1.5 * 10.0**-self.places if self.places else 0

    @property
    def tells_mistakes_apart(self) -> bool:
        values = sorted([self.answer, *(mistake.value for mistake in self.mistakes)])
        gaps = (higher - lower for lower, higher in pairwise(values))
        return all(map(math.isfinite, values)) and all(gap > 2 * self.tolerance + 1e-9 for gap in gaps)


@dataclass(frozen=True, kw_only=True)
class Family:
    name: str
    title: Message
    draw: Callable[[Random, Language], Exercise]  # the language is that of the words in the problem
    slips: Sequence[Slip]
    version: int = 1  # raise it whenever a seed would give other numbers

    def exercise(self, seed: int, language: Language) -> Exercise:
        """Numbers are drawn again until no mistake could pass for the answer, or for another mistake."""
        chance = Random(f"{self.name}.{seed}")
        for _ in range(_MOST_DRAWS):
            if (exercise := self.draw(chance, language)).tells_mistakes_apart:
                return exercise
        raise RuntimeError(f"{self.name} cannot tell its mistakes apart")
