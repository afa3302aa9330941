"""Who predicts whom in a block of words, and against what rivals.

All of that follows from the shape of each centre's window, so it is worked out once for each shape.
"""

from dataclasses import dataclass
from typing import Literal, Self

import numpy as np

from engine.arrays import Floats, Ints
from engine.embeddings.descent import Gradient
from engine.embeddings.objectives import negative_sampling, softmax
from engine.embeddings.windows import BLOCK, window_weights

Architecture = Literal["skipgram", "cbow"]


@dataclass(frozen=True)
class Pairs:
    """A block's training pairs. `context` and `weights` have a row for each shape of window."""

    context: Floats | None  # in CBOW, each word's share of the hidden vector
    weights: Floats  # how often each candidate counts: a block's targets, then its noise words
    labels: Floats | None  # centres × candidates: 1 for a target and 0 for noise; None with a softmax

    @classmethod
    def of(cls, architecture: Architecture, window: int, negatives: int, noise_words: int) -> Self:
        weights = window_weights(window)
        if architecture == "skipgram":  # the centre predicts each word around it
            context, pairs = None, weights
        else:  # the mean of the words around the centre predicts it
            totals = weights.sum(axis=1, keepdims=True)
            context = weights / np.where(totals > 0, totals, 1)
            pairs = np.tile(np.eye(BLOCK, dtype=np.float32), (len(weights) // BLOCK, 1)) * (totals > 0)
        if not negatives:
            return cls(context, pairs, None)
        # Together the noise words weigh as much as `negatives` of them for each pair would.
        noise = np.tile(pairs.sum(axis=1, keepdims=True) * (negatives / noise_words), noise_words)
        labels = np.hstack([np.ones_like(pairs[:BLOCK]), np.zeros_like(noise[:BLOCK])])
        return cls(context, np.hstack([pairs, noise]), labels)

    def gradient(self, shapes: Ints, targets: Ints, inputs: Floats, outputs: Floats) -> Gradient:
        """`inputs` is blocks × sources × dimensions, and `outputs` blocks × candidates × dimensions.

        With a softmax the candidates are the whole vocabulary, and all the blocks share them.
        """
        context = None if self.context is None else self.context.take(shapes, axis=0)
        hidden = inputs if context is None else context @ inputs  # blocks × centres × dimensions
        weights = self.weights.take(shapes, axis=0)  # blocks × centres × candidates
        if self.labels is None:
            wanted = _over_vocabulary(weights, targets, len(outputs))
            prediction = softmax(hidden.reshape(len(wanted), -1), outputs, wanted)
        else:
            prediction = negative_sampling(hidden, outputs, self.labels, weights)
        d_hidden = prediction.hidden_gradient.reshape(hidden.shape)
        d_inputs = d_hidden if context is None else context.mT @ d_hidden

        def mean_loss() -> float:
            true_pairs = weights[..., : targets.shape[1]].sum()
            return float(prediction.losses().sum() / true_pairs) if true_pairs else 0.0

        return Gradient(d_inputs, prediction.output_gradient, mean_loss)


def _over_vocabulary(weights: Floats, targets: Ints, size: int) -> Floats:
    """A row for each centre, with a column for each word in place of one for each of its block's targets."""
    wanted = np.zeros((len(weights) * BLOCK, size), weights.dtype)
    places = np.arange(0, wanted.size, size).reshape(-1, BLOCK, 1) + targets[:, None, :]
    np.add.at(wanted.ravel(), places.ravel(), weights.ravel())
    return wanted
