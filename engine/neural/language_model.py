"""A recurrent language model, trained by truncated backpropagation through time."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.special import softmax

from engine.arrays import Floats, Ints
from engine.neural.adam import Adam
from engine.neural.layers import Linear, cross_entropy, lookup_gradient, padded, random_weights
from engine.neural.recurrent import CELLS, Cell, CellKind, State
from engine.text.corpus import END_ID, START_ID, UNKNOWN_ID

EMBEDDING_SIZE = 24
BATCH, WINDOW = 32, 16  # an update reads WINDOW tokens at each of BATCH places in the text
RATES: dict[CellKind, float] = {"rnn": 0.005, "lstm": 0.015}


@dataclass(frozen=True)
class LanguageModel:
    """The </s> that ends one sentence is the input that begins the next, so <s> is not used."""

    embeddings: Floats
    cell: Cell
    output: Linear

    @classmethod
    def random(cls, rng: np.random.Generator, kind: CellKind, vocabulary_size: int, units: int) -> Self:
        return cls(
            random_weights(rng, vocabulary_size, EMBEDDING_SIZE, 1),
            CELLS[kind].random(rng, EMBEDDING_SIZE, units),
            Linear.random(rng, units, vocabulary_size),
        )

    def gradient(self, ids: Ints, start: State | None = None) -> tuple[float, "LanguageModel", State]:
        """The loss of predicting each row of ids from those before it, its gradient, and the last state."""
        trace = self.cell.forward(self.embeddings[ids[:-1]], start)
        loss, d_scores = cross_entropy(self.output(trace.outputs), ids[1:])
        d_output, d_states = self.output.backward(trace.outputs, d_scores)
        d_cell, d_inputs, _ = self.cell.backward(trace, d_states)
        d_embeddings = lookup_gradient(self.embeddings, ids[:-1], d_inputs)
        return loss, LanguageModel(d_embeddings, d_cell, d_output), trace.last

    def perplexity(self, sentences: Sequence[Sequence[int]]) -> float:
        """Each sentence is read from an empty state, and its </s> is counted, as for Kneser-Ney."""
        ids = padded([[END_ID, *sentence, END_ID] for sentence in sentences])
        scores = self.output(self.cell.forward(self.embeddings[ids[:-1]]).outputs)
        return math.exp(cross_entropy(scores, ids[1:])[0])

    def after(
        self, ids: Sequence[int], start: State | None = None, temperature: float = 1
    ) -> tuple[Floats, State]:
        """The distribution of the next token, and the state to go on from."""
        trace = self.cell.forward(self.embeddings[np.array(ids)[:, None]], start)
        return softmax(self.output(trace.hidden[-1])[0].astype(float) / temperature), trace.last

    def sample(
        self, prompt: Sequence[int], longest: int, temperature: float, rng: np.random.Generator
    ) -> list[int]:
        """The rest of the sentence."""
        probabilities, state = self.after([END_ID, *prompt], None, temperature)
        drawn: list[int] = []
        for chance in rng.random(longest):
            probabilities[[START_ID, UNKNOWN_ID]] = 0
            totals = probabilities.cumsum()
            if (token := int(totals.searchsorted(chance * totals[-1]))) == END_ID:
                break
            drawn.append(token)
            probabilities, state = self.after([token], state, temperature)
        return drawn


def train_language_model(
    model: LanguageModel, tokens: Ints, updates: int, rate: float, rng: np.random.Generator
) -> Iterator[float]:
    """Yields each update's loss. The state crosses from one window to the next; the gradient does not."""
    stream = np.roll(tokens[tokens != START_ID], 1)
    starts = np.flatnonzero(stream == END_ID)
    places, adam = rng.choice(starts, BATCH), Adam(model, rate, updates)
    hidden, cell_state = np.zeros((2, BATCH, model.cell.units), np.float32)
    for update in range(updates):
        ids = stream.take(places + np.arange(WINDOW + 1)[:, None], mode="wrap")
        loss, gradient, (hidden, cell_state) = model.gradient(ids, (hidden, cell_state))
        adam.step(gradient)
        places = (places + WINDOW) % len(stream)
        # The sequences take turns to start afresh, so that the model learns to begin from an empty state.
        sequence = update % BATCH
        places[sequence], hidden[sequence], cell_state[sequence] = rng.choice(starts), 0, 0
        yield loss
