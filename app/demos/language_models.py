"""What the n-gram demos share: their controls, and reading typed words as a language model does."""

from collections.abc import Sequence

import numpy as np

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.controls import Slider
from app.demos.source import Source
from engine.ngrams.discounts import Discounts
from engine.ngrams.smoothing import Method
from engine.text.corpus import FIRST_WORD_ID, START_ID, UNKNOWN_ID

METHOD_NAMES: dict[Method, Message] = {
    "mle": Message("No smoothing"),
    "add-k": Message("Add-k"),
    "interpolation": Message("Interpolation"),
    "backoff": Message("Backoff"),
    "absolute": Message("Absolute discounting"),
    "kn": Message("Kneser-Ney"),
    "mkn": Message("Modified Kneser-Ney"),
}
DISCOUNT = Slider(Message("Discount"), 0, 1, above_low=True)
ADDED = Slider(Message("k for add-k"), 0, 1, above_low=True)
WEIGHT = Slider(Message("Shorter context's weight"), 0, 1)


def predicted_word(typed: str, source: Source, input_name: str = "word") -> int:
    tokens = source.model.tokenise(typed)
    if not tokens:
        raise Problem("“%(typed)s” has no word in it. Punctuation is not counted.", typed=typed).at(
            input_name
        )
    if len(tokens) > 1:
        raise Problem("Type one next word. The words before it belong in the context.").at(input_name)
    if (word := word_id(tokens[0], source)) == START_ID:
        raise Problem("%(marker)s only starts a sentence, so it is never predicted.", marker="<s>").at(
            input_name, ["</s>"]
        )
    return word


def word_id(token: str, source: Source) -> int:
    vocabulary = source.model.corpus.vocabulary
    if (found := vocabulary.find(token)) is not None:
        return found
    about = {"word": token, "data": source.title, "unknown": "<unk>"}
    if near := vocabulary.near_spellings(token, 3):
        note = Message(
            "“%(word)s” is not in %(data)s, so it counts as %(unknown)s. Near spellings: %(near)s.",
            near=" · ".join(near),
            **about,
        )
    else:
        note = Message("“%(word)s” is not in %(data)s, so it counts as %(unknown)s.", **about)
    source.notes.append(note)
    return UNKNOWN_ID


def note_unknown(words: Sequence[str], source: Source) -> None:
    """One note for all the unknown words of a text."""
    if distinct := list(dict.fromkeys(words)):
        listed = " · ".join(distinct[:8]) + " …" * (len(distinct) > 8)
        source.notes.append(
            Message(
                "Not in %(data)s, and so counted as %(unknown)s: %(words)s",
                data=source.title,
                unknown="<unk>",
                words=listed,
            )
        )


def note_fallbacks(by_order: Sequence[Discounts], source: Source) -> None:
    if orders := [str(order) for order, discounts in enumerate(by_order, 1) if discounts.fallback]:
        source.notes.append(
            Message(
                "There is too little text to estimate three discounts at order %(orders)s, "
                "so the fallback %(values)s is used there.",
                orders=", ".join(orders),
                values="0.5, 1, 1.5",
            )
        )


def commonest_ngram(source: Source, order: int) -> list[str]:
    """Of words alone; if the sentences are too short for one, <s> and a first word."""
    corpus, level = source.model.corpus, source.model.counts.levels[order - 1]
    starts = level.positions[level.first_position[:-1]]
    of_words = (corpus.tokens[starts] != START_ID) & (level.last_word >= FIRST_WORD_ID)
    start = starts[np.argmax(level.raw * of_words)]
    return corpus.vocabulary.words(corpus.tokens[start : start + (order if of_words.any() else 2)])
