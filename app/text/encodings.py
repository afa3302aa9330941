"""The text in a file's bytes."""

import re

from bs4.dammit import UnicodeDammit

from app.core.translations import Language

_WINDOWS_ENCODING = {"en": "cp1252", "ar": "cp1256"}
_RUN_OF_LETTERS = re.compile(rb"([A-Za-z]?)([\xc0-\xd6\xd8-\xf6\xf8-\xff]+)(?=([A-Za-z]?))")  # beyond ASCII
_JUDGED_BYTES = 100_000


def decode(content: bytes, language: Language) -> str:
    """By its byte order mark, or as UTF-8, or else in the language's Windows encoding.

    Libraries that guess by statistics misread short files, and English ones with a few Arabic words.
    """
    return UnicodeDammit(content, user_encodings=["utf-8", _WINDOWS_ENCODING[language]]).unicode_markup or ""


def windows_language(content: bytes, otherwise: Language) -> Language:
    """Whose encoding it seems to have. Accented letters touch plain ones, and Arabic words seldom do."""
    runs = _RUN_OF_LETTERS.findall(content, 0, _JUDGED_BYTES)
    accented = sum(bool(before or after) for before, _, after in runs)
    arabic = sum(len(letters) > 1 and not (before or after) for before, letters, after in runs)
    return otherwise if accented == arabic else "en" if accented > arabic else "ar"
