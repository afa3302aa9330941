"""Self-attention on vectors of two numbers: one word, pulled two ways by two sentences."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.controls import Lines, Switch, Word
from app.demos.demo import Demo, Preset
from app.demos.source import Source
from app.text.numbers import parse_number
from engine.arrays import Floats
from engine.neural.attention import attend
from engine.text.tokens import tokenise

MOST_WORDS, LARGEST = 6, 20


@dataclass(frozen=True)
class Inputs:
    word: Annotated[str, Word(Message("Word"))] = ""
    first: Annotated[str, Word(Message("First sentence"))] = ""
    second: Annotated[str, Word(Message("Second sentence"))] = ""
    points: Annotated[
        str,
        Lines(
            Message("Vectors"),
            1_000,
            follows_data=True,
            hint=Message("On each line: a word and two numbers."),
        ),
    ] = ""
    causal: Annotated[bool, Switch(Message("Hide later words"))] = False


@dataclass(frozen=True)
class Occurrence:
    words: list[str]
    position: int
    vectors: Floats
    scores: Floats  # of the chosen word's query against each key
    weights: Floats  # a row for each query
    output: Floats


@dataclass(frozen=True)
class Result:
    word: str
    vector: Floats
    occurrences: list[Occurrence]


def run(inputs: Inputs, _source: Source) -> Result:
    try:
        table = _read(inputs.points)
    except Problem as problem:
        raise problem.at("points") from None
    word = " ".join(tokenise(inputs.word))

    def occurrence(name: str) -> Occurrence:
        words = tokenise(getattr(inputs, name))
        if not 2 <= len(words) <= MOST_WORDS:
            raise Problem("Type a sentence of 2 to %(most)s words.", most=MOST_WORDS).at(name)
        if unknown := next((other for other in words if other not in table), None):
            raise Problem("“%(word)s” has no vector. Add a line for it.", word=unknown).at("points")
        if word not in words:
            raise Problem("Each sentence must contain “%(word)s”.", word=inputs.word).at(name)
        vectors, at = np.array([table[other] for other in words]), words.index(word)
        made = attend(vectors, vectors, vectors, np.tri(len(words), dtype=bool) if inputs.causal else True)
        return Occurrence(words, at, vectors, made.scores[at], made.weights, made.outputs[at])

    occurrences = [occurrence("first"), occurrence("second")]
    return Result(word, np.array(table[word]), occurrences)


def _read(text: str) -> dict[str, list[float]]:
    table = {}
    for word, *numbers in filter(None, map(str.split, text.splitlines())):
        vector = list(map(parse_number, numbers))
        if len(vector) != 2 or max(map(abs, vector)) > LARGEST:
            raise Problem(
                "“%(word)s” needs two numbers, neither larger than %(largest)s.",
                word=word[:30],
                largest=LARGEST,
            )
        table[" ".join(tokenise(word))] = vector
    return table


ENGLISH = {
    "word": "bank",
    "first": "muddy river bank",
    "second": "bank lends money",
    "points": "bank 1 1\nriver 3 1\nmuddy 2 0\nmoney 1 3\nlends 0 2",
}
ARABIC = {
    "word": "عين",
    "first": "شربت ماء عين",
    "second": "عين طفل تدمع",
    "points": "عين 1 1\nماء 3 1\nشربت 2 0\nتدمع 1 3\nطفل 0 2",
}

DEMO = Demo(
    name="self-attention",
    title=Message("Self-attention by hand"),
    summary=Message("One word starts from one vector, and each sentence pulls it a different way."),
    inputs=Inputs,
    run=run,
    presets=[
        Preset(Message("Two banks"), ENGLISH),
        Preset(Message("Earlier words only"), ENGLISH | {"causal": "true"}),
        Preset(Message("A spring and an eye, in Arabic"), ARABIC),
    ],
)
