"""Sentences from a maximum-likelihood model: the chain rule, run forwards."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import best_first
from engine.ngrams.counts import Level, NgramCounts
from engine.ngrams.evidence import WordCount
from engine.text.corpus import END_ID, START_ID, Corpus

MAX_DRAWN_WORDS = 25


@dataclass(frozen=True)
class Factor:
    """One term of the chain rule."""

    context: tuple[str, ...]
    word: str
    count: int
    total: int
    choices: int  # distinct words seen after the context
    probability: float
    drawn: bool
    shortened: bool  # the full context was never seen


@dataclass(frozen=True)
class Sentence:
    order: int
    factors: tuple[Factor, ...]
    probability: float
    log2_probability: float
    finished: bool


@dataclass(frozen=True)
class NextWords:
    context: tuple[str, ...]
    total: int
    choices: int
    commonest: tuple[WordCount, ...]


def generate(corpus: Corpus, counts: NgramCounts, order: int, opening: Sequence[int], seed: int) -> Sentence:
    """Score the opening words, then draw each next word in proportion to its count, until </s>."""
    chance, history = random.Random(seed), [START_ID]
    factors: list[Factor] = []
    while history[-1] != END_ID and len(factors) < len(opening) + MAX_DRAWN_WORDS:
        context, level, rows = _seen_context(counts, order, history)
        # An n-gram's first position is also the sum of all the counts before it.
        ends = level.first_position[rows.start : rows.stop + 1]
        total, drawn = int(ends[-1] - ends[0]), len(factors) >= len(opening)
        if drawn:
            occurrence = ends[0] + np.int32(chance.random() * total)
            word = int(level.last_word[rows.start + ends.searchsorted(occurrence, "right") - 1])
        else:
            word = opening[len(factors)]
        index = counts.find([*context, word])
        count = 0 if index is None else int(level.raw[index])
        factors.append(
            Factor(
                context=tuple(corpus.vocabulary.words(context)),
                word=corpus.vocabulary.word(word),
                count=count,
                total=total,
                choices=rows.stop - rows.start,
                probability=count / total,
                drawn=drawn,
                shortened=len(context) < min(order - 1, len(history)),
            )
        )
        history.append(word)
    logarithm = sum(math.log2(factor.probability) if factor.count else -math.inf for factor in factors)
    probability = math.prod(factor.probability for factor in factors)
    return Sentence(order, tuple(factors), probability, logarithm, history[-1] == END_ID)


def next_words(
    corpus: Corpus, counts: NgramCounts, order: int, history: Sequence[int], how_many: int = 8
) -> NextWords:
    context, level, rows = _seen_context(counts, order, history)
    words, times = level.last_word[rows], level.raw[rows]
    best = (WordCount(corpus.vocabulary.word(words[i]), int(times[i])) for i in best_first(times, how_many))
    return NextWords(tuple(corpus.vocabulary.words(context)), int(times.sum()), len(words), tuple(best))


def _seen_context(
    counts: NgramCounts, order: int, history: Sequence[int]
) -> tuple[Sequence[int], Level, slice]:
    """After a context that never occurred the estimate is 0/0, so the longest end of it that did is used."""
    for length in range(min(order - 1, len(history)), 0, -1):
        if (index := counts.find(history[-length:])) is not None:
            rows = counts.levels[length].after(index)
            if rows.stop > rows.start:
                return history[-length:], counts.levels[length], rows
    return (), counts.levels[0], slice(1, len(counts.levels[0].raw))  # all but <s>
