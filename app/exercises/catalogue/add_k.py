"""A bigram's probability under add-k smoothing."""

from functools import cache
from random import Random

import numpy as np

from app.core.translations import Language, Message
from app.exercises.catalogue.slips import that_matter
from app.exercises.catalogue.small_corpus import MARKERS, Pattern, SmallCorpus
from app.exercises.family import Exercise, Family, Mistake, Slip, Step
from app.text.number_forms import number, short_number
from engine.ngrams.smoothing import Smoother
from engine.ngrams.tallies import Tallies, tally_words

NUMERATOR_ONLY = Slip(
    "add-k-numerator-only",
    Message("Adding to the numerator alone"),
    Message("You left the denominator as it was. Every word of the vocabulary gains $k$, so add $kV$ to it."),
)
K_ONCE = Slip(
    "add-k-once-below",
    Message("Adding k once to the denominator"),
    Message("You added $k$ to the denominator only once. Add it for each word of the vocabulary: $kV$."),
)
V_FOR_KV = Slip(
    "add-v-for-kv",
    Message("Adding V in place of kV"),
    Message("You added $V$ to the denominator, which is right only when $k = 1$. Add $kV$."),
)


@cache
def _tallies(pattern: Pattern, bigram: str) -> list[Tallies]:
    context, word = pattern.ids(bigram)
    return tally_words(pattern.counts, [context], np.array([word]))


def draw(chance: Random, language: Language) -> Exercise:
    text, k = SmallCorpus.draw(chance, language), chance.choice((0.1, 0.5, 1, 2))
    bigram = text.sentence(chance)[1] + text.sentence(chance)[2]  # it may never have been seen
    context, word = map(text.spelt, bigram)
    tallies, size = _tallies(text.pattern, bigram), text.pattern.model(2).vocabulary_size
    count, total = tallies[1].raw.count.item(), tallies[1].raw.total.item()
    answer = Smoother("add-k", size, k=k).estimate(tallies).probability.item()
    return Exercise(
        prompt=Message(
            "%(markers)s A bigram model uses add-$k$ smoothing with $k = %(k)s$. Its vocabulary has "
            "$V = %(size)s$ entries: the words, "
            "`</s>` and `<unk>`. What is the probability of *%(word)s* after *%(context)s*?",
            markers=MARKERS,
            k=k,
            size=size,
            word=word,
            context=context,
        ),
        table=text.table,
        answer=answer,
        places=4,
        steps=[
            Step(
                Message("Count the occurrences of *%(bigram)s*, and add $k$.", bigram=text.spelt(bigram)),
                f"{count} + {k} = {short_number(count + k)}",
            ),
            Step(
                Message(
                    "Count the occurrences of *%(context)s*, and add $k$ for each word of the vocabulary.",
                    context=context,
                ),
                f"{total} + {k} × {size} = {short_number(total + k * size)}",
            ),
            Step(
                Message("Divide the first count by the second."),
                f"{short_number(count + k)} / {short_number(total + k * size)} = {number(answer)}",
            ),
        ],
        mistakes=that_matter(
            answer,
            Mistake(NUMERATOR_ONLY, (count + k) / total, 2),
            Mistake(K_ONCE, (count + k) / (total + k), 2),
            Mistake(V_FOR_KV, (count + k) / (total + size), 2),
        ),
    )


FAMILY = Family(
    name="add-k", title=Message("An add-k probability"), draw=draw, slips=(NUMERATOR_ONLY, K_ONCE, V_FOR_KV)
)
