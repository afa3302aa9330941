"""What is taken from a count: one discount, or the three of Chen and Goodman (1998)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import overload

import numpy as np

from engine.arrays import Floats, Ints

FALLBACK_DISCOUNTS = (0.5, 1.0, 1.5)
_SHORT = 64  # most contexts have fewer followers, and then a list is faster than NumPy


@dataclass(frozen=True)
class Discounts:
    values: tuple[float, float, float]  # for a count of 1, 2, and 3 or more
    fallback: bool = False

    @overload
    def of(self, count: int) -> float: ...
    @overload
    def of(self, count: Ints) -> Floats: ...
    def of(self, count: int | Ints) -> float | Floats:
        """Nothing is taken from a count of 0."""
        taken = (0.0, *self.values)
        return np.take(taken, count, mode="clip") if isinstance(count, np.ndarray) else taken[min(count, 3)]


def estimate_discounts(spectrum: Sequence[int]) -> Discounts:
    """D_k = k − (k+1) Y n_(k+1) / n_k, where n_k n-grams have count k and Y = n_1 / (n_1 + 2 n_2)."""
    n = spectrum
    if all(n[1:4]):
        y = n[1] / (n[1] + 2 * n[2])
        d1, d2, d3 = (k - (k + 1) * y * n[k + 1] / n[k] for k in (1, 2, 3))
        if 0 < d1 <= 1 and 0 < d2 <= 2 and 0 < d3 <= 3:
            return Discounts((d1, d2, d3))
    return Discounts(FALLBACK_DISCOUNTS, fallback=True)


def by_count(counts: Ints) -> tuple[int, int, int]:
    """How many of the counts are 1, 2, and 3 or more."""
    if len(counts) < _SHORT:
        listed = counts.tolist()
        once, twice = listed.count(1), listed.count(2)
        return once, twice, len(listed) - listed.count(0) - once - twice
    once, twice = int(np.count_nonzero(counts == 1)), int(np.count_nonzero(counts == 2))
    return once, twice, int(np.count_nonzero(counts)) - once - twice
