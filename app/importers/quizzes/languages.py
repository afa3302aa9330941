"""Which language a text is in."""

import re

from app.core.translations import Language
from app.importers.quizzes.quiz import NO_TEXT
from app.text.bilingual import Text

_ARABIC_LETTER = re.compile("[ء-غف-يٱ-ۓﭐ-ﷻﹰ-ﻼ]")
_WORD_OUTSIDE_MATHS = re.compile(r"\$[^$]*\$|([^\W\d_])")
_NOT_THE_AUTHORS_WORDS = re.compile(
    r"\$[^$]*\$|`[^`]*`|«[^»]*»|“[^”]*”|\"[^\"]*\"|\([^()]*\)|</?\w+>|\b(?:[A-Z]{2,}+|[A-Za-z]*+\d\w*+)\b"
)
_WORD = re.compile(r"[A-Za-z]{2,}|[ء-ٟٱ-ۓﭐ-ﷻﹰ-ﻼ]{2,}")
_ENGLISH_GRAMMAR = frozenset(
    [
        "what",
        "which",
        "how",
        "why",
        "who",
        "is",
        "are",
        "was",
        "were",
        "does",
        "do",
        "has",
        "the",
        "this",
        "these",
        "means",
    ]
)


def language_of_letters(text: str) -> Language:
    """Enough for a term, or where a file of ours leaves its language unmarked."""
    return "ar" if _ARABIC_LETTER.search(text) else "en"


def language_of(prompt: str) -> Language:
    """That of the sentence around the examples and terms, which are often in the other language."""
    if language_of_letters(prompt) == "en":
        return "en"
    own = _NOT_THE_AUTHORS_WORDS.sub(" ", prompt)
    if "؟" in own and "?" not in own:
        return "ar"
    # What follows a colon is the example.
    words = _WORD.findall(own.partition(":")[0]) or _WORD.findall(own) or _WORD.findall(prompt)
    votes = [_vote_for_arabic(word) for word in words]
    first = 2 if not votes or votes[0] > 0 else -2
    return "ar" if sum(votes) + first > 0 else "en"


def _vote_for_arabic(word: str) -> float:
    """Arabic joins its small words to the next, and so has fewer. An English term is often capitalised."""
    if not word.isascii():
        return 2
    return -3 if word.lower() in _ENGLISH_GRAMMAR else -1 if word.islower() else -0.5


def in_language(text: str, language: Language | None) -> Text:
    """With no language, the question has both: a text goes by its letters, and a bare number serves both."""
    if not text:
        return NO_TEXT
    if language is None and not any(_WORD_OUTSIDE_MATHS.findall(text)):
        return Text(en=text, ar=text)
    return Text(ar=text) if (language or language_of_letters(text)) == "ar" else Text(en=text)


def only_language(prompt: Text) -> Language | None:
    return None if prompt.en and prompt.ar else prompt.language_for("en")
