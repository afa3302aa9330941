"""Reading rows of a table of parameters, and moving them against their gradient."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from scipy import sparse

from engine.arrays import Floats, Ints


@dataclass(frozen=True)
class Table:
    rows: Floats  # rows × dimensions
    expected_uses: Floats  # of each row in one batch, each use weighted by its part in the loss

    def rates(self, ids: Ints, rate: float, curvature: float) -> Floats:
        """A batch adds up all its steps for one row, which would overshoot if the word is frequent.

        The loss curves along a row by about uses × curvature, so each rate stays under the inverse of that.
        """
        return 1 / (self.expected_uses.take(ids) * curvature + 1 / rate)

    def put(self, ids: Ints, rows: Floats) -> None:
        """self.rows[ids] = rows. Seen as one item, a row is copied several times faster."""
        whole_row = np.dtype((np.void, self.rows[0].nbytes))
        self.rows.view(whole_row).put(ids, rows.view(whole_row))


class Lookup(Protocol):
    """The vectors that one batch uses, copied from a table. No other update may come before its own."""

    vectors: Floats

    def update(self, gradient: Floats, rate: float, curvature: float) -> None:
        """vectors −= rate × gradient, in the table."""


class Rows:
    """Each vector is a row of the table."""

    def __init__(self, table: Table, ids: Ints) -> None:
        self.table = table
        self.ids, self.places = distinct(ids, len(table.rows))
        self.rows = table.rows.take(self.ids, axis=0)  # distinct rows × dimensions
        self.vectors = self.rows.take(self.places, axis=0)

    def update(self, gradient: Floats, rate: float, curvature: float) -> None:
        places = self.places.ravel()
        rates = self.table.rates(self.ids, rate, curvature).take(places)
        self.rows -= sum_by_place(gradient, rates, places, len(self.ids))
        self.table.put(self.ids, self.rows)


class MeansOfRows:
    """Each vector is the mean of several rows. Each of them takes the whole step, so the mean does too."""

    def __init__(self, table: Table, shares: "sparse.csr_array[np.float32]", word_ids: Ints) -> None:
        """`shares` is words × rows of the table: each row's part in each word's mean."""
        self.table = table
        words, self.places = distinct(word_ids, shares.shape[0])
        shares = shares[words]
        self.ids, columns = distinct(shares.indices, len(table.rows))
        self.rows = table.rows.take(self.ids, axis=0)  # distinct rows × dimensions
        self.shares = sparse.csr_array((shares.data, columns, shares.indptr), (len(words), len(self.ids)))
        means = np.asarray(self.shares @ self.rows)  # distinct words × dimensions
        self.vectors = means.take(self.places, axis=0)

    def update(self, gradient: Floats, rate: float, curvature: float) -> None:
        shares, places = self.shares, self.places.ravel()
        by_word = sum_by_place(gradient, np.ones(len(places), gradient.dtype), places, shares.shape[0])
        rates = self.table.rates(self.ids, rate, curvature).take(shares.indices)
        self.rows -= sparse.csc_array((rates, shares.indices, shares.indptr), shares.shape[::-1]) @ by_word
        self.table.put(self.ids, self.rows)


def distinct(ids: Ints, size: int) -> tuple[Ints, Ints]:
    """np.unique(ids, return_inverse=True) for ids below `size`, with no sort."""
    ids = ids.astype(np.intp)  # once, for both of the lookups below
    is_used = np.zeros(size, bool)
    is_used[ids] = True
    used = np.flatnonzero(is_used)
    place_of = np.empty(size, np.int32)
    place_of[used] = np.arange(len(used), dtype=np.int32)
    return used, place_of.take(ids)


def sum_by_place(vectors: Floats, factors: Floats, places: Ints, size: int) -> Floats:
    """sums[places[i]] += factors[i] × vectors[i], as a sparse product: np.add.at is many times slower."""
    one_in_each_column = np.arange(len(places) + 1, dtype=np.int32)
    matrix = sparse.csc_array((factors, places, one_in_each_column), (size, len(places)))
    sums: Floats = matrix @ vectors.reshape(len(places), -1)
    return sums


def curvature_from(others: Floats) -> float:
    """A score u·v changes with v as fast as u is long: 1 + the mean |u|², from a sample of the u."""
    sample = others.reshape(-1, others.shape[-1])[::23].copy()
    return 1 + float(np.vdot(sample, sample)) / len(sample)


def random_rows(count: int, dimensions: int, random: np.random.Generator) -> Floats:
    """Uniform around 0, and about 0.6 long. From word2vec's smaller start, the first epoch learns little."""
    rows = random.random((count, dimensions), np.float32)
    rows -= 0.5
    rows *= 2 / dimensions**0.5
    return rows
