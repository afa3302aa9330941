"""An extrinsic test: one classifier, three sources of word vectors, and more and more labelled documents."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse, special

from engine.arrays import Floats, Ints
from engine.classify.log_linear import LogLinear, fit_log_linear
from engine.documents.bags import Sparse
from engine.documents.labelled import Documents
from engine.evaluation.embedding_classifier import FINE_TUNING_RATES, SCRATCH_RATES, train
from engine.text.vocabulary import Vocabulary
from engine.vectors.space import WordVectors, unit

SIZES = 6
MOST_DOCUMENTS = 8_000
_SAMPLES, _NOISY_BELOW = 3, 600  # a small training set is drawn several times
_PENALTY = 0.1
_TOLERANCE = 1e-7
_RANDOM_LENGTH = 0.01


@dataclass(frozen=True)
class Classifier:
    """A trained table and layer. Only their product matters: each word's score for each label."""

    seen: Ints  # the documents' ids of the words that it was trained on
    seen_scores: Floats
    layer: LogLinear  # scores any other word from its pretrained vector

    def scores(self, bags: Sparse, word_ids: Ints, pretrained: Floats) -> Floats:
        """`word_ids` and `pretrained` describe the columns of `bags`."""
        by_word = pretrained @ self.layer.weights
        places = self.seen.searchsorted(word_ids).clip(max=len(self.seen) - 1)
        is_seen = self.seen[places] == word_ids
        by_word[is_seen] = self.seen_scores[places[is_seen]]
        scores: Floats = bags @ by_word + self.layer.biases
        return scores


@dataclass(frozen=True)
class Point:
    documents: int
    samples: int
    frozen: float  # accuracies on the held-out documents, as means over the samples
    tuned: float
    scratch: float
    words_seen: float  # the share of the held-out words that occur in training


@dataclass(frozen=True)
class Curves:
    sizes: tuple[int, ...]
    held_out: int
    baseline: float  # of always giving the commonest training label
    words_pretrained: float  # the share of the held-out words that have a pretrained vector
    points: tuple[Point, ...]
    classifiers: tuple[tuple[Classifier, ...], ...]  # for each point: frozen, tuned, scratch


def learning_curves(documents: Documents, vectors: WordVectors, seed: int) -> Iterator[tuple[float, Curves]]:
    """Yields the share done and the curves so far. The three classifiers get the same documents."""
    random, bags, labels = np.random.default_rng(seed), _bags(documents.bags.counts), documents.labels
    words = documents.bags.vocabulary.span(0, bags.shape[1])
    table, every_word = _pretrained(vectors, words), np.arange(len(words))
    test, truth = bags[documents.held_out], labels[documents.held_out]
    most = min(len(documents.training), MOST_DOCUMENTS)
    least = min(2 * documents.label_count, most)
    sizes = tuple(np.geomspace(least, most, SIZES).round().astype(int).tolist())
    baseline = float(np.mean(truth == np.bincount(labels[documents.training]).argmax()))
    known = float(np.mean(np.count_nonzero(table, axis=1)[test.indices] > 0))

    # Any stretch of this order is a fair sample of the labels.
    order = np.roll(documents.training, random.integers(len(documents.training)))
    points: list[Point] = []
    kept: list[tuple[Classifier, ...]] = []

    def so_far() -> tuple[float, Curves]:
        share = sum(size**0.5 for size in sizes[: len(points)]) / sum(size**0.5 for size in sizes)
        return share, Curves(sizes, len(truth), baseline, known, tuple(points), tuple(kept))

    for size in sizes:
        measures = []
        for sample in range(min(len(order) // size, _SAMPLES) if size < _NOISY_BELOW else 1):
            rows, three = order[sample * size :][:size], []
            for trained in _train_three_classifiers(
                bags[rows], labels[rows], documents.label_count, table, random
            ):
                three += [trained] if trained else []
                yield so_far()
            right = [np.mean(each.scores(test, every_word, table).argmax(axis=1) == truth) for each in three]
            measures.append([*right, np.isin(test.indices, three[0].seen).mean()])
        points.append(Point(size, len(measures), *np.mean(measures, axis=0).tolist()))
        kept.append(tuple(three))
    yield so_far()


def probabilities(curves: Curves, words: Sequence[str], known: Vocabulary, vectors: WordVectors) -> Floats:
    """Of each label, for a new text, by point and by classifier. `known` is the documents' vocabulary."""
    words = sorted(set(words))
    bag, ids = _bags(sparse.csr_array(np.ones((1, len(words)), np.float32))), _ids(known, words)
    table = _pretrained(vectors, words)
    scores = [[each.scores(bag, ids, table)[0] for each in three] for three in curves.classifiers]
    return np.asarray(special.softmax(scores, axis=-1))


def _train_three_classifiers(
    bags: Sparse, labels: Ints, label_count: int, pretrained: Floats, random: np.random.Generator
) -> Iterator[Classifier | None]:
    """Frozen, tuned and from scratch, with None after each step so that the caller can stop."""
    seen = np.unique(bags.indices)
    bags, table = bags[:, seen], pretrained[seen]
    fitted = fit_layer(bags @ table, labels, label_count)
    yield Classifier(seen, table @ fitted.weights, fitted)

    layer = LogLinear(fitted.weights.astype(np.float32), fitted.biases.astype(np.float32))
    yield from train(table, layer, bags, labels, FINE_TUNING_RATES)
    yield Classifier(seen, table @ layer.weights, layer)

    table = _RANDOM_LENGTH * unit(random.standard_normal(table.shape, np.float32))
    layer = LogLinear(np.zeros_like(layer.weights), np.zeros_like(layer.biases))
    yield from train(table, layer, bags, labels, SCRATCH_RATES)
    yield Classifier(seen, table @ layer.weights, LogLinear(np.zeros_like(layer.weights), layer.biases))


def fit_layer(features: Floats, labels: Ints, label_count: int) -> LogLinear:
    """The same optimum as `fit_log_linear`'s, found on centred and whitened features.

    On the features as they are, L-BFGS runs out of iterations, and rounding error decides where it stops.
    """
    centre = features.mean(axis=0, dtype=np.float64)
    centred = features - centre  # documents × dimensions
    squares, axes = np.linalg.eigh(centred.T @ centred)
    scales = np.sqrt(len(labels) / (squares + label_count * _PENALTY))
    whitening = axes * scales  # weights = whitening @ the fitted ones, so the penalty is scaled too
    penalties = _PENALTY * scales[:, None] ** 2
    fitted = fit_log_linear(centred @ whitening, labels, label_count, penalties, _TOLERANCE)
    weights = whitening @ fitted.weights
    return LogLinear(weights, fitted.biases - centre @ weights)


def _bags(counts: Sparse) -> Sparse:
    """Each distinct word counts once, and each row has length 1."""
    lengths = np.diff(counts.indptr)
    values = np.repeat(lengths.clip(1) ** -0.5, lengths).astype(np.float32)
    return sparse.csr_array((values, counts.indices, counts.indptr), shape=counts.shape)


def _ids(vocabulary: Vocabulary, words: Sequence[str]) -> Ints:
    return np.array([-1 if found is None else found for found in map(vocabulary.find, words)], np.intp)


def _pretrained(vectors: WordVectors, words: Sequence[str]) -> Floats:
    """At length 1, or zero for a word that has none."""
    ids = _ids(vectors.vocabulary, words)
    table = unit(vectors.matrix[ids])
    table[ids < 0] = 0
    return table
