"""An encoder and a decoder learn to turn number words into digits."""

from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np

from app.core.errors import Problem
from app.core.translations import Language, Message
from app.demos.controls import SEED, Switch, Whole, Word
from app.demos.demo import Demo, Preset, Training
from app.demos.source import Source
from app.text.numbers import parse_number
from engine.arrays import Floats, Ints
from engine.neural.number_words import MOST_DIGITS, all_words, in_words, random_numbers, respelt
from engine.neural.search import Search
from engine.neural.seq2seq import Seq2Seq, train_seq2seq
from engine.neural.texts import ids_of
from engine.text.corpus import Corpus
from engine.text.tokens import END
from engine.text.vocabulary import Vocabulary

UNITS, UPDATES, RATE, MEASURE_EVERY = 48, 700, 0.01, 50
EXAMPLES, HELD_OUT, MOST_WORDS = 12_000, 300, 12
DIGITS = Corpus.of(["0123456789"]).vocabulary


@dataclass(frozen=True)
class Inputs:
    number: Annotated[
        str,
        Word(
            Message("A number in words"),
            150,
            hint=Message("Arabic or English, below a million. Digits are spelt out for you."),
        ),
    ] = ""
    width: Annotated[int, Whole(Message("Beam width"), 1, 5)] = 2
    attention: Annotated[bool, Switch(Message("With attention"), trains=True)] = True
    seed: Annotated[int, SEED] = 1


@dataclass(frozen=True)
class Trained:
    model: Seq2Seq
    numbers: Ints  # that it was trained on
    curve: tuple[tuple[int, float], ...]  # updates, and the share of held-out numbers that are wholly right


@dataclass(frozen=True)
class Result:
    words: list[str]
    digits: str
    is_right: bool  # whether the digits, spelt out, are the words
    was_trained_on: bool
    attention: Floats | None  # a row for each token of the output
    search: Search
    accuracy: float
    held_out: int
    updates: int
    curve: tuple[tuple[int, float], ...]


def train(inputs: Inputs, source: Source) -> Training:
    ids = {word: index for index, word in enumerate(all_words(source.language))}
    digit_ids = dict(zip("0123456789", ids_of("0123456789", DIGITS), strict=True))
    drawn = random_numbers(np.random.default_rng(0), EXAMPLES)
    held_out = dict.fromkeys([number for number in dict.fromkeys(drawn) if number > 999][:HELD_OUT])
    numbers = [number for number in drawn if number not in held_out]

    def example(number: int) -> tuple[list[int], list[int]]:
        return [ids[word] for word in in_words(number, source.language)], [digit_ids[d] for d in str(number)]

    rng = np.random.default_rng(inputs.seed)
    model = Seq2Seq.random(rng, len(ids), [len(DIGITS)], UNITS, attends=inputs.attention)
    test = list(zip(*map(example, held_out), strict=True))
    trained = Trained(model, np.unique(numbers), ((0, model.exact_share(*test)),))

    def snapshot() -> Trained:
        return trained

    yield 0, snapshot
    for done, _ in enumerate(train_seq2seq(model, list(map(example, numbers)), UPDATES, RATE, rng), 1):
        if done % MEASURE_EVERY == 0:
            trained = replace(trained, curve=(*trained.curve, (done, model.exact_share(*test))))
            yield done / UPDATES, snapshot


def run(inputs: Inputs, source: Source) -> Result:
    trained: Trained = source.trained
    try:
        words = _words(inputs.number, source.language)
    except Problem as problem:
        raise problem.at("number") from None
    ids = list(map(all_words(source.language).index, words))
    search = trained.model.search(ids, DIGITS, inputs.width, MOST_DIGITS)
    digits = "".join(token for token in search.best.tokens if token != END)
    is_right = 0 < len(digits) <= MOST_DIGITS and in_words(int(digits), source.language) == words
    return Result(
        words=words,
        digits=digits,
        is_right=is_right,
        was_trained_on=is_right and int(digits) in trained.numbers,
        attention=trained.model.alignment(ids, ids_of(search.best.tokens, DIGITS)),
        search=search,
        accuracy=trained.curve[-1][1],
        held_out=HELD_OUT,
        updates=UPDATES,
        curve=trained.curve,
    )


def _words(typed: str, language: Language) -> list[str]:
    if not any(map(str.isalpha, typed)):
        number = parse_number(typed.replace(",", ""))
        if not (number.is_integer() and 0 < number < 10**MOST_DIGITS):
            raise Problem("The model knows the whole numbers from 1 to 999,999.")
        return in_words(int(number), language)
    words, known = respelt(typed, language), all_words(language)
    if not 1 <= len(words) <= MOST_WORDS:
        raise Problem("The model knows the whole numbers from 1 to 999,999.")
    if unknown := next((word for word in words if word not in known), None):
        problem = Problem("“%(word)s” is not among the model's number words.", word=unknown)
        if near := Vocabulary.of(known).near_spellings(unknown):
            raise Problem(
                "%(problem)s Near spellings: %(near)s.", problem=problem.message, near=" · ".join(near)
            )
        raise problem
    return words


ENGLISH, ARABIC = "nine thousand seven hundred forty-eight", "سبعة آلاف وثلاثمئة وخمسة وستون"

DEMO = Demo(
    name="seq2seq",
    title=Message("From number words to digits"),
    summary=Message(
        "Train an encoder and a decoder, then see where attention looks and what the beam keeps."
    ),
    inputs=Inputs,
    run=run,
    train=train,
    presets=[
        Preset(Message("An English number"), {"number": ENGLISH}),
        Preset(Message("Zeros that nobody says"), {"number": "sixty thousand and four"}),
        Preset(Message("Units before tens"), {"number": ARABIC}),
        Preset(Message("Six digits in Arabic"), {"number": "مئتان وستة آلاف وتسعمئة وأربعة وثمانون"}),
        Preset(Message("Without attention"), {"number": ARABIC, "attention": "false"}),
    ],
)
