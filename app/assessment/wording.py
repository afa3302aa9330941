"""Whether two revisions of a question still ask the same thing."""

import re
from collections.abc import Callable

from rapidfuzz.distance import OSA

from app.assessment.registry import kind_of
from app.core.translations import LANGUAGES
from app.course.documents import QuestionDocument
from app.text.bilingual import Text

_TOKEN = re.compile(r"\w+|[^\w\s]")
_PUNCTUATION = set(".,;:?!،؛؟")


def asks_the_same(old: QuestionDocument, new: QuestionDocument) -> bool:
    """Not a word that students saw has changed. A translation may have been added."""
    return _alike(old, new, lambda before, after: before.split() == after.split())


def looks_like_a_typo_fix(old: QuestionDocument, new: QuestionDocument) -> bool:
    """Only a guess, for the instructor to confirm: one letter can turn a meaning round."""
    return _alike(old, new, _differs_by_typos)


def _alike(old: QuestionDocument, new: QuestionDocument, agree: Callable[[str, str], bool]) -> bool:
    def same(first: Text, second: Text) -> bool:
        shared = [own for own in LANGUAGES if first[own] and second[own]]
        return all(agree(first[own], second[own]) for own in shared) if shared else not (first or second)

    def covers(first: list[tuple[str, Text]], second: list[tuple[str, Text]]) -> bool:
        return all(any(place == at and same(text, it) for at, it in second) for place, text in first)

    before, after = kind_of(old).wording(old), kind_of(new).wording(new)
    return old.kind == new.kind and covers(before, after) and covers(after, before)


def _differs_by_typos(old: str, new: str) -> bool:
    before, after = (
        [it for it in _TOKEN.findall(text.lower()) if it not in _PUNCTUATION] for text in (old, new)
    )
    return len(before) == len(after) and all(map(_is_respelt, before, after))


def _is_respelt(old: str, new: str) -> bool:
    return old == new or (
        (old + new).isalpha() and max(len(old), len(new)) > 2 and OSA.distance(old, new) == 1
    )
