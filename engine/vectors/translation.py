"""Translating words by turning one space onto another (Mikolov et al. 2013; Xing et al. 2015)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Ints
from engine.vectors.procrustes import best_rotation
from engine.vectors.space import WordVectors, unit

_HELD_OUT_SHARE = 0.2
_AXIS_LENGTH = 0.01  # beside a word's 1


@dataclass(frozen=True)
class Entry:
    """A line of a dictionary."""

    forms: tuple[str, ...]  # spellings of the source word, the best first
    translations: tuple[str, ...]  # any of them is right


@dataclass(frozen=True)
class Pair:
    source: int
    targets: tuple[int, ...]


@dataclass(frozen=True)
class Fit:
    size: int  # of the training dictionary
    rotation: Floats
    guesses: Ints  # the nearest target word to each held-out word
    ranks: Ints  # of its best-placed translation
    at_1: float
    at_5: float
    training_cosine: float | None
    held_out_cosine: float


def covered_pairs(entries: Iterable[Entry], source: WordVectors, target: WordVectors) -> list[Pair]:
    """The entries that both spaces have. Each source word counts once."""
    pairs: dict[int, Pair] = {}
    for entry in entries:
        forms, translations = _ids(source, entry.forms), _ids(target, entry.translations)
        if forms and translations:
            pairs.setdefault(forms[0], Pair(forms[0], translations))
    return list(pairs.values())


def _ids(vectors: WordVectors, words: Iterable[str]) -> tuple[int, ...]:
    return tuple(i for i in map(vectors.vocabulary.find, words) if i is not None and i < vectors.answerable)


def split_pairs(pairs: Sequence[Pair], seed: int) -> tuple[list[Pair], list[Pair]]:
    """Training and held-out pairs. A synonym of a held-out word is in neither: it would leak the answer."""
    shuffled = [pairs[i] for i in np.random.default_rng(seed).permutation(len(pairs))]
    cut = round(_HELD_OUT_SHARE * len(pairs))
    answers = {target for pair in shuffled[:cut] for target in pair.targets}
    return [pair for pair in shuffled[cut:] if pair.targets[0] not in answers], shuffled[:cut]


def paired_rows(pairs: Sequence[Pair], source: WordVectors, target: WordVectors) -> tuple[Floats, Floats]:
    return unit(source.rows([p.source for p in pairs])), unit(target.rows([p.targets[0] for p in pairs]))


def fit(training: Sequence[Pair], held_out: Sequence[Pair], source: WordVectors, target: WordVectors) -> Fit:
    """With no training pairs nothing is turned: the source vectors are only padded with zeros, or cut."""
    x, y = paired_rows(training, source, target)
    # Few pairs leave some directions free, and rounding error would turn those. Faint pairs of axes,
    # each with its counterpart in the other space, choose the rotation that turns them least.
    axes = min(source.dimensions, target.dimensions)
    x_axes, y_axes = (_AXIS_LENGTH * np.eye(axes, space.dimensions) for space in (source, target))
    rotation = best_rotation(np.vstack([x, x_axes]), np.vstack([y, y_axes]))
    test_x, test_y = paired_rows(held_out, source, target)
    guesses, ranks = _search(test_x @ rotation.T, held_out, target)
    return Fit(
        size=len(training),
        rotation=rotation.astype(np.float32),
        guesses=guesses,
        ranks=ranks,
        at_1=float(np.mean(ranks <= 1)),
        at_5=float(np.mean(ranks <= 5)),
        training_cosine=_mean_cosine(x @ rotation.T, y) if training else None,
        held_out_cosine=_mean_cosine(test_x @ rotation.T, test_y),
    )


def _search(mapped: Floats, pairs: Sequence[Pair], target: WordVectors) -> tuple[Ints, Ints]:
    """A tie counts against the translation, so a zero vector gets nothing right."""
    scores = mapped.astype(np.float32) @ target.matrix[: target.answerable].T
    scores /= np.maximum(target.lengths[: target.answerable], np.finfo(np.float32).tiny)
    best = np.array([row[list(pair.targets)].max() for row, pair in zip(scores, pairs, strict=True)])
    return scores.argmax(axis=1), (scores >= best[:, None]).sum(axis=1)


def _mean_cosine(first: Floats, second: Floats) -> float:
    return float((unit(first) * second).sum(axis=1).mean())
