"""Two words and two tags: one set of weights, normalised as an MEMM does it and as a CRF does."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.controls import Whole, Word
from app.demos.demo import Demo, Preset
from app.demos.source import Source
from engine.sequences.label_bias import Normalised, normalise_both_ways
from engine.text.tokens import tokenise

MAX_WEIGHT = 40


@dataclass(frozen=True)
class Inputs:
    words: Annotated[str, Word(Message("Two words"), 30)] = ""
    n: Annotated[int, Whole(Message("First word: N"), 1, MAX_WEIGHT)] = 3
    v: Annotated[int, Whole(Message("First word: V"), 1, MAX_WEIGHT)] = 2
    nn: Annotated[int, Whole(Message("Second word: N after N"), 1, MAX_WEIGHT)] = 3
    nv: Annotated[int, Whole(Message("Second word: V after N"), 1, MAX_WEIGHT)] = 1
    vn: Annotated[int, Whole(Message("Second word: N after V"), 1, MAX_WEIGHT)] = 8
    vv: Annotated[int, Whole(Message("Second word: V after V"), 1, MAX_WEIGHT)] = 1


@dataclass(frozen=True)
class Result(Normalised):
    words: tuple[str, ...]
    memm_path: str
    crf_path: str


def run(inputs: Inputs, _source: Source) -> Result:
    if len(words := tokenise(inputs.words)) != 2:
        raise Problem("Type two words. They only name the two steps.").at("words")
    first, second = [inputs.n, inputs.v], [[inputs.nn, inputs.nv], [inputs.vn, inputs.vv]]
    found = normalise_both_ways(np.array(first, float), np.array(second, float))
    memm, crf = (("N N", "N V", "V N", "V V")[table.argmax()] for table in (found.memm, found.crf))
    return Result(**vars(found), words=tuple(words), memm_path=memm, crf_path=crf)


DEMO = Demo(
    name="label-bias",
    title=Message("Label bias"),
    summary=Message(
        "Give an MEMM and a CRF the same weights, and see which lets a later word change its mind."
    ),
    inputs=Inputs,
    run=run,
    presets=[
        Preset(Message("They disagree"), {"words": "book flights"}),
        Preset(Message("Overwhelming evidence"), {"words": "book flights", "vn": "40"}),
        Preset(Message("Equal totals, so no bias"), {"words": "book flights", "nn": "6", "nv": "3"}),
        Preset(Message("“Went” or “gold”?"), {"words": "ذهب الولد"}),
    ],
)
