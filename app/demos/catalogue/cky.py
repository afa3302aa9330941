"""The CKY chart of a sentence, and its trees, under a grammar that the student edits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Annotated

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.controls import Hidden, Lines, Word
from app.demos.demo import Demo, Preset
from app.demos.source import Source
from engine.syntax.cky import Cell, Rule, Tree, fill_chart, trees_of
from engine.text.tokens import tokenise

MOST_WORDS, MOST_PAIR_RULES, MOST_TREES = 12, 40, 6
_RULE = re.compile(r"\s*([^\s|]{1,12}?)\s*(?:->|→|←)(.*)")


@dataclass(frozen=True)
class Inputs:
    sentence: Annotated[
        str, Word(Message("Sentence"), 200, hint=Message("Write an Arabic clitic as a word of its own."))
    ] = ""
    grammar: Annotated[
        str,
        Lines(
            Message("Grammar"),
            3_000,
            follows_data=True,
            hint=Message("A rule gives two symbols or one word. The first rule names the start symbol."),
        ),
    ] = ""
    cell: Annotated[str, Hidden(Message("Cell to explain"))] = ""


@dataclass(frozen=True)
class Parse:
    tree: Tree
    brackets: str
    disputed: list[tuple[str, int, int]]  # its phrases that another of the trees shown lacks


@dataclass(frozen=True)
class Result:
    words: list[str]
    start_symbol: str
    tree_count: int
    parses: list[Parse]
    cells: list[Cell]  # in the order in which they are filled
    explained: Cell


def run(inputs: Inputs, source: Source) -> Result:
    words = tokenise(inputs.sentence)
    if not 1 <= len(words) <= MOST_WORDS:
        raise Problem("Type a sentence of 1 to %(most)s words to parse.", most=MOST_WORDS).at("sentence")
    try:
        rules = read_grammar(inputs.grammar or GRAMMARS[source.language])
    except Problem as problem:
        raise problem.at("grammar") from None
    chart, start = fill_chart(words, rules), rules[0].parent
    for word in dict.fromkeys(word for i, word in enumerate(words) if not chart[i, i + 1].ways):
        source.notes.append(Message("No rule gives the word “%(word)s”. Add one to the grammar.", word=word))
    if not inputs.grammar:
        source.notes.append(Message("The grammar is empty, so the examples' grammar is used."))

    whole = chart[0, len(words)]
    trees = list(islice(trees_of(chart, start, 0, len(words)), MOST_TREES))
    phrases = [{(node.label, node.start, node.end) for node in tree.nodes()} for tree in trees]
    by_name = {f"{cell.start}-{cell.end}": cell for cell in chart.values()}
    ambiguous = (cell for cell in chart.values() if any(count > 1 for count in cell.trees.values()))
    return Result(
        words=words,
        start_symbol=start,
        tree_count=whole.trees.get(start, 0),
        parses=[
            Parse(tree, _brackets(tree, words), sorted(own - own.intersection(*phrases)))
            for tree, own in zip(trees, phrases, strict=True)
        ],
        cells=list(chart.values()),
        explained=by_name.get(inputs.cell) or next(ambiguous, whole),
    )


def read_grammar(text: str) -> list[Rule]:
    written = list(_alternatives(text))
    if not written:
        raise Problem("The grammar has no rules.")
    symbols = {parent for _, parent, _ in written}
    rules = []
    for line, parent, children in written:
        if len(children) == 2:
            rules.append(Rule(parent, tuple(children)))
        elif len(children) == 1 and children[0] not in symbols and len(word := tokenise(children[0])) == 1:
            rules.append(Rule(parent, tuple(word)))
        else:
            raise Problem(
                "Line %(line)s is not in Chomsky normal form: each choice must be two symbols or one word.",
                line=line,
            )
    if sum(len(rule.children) == 2 for rule in rules) > MOST_PAIR_RULES:
        raise Problem("A grammar may have up to %(most)s rules with two symbols.", most=MOST_PAIR_RULES)
    return rules


def _alternatives(text: str) -> Iterator[tuple[int, str, list[str]]]:
    for number, line in enumerate(text.splitlines(), 1):
        if match := _RULE.fullmatch(line):
            yield from ((number, match[1], choice.split()) for choice in match[2].split("|"))
        elif line.strip():
            raise Problem(
                "Line %(line)s is not a rule. Write it like this: %(example)s",
                line=number,
                example="S -> NP VP",
            )


def _brackets(tree: Tree, words: list[str]) -> str:
    inside = " ".join(_brackets(child, words) for child in tree.children) or words[tree.start]
    return f"[{tree.label} {inside}]"


GRAMMARS = {
    "en": """S -> NP VP
VP -> V NP | VP PP
NP -> NP PP
PP -> P NP
NP -> she | students
NP -> telescopes
NP -> roofs | trees
V -> saw
P -> with | on | near""",
    "ar": """S -> V NP | S PP
NP -> N NP | NP ADJ | NP PP
PP -> P NP
V -> قابلت | رأيت
N -> مدير
NP -> المصنع | رجلا
NP -> منظار | الحديقة
ADJ -> الجديد
P -> ب | في""",
}


def _preset(label: Message, language: str, sentence: str) -> Preset:
    return Preset(label, {"sentence": sentence, "grammar": GRAMMARS[language]})


DEMO = Demo(
    name="cky",
    title=Message("One sentence, several trees"),
    summary=Message("Fill the CKY chart from short spans to long ones, and read every parse out of it."),
    inputs=Inputs,
    run=run,
    presets=[
        _preset(Message("Who has the telescopes?"), "en", "she saw students with telescopes"),
        _preset(Message("One more phrase"), "en", "she saw students with telescopes on roofs"),
        _preset(Message("Who is new? In Arabic"), "ar", "قابلت مدير المصنع الجديد"),
        _preset(Message("Who has the binoculars? In Arabic"), "ar", "رأيت رجلا ب منظار"),
    ],
)
