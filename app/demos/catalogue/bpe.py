"""Byte-pair encoding, one merge at a time."""

from dataclasses import dataclass
from typing import Annotated

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.controls import Whole, Word
from app.demos.demo import Demo, Preset, Values
from app.demos.source import Source
from engine.text.bpe import BpeModel, Stage, encode, learn
from engine.text.corpus import FIRST_WORD_ID
from engine.text.tokens import tokenise

MOST_WORDS, MOST_MERGES, LONGEST_WORD = 300, 150, 30


@dataclass(frozen=True)
class Inputs:
    merges: Annotated[int, Whole(Message("Merges"), 0, MOST_MERGES, follows_data=True)] = 3
    word: Annotated[str, Word(Message("A word to cut"), LONGEST_WORD)] = ""


@dataclass(frozen=True)
class Result:
    word: str
    pieces: tuple[str, ...]
    unknown: list[str]  # characters that the training words lack
    stages: tuple[Stage, ...]
    vocabulary_size: int
    learnt: BpeModel


def run(inputs: Inputs, source: Source) -> Result:
    if len(typed := tokenise(inputs.word)) != 1:
        raise Problem("Type one word to cut.").at("word")
    counts = _training_words(source)
    if len(counts) < source.model.corpus.type_count:
        source.notes.append(
            Message(
                "The merges are learnt from the %(count)s commonest words. Real tokenisers use them all.",
                count=len(counts),
            )
        )
    learnt = learn(counts, inputs.merges)
    stages = encode(typed[0], learnt.merges)
    return Result(
        word=typed[0],
        pieces=stages[-1].pieces,
        unknown=sorted(set(typed[0]) - set(learnt.alphabet)),
        stages=stages,
        vocabulary_size=len({*learnt.alphabet, *("".join(merge.pair) for merge in learnt.merges)}),
        learnt=learnt,
    )


def _training_words(source: Source) -> dict[str, int]:
    corpus, stop = source.model.corpus, FIRST_WORD_ID + MOST_WORDS
    words, counts = corpus.vocabulary.span(FIRST_WORD_ID, stop), corpus.frequencies[FIRST_WORD_ID:stop]
    usable = {w: count for w, count in zip(words, counts.tolist(), strict=True) if len(w) <= LONGEST_WORD}
    if not usable:
        raise Problem("The text needs a word of at most %(most)s letters.", most=LONGEST_WORD).at("text")
    return usable


def suggest(source: Source) -> Values:
    return {"word": max(_training_words(source), key=len)}


DEMO = Demo(
    name="bpe",
    title=Message("Byte-pair encoding, merge by merge"),
    summary=Message("Start from letters, keep joining the commonest pair, and cut a word never seen before."),
    inputs=Inputs,
    run=run,
    uses="corpus",
    suggest=suggest,
    presets=[
        Preset(
            Message("Pieces of real English"), {"corpus": "sotu", "word": "reconstruction", "merges": "100"}
        ),
        Preset(
            Message("Five small words"),
            {
                "text": "sing " * 5 + "in " * 4 + "ring ring ring sin sin rings",
                "word": "rising",
                "merges": "0",
            },
        ),
        Preset(
            Message("The English teaching text"),
            {"corpus": "teaching-en", "word": "rethinking", "merges": "60"},
        ),
        Preset(Message("Pieces of real Arabic"), {"corpus": "arwiki", "word": "والمعلمات", "merges": "60"}),
        Preset(
            Message("The Arabic teaching text"),
            {"corpus": "teaching-ar", "word": "والمعلمات", "merges": "60"},
        ),
    ],
)
