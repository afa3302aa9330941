"""Hard-wrapped prose: text whose lines were broken at a margin, in the middle of their sentences.

Such a line is full: the next word would not have fitted on it. Where each line is a sentence, few are.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from engine.text.tokens import sentences_as_written, sentences_of_prose

_SAMPLE = 200_000  # characters
_NARROWEST, _WIDEST = 25, 200
# Shares of the width. On a typeset page letters differ in width, so full lines differ in length.
_SURELY_FULL, _PROBABLY_FULL, _OVERFULL = 0.85, 0.75, 1.5
_MANY_LINES, _WIDE = 6, 55
_CLOSING = "\"'”’»)] "
_STOP_WITHIN = re.compile(rf"\w\w[.!?؟][{re.escape(_CLOSING)}]* \S")
_UNFINISHED = re.compile(r"(?:[,،]|\w-|\b(?:the|an?|of|and|في|من|على|إلى|عن|أن|التي|الذي|مع|أو))$")
_LIST_ITEM = re.compile(r"\s*(?:[-•*]|\d{1,2}[.)])\s")
_WORD = re.compile(r"\w+(?:-\w+)*")
_BROKEN_WORD = re.compile(r"(?<![\w-])([\w-]++)(?<=\w-)\n(\w[\w-]*)")

Break = tuple[str, str]  # the lines before and after it


@dataclass(frozen=True)
class _Margin:
    width: int
    is_exact: bool  # set by a program that counts letters, and not by a typesetter

    def runs_on(self, line: str, following: str) -> bool:
        if len(line) > _OVERFULL * self.width or (line.endswith(":") and _LIST_ITEM.match(following)):
            return False
        is_full = _with_next_word(line, following) > self.width * (1 if self.is_exact else _PROBABLY_FULL)
        return is_full or (following.lstrip()[0].islower() and not _ends_in_a_stop(line))


def sentences_of_text(text: str) -> Iterator[list[str]]:
    """Of whatever a person pastes: paragraphs, wrapped or not, or a sentence on each line."""
    return sentences_of_prose(unwrapped(text))


def lines_or_sentences(text: str) -> list[str]:
    """For a list of texts, one on each line. A lone paragraph is a list of its sentences."""
    lines = list(filter(None, map(str.strip, unwrapped(text).splitlines())))
    return sentences_as_written(lines[0]) if len(lines) == 1 else lines


def unwrapped(text: str) -> str:
    """With each paragraph on one line if the text is hard-wrapped, and otherwise as it is."""
    margin = _margin_of(text[:_SAMPLE])
    return _joined(text, margin) if margin else text


def paragraphs_joined(text: str) -> str:
    """For text that is known to be wrapped: only an empty line ends a paragraph."""
    return _joined(text, None)


def _margin_of(sample: str) -> _Margin | None:
    breaks = [pair for pair in pairwise(map(str.rstrip, sample.splitlines())) if all(pair)]
    lengths = sorted(len(line) for line, _ in breaks)
    if not lengths or not _NARROWEST <= (width := lengths[len(lengths) * 9 // 10]) <= _WIDEST:
        return None
    has_title = 2 * len(breaks[0][0]) < width
    unstopped = [pair for pair in breaks[has_title:] if not _ends_in_a_stop(pair[0])]
    full = [pair for pair in unstopped if _looks_full(*pair, width)]
    is_exact = sum(_with_next_word(*pair) > width for pair in full) >= 0.9 * len(full)
    has_many = is_exact and len(full) >= _MANY_LINES
    # Headings and lists are short lines too, so where the margin is plain to see, fewer need be full.
    if not full or len(full) < max((0.4 if has_many else 0.7) * len(unstopped), 0.15 * len(breaks)):
        return None
    if 2 * sum(map(_begins_a_sentence, full)) > len(full):
        return None
    # Sentences of one pattern also make lines of one length, so there must be some further sign.
    paragraphs = [part for part in map(str.strip, re.split(r"\n\s*\n", sample)) if "\n" in part]
    stopped = sum(map(_ends_in_a_stop, paragraphs))
    signs = (
        len(_STOP_WITHIN.findall(sample))
        + sum(bool(_UNFINISHED.search(line[-6:])) for line, _ in full)
        + stopped * (2 * stopped >= len(paragraphs) and 2 * len(full) >= len(breaks))
    )
    is_wrapped = 10 * signs >= len(full) or (has_many and width >= _WIDE and len(full) == len(unstopped))
    return _Margin(width, is_exact) if is_wrapped else None


def _ends_in_a_stop(line: str) -> bool:
    return line.rstrip(_CLOSING).endswith((".", "!", "?", "؟", "</s>"))


def _with_next_word(line: str, following: str) -> int:
    return len(line) + 1 + len(following.split(None, 1)[0])


def _looks_full(line: str, following: str, width: int) -> bool:
    share = _PROBABLY_FULL if _UNFINISHED.search(line[-6:]) else _SURELY_FULL
    return _with_next_word(line, following) > share * width


def _begins_a_sentence(pair: Break) -> bool:
    line, following = pair
    return following.lstrip()[0].isupper() and not line.isupper() and not _UNFINISHED.search(line[-6:])


def _joined(text: str, margin: _Margin | None) -> str:
    """Until the end, \\r stands for a break that stays, and \\n for one after a hyphen."""
    pieces: list[str] = []
    for line, following in pairwise([*map(str.rstrip, text.splitlines()), ""]):
        if not (line and following) or (margin and not margin.runs_on(line, following)):
            after = "\r"
        else:
            after = {"-": "\n", "\xad": ""}.get(line[-1], " ")
        pieces += line.lstrip(), after
    joined = "".join(pieces)
    if "\n" in joined:
        joined = _mended(joined, is_typeset=bool(margin and not margin.is_exact))
    return joined.replace("\n", " ").replace("\r", "\n")


def _mended(joined: str, *, is_typeset: bool) -> str:
    """A hyphen at the margin is the word's own or a typesetter's. The rest of the text may tell which."""
    known = set(_WORD.findall(_BROKEN_WORD.sub(" ", joined[: 10 * _SAMPLE]).lower()))

    def whole(broken: re.Match[str]) -> str:
        first, second = broken[1][:-1].lower(), broken[2].lower()
        if second in ("and", "or") and f"{first}-{second}" not in known:  # as in "pre- and post-war"
            return broken[0]
        is_one = first + second in known or (is_typeset and not {first, second} <= known)
        could_be = broken[2][0].islower() and first[-1].isalpha() and f"{first}-{second}" not in known
        return (broken[1][:-1] if is_one and could_be else broken[1]) + broken[2]

    return _BROKEN_WORD.sub(whole, joined)
