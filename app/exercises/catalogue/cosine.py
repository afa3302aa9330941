"""The cosine of two count vectors."""

import math
from random import Random

import numpy as np

from app.core.translations import Language, Message
from app.exercises.catalogue.slips import ADDED_COMPONENTS, NO_ROOT
from app.exercises.catalogue.words import company
from app.exercises.catalogue.working import products
from app.exercises.family import Exercise, Family, Mistake, Slip, Step
from app.text.number_forms import number
from engine.vectors.space import unit

DOT_ONLY = Slip(
    "dot-product-for-cosine",
    Message("The dot product in place of the cosine"),
    Message("You stopped at the dot product. Divide it by both lengths."),
)
ADDED_LENGTHS = Slip(
    "cosine-adds-lengths",
    Message("Adding the two lengths"),
    Message("You divided by the sum of the lengths. Divide by their product."),
)


def draw(chance: Random, language: Language) -> Exercise:
    (first, second, _), contexts = company(chance, language)
    rows = [chance.sample(range(6), 3) for _ in range(2)]
    u, v = vectors = np.array(rows, float)
    answer, dot, squares = float(np.dot(*unit(vectors))), int(u @ v), (int(u @ u), int(v @ v))
    roots = (
        f"√({' + '.join(f'{n}²' for n in row)}) = √{total}" for row, total in zip(rows, squares, strict=True)
    )
    return Exercise(
        prompt=Message(
            "Each row is a word's vector. Use the numbers as they are, with no weighting. "
            "What is the cosine similarity of *%(first)s* and *%(second)s*?",
            first=first,
            second=second,
        ),
        table=[("", *contexts), (first, *map(str, rows[0])), (second, *map(str, rows[1]))],
        is_matrix=True,
        answer=answer,
        places=3,
        steps=[
            Step(Message("Multiply the two rows column by column, and add."), f"{products(*rows)} = {dot}"),
            Step(Message("Find the length of each vector."), "\n".join(roots)),
            Step(
                Message("Divide the dot product by the product of the lengths."),
                f"{dot} / (√{squares[0]} × √{squares[1]}) = {number(answer)}",
            ),
        ],
        mistakes=[
            Mistake(NO_ROOT, dot / math.prod(squares), 2),
            Mistake(ADDED_COMPONENTS, dot / math.prod(map(sum, rows)), 2),
            Mistake(DOT_ONLY, dot, 3),
            Mistake(ADDED_LENGTHS, dot / sum(map(math.sqrt, squares)), 3),
        ],
    )


FAMILY = Family(
    name="cosine",
    title=Message("The cosine of two vectors"),
    draw=draw,
    slips=(NO_ROOT, ADDED_COMPONENTS, DOT_ONLY, ADDED_LENGTHS),
)
