"""Skip-gram's probability of a context word."""

import math
from random import Random

import numpy as np

from app.core.translations import Language, Message
from app.exercises.catalogue.slips import NO_EXPONENTIAL, NOT_NORMALISED
from app.exercises.catalogue.words import company
from app.exercises.catalogue.working import added, products, vector
from app.exercises.family import Exercise, Family, Mistake, Slip, Step
from app.text.number_forms import number, short_number
from engine.embeddings.objectives import sigmoid, softmax

_OUTPUTS = [(x, y) for x in (-1, 0, 1, 2) for y in (-1, 0, 1) if x or y]

SIGMOID = Slip(
    "sigmoid-for-softmax",
    Message("The sigmoid in place of the softmax"),
    Message(
        "You took the sigmoid of one score, as negative sampling does. The softmax compares "
        "it with every word's score."
    ),
)
OTHERS_ONLY = Slip(
    "softmax-sum-without-own-term",
    Message("A denominator without the word itself"),
    Message("You divided by the other words alone. The sum covers the whole vocabulary, this word included."),
)


def draw(chance: Random, language: Language) -> Exercise:
    (centre, *_), contexts = company(chance, language)
    words, wanted = [centre, *contexts[:2]], chance.randint(1, 2)
    hidden, outputs = chance.choice(((1, 1), (1, 0.5), (0.5, 1), (1, -1), (1, 2))), chance.sample(_OUTPUTS, 3)
    found = softmax(np.array([hidden], float), np.array(outputs, float), np.eye(3)[[wanted]])
    scores, answer = found.scores[0].tolist(), float(found.probabilities[0, wanted])
    powers = [math.exp(score) for score in scores]
    own, total = powers[wanted], sum(powers)
    return Exercise(
        prompt=Message(
            "The table has the whole vocabulary of a skip-gram model. The centre word *%(centre)s* has the "
            "input vector $v = %(vector)s$. With the full softmax, what is the probability of the context "
            "word *%(context)s*?",
            centre=centre,
            vector=vector(hidden),
            context=words[wanted],
        ),
        table=[(Message("Word"), Message("Output vector u")), *zip(words, map(vector, outputs), strict=True)],
        answer=answer,
        places=3,
        steps=[
            Step(
                Message(r"Score each word in turn: $u \cdot v$."),
                "\n".join(
                    f"{products(u, hidden)} = {short_number(s)}" for u, s in zip(outputs, scores, strict=True)
                ),
            ),
            Step(
                Message("Raise $e$ to each score, and add up the results."),
                f"Z = {added(powers)} = {number(total)}",
            ),
            Step(
                Message("Divide the exponential of *%(word)s* by that sum.", word=words[wanted]),
                f"{short_number(own)} / {number(total)} = {number(answer)}",
            ),
        ],
        mistakes=[
            Mistake(NO_EXPONENTIAL, scores[wanted] / (sum(scores) or math.nan), 2),
            Mistake(SIGMOID, float(sigmoid(found.scores)[0, wanted]), 2),
            Mistake(OTHERS_ONLY, own / (total - own), 2),
            Mistake(NOT_NORMALISED, own, 3),
        ],
    )


FAMILY = Family(
    name="softmax",
    title=Message("A softmax over three words"),
    draw=draw,
    slips=(NO_EXPONENTIAL, SIGMOID, OTHERS_ONLY, NOT_NORMALISED),
)
