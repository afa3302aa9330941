"""Count-based word vectors: co-occurrence in a window, then PPMI, then SVD.

The context exponent and the square root of the singular values follow Levy, Goldberg and Dagan (2015).
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy import sparse

from engine.arrays import Floats, Ints
from engine.text.corpus import END_ID, FIRST_WORD_ID, Corpus
from engine.text.vocabulary import Vocabulary
from engine.vectors.space import WordVectors
from engine.vectors.svd import truncated_svd

MAX_WINDOW = 10
MAX_WORDS = 30_000
DIMENSIONS = 100
CONTEXT_EXPONENT = 0.75
_POSITIONS_AT_ONCE = 8_192  # so that their windows stay in the processor's cache


@dataclass(frozen=True)
class WindowSpace:
    """The vectors for one window size. Row i is the corpus's word FIRST_WORD_ID + i."""

    window: int
    vectors: WordVectors
    context_shares: Floats  # P_α(c), the smoothed probability of each context word


def window_spaces(
    corpus: Corpus, windows: Collection[int], max_words: int = MAX_WORDS, workers: int = 1
) -> Iterator[WindowSpace]:
    """A space for each window, narrowest first. Nothing but the window differs between them."""
    words = Vocabulary.of(corpus.vocabulary.span(FIRST_WORD_ID, FIRST_WORD_ID + max_words))
    frequencies = corpus.frequencies[FIRST_WORD_ID : FIRST_WORD_ID + len(words)]
    answerable = int(np.count_nonzero(frequencies >= trusted_frequency(corpus))) or len(words)
    for window, counts in cooccurrences(corpus, len(words), windows):
        totals = counts.sum(axis=1, dtype=np.float64)
        smoothed = totals**CONTEXT_EXPONENT  # the matrix is symmetric, so rows and columns have the same sums
        shares = (smoothed / max(smoothed.sum(), 1)).astype(np.float32)
        word_totals = np.repeat(totals.astype(np.float32), np.diff(counts.indptr))
        weights = counts  # overwritten, since a copy can take 200 MB
        weights.data = ppmi(counts.data, word_totals, shares.take(counts.indices))
        weights.eliminate_zeros()
        directions, singular_values = truncated_svd(weights, DIMENSIONS, workers)
        matrix = directions * np.sqrt(singular_values)
        matrix[np.diff(weights.indptr) == 0] = 0  # a word without contexts would get rounding noise
        yield WindowSpace(window, WordVectors.of(words, matrix, answerable), shares)


def trusted_frequency(corpus: Corpus) -> int:
    """How often a word must occur to be offered as a neighbour: from 1 in a small text, up to 10."""
    return min(max(corpus.word_count // 100_000, 1), 10)


def ppmi(pair_counts: Floats | Ints, word_totals: Floats | float, context_shares: Floats) -> Floats:
    """max(0, log2 P(c | w) / P_α(c)), for pairs that occur."""
    weights: Floats = np.maximum(np.log2(pair_counts / (word_totals * context_shares)), 0)
    return weights


def cooccurrences(
    corpus: Corpus, size: int, windows: Collection[int]
) -> Iterator[tuple[int, "sparse.csr_array[np.float32]"]]:
    """How often each pair of the `size` commonest words falls within each window, inside one sentence."""
    rows = corpus.tokens - FIRST_WORD_ID
    counted = (rows >= 0) & (rows < size)
    inside = corpus.tokens > END_ID
    reaches = counted.copy()  # from a counted word, this far on without leaving the sentence
    later: Ints = rows.astype(np.uint32 if size <= 1 << 16 else np.uint64)  # narrow keys sort faster
    earlier = later * size
    forward, keys = None, []
    for distance in range(1, max(windows) + 1):
        reaches = reaches[:-1] & inside[distance:]
        keys.append((earlier[:-distance] + later[distance:])[reaches & counted[distance:]])
        if distance in windows:
            added, keys = _tally(np.concatenate(keys), size), []
            forward = added if forward is None else forward + added
            yield distance, (forward + forward.T).tocsr()


def _tally(keys: Ints, size: int) -> "sparse.csr_array[np.float32]":
    """Each key is row × size + column. They are sorted in place, which is the matrix's own order."""
    keys.sort()
    is_first = np.ones(len(keys) + 1, bool)
    np.not_equal(keys[1:], keys[:-1], out=is_first[1:-1])
    firsts = np.flatnonzero(is_first)
    pairs = keys.take(firsts[:-1])
    row_starts = np.append(pairs.searchsorted(np.arange(size, dtype=keys.dtype) * size), len(pairs))
    columns = (pairs - pairs // size * size).astype(np.int32)
    times = np.diff(firsts).astype(np.float32)
    return sparse.csr_array((times, columns, row_starts.astype(np.int32)), shape=(size, size))


def context_counts(corpus: Corpus, positions: Ints, window: int, size: int) -> Ints:
    """One word's row of the co-occurrence matrix, from the places where the word occurs."""
    others = FIRST_WORD_ID + size  # one cell for all the rarer words
    counts, distances = np.zeros(others + 1, np.intp), np.arange(1, window + 1)[:, None]
    for start in range(0, len(positions), _POSITIONS_AT_ONCE):
        for steps in (-distances, distances):
            words = corpus.tokens.take(positions[start : start + _POSITIONS_AT_ONCE] + steps, mode="clip")
            for nearer, further in pairwise(words):
                further *= nearer > END_ID  # past a sentence's edge, a word becomes a marker too
            np.add.at(counts, np.minimum(words, others).ravel(), 1)
    return counts[FIRST_WORD_ID:others]
