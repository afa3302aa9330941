"""The CKY parser, for a context-free grammar in Chomsky normal form."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Rule:
    parent: str
    children: tuple[str, ...]  # two symbols, or one word


@dataclass(frozen=True)
class Backpointer:
    """One rule and one split point that build a symbol over a span."""

    rule: Rule
    split: int | None  # None for a word
    trees: int


@dataclass(frozen=True)
class Cell:
    """Positions are the gaps between words, so the span from 0 to 2 is the first two words."""

    start: int
    end: int
    ways: tuple[Backpointer, ...]
    trees: dict[str, int]  # by symbol


@dataclass(frozen=True)
class Tree:
    label: str
    start: int
    end: int
    children: tuple["Tree", ...] = ()  # none under a word's own symbol

    def nodes(self) -> Iterator["Tree"]:
        yield self
        for child in self.children:
            yield from child.nodes()


Chart = dict[tuple[int, int], Cell]


def fill_chart(words: Sequence[str], rules: Sequence[Rule]) -> Chart:
    """Shorter spans first. Trees are counted, not listed: there can be exponentially many."""
    rules = list(dict.fromkeys(rules))
    binary = [rule for rule in rules if len(rule.children) == 2]
    chart: Chart = {}
    for start, word in enumerate(words):
        ways = [Backpointer(rule, None, 1) for rule in rules if rule.children == (word,)]
        chart[start, start + 1] = _cell(start, start + 1, ways)
    for length in range(2, len(words) + 1):
        for start in range(len(words) - length + 1):
            end, ways = start + length, []
            for split in range(start + 1, end):
                earlier, later = chart[start, split].trees, chart[split, end].trees
                for rule in binary:
                    if trees := earlier.get(rule.children[0], 0) * later.get(rule.children[1], 0):
                        ways.append(Backpointer(rule, split, trees))
            chart[start, end] = _cell(start, end, ways)
    return chart


def _cell(start: int, end: int, ways: Sequence[Backpointer]) -> Cell:
    trees: dict[str, int] = defaultdict(int)
    for way in ways:
        trees[way.rule.parent] += way.trees
    return Cell(start, end, tuple(ways), dict(trees))


def trees_of(chart: Chart, symbol: str, start: int, end: int) -> Iterator[Tree]:
    """One at a time, so that taking the first few is cheap."""
    for way in chart[start, end].ways:
        if way.rule.parent != symbol:
            continue
        if way.split is None:
            yield Tree(symbol, start, end)
            continue
        for earlier in trees_of(chart, way.rule.children[0], start, way.split):
            for later in trees_of(chart, way.rule.children[1], way.split, end):
                yield Tree(symbol, start, end, (earlier, later))
