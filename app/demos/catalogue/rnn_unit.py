"""An RNN of one unit, small enough to follow on paper."""

from dataclasses import dataclass
from typing import Annotated

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.controls import Line, Slider
from app.demos.demo import Demo, Preset
from app.demos.source import Source
from app.text.numbers import parse_number
from engine.neural.flow import UnitStep, one_unit

MOST_STEPS, LARGEST_INPUT = 10, 100


@dataclass(frozen=True)
class Inputs:
    sequence: Annotated[str, Line(Message("Inputs"), hint=Message("Numbers, with spaces between them."))] = (
        "1 0 0 0"
    )
    words: Annotated[str, Line(Message("Words that they stand for"), follows_data=True)] = ""
    input_weight: Annotated[float, Slider(Message("Input weight w"), -2, 2, 0.1)] = 1
    recurrent_weight: Annotated[float, Slider(Message("Recurrent weight u"), -2, 2, 0.1)] = 0.5


@dataclass(frozen=True)
class Result:
    steps: list[UnitStep]
    words: list[str]  # only labels, for as many steps as have one
    gradient: float  # of the last state with respect to the first


def run(inputs: Inputs, _source: Source) -> Result:
    try:
        values = [parse_number(typed.rstrip(",،")) for typed in inputs.sequence.split()]
    except Problem as problem:
        raise problem.at("sequence") from None
    if not 2 <= len(values) <= MOST_STEPS or max(map(abs, values)) > LARGEST_INPUT:
        raise Problem(
            "Type from 2 to %(most)s numbers, none larger than %(largest)s.",
            most=MOST_STEPS,
            largest=LARGEST_INPUT,
        ).at("sequence")
    steps = one_unit(values, inputs.input_weight, inputs.recurrent_weight)
    return Result(steps, inputs.words.split()[: len(steps)], steps[0].gradient)


ENGLISH = "loved this new film"

DEMO = Demo(
    name="rnn-unit",
    title=Message("One recurrent unit"),
    summary=Message("Run the smallest RNN forwards by hand, then send a gradient back through it."),
    inputs=Inputs,
    run=run,
    presets=[
        Preset(Message("A fading memory"), {"words": ENGLISH}),
        Preset(Message("Saturation"), {"words": ENGLISH, "recurrent_weight": "2"}),
        Preset(
            Message("An exploding gradient"),
            {"sequence": "0 0 0 0 0 0 0 0", "words": "", "recurrent_weight": "2"},
        ),
        Preset(Message("A fading memory in Arabic"), {"words": "أعجبني هذا الفيلم الجديد"}),
    ],
)
