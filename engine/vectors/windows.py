"""What the window size does to a word's neighbours, and the evidence for it."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Ints, best_first, rounded_for_ranking
from engine.ngrams.counts import NgramCounts
from engine.text.corpus import END_ID, FIRST_WORD_ID, Corpus
from engine.vectors.neighbourhood import nearest_others
from engine.vectors.ppmi import WindowSpace, context_counts, ppmi
from engine.vectors.space import unit

_SENTENCES_TRIED = 300
_BEYOND_WINDOW = 3


@dataclass(frozen=True)
class Neighbour:
    word: str
    score: float
    rank: int
    other_rank: int  # its rank under the other window


@dataclass(frozen=True)
class SharedContext:
    word: str
    with_word: int
    with_neighbour: int
    weight: float  # the lower of its two PPMI values


@dataclass(frozen=True)
class Explanation:
    neighbour: str
    window: int
    score: float
    contexts: tuple[SharedContext, ...]


@dataclass(frozen=True)
class Excerpt:
    """A stretch of a real sentence around one occurrence of a word."""

    words: tuple[str, ...]
    centre: int
    cut_before: bool
    cut_after: bool


def compare_neighbours(
    word: int, first: WindowSpace, second: WindowSpace, how_many: int = 10
) -> tuple[tuple[Neighbour, ...], tuple[Neighbour, ...]]:
    """A word's nearest neighbours under each window, each with its rank under the other."""

    def listed(here: Floats, there: Floats) -> tuple[Neighbour, ...]:
        best, there = nearest_others(here, word, how_many), rounded_for_ranking(there)
        return tuple(
            Neighbour(first.vectors.vocabulary.word(i), float(here[i]), rank, _rank(there, i))
            for rank, i in enumerate(best, 1)
        )

    scores = [_cosines_of_others(space, word) for space in (first, second)]
    return listed(scores[0], scores[1]), listed(scores[1], scores[0])


def explain_neighbour(
    corpus: Corpus, counts: NgramCounts, space: WindowSpace, word: int, neighbour: int, how_many: int = 6
) -> Explanation:
    """The contexts that both words keep company with, most telling first."""
    vectors = space.vectors
    rows = [
        context_counts(corpus, counts.occurrences([FIRST_WORD_ID + i]), space.window, len(vectors.vocabulary))
        for i in (word, neighbour)
    ]
    shared = np.flatnonzero((rows[0] > 0) & (rows[1] > 0))
    weights = np.minimum(*(ppmi(row[shared], float(row.sum()), space.context_shares[shared]) for row in rows))
    # PPMI alone favours contexts seen once; the log count prefers those that recur with both words.
    # The square keeps function words, which recur with everything, from winning on their counts.
    telling = weights**2 * np.log1p(np.minimum(rows[0][shared], rows[1][shared]))
    contexts = tuple(
        SharedContext(
            vectors.vocabulary.word(shared[i]),
            int(rows[0][shared[i]]),
            int(rows[1][shared[i]]),
            float(weights[i]),
        )
        for i in best_first(telling, how_many)
        if weights[i] > 0
    )
    first, second = unit(vectors.rows([word, neighbour]))
    return Explanation(vectors.vocabulary.word(neighbour), space.window, float(first @ second), contexts)


def excerpt(corpus: Corpus, counts: NgramCounts, word: int, window: int, interesting: Ints) -> Excerpt:
    """An occurrence of the word that fills the window, preferably with `interesting` words."""
    positions = counts.occurrences([FIRST_WORD_ID + word])
    positions = positions[:: len(positions) // _SENTENCES_TRIED + 1]
    steps = np.arange(1, window + _BEYOND_WINDOW + 2)
    sides = [corpus.tokens.take(positions[:, None] + sign * steps, mode="clip") for sign in (-1, 1)]
    inside = [np.logical_and.accumulate(side > END_ID, axis=1) for side in sides]
    merit = sum(
        (within * (1 + 2 * np.isin(side, interesting + FIRST_WORD_ID)))[:, :window].sum(axis=1)
        for side, within in zip(sides, inside, strict=True)
    )
    best = int(np.argmax(merit))
    available = [int(within[best].sum()) for within in inside]
    before, after = (min(length, window + _BEYOND_WINDOW) for length in available)
    words = corpus.vocabulary.words(corpus.tokens[positions[best] - before : positions[best] + after + 1])
    return Excerpt(tuple(words), before, available[0] > before, available[1] > after)


def _cosines_of_others(space: WindowSpace, word: int) -> Floats:
    cosines = space.vectors.cosines(space.vectors.matrix[word])
    cosines[word : word + 1] = -np.inf  # a slice, since a rare word is not among the answers
    return cosines


def _rank(scores: Floats, word: int) -> int:
    """Counted as best_first orders: ties go to the commoner word."""
    return (
        int(np.count_nonzero(scores[:word] >= scores[word]) + np.count_nonzero(scores[word:] > scores[word]))
        + 1
    )
