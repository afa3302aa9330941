"""A bundle of word pairs, and how parallel their arrows are."""

import re
from dataclasses import dataclass
from typing import Annotated

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.controls import Lines
from app.demos.demo import Demo, Preset, Values
from app.demos.source import Source
from engine.vectors.offsets import OffsetComparison, compare_offsets

MAX_PAIRS = 30


@dataclass(frozen=True)
class Inputs:
    pairs: Annotated[
        str,
        Lines(Message("Word pairs"), 3_000, hint=Message("One pair on each line."), follows_data=True),
    ] = ""


def run(inputs: Inputs, source: Source) -> OffsetComparison:
    lines = [words for line in re.split(r"[\n;؛]", inputs.pairs) if (words := _words(line))]
    if odd := next((words for words in lines if len(words) != 2), None):
        raise Problem("“%(line)s” should be two words.", line=" ".join(odd)[:60]).at("pairs")
    if not 2 <= len(lines) <= MAX_PAIRS:
        raise Problem("Give from 2 to %(limit)s pairs.", limit=MAX_PAIRS).at("pairs")
    pairs = [(source.word_in(first, "pairs"), source.word_in(second, "pairs")) for first, second in lines]
    if any(first == second for first, second in pairs):
        raise Problem("A pair needs two different words.").at("pairs")
    return compare_offsets(source.vectors, pairs)


def _words(line: str) -> list[str]:
    return re.sub(r"->|\s[-–]\s|[,،:→←]", " ", line).split()


def suggest(source: Source) -> Values:
    """The first preset's pairs that the data has; otherwise pairs of fairly common words."""
    for preset in DEMO.presets:
        if len(known := list(filter(source.knows, preset.values["pairs"].splitlines()))) >= 2:
            return {"pairs": "\n".join(known)}
    a, b, c, d = source.common_words(4)
    return {"pairs": f"{a} {b}\n{c} {d}"}


def _preset(label: Message, vectors: str, pairs: str) -> Preset:
    return Preset(label, {"vectors": vectors, "pairs": pairs.replace(", ", "\n")})


_ARABIC_CAPITALS = "فرنسا باريس, مصر القاهرة, العراق بغداد, سوريا دمشق, لبنان بيروت"

DEMO: Demo[Inputs] = Demo(
    name="offsets",
    title=Message("A relation is a direction"),
    summary=Message("Draw the arrows of several pairs, and measure how parallel they really are."),
    inputs=Inputs,
    run=run,
    uses="vectors",
    suggest=suggest,
    presets=[
        _preset(
            Message("Gender"),
            "minilm-en",
            "man woman, king queen, boy girl, uncle aunt, brother sister, actor actress",
        ),
        _preset(
            Message("Capitals"),
            "minilm-en",
            "france paris, italy rome, egypt cairo, japan tokyo, spain madrid, iraq baghdad",
        ),
        _preset(Message("Past tense"), "minilm-en", "walk walked, swim swam, play played, go went, eat ate"),
        _preset(Message("Opposites"), "minilm-en", "hot cold, big small, fast slow, rich poor, early late"),
        _preset(Message("Points on a plane"), "toy-royalty", "man woman, king queen"),
        _preset(Message("Capitals in Arabic Wikipedia"), "arwiki", _ARABIC_CAPITALS),
        _preset(Message("Capitals in Arabic MiniLM"), "minilm-ar", _ARABIC_CAPITALS),
        _preset(Message("Capitals in the Arabic teaching corpus"), "teaching-ar", _ARABIC_CAPITALS),
    ],
)
