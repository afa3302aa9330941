"""Orthogonal Procrustes on a plane, where it can be seen and checked by hand."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.controls import Lines
from app.demos.demo import Demo, Preset, Values
from app.demos.source import Source
from app.text.numbers import parse_number
from engine.arrays import Floats
from engine.vectors.procrustes import PlaneFit, fit_on_plane

MAX_PAIRS, MAX_COORDINATE, MAX_LETTERS = 10, 1_000, 20


@dataclass(frozen=True)
class Inputs:
    source: Annotated[
        str,
        Lines(
            Message("Source words"),
            500,
            hint=Message("On each line: a word, its x and its y."),
            follows_data=True,
        ),
    ] = ""
    target: Annotated[
        str,
        Lines(
            Message("Their translations"),
            500,
            hint=Message("In the same order. The last pair is held out."),
            follows_data=True,
        ),
    ] = ""


@dataclass(frozen=True)
class Result:
    source_words: list[str]  # the last pair is held out
    target_words: list[str]
    source_points: Floats
    target_points: Floats
    mapped: Floats
    fit: PlaneFit
    translation: str


def run(inputs: Inputs, _source: Source) -> Result:
    source_words, source = _points(inputs.source, "source")
    target_words, target = _points(inputs.target, "target")
    if len(source) != len(target):
        raise Problem("The two lists need the same number of lines.").at("target")
    fit = fit_on_plane(source[:-1], target[:-1])
    mapped = source @ fit.rotation.T
    nearest = np.linalg.norm(target - mapped[-1], axis=1).argmin()
    return Result(source_words, target_words, source, target, mapped, fit, target_words[nearest])


def _points(text: str, input_name: str) -> tuple[list[str], Floats]:
    lines = [line.split() for line in text.splitlines() if line.strip()]
    if not 2 <= len(lines) <= MAX_PAIRS:
        raise Problem("Give from 2 to %(limit)s pairs.", limit=MAX_PAIRS).at(input_name)
    return [line[0][:MAX_LETTERS] for line in lines], np.array(
        [_coordinates(line, input_name) for line in lines]
    )


def _coordinates(line: list[str], input_name: str) -> list[float]:
    try:
        numbers = [parse_number(typed) for typed in line[1:]]
    except Problem:
        numbers = []
    if len(numbers) != 2 or max(map(abs, numbers)) > MAX_COORDINATE:
        raise Problem(
            "“%(entry)s” should be a word and two numbers, neither beyond %(limit)s.",
            entry=" ".join(line)[:60],
            limit=f"±{MAX_COORDINATE}",
        ).at(input_name)
    return numbers


def _preset(label: Message, source: str, target: str) -> Preset:
    return Preset(label, {"source": source.replace(", ", "\n"), "target": target.replace(", ", "\n")})


def suggest(source: Source) -> Values:
    return dict(next(preset for preset in DEMO.presets if preset.language == source.language).values)


DEMO: Demo[Inputs] = Demo(
    name="procrustes",
    title=Message("Turn one space onto another"),
    summary=Message(
        "Find the rotation from a few word pairs on a plane, then translate a word that it never saw."
    ),
    inputs=Inputs,
    run=run,
    suggest=suggest,
    presets=[
        _preset(Message("A quarter turn"), "قطة 2 0, بيت 0 1, كلب 2 1", "cat 0 2, house -1 0, dog -1 2"),
        _preset(
            Message("An imperfect fit"),
            "chat 4 1, mer -1 3, lune -2 -2, chien 3 3",
            "cat 2 4, sea -3 1, moon 1 -3, dog 0 4",
        ),
        _preset(Message("A mirror image"), "قطة 3 1, بيت 1 4, كلب 3 2", "cat -3 1, house -1 4, dog -3 2"),
    ],
)
