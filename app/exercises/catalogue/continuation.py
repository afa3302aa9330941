"""The continuation probability of a word."""

from functools import cache
from random import Random

from app.core.translations import Language, Message
from app.exercises.catalogue.slips import RAW_COUNT, WORDS_AFTER, that_matter
from app.exercises.catalogue.small_corpus import MARKERS, Pattern, SmallCorpus
from app.exercises.family import Exercise, Family, Mistake, Slip, Step
from app.text.number_forms import number
from engine.ngrams.continuation import Contest, contest

BY_TOKENS = Slip(
    "continuation-over-tokens",
    Message("Dividing by tokens, not types"),
    Message("You divided by the number of bigram occurrences. Count each different bigram once."),
)
NO_MARKERS = Slip(
    "bigrams-without-markers",
    Message("Leaving out the sentence markers"),
    Message("You left out the bigrams that hold `<s>` or `</s>`. They are bigram types too, so count them."),
)


@cache
def _counted(pattern: Pattern, letter: str) -> tuple[Contest, int]:
    ids = pattern.ids(letter)
    return contest(pattern.corpus, pattern.counts, ids[0], ids, 0.75), pattern.words_after(letter)


def draw(chance: Random, language: Language) -> Exercise:
    text = SmallCorpus.draw(chance, language)
    letter = text.sentence(chance)[chance.choice((1, 2))]
    found, after = _counted(text.pattern, letter)
    [word], types = found.candidates, found.bigram_types
    inner = {sentence[start : start + 2] for sentence in text.pattern.times for start in (0, 1)}
    return Exercise(
        prompt=Message(
            r"%(markers)s What is the continuation probability $P_{\mathrm{CONT}}$ of *%(word)s*, with no "
            "discount? Bigrams that hold a marker count like any other.",
            markers=MARKERS,
            word=text.spelt(letter),
        ),
        table=text.table,
        answer=word.continuation,
        places=3,
        steps=[
            Step(
                Message("Count the different words seen just before *%(word)s*.", word=text.spelt(letter)),
                str(word.before.distinct),
            ),
            Step(
                Message("Count the different bigrams in the corpus, with those that hold a marker."),
                str(types),
            ),
            Step(
                Message("Divide the first count by the second."),
                f"{word.before.distinct} / {types} = {number(word.continuation)}",
            ),
        ],
        mistakes=that_matter(
            word.continuation,
            Mistake(RAW_COUNT, word.unigram, 1),
            Mistake(WORDS_AFTER, after / types, 1),
            Mistake(BY_TOKENS, word.before.distinct / found.tokens, 2),
            Mistake(NO_MARKERS, word.before.distinct / len(inner), 2),
        ),
    )


FAMILY = Family(
    name="continuation-count",
    title=Message("From continuation counts to a probability"),
    draw=draw,
    slips=(RAW_COUNT, WORDS_AFTER, BY_TOKENS, NO_MARKERS),
)
