"""A fragment of HTML as a tree."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

from app.core.errors import Problem
from app.importers.quizzes.nesting import MAX_DEPTH

BLOCKS = frozenset(
    [
        "address",
        "article",
        "blockquote",
        "caption",
        "center",
        "dd",
        "div",
        "dl",
        "dt",
        "figcaption",
        "figure",
        "footer",
        "h1",
        "h2",
        "h3",
        "h4",
        "h5",
        "h6",
        "header",
        "hr",
        "li",
        "ol",
        "p",
        "pre",
        "section",
        "table",
        "tbody",
        "td",
        "tfoot",
        "th",
        "thead",
        "tr",
        "ul",
    ]
)
_EMPTY = frozenset(["br", "col", "embed", "hr", "img", "link", "meta", "source", "track", "wbr"])
# Anything else between angle brackets is text: in this course, <unk> and <NP> are words.
_TAGS = BLOCKS.union(
    _EMPTY,
    [
        "a",
        "abbr",
        "audio",
        "b",
        "bdi",
        "bdo",
        "big",
        "cite",
        "code",
        "colgroup",
        "data",
        "del",
        "em",
        "font",
        "i",
        "iframe",
        "ins",
        "kbd",
        "lang",
        "mark",
        "math",
        "object",
        "q",
        "s",
        "samp",
        "script",
        "small",
        "span",
        "strike",
        "strong",
        "style",
        "sub",
        "sup",
        "svg",
        "tt",
        "u",
        "var",
        "video",
    ],
)
_ENDED_BY = {
    "p": BLOCKS,
    "li": {"li"},
    "dd": {"dd", "dt"},
    "dt": {"dd", "dt"},
    "td": {"td", "th", "tr"},
    "th": {"td", "th", "tr"},
    "tr": {"tr"},
}


@dataclass(slots=True)
class Node:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Node | str"] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(child if isinstance(child, str) else child.text for child in self.children)

    @property
    def elements(self) -> list["Node"]:
        return [child for child in self.children if isinstance(child, Node)]

    def descendants(self) -> list["Node"]:
        return [node for child in self.elements for node in (child, *child.descendants())]


def parse_html(html: str) -> Node:
    # A tag that is never closed is text. The parser would drop it, or take quadratic time over many.
    closed, end, rest = html.rpartition(">")
    builder = _Builder(html)
    try:
        builder.feed(closed + end + rest.replace("<", "&lt;"))
        builder.close()
    except AssertionError:  # the parser's word for a malformed <![ section
        return parse_html(html.replace("<![", "&lt;!["))
    return builder.open[0]


class _Builder(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.open = [Node("")]
        # Sentence markers come spaced or alone, and struck words do not.
        self.strikes = "</s>" in html and "<s> " not in html and "<s>" in html

    def is_tag(self, tag: str) -> bool:
        if tag in _TAGS:
            return tag != "s" or self.strikes
        return tag[:2] in ("o:", "v:", "w:") or any(node.tag in ("math", "svg") for node in self.open)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        is_comparison = len(tag) == 1 and attrs and attrs[0][1] is None  # as in a<b and c>d
        if is_comparison or not self.is_tag(tag):
            self.handle_data(self.get_starttag_text() or "")
            return
        while tag in _ENDED_BY.get(self.open[-1].tag, ()):
            self.open.pop()
        self.open[-1].children.append(node := Node(tag, {name: value or "" for name, value in attrs}))
        if tag not in _EMPTY:
            self.open.append(node)
        if len(self.open) > MAX_DEPTH:
            raise Problem("Its tags are nested more than %(limit)s deep.", limit=MAX_DEPTH)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        depth = len(self.open)
        self.handle_starttag(tag, attrs)
        del self.open[depth:]

    def handle_endtag(self, tag: str) -> None:
        for depth in range(len(self.open) - 1, 0, -1):
            if self.open[depth].tag == tag:
                del self.open[depth:]
                return
        if not self.is_tag(tag):
            self.handle_data(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        children = self.open[-1].children
        if children and isinstance(children[-1], str):
            children[-1] += data
        else:
            children.append(data)
