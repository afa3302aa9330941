"""Words that are not in the data's language, and the data that has them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from app.core.translations import Message, other_language
from app.data.catalogue import DataSet
from app.demos.demo import Demo
from app.demos.source import Source
from engine.text.tokens import language_of, tokenise

_CHARACTERS_READ, _MOST_SUGGESTED = 200, 3


@dataclass(frozen=True)
class ForeignWords:
    message: Message
    data_sets: list[DataSet]


def foreign_words(demo: Demo[Any], values: Mapping[str, str], source: Source) -> ForeignWords | None:
    language = other_language(source.language)
    words = [
        word
        for name, text in demo.words_in(values, _CHARACTERS_READ).items()
        if language_of(text) == language and demo.controls[name].is_shown(values)
        for word in tokenise(text)
        if word.isalpha() and language_of(word) == language and not source.knows(word)
    ]
    if not words:
        return None
    if source.data_set and language in source.data_set.languages:
        return ForeignWords(
            Message(
                "This data takes one language at a time. Write all the words in English, or all in Arabic."
            ),
            [],
        )
    known = [
        (data_set, list(filter(Source(source.shelf, language, data_set).knows, words)))
        for data_set in source.shelf.data_sets.values()
        if source.data_set  # pasted text would win over any choice
        and language in data_set.languages
        and demo.offers(data_set)
        and source.shelf.is_ready(data_set)
    ]
    best = sorted(
        (pair for pair in known if pair[1]), key=lambda pair: (-len(pair[1]), pair[0].origin == "teaching")
    )
    if not best:
        return ForeignWords(Message("“%(word)s” is not in this data's language.", word=words[0]), [])
    return ForeignWords(
        Message(
            "This data is in another language. For “%(word)s”, try %(data)s.",
            word=best[0][1][0],
            data=best[0][0].quoted_title,
        ),
        [data_set for data_set, _ in best[:_MOST_SUGGESTED]],
    )
