"""What the demos that train word vectors share: their limits, their controls, and the loss curve."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.controls import Whole
from app.demos.demo import Values
from app.demos.source import Source
from engine.arrays import Floats
from engine.embeddings.descent import Checkpoint, Model
from engine.embeddings.sampling import NothingToLearn
from engine.text.corpus import FIRST_WORD_ID, Corpus
from engine.text.excerpts import ending_of
from engine.text.vocabulary import WordScore
from engine.vectors.space import WordVectors

MOST_TOKENS = 1_000_000
MOST_WORDS = 8_000
_FEW_TOKENS = 5_000
_CURVE_POINTS = 40

DIMENSIONS = Whole(Message("Dimensions"), 2, 64, trains=True)
WINDOW = Whole(Message("Window"), 1, 8, trains=True)
EPOCHS = Whole(Message("Epochs"), 1, 20, trains=True, follows_data=True)

M = TypeVar("M", bound=Model)
Curve = tuple[tuple[float, float], ...]  # the share of training that was done, and the loss


@dataclass(frozen=True)
class Studied:
    """How much a model was trained on."""

    tokens: int
    words: int

    def add_notes(self, source: Source) -> None:
        if self.tokens < source.model.corpus.word_count:
            source.notes.append(
                Message(
                    "To keep training short, it read only the last %(tokens)s tokens, "
                    "and learnt the %(words)s commonest words.",
                    tokens=f"{self.tokens:,}",
                    words=f"{self.words:,}",
                )
            )
        elif self.tokens < _FEW_TOKENS:
            source.notes.append(Message("This is a very small text, so the neighbours are largely chance."))


def text_to_study(source: Source, most_tokens: int = MOST_TOKENS, most_words: int = MOST_WORDS) -> Corpus:
    return ending_of(source.model.corpus, most_tokens, most_words)


def with_curve(training: Iterator[Checkpoint[M]]) -> Iterator[tuple[Checkpoint[M], Curve]]:
    """Each checkpoint with the losses so far, averaged over short stretches to calm their noise."""
    stretches: dict[int, list[tuple[float, float]]] = {}
    means: dict[int, tuple[float, float]] = {}
    try:
        for checkpoint in training:
            if checkpoint.loss:
                # The first loss stands alone, to show where training began.
                place = int(np.ceil(checkpoint.done * _CURVE_POINTS)) if stretches else 0
                stretches.setdefault(place, []).append((checkpoint.done, checkpoint.loss))
                means[place] = checkpoint.done, float(np.mean(stretches[place], axis=0)[1])
            yield checkpoint, tuple(means.values())
    except NothingToLearn:
        raise Problem(
            "There is nothing to learn from this text. It needs sentences of two words or more."
        ) from None


def nearest(vectors: WordVectors, target: Floats, itself: int | None) -> tuple[WordScore, ...]:
    cosines = vectors.cosines(target)
    best = [int(word) for word in np.argsort(-cosines)[:11] if word != itself][:10]
    return tuple(WordScore(vectors.vocabulary.word(word), float(cosines[word])) for word in best)


def telling_words(source: Source, how_many: int) -> list[str]:
    """Common ones, but past the function words at the very top."""
    corpus = source.model.corpus
    first = FIRST_WORD_ID + min(corpus.type_count // 20, 300)
    return corpus.vocabulary.span(first, first + how_many)


def suggest_epochs(source: Source) -> Values:
    return {"epochs": "20" if source.model.corpus.word_count < MOST_TOKENS // 5 else "5"}


def suggest_word(source: Source) -> Values:
    return suggest_epochs(source) | {"word": telling_words(source, 1)[0]}
