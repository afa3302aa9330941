"""What word2vec minimises, and its gradients (Mikolov et al. 2013).

`hidden` has a row h for each word that predicts, and `outputs` a row u for each word that might be
predicted. `weights[i, j]` is how often that pair of rows counts. Leading axes are independent blocks.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats


@dataclass(frozen=True)
class Prediction:
    scores: Floats  # u·h
    probabilities: Floats
    errors: Floats  # ∂loss/∂score
    hidden_gradient: Floats
    output_gradient: Floats
    losses: Callable[[], Floats]  # each score's part of the loss; on request, since a step needs none


def softmax(hidden: Floats, outputs: Floats, weights: Floats) -> Prediction:
    """loss = −log P(word | h), where P(word | h) = exp(u·h) / Σ exp(u′·h) over the whole vocabulary."""
    scores = hidden @ outputs.mT
    shifted = scores - scores.max(axis=-1, keepdims=True)
    probabilities = np.exp(np.maximum(shifted, -60))  # smaller ones would be denormal, which is slow
    totals = probabilities.sum(axis=-1, keepdims=True)
    probabilities /= totals
    errors = weights.sum(axis=-1, keepdims=True) * probabilities
    errors -= weights

    def losses() -> Floats:
        parts: Floats = weights * (np.log(totals) - shifted)
        return parts

    return Prediction(scores, probabilities, errors, errors @ outputs, errors.mT @ hidden, losses)


def negative_sampling(hidden: Floats, outputs: Floats, labels: Floats, weights: Floats) -> Prediction:
    """loss = −log σ(u·h) for a true pair, labelled 1, and −log σ(−u·h) for a noise pair, labelled 0."""
    scores = hidden @ outputs.mT
    probabilities = sigmoid(scores)
    errors = probabilities - labels
    errors *= weights

    def losses() -> Floats:
        return -weights * log_sigmoid((2 * labels - 1) * scores)

    return Prediction(scores, probabilities, errors, errors @ outputs, errors.mT @ hidden, losses)


def sigmoid(x: Floats) -> Floats:
    """1 / (1 + e^−x), as (1 + tanh(x/2)) / 2, which cannot overflow and is faster than SciPy's expit."""
    y = x / 2
    np.tanh(y, out=y)
    y += 1
    y /= 2
    return y


def log_sigmoid(x: Floats) -> Floats:
    y: Floats = np.minimum(x, 0) - np.log1p(np.exp(-np.abs(x)))
    return y
