"""Principal components: the few directions along which some vectors differ most."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats


@dataclass(frozen=True)
class Projection:
    centre: Floats
    axes: Floats  # a row for each component
    variance_kept: float

    def of(self, vectors: Floats) -> Floats:
        coordinates: Floats = (vectors - self.centre) @ self.axes.T
        return coordinates


def principal_components(vectors: Floats, how_many: int = 2) -> Projection:
    """Where the vectors span too few directions, the remaining axes are zero."""
    centre = vectors.mean(axis=0)
    _, singular_values, directions = np.linalg.svd(vectors - centre, full_matrices=False)
    axes = np.zeros((how_many, vectors.shape[1]))
    axes[: len(directions)] = directions[:how_many]
    # A component's sign is arbitrary; fixing it keeps a map from flipping between runs.
    axes *= np.sign(axes[np.arange(how_many), np.abs(axes).argmax(axis=1)])[:, None]
    total = float(singular_values @ singular_values)
    return Projection(centre, axes, float((singular_values[:how_many] ** 2).sum()) / total if total else 1.0)
