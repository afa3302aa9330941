"""A tree of HTML as our Markdown."""

import re
from collections.abc import Iterable
from contextlib import suppress
from unicodedata import category
from urllib.parse import quote

from PIL import ImageColor

from app.core.translations import Message
from app.importers.quizzes.findings import Findings
from app.importers.quizzes.html_tree import BLOCKS, Node
from app.importers.quizzes.mathml import to_latex
from app.importers.quizzes.plain import JOINER, as_markdown

_SPACES = re.compile(r"[ \t\r\n\xa0]{2,}|[\t\r\n\xa0]")
# Stand-ins, which no decoded text can hold, for what depends on its neighbours.
_OPENS, _CLOSES, _BLOCK, _BREAK = "\ud900\ud901\ud902\ud903"
_STYLE_OF = {
    **dict.fromkeys(("b", "strong"), "**"),
    **dict.fromkeys(("i", "em", "cite", "var"), "*"),
    **dict.fromkeys(("s", "del", "strike"), "~~"),
    **{"u": "u", "ins": "u", "sub": "sub", "sup": "sup"},
}
_STYLES_IN_CSS = {
    "**": re.compile(r"font-weight\s*:\s*(bold|[6-9]00)"),
    "*": re.compile(r"font-style\s*:\s*italic"),
    "~~": re.compile(r"text-decoration[^;]*line-through"),
    "u": re.compile(r"text-decoration[^;]*underline"),
    "sub": re.compile(r"vertical-align\s*:\s*sub"),
    "sup": re.compile(r"vertical-align\s*:\s*super"),
}
_RAISED = {
    "sup": str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻"),
    "sub": str.maketrans("0123456789+-−", "₀₁₂₃₄₅₆₇₈₉₊₋₋"),
}
_EDGES = f" {_BREAK}"
_TWICE = re.compile(rf"{_CLOSES}(\*\*|\*|~~){_OPENS}\1(?![*~])")
_MARK = re.compile(rf"([{_OPENS}{_CLOSES}])(\*\*|\*|~~)")
_MARKS = re.compile(f"(?:{_MARK.pattern})+")
_PARTICLE = re.compile(r"(?<!\S)(?:[وف]|[وف]?(?:[بلك]|ال)ـ)\Z")


def from_tree(root: Node, findings: Findings) -> str:
    return _Writer(findings).blocks(root.children)


def from_text(text: str) -> str:
    """Of the text between two tags."""
    return as_markdown(_SPACES.sub(" ", text), delimiters_are_sure=True)


class _Writer:
    def __init__(self, findings: Findings) -> None:
        self.findings = findings
        self.styles: set[str] = set()  # those in force

    def blocks(self, children: Iterable[Node | str], between: str = "\n\n") -> str:
        text = self.run(children)
        if _OPENS in text:
            text = _MARKS.sub(_armed, _TWICE.sub("", text))
        blocks = [block for part in text.split(_BLOCK) if (block := part.strip(_EDGES))]
        text = between.join(blocks)
        if _BREAK in text:
            text = re.sub(f" ?{_BREAK} ?", "  \n", re.sub(f" ?(?:{_BREAK} ?){{2,}}", "\n\n", text))
        return text

    def run(self, children: Iterable[Node | str]) -> str:
        text = ""
        for child in children:
            piece = from_text(child) if isinstance(child, str) else self.element(child)
            last, first = text[-1:], piece[:1]
            if last == first == " ":
                piece = piece[1:]
            elif (last == "$" and (first == "$" or first.isdigit())) or (first == "$" and last.isdigit()):
                text += JOINER
            text += piece
        return text

    def element(self, node: Node) -> str:
        match node.tag:
            case "br":
                return _BREAK
            case "script" | "style":
                return ""
            case "math":
                return self.formula(node)
            case "img":
                return self.findings.picture(node.attributes.get("src", ""), node.attributes.get("alt", ""))
            case "audio" | "video" | "iframe" | "object" | "embed" | "svg":
                self.findings.note(
                    Message("Recordings and drawings are left out. A 🖼 marks each one's place.")
                )
                return "[🖼 …]"
            case "code" | "tt" | "kbd" | "samp":
                return _code(_SPACES.sub(" ", node.text))
            case "a" if re.match("(?i)https?:|mailto:", address := node.attributes.get("href", "")):
                words = self.run(node.children).strip()
                if node.text.strip() in (address, address.removeprefix("mailto:")):
                    return f"<{address}>"
                return f"[{words}]({quote(address, safe=':/?#@!&=+,;%~')})" if words else ""
        return f"{_BLOCK}{self.block(node)}{_BLOCK}" if node.tag in BLOCKS else self.styled(node)

    def block(self, node: Node) -> str:
        match node.tag:
            case "hr":
                return "---"
            case "pre":
                text = _lines(node).strip("\n")
                fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", text))])
                return f"{fence}\n{text}\n{fence}"
            case "ul" | "ol":
                return self.listed(node)
            case "table":
                return self.table(node)
            case "blockquote":
                return "\n".join(
                    f"> {line}" if line else ">" for line in self.blocks(node.children).split("\n")
                )
            case "h1" | "h2" | "h3" | "h4" | "h5" | "h6":
                words = " ".join(self.blocks(node.children).split())
                return words and f"{'#' * int(node.tag[1])} {words}"
        return self.styled(node)

    def styled(self, node: Node) -> str:
        styles = [_STYLE_OF[node.tag]] if node.tag in _STYLE_OF else []
        if css := node.attributes.get("style", "").lower():
            styles += [style for style, rule in _STYLES_IN_CSS.items() if rule.search(css)]
        if node.tag == "mark" or _is_coloured(css, node.attributes.get("color", "")):
            self.findings.note(Message("Colours and highlighting are left out."))
        if "u" in styles and len(node.text) > 1 and node.text.isspace() and "\xa0" in node.text:
            return "_____"  # underlined spaces are a blank
        styles = [style for style in dict.fromkeys(styles) if style in _RAISED or style not in self.styles]
        outer, self.styles = self.styles, self.styles.union(styles)
        text = self.run(node.children)
        self.styles = outer
        for style in styles:
            text = _BLOCK.join(_in_style(part, style) for part in text.split(_BLOCK))
        return f"“{text}”" if node.tag == "q" else text

    def formula(self, node: Node) -> str:
        unknown: set[str] = set()
        latex = " ".join(to_latex(node, unknown).split())
        if unknown:
            self.findings.note(Message("Part of a formula's layout is lost. Check the formula."))
        fence = "$$" if node.attributes.get("display") == "block" else "$"
        return latex and f"{fence}{latex}{fence}"

    def listed(self, node: Node) -> str:
        start = node.attributes.get("start", "")
        first = int(start) if start.isdecimal() and len(start) < 9 else 1
        letters = node.attributes.get("type", "") or "".join(
            re.findall(r"list-style[^;]*(?:lower|upper)-\w+", node.attributes.get("style", ""))
        )
        if node.tag == "ol" and letters not in ("", "1"):
            self.findings.note(Message("A list with letters or Roman numerals is numbered 1, 2, 3."))
        items: list[list[Node | str]] = []
        for child in node.children:
            if isinstance(child, Node) and child.tag == "li":
                items.append([child])
            elif isinstance(child, Node) or child.strip():  # editors put an inner list after its item
                items[-1:] = [[*(items[-1] if items else ()), child]]
        lines = []
        for number, item in enumerate(items, first):
            sign = f"{number}. " if node.tag == "ol" else "- "
            is_loose = isinstance(item[0], Node) and sum(n.tag == "p" for n in item[0].elements) > 1
            text = self.blocks(item, "\n\n" if is_loose else "\n")
            lines.append(sign + re.sub("\n(?=.)", "\n" + " " * len(sign), text))
        return "\n".join(lines)

    def table(self, node: Node) -> str:
        parts = [inner for part in node.elements for inner in (part.elements if part.tag != "tr" else [part])]
        rows = [row.elements for row in parts if row.tag == "tr" and row.elements]
        spans = {
            cell.attributes.get(name, "1") for row in rows for cell in row for name in ("colspan", "rowspan")
        }
        if spans - {"1"}:
            self.findings.note(Message("A table's merged cells are parted. Check its columns."))
        cells = [[self.cell(cell) for cell in row] for row in rows]
        width = max(map(len, cells), default=0)
        cells[1:1] = [["---"] * width] * bool(cells)
        lines = "\n".join(f"| {' | '.join(row + [''] * (width - len(row)))} |" for row in cells)
        captions = [self.blocks(part.children) for part in node.elements if part.tag == "caption"]
        return "\n\n".join([*captions, lines])

    def cell(self, node: Node) -> str:
        pieces = re.split(r"((?<!\\)\$[^$]+\$|`[^`]+`)", " ".join(self.blocks(node.children).split()))
        pieces[::2] = [re.sub(r"(?<!\\)\|", r"\|", piece) for piece in pieces[::2]]
        return "".join(pieces)


def _in_style(text: str, style: str) -> str:
    if not (words := text.strip(_EDGES)):
        return text
    if "\n" in words:  # a list or a table
        return text
    before, _, after = text.partition(words)
    if style in _RAISED and set(words.lstrip("\\")) <= set("0123456789+-−"):
        return before + words.lstrip("\\").translate(_RAISED[style]) + after
    opens, closes = (f"<{style}>", f"</{style}>") if style.isalpha() else (_OPENS + style, _CLOSES + style)
    return f"{before}{opens}{words}{closes}{after}"


def _armed(group: re.Match[str]) -> str:
    """Markdown takes stars literally between a letter and a sign, unless the letter is a joined particle."""
    found: list[tuple[str, str]] = _MARK.findall(group[0])
    roles, marks = [role for role, _ in found], [mark for _, mark in found]
    (start, end), text = group.span(), group.string
    before, after = text[max(start - 5, 0) : start], text[end : end + 1]
    outside, inside = (before[-1:], after) if roles[0] == _OPENS else (after, before[-1:])
    is_free = not (outside.isalnum() or category(outside or " ") in ("Mn", "Cf")) and len(set(roles)) == 1
    is_alone = len(marks) == 1 and (inside.isalnum() or (roles[0] == _OPENS and _PARTICLE.search(before)))
    if is_free or (is_alone and (marks[0] != "~~" or inside.isalnum())):
        return "".join(marks)
    return JOINER * (roles[0] == _CLOSES) + JOINER.join(marks) + JOINER * (roles[-1] == _OPENS)


def _code(text: str) -> str:
    fence = "`" * max([1, *(len(ticks) + 1 for ticks in re.findall("`+", text))])
    space = " " * (len(fence) > 1)
    return f"{fence}{space}{text}{space}{fence}" if text.strip() else text


def _lines(node: Node) -> str:
    inside = "".join(child if isinstance(child, str) else _lines(child) for child in node.children)
    return "\n" if node.tag == "br" else inside


def _is_coloured(css: str, attribute: str) -> bool:
    """Pasted text comes in all kinds of black and grey, which mean nothing."""
    for name in (*re.findall(r"(?:color|background)\s*:([^;]+)", css), attribute) if css or attribute else ():
        with suppress(ValueError):
            channels = ImageColor.getrgb(name.strip())[:3]
            if max(channels) - min(channels) > 60:
                return True
    return False
