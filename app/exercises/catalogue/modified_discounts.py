"""The mass that the three discounts of modified Kneser-Ney free."""

from dataclasses import replace
from random import Random

import numpy as np

from app.core.translations import Language, Message
from app.exercises.catalogue.slips import EACH_OCCURRENCE, MASS_KEPT
from app.exercises.catalogue.words import followers
from app.exercises.family import Exercise, Family, Mistake, Slip, Step
from app.text.number_forms import number, short_number
from engine.ngrams.discounts import Discounts
from engine.ngrams.kneser_ney import Followers

ONE_DISCOUNT = Slip(
    "modified-with-one-discount",
    Message("One discount where there are three"),
    Message("You took $d_1$ from every word. Choose each word's discount by its count: 1, 2, or 3 and more."),
)
EXACTLY_THREE = Slip(
    "third-discount-only-for-three",
    Message("No discount above a count of 3"),
    Message("You took nothing from the counts above 3. The third discount is for every count of 3 or more."),
)


def draw(chance: Random, language: Language) -> Exercise:
    context, words = followers(chance, language, chance.randint(5, 6))
    counts = [chance.randint(4, 7), *(chance.choice((1, 1, 2, 2, 3, 5)) for _ in words[1:])]
    chance.shuffle(counts)
    d1, d2, d3 = chance.choice((0.5, 0.6, 0.7)), chance.choice((1.0, 1.1, 1.2)), chance.choice((1.4, 1.5))
    discounts = Discounts((d1, d2, d3))
    seen = Followers.of("raw", np.arange(len(words)), np.array(counts), discounts)
    freed = " + ".join(
        f"{short_number(d)} × {n}" for d, n in zip(discounts.values, seen.by_count, strict=True)
    )
    return Exercise(
        prompt=Message(
            "The top rung of a modified Kneser-Ney model has the discounts $d_1 = %(d1)s$, $d_2 = %(d2)s$ "
            "and $d_{3+} = %(d3)s$. The table lists everything that was seen after *%(context)s*. "
            "What is the backoff weight λ of this context?",
            d1=d1,
            d2=d2,
            d3=d3,
            context=context,
        ),
        table=[(Message("Next word"), Message("Raw count")), *zip(words, map(str, counts), strict=True)],
        answer=seen.backoff_weight,
        places=3,
        steps=[
            Step(Message("Add up the counts."), f"{' + '.join(map(str, counts))} = {seen.total}"),
            Step(
                Message("Count the words seen once, twice, and three times or more."),
                "N₁ = {}, N₂ = {}, N₃₊ = {}".format(*seen.by_count),
            ),
            Step(
                Message("Take each group's discount once from each of its words, and divide by the total."),
                f"λ = ({freed}) / {seen.total} = {number(seen.backoff_weight)}",
            ),
        ],
        mistakes=[
            Mistake(EXACTLY_THREE, sum(discounts.of(n) for n in counts if n <= 3) / seen.total, 2),
            Mistake(ONE_DISCOUNT, replace(seen, discounts=Discounts((d1,) * 3)).backoff_weight, 3),
            Mistake(EACH_OCCURRENCE, sum(n * discounts.of(n) for n in counts) / seen.total, 3),
            Mistake(MASS_KEPT, 1 - seen.backoff_weight, 3),
        ],
    )


FAMILY = Family(
    name="modified-discounts",
    title=Message("λ with three discounts"),
    draw=draw,
    slips=(EXACTLY_THREE, ONE_DISCOUNT, EACH_OCCURRENCE, MASS_KEPT),
)
