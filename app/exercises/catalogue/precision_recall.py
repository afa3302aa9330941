"""Precision, recall or F1 from a confusion matrix."""

from random import Random

import numpy as np

from app.core.translations import Language, Message
from app.exercises.catalogue.words import TOPICS
from app.exercises.family import Exercise, Family, Mistake, Slip, Step
from app.text.number_forms import number
from engine.classify.scores import score

SWAPPED = Slip(
    "precision-recall-swapped",
    Message("Precision and recall swapped"),
    Message(
        "You divided by the wrong total. Precision divides by all that were given the label; "
        "recall, by all that truly have it."
    ),
)
ACCURACY = Slip(
    "accuracy-for-one-label",
    Message("Accuracy in place of a label's score"),
    Message(
        "You found the share of all the answers that are right. Leave out the true "
        "negatives, and work from TP, FP and FN."
    ),
)
ARITHMETIC_MEAN = Slip(
    "f1-as-arithmetic-mean",
    Message("F1 as a plain average"),
    Message("You averaged precision and recall. F1 is their harmonic mean, $2PR / (P + R)$."),
)
NO_TWO = Slip(
    "f1-without-two",
    Message("F1 without its factor of 2"),
    Message("You found $PR / (P + R)$. Multiply it by 2."),
)


def draw(chance: Random, language: Language) -> Exercise:
    labels, own = TOPICS[language], chance.randrange(2)
    cells = [chance.randint(5, 20), *chance.sample(range(1, 13), 2), chance.randint(5, 20)]
    scores = score(np.repeat([0, 0, 1, 1], cells), np.repeat([0, 1, 0, 1], cells), 2)
    matrix = scores.confusion.tolist()
    tp, fp, fn = matrix[own][own], matrix[1 - own][own], matrix[own][1 - own]
    precision, recall, f1 = (float(values[own]) for values in (scores.precision, scores.recall, scores.f1))
    precision_step = Step(
        Message("Precision: of the texts that were given this label, the share that truly have it."),
        f"P = {tp} / ({tp} + {fp}) = {number(precision)}",
    )
    recall_step = Step(
        Message("Recall: of the texts that truly have this label, the share that were given it."),
        f"R = {tp} / ({tp} + {fn}) = {number(recall)}",
    )
    f1_step = Step(
        Message("F1 is the harmonic mean of the two."),
        f"2PR / (P + R) = {number(f1, 3)}",
    )
    f1_mistakes = [Mistake(ARITHMETIC_MEAN, (precision + recall) / 2, 4), Mistake(NO_TWO, f1 / 2, 4)]
    measure, answer, steps, mistakes = chance.choice(
        [
            (Message("the precision"), precision, [precision_step], [Mistake(SWAPPED, recall, 2)]),
            (Message("the recall"), recall, [recall_step], [Mistake(SWAPPED, precision, 2)]),
            (Message("the F1 score"), f1, [precision_step, recall_step, f1_step], f1_mistakes),
        ]
    )
    header: list[str | Message] = ["", *(Message("Predicted as %(label)s", label=label) for label in labels)]
    rows: list[list[str | Message]] = [
        [Message("Truly %(label)s", label=label), *map(str, row)]
        for label, row in zip(labels, matrix, strict=True)
    ]
    return Exercise(
        prompt=Message(
            "The table counts a classifier's answers on a test set. What is %(measure)s of the label "
            "*%(label)s*, as a number from 0 to 1?",
            measure=measure,
            label=labels[own],
        ),
        table=[header, *rows],
        is_matrix=True,
        answer=answer,
        places=3,
        steps=[
            Step(
                Message("Read off this label's true positives, false positives and false negatives."),
                f"TP = {tp}, FP = {fp}, FN = {fn}",
            ),
            *steps,
        ],
        mistakes=[*mistakes, Mistake(ACCURACY, scores.accuracy, 2)],
    )


FAMILY = Family(
    name="precision-recall",
    title=Message("Precision, recall and F1"),
    draw=draw,
    slips=(SWAPPED, ACCURACY, ARITHMETIC_MEAN, NO_TWO),
)
