"""The fastText classifier (Joulin et al. 2017): a softmax on the mean of vectors that it learns with it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy import sparse

from engine.arrays import Floats, Ints
from engine.classify.log_linear import LogLinear, Step, cross_entropy
from engine.documents.bags import Sparse

DIMENSIONS = 10
_RATE = 0.5
_BATCH = 32
_LEAST_EPOCHS, _LEAST_BATCHES = 10, 1_500


@dataclass(frozen=True)
class FastText:
    vectors: Floats  # a row for each word and each bigram
    outputs: Floats  # a column for each label

    def as_log_linear(self) -> LogLinear:
        """Nothing non-linear lies between the two matrices, so their product is the same classifier."""
        return LogLinear(self.vectors @ self.outputs, np.zeros(self.outputs.shape[1]))


def with_bigrams(words: Sequence[str]) -> list[str]:
    return [*words, *map(" ".join, pairwise(words))]


def loss_and_gradient(model: FastText, shares: Sparse, labels: Ints) -> tuple[float, FastText]:
    """`shares` has each term's part in each text's mean."""
    means = shares @ model.vectors
    loss, d_scores = cross_entropy(means @ model.outputs, labels)
    return loss, FastText(np.asarray(shares.T @ (d_scores @ model.outputs.T)), means.T @ d_scores)


def train_fasttext(shares: Sparse, labels: Ints, label_count: int, seed: int = 0) -> Iterator[Step]:
    """By SGD with a rate that falls to zero. A step is yielded after each tenth of the training."""
    random = np.random.default_rng(seed)
    vectors = random.uniform(-1, 1, (shares.shape[1], DIMENSIONS)).astype(np.float32) / DIMENSIONS
    model = FastText(vectors, np.zeros((DIMENSIONS, label_count), np.float32))
    starts = range(0, len(labels), _BATCH)
    batches = [(*_on_own_terms(shares[i : i + _BATCH]), labels[i : i + _BATCH]) for i in starts]
    epochs = max(_LEAST_EPOCHS, _LEAST_BATCHES // len(batches))
    order = np.concatenate([random.permutation(len(batches)) for _ in range(epochs)])
    for done in np.array_split(np.arange(len(order)), 10):
        total, seen = 0.0, 0
        for position in done:
            terms, rows, truth = batches[order[position]]
            loss, gradient = loss_and_gradient(FastText(vectors[terms], model.outputs), rows, truth)
            rate = np.float32(_RATE * (1 - position / len(order)))
            vectors[terms] -= rate * gradient.vectors
            # Every example moves the outputs, so a plain sum over the batch would overshoot.
            model.outputs[:] -= rate * gradient.outputs / np.sqrt(len(truth))
            total, seen = total + loss, seen + len(truth)
        yield Step((done[-1] + 1) / len(order), int(done[-1]) + 1, total / seen, model.as_log_linear())


def _on_own_terms(rows: Sparse) -> tuple[Ints, Sparse]:
    """The terms that a batch has, and its rows over those alone."""
    terms, columns = np.unique(rows.indices, return_inverse=True)
    return terms, sparse.csr_array((rows.data, columns, rows.indptr), shape=(rows.shape[0], len(terms)))
