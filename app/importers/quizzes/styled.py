"""A line of Word or a cell of Excel: plain text to what reads its structure, and formatted to students."""

from collections.abc import Iterable
from html import escape
from itertools import groupby
from typing import NamedTuple, Self

_UNSEEN = " \t\n\xa0\u200e\u200f\u061c\ufeff\u202a\u202b\u202c"
OBJECT = "\ufffc"  # stands in the text for a picture or an equation


class Run(NamedTuple):
    text: str
    tags: tuple[str, ...] = ()
    html: str = ""  # of an OBJECT


class Styled(str):
    runs: list[Run]  # for each letter, the run that it is in

    @classmethod
    def of(cls, runs: Iterable[Run]) -> Self:
        listed = list(runs)
        styled = cls("".join(run.text for run in listed))
        styled.runs = [run for run in listed for _ in run.text]
        return styled


def part_of(text: str, start: int, end: int | None = None) -> str:
    """A slice that keeps its formatting, and drops the spaces around it."""
    piece = text[start:end]
    start += len(piece) - len(piece.lstrip(_UNSEEN))
    piece = piece.strip(_UNSEEN)
    if isinstance(text, Styled):
        piece = Styled(piece)
        piece.runs = text.runs[start : start + len(piece)]
    return piece


def with_format(*lines: str) -> tuple[str, str]:
    """The lines as one text, and its format."""
    styled = [line if isinstance(line, Styled) else Styled.of([Run(line)]) for line in lines]
    if not any(run.tags or run.html for line in styled for run in line.runs):
        return "\n".join(lines), "plain"
    return "<br>".join(map(_html, styled)), "html"


def _html(line: Styled) -> str:
    letters = [run._replace(text=letter) for letter, run in zip(line, line.runs, strict=True)]
    # A whole line in bold or italics is the document's style, or else it gives the key away.
    idle = {tag for tag in "bi" if all(tag in letter.tags for letter in letters if letter.text.isalnum())}
    html = ""
    for tags, run in groupby(letters, lambda letter: [tag for tag in letter.tags if tag not in idle]):
        html += "".join(f"<{tag}>" for tag in tags)
        html += "".join(letter.html or escape(letter.text).replace("\n", "<br>") for letter in run)
        html += "".join(f"</{tag}>" for tag in reversed(tags))
    return html
