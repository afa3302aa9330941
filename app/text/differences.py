"""The difference between two texts, in whole words, so that Arabic letters stay joined."""

import re
from typing import Literal

from rapidfuzz.distance import Indel

Run = tuple[Literal["same", "removed", "added"], str]
_CONTEXT_WORDS = 12
_WORD = re.compile(r"\S+\s*")


def word_runs(old: str, new: str) -> tuple[Run, ...]:
    """Long unchanged stretches are cut down to their ends."""
    before, after = _WORD.findall(old + " "), _WORD.findall(new + " ")
    runs: list[Run] = []
    for step in Indel.opcodes(before, after):
        removed, added = before[step.src_start : step.src_end], after[step.dest_start : step.dest_end]
        if step.tag == "equal":
            is_long = len(added) > 3 * _CONTEXT_WORDS
            runs.append(
                (
                    "same",
                    "".join([*added[:_CONTEXT_WORDS], "… ", *added[-_CONTEXT_WORDS:]] if is_long else added),
                )
            )
        elif removed:
            # What went is shown before what came in its place.
            runs.insert(len(runs) - (bool(runs) and runs[-1][0] == "added"), ("removed", "".join(removed)))
        else:
            runs.append(("added", "".join(added)))
    return tuple(runs)
