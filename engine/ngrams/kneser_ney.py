"""Interpolated Kneser-Ney at any order, with KenLM's conventions (see docs/engine.md).

This module chooses each rung's counts and discounts, and hands them to the formula in `estimate.py`.
Kneser and Ney (1995); the three discounts of the modified form are Chen and Goodman's (1998).
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Self

import numpy as np

from engine.arrays import Floats, Ints, best_first
from engine.ngrams.counts import NgramCounts
from engine.ngrams.discounts import Discounts, by_count, estimate_discounts
from engine.ngrams.estimate import Estimate, P, discount_and_interpolate
from engine.ngrams.smoothing import Smoother, perplexity
from engine.ngrams.tallies import in_vocabulary, tally_text
from engine.text.corpus import START_ID, Corpus
from engine.text.vocabulary import WordScore

Smoothing = Literal["kn", "mkn"]
# Why a rung counts as it does: it is the top one; it is a lower one; its n-gram begins with <s>;
# or raw counts were asked for on every rung, to show that mistake.
CountKind = Literal["raw", "continuation", "sentence-start", "mistaken-raw"]


@dataclass(frozen=True)
class Followers:
    """What a rung knows about its context, whatever word is asked for."""

    kind: CountKind
    words: Ints
    counts: Ints
    discounts: Discounts
    total: int
    by_count: tuple[int, int, int]  # how many of the words have count 1, 2, and 3 or more

    @classmethod
    def of(cls, kind: CountKind, words: Ints, counts: Ints, discounts: Discounts) -> Self:
        return cls(kind, words, counts, discounts, int(counts.sum()), by_count(counts))

    def estimate(self, count: int | Ints, below: P) -> Estimate[P]:
        return discount_and_interpolate(count, self.total, self.by_count, self.discounts, below)

    @property
    def backoff_weight(self) -> float:
        return self.estimate(0, 0.0).weight

    def count_of(self, word: int) -> int:
        index = int(self.words.searchsorted(np.int32(word)))
        return self.counts.item(index) if index < len(self.words) and self.words.item(index) == word else 0


@dataclass(frozen=True)
class Rung:
    order: int
    count_kind: CountKind
    count: int
    total: int
    followers: int
    followers_by_count: tuple[int, int, int]
    discount: float
    discounts: Discounts
    discounted: float
    backoff_weight: float
    lower_probability: float
    probability: float


@dataclass(frozen=True)
class Ladder:
    probability: float
    rungs: tuple[Rung, ...]  # top first
    floor: float
    vocabulary_size: int


@dataclass(frozen=True)
class Prediction:
    likeliest: tuple[WordScore, ...]
    total: float  # the sum over the whole vocabulary, which should be 1


@dataclass(frozen=True)
class KneserNey:
    """A view of the counts: making one costs nothing, so order and discount can change with each query."""

    corpus: Corpus
    counts: NgramCounts
    order: int
    smoothing: Smoothing = "kn"
    discount: float = 0.75
    raw_everywhere: bool = False

    @property
    def vocabulary_size(self) -> int:
        return len(self.corpus.vocabulary) - 1  # all but <s>

    @cached_property
    def discounts(self) -> tuple[Discounts, ...]:
        """For each order, lowest first."""
        if self.smoothing == "kn":
            return (Discounts((self.discount,) * 3),) * self.order
        spectra = (
            level.raw_spectrum if self._uses_raw(order) else level.continuation_spectrum
            for order, level in enumerate(self.counts.levels[: self.order], 1)
        )
        return tuple(estimate_discounts(spectrum.tolist()) for spectrum in spectra)

    def ladder(self, context: Sequence[int], word: int) -> Ladder:
        floor = probability = 0.0 if word == START_ID else 1 / self.vocabulary_size
        rungs = []
        for order, seen in enumerate(self._followers_by_order(context), 1):
            count = seen.count_of(word)
            estimate = seen.estimate(count, probability)
            probability = estimate.probability
            rungs.append(
                Rung(
                    order=order,
                    count_kind=seen.kind,
                    count=count,
                    total=seen.total,
                    followers=sum(seen.by_count),
                    followers_by_count=seen.by_count,
                    discount=seen.discounts.of(count),
                    discounts=seen.discounts,
                    discounted=estimate.own,
                    backoff_weight=estimate.weight,
                    lower_probability=estimate.below,
                    probability=probability,
                )
            )
        return Ladder(probability, tuple(reversed(rungs)), floor, self.vocabulary_size)

    def distribution(self, context: Sequence[int]) -> Floats:
        """P(w | context) for every word id at once."""
        probabilities = np.full(len(self.corpus.vocabulary), 1 / self.vocabulary_size)
        probabilities[START_ID] = 0
        for seen in self._followers_by_order(context):
            estimate = seen.estimate(seen.counts, probabilities)
            # Summed in place, since `own` has an entry only for the words that followed the context.
            probabilities *= estimate.weight
            np.add.at(probabilities, seen.words, estimate.own)
        return probabilities

    def predict(self, context: Sequence[int], how_many: int = 10) -> Prediction:
        probabilities = self.distribution(context)
        best = best_first(probabilities, min(how_many, self.vocabulary_size)).tolist()
        likeliest = (WordScore(self.corpus.vocabulary.word(i), float(probabilities[i])) for i in best)
        return Prediction(tuple(likeliest), float(probabilities.sum()))

    def perplexity(self, sentences: Iterable[Sequence[str]]) -> float:
        """</s> and unknown words are counted. Sentences get their markers as in training: one of each."""
        test = Corpus.of(sentences)
        if not test.sentence_count:
            raise ValueError("perplexity needs at least one word")
        tallies = tally_text(self.counts, in_vocabulary(test, self.corpus), self.order)
        smoother = Smoother(self.smoothing, self.vocabulary_size, self.discount)
        return perplexity(smoother.estimate(tallies).probability)

    def _uses_raw(self, order: int) -> bool:
        return order == self.order or self.raw_everywhere

    def _followers_by_order(self, context: Sequence[int]) -> list[Followers]:
        """The followers of each suffix of the context, from the empty one up."""
        longest = min(len(context), self.order - 1)
        return [self._unigrams(), *(self._followers(context[-n:]) for n in range(1, longest + 1))]

    def _unigrams(self) -> Followers:
        """As `_followers(())`, from totals that are known already, so that no query reads every word."""
        level = self.counts.levels[0]
        if self._uses_raw(1):
            counts, spectrum = level.raw, level.raw_spectrum
            total = self.corpus.word_count + self.corpus.sentence_count
        else:
            counts, spectrum = level.continuation, level.continuation_spectrum
            total = len(self.counts.levels[1].raw)  # each bigram type is one word seen before another
        never, once, twice = spectrum[:3].tolist()
        followers = once, twice, len(counts) - never - once - twice
        return Followers(self._count_kind(()), level.last_word, counts, self.discounts[0], total, followers)

    def _followers(self, context: Sequence[int]) -> Followers:
        order = len(context) + 1
        level = self.counts.levels[order - 1]
        index = self.counts.find(context)
        rows = slice(0) if index is None else level.after(index)
        counts = (level.raw if self._uses_raw(order) else level.continuation)[rows]
        kind = self._count_kind(context)
        return Followers.of(kind, level.last_word[rows], counts, self.discounts[order - 1])

    def _count_kind(self, context: Sequence[int]) -> CountKind:
        if len(context) + 1 == self.order:
            return "raw"
        if context and context[0] == START_ID:
            return "sentence-start"
        return "mistaken-raw" if self.raw_everywhere else "continuation"
