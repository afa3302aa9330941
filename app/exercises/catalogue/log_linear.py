"""A label's probability in a log-linear model."""

from random import Random

import numpy as np

from app.core.translations import Language, Message
from app.exercises.catalogue.slips import NO_EXPONENTIAL, NOT_NORMALISED
from app.exercises.catalogue.words import TOPICS
from app.exercises.catalogue.working import added, products
from app.exercises.family import Exercise, Family, Mistake, Slip, Step
from app.text.number_forms import number, short_number
from engine.classify.by_hand import feature_values, work_out

# Two words for each topic.
_WORDS = {"en": ("goal", "team", "vote", "law"), "ar": ("هدف", "فريق", "تصويت", "قانون")}

COUNTED_ONCE = Slip(
    "feature-counted-once",
    Message("A repeated word counted once"),
    Message(
        "You counted the repeated word once. These features are counts, so its weight is added each time."
    ),
)
ABSENT_FEATURE = Slip(
    "absent-feature-counted",
    Message("A weight for a word that is absent"),
    Message("You added the weight of a word that the text lacks. That feature is 0, so it adds nothing."),
)


def draw(chance: Random, language: Language) -> Exercise:
    words, labels = _WORDS[language], TOPICS[language]
    features = [(word, labels[index // 2]) for index, word in enumerate(words)]
    weights = np.array([chance.choice((0.2, 0.4, 0.5, 0.8, 1, 1.5)) for _ in features])
    present, wanted = chance.sample(words, 3), chance.randrange(2)
    [absent], text = set(words) - set(present), [*present, present[0]]
    found, once, with_absent = (
        work_out(feature_values(own, features, labels), weights, wanted)
        for own in (text, present, [*text, absent])
    )
    answer, own = float(found.probabilities[wanted]), float(found.exponentials[wanted])
    scores = (
        f"s({label}) = {products(row[row > 0], weights[row > 0])} = {short_number(score)}"
        for label, row, score in zip(labels, found.values, found.scores, strict=True)
    )
    return Exercise(
        prompt=Message(
            "A log-linear model has two labels, the four features in the table, and no bias. "
            "A feature counts "
            "its word in the text under its own label, and is 0 under the other. What is the probability "
            "of the label *%(label)s* for the text “%(text)s”?",
            label=labels[wanted],
            text=" ".join(text),
        ),
        table=[
            (Message("Word"), Message("Its label"), Message("Weight")),
            *((*feature, short_number(weight)) for feature, weight in zip(features, weights, strict=True)),
        ],
        answer=answer,
        places=3,
        steps=[
            Step(Message("Score each label: multiply each count by its weight, and add."), "\n".join(scores)),
            Step(
                Message("Raise $e$ to each score, and add up the results."),
                f"Z = {added(found.exponentials)} = {number(found.z)}",
            ),
            Step(
                Message("Divide the exponential of *%(word)s* by that sum.", word=labels[wanted]),
                f"{short_number(own)} / {number(found.z)} = {number(answer)}",
            ),
        ],
        mistakes=[
            Mistake(COUNTED_ONCE, float(once.probabilities[wanted]), 1),
            Mistake(ABSENT_FEATURE, float(with_absent.probabilities[wanted]), 1),
            Mistake(NO_EXPONENTIAL, float(found.scores[wanted] / found.scores.sum()), 2),
            Mistake(NOT_NORMALISED, own, 3),
        ],
    )


FAMILY = Family(
    name="log-linear",
    title=Message("A log-linear probability"),
    draw=draw,
    slips=(COUNTED_ONCE, ABSENT_FEATURE, NO_EXPONENTIAL, NOT_NORMALISED),
)
