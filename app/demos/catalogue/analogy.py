"""The parallelogram method."""

import re
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.controls import Choice, Line, Switch, Word
from app.demos.demo import Demo, Preset, Values
from app.demos.source import Source
from app.text.numbers import parse_number
from engine.vectors.analogy import Analogy, Metric, solve_analogy
from engine.vectors.space import WordVectors

MAX_COORDINATE = 1_000
_MAX_MOVABLE_WORDS = 1_000


@dataclass(frozen=True)
class Inputs:
    a: Annotated[str, Word(Message("Start of the arrow (a)"))] = ""
    a_star: Annotated[str, Word(Message("End of the arrow (a*)"))] = ""
    b: Annotated[str, Word(Message("Start of its copy (b)"))] = ""
    metric: Annotated[
        Metric,
        Choice(
            Message("Nearness"),
            {"cosine": Message("Cosine"), "euclidean": Message("Euclidean")},
            follows_data=True,
        ),
    ] = "cosine"
    exclude_inputs: Annotated[bool, Switch(Message("Exclude the three inputs"))] = True
    exclude_forms: Annotated[bool, Switch(Message("Exclude their other forms"))] = False
    points: Annotated[
        str,
        Line(
            Message("Moved points"),
            max_length=1_000,
            hint=Message("Drag a point, or type a word, its x and its y. Put ; between words."),
            follows_data=True,
            lapses=True,
            only_when=("vectors", "toy-royalty"),
        ),
    ] = ""


def run(inputs: Inputs, source: Source) -> Analogy:
    vectors = _with_moved_points(source.vectors, inputs.points) if inputs.points else source.vectors
    a, a_star, b = (
        source.word_id(vectors.vocabulary, getattr(inputs, name), name) for name in ("a", "a_star", "b")
    )
    analogy = solve_analogy(
        vectors,
        (a, a_star, b),
        inputs.metric,
        exclude_inputs=inputs.exclude_inputs,
        exclude_forms=inputs.exclude_forms,
    )
    if a == a_star:
        source.notes.append(
            Message("The arrow starts and ends at one word, so these are just the neighbours of b.")
        )
    return analogy


def _with_moved_points(vectors: WordVectors, points: str) -> WordVectors:
    """`queen 8 5; prince 6 5` moves one word and adds another."""
    if vectors.dimensions != 2 or len(vectors.vocabulary) > _MAX_MOVABLE_WORDS:
        raise Problem("Points can be moved only in a small two-dimensional space.").at("points", [""])
    places = dict(
        zip(vectors.vocabulary.span(0, len(vectors.vocabulary)), vectors.matrix.tolist(), strict=True)
    )
    for entry in filter(str.strip, re.split("[;؛]", points)):
        word, *typed = re.sub(r"[,،]\s|[()\[\]:=]", " ", entry).split() or [""]
        try:
            coordinates = [parse_number(number) for number in typed]
        except Problem as problem:
            raise problem.at("points") from None
        if len(coordinates) != 2 or max(map(abs, coordinates)) > MAX_COORDINATE:
            raise Problem(
                "“%(entry)s” should be a word and two numbers, neither beyond %(limit)s.",
                entry=entry.strip()[:60],
                limit=f"±{MAX_COORDINATE}",
            ).at("points")
        known = vectors.vocabulary.find(word)
        places[word if known is None else vectors.vocabulary.word(known)] = coordinates
    return WordVectors.of(list(places), np.array(list(places.values())))


def suggest(source: Source) -> Values:
    """A classic analogy if the data has its words; otherwise three fairly common words."""
    for preset in DEMO.presets:
        words = {name: preset.values[name] for name in ("a", "a_star", "b")}
        if all(source.vectors.vocabulary.find(word) is not None for word in words.values()):
            return words
    return dict(zip(("a", "a_star", "b"), source.common_words(3), strict=True))


def _preset(label: Message, vectors: str, a: str, a_star: str, b: str, **more: str) -> Preset:
    return Preset(label, {"vectors": vectors, "a": a, "a_star": a_star, "b": b, **more})


DEMO: Demo[Inputs] = Demo(
    name="analogy",
    title=Message("The parallelogram"),
    summary=Message("Copy the arrow between two words onto a third, and see which word it lands near."),
    inputs=Inputs,
    run=run,
    uses="vectors",
    suggest=suggest,
    presets=[
        _preset(Message("King and queen"), "minilm-en", "man", "king", "woman"),
        _preset(Message("Capitals"), "minilm-en", "france", "paris", "japan"),
        _preset(Message("An input wins"), "minilm-en", "cherry", "red", "potato", exclude_inputs="false"),
        _preset(Message("Points to move"), "toy-royalty", "man", "king", "woman", metric="euclidean"),
        _preset(Message("Capitals in Arabic Wikipedia"), "arwiki", "فرنسا", "باريس", "العراق"),
        _preset(Message("Capitals in Arabic MiniLM"), "minilm-ar", "فرنسا", "باريس", "مصر"),
        _preset(Message("Arabic points to move"), "toy-royalty", "رجل", "ملك", "امرأة", metric="euclidean"),
    ],
)
