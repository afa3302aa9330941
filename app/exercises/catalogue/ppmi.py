"""One cell of a PPMI table."""

import math
from random import Random

import numpy as np

from app.core.translations import Language, Message
from app.exercises.catalogue.slips import NO_LOGARITHM, WRONG_BASE
from app.exercises.catalogue.words import company
from app.exercises.family import Exercise, Family, Mistake, Slip, Step
from app.text.number_forms import number
from engine.vectors.ppmi import ppmi

NOT_CLIPPED = Slip(
    "pmi-not-clipped",
    Message("Keeping a negative PMI"),
    Message("You gave the PMI, which is negative here. PPMI replaces a negative value with 0."),
)
UPSIDE_DOWN = Slip(
    "pmi-ratio-inverted",
    Message("The PMI ratio upside down"),
    Message("You divided what chance predicts by what was seen. Put what was seen on top."),
)


def draw(chance: Random, language: Language) -> Exercise:
    words, contexts = company(chance, language)
    counts = np.array([[chance.choice((1, 1, 2, 3, 4, 6, 8)) for _ in contexts] for _ in words])
    row, total = chance.randrange(len(words)), int(counts.sum())
    word_total, context_totals = int(counts[row].sum()), counts.sum(axis=0)
    weights = ppmi(counts[row], word_total, context_totals / total)
    # Half of all cells are 0, which would make 0 a good guess.
    column = int(weights.argmax()) if chance.random() < 0.7 else chance.randrange(len(contexts))
    count, context_total, answer = (
        int(counts[row, column]),
        int(context_totals[column]),
        float(weights[column]),
    )
    ratio = count * total / (word_total * context_total)
    if answer:
        mistakes = [Mistake(WRONG_BASE, math.log(ratio), 4)]
    else:
        mistakes = [Mistake(UPSIDE_DOWN, -math.log2(ratio), 3), Mistake(NOT_CLIPPED, math.log2(ratio), 4)]
    return Exercise(
        prompt=Message(
            "The table has all the co-occurrence counts: a row for each word, and a column for each context. "
            "What is the PPMI of *%(word)s* with the context *%(context)s*? Use logarithms to base 2, "
            "with no smoothing and no context exponent.",
            word=words[row],
            context=contexts[column],
        ),
        table=[("", *contexts), *((word, *map(str, own)) for word, own in zip(words, counts, strict=True))],
        is_matrix=True,
        answer=answer,
        places=2,
        steps=[
            Step(Message("Divide the cell by the total of its row."), f"P(c | w) = {count} / {word_total}"),
            Step(
                Message("Divide the total of its column by that of the whole table."),
                f"P(c) = {context_total} / {total}",
            ),
            Step(
                Message("Divide the first probability by the second."),
                f"({count} / {word_total}) / ({context_total} / {total}) = {number(ratio)}",
            ),
            Step(
                Message("Take the logarithm to base 2. If it is negative, the answer is 0."),
                f"max(0, log₂ {number(ratio)}) = {number(answer, 2)}",
            ),
        ],
        mistakes=[*mistakes, Mistake(NO_LOGARITHM, ratio, 4)],
    )


FAMILY = Family(
    name="ppmi",
    title=Message("One cell of a PPMI table"),
    draw=draw,
    slips=(WRONG_BASE, UPSIDE_DOWN, NOT_CLIPPED, NO_LOGARITHM),
)
