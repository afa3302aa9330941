"""From counts to vectors on a table small enough to check by hand: PPMI, then SVD."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Ints
from engine.vectors.ppmi import ppmi
from engine.vectors.space import unit


@dataclass(frozen=True)
class WeightedTable:
    """A row for each word and a column for each context. Every total is the table's own."""

    counts: Ints
    word_totals: Ints
    context_totals: Ints
    smoothed_totals: Floats  # the context totals to the power α
    context_shares: Floats
    ppmi: Floats
    points: Floats  # the first two columns of UΣ
    energy_kept: float  # their share of the sum of the squared PPMI values
    count_cosines: Floats  # of the first word with every word
    ppmi_cosines: Floats
    svd_cosines: Floats


def weigh_table(counts: Ints, exponent: float) -> WeightedTable:
    """The table needs two rows, two columns and a count above zero."""
    word_totals, context_totals = counts.sum(axis=1), counts.sum(axis=0)
    smoothed = context_totals**exponent
    shares = smoothed / smoothed.sum()
    rows, columns = np.nonzero(counts)
    weights = np.zeros(counts.shape)
    weights[rows, columns] = ppmi(counts[rows, columns], word_totals[rows], shares[columns])

    directions, singular_values, _ = np.linalg.svd(weights, full_matrices=False)
    points = (directions[:, :2] * singular_values[:2]).round(12)
    points *= np.where(points.sum(axis=0) < 0, -1, 1)  # a singular vector's sign is arbitrary
    energy = float(singular_values @ singular_values)
    kept = float(singular_values[:2] @ singular_values[:2]) / energy if energy else 1.0
    cosines = (unit(table) @ unit(table[0]) for table in (counts.astype(float), weights, points))
    return WeightedTable(
        counts, word_totals, context_totals, smoothed, shares, weights, points, kept, *cosines
    )
