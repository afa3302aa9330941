"""What Moodle has no place for, as a few words that our exports carry and Moodle passes over.

For example `marking=exact fixed last=4 places=2,1`.
"""

import re

from app.course.documents import QuestionDocument
from app.importers.quizzes import moodle
from app.importers.quizzes.quiz import Fields


def write(question: QuestionDocument) -> str:
    written = moodle.in_order(question)
    places = [question.answers.index(option) + 1 for option in written]
    words = {
        f"marking={question.marking}": question.marking,
        "fixed": question.fixed_order,
        f"last={_listed([n for n, it in enumerate(written, 1) if it.last])}": any(it.last for it in written),
        f"places={_listed(places)}": places != sorted(places),
    }
    return " ".join(word for word, applies in words.items() if applies)


def read(words: str, options: list[Fields]) -> tuple[list[Fields], Fields]:
    """The options and the question's settings as they were."""
    said = dict(word.partition("=")[::2] for word in words.split())
    last, places = (list(map(int, re.findall(r"[0-9]{1,3}", said.get(it, "")))) for it in ("last", "places"))
    options = [option | {"last": True} if n in last else option for n, option in enumerate(options, 1)]
    if sorted(places) == list(range(1, len(options) + 1)):
        options = [options[places.index(place)] for place in sorted(places)]
    settings: Fields = {"marking": said["marking"]} if "marking" in said else {}
    return options, settings | ({"fixed_order": "fixed" in said} if last or "fixed" in said else {})


def _listed(numbers: list[int]) -> str:
    return ",".join(map(str, numbers))
