"""The simple RNN (Elman 1990) and the LSTM, forwards and backwards through time.

Shapes are written with T steps, B sequences in a batch, D numbers in an input and H units.
A name that begins with d_ is the loss's gradient with respect to the rest of the name.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Literal, Self

import numpy as np

from engine.arrays import Floats
from engine.embeddings.objectives import sigmoid
from engine.neural.layers import Linear, random_weights, rows_of

CellKind = Literal["rnn", "lstm"]
State = tuple[Floats, Floats]  # the hidden state h and the cell state c, each (B, H); a simple RNN's c is 0
Blocks = list[Floats]  # one (B, H) array for each block of sums


@dataclass(frozen=True)
class Trace:
    """What a forward pass computed, which the backward pass needs."""

    inputs: Floats  # (T, B, D)
    hidden: Floats  # (T + 1, B, H), beginning with the initial state
    cell_state: Floats  # (T + 1, B, H), likewise
    gates: Floats  # (T, blocks, B, H): an LSTM's f, i, o and g; a simple RNN's sum before tanh

    @property
    def outputs(self) -> Floats:
        return self.hidden[1:]

    @property
    def last(self) -> State:
        return self.hidden[-1], self.cell_state[-1]


@dataclass(frozen=True)
class Cell(ABC):
    """Both kinds begin a step with the sums W x + b + U h, and differ in what they do with them."""

    input_layer: Linear  # W (D, blocks × H) and b
    recurrent: Floats  # U (H, blocks × H)

    blocks: ClassVar[int]  # sums for each unit; their weights lie side by side, so one product serves all

    @classmethod
    def random(cls, rng: np.random.Generator, inputs: int, units: int) -> Self:
        sums = cls.blocks * units
        return cls(Linear.random(rng, inputs, sums), random_weights(rng, units, sums))

    @property
    def units(self) -> int:
        return len(self.recurrent)

    def forward(self, inputs: Floats, start: State | None = None) -> Trace:
        sums = self.input_layer(inputs)  # (T, B, blocks × H): W x + b, for all the steps at once
        steps, sequences, _ = sums.shape
        hidden, cell_state = np.zeros((2, steps + 1, sequences, self.units), sums.dtype)
        if start:
            hidden[0], cell_state[0] = start
        gates = np.empty((steps, self.blocks, sequences, self.units), sums.dtype)
        for t in range(steps):
            sums[t] += hidden[t] @ self.recurrent
            gates[t] = sums[t].reshape(sequences, self.blocks, -1).swapaxes(0, 1)
            hidden[t + 1], cell_state[t + 1], gates[t] = self._step(gates[t], cell_state[t])
        return Trace(inputs, hidden, cell_state, gates)

    def backward(self, trace: Trace, d_outputs: Floats) -> tuple["Cell", Floats, Floats]:
        """The gradients of the weights, of the inputs and of the initial hidden state."""
        steps, sequences, _ = d_outputs.shape
        d_sums = np.empty((steps, sequences, self.blocks * self.units), d_outputs.dtype)
        d_hidden, d_cell = np.zeros((2, sequences, self.units), d_outputs.dtype)
        transposed = np.ascontiguousarray(self.recurrent.T)
        for t in reversed(range(steps)):
            d_blocks, d_cell = self._step_back(trace, t, d_hidden + d_outputs[t], d_cell)
            np.concatenate(d_blocks, axis=1, out=d_sums[t])
            d_hidden = d_sums[t] @ transposed
        # Every step used the same weights, so their gradient is a sum over the steps.
        d_input_layer, d_inputs = self.input_layer.backward(trace.inputs, d_sums)
        d_recurrent = rows_of(trace.hidden[:-1]).T @ rows_of(d_sums)
        return type(self)(d_input_layer, d_recurrent), d_inputs, d_hidden

    @abstractmethod
    def _step(self, sums: Floats, previous_cell: Floats) -> tuple[Floats, Floats, Blocks]:
        """From the sums (blocks, B, H): the hidden state, the cell state and the gates, each (B, H)."""

    @abstractmethod
    def _step_back(self, trace: Trace, t: int, d_hidden: Floats, d_cell: Floats) -> tuple[Blocks, Floats]:
        """From the gradients of the state after step t: those of its sums and of the cell state before."""


@dataclass(frozen=True)
class Rnn(Cell):
    """h_t = tanh(W x_t + U h_(t−1) + b)"""

    blocks = 1

    def _step(self, sums: Floats, previous_cell: Floats) -> tuple[Floats, Floats, Blocks]:
        return np.tanh(sums[0]), previous_cell, [sums[0]]

    def _step_back(self, trace: Trace, t: int, d_hidden: Floats, d_cell: Floats) -> tuple[Blocks, Floats]:
        return [d_hidden * (1 - trace.hidden[t + 1] ** 2)], d_cell


@dataclass(frozen=True)
class Lstm(Cell):
    """Hochreiter and Schmidhuber (1997), with the forget gate of Gers, Schmidhuber and Cummins (2000).

    f_t = σ(W_f x_t + U_f h_(t−1) + b_f)       forget gate
    i_t = σ(W_i x_t + U_i h_(t−1) + b_i)       input gate
    o_t = σ(W_o x_t + U_o h_(t−1) + b_o)       output gate
    g_t = tanh(W_g x_t + U_g h_(t−1) + b_g)    candidate
    c_t = f_t ⊙ c_(t−1) + i_t ⊙ g_t            cell state
    h_t = o_t ⊙ tanh(c_t)                      hidden state
    """

    blocks = 4

    def _step(self, sums: Floats, previous_cell: Floats) -> tuple[Floats, Floats, Blocks]:
        forget_gate, input_gate, output_gate = sigmoid(sums[:3])  # each (B, H), as is all below
        candidate = np.tanh(sums[3])
        cell = forget_gate * previous_cell + input_gate * candidate
        hidden = output_gate * np.tanh(cell)
        return hidden, cell, [forget_gate, input_gate, output_gate, candidate]

    def _step_back(self, trace: Trace, t: int, d_hidden: Floats, d_cell: Floats) -> tuple[Blocks, Floats]:
        forget_gate, input_gate, output_gate, candidate = trace.gates[t]  # each (B, H), as is all below
        previous_cell, tanh_cell = trace.cell_state[t], np.tanh(trace.cell_state[t + 1])

        # Through h_t = o_t ⊙ tanh(c_t). The next step has already sent c_t a gradient of its own.
        d_output_gate = d_hidden * tanh_cell
        d_cell = d_cell + d_hidden * output_gate * (1 - tanh_cell**2)

        # Through c_t = f_t ⊙ c_(t−1) + i_t ⊙ g_t.
        d_forget_gate, d_previous_cell = d_cell * previous_cell, d_cell * forget_gate
        d_input_gate, d_candidate = d_cell * candidate, d_cell * input_gate

        # Through σ′ = σ (1 − σ) and tanh′ = 1 − tanh².
        d_sums = [
            d_forget_gate * forget_gate * (1 - forget_gate),
            d_input_gate * input_gate * (1 - input_gate),
            d_output_gate * output_gate * (1 - output_gate),
            d_candidate * (1 - candidate**2),
        ]
        return d_sums, d_previous_cell


CELLS: dict[CellKind, type[Cell]] = {"rnn": Rnn, "lstm": Lstm}
