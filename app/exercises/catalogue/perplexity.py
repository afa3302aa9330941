"""The perplexity of one sentence."""

from random import Random

import numpy as np

from app.core.translations import Language, Message
from app.exercises.catalogue.words import slots
from app.exercises.family import Exercise, Family, Mistake, Slip, Step
from app.text.number_forms import number, short_number
from engine.ngrams.smoothing import bits, perplexity
from engine.text.tokens import END

DROPPED_END = Slip(
    "perplexity-without-end",
    Message("Leaving out the end marker"),
    Message("You left out `</s>`. The model predicts it, so it counts in the sum and in $N$."),
)
COUNTED_START = Slip(
    "perplexity-counts-start",
    Message("Counting the start marker"),
    Message("You counted `<s>` in $N$. It is given and never predicted, so leave it out."),
)
MEAN_PROBABILITY = Slip(
    "perplexity-from-mean-probability",
    Message("Averaging the probabilities"),
    Message("You inverted the arithmetic mean of the probabilities. Average their logarithms instead."),
)
STOPPED_AT_BITS = Slip(
    "cross-entropy-for-perplexity",
    Message("Cross-entropy in place of perplexity"),
    Message("You stopped at the cross-entropy. Raise 2 to that power."),
)


def draw(chance: Random, language: Language) -> Exercise:
    words = [slot[0] for slot in slots(chance, language)]
    one_in = [2 ** chance.randint(1, 5) for _ in range(len(words) + 1)]
    probabilities = 1 / np.array(one_in)
    surprises, answer = bits(probabilities), perplexity(probabilities)
    total, entropy = short_number(surprises.sum()), float(surprises.mean())
    return Exercise(
        prompt=Message(
            "The table has the probability that a model gives each token of *%(sentence)s*, after the tokens "
            "before it. `</s>` is predicted; `<s>` is not. What is the model's perplexity on this sentence?",
            sentence=" ".join(words),
        ),
        table=[
            (Message("Token"), Message("Probability")),
            *((token, f"1/{n}") for token, n in zip([*words, END], one_in, strict=True)),
        ],
        answer=answer,
        places=2,
        steps=[
            Step(
                Message(r"Turn each probability into bits, $-\log_2 P$, and add them up."),
                f"{' + '.join(map(short_number, surprises))} = {total}",
            ),
            Step(
                Message("Divide by $N$, the number of predictions. This is the cross-entropy."),
                f"H = {total} / {len(one_in)} = {short_number(entropy)}",
            ),
            Step(Message("Raise 2 to that power."), f"2^{short_number(entropy)} = {number(answer, 2)}"),
        ],
        mistakes=[
            Mistake(DROPPED_END, perplexity(probabilities[:-1]), 1),
            Mistake(MEAN_PROBABILITY, float(1 / probabilities.mean()), 1),
            Mistake(COUNTED_START, perplexity(np.append(probabilities, 1)), 2),
            Mistake(STOPPED_AT_BITS, entropy, 3),
        ],
    )


FAMILY = Family(
    name="perplexity",
    title=Message("The perplexity of a sentence"),
    draw=draw,
    slips=(DROPPED_END, MEAN_PROBABILITY, COUNTED_START, STOPPED_AT_BITS),
)
