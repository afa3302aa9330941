"""One step of gradient descent on one example, with every number, by the trainers' own formulas."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Ints
from engine.embeddings.objectives import Prediction, negative_sampling, softmax


@dataclass(frozen=True)
class RowUpdate:
    """after = before − rate × gradient. A row that is used twice is listed twice, with its whole gradient."""

    ids: Ints
    before: Floats
    gradient: Floats
    after: Floats


@dataclass(frozen=True)
class ForwardPass:
    """A forward pass. The arrays after `hidden` have an entry for each candidate."""

    hidden: Floats  # h, the mean of the sources' rows
    scores: Floats  # u·h
    probabilities: Floats  # the softmax of the scores, or σ of each
    losses: Floats
    loss: float


@dataclass(frozen=True)
class Update:
    labels: Floats  # 1 for the target, 0 for the other candidates
    before: ForwardPass
    errors: Floats  # probability − label
    hidden_gradient: Floats  # Σ error × u
    inputs: RowUpdate  # of the sources
    outputs: RowUpdate  # of the candidates: the whole vocabulary, or the target and then the negatives
    after: ForwardPass


def small_tables(size: int, dimensions: int, seed: int = 0) -> tuple[Floats, Floats]:
    """Random input and output tables with one decimal place, so that an update can be followed by hand."""
    uniform = np.random.default_rng(seed).random((2 * size, dimensions), np.float32).astype(np.float64)
    rows = (2 * uniform - 1).round(1) + 0.0  # adding 0 turns −0.0 into 0.0
    return rows[:size], rows[size:]


def one_update(
    inputs: Floats,
    outputs: Floats,
    sources: Sequence[int],
    target: int,
    negatives: Sequence[int] | None,
    rate: float,
) -> Update:
    """The mean of the `sources` predicts the `target`. The tables are left as they are.

    The sources are the centre word in skip-gram, the context words in CBOW, and the rows of a word's pieces
    in fastText. With `negatives` None, the loss is the full softmax's.
    """
    candidates = np.arange(len(outputs)) if negatives is None else np.array([target, *negatives])
    labels = (np.arange(len(candidates)) == (target if negatives is None else 0)).astype(np.float64)

    def forward(source_rows: Floats, candidate_rows: Floats) -> tuple[ForwardPass, Prediction]:
        hidden = source_rows.mean(axis=0, keepdims=True)
        if negatives is None:
            step = softmax(hidden, candidate_rows, labels[None])
        else:
            step = negative_sampling(hidden, candidate_rows, labels[None], np.ones((1, len(labels))))
        losses = step.losses()[0]
        return ForwardPass(
            hidden[0], step.scores[0], step.probabilities[0], losses, float(losses.sum())
        ), step

    def update_rows(table: Floats, ids: Ints, gradients: Floats) -> RowUpdate:
        totals = np.zeros(table.shape)
        np.add.at(totals, ids, gradients)
        rows = table[ids].astype(np.float64)
        return RowUpdate(ids, rows, totals[ids], rows - rate * totals[ids])

    before, step = forward(inputs[list(sources)].astype(np.float64), outputs[candidates].astype(np.float64))
    moved_inputs = update_rows(inputs, np.array(sources), step.hidden_gradient / len(sources))
    moved_outputs = update_rows(outputs, candidates, step.output_gradient)
    after, _ = forward(moved_inputs.after, moved_outputs.after)
    return Update(labels, before, step.errors[0], step.hidden_gradient[0], moved_inputs, moved_outputs, after)
