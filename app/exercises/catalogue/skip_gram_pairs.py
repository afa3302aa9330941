"""How many training pairs skip-gram makes of a text."""

from functools import cache
from random import Random

import numpy as np

from app.core.translations import Language, Message
from app.exercises.catalogue.working import added
from app.exercises.family import Exercise, Family, Mistake, Slip, Step
from engine.embeddings.windows import Blocks, Text, window_weights

_SENTENCES = {
    "en": [
        "birds build nests",
        "the children played outside",
        "my sister reads old books",
        "the hungry cat drank warm milk",
        "our teacher wrote a very long letter",
        "they walked to the market early this morning",
    ],
    "ar": [
        "تبني الطيور أعشاشها",
        "لعب الأطفال في الحديقة",
        "تقرأ أختي الكتب القديمة ليلًا",
        "شرب القط الجائع الحليب الدافئ كله",
        "كتب المعلم رسالة طويلة إلى أحد طلابه",
        "ذهب الرجل إلى السوق الكبير في الصباح الباكر",
    ],
}
FULL_WINDOWS = Slip(
    "window-ignores-edges",
    Message("A full window for every word"),
    Message(
        "You gave every word a full window. A word near either end of its sentence has fewer neighbours."
    ),
)
ONE_WAY = Slip(
    "pairs-counted-one-way",
    Message("Counting each pair one way"),
    Message("You counted two neighbours as one pair. Each is the centre in its turn, so they make two."),
)
OWN_CONTEXT = Slip(
    "centre-as-own-context",
    Message("A word as its own context"),
    Message("You paired each centre with itself. Count only the words around it."),
)
CROSSED = Slip(
    "window-crosses-sentences",
    Message("A window across two sentences"),
    Message("You let the window run into the other sentence. Count each sentence by itself."),
)


@cache
def _pairs(length: int, window: int) -> tuple[int, ...]:
    """For each word of a sentence, as the centre."""
    blocks = Blocks.of(Text(np.arange(length), np.zeros(length, int)), window)
    return tuple(np.count_nonzero(window_weights(window)[blocks.shapes.ravel()[:length]], axis=1).tolist())


def draw(chance: Random, language: Language) -> Exercise:
    sentences, window = chance.sample(_SENTENCES[language], 2), chance.randint(1, 3)
    lengths = [len(sentence.split()) for sentence in sentences]
    first, second = (_pairs(length, window) for length in lengths)
    answer = sum(first + second)
    return Exercise(
        prompt=Message(
            "Skip-gram reads these two sentences with a fixed window of ±%(window)s, which never leaves its "
            "sentence. There are no sentence markers, and no word is dropped. How many (centre, context) "
            "training pairs does it make?",
            window=window,
        ),
        table=[(Message("Sentence"),), *((sentence,) for sentence in sentences)],
        answer=answer,
        places=0,
        steps=[
            Step(
                Message(
                    "Take each word of the first sentence as the centre, and count the words in its window."
                ),
                f"{added(first)} = {sum(first)}",
            ),
            Step(Message("Do the same for the second sentence."), f"{added(second)} = {sum(second)}"),
            Step(Message("Add the two totals."), f"{sum(first)} + {sum(second)} = {answer}"),
        ],
        mistakes=[
            Mistake(FULL_WINDOWS, 2 * window * sum(lengths), 1),
            Mistake(ONE_WAY, answer // 2, 1),
            Mistake(OWN_CONTEXT, answer + sum(lengths), 1),
            Mistake(CROSSED, sum(_pairs(sum(lengths), window)), 1),
        ],
    )


FAMILY = Family(
    name="skip-gram-pairs",
    title=Message("Counting skip-gram's pairs"),
    draw=draw,
    slips=(FULL_WINDOWS, ONE_WAY, OWN_CONTEXT, CROSSED),
)
