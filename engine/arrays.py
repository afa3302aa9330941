"""Names for the array types that the engine passes around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]


def best_first(scores: Floats | Ints, how_many: int) -> Ints:
    """The indices of the highest scores. Ties go to the lower index, which is the commoner word."""
    if how_many >= len(scores):
        return np.argsort(-scores, kind="stable")
    threshold = np.partition(scores, -how_many)[-how_many]
    contenders = np.flatnonzero(scores >= threshold)
    return contenders[np.argsort(-scores[contenders], kind="stable")[:how_many]]


def rounded_for_ranking(cosines: Floats) -> Floats:
    """Words with the same contexts have the same vector, and rounding error must not break their tie."""
    return cosines.round(5)
