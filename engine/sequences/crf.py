"""The linear-chain conditional random field (Lafferty, McCallum and Pereira 2001)."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Ints
from engine.sequences.chain import Batch, Posterior, forward_backward, viterbi
from engine.sequences.features import NO_FEATURE, TEMPLATES, Group, feature_ids, templates_of
from engine.sequences.hmm import pair_counts
from engine.sequences.sentences import Labelled, Names, Text

ALL_GROUPS: tuple[Group, ...] = ("word", "spelling", "context")
PENALTY, EPOCHS = 0.05, 5
_SENTENCES_IN_A_STEP = 64
_FEWEST_STEPS = 16
_RATE = 0.4
_FIRST_SQUARES = 1  # keeps a weight's first update from being a whole step, however slight its gradient
_MOST_SQUARES = 20  # or the first, huge gradients would slow the transitions and common features for good


@dataclass(frozen=True)
class Crf:
    labels: tuple[str, ...]
    groups: tuple[Group, ...]
    features: Names
    weights: Floats  # [feature, label]
    transitions: Floats  # [label, next label]

    def features_of(self, text: Text) -> Ints:
        ids = self.features.ids
        return feature_ids(text, templates_of(self.groups), lambda name: ids.get(name, NO_FEATURE))

    def scores(self, features: Ints) -> Floats:
        scores: Floats = _indicators(features, len(self.weights)) @ self.weights
        return scores

    def decode(self, batch: Batch, features: Ints) -> Ints:
        scores = self.scores(features[batch.tokens])
        return batch.in_text_order(viterbi(batch, np.zeros(len(self.labels)), self.transitions, scores))

    def tag(self, text: Text) -> Ints:
        return self.decode(Batch.of(text.lengths), self.features_of(text))


def posterior_of(batch: Batch, scores: Floats, transitions: Floats) -> Posterior:
    """Its `log_total` is log Z."""
    # Taking each row's highest score out keeps exp in range. It changes Z alone, and is put back.
    highest = np.ascontiguousarray(scores.T).max(axis=0)
    local = np.exp(scores - highest[:, None])
    found = forward_backward(batch, np.ones_like(transitions[0]), np.exp(transitions), local)
    return Posterior(found.log_total + highest.sum(dtype=float), found.marginals, found.pairs)


@dataclass(frozen=True)
class Examples:
    """Some labelled sentences, with only the features that occur in them."""

    batch: Batch
    features: Ints
    occurrences: Ints  # of each of those features
    indicators: csr_array  # [row, index into `features`]
    labels: Ints
    label_pairs: Ints

    @classmethod
    def of(cls, features: Ints, labels: Ints, lengths: Ints, label_count: int) -> Self:
        batch = Batch.of(lengths)
        used, own, occurrences = np.unique(features[batch.tokens], return_inverse=True, return_counts=True)
        labels = labels[batch.tokens]
        pairs = pair_counts(labels[batch.earlier], labels[batch.sentences :], (label_count, label_count))
        return cls(batch, used, occurrences, _indicators(own, len(used)), labels, pairs)

    def loss(self, weights: Floats, transitions: Floats) -> tuple[float, Floats, Floats]:
        """−log P(labels | words), and its gradients: expected counts minus observed ones."""
        scores, right = self.indicators @ weights, (np.arange(len(self.labels)), self.labels)
        posterior = posterior_of(self.batch, scores, transitions)
        loss = posterior.log_total - scores[right].sum() - (transitions * self.label_pairs).sum()
        errors = posterior.marginals
        errors[right] -= 1
        return float(loss), self.indicators.T @ errors, posterior.pairs - self.label_pairs


def train_crf(
    training: Labelled, groups: Sequence[Group] = ALL_GROUPS, penalty: float = PENALTY, seed: int = 1
) -> Iterator[tuple[Crf, float]]:
    """AdaGrad on −log P + penalty × Σ w², without end. The model's arrays are updated in place.

    Yields the untrained model and then that after each epoch, with the epoch's mean loss for a token.
    The model is the mean of the epochs' weights, the nth counting n times, which steadies it.
    """
    random, size = np.random.default_rng(seed), len(training.names)
    ids = defaultdict(count(NO_FEATURE + 1).__next__, {"": NO_FEATURE})
    features = feature_ids(training.text, templates_of(groups), ids.__getitem__)
    weights, transitions = np.zeros((len(ids), size), np.float32), np.zeros((size, size), np.float32)
    model = Crf(training.names, tuple(groups), Names.of(list(ids)), weights.copy(), transitions.copy())
    yield model, float(np.log(size))

    steps = list(_minibatches(training, features, random))
    # A weight's penalty is shared among its feature's occurrences, so a step touches only its own features.
    totals = np.bincount(features.ravel())
    decays = [(2 * penalty * step.occurrences / totals[step.features]).astype(np.float32) for step in steps]
    # With fewer features to a token, each weight has further to go.
    rate = _RATE * (len(TEMPLATES) / features.shape[1]) ** 0.5
    squares, transition_squares = (np.full_like(array, _FIRST_SQUARES) for array in (weights, transitions))
    for epoch in count(1):
        total = 0.0
        for index in random.permutation(len(steps)):
            step = steps[index]
            own, own_squares = weights.take(step.features, axis=0), squares.take(step.features, axis=0)
            loss, gradient, transition_gradient = step.loss(own, transitions)
            _adagrad(own, own_squares, gradient + decays[index][:, None] * own, rate)
            weights[step.features], squares[step.features] = own, own_squares
            transition_gradient += 2 * penalty / len(steps) * transitions
            _adagrad(transitions, transition_squares, transition_gradient, _RATE)
            total += loss
        for mean, latest in ((model.weights, weights), (model.transitions, transitions)):
            mean += (latest - mean) * (2 / (epoch + 1))
        for array in (squares, transition_squares):
            np.minimum(array, _MOST_SQUARES, out=array)
        yield model, total / len(features)


def _minibatches(training: Labelled, features: Ints, random: np.random.Generator) -> Iterator[Examples]:
    """Sentences of like length go together, so that a step has few positions and many words at each."""
    lengths = training.text.lengths
    starts = np.cumsum(lengths) - lengths
    order = np.argsort(lengths * random.uniform(0.7, 1.3, len(lengths)))
    how_many = min(max(len(order) // _SENTENCES_IN_A_STEP, _FEWEST_STEPS), len(order))
    for chosen in np.array_split(order, how_many):
        own = lengths[chosen]
        tokens = np.repeat(starts[chosen] - np.cumsum(own) + own, own) + np.arange(own.sum())
        yield Examples.of(features[tokens], training.labels[tokens], own, len(training.names))


def _adagrad(weights: Floats, squares: Floats, gradient: Floats, rate: float) -> None:
    squares += gradient * gradient
    weights -= rate * gradient / np.sqrt(squares)


def _indicators(features: Ints, width: int) -> csr_array:
    rows, each = features.shape
    starts = np.arange(0, features.size + 1, each)
    return csr_array((np.ones(features.size, np.float32), features.ravel(), starts), shape=(rows, width))
