"""A simple RNN and an LSTM read one sentence: their states, the gates, and the gradient at each word."""

from dataclasses import dataclass
from typing import Annotated

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.controls import SEED, Slider, Whole, Word
from app.demos.demo import Demo, Preset
from app.demos.source import Source
from engine.arrays import Floats
from engine.neural.flow import UNITS, read_words, untrained
from engine.text.tokens import tokenise

MOST_WORDS, UNITS_SHOWN = 30, 8


@dataclass(frozen=True)
class Inputs:
    sentence: Annotated[str, Word(Message("Sentence"), 400)] = ""
    scale: Annotated[float, Slider(Message("Size of the recurrent weights"), 0.1, 4, 0.1)] = 0.7
    forget_bias: Annotated[float, Slider(Message("Bias of the forget gate"), -3, 5, 0.5)] = 3
    unit: Annotated[int, Whole(Message("LSTM unit to follow"), 1, UNITS_SHOWN)] = 1
    seed: Annotated[int, SEED] = 1


@dataclass(frozen=True)
class Step:
    word: str
    rnn_gradient: float  # as a share of the last word's
    lstm_gradient: float
    rnn_state: Floats
    forget: float  # this and the rest are of the LSTM's chosen unit
    input: float
    output: float
    candidate: float
    cell: float
    hidden: float


@dataclass(frozen=True)
class Result:
    steps: list[Step]
    units: int


def run(inputs: Inputs, _source: Source) -> Result:
    words = tokenise(inputs.sentence)
    if not 2 <= len(words) <= MOST_WORDS:
        raise Problem("Type a sentence of 2 to %(most)s words.", most=MOST_WORDS).at("sentence")
    settings, unit = (inputs.scale, inputs.forget_bias, inputs.seed), inputs.unit - 1
    rnn, rnn_sizes = read_words(untrained("rnn", *settings), words)
    lstm, lstm_sizes = read_words(untrained("lstm", *settings), words)
    steps = [
        Step(
            word,
            float(rnn_sizes[t] / rnn_sizes[-1]),
            float(lstm_sizes[t] / lstm_sizes[-1]),
            rnn.outputs[t, 0, :UNITS_SHOWN],
            *lstm.gates[t, :, 0, unit].tolist(),
            *(float(states[t + 1, 0, unit]) for states in (lstm.cell_state, lstm.hidden)),
        )
        for t, word in enumerate(words)
    ]
    return Result(steps, UNITS)


ENGLISH = "Keys that my brother left on the table in the old kitchen last night are"
ARABIC = "الطالبة التي جاءت من قرية بعيدة في شمال البلاد قبل ثلاث سنوات لدراسة الطب نجحت"

DEMO = Demo(
    name="rnn",
    title=Message("RNN and LSTM, word by word"),
    summary=Message("See the states and the gates at each word, and how much gradient gets back to it."),
    inputs=Inputs,
    run=run,
    presets=[
        Preset(Message("A distant subject"), {"sentence": ENGLISH}),
        Preset(Message("A closed forget gate"), {"sentence": ENGLISH, "forget_bias": "-3"}),
        Preset(Message("An exploding gradient"), {"sentence": ENGLISH, "scale": "4"}),
        Preset(Message("A distant subject in Arabic"), {"sentence": ARABIC}),
    ],
)
