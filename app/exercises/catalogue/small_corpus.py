"""A few sentences of three words, for the n-gram families."""

from dataclasses import dataclass
from functools import cache
from itertools import product
from random import Random
from typing import Self

from app.core.translations import Language, Message
from app.exercises.catalogue.words import slots
from engine.ngrams.counts import NgramCounts
from engine.ngrams.kneser_ney import KneserNey
from engine.text.corpus import Corpus

_PATTERNS = 100
_OPENERS = "abcijk"

MARKERS = Message(
    "The table is the whole corpus. Each sentence begins with one `<s>` and ends with one `</s>`."
)


@dataclass(frozen=True, eq=False)
class Pattern:
    """A corpus with letters for words, so that it is counted once whatever words it is shown in."""

    times: dict[str, int]
    corpus: Corpus
    counts: NgramCounts

    def ids(self, letters: str) -> list[int]:
        words = self.corpus.vocabulary.span(0, len(self.corpus.vocabulary))
        return [words.index(letter) for letter in letters]

    def model(self, order: int, discount: float = 0.75, raw_everywhere: bool = False) -> KneserNey:
        return KneserNey(self.corpus, self.counts, order, "kn", discount, raw_everywhere)

    def words_after(self, letters: str) -> int:
        *context, word = self.ids(letters)
        return self.model(len(letters) + 1).ladder([*context, word], word).rungs[0].followers


def _letters(openers: int) -> tuple[str, ...]:
    """They stand for the words of each slot."""
    return _OPENERS[:openers], "de", "fgh"


@cache
def _pattern(seed: int, openers: int, size: int) -> Pattern:
    chance = Random(seed)
    sentences = sorted(chance.sample(list(map("".join, product(*_letters(openers)))), size))
    times = {sentence: chance.randint(1, 3) for sentence in sentences}
    corpus = Corpus.of(sentence for sentence in sentences for _ in range(times[sentence]))
    return Pattern(times, corpus, NgramCounts.of(corpus, 3))


@dataclass(frozen=True)
class SmallCorpus:
    pattern: Pattern
    words: dict[str, str]  # for each letter

    @classmethod
    def draw(cls, chance: Random, language: Language, openers: int = 3, size: int = 5) -> Self:
        """`size` different sentences, which begin with up to `openers` different words."""
        words = (word for slot in slots(chance, language, openers) for word in slot)
        pattern = _pattern(chance.randrange(_PATTERNS), openers, size)
        return cls(pattern, dict(zip("".join(_letters(openers)), words, strict=True)))

    def sentence(self, chance: Random) -> str:
        return chance.choice(list(self.pattern.times))

    def spelt(self, letters: str) -> str:
        return " ".join(self.words[letter] for letter in letters)

    @property
    def table(self) -> list[tuple[str | Message, ...]]:
        rows = ((self.spelt(sentence), str(times)) for sentence, times in self.pattern.times.items())
        return [(Message("Sentence"), Message("Times it occurs")), *rows]
