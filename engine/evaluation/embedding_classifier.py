"""A classifier whose first layer is a table of word vectors: scores = bag × table × weights + biases."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.linalg import blas

from engine.arrays import Floats, Ints
from engine.classify.log_linear import LogLinear, cross_entropy
from engine.documents.bags import Sparse

STEPS = 50
_MOMENTUM = 0.8
_DAMPING = 5.0  # without it, a word seen once would move as far as a common one


@dataclass(frozen=True)
class Rates:
    vectors: float
    layer: float


SCRATCH_RATES = Rates(vectors=0.1, layer=0.5)
# From a fitted layer the rates above would overshoot, and rounding error would decide where training ended.
FINE_TUNING_RATES = Rates(vectors=0.02, layer=0.05)


@dataclass(frozen=True)
class Gradient:
    """Of the summed loss. That for the table is words × weightsᵀ, which is too large to be worth forming."""

    words: Floats  # with respect to each word's score for each label
    weights: Floats
    biases: Floats


def gradient_of(table: Floats, layer: LogLinear, bags: Sparse, labels: Ints) -> Gradient:
    _, d_scores = cross_entropy(bags @ (table @ layer.weights) + layer.biases, labels)
    by_word = bags.T @ d_scores
    return Gradient(by_word, (by_word.T @ table).T, d_scores.sum(axis=0))


def train(table: Floats, layer: LogLinear, bags: Sparse, labels: Ints, rates: Rates) -> Iterator[None]:
    """Changes the table and the layer in place; yields after each step.

    Each step sees every document. Rates follow AdaGrad, with one for each word and one for the layer.
    """
    word_squares, layer_squares = np.full(len(table), _DAMPING, np.float32), 1e-12
    weights_velocity, biases_velocity = np.zeros_like(layer.weights), np.zeros_like(layer.biases)
    for _ in range(STEPS):
        gradient = gradient_of(table, layer, bags, labels)
        word_squares += (gradient.words @ (layer.weights.T @ layer.weights) * gradient.words).sum(axis=1)
        moves = gradient.words / np.sqrt(word_squares)[:, None]
        # table −= rate × moves × weightsᵀ, with no copy of the table.
        blas.sgemm(-rates.vectors, layer.weights, moves, 1, table.T, trans_b=True, overwrite_c=True)
        layer_squares += float(
            np.vdot(gradient.weights, gradient.weights) + gradient.biases @ gradient.biases
        )
        rate = rates.layer / layer_squares**0.5
        weights_velocity = _MOMENTUM * weights_velocity - rate * gradient.weights
        biases_velocity = _MOMENTUM * biases_velocity - rate * gradient.biases
        layer.weights[:] += weights_velocity
        layer.biases[:] += biases_velocity
        yield
