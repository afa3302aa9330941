"""How near the parallelogram's fourth corner comes to the word that it should find."""

import math
from random import Random

import numpy as np

from app.core.translations import Language, Message
from app.exercises.catalogue.slips import ADDED_COMPONENTS, NO_ROOT
from app.exercises.catalogue.working import term, vector
from app.exercises.family import Exercise, Family, Mistake, Slip, Step
from app.text.number_forms import number, short_number
from engine.text.vocabulary import Vocabulary
from engine.vectors.analogy import solve_analogy
from engine.vectors.space import WordVectors

_ANALOGIES = {
    "en": ["man woman king queen", "France Paris Egypt Cairo", "walk walked swim swam"],
    "ar": ["رجل امرأة ملك ملكة", "فرنسا باريس مصر القاهرة", "كتب كاتب لعب لاعب"],
}
_CORNERS = Vocabulary.of(["a", "a*", "b", "b*"])
_MISSES = [halves / 2 for halves in range(-6, 7) if halves]  # along one axis

REVERSED = Slip(
    "analogy-offset-reversed",
    Message("The offset backwards"),
    Message(
        "You subtracted the second word from the first. The arrow runs from $a$ to $a^*$, so take $a^* - a$."
    ),
)
NOT_SUBTRACTED = Slip(
    "analogy-without-subtraction",
    Message("Adding the word, not the offset"),
    Message("You added $a^*$ itself to $b$. Subtract $a$ from it first."),
)


def draw(chance: Random, language: Language) -> Exercise:
    words = chance.choice(_ANALOGIES[language]).split()
    a, a_star = chance.choice(((1, 1), (2, 1), (1, 2))), chance.choice(((2, 4), (3, 5), (1, 5)))
    b, miss = (chance.randint(5, 8), chance.randint(1, 4)), chance.choices(_MISSES, k=2)
    x, y = (a_star[i] - a[i] + b[i] + miss[i] for i in range(2))
    points = a, a_star, b, (x, y)
    solved = solve_analogy(WordVectors.of(_CORNERS, np.array(points, float)), (0, 1, 2), "euclidean")
    answer, offset, target = solved.candidates[0].score, solved.steps.offset, solved.steps.target
    return Exercise(
        prompt=Message(
            "*%(a)s* is to *%(a_star)s* as *%(b)s* is to what? Find the target $t$ by the parallelogram "
            "method, with the vectors as they are, not normalised. What is the Euclidean distance from $t$ "
            "to *%(b_star)s*?",
            a=words[0],
            a_star=words[1],
            b=words[2],
            b_star=words[3],
        ),
        table=[(Message("Word"), Message("Vector")), *zip(words, map(vector, points), strict=True)],
        answer=answer,
        places=2,
        steps=[
            Step(
                Message("Find the offset from *%(a)s* to *%(a_star)s*.", a=words[0], a_star=words[1]),
                f"{vector(a_star)} − {vector(a)} = {vector(offset)}",
            ),
            Step(
                Message("Add that offset to *%(b)s*.", b=words[2]),
                f"t = {vector(b)} + {vector(offset)} = {vector(target)}",
            ),
            Step(
                Message("Square the difference in each coordinate, add, and take the root."),
                f"√(({short_number(x)} − {term(target[0])})² + ({short_number(y)} − {term(target[1])})²)"
                f" = {number(answer, 2)}",
            ),
        ],
        mistakes=[
            Mistake(REVERSED, math.dist(np.subtract(b, offset), (x, y)), 1),
            Mistake(NOT_SUBTRACTED, math.dist(np.add(b, a_star), (x, y)), 1),
            Mistake(NO_ROOT, answer**2, 3),
            Mistake(ADDED_COMPONENTS, sum(map(abs, miss)), 3),
        ],
    )


FAMILY = Family(
    name="parallelogram",
    title=Message("The fourth corner of the parallelogram"),
    draw=draw,
    slips=(REVERSED, NOT_SUBTRACTED, NO_ROOT, ADDED_COMPONENTS),
    version=2,
)
