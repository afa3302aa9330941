"""The log-linear classifier: p(y | x) = exp(Σ_j w_j F_j(x, y)) / Z(x).

for step in train_log_linear(features, labels, label_count):
    draw(step.done, step.loss, step.model)
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from scipy import optimize, sparse, special

from engine.arrays import Floats, Ints

Features: TypeAlias = "Floats | sparse.csr_array[Any]"  # a row for each example
Penalty: TypeAlias = float | Floats  # one for all the weights, or a column with one for each feature

# The optimiser cannot be paused, so it runs in rounds, each starting where the last one stopped.
_ROUNDS = (2, 4, 8, 16, 30, 60, 80)


@dataclass(frozen=True)
class LogLinear:
    weights: Floats  # a row for each feature of x, and a column for each label
    biases: Floats

    def scores(self, features: Features) -> Floats:
        scores: Floats = features @ self.weights + self.biases
        return scores

    def probabilities(self, features: Features) -> Floats:
        return np.asarray(special.softmax(self.scores(features), axis=-1))

    def predict(self, features: Features) -> Ints:
        """Z is the same for every label, so the best score is the best probability."""
        return np.asarray(self.scores(features).argmax(axis=-1))


@dataclass(frozen=True)
class Step:
    done: float  # the share of the training
    iterations: int
    loss: float  # the mean over the examples, in nats, penalty included
    model: LogLinear


def cross_entropy(scores: Floats, labels: Ints) -> tuple[float, Floats]:
    """Σ −log p(y | x), and its gradient with respect to each score: expected minus observed."""
    truth = np.arange(len(labels)), labels
    log_probabilities = special.log_softmax(scores, axis=1)
    d_scores = np.exp(log_probabilities)
    d_scores[truth] -= 1
    return -float(log_probabilities[truth].sum()), d_scores


def loss_and_gradient(
    model: LogLinear, features: Features, labels: Ints, penalty: Penalty = 0
) -> tuple[float, LogLinear]:
    """Σ −log p(y | x) + penalty × ‖weights‖² / 2. The biases are not penalised."""
    loss, d_scores = cross_entropy(model.scores(features), labels)
    decay = penalty * model.weights
    gradient = LogLinear(features.T @ d_scores + decay, d_scores.sum(axis=0))
    return loss + float(np.vdot(decay, model.weights)) / 2, gradient


def train_log_linear(
    features: Features, labels: Ints, label_count: int, penalty: Penalty = 1.0, tolerance: float = 1e-4
) -> Iterator[Step]:
    """By L-BFGS from zero weights, which are yielded first. `penalty` is 1/C in scikit-learn's terms."""
    features, examples = features.astype(np.float64), len(labels)

    def model_of(flat: Floats) -> LogLinear:
        table = flat.reshape(-1, label_count)
        return LogLinear(table[:-1], table[-1])

    def objective(flat: Floats) -> tuple[float, Floats]:
        loss, gradient = loss_and_gradient(model_of(flat), features, labels, penalty)
        return loss / examples, np.append(gradient.weights, gradient.biases) / examples

    flat, iterations = np.zeros((features.shape[1] + 1) * label_count), 0
    yield Step(0, 0, float(np.log(label_count)), model_of(flat))
    for number, length in enumerate(_ROUNDS, 1):
        options = {"maxiter": length, "gtol": tolerance, "ftol": 1e-14, "maxcor": 6}
        found = optimize.minimize(objective, flat, jac=True, method="L-BFGS-B", options=options)  # type: ignore[call-overload]
        flat, iterations, finished = found.x, iterations + found.nit, found.nit < length
        yield Step(1 if finished else number / len(_ROUNDS), iterations, float(found.fun), model_of(flat))
        if finished:
            return


def fit_log_linear(
    features: Features, labels: Ints, label_count: int, penalty: Penalty = 1.0, tolerance: float = 1e-4
) -> LogLinear:
    *_, last = train_log_linear(features, labels, label_count, penalty, tolerance)
    return last.model
