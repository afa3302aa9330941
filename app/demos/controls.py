"""The kinds of input that a demo can declare. Each reads its own text and names the widget that shows it."""

import unicodedata
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar

from app.core.errors import Problem
from app.core.translations import Message
from app.text.numbers import parse_number
from engine.text.tokens import normalise


@dataclass(frozen=True)
class Control:
    label: Message
    _: KW_ONLY
    hint: Message | None = None
    # Part of an example: when absent, or when the data changes, it comes from that data's first preset.
    follows_data: bool = False
    lapses: bool = False  # it means nothing in other data, so even a student's value goes with the data
    trains: bool = False  # a change needs a new model
    only_when: tuple[str, ...] = ()  # an input's name, then those of its values that show this one

    widget: ClassVar[str]
    may_be_blank: ClassVar[bool] = False  # otherwise a blank means "the default"

    def parse(self, text: str) -> object:
        raise NotImplementedError

    def show(self, value: object) -> str:
        return str(value)

    def is_shown(self, values: Mapping[str, str]) -> bool:
        return not self.only_when or values.get(self.only_when[0]) in self.only_when[1:]


@dataclass(frozen=True)
class Line(Control):
    """One line of text, which may be empty."""

    max_length: int = 300
    widget = "line"
    may_be_blank = True

    def parse(self, text: str) -> str:
        # One ligature can stand for eighteen letters, and the work is done on those.
        if len(text) > self.max_length or len(unicodedata.normalize("NFKC", text)) > self.max_length:
            limit = f"{self.max_length:,}"
            raise Problem(
                "%(label)s is too long: the limit is %(limit)s characters.", label=self.label, limit=limit
            )
        return text.replace("\r\n", "\n").strip()


@dataclass(frozen=True)
class Word(Line):
    """A word that must be given, and that has to suit the data."""

    max_length: int = 100
    _: KW_ONLY
    follows_data: bool = True

    def parse(self, text: str) -> str:
        if not normalise(text).strip():
            raise Problem("Type a word under “%(label)s”.", label=self.label)
        return super().parse(text)


@dataclass(frozen=True)
class Prompt(Line):
    """Text for a model to go on from. A space at its end says that the last word is finished."""

    def parse(self, text: str) -> str:
        line = super().parse(text)
        return f"{line} " if line and text.endswith(" ") else line


@dataclass(frozen=True)
class Lines(Line):
    max_length: int = 20_000
    widget = "lines"


@dataclass(frozen=True)
class Hidden(Line):
    """Set by a button in the result, with the `setter` macro."""

    _: KW_ONLY
    lapses: bool = True
    widget = "hidden"


@dataclass(frozen=True)
class Choice(Control):
    options: Mapping[str, Message]
    widget = "choice"

    def parse(self, text: str) -> str:
        if (chosen := text.strip().lower()) not in self.options:
            raise Problem(
                "%(label)s must be one of: %(options)s.", label=self.label, options=", ".join(self.options)
            )
        return chosen


@dataclass(frozen=True)
class Switch(Control):
    widget = "switch"

    def parse(self, text: str) -> bool:
        meanings = dict.fromkeys(("true", "1", "on", "yes"), True) | dict.fromkeys(
            ("false", "0", "off", "no"), False
        )
        if (said := text.strip().lower()) not in meanings:
            raise Problem("%(label)s must be one of: %(options)s.", label=self.label, options="true, false")
        return meanings[said]

    def show(self, value: object) -> str:
        return "true" if value else "false"


@dataclass(frozen=True)
class Whole(Control):
    """A row of buttons for up to six values, and a slider for more."""

    low: int
    high: int
    widget = "whole"
    step = 1

    @property
    def lowest(self) -> int:
        return self.low

    def parse(self, text: str) -> int:
        value = parse_number(text, whole=True)
        if not (value.is_integer() and self.low <= value <= self.high):
            raise Problem(
                "%(label)s must be a whole number from %(low)s to %(high)s.",
                label=self.label,
                low=self.low,
                high=self.high,
            )
        return int(value)


@dataclass(frozen=True)
class Slider(Control):
    low: float
    high: float
    step: float = 0.01
    above_low: bool = False  # the low end itself is not allowed
    widget = "slider"

    def parse(self, text: str) -> float:
        value = parse_number(text)
        ends = {"label": self.label, "low": f"{self.low:g}", "high": f"{self.high:g}"}
        if self.above_low and not self.low < value <= self.high:
            raise Problem("%(label)s must be above %(low)s and at most %(high)s.", **ends)
        if not self.low <= value <= self.high:
            raise Problem("%(label)s must be from %(low)s to %(high)s.", **ends)
        return value

    def show(self, value: object) -> str:
        return str(value).removesuffix(".0")

    @property
    def lowest(self) -> float:
        return self.low + self.step * self.above_low


SEED = Whole(Message("Random seed"), 1, 100, trains=True)
