"""Mistakes that students make in more than one family."""

import math

from app.core.translations import Message
from app.exercises.family import Mistake, Slip

RAW_COUNT = Slip(
    "raw-count-on-lower-rung",
    Message("Raw counts on a lower rung"),
    Message("You used the raw count. Below the top rung, count the different words that come before."),
)
WORDS_AFTER = Slip(
    "continuation-looks-forward",
    Message("Counting the words that come after"),
    Message("You counted the different words that come after. A continuation count looks at those before."),
)
MASS_KEPT = Slip(
    "lambda-as-mass-kept",
    Message("The mass kept, in place of the mass freed"),
    Message(
        "You found the share that the seen words keep. λ is the rest: the share that was taken from them."
    ),
)
EACH_OCCURRENCE = Slip(
    "lambda-counts-tokens",
    Message("Discounting every occurrence"),
    Message(
        "You took a discount from every occurrence. Take it once from each different word, "
        "whatever its count."
    ),
)
WRONG_BASE = Slip(
    "wrong-logarithm-base",
    Message("A logarithm in the wrong base"),
    Message(
        "You took the logarithm in another base. Use the one that the problem states: ln, "
        "log₂ and log₁₀ all differ."
    ),
)
NO_LOGARITHM = Slip(
    "forgot-logarithm",
    Message("Forgetting the logarithm"),
    Message("You used the ratio as it is. Take its logarithm."),
)
NO_ROOT = Slip(
    "forgot-square-root",
    Message("Forgetting the square root"),
    Message("You stopped at the sum of squares. A length is the square root of that sum."),
)
ADDED_COMPONENTS = Slip(
    "length-as-sum",
    Message("A length as a plain sum"),
    Message("You added the sizes of the components to get a length. Square them, add, and take the root."),
)
NO_EXPONENTIAL = Slip(
    "normalised-without-exp",
    Message("Normalising the scores themselves"),
    Message("You divided the score by the sum of the scores. Raise $e$ to each score first."),
)
NOT_NORMALISED = Slip(
    "exp-not-normalised",
    Message("Forgetting to normalise"),
    Message("You stopped at the exponential. Divide it by the sum of all the exponentials."),
)


def that_matter(answer: float, *mistakes: Mistake) -> list[Mistake]:
    """On some numbers a slip does no harm, as adding V for kV when k is 1. It is then left out."""
    return [mistake for mistake in mistakes if not math.isclose(mistake.value, answer, rel_tol=1e-6)]
