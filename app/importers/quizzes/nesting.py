"""A quick look at XML before a parser builds its tree."""

import re

import numpy as np

from app.core.errors import Problem
from app.importers.quizzes.markup import MAX_DEPTH

MAX_ELEMENTS = 2_000_000
_NOT_ELEMENTS = re.compile(rb"<!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z)", re.S)


def refuse_deep_or_vast(xml: bytes) -> None:
    signs = np.frombuffer(_NOT_ELEMENTS.sub(b"", xml) + b" ", np.uint8)
    starts = np.flatnonzero(signs == ord("<"))
    if len(starts) > 2 * MAX_ELEMENTS:
        raise too_much()
    ends = np.append(np.flatnonzero(signs == ord(">")), 0)
    is_empty = signs[ends[np.searchsorted(ends[:-1], starts)] - 1] == ord("/")
    second = signs[starts + 1]
    steps = np.where(second == ord("/"), -1, ~is_empty & (second != ord("?")))
    if np.cumsum(steps).max(initial=0) > MAX_DEPTH:
        raise Problem("The file's tags are nested more than %(limit)s deep.", limit=MAX_DEPTH)


def too_much() -> Problem:
    return Problem("The file holds too much to be read at once. Split it.")
