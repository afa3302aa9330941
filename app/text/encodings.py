"""The text in a file's bytes."""

from bs4.dammit import UnicodeDammit

from app.core.translations import Language

_WINDOWS_ENCODING = {"en": "cp1252", "ar": "cp1256"}


def decode(content: bytes, language: Language) -> str:
    """By its byte order mark, or as UTF-8, or else in the language's Windows encoding.

    Libraries that guess by statistics misread short files, and English ones with a few Arabic words.
    """
    return UnicodeDammit(content, user_encodings=["utf-8", _WINDOWS_ENCODING[language]]).unicode_markup or ""
