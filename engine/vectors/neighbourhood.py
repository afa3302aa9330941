"""A word's nearest words by cosine, and where they stand among all the others."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Ints, best_first, rounded_for_ranking
from engine.text.vocabulary import WordScore
from engine.vectors.projection import principal_components
from engine.vectors.space import WordVectors, unit

_BINS = 80
_NUMBERS_SHOWN = 4


@dataclass(frozen=True)
class Comparison:
    word: str
    rank: int
    starts: tuple[Floats, Floats]  # the first few numbers of the two vectors
    dot_product: float
    lengths: tuple[float, float]
    cosine: float
    degrees: float


@dataclass(frozen=True)
class Neighbourhood:
    word: str
    dimensions: int
    neighbours: tuple[WordScore, ...]
    circle: tuple[int, ...]  # the neighbours' indices, in an order that puts like beside like
    comparison: Comparison
    histogram: Ints  # the other words' cosines, in equal bins from −1 to 1
    median_cosine: float


def nearest_others(cosines: Floats, word: int, how_many: int) -> list[int]:
    return [i for i in best_first(rounded_for_ranking(cosines), how_many + 1).tolist() if i != word][
        :how_many
    ]


def neighbourhood(vectors: WordVectors, word: int, other: int | None, how_many: int = 12) -> Neighbourhood:
    """Without `other`, the comparison is with the nearest word. The space needs two answerable words."""
    cosines = vectors.cosines(vectors.matrix[word])
    nearest = nearest_others(cosines, word, how_many)
    rows = unit(vectors.rows(nearest))
    x, y = principal_components(rows).of(rows).T
    others = np.clip(np.delete(cosines, slice(word, word + 1)), -1, 1)
    return Neighbourhood(
        word=vectors.vocabulary.word(word),
        dimensions=vectors.dimensions,
        neighbours=tuple(WordScore(vectors.vocabulary.word(i), float(cosines[i])) for i in nearest),
        circle=tuple(np.argsort(np.arctan2(y, x)).tolist()),
        comparison=_compare(vectors, word, nearest[0] if other is None else other, others),
        histogram=np.histogram(others, _BINS, (-1, 1))[0],
        median_cosine=float(np.median(others)),
    )


def _compare(vectors: WordVectors, word: int, other: int, all_cosines: Floats) -> Comparison:
    first, second = vectors.rows([word, other])
    cosine = float(np.clip(unit(first) @ unit(second), -1, 1))
    return Comparison(
        word=vectors.vocabulary.word(other),
        rank=1 + int(np.count_nonzero(all_cosines > cosine + 1e-6)),  # its own is there in single precision
        starts=(first[:_NUMBERS_SHOWN], second[:_NUMBERS_SHOWN]),
        dot_product=float(first @ second),
        lengths=(float(np.linalg.norm(first)), float(np.linalg.norm(second))),
        cosine=cosine,
        degrees=float(np.degrees(np.arccos(cosine))),
    )
