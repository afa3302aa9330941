"""A CRF's answer for one sentence, and the weights behind one of its labels."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Ints, best_first
from engine.sequences.chain import Batch, Posterior
from engine.sequences.crf import Crf, posterior_of
from engine.sequences.features import NO_FEATURE
from engine.sequences.sentences import Text
from engine.text.vocabulary import WordScore

LIKELIEST_LABELS = 4


@dataclass(frozen=True)
class Labelling:
    labels: tuple[str, ...]
    marginals: Floats  # of those labels
    feature_score: float
    transition_score: float
    log_z: float
    probability: float


@dataclass(frozen=True)
class FeatureMargin:
    template: str  # or `from` and `to`, for the transitions
    value: str
    margin: float  # its weight for the label, less its weight for the rival


@dataclass(frozen=True)
class Reasons:
    """The margins add up to what the best path's score would lose if the rival took the label's place."""

    position: int
    label: str
    rival: str
    marginals: tuple[WordScore, ...]
    votes: tuple[FeatureMargin, ...]  # strongest first


def label(model: Crf, words: Sequence[str]) -> Labelling:
    _, scores, path, posterior = _infer(model, words)
    on_path, log_z = (np.arange(len(path)), path), float(posterior.log_total)
    own, moves = float(scores[on_path].sum()), float(model.transitions[path[:-1], path[1:]].sum())
    labels = tuple(model.labels[state] for state in path)
    return Labelling(
        labels, posterior.marginals[on_path], own, moves, log_z, float(np.exp(own + moves - log_z))
    )


def reasons(model: Crf, words: Sequence[str], position: int) -> Reasons:
    features, _, path, posterior = _infer(model, words)
    chosen, marginals = path[position], posterior.marginals[position]
    likeliest = best_first(marginals, LIKELIEST_LABELS)
    rival = next(other for other in likeliest if other != chosen)
    fired = [
        (model.features.word(feature), model.weights[feature])
        for feature in features[position].tolist()
        if feature != NO_FEATURE
    ]
    if position:
        fired.append((f"from={model.labels[path[position - 1]]}", model.transitions[path[position - 1]]))
    if position + 1 < len(path):
        fired.append((f"to={model.labels[path[position + 1]]}", model.transitions[:, path[position + 1]]))
    votes = [FeatureMargin(*name.partition("=")[::2], float(row[chosen] - row[rival])) for name, row in fired]
    return Reasons(
        position,
        model.labels[chosen],
        model.labels[rival],
        tuple(WordScore(model.labels[other], float(marginals[other])) for other in likeliest),
        tuple(sorted(votes, key=lambda vote: -abs(vote.margin))),
    )


def _infer(model: Crf, words: Sequence[str]) -> tuple[Ints, Floats, Ints, Posterior]:
    batch, features = Batch.of([len(words)]), model.features_of(Text.of([words]))
    scores = model.scores(features).astype(float)
    posterior = posterior_of(batch, scores, model.transitions.astype(float))
    return features, scores, model.decode(batch, features), posterior
