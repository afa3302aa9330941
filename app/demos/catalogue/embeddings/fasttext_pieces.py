"""Two words cut into character n-grams, and the pieces that they share."""

from dataclasses import dataclass
from typing import Annotated

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.controls import Whole, Word
from app.demos.demo import Demo, Preset
from app.demos.source import Source
from engine.embeddings.subwords import Subwords
from engine.text.tokens import normalise

LONGEST_WORD = 30
SHORTEST = Whole(Message("Shortest n-gram"), 2, 6)
LONGEST = Whole(Message("Longest n-gram"), 2, 6)


@dataclass(frozen=True)
class Inputs:
    word: Annotated[str, Word(Message("Word"), LONGEST_WORD)] = ""
    other: Annotated[str, Word(Message("Word to compare"), LONGEST_WORD)] = ""
    shortest: Annotated[int, SHORTEST] = 3
    longest: Annotated[int, LONGEST] = 4


@dataclass(frozen=True)
class Cut:
    word: str
    pieces: list[str]


@dataclass(frozen=True)
class Result:
    cuts: list[Cut]
    shared: list[str]


def subwords_of(shortest: int, longest: int) -> Subwords:
    """The two lengths may come in either order, so that no step between two settings is an error."""
    return Subwords(*sorted((shortest, longest)))


def spelling_of(typed: str, input_name: str) -> str:
    if len(words := normalise(typed).split()) != 1:
        raise Problem("Type one word, with no spaces in it.").at(input_name)
    return words[0]


def run(inputs: Inputs, _source: Source) -> Result:
    subwords = subwords_of(inputs.shortest, inputs.longest)
    words = spelling_of(inputs.word, "word"), spelling_of(inputs.other, "other")
    first, second = (Cut(word, subwords.ngrams(word)) for word in words)
    return Result([first, second], [piece for piece in dict.fromkeys(first.pieces) if piece in second.pieces])


DEMO = Demo(
    name="fasttext-pieces",
    title=Message("A word in pieces"),
    summary=Message(
        "Cut two words into character n-grams, and see how much of their vectors they would share."
    ),
    inputs=Inputs,
    run=run,
    presets=[
        Preset(Message("A misspelling"), {"word": "loviiing", "other": "loving"}),
        Preset(Message("Alike only in spelling"), {"word": "cooking", "other": "king"}),
        Preset(Message("Arabic clitics"), {"word": "وبالكتاب", "other": "الكتاب"}),
        Preset(Message("A broken plural"), {"word": "قلوب", "other": "قلب"}),
    ],
)
