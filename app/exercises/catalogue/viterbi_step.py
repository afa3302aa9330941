"""One cell in the second column of a Viterbi trellis."""

from random import Random

import numpy as np

from app.core.translations import Language, Message
from app.exercises.catalogue.slips import that_matter
from app.exercises.family import Exercise, Family, Mistake, Slip, Step
from app.text.number_forms import number, short_number
from engine.arrays import Floats
from engine.sequences.hmm import Hmm
from engine.sequences.trellis import fill_trellis

_TAGS = "NV"
# Each word can be a noun or a verb.
_SENTENCES = {"en": ["fish swim", "bears hunt", "plants flower"], "ar": ["ذهب حسن", "كتب شعر", "درس علم"]}

SUMMED = Slip(
    "viterbi-sums-paths",
    Message("A sum in place of the maximum"),
    Message("You added the two paths, as the forward algorithm does. Viterbi keeps only the better one."),
)
GREEDY = Slip(
    "viterbi-best-cell-first",
    Message("Choosing before the transition"),
    Message(
        "You went on from the larger cell of the first column. Multiply each cell by its "
        "transition, and only then choose."
    ),
)
TRANSPOSED = Slip(
    "transition-read-backwards",
    Message("A transition read backwards"),
    Message("You used the transitions out of this tag. Use those that lead into it."),
)
NO_EMISSION = Slip(
    "viterbi-without-emission",
    Message("Forgetting the emission"),
    Message(
        "You stopped after the transition. Multiply by the probability that this tag emits the second word."
    ),
)


def draw(chance: Random, language: Language) -> Exercise:
    words, tag = chance.choice(_SENTENCES[language]).split(), chance.randrange(2)
    tenths = [chance.choice((2, 3, 4, 6, 7, 8)) for _ in range(3)]
    shares = np.array([(n, 10 - n) for n in tenths]) / 10
    model = Hmm(shares[0], shares[1:], np.array([[chance.randint(2, 5) for _ in words] for _ in _TAGS]) / 10)
    trellis = fill_trellis(model, np.arange(2))
    first, emission, answer = trellis.best[0], float(trellis.emitted[1, tag]), float(trellis.best[1, tag])
    arriving = first * model.transitions[:, tag]

    def row(name: Message, values: Floats) -> tuple[Message | str, ...]:
        return name, *map(short_number, values)

    def multiplied(*columns: Floats) -> str:
        return "\n".join(
            "{}: {} × {} = {}".format(own, *map(short_number, values))
            for own, *values in zip(_TAGS, *columns, strict=True)
        )

    return Exercise(
        prompt=Message(
            "An HMM with the tags N and V reads *%(sentence)s*. It has no end state, and the "
            "table leaves out "
            "the other words that it can emit. What is the Viterbi value $v_2$ of the tag %(tag)s at the "
            "second word? Give a probability, not a logarithm.",
            sentence=" ".join(words),
            tag=_TAGS[tag],
        ),
        table=[
            (Message("Probability that the tag…"), *_TAGS),
            row(Message("comes first"), model.start),
            *(
                row(Message("comes after %(tag)s", tag=own), model.transitions[i])
                for i, own in enumerate(_TAGS)
            ),
            *(
                row(Message("emits “%(word)s”", word=word), trellis.emitted[i])
                for i, word in enumerate(words)
            ),
        ],
        answer=answer,
        places=4,
        steps=[
            Step(
                Message(
                    "Fill the first column: each tag's start probability times its emission of *%(word)s*.",
                    word=words[0],
                ),
                multiplied(model.start, trellis.emitted[0], first),
            ),
            Step(
                Message(
                    "Multiply each of those by its transition into %(tag)s, and keep the larger.",
                    tag=_TAGS[tag],
                ),
                multiplied(first, model.transitions[:, tag], arriving),
            ),
            Step(
                Message(
                    "Multiply by the probability that %(tag)s emits *%(word)s*.",
                    tag=_TAGS[tag],
                    word=words[1],
                ),
                f"{short_number(arriving.max())} × {short_number(emission)} = {number(answer)}",
            ),
        ],
        mistakes=that_matter(
            answer,
            Mistake(SUMMED, float(trellis.forward[1, tag]), 2),
            Mistake(GREEDY, float(arriving[trellis.greedy_path[0]]) * emission, 2),
            Mistake(TRANSPOSED, float((first * model.transitions[tag]).max()) * emission, 2),
            Mistake(NO_EMISSION, answer / emission, 3),
        ),
    )


FAMILY = Family(
    name="viterbi-step",
    title=Message("A Viterbi step"),
    draw=draw,
    slips=(SUMMED, GREEDY, TRANSPOSED, NO_EMISSION),
)
