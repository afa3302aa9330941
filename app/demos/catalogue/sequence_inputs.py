"""What the sequence demos read from a student: a sentence, and an HMM's tables typed as text."""

import re
from dataclasses import dataclass

import numpy as np

from app.core.errors import Problem
from app.core.translations import Message
from app.data.catalogue import DataSet
from app.data.readers.tagged import WITHOUT_TAGS
from app.demos.controls import Lines, Word
from app.demos.source import Source
from app.text.numbers import parse_number
from engine.arrays import Floats, Ints
from engine.sequences.hmm import Hmm
from engine.sequences.sentences import typed_tokens
from engine.sequences.trellis import fill_trellis
from engine.text.tokens import START, language_of, normalise, tokenise

MAX_STATES, MAX_SYMBOLS, MAX_WORDS_BY_HAND, MAX_TOKENS = 4, 20, 8, 30
_START_NAMES = ("start", "بداية", "البداية", START)
_ROUNDING = 0.011
_SMALLEST = 1e-9

ENGLISH_TABLES = {
    "sentence": "watch ducks swim",
    "transitions": "start: N 0.6, V 0.4\nN: N 0.3, V 0.7\nV: N 0.8, V 0.2",
    "emissions": "N: watch 0.4, ducks 0.5, swim 0.1\nV: watch 0.5, ducks 0.1, swim 0.4",
}
ARABIC_TABLES = {
    "sentence": "ذهب عامل يزرع",
    "transitions": "بداية: اسم 0.6، فعل 0.4\nاسم: اسم 0.3، فعل 0.7\nفعل: اسم 0.8، فعل 0.2",
    "emissions": "اسم: ذهب 0.4، عامل 0.6\nفعل: ذهب 0.5، عامل 0.1، يزرع 0.4",
}
SENTENCE = Word(Message("Sentence"), 400, hint=Message("Type Arabic as usual, with its clitics attached."))
TRANSITIONS = Lines(
    Message("Transitions"),
    1_000,
    hint=Message("A row for the start and for each state: where it can go, and how probably."),
    follows_data=True,
    only_when=("mode", "tables"),
)
EMISSIONS = Lines(
    Message("Emissions"),
    2_000,
    hint=Message("A row for each state: its words, and their probabilities. A word left out has 0."),
    follows_data=True,
    only_when=("mode", "tables"),
)

Row = dict[str, float]


@dataclass(frozen=True)
class Tables:
    states: tuple[str, ...]
    words: tuple[str, ...]
    model: Hmm


def has_tags(data_set: DataSet) -> bool:
    return data_set.name not in WITHOUT_TAGS


def tokens_for(sentence: str, source: Source) -> list[str]:
    """Cut as the data was: the treebanks split clitics off, and the entity set does not."""
    treebank = source.parts.get("tags")
    tokens = typed_tokens(sentence, treebank.training.text.count_of if treebank else None)
    _check_length(tokens, MAX_TOKENS)
    if language_of(sentence) != source.language:
        source.notes.append(
            Message("The sentence and the data are in different languages. Choose other data.")
        )
    return tokens


def read_tables(transitions: str, emissions: str, source: Source) -> Tables:
    moves, words = _rows(transitions, "transitions"), _rows(emissions, "emissions")
    start = next((moves.pop(name) for name in list(moves) if normalise(name) in _START_NAMES), None)
    if start is None:
        raise Problem("The transitions need a row called “start”.").at("transitions")
    states = tuple(moves)
    if not 2 <= len(states) <= MAX_STATES:
        raise Problem("Give rows for 2 to %(limit)s states.", limit=MAX_STATES).at("transitions")
    targets = [name for row in (start, *moves.values()) for name in row]
    for field, names in (("transitions", targets), ("emissions", list(words))):
        if stray := next((name for name in names if name not in states), None):
            raise Problem("“%(name)s” has no row in the transitions.", name=stray).at(field)
    symbols = tuple(dict.fromkeys(word for row in words.values() for word in row))
    if len(symbols) > MAX_SYMBOLS:
        raise Problem("The emissions may have up to %(limit)s words.", limit=MAX_SYMBOLS).at("emissions")

    emitted = [words.get(state, {}) for state in states]
    if any(sum(row.values()) < 1 - _ROUNDING for row in (start, *moves.values(), *emitted)):
        source.notes.append(
            Message("A row adds up to less than 1. The rest is taken to go to what is not listed.")
        )
    model = Hmm(_table([start], states)[0], _table(list(moves.values()), states), _table(emitted, symbols))
    return Tables(states, symbols, model)


def read_symbols(sentence: str, tables: Tables) -> Ints:
    words = tokenise(sentence)
    _check_length(words, MAX_WORDS_BY_HAND)
    if stray := next((word for word in words if word not in tables.words), None):
        raise Problem(
            "“%(word)s” is not in the emissions. Add it there, or use these words: %(words)s",
            word=stray[:40],
            words=" · ".join(tables.words),
        ).at("sentence")
    symbols = np.array([tables.words.index(word) for word in words])
    if not (reached := fill_trellis(tables.model, symbols).forward.any(axis=1)).all():
        raise Problem(
            "Every path has probability 0 at “%(word)s”. This is why real taggers smooth their tables.",
            word=words[reached.argmin()],
        ).at("sentence")
    return symbols


def _check_length(tokens: list[str], limit: int) -> None:
    if not 1 <= len(tokens) <= limit:
        raise Problem("Type a sentence of 1 to %(limit)s tokens.", limit=limit).at("sentence")


def _rows(text: str, field: str) -> dict[str, Row]:
    rows: dict[str, Row] = {}
    for line in list(filter(str.strip, text.splitlines())) or [""]:
        name, _, rest = (part.strip() for part in line.partition(":"))
        items = re.sub(r"[,،;؛](?!\d)|=", " ", rest).split()
        if not (0 < len(name) <= 12 and items) or len(items) % 2:
            raise Problem(
                "Write each row as a short name, a colon, then names and numbers in turn: %(example)s",
                example=ENGLISH_TABLES[field].splitlines()[1],
            ).at(field)
        keys = [normalise(key) if field == "emissions" else key for key in items[::2]]
        if name in rows or len(set(keys)) < len(keys):
            raise Problem("The row “%(name)s”, or a name in it, is given twice.", name=name).at(field)
        try:
            values = list(map(parse_number, items[1::2]))
        except Problem as problem:
            raise problem.at(field) from None
        if min(values) < 0 or sum(values) > 1 + _ROUNDING:
            raise Problem(
                "The row “%(name)s” must hold probabilities that add up to 1 at most.", name=name
            ).at(field)
        if any(0 < value < _SMALLEST for value in values):
            raise Problem("A probability here is either 0 or at least %(limit)s.", limit="10⁻⁹").at(field)
        rows[name] = dict(zip(keys, values, strict=True))
    return rows


def _table(rows: list[Row], columns: tuple[str, ...]) -> Floats:
    return np.array([[row.get(column, 0.0) for column in columns] for row in rows])
