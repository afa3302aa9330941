"""A line of Word or a cell of Excel: plain text to what reads its structure, and formatted to students."""

from collections.abc import Iterable
from html import escape
from itertools import groupby
from typing import NamedTuple, Self

OBJECT = "\ufffc"  # stands in the text for a picture or an equation


class Run(NamedTuple):
    text: str
    tags: tuple[str, ...] = ()
    html: str = ""  # of an OBJECT


class Styled(str):
    letters: list[Run]

    @classmethod
    def of(cls, runs: Iterable[Run]) -> Self:
        letters = [run._replace(text=letter) for run in runs for letter in run.text]
        styled = cls("".join(letter.text for letter in letters))
        styled.letters = letters
        return styled


def part_of(text: str, start: int, end: int | None = None) -> str:
    """A slice that keeps its formatting, and drops the spaces around it."""
    piece = text[start:end]
    start += len(piece) - len(piece.lstrip(_UNSEEN))
    piece = piece.strip(_UNSEEN)
    return Styled.of(text.letters[start : start + len(piece)]) if isinstance(text, Styled) else piece


_UNSEEN = " \t\n\xa0\u200e\u200f\u061c\ufeff\u202a\u202b\u202c"


def with_format(*lines: str) -> tuple[str, str]:
    """The lines as one text, and its format."""
    letters = [line.letters if isinstance(line, Styled) else [Run(line)] for line in lines]
    if not any(letter.tags or letter.html for line in letters for letter in line):
        return "\n".join(lines), "plain"
    return "<br>".join(map(_html, letters)), "html"


def _html(letters: list[Run]) -> str:
    # A whole line in bold or italics is the document's style, or else it gives the key away.
    idle = {tag for tag in "bi" if all(tag in letter.tags for letter in letters if letter.text.isalnum())}
    html = ""
    for tags, run in groupby(letters, lambda letter: [tag for tag in letter.tags if tag not in idle]):
        html += "".join(f"<{tag}>" for tag in tags)
        html += "".join(letter.html or escape(letter.text).replace("\n", "<br>") for letter in run)
        html += "".join(f"</{tag}>" for tag in reversed(tags))
    return html
