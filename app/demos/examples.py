"""Whose words are in a demo's form. An example's give way when the data changes, and a student's stay."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self
from zlib import crc32

from app.demos.controls import Word
from app.demos.demo import Demo, Values
from app.demos.source import Source


@dataclass(frozen=True)
class Fingerprint:
    """What a form remembers of its last run. A link has none."""

    data: str = ""  # a data set's name, or the checksum of pasted text
    language: str = ""
    example: str = ""  # the checksum of the words, if they were an example's

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(*text.split(":")[:3])

    def __str__(self) -> str:
        return f"{self.data}:{self.language}:{self.example}"

    def shows_own_words(self, demo: Demo[Any], values: Mapping[str, str]) -> bool:
        return bool(self.data and _words(demo, values)) and self.example != _checksum(_words(demo, values))


FROM_A_LINK = Fingerprint()
FROM_AN_AUTHOR = Fingerprint(example="authored")  # the inputs of a page's block, or of a preset


def with_example(
    demo: Demo[Any], asked: Values, source: Source, last: Fingerprint, *, is_stand_in: bool
) -> tuple[Values, Fingerprint]:
    """The inputs that follow the data: those that were asked for, and an example's for the rest."""
    data = source.data_set.name if source.data_set else _checksum(source.text)
    given = {name: asked[name] for name in demo.following if name in asked}
    if last.data and (last.data, last.language) != (data, source.language):
        given = {name: value for name, value in given.items() if not demo.following[name].lapses}

    if last.shows_own_words(demo, asked):
        is_example = False
    elif last.data not in ("", data) or (is_stand_in and not source.knows(_words(demo, asked))):
        is_example, given = True, {}
    else:
        is_example = last != FROM_A_LINK or _is_a_preset(demo, asked, source)

    wanted = demo.following.keys() - given.keys()
    if _words(demo, given):
        # Beside a student's own words, an example supplies only what cannot be left out.
        wanted -= {
            name
            for name, control in demo.following.items()
            if control.may_be_blank and not isinstance(control, Word)
        }
    values = {name: demo.defaults[name] for name in demo.following} | given
    if wanted:
        values |= {name: value for name, value in _example(demo, source).items() if name in wanted}
    return values, Fingerprint(data, source.language, _checksum(_words(demo, values)) if is_example else "")


def _is_a_preset(demo: Demo[Any], asked: Values, source: Source) -> bool:
    words = demo.words_in(asked)
    return not words or any(
        words.items() <= demo.words_in(demo.defaults | dict(preset.values)).items()
        for preset in demo.presets
        if preset.data_name == source.data_name and not source.text
    )


def _example(demo: Demo[Any], source: Source) -> Mapping[str, str]:
    suited = (
        preset.values
        for preset in demo.presets
        if (preset.language, preset.data_name) == (source.language, source.data_name) and not source.text
    )
    return demo.suggest(source) if (values := next(suited, None)) is None else values


def _words(demo: Demo[Any], values: Mapping[str, str]) -> str:
    return " ".join(demo.words_in(values).values())


def _checksum(text: str) -> str:
    return str(crc32(text.encode(errors="replace")))
