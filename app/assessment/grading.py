"""A student's response, the grade that it earns, and the ways of grading that several kinds share."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import Field

from app.core.errors import Problem
from app.course.documents import Option, QuestionDocument
from app.text.bilingual import Document
from engine.text.tokens import normalise

MAX_SHORT_ANSWER = 300
FULL_MARKS = 0.999  # three thirds written as 0.33333 still make a whole


class StudentResponse(Document):
    """What was typed, and the permanent ids of what was picked. Each kind uses the parts that it needs."""

    typed: str = ""
    chosen: tuple[str, ...] = ()
    matches: dict[str, str] = Field(default_factory=dict)  # by the id of the option that was filled in

    @property
    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)


@dataclass(frozen=True)
class Grade:
    """What marking works out. A `Mark` is the row that records it."""

    score: float | None  # from 0 to 1; None while it waits for a person to mark it
    given: tuple[Option, ...] = ()  # the options that the response picked or hit
    wrong: tuple[Option, ...] = ()

    @property
    def right(self) -> bool:
        return self.score is not None and self.score >= FULL_MARKS

    @property
    def misconception(self) -> str | None:
        return next((option.misconception for option in self.wrong if option.misconception), None)

    @property
    def picked(self) -> str:
        return " ".join(option.id for option in self.given)

    @property
    def teaches(self) -> str | None:
        return next((option.teaches for option in (*self.wrong, *self.given) if option.teaches), None)


def chosen_options(question: QuestionDocument, response: StudentResponse) -> tuple[Option, ...]:
    return tuple(option for option in question.answers if option.id in response.chosen)


def check_typed(response: StudentResponse, limit: int) -> None:
    if not normalise(response.typed).strip():
        raise Problem("Type an answer first.")
    if len(response.typed) > limit:
        raise Problem("The answer is too long: the limit is %(limit)s characters.", limit=f"{limit:,}")


def best_of(options: Iterable[Option]) -> Grade:
    best = max(options, key=lambda option: option.weight, default=None)
    if best is None:
        return Grade(0)
    return Grade(max(best.weight, 0), (best,), () if best.weight >= FULL_MARKS else (best,))


def share(part: Iterable[Option], whole: Iterable[Option]) -> float:
    """Options without weights count alike."""
    total = sum(abs(option.weight) or 1 for option in whole)
    return sum(abs(option.weight) or 1 for option in part) / total if total else 1
