"""A log-linear classifier whose weights the student moves."""

import re
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.controls import Lines, Slider, Whole, Word
from app.demos.demo import Demo, Preset, Values
from app.demos.source import Source
from engine.classify.by_hand import Calculation, feature_values, gradient_ascent
from engine.text.tokens import tokenise

MAX_FEATURES = 4
RATE = 0.5
_MAX_COUNT = 5  # of one feature's word, so that an exponential still fits in a table


def _weight(number: int) -> Slider:
    return Slider(Message("Weight %(name)s", name=f"w{'₁₂₃₄'[number - 1]}"), -3, 3, 0.1)


@dataclass(frozen=True)
class Inputs:
    sentence: Annotated[str, Word(Message("Sentence"), 200)] = ""
    w1: Annotated[float, _weight(1)] = 1.0
    w2: Annotated[float, _weight(2)] = 0.5
    w3: Annotated[float, _weight(3)] = 2.0
    w4: Annotated[float, _weight(4)] = 1.5
    steps: Annotated[int, Whole(Message("Gradient steps from these weights"), 0, 20)] = 0
    truth: Annotated[str, Word(Message("True label"))] = ""
    features: Annotated[
        str,
        Lines(Message("Features"), 300, hint=Message("A word and a label on each line."), follows_data=True),
    ] = ""


@dataclass(frozen=True)
class Result:
    features: list[tuple[str, str]]
    labels: list[str]
    truth: int
    predicted: list[int]  # several, if they tie
    working: Calculation  # after the gradient steps
    path: list[float]  # the true label's probability before them, and after each
    rate: float


def run(inputs: Inputs, source: Source) -> Result:
    features = _features(inputs.features or _EXAMPLES[source.language]["features"])
    labels, words = list(dict.fromkeys(label for _, label in features)), tokenise(inputs.sentence)
    if (truth := " ".join(tokenise(inputs.truth))) not in labels:
        raise Problem("The true label must be one of the features' labels.").at("truth", labels)
    values = feature_values(words, features, labels)
    if values.max() > _MAX_COUNT:
        raise Problem("Use a feature's word %(limit)s times at most.", limit=_MAX_COUNT).at("sentence")
    if not values.any():
        source.notes.append(Message("The sentence has none of the features' words, so every score is 0."))
    weights = np.array([inputs.w1, inputs.w2, inputs.w3, inputs.w4][: len(features)])
    path = gradient_ascent(values, weights, labels.index(truth), inputs.steps, RATE)
    scores = path[-1].scores
    return Result(
        features,
        labels,
        labels.index(truth),
        predicted=np.flatnonzero(np.isclose(scores, scores.max())).tolist(),
        working=path[-1],
        path=[float(step.probabilities[labels.index(truth)]) for step in path],
        rate=RATE,
    )


def _features(text: str) -> list[tuple[str, str]]:
    lines = [words for line in re.split(r"[\n;؛]", text) if (words := tokenise(line))]
    if odd := next((words for words in lines if len(words) != 2), None):
        raise Problem("“%(line)s” should be two words.", line=" ".join(odd)[:60]).at("features")
    if len(lines) > MAX_FEATURES or len({label for _, label in lines}) < 2:
        raise Problem(
            "Give up to %(limit)s features, with at least two labels among them.", limit=MAX_FEATURES
        ).at("features")
    return [(word, label) for word, label in lines]


_EXAMPLES: dict[str, Values] = {
    "en": {
        "sentence": "The club paid a record price for the striker",
        "features": "club sport\nstriker sport\nprice economy\ndoctor health",
        "truth": "sport",
    },
    "ar": {
        "sentence": "دفع النادي أعلى سعر لضم المهاجم",
        "features": "النادي رياضة\nالمهاجم رياضة\nسعر اقتصاد\nالطبيب صحة",
        "truth": "رياضة",
    },
}
_REVIEW = {
    "sentence": "A good cast, good music, but a dull story",
    "features": "good positive\ndull negative\ndull positive\nbut negative",
    "truth": "negative",
    "w3": "-1",
    "w2": "0.5",
    "w4": "0",
}
_DIALECT = {
    "sentence": "الكتاب اللي في البيت مش جديد",
    "features": "اللي عامية\nمش عامية\nفي فصحى\nالذي فصحى",
    "truth": "عامية",
}

DEMO = Demo(
    name="log-linear",
    title=Message("From weights to probabilities"),
    summary=Message("Move a classifier's weights by hand, then let the gradient move them for you."),
    inputs=Inputs,
    run=run,
    presets=[
        Preset(Message("Sport or economy?"), _EXAMPLES["en"]),
        Preset(Message("After five gradient steps"), _EXAMPLES["en"] | {"steps": "5"}),
        Preset(Message("A mixed review"), _REVIEW),
        Preset(Message("Sport or economy, in Arabic"), _EXAMPLES["ar"]),
        Preset(Message("Egyptian or Standard?"), _DIALECT),
    ],
)
