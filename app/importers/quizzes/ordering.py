"""Moodle's ordering questions, which are a plugin before its version 4.4."""

import re

from app.core.translations import Message
from app.importers.quizzes.quiz import Fields
from app.importers.quizzes.texts import TextReader

GRADING_TYPES = {
    "place": "ABSOLUTE_POSITION",
    "all": "ALL_OR_NOTHING",
    "distance": "RELATIVE_TO_CORRECT",
    "pairs": "RELATIVE_ALL_PREVIOUS_AND_NEXT",
    "next": "RELATIVE_NEXT_EXCLUDE_LAST",
    "next-or-end": "RELATIVE_NEXT_INCLUDE_LAST",
    "neighbours": "RELATIVE_ONE_PREVIOUS_AND_NEXT",
    "longest": "LONGEST_ORDERED_SUBSET",
    "run": "LONGEST_CONTIGUOUS_SUBSET",
}
IN_GIFT = re.compile(r">\s*(\d{1,6})([A-Za-z\d_ \t]*)\n(.*)", re.S)


def settings(words: list[str], shown: str, items: int, texts: TextReader) -> Fields:
    """From the words that name Moodle's settings, and how many of the items it shows."""
    said = {word.strip().upper() for word in words}
    if said.isdisjoint({"ALL", "EXACT"}) and shown.isdecimal() and 0 < int(shown[:6]) < items:
        texts.note(Message("Moodle showed each student only some of the items. Here they order all."))
    named = (name for name, grading in GRADING_TYPES.items() if grading in said)
    marking = next(named, "place" if said & {"ABS", "ABSOLUTE"} else "next")
    return {"marking": None if marking == "place" else marking}
