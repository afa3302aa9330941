"""Bigram Kneser-Ney as textbooks give it: P_CONT is the last resort, with no floor beneath it."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import best_first
from engine.ngrams.counts import NgramCounts
from engine.ngrams.estimate import Estimate
from engine.ngrams.evidence import Predecessors, predecessors
from engine.ngrams.kneser_ney import KneserNey
from engine.text.corpus import FIRST_WORD_ID, Corpus

KONGS_AMONG_COMMONEST = 30_000


@dataclass(frozen=True)
class ContinuationCount:
    word: str
    count: int
    predecessors: int


@dataclass(frozen=True)
class Candidate:
    """A next word, by absolute discounting and by Kneser-Ney. Only the last factor differs."""

    word: str
    before: Predecessors
    bigram_count: int
    discounted: float
    unigram: float
    continuation: float
    absolute_discounting: float
    kneser_ney: float


@dataclass(frozen=True)
class Contest:
    context: str
    total: int
    followers: int
    backoff_weight: float
    tokens: int  # all that can be predicted: the words and each </s>
    bigram_types: int
    candidates: tuple[Candidate, ...]


def contest(corpus: Corpus, counts: NgramCounts, context: int, words: list[int], discount: float) -> Contest:
    model = KneserNey(corpus, counts, 2, discount=discount)
    tokens, bigram_types = corpus.word_count + corpus.sentence_count, len(counts.levels[1].raw)
    candidates = []
    for word in words:
        rung, before = model.ladder([context], word).rungs[0], predecessors(corpus, counts, [word], 4)
        unigram, continuation = before.occurrences / tokens, before.distinct / bigram_types
        candidates.append(
            Candidate(
                word=corpus.vocabulary.word(word),
                before=before,
                bigram_count=rung.count,
                discounted=rung.discounted,
                unigram=unigram,
                continuation=continuation,
                absolute_discounting=Estimate(rung.discounted, rung.backoff_weight, unigram).probability,
                kneser_ney=Estimate(rung.discounted, rung.backoff_weight, continuation).probability,
            )
        )
    name = corpus.vocabulary.word(context)
    return Contest(
        name, rung.total, rung.followers, rung.backoff_weight, tokens, bigram_types, tuple(candidates)
    )


def kongs(corpus: Corpus, counts: NgramCounts, how_many: int) -> list[ContinuationCount]:
    """The words with the most occurrences for each distinct predecessor."""
    words, rows = counts.levels[0], _word_rows(counts)
    rows = slice(rows.start, min(rows.stop, KONGS_AMONG_COMMONEST))
    best = best_first(words.raw[rows] / words.continuation[rows], how_many) + rows.start
    return [_continuation_count(corpus, counts, row) for row in best.tolist()]


def cross_section(corpus: Corpus, counts: NgramCounts, how_many: int) -> list[ContinuationCount]:
    """Words of every frequency: their ranks are evenly spaced on a logarithmic scale."""
    rows = _word_rows(counts)
    ranks = np.unique(np.geomspace(1, max(rows.stop - rows.start, 1), how_many).round().astype(int))
    return [_continuation_count(corpus, counts, rows.start + rank - 1) for rank in ranks.tolist()]


def _word_rows(counts: NgramCounts) -> slice:
    words = counts.levels[0].last_word
    return slice(int(words.searchsorted(np.int32(FIRST_WORD_ID))), len(words))


def _continuation_count(corpus: Corpus, counts: NgramCounts, row: int) -> ContinuationCount:
    words = counts.levels[0]
    return ContinuationCount(
        corpus.vocabulary.word(words.last_word[row]), int(words.raw[row]), int(words.continuation[row])
    )
