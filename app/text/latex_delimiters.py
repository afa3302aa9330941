r"""Maths as chat assistants, Moodle and Overleaf mark it: `\( \)`, `\[ \]`, environments and `$ x $`."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from app.text.maths import standard_latex

_ENVIRONMENT = r"(?:equation|displaymath|(?:fl)?align(?:ed|at)?|gather|multline|eqnarray)\*?"
# Each search ends at the next opening, so that many unclosed ones take linear time.
DELIMITED = re.compile(
    r"\\\((?P<inline>(?:[^\\]|\\[^()])++)\\\)"
    r"|\\\[(?P<displayed>(?:[^\\]|\\[^\[\]])++)\\\]"
    rf"|(?P<environment>\\begin\{{(?P<name>{_ENVIRONMENT})\}}"
    r"(?:(?!\\(?:begin|end)\{(?P=name)\}).)*+\\end\{(?P=name)\})"
    r"|(?<![\\\d$])(?<!\d )\$(?P<spaced> [^$\n]++|[^$\n]++(?<= ))\$(?![A-Za-z\d$])",
    re.DOTALL,
)
# Markdown escapes brackets in the same way: \[CLS\], \[1, 2\], \[see above\].
_ESCAPED_BRACKETS = re.compile(r"(?! )(?:[^\W_]|[ ,.:;'’،…–]|(?<=\w)-(?=\w))*(?<! )")
_WORD = r"(?<![\w\\])[^\W\d_]{2,}+(?![\w(\[^])"
_TWO_WORDS = re.compile(rf"{_WORD},? +{_WORD}")
_SIGN = re.compile(r"[\\=^_<>]")
_BRACED = re.compile(r"\{[^{}]*\}")
_STARTS_AND_ENDS_AS_MATHS = re.compile(r"(?:[\w\\(\[{−-]|\|\S).*(?<=[\w)\]}|'*!%])(?<! \|)")
_COMMENT = re.compile(r"(?:^|(?<=[^\d\s]) +)%.*", re.MULTILINE)


def latex_delimiters(parser: MarkdownIt) -> None:
    parser.inline.ruler.before("math_inline", "latex_delimiters", _within_a_line)
    interrupts = ["paragraph", "reference", "blockquote"]
    parser.block.ruler.before("fence", "latex_delimiters", _on_its_own_lines, {"alt": interrupts})


def is_maths(found: re.Match[str]) -> bool:
    """Of a match of DELIMITED in running text."""
    inside = found[found.lastgroup or 0]
    if found["displayed"]:
        return bool(inside.strip()) and not _ESCAPED_BRACKETS.fullmatch(inside)
    if found["spaced"]:  # or else two dollar signs with words between them
        outside_braces = _BRACED.sub("", inside)
        is_prose = _TWO_WORDS.search(outside_braces) or (
            re.search(_WORD, outside_braces) and not _SIGN.search(inside)
        )
        return not is_prose and bool(_STARTS_AND_ENDS_AS_MATHS.fullmatch(inside.strip()))
    return bool(inside.strip())


def _latex(found: re.Match[str]) -> str:
    inside = found[found.lastgroup or 0]
    return standard_latex(_COMMENT.sub("", inside) if found["environment"] else inside)


def _within_a_line(state: StateInline, silent: bool) -> bool:
    found = state.src[state.pos] in "\\$" and DELIMITED.match(state.src, state.pos, state.posMax)
    if not found or not is_maths(found):
        return False
    if not silent:
        kind = "math_inline" if found["inline"] or found["spaced"] else "math_inline_double"
        state.push(kind, "math", 0).content = _latex(found)
    state.pos = found.end()
    return True


def _on_its_own_lines(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Found before paragraphs are, or a line of the formula that begins with - or = would end it."""
    found = DELIMITED.match(state.src, state.bMarks[start] + state.tShift[start])
    if not found or not (found["environment"] or (found["displayed"] and is_maths(found))):
        return False
    last = start + found[0].count("\n")
    if last >= end or state.src[found.end() : state.eMarks[last]].strip():
        return False
    if not silent:
        lines = state.getLines(start, last + 1, state.blkIndent, False)  # without the marks of a quotation
        token = state.push("math_block", "math", 0)
        token.content, token.map = _latex(DELIMITED.search(lines) or found), [start, last + 1]
        state.line = last + 1
    return True
