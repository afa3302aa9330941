"""One space for each era, all turned to fit the latest (after Hamilton, Leskovec and Jurafsky 2016)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Ints, best_first
from engine.text.corpus import FIRST_WORD_ID, Corpus
from engine.text.vocabulary import WordScore
from engine.vectors.neighbourhood import nearest_others
from engine.vectors.ppmi import DIMENSIONS, window_spaces
from engine.vectors.procrustes import best_rotation
from engine.vectors.projection import principal_components
from engine.vectors.space import WordVectors, unit

WINDOW = 4
_SHARED_WORDS_PER_DIMENSION = 8  # with fewer, a rotation can fit the changed words too, and hide their change
_PEERS = 100
_NEIGHBOURS, _NEIGHBOURS_MAPPED = 6, 3


@dataclass(frozen=True)
class Era:
    name: str
    tokens: int
    vectors: WordVectors  # of length 1, and already rotated
    frequencies: Ints
    rotation: Floats
    shared: Ints  # the words that the latest era has too
    stability: Floats  # of each shared word: its cosine with its latest self
    support: Ints  # of each shared word: the lower of its two frequencies


@dataclass(frozen=True)
class WordInEra:
    """A word in one era."""

    era: str
    index: int
    occurrences: int
    neighbours: tuple[WordScore, ...]
    cosine: float  # with the word in the last era that has it
    unaligned_cosine: float
    usual_cosine: float | None  # the median for words about as frequent, if that last era is the latest
    point: Floats
    neighbour_points: Floats


def aligned_eras(corpora: Mapping[str, Corpus], least: int) -> tuple[Era, ...]:
    """Oldest first. A word has a vector in an era if it occurs there `least` times."""
    spaces = [_space(corpus, least) for corpus in corpora.values()]
    links = [_shared_words(space, spaces[-1]) for space in spaces]
    dimensions = min(DIMENSIONS, *(len(here) // _SHARED_WORDS_PER_DIMENSION for here, _ in links))
    matrices = [unit(space.matrix[:, :dimensions]) for space in spaces]
    frequencies = [corpus.frequencies[FIRST_WORD_ID:] for corpus in corpora.values()]
    eras = []
    for i, (name, corpus) in enumerate(corpora.items()):
        here, latest = links[i]
        rotation = best_rotation(matrices[i][here], matrices[-1][latest])
        turned = matrices[i] @ rotation.T
        vectors = WordVectors.of(spaces[i].vocabulary, turned, spaces[i].answerable)
        stability = (turned[here] * matrices[-1][latest]).sum(axis=1)
        support = np.minimum(frequencies[i][here], frequencies[-1][latest])
        counted = frequencies[i][: len(turned)]
        eras.append(Era(name, corpus.word_count, vectors, counted, rotation, here, stability, support))
    return tuple(eras)


def _space(corpus: Corpus, least: int) -> WordVectors:
    frequencies = corpus.frequencies[FIRST_WORD_ID:]
    vectors = next(window_spaces(corpus, [WINDOW], int(np.count_nonzero(frequencies >= least)))).vectors
    return WordVectors.of(vectors.vocabulary, vectors.matrix)


def _shared_words(first: WordVectors, second: WordVectors) -> tuple[Ints, Ints]:
    words = (space.vocabulary.span(0, len(space.vocabulary)) for space in (first, second))
    _, in_first, in_second = np.intersect1d(next(words), next(words), assume_unique=True, return_indices=True)
    return in_first, in_second


def follow(eras: Sequence[Era], word: str, *, aligned: bool = True) -> tuple[WordInEra, ...]:
    """The word in each era that has it, on one map. At least one must."""
    ids = {i: found for i, era in enumerate(eras) if (found := era.vectors.vocabulary.find(word)) is not None}
    neighbours, turned, untouched = {}, {}, {}
    for i, own in ids.items():
        vectors = eras[i].vectors
        cosines = vectors.cosines(vectors.matrix[own])
        nearest = nearest_others(cosines, own, _NEIGHBOURS)
        neighbours[i] = tuple(WordScore(vectors.vocabulary.word(j), float(cosines[j])) for j in nearest)
        turned[i] = vectors.rows([own, *nearest[:_NEIGHBOURS_MAPPED]])
        untouched[i] = turned[i] @ eras[i].rotation
    drawn, last = turned if aligned else untouched, max(ids)
    projection = principal_components(np.concatenate(list(drawn.values())))
    return tuple(
        WordInEra(
            era=eras[i].name,
            index=i,
            occurrences=int(eras[i].frequencies[own]),
            neighbours=neighbours[i],
            cosine=float(turned[i][0] @ turned[last][0]),
            unaligned_cosine=float(untouched[i][0] @ untouched[last][0]),
            usual_cosine=_usual_stability(eras[i], own) if last == len(eras) - 1 else None,
            point=projection.of(drawn[i][0]),
            neighbour_points=projection.of(drawn[i][1:]),
        )
        for i, own in ids.items()
    )


def _usual_stability(era: Era, word: int) -> float:
    """Rare words move by chance alone, so a word is judged against those as frequent as itself."""
    gaps = np.abs(np.log(era.support / era.support[era.shared == word].max(initial=1)))
    return float(np.median(era.stability[best_first(-gaps, _PEERS)]))


def biggest_movers(era: Era, how_many: int = 8) -> list[str]:
    """From this era to the latest, among the commoner half of the words that they share."""
    trusted = np.flatnonzero(era.support >= np.median(era.support))
    return era.vectors.vocabulary.words(era.shared[trusted[best_first(-era.stability[trusted], how_many)]])
