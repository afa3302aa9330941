"""Whether two words are forms of one word: potato and potatoes, man and men, ملك and والملوك."""

from collections.abc import Set
from functools import lru_cache

import Stemmer

from engine.text.irregular import WORDS_BY_FORM
from engine.text.tokens import language_of, normalise

_PROCLITICS = [
    conjunction + rest
    for conjunction in ("", "و", "ف")
    for rest in ("", "ب", "ك", "ل", "ال", "بال", "كال", "لل")
]
_ARTICLES = [proclitic for proclitic in _PROCLITICS if proclitic.endswith(("ال", "لل"))]
# Pronouns, duals and sound plurals. The feminine ة is left out: ملكة must stay an answer for ملك.
_ENDINGS = ("", "ا", "ي", "ك", "ه", "ها", "هم", "هما", "هن", "كم", "نا", "ان", "ين", "ون", "ات")
_SHORTEST_STEM = 2


def same_word(first: str, second: str) -> bool:
    first, second = normalise(first), normalise(second)
    if language_of(first) == "ar":
        return first == second or _is_form_of(first, second) or _is_form_of(second, first)
    return not _english_stems(first).isdisjoint(_english_stems(second))


@lru_cache(1024)  # an analogy compares each candidate with the same three words
def _english_stems(word: str) -> frozenset[str]:
    # A stemmer may not be shared between threads, and making one takes a microsecond.
    stemmer = Stemmer.Stemmer("english", 0)
    return frozenset(stemmer.stemWords([word, *WORDS_BY_FORM.get(word.removesuffix("'s"), ())]))


def _is_form_of(other: str, word: str) -> bool:
    # What looks like an article may belong to the word (والد, بالغ), so both readings are tried.
    return not _with_singulars(_stems(other)).isdisjoint(_with_singulars({word, _without_article(word)}))


def _with_singulars(stems: Set[str]) -> set[str]:
    return {*stems, *(singular for stem in stems for singular in WORDS_BY_FORM.get(stem, ()))}


def _without_article(word: str) -> str:
    return next((word.removeprefix(article) for article in _ARTICLES if word.startswith(article)), word)


@lru_cache(1024)
def _stems(word: str) -> frozenset[str]:
    """Everything that the word could be once its clitics and endings are taken off."""
    bare = {word.removeprefix(proclitic) for proclitic in _PROCLITICS}
    stems = {form.removesuffix(ending) for form in bare for ending in _ENDINGS}
    # ة becomes ت before a pronoun (مدرستها), and ات in the plural (ملكات).
    feminine = {stem[:-1] + "ة" for stem in stems - bare if stem.endswith("ت")}
    feminine |= {form[:-2] + "ة" for form in bare if form.endswith("ات")}
    return frozenset(stem for stem in stems | feminine if len(stem) >= _SHORTEST_STEM)
