"""Options that a student could not tell apart."""

import re
import unicodedata
from collections.abc import Sequence

from markdown_it.token import Token

from app.core.translations import LANGUAGES
from app.course.documents import Option
from app.importers.quizzes.plain import is_only_words
from app.text.markdown import tokens_of
from app.text.maths import mathml_or_source

_UNSEEN = re.compile("[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


def has_twins(options: Sequence[Option]) -> bool:
    for language in LANGUAGES:
        looks = [(option.part, _look(text)) for option in options if (text := option.text[language])]
        if len(set(looks)) < len(looks):
            return True
    return False


def _look(source: str) -> str:
    if not is_only_words(source):
        source = "".join(map(_token_look, tokens_of(source)))
    return unicodedata.normalize("NFC", " ".join(_UNSEEN.sub("", source).split()))


def _token_look(token: Token) -> str:
    if token.type.startswith("math"):
        return mathml_or_source(token.content)
    if token.type in ("text", "softbreak") or token.block:
        return token.content or " " * (token.type != "text")
    return f"\0{token.type} {token.attrs.get('src') or token.content}\0"
