"""One spelling for each word, and the words and sentences of a text."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

Language = Literal["en", "ar"]

START, END, UNKNOWN = "<s>", "</s>", "<unk>"

ARABIC_LETTER = re.compile("[\u0620-\u064a\u066e-\u06d3\ufb50-\ufdff\ufe80-\ufefc]")

# Direction marks, joiners and the spacing forms of Arabic vowels, which NFKC would turn into spaces.
_INVISIBLE = re.compile(
    "[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff\ufe70-\ufe7f\ufc5e-\ufc63]"
)
_VOWELS_AND_TATWEEL = re.compile("[\u0640\u064b-\u065f\u0670\u06d6-\u06ed]")
_PLAIN_FORM = {
    **dict(zip("یکھٱ’‐٫٬", "يكها'-.,", strict=True)),
    **dict(zip("٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹", "0123456789" * 2, strict=True)),
}
_VARIANT = re.compile(f"[{''.join(_PLAIN_FORM)}]")

_TOKEN = re.compile(r"\d+(?:[.,]\d+)+|(?:[a-z]\.){2,}|\w+(?:['-]\w+)*|</?s>|<unk>")
_BREAKS = r"\r\n\f\x85\u2028\u2029"
# It opens with one set of characters, which the search finds twice as fast as two alternatives.
_SENTENCE_END = re.compile(
    rf"[.!?؟{_BREAKS}](?:(?<=[{_BREAKS}])[{_BREAKS}]*"
    r"|(?<!\b\w\.)(?<!\b(?:mr|ms|dr|st)\.)(?<!\bmrs\.)[\"'”»)]*\s+)"
)


def normalise(text: str) -> str:
    """Drop what varies between typists: case, vowel marks, tatweel, Persian and presentation forms.

    Hamza, alef maqsura and ta marbuta stay, because they tell words apart (على, علي; ملكة, ملكه).
    """
    if text.isascii():
        return text.lower()
    # İ would lower to an i and a separate dot, which splits the word.
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).replace("İ", "i").lower()
    return _VARIANT.sub(lambda match: _PLAIN_FORM[match[0]], _VOWELS_AND_TATWEEL.sub("", text))


def tokenise(text: str) -> list[str]:
    """The normalised words and sentence markers of a text. Punctuation is dropped."""
    return _TOKEN.findall(normalise(text))


def sentences_by_line(text: str) -> Iterator[list[str]]:
    """Tokenise a text that has one sentence on each line."""
    lines = normalise(text).splitlines()
    # In a word list nearly every line is one bare word, which needs no pattern.
    return ([line] if line.isalnum() else _TOKEN.findall(line) for line in lines)


def sentences_of_prose(text: str) -> Iterator[list[str]]:
    """Tokenise running text, where a full stop or a line break ends a sentence."""
    return map(_TOKEN.findall, _SENTENCE_END.split(normalise(text)))


def sentences_as_written(text: str) -> list[str]:
    """Those of `sentences_of_prose`, each with its own spelling and punctuation."""
    ends = [end.end() for end in re.finditer(_SENTENCE_END.pattern, text, re.IGNORECASE)]
    return list(filter(None, (text[start:end].strip() for start, end in pairwise([0, *ends, len(text)]))))


def language_of(text: str) -> Language:
    return "ar" if ARABIC_LETTER.search(text) else "en"
