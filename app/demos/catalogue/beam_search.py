"""Greedy and beam search over probabilities that the student can edit."""

from dataclasses import dataclass
from typing import Annotated

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.controls import Lines, Switch, Whole
from app.demos.demo import Demo, Preset
from app.demos.source import Source
from app.text.numbers import parse_number
from engine.neural.search import Hypothesis, Search, Tokens, search_table

MOST_LINES, MOST_WORDS, LONGEST_WORD = 60, 6, 12


@dataclass(frozen=True)
class Inputs:
    table: Annotated[
        str,
        Lines(
            Message("Probabilities"),
            3_000,
            follows_data=True,
            hint=Message(
                "On each line: some words, then the probability of the last one given the others. "
                "An output ends where no line continues it."
            ),
        ),
    ] = ""
    width: Annotated[int, Whole(Message("Beam width"), 1, 5)] = 2
    normalise: Annotated[bool, Switch(Message("Normalise by length"))] = False


@dataclass(frozen=True)
class Result:
    best: Hypothesis
    greedy: Hypothesis
    exhaustive: Hypothesis
    search: Search


def run(inputs: Inputs, _source: Source) -> Result:
    try:
        table = _read(inputs.table)
    except Problem as problem:
        raise problem.at("table") from None
    search, greedy, exhaustive = (
        search_table(table, width, normalise=inputs.normalise) for width in (inputs.width, 1, MOST_LINES)
    )
    return Result(search.best, greedy.best, exhaustive.best, search)


def _read(text: str) -> dict[Tokens, dict[str, float]]:
    lines = [line.split() for line in text.splitlines() if line.strip()]
    if not 1 <= len(lines) <= MOST_LINES:
        raise Problem("Type from %(least)s to %(most)s lines.", least=1, most=MOST_LINES)
    table: dict[Tokens, dict[str, float]] = {}
    for *words, number in lines:
        line = " ".join([*words, number])[:60]
        if not 1 <= len(words) <= MOST_WORDS or max(map(len, words)) > LONGEST_WORD:
            raise Problem(
                "“%(line)s” needs 1 to %(most)s short words, then a number.", line=line, most=MOST_WORDS
            )
        options = table.setdefault(tuple(words[:-1]), {})
        if words[-1] in options:
            raise Problem("“%(line)s” repeats an earlier line's words.", line=line)
        options[words[-1]] = probability = parse_number(number)
        if probability <= 0 or sum(options.values()) > 1 + 1e-9:
            raise Problem(
                "At “%(line)s”: the choices at one point must each be above 0, and add up to 1 at most.",
                line=line,
            )
    for prefix in filter(None, table):
        if prefix[-1] not in table.get(prefix[:-1], ()):
            raise Problem("“%(words)s” is continued, but has no line of its own.", words=" ".join(prefix))
    return table


def _table(*lines: str) -> str:
    return "\n".join(lines)


ENGLISH = _table(
    *(
        "he 0.5",
        "she 0.4",
        "it 0.1",
        "he ran 0.4",
        "he sat 0.35",
        "he won 0.25",
        "she won 0.9",
        "she ran 0.1",
    ),
    *("it ran 1", "he ran home 0.6", "he ran off 0.4", "he sat down 1", "he won gold 1"),
    *("she won gold 0.8", "she won again 0.2", "she ran home 1", "it ran off 1"),
)
ARABIC = _table(
    *("ذهب 0.5", "عاد 0.4", "نام 0.1", "ذهب الولد 0.4", "ذهب الرجل 0.35", "ذهب الضيف 0.25"),
    *("عاد المسافر 0.9", "عاد الولد 0.1", "نام الطفل 1", "ذهب الولد مسرعا 0.6", "ذهب الولد وحده 0.4"),
    *("ذهب الرجل وحده 1", "ذهب الضيف مبكرا 1", "عاد المسافر سالما 0.8", "عاد المسافر متعبا 0.2"),
    *("عاد الولد مسرعا 1", "نام الطفل مبكرا 1"),
)
SHORT = _table(
    *(
        "thanks 0.4",
        "thank 0.6",
        "thank you 0.9",
        "thank them 0.1",
        "thank you very 0.7",
        "thank you all 0.3",
    ),
    "thank you very much 0.9",
    "thank you very kindly 0.1",
)

DEMO = Demo(
    name="beam-search",
    title=Message("Greedy and beam search"),
    summary=Message("See which partial outputs a beam keeps, and what the greedy choice misses."),
    inputs=Inputs,
    run=run,
    presets=[
        Preset(Message("Greedy goes wrong"), {"table": ENGLISH}),
        Preset(Message("The short output wins"), {"table": SHORT}),
        Preset(Message("Greedy goes wrong in Arabic"), {"table": ARABIC}),
    ],
)
