"""The second state of a recurrent unit."""

import math
from functools import cache
from random import Random

from app.core.translations import Language, Message
from app.exercises.catalogue.working import products
from app.exercises.family import Exercise, Family, Mistake, Slip, Step
from app.text.number_forms import number, short_number
from engine.neural.flow import one_unit

_PHRASES = {"en": ["not bad", "great film", "very dull"], "ar": ["ليس سيئًا", "فيلم رائع", "ممل جدًا"]}

NO_MEMORY = Slip(
    "rnn-without-previous-state",
    Message("Forgetting the previous state"),
    Message("You used the second input alone. Add $u$ times the previous state before the tanh."),
)
CARRIED_SUM = Slip(
    "rnn-carries-sum",
    Message("Carrying the sum, not the state"),
    Message("You carried the first sum forward as it was. The state is the tanh of that sum."),
)
SWAPPED_WEIGHTS = Slip(
    "rnn-weights-swapped",
    Message("The two weights swapped"),
    Message("You swapped the weights. $w$ multiplies the input, and $u$ the previous state."),
)
NO_TANH = Slip(
    "rnn-without-tanh",
    Message("Forgetting the tanh"),
    Message("You stopped at the second sum. Pass it through tanh to get the state."),
)


_steps = cache(one_unit)


def draw(chance: Random, language: Language) -> Exercise:
    words = chance.choice(_PHRASES[language]).split()
    inputs = chance.choice((-2, -1, 1, 2)), chance.choice((-1, -0.5, 0.5, 1))
    w, u = chance.choice((0.4, 0.5, 0.8, 1)), chance.choice((-0.5, 0.3, 0.6, 0.9))
    first, second = _steps(inputs, w, u)
    return Exercise(
        prompt=Message(
            r"An RNN of one unit computes $h_t = \tanh(w x_t + u h_{t-1})$, with $w = %(w)s$, $u = %(u)s$, "
            "no bias, and $h_0 = 0$. It reads the two words in the table. What is $h_2$?",
            w=w,
            u=u,
        ),
        table=[
            ("t", Message("Word"), "x"),
            *((str(t), word, short_number(x)) for t, word, x in zip((1, 2), words, inputs, strict=True)),
        ],
        answer=second.state,
        places=3,
        steps=[
            Step(
                Message("Find the first state. Nothing comes before it."),
                f"h₁ = tanh({products((w, u), (first.input, first.previous))}) = {number(first.state)}",
            ),
            Step(
                Message("Weight the second input and the first state, and add them."),
                f"{products((w, u), (second.input, second.previous))} = {number(second.total)}",
            ),
            Step(
                Message("Pass the sum through tanh."),
                f"h₂ = tanh({number(second.total)}) = {number(second.state)}",
            ),
        ],
        mistakes=[
            Mistake(CARRIED_SUM, math.tanh(w * second.input + u * first.total), 1),
            Mistake(SWAPPED_WEIGHTS, _steps(inputs, u, w)[1].state, 1),
            Mistake(NO_MEMORY, math.tanh(w * second.input), 2),
            Mistake(NO_TANH, second.total, 3),
        ],
    )


FAMILY = Family(
    name="rnn-step",
    title=Message("An RNN step"),
    draw=draw,
    slips=(CARRIED_SUM, SWAPPED_WEIGHTS, NO_MEMORY, NO_TANH),
)
