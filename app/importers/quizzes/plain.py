"""Text that is to be shown as it was typed, as Markdown. Only the maths in it is understood."""

import re
from collections.abc import Iterator

from app.text.maths import BrokenMaths, to_mathml

JOINER = "\u2060"  # invisible: it parts a Markdown sign from a neighbour that would disarm it
ENTITY = r"&(?:\w{2,30}|#\d{1,7}|#[xX][0-9a-fA-F]{1,6});"
MATHS = re.compile(
    r"\\\((?P<inline>(?:(?!(?<!\\)\\\().){1,3000}?)\\\)"
    r"|\\\[(?P<display>(?:(?!(?<!\\)\\\[).){1,3000}?)\\\]"
    r"|\$\$(?P<display2>[^$]+)\$\$"
    r"|(?<![\\\d])\$(?P<inline2>(?=\S)[^$\n]+(?<=\S)|(?= [^$\n]*\\[a-z])[^$\n]+)\$(?!\d)",
    re.S,
)
# What lies between the anchors of two patterns, or between a pattern's escaped brackets.
_OF_A_PATTERN = re.compile(
    r"[,;./)\]'\"`]|\|[^|]*$|.*(?:\.[*+?]|\[\^|\\[dwsDWSb](?![a-z])|\][*+]|\(\?)", re.S
)
_SIGN = re.compile(
    r"\\(?=[!-/:-@\[-`{-~\n]|begin\{|\Z(?<!\A\\))|`|(?<! )\*|\*(?! )|~(?=~)|\](?=[({:])"
    r"|(?<![^\W_])(?<!__)_(?!__)(?!(?<=_.)_)|(?<!__)_(?!__)(?!(?<=_.)_)(?![^\W_])"
    rf"|<(?=[^\s<>:@]+[:@][^\s<>]+>|/?(?:u|sub|sup)>)|(?={ENTITY})&"
    r"|^(?:[-+](?= |$)|#(?=#*(?: |$))|>|[-_](?=[-_ ]{2,}$))|(?<=\n)[-=|:](?=[-=|: ]*$)",
    re.M,
)
_NUMBERED = re.compile(r"^([0-9]{1,9})([.)])(?= |$)", re.M)
_BLANK = re.compile(r"(?:(?<!\\)\\)?(_{3,})")
_BLANK_BESIDE_A_WORD = re.compile(r"___[^\s_.,?؟،]|___[^\s_]\S")
_DOLLAR_BEFORE_NO_DIGIT = re.compile(r"\$(?!\d)")
# Most texts are a line that means the same in every format, and need no parser.
_ONLY_WORDS = re.compile(r'(?!\d+[.)]( |$))[^\W_][^\\`*_~\[\]<>&$"\x00-\x1f\xa0]*')


def is_only_words(text: str) -> bool:
    return bool(_ONLY_WORDS.fullmatch(text)) and "  " not in text


def from_plain(text: str) -> str:
    if is_only_words(text):
        return text
    # Pasted from a web page, a line with no-break spaces would never wrap.
    text = re.sub(r"[ \t]*\n[ \t]*", "\n", text.replace("\xa0", " ").strip())
    return as_markdown(text, delimiters_are_sure=False)


def to_plain(source: str) -> str | None:
    """The text that `from_plain` would make this Markdown of, if there is one."""
    if is_only_words(source):
        return source
    pieces = re.split(r"((?<!\\)\$\$?[^$]+\$\$?)", source)
    pieces[::2] = [re.sub(r"\\([!-/:-@\[-`{-~])|  (\n)", r"\1\2", piece) for piece in pieces[::2]]
    return text if from_plain(text := "".join(pieces)) == source else None


def as_markdown(text: str, *, delimiters_are_sure: bool) -> str:
    r"""In HTML `\( \)` is always maths. In plain text it may be a regular expression's brackets."""
    if "$" not in text and "\\" not in text:
        return _escaped(text, dollars=False)
    found = list(_formulas(text, delimiters_are_sure))
    dollars = text.count("$") + len(found) > 1 and bool(found or _DOLLAR_BEFORE_NO_DIGIT.search(text))
    pieces, end = [], 0
    for maths in found:
        before, after = text[maths.start() - 1 : maths.start()], text[maths.end() : maths.end() + 1]
        pieces += [
            _escaped(text[end : maths.start()] + "!", dollars=dollars)[:-1],  # its line does not end here
            JOINER * (before.isdigit() or before == "$" or 0 < end == maths.start()),
            in_dollars(maths),
            JOINER * (after.isdigit() or after == "$"),
        ]
        end = maths.end()
    return "".join(pieces) + _escaped(text[end:], dollars=dollars)


def in_dollars(maths: re.Match[str]) -> str:
    kind = maths.lastgroup or ""
    fence = "$" if kind.startswith("inline") else "$$"
    return f"{fence}{maths[kind].strip()}{fence}"


def _formulas(text: str, delimiters_are_sure: bool) -> Iterator[re.Match[str]]:
    start = 0
    while maths := MATHS.search(text, start):
        latex = maths[maths.lastgroup or ""].strip()
        is_sure = delimiters_are_sure and maths.lastgroup != "inline2"
        if latex and (is_sure or _is_maths(latex)):
            yield maths
            start = maths.end()
        else:
            start = maths.start() + 1


def _is_maths(latex: str) -> bool:
    if "$" in latex or (_OF_A_PATTERN.match(latex) and not re.match(r"\.\d", latex)):
        return False
    try:
        return bool(to_mathml(latex))
    except BrokenMaths:
        return False


def _escaped(text: str, *, dollars: bool) -> str:
    if is_only_words(text.lstrip(" ,")):
        return text
    text = _NUMBERED.sub(r"\1\\\2", _SIGN.sub(r"\\\g<0>", text))
    # Two blanks that touch words would set those between them in bold.
    if _BLANK_BESIDE_A_WORD.search(text) and len(_BLANK.findall(text)) > 1:
        text = _BLANK.sub(lambda blank: r"\_" * len(blank[1]), text)
    if dollars:
        text = text.replace("$", r"\$")
    return re.sub(r"(?<!\n)\n(?!\n)", "  \n", text) if "\n" in text else text
