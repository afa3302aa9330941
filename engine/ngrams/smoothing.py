"""From counts to probabilities, by seven methods (see docs/engine.md).

On each rung, every method has the form  P(w | h) = own + weight × below.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np

from engine.arrays import Floats, Ints
from engine.ngrams.discounts import Discounts, estimate_discounts
from engine.ngrams.estimate import Estimate, discount_and_interpolate
from engine.ngrams.tallies import Tallies, Tally

Method = Literal["mle", "add-k", "interpolation", "backoff", "absolute", "kn", "mkn"]
METHODS: tuple[Method, ...] = get_args(Method)


@dataclass(frozen=True)
class Smoother:
    method: Method
    vocabulary_size: int
    discount: float = 0.75
    k: float = 1.0
    weight: float = 0.5  # that interpolation gives to the shorter context

    def estimate(self, tallies: Sequence[Tallies]) -> Estimate[Floats]:
        """For each prediction, the top rung of the model whose order is the number of tallies."""
        below = self._floor
        for order in range(1, len(tallies)):
            below = self._rung(tallies, order, below).probability
        top = self._rung(tallies, len(tallies), below)
        return Estimate(*np.broadcast_arrays(top.own, top.weight, top.below))

    def at_each_order(self, tallies: Sequence[Tallies]) -> Iterator[Floats]:
        """The probabilities of the models of order 1, 2 and so on, which share their lower rungs."""
        below = self._floor
        for order in range(1, len(tallies) + 1):
            yield (on_top := self._rung(tallies[:order], order, below).probability)
            # A Kneser-Ney rung counts differently once it is not the top one.
            below = self._rung(tallies, order, below).probability if self.method in ("kn", "mkn") else on_top

    def discounts(self, tallies: Sequence[Tallies], order: int) -> Discounts:
        if self.method != "mkn":
            return Discounts((self.discount,) * 3)
        here = tallies[order - 1]
        return estimate_discounts((here.continuation if order < len(tallies) else here.raw).spectrum.tolist())

    @property
    def _floor(self) -> Floats:
        return np.full(1, 1 / self.vocabulary_size)

    def _rung(self, tallies: Sequence[Tallies], order: int, below: Floats) -> Estimate[Floats]:
        here = tallies[order - 1]
        tally = here.raw
        match self.method:
            case "mle":
                return _interpolated(tally, 0, below)
            case "add-k":
                # It has no use for a shorter context, unless that is all there is.
                total = tally.total + self.k * self.vocabulary_size
                weight = self.k * self.vocabulary_size / total
                return Estimate(tally.count / total, weight, np.where(here.fits, self._floor, below))
            case "interpolation" if order > 1:
                return _interpolated(tally, self.weight, below)
            case "backoff" if order > 1:
                return Estimate(*self._backed_off(here, tallies[order - 2].raw, order), below)
            case "kn" | "mkn" if order < len(tallies):
                tally = here.continuation
        discounts = self.discounts(tallies, order)
        return discount_and_interpolate(tally.count, tally.total, tally.followers_by_count, discounts, below)

    def _backed_off(self, here: Tallies, lower: Tally, order: int) -> tuple[Floats, Floats]:
        """α(h) stretches what the lower rung gives the unseen words, until it is the mass that was freed."""
        raw, size, d = here.raw, self.vocabulary_size, self.discount
        # What the lower rung took, net, from each word that it saw.
        taken = d * (1 - lower.followers / size) if order == 2 else d * (lower.followers < size)
        room = _share(lower.total - here.followers_lower_total + taken * raw.followers, lower.total, 1)
        discount = d * (raw.followers < size)  # where every word was seen, none could be given the mass
        own = _share(np.maximum(raw.count - discount, 0), raw.total, 0)
        alpha = _share(discount * raw.followers, raw.total * room, 1)
        return own, np.where(raw.count > 0, 0, alpha)


def bits(probabilities: Floats) -> Floats:
    """The surprise of each prediction, −log₂ P."""
    with np.errstate(divide="ignore"):
        surprise: Floats = np.abs(np.log2(probabilities))
    return surprise


def perplexity(probabilities: Floats) -> float:
    """2 to the power of the mean surprise. One zero makes it infinite."""
    cross_entropy = float(bits(probabilities).mean())
    return 2**cross_entropy if cross_entropy < 1000 else math.inf


def _interpolated(tally: Tally, weight: float, below: Floats) -> Estimate[Floats]:
    own = (1 - weight) * _share(tally.count, tally.total, 0)
    return Estimate(own, np.where(tally.total > 0, weight, 1.0), below)


def _share(part: Floats | Ints, total: Floats | Ints, if_unseen: float) -> Floats:
    shares: Floats = np.divide(part, total, out=np.full(len(part), float(if_unseen)), where=total > 0)
    return shares
