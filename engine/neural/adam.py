"""Adam (Kingma and Ba 2015), with gradient clipping."""

import math
from collections.abc import Iterator
from dataclasses import fields, is_dataclass

import numpy as np

from engine.arrays import Floats

MEAN_DECAY, SQUARE_DECAY = 0.9, 0.99
LONGEST_GRADIENT = 1.0


def arrays_of(model: object) -> Iterator[Floats]:
    """The weights of a model, or their gradients, always in the same order."""
    if isinstance(model, np.ndarray):
        yield model
    elif is_dataclass(model):
        yield from arrays_of(tuple(getattr(model, field.name) for field in fields(model)))
    elif isinstance(model, tuple):
        for part in model:
            yield from arrays_of(part)


class Adam:
    """Changes a model in place. The rate holds for half of the steps, then falls in a straight line."""

    def __init__(self, model: object, rate: float, steps: int) -> None:
        self._weights, self._rate, self._steps, self._taken = list(arrays_of(model)), rate, steps, 0
        self._means = [np.zeros_like(weights) for weights in self._weights]
        self._squares = [np.zeros_like(weights) for weights in self._weights]

    def step(self, gradient: object) -> None:
        gradients = list(arrays_of(gradient))
        length = math.sqrt(sum(float(np.vdot(grad, grad)) for grad in gradients))
        clip = LONGEST_GRADIENT / max(length, LONGEST_GRADIENT)
        rate = self._rate * min(1, 2 * (1 - self._taken / self._steps))
        self._taken += 1
        # Both averages start at zero, and would be too small at first.
        rate *= math.sqrt(1 - SQUARE_DECAY**self._taken) / (1 - MEAN_DECAY**self._taken)
        for weights, grad, mean, square in zip(
            self._weights, gradients, self._means, self._squares, strict=True
        ):
            mean *= MEAN_DECAY
            mean += (1 - MEAN_DECAY) * clip * grad
            square *= SQUARE_DECAY
            square += (1 - SQUARE_DECAY) * clip**2 * grad**2
            weights -= rate * mean / (np.sqrt(square) + 1e-8)
