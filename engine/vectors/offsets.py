"""A relation as a direction: how parallel the offsets of several word pairs are."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats
from engine.vectors.analogy import Point
from engine.vectors.space import WordVectors, unit


@dataclass(frozen=True)
class Offset:
    start: str
    end: str
    agreement: float  # its cosine with the mean of the other offsets
    start_point: Point
    end_point: Point


@dataclass(frozen=True)
class OffsetComparison:
    offsets: tuple[Offset, ...]
    mean_cosine: float  # over every two offsets
    # The same with each start joined to another pair's end. Two groups of words that merely lie apart
    # score above zero here too, so only the excess is owed to the pairs.
    shuffled_cosine: float
    dimensions: int
    projected: bool


def compare_offsets(vectors: WordVectors, pairs: Sequence[tuple[int, int]]) -> OffsetComparison:
    """Needs two pairs or more. Words are scaled to length 1 first, except in two dimensions."""
    projected = vectors.dimensions != 2
    scale = unit if projected else np.asarray
    starts, ends = (scale(vectors.rows(side)) for side in zip(*pairs, strict=True))
    directions = unit(ends - starts)
    agreements = (directions * unit(directions.sum(axis=0) - directions)).sum(axis=1)
    shuffled = [_mean_cosine(np.roll(ends, shift, axis=0) - starts) for shift in range(1, len(pairs))]
    axes = _plane(directions.mean(axis=0), starts + ends) if projected else np.eye(2)
    word = vectors.vocabulary.word
    offsets = tuple(
        Offset(word(first), word(second), agreement, tuple(start), tuple(end))
        for (first, second), agreement, start, end in zip(
            pairs, agreements.tolist(), (starts @ axes.T).tolist(), (ends @ axes.T).tolist(), strict=True
        )
    )
    return OffsetComparison(
        offsets, _mean_cosine(ends - starts), float(np.mean(shuffled)), vectors.dimensions, projected
    )


def _mean_cosine(offsets: Floats) -> float:
    directions = unit(offsets)
    return float((directions @ directions.T)[np.triu_indices(len(offsets), 1)].mean())


def _plane(direction: Floats, places: Floats) -> Floats:
    """The relation runs along x, and y is the direction across it that spreads the pairs most."""
    along = unit(direction)
    spread = places - places.mean(axis=0)
    across = np.linalg.svd(spread - np.outer(spread @ along, along), full_matrices=False)[2][0]
    return np.array([along, across])
