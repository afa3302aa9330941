"""Lists as Word writes them when they are pasted as text: with •, o and §, or with ١- and أ-."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_lowercase, ascii_uppercase

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

_ALPHABETS = {
    "abjad": "أبجدهوزحطيكلمنسعفصقرشتثخذضظغ",
    "hijai": "أبتثجحخدذرزسشصضطظعغفقكلمنهوي",
    "lower-latin": ascii_lowercase,
    "upper-latin": ascii_uppercase,
}
NUMBERINGS = frozenset({"arabic-indic", *_ALPHABETS})  # each is a class, which the style sheet draws
_MARKER = re.compile(
    r"(?P<indent>[ \t]*+)[\u200e\u200f\u061c\u202a-\u202e]*+(?:"
    # Word's own bullets are letters of the fonts Symbol and Wingdings, or their private code points.
    r"(?P<bullet>[•●➢➤❖\uf0b7\uf0d8\uf076\uf0fc]|·(?=\s)|[-–*Øvü](?=\t))"
    r"|(?P<second>[◦○]|o(?=\t| {2}|\xa0))"
    r"|(?P<third>[▪■\uf0a7]|§(?=\t| {2}|\xa0))"
    r"|(?:\((?=\w+\))|(?=\w))(?:(?P<number>\d{1,3})|(?P<letter>[ء-ي]ـ?|[A-Za-z](?=.\t)))"
    r"\u200c?(?P<closing>[.)]| ?[-–ـ])(?:(?=\s)|(?=[ء-ي])(?<=[-–]))"
    r")[\u200e\u200f\u061c]*+\s*+(?=\S)"
)
_ANY_MARKER = re.compile(rf"^(?![ \t]*(?:[0-9]+[.)]|[-*])\s){_MARKER.pattern}", re.MULTILINE)
_DEPTHS = ("number", "letter", "bullet", "second", "third")


@dataclass(frozen=True)
class _Item:
    line: int
    marker: re.Match[str]
    depth: int  # a list may stand inside one of a smaller depth
    number: int | None = None
    numbering: str = ""


def pasted_lists(parser: MarkdownIt) -> None:
    parser.core.ruler.at("block", _blocks)


def _blocks(state: StateCore) -> None:
    """Each marker is rewritten as Markdown's, on its own line, so that lines keep their numbers."""
    if state.inlineMode:
        state.tokens.append(Token("inline", "", 0, map=[0, 1], children=[], content=state.src))
        return
    tokens = _parsed(state, state.src)
    if _ANY_MARKER.search(state.src):
        lines = state.src.split("\n")
        prose = (token.map for token in tokens if token.type == "paragraph_open" and token.map)
        items = sorted(_items(lines, [n for span in prose for n in range(*span)]), key=lambda it: it.line)
        tokens = _parsed(state, _rewritten(lines, items))
        begun = {token.map[0] for token in tokens if token.type == "list_item_open" and token.map}
        if any(item.line not in begun for item in items):  # only a list from 1 may interrupt a paragraph
            tokens = _parsed(state, _rewritten(lines, [item for item in items if item.line in begun]))
        numberings = {item.line: item.numbering for item in items}
        for token in tokens:
            if token.type == "ordered_list_open" and token.map and numberings.get(token.map[0]):
                token.attrSet("class", numberings[token.map[0]])
    state.tokens += tokens


def _parsed(state: StateCore, source: str) -> list[Token]:
    tokens: list[Token] = []
    state.md.block.parse(source, state.md, state.env, tokens)
    return tokens


def _items(lines: list[str], of_prose: list[int]) -> Iterator[_Item]:
    """A marker that could also begin a sentence, such as `1-` or `د.`, counts only in a sequence."""
    runs: dict[str, list[tuple[int, re.Match[str]]]] = {"number": [], "letter": []}
    for line in of_prose:
        if not (marker := _MARKER.match(lines[line])):
            continue
        kind = next(filter(marker.group, _DEPTHS))
        if kind not in runs:
            yield _Item(line, marker, _DEPTHS.index(kind))
            continue
        if runs[kind] and not _continues(runs[kind], marker):
            yield from _numbered(runs[kind])
            runs[kind] = []
        runs[kind].append((line, marker))
    for run in runs.values():
        yield from _numbered(run)


def _continues(run: list[tuple[int, re.Match[str]]], marker: re.Match[str]) -> bool:
    if marker["number"]:
        return int(marker["number"]) == int(run[-1][1]["number"]) + 1
    return bool(_alphabet_of([*(earlier for _, earlier in run), marker]))


def _alphabet_of(markers: list[re.Match[str]]) -> str:
    letters = "".join(marker["letter"][0] for marker in markers).replace("ا", "أ")
    return next((name for name, alphabet in _ALPHABETS.items() if alphabet.startswith(letters)), "")


def _numbered(run: list[tuple[int, re.Match[str]]]) -> Iterator[_Item]:
    alphabet = _alphabet_of([marker for _, marker in run]) if run and run[0][1]["letter"] else ""
    for place, (line, marker) in enumerate(run, 1):
        if marker["letter"]:
            if len(run) > 1:
                yield _Item(line, marker, 1, place, alphabet)
        elif len(run) > 1 or (marker["closing"] in ".)" and "(" not in marker[0]):
            numbering = "" if marker["number"].isascii() else "arabic-indic"
            yield _Item(line, marker, 0, int(marker["number"]), numbering)


def _rewritten(lines: list[str], items: list[_Item]) -> str:
    """Pasted text has lost its indentation, so the kind of marker tells which list is inside which."""
    around: list[int] = []  # the depths of the lists that are open
    lines, last_line = list(lines), 0
    for item in items:
        follows = item.line == last_line + 1
        around = [depth for depth in around if follows and depth < item.depth]
        indent = item.marker["indent"] or " " * 4 * len(around)
        sign = "-" if item.number is None else f"{item.number}{')' if item.marker['letter'] else '.'}"
        lines[item.line] = f"{indent}{sign} {lines[item.line][item.marker.end() :]}"
        around.append(item.depth)
        last_line = item.line
    return "\n".join(lines)
