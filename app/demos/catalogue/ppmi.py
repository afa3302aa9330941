"""From counts to vectors, on a few words and contexts."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.controls import Hidden, Line, Slider, Whole, Word
from app.demos.demo import Demo, Preset, Values
from app.demos.source import Source
from app.demos.word_lists import listed_words
from engine.text.corpus import FIRST_WORD_ID
from engine.vectors.company import contexts_to_compare
from engine.vectors.count_table import WeightedTable, weigh_table
from engine.vectors.ppmi import MAX_WINDOW, context_counts

MAX_WORDS, MAX_CONTEXTS = 6, 8
_CHOSEN_CONTEXTS, _CHOSEN_AMONG = 6, 10_000


@dataclass(frozen=True)
class Inputs:
    words: Annotated[
        str, Word(Message("Words (rows)"), 300, hint=Message("Best with words of similar frequency."))
    ] = ""
    contexts: Annotated[
        str,
        Line(
            Message("Contexts (columns)"),
            hint=Message("Leave it empty to have them chosen for you."),
            follows_data=True,
        ),
    ] = ""
    window: Annotated[int, Whole(Message("Words on each side"), 1, MAX_WINDOW)] = 4
    alpha: Annotated[float, Slider(Message("Context exponent (α)"), 0.25, 1, 0.05)] = 1
    explain: Annotated[str, Hidden(Message("Context to work through"), follows_data=True)] = ""


@dataclass(frozen=True)
class Result:
    words: list[str]
    contexts: list[str]
    table: WeightedTable
    cell: tuple[int, int]  # the row and column that the steps work through


def run(inputs: Inputs, source: Source) -> Result:
    corpus = source.model.corpus
    words = _ids(source, listed_words(inputs.words, "words", 2, MAX_WORDS), "words")
    if len(words) < 2:
        raise Problem("Give from %(least)s to %(most)s different words.", least=2, most=MAX_WORDS).at("words")
    typed = listed_words(inputs.contexts, "contexts", 2, MAX_CONTEXTS) if inputs.contexts else []
    columns = [context - FIRST_WORD_ID for context in _ids(source, typed, "contexts")]
    size = max(columns, default=min(corpus.type_count, _CHOSEN_AMONG) - 1) + 1
    places = (source.model.counts.occurrences([word]) for word in words)
    rows = np.array([context_counts(corpus, at, inputs.window, size) for at in places])
    columns = columns or contexts_to_compare(corpus, rows, _CHOSEN_CONTEXTS)
    counts = rows[:, columns]
    if len(columns) < 2 or not counts.any():
        raise Problem("These words and contexts hardly meet. Widen the window, or choose others.").at(
            "contexts", [""] if inputs.contexts else []
        )

    table, names = (
        weigh_table(counts, inputs.alpha),
        corpus.vocabulary.words(FIRST_WORD_ID + j for j in columns),
    )
    row = int(np.flatnonzero(table.word_totals)[0])
    met = np.flatnonzero(counts[row]).tolist()
    column = next((j for j in met if names[j] == inputs.explain), max(met, key=lambda j: table.ppmi[row, j]))
    return Result(corpus.vocabulary.words(words), names, table, (row, column))


def _ids(source: Source, words: list[str], input_name: str) -> list[int]:
    found = (source.word_in(word, input_name, source.model.corpus.vocabulary) for word in words)
    return [word for word in dict.fromkeys(found) if word >= FIRST_WORD_ID]


def suggest(source: Source) -> Values:
    """Words that are common, but past the function words at the very top."""
    corpus = source.model.corpus
    start = FIRST_WORD_ID + min(corpus.type_count // 20, 300)
    return {"words": " ".join(corpus.vocabulary.span(start, start + 4))}


def _preset(label: Message, corpus: str, words: str, contexts: str) -> Preset:
    return Preset(label, {"corpus": corpus, "words": words, "contexts": contexts})


DEMO = Demo(
    name="ppmi",
    title=Message("From counts to vectors"),
    summary=Message(
        "Count the contexts of a few words, reweight the counts with PPMI, and shrink them with SVD."
    ),
    inputs=Inputs,
    run=run,
    uses="corpus",
    suggest=suggest,
    presets=[
        _preset(
            Message("Fuel and school"),
            "sotu",
            "oil coal teachers students",
            "the and production school parents",
        ),
        _preset(
            Message("Fruit and jobs"),
            "teaching-en",
            "mango cherry doctor nurse",
            "the a sweet ripe patient",
        ),
        _preset(
            Message("Drinks and transport, in Arabic"),
            "arwiki",
            "القهوة الشاي القطار الحافلات",
            "في من شرب محطة",
        ),
        _preset(
            Message("Fruit and jobs, in Arabic"),
            "teaching-ar",
            "التفاح الموز الطبيب المعلم",
            "في الحلو الطازج ذلك لنا",
        ),
    ],
)
