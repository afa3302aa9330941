"""Word lists whose Arabic was normalised before training, as AraVec's was: مدرسه, الاردن, مستشفي."""

import re
from dataclasses import dataclass, fields

from engine.text.tokens import ARABIC_LETTER, normalise
from engine.text.vocabulary import Vocabulary

_FOLDS = {"أإآ": "ا", "ة": "ه", "ى": "ي", "ؤئ": "ء"}
_JUDGED_WORDS = 30_000
_STRAYS = 0.001  # in ordinary spelling each group is in a word out of a hundred, or more
_DOUBLED = re.compile(r"([اوي])\1")  # which AraVec writes once


@dataclass(frozen=True)
class FoldedVocabulary(Vocabulary):
    """Also finds a word by its ordinary spelling."""

    lacking: tuple[str, ...]  # the groups of letters that its words do without

    def find(self, word: str, *, exactly: bool = False) -> int | None:
        found = super().find(word, exactly=exactly)
        if found is not None or exactly:
            return found
        spellings = [normalise(word)]
        for letters in self.lacking:
            spellings.append(re.sub(f"[{letters}]", _FOLDS[letters], spellings[-1]))
        spellings += [_DOUBLED.sub(r"\1", spelling) for spelling in spellings]
        candidates = (Vocabulary.find(self, spelling) for spelling in dict.fromkeys(spellings[1:]))
        return next((word_id for word_id in candidates if word_id is not None), None)


def allowing_for_folding(vocabulary: Vocabulary) -> Vocabulary:
    """As it is, unless its words do without hamza on alef or without ta marbuta.

    In any other list these letters tell words apart, and ملكة must not find ملكه.
    """
    words = list(filter(ARABIC_LETTER.search, vocabulary.span(0, _JUDGED_WORDS)))
    text = "".join(words)
    lacking = tuple(group for group in _FOLDS if sum(map(text.count, group)) < _STRAYS * len(words))
    if "أإآ" not in lacking and "ة" not in lacking:
        return vocabulary
    arrays = {field.name: getattr(vocabulary, field.name) for field in fields(Vocabulary)}
    return FoldedVocabulary(**arrays, lacking=lacking)
