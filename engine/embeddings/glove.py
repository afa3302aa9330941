"""GloVe: minimise Σ f(N(w,c)) (u_c·v_w + b_c + b_w − log N(w,c))² (Pennington, Socher and Manning 2014).

A row of either table is a vector followed by its bias.
"""

from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from typing import Any

import numpy as np
from scipy import sparse

from engine.arrays import Floats, Ints
from engine.embeddings.descent import Batch, Checkpoint, Epoch, Gradient, Training, descend
from engine.embeddings.sampling import NothingToLearn, frequent_words
from engine.embeddings.tables import Rows, Table, random_rows
from engine.text.corpus import Corpus
from engine.text.vocabulary import Vocabulary
from engine.vectors.ppmi import MAX_WORDS, cooccurrences
from engine.vectors.space import WordVectors

X_MAX, EXPONENT = 100.0, 0.75
BATCH_PAIRS = 4096  # enough that the interpreter is a small part of the work
LEAST_BATCHES = 20  # in an epoch
PAIR_CURVATURE = 2  # of a pair with weight 1: the second derivative of a square


@dataclass(frozen=True)
class GloveSettings:
    dimensions: int = 100
    window: int = 5
    epochs: int | None = None  # None: 10, and more for a small corpus
    rate: float = 0.2  # at the start
    x_max: float = X_MAX
    exponent: float = EXPONENT
    min_count: int | None = None  # None: 5, and less for a small corpus
    max_words: int = MAX_WORDS
    seed: int = 0

    def __post_init__(self) -> None:
        positive = (self.dimensions, self.window, self.epochs, self.rate, self.x_max, self.min_count)
        if not all(value is None or 0 < value < np.inf for value in positive):
            raise ValueError("dimensions, window, epochs, rate, x_max and min_count must be above 0")
        if not (0 < self.max_words <= 1 << 16 and self.exponent >= 0):
            raise ValueError("max_words must be from 1 to 65,536, and the exponent cannot be below 0")

    def epochs_on(self, corpus: Corpus) -> int:
        return self.epochs or min(max(600_000 // max(corpus.word_count, 1), 10), 200)


@dataclass(frozen=True)
class Fit:
    """How well some pairs are fitted. Each array has an entry for each pair."""

    counts: Floats  # N(w,c)
    weights: Floats  # f(N(w,c))
    targets: Floats  # log N(w,c)
    products: Floats  # u_c·v_w
    predictions: Floats  # u_c·v_w + b_c + b_w
    losses: Floats
    word_gradient: Floats
    context_gradient: Floats


def weighting(counts: Floats, x_max: float = X_MAX, exponent: float = EXPONENT) -> Floats:
    """f(x) = (x / x_max)^α, and 1 beyond x_max."""
    weights: Floats = np.minimum(counts / x_max, 1) ** exponent
    return weights


def least_squares(words: Floats, contexts: Floats, counts: Floats, weights: Floats) -> Fit:
    products = np.vecdot(words[:, :-1], contexts[:, :-1])
    predictions, targets = products + words[:, -1] + contexts[:, -1], np.log(counts)
    differences = predictions - targets
    errors = 2 * weights * differences
    word_gradient, context_gradient = (np.einsum("i,ij->ij", errors, rows) for rows in (contexts, words))
    word_gradient[:, -1] = context_gradient[:, -1] = errors
    losses = weights * differences**2
    return Fit(counts, weights, targets, products, predictions, losses, word_gradient, context_gradient)


@dataclass(frozen=True)
class Glove:
    settings: GloveSettings
    vocabulary: Vocabulary
    counts: "sparse.csr_array[np.float32]"  # N; complete once a checkpoint has a loss
    words: Floats  # v_w, then b_w
    contexts: Floats  # u_c, then b_c

    def vectors(self) -> WordVectors:
        """v + u, as in the paper: N is symmetric, so the two differ only by their random start."""
        return WordVectors.of(self.vocabulary, self.words[:, :-1] + self.contexts[:, :-1])

    def fit(self, word_ids: Ints, context_ids: Ints) -> Fit:
        """Of pairs that occur: the others have no logarithm, and are no part of the loss."""
        counts = np.asarray(self.counts[word_ids, context_ids], np.float64)
        weights = weighting(counts, self.settings.x_max, self.settings.exponent)
        return least_squares(self.words[word_ids], self.contexts[context_ids], counts, weights)


def train_glove(corpus: Corpus, settings: GloveSettings) -> Training[Glove]:
    """Checkpoints have no loss while pairs are counted. Raises NothingToLearn if there are none."""
    random = np.random.default_rng(settings.seed)
    vocabulary, _ = frequent_words(corpus, settings.min_count, settings.max_words)
    size, width = len(vocabulary), settings.dimensions + 1
    words, contexts = (random_rows(size, width, random) for _ in range(2))
    no_counts: Any = sparse.csr_array((size, size), dtype=np.float32)
    model = Glove(settings, vocabulary, no_counts, words, contexts)
    yield Checkpoint(0, None, model)
    for _, counts in cooccurrences(corpus, size, range(1, settings.window + 1)):
        model = replace(model, counts=counts)
        yield Checkpoint(0, None, model)
    if not model.counts.nnz:
        raise NothingToLearn

    pairs, order = model.counts.tocoo(), random.permutation(model.counts.nnz)
    yield Checkpoint(0, None, model)
    word_ids, context_ids, times = pairs.row[order], pairs.col[order], pairs.data[order]
    yield Checkpoint(0, None, model)
    weights = weighting(times, settings.x_max, settings.exponent)
    batches = max(ceil(len(times) / BATCH_PAIRS), min(LEAST_BATCHES, len(times)))
    heaviest = np.zeros(size, np.float32)
    np.maximum.at(heaviest, word_ids, weights)
    # A batch that uses a word holds one of its pairs for sure, besides those that are expected.
    uses = PAIR_CURVATURE * (heaviest + np.bincount(word_ids, weights, size) / batches).astype(np.float32)
    word_table, context_table = Table(words, uses), Table(contexts, uses)

    def gradient(part: slice, word_rows: Floats, context_rows: Floats) -> Gradient:
        fit = least_squares(word_rows, context_rows, times[part], weights[part])
        return Gradient(fit.word_gradient, fit.context_gradient, lambda: float(fit.losses.mean()))

    def batch(number: int) -> Batch:
        part = slice(number * len(times) // batches, (number + 1) * len(times) // batches)
        return Batch(
            Rows(word_table, word_ids[part]), Rows(context_table, context_ids[part]), partial(gradient, part)
        )

    count = settings.epochs_on(corpus)
    epochs = [Epoch(batches, batch)] * count
    yield from descend(model, epochs, count, settings.rate, batch_cost=max(width / 100, 0.5))
