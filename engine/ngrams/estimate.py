"""One rung's arithmetic. The same lines serve one word, in plain numbers, and arrays of predictions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from engine.arrays import Floats, Ints
from engine.ngrams.discounts import Discounts

P = TypeVar("P", float, Floats)


@dataclass(frozen=True)
class Estimate(Generic[P]):
    """The form that every smoothing method has."""

    own: P  # from the n-gram's own count
    weight: P  # λ(h)
    below: P  # the next lower rung's probability, or 1/V

    @property
    def probability(self) -> P:
        return self.own + self.weight * self.below


def discount_and_interpolate(
    count: int | Ints,
    total: int | Ints,
    followers_by_count: Sequence[int] | Ints,
    discounts: Discounts,
    below: P,
) -> Estimate[P]:
    """Kneser-Ney's formula, which is absolute discounting's if the counts are raw on every rung.

    P(w | h) = (c(h w) − d) / Σ_v c(h v) + λ(h) P(w | h without its earliest word)
    λ(h) = (d₁ N₁ + d₂ N₂ + d₃ N₃₊) / Σ_v c(h v), where N_k words have count k after h
    """
    (d1, d2, d3), (n1, n2, n3) = discounts.values, followers_by_count
    is_unseen = total == 0  # then 0/0 is made 0/1 and λ is made 1/1: the rung below decides alone
    divisor = total + is_unseen
    own: Any = (count - discounts.of(count)) / divisor
    weight: Any = (d1 * n1 + d2 * n2 + d3 * n3 + is_unseen) / divisor
    return Estimate(own, weight, below)
