"""A log-linear model small enough to work on paper: one example, and a few feature functions."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import special

from engine.arrays import Floats


@dataclass(frozen=True)
class Calculation:
    weights: Floats
    values: Floats  # F_j(x, y): a row for each label, and a column for each feature
    scores: Floats
    exponentials: Floats
    z: float
    probabilities: Floats
    observed: Floats  # each feature under the true label
    expected: Floats  # and its mean under the model's probabilities
    gradient: Floats  # of log p(true label | x)


def feature_values(
    words: Sequence[str], features: Sequence[tuple[str, str]], labels: Sequence[str]
) -> Floats:
    """A feature (word, label) counts that word in the text, under that label alone."""
    return np.array(
        [[words.count(word) * (own == label) for word, own in features] for label in labels], float
    )


def work_out(values: Floats, weights: Floats, truth: int) -> Calculation:
    scores = values @ weights
    exponentials, probabilities = np.exp(scores), special.softmax(scores)
    observed, expected = values[truth], probabilities @ values
    z = float(exponentials.sum())
    return Calculation(
        weights, values, scores, exponentials, z, probabilities, observed, expected, observed - expected
    )


def gradient_ascent(
    values: Floats, weights: Floats, truth: int, steps: int, rate: float
) -> list[Calculation]:
    """Gradient ascent: the model as given, and after each step."""
    path = [work_out(values, weights, truth)]
    for _ in range(steps):
        path.append(work_out(values, path[-1].weights + rate * path[-1].gradient, truth))
    return path
