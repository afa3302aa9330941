"""A whole Kneser-Ney ladder, from the floor to the trigram rung."""

import math
from functools import cache
from random import Random

from app.core.translations import Language, Message
from app.exercises.catalogue.slips import RAW_COUNT
from app.exercises.catalogue.small_corpus import MARKERS, Pattern, SmallCorpus
from app.exercises.family import Exercise, Family, Mistake, Slip, Step
from app.text.number_forms import number
from engine.ngrams.kneser_ney import Ladder, Rung

NO_FLOOR = Slip(
    "ladder-without-floor",
    Message("A ladder with no floor"),
    Message("You discounted the unigram rung and gave nothing back. Add its λ times $1/V$."),
)
TOP_ONLY = Slip(
    "stopped-at-top-rung",
    Message("Stopping at the top rung"),
    Message(
        "You gave the discounted term alone. Add λ times the rung below, even when the trigram was seen."
    ),
)
NO_WEIGHT = Slip(
    "lower-rung-without-lambda",
    Message("Adding a lower rung without λ"),
    Message("You added the whole probability of the rung below. Multiply it by λ first."),
)


@cache
def _ladders(pattern: Pattern, letters: str, discount: float) -> tuple[Ladder, ...]:
    *context, word = pattern.ids(letters)
    return tuple(pattern.model(3, discount, raw).ladder(context, word) for raw in (False, True))


def _working(rung: Rung) -> str:
    weight = f"({rung.discount} × {rung.followers} / {rung.total})"
    return (
        f"({rung.count} − {rung.discount}) / {rung.total} + {weight} × {number(rung.lower_probability)}"
        f" = {number(rung.probability)}"
    )


def draw(chance: Random, language: Language) -> Exercise:
    text, discount = SmallCorpus.draw(chance, language), chance.choice((0.5, 0.75))
    letters = max(text.pattern.times, key=text.pattern.times.__getitem__)
    ladder, raw = _ladders(text.pattern, letters, discount)
    top, middle, bottom = ladder.rungs
    from_floor = ladder.floor * math.prod(rung.backoff_weight for rung in ladder.rungs)
    return Exercise(
        prompt=Message(
            "%(markers)s An interpolated trigram Kneser-Ney model takes the discount %(discount)s on every "
            "rung, and its unigram rung rests on a floor of $1/V$. Its vocabulary has "
            "$V = %(size)s$ entries: the words, `</s>` and "
            "`<unk>`; `<s>` is never predicted. What is the probability of *%(word)s* after *%(context)s*?",
            markers=MARKERS,
            discount=discount,
            size=ladder.vocabulary_size,
            word=text.spelt(letters[2]),
            context=text.spelt(letters[:2]),
        ),
        table=text.table,
        answer=ladder.probability,
        places=3,
        steps=[
            Step(
                Message("Start at the floor, and work upwards."),
                f"1 / {ladder.vocabulary_size} = {number(ladder.floor)}",
            ),
            Step(
                Message(
                    "The unigram rung uses continuation counts. Their total is the number of different "
                    "bigrams, and λ counts every word seen, with `</s>`."
                ),
                _working(bottom),
            ),
            Step(
                Message(
                    "The bigram rung uses the continuation counts of the bigrams that begin with *%(word)s*.",
                    word=text.spelt(letters[1]),
                ),
                _working(middle),
            ),
            Step(Message("The trigram rung is the top one, so it uses raw counts."), _working(top)),
        ],
        mistakes=[
            Mistake(RAW_COUNT, raw.probability, 2),
            Mistake(NO_FLOOR, ladder.probability - from_floor, 2),
            Mistake(TOP_ONLY, top.discounted, 4),
            Mistake(NO_WEIGHT, top.discounted + top.lower_probability, 4),
        ],
    )


FAMILY = Family(
    name="kn-ladder",
    title=Message("A whole Kneser-Ney ladder"),
    draw=draw,
    slips=(RAW_COUNT, NO_FLOOR, TOP_ONLY, NO_WEIGHT),
)
