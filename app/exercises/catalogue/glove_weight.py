"""One pair's weighted term in GloVe's loss."""

import math
from random import Random

import numpy as np

from app.core.translations import Language, Message
from app.exercises.catalogue.slips import WRONG_BASE
from app.exercises.catalogue.words import company
from app.exercises.catalogue.working import added
from app.exercises.family import Exercise, Family, Mistake, Slip, Step
from app.text.number_forms import number, short_number
from engine.embeddings.glove import EXPONENT, X_MAX, least_squares, weighting

NO_CAP = Slip(
    "glove-weight-not-capped",
    Message("A weight above 1"),
    Message(r"You let the weight grow past 1. From $x_{\max}$ upwards it stays at 1."),
)
NO_EXPONENT = Slip(
    "glove-weight-without-exponent",
    Message("A weight without its exponent"),
    Message(r"You used $x / x_{\max}$ as the weight. Raise it to the power $\alpha$."),
)
NO_BIASES = Slip(
    "glove-without-biases",
    Message("Leaving out the biases"),
    Message("You compared the dot product alone with the logarithm. Add both biases to it first."),
)
NOT_SQUARED = Slip(
    "glove-error-not-squared",
    Message("An error that is not squared"),
    Message("You weighted the difference itself. Square it first."),
)


def draw(chance: Random, language: Language) -> Exercise:
    (word, *_), contexts = company(chance, language)
    count = chance.choice((10, 16, 20, 25, 40, 50, 60, 80, 150, 200, 300))
    parts = product, word_bias, context_bias = (
        chance.randint(2, 8) / 2,
        chance.randint(1, 5) / 10,
        chance.randint(1, 5) / 10,
    )
    counts = np.array([count], float)
    fit = least_squares(
        np.array([[product, word_bias]]), np.array([[1, context_bias]]), counts, weighting(counts)
    )
    weight, target, prediction, loss = (
        part.item() for part in (fit.weights, fit.targets, fit.predictions, fit.losses)
    )
    error, share = prediction - target, count / X_MAX
    if count > X_MAX:
        misweighted = Mistake(NO_CAP, share**EXPONENT * error**2, 1)
    else:
        misweighted = Mistake(NO_EXPONENT, share * error**2, 1)
    return Exercise(
        prompt=Message(
            r"GloVe's weighting function has $x_{\max} = %(cap)s$ and $\alpha = %(exponent)s$. The table "
            "describes *%(word)s* with the context *%(context)s*. What does this pair add to the loss? "
            "Use the natural logarithm and no factor of ½, and round only at the end.",
            cap=short_number(X_MAX),
            exponent=EXPONENT,
            word=word,
            context=chance.choice(contexts),
        ),
        table=[
            (Message("Quantity"), Message("Value")),
            (Message("Count of the pair"), str(count)),
            (Message("Dot product"), short_number(product)),
            (Message("The word's bias"), short_number(word_bias)),
            (Message("The context's bias"), short_number(context_bias)),
        ],
        answer=loss,
        places=2,
        steps=[
            Step(
                Message("Find the weight of the pair, which is never above 1."),
                f"f = min(1, {count} / {X_MAX:g})^{EXPONENT} = {short_number(weight)}",
            ),
            Step(
                Message("The model's estimate is the dot product plus both biases."),
                f"{added(parts)} = {short_number(prediction)}",
            ),
            Step(
                Message("It should equal the natural logarithm of the count."),
                f"ln {count} = {number(target)}",
            ),
            Step(
                Message("Square the difference, and multiply by the weight."),
                f"{short_number(weight)} × ({short_number(prediction)} − {number(target)})²"
                f" = {number(loss, 2)}",
            ),
        ],
        mistakes=[
            misweighted,
            Mistake(NO_BIASES, weight * (product - target) ** 2, 2),
            Mistake(WRONG_BASE, weight * (prediction - math.log10(count)) ** 2, 3),
            Mistake(NOT_SQUARED, weight * error, 4),
        ],
    )


FAMILY = Family(
    name="glove-weight",
    title=Message("A weighted term of GloVe's loss"),
    draw=draw,
    slips=(NO_CAP, NO_EXPONENT, NO_BIASES, WRONG_BASE, NOT_SQUARED),
)
