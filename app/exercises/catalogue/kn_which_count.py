"""Which count a Kneser-Ney rung uses."""

from functools import cache
from random import Random

from app.core.translations import Language, Message
from app.exercises.catalogue.slips import RAW_COUNT, WORDS_AFTER
from app.exercises.catalogue.small_corpus import MARKERS, Pattern, SmallCorpus
from app.exercises.family import Exercise, Family, Mistake, Slip, Step
from engine.ngrams.kneser_ney import Rung

CONTINUATION_ON_TOP = Slip(
    "continuation-count-on-top-rung",
    Message("Continuation counts on the top rung"),
    Message("You counted the different words that come before. The top rung counts occurrences."),
)
CONTEXT_COUNT = Slip(
    "context-count-for-ngram-count",
    Message("Counting the context alone"),
    Message(
        "You counted the context, which gives the rung's total. Count the whole n-gram, with its last word."
    ),
)


_words_after = cache(Pattern.words_after)


@cache
def _rung(pattern: Pattern, letters: str, order: int) -> Rung:
    *context, word = pattern.ids(letters)
    return pattern.model(order).ladder(context, word).rungs[0]


def draw(chance: Random, language: Language) -> Exercise:
    text = SmallCorpus.draw(chance, language, openers=6, size=9)
    start, stop, order = chance.choice(
        ((1, 3, 2), (1, 3, 2), (1, 3, 2), (1, 3, 3), (1, 3, 3), (1, 2, 2), (1, 2, 3))
    )
    letters = text.sentence(chance)[start:stop]
    rung, ngram = _rung(text.pattern, letters, order), text.spelt(letters)
    if rung.count_kind == "raw":
        rule = Message("They are equal, so this is the top rung. It uses raw counts.")
        count = Message("Count every occurrence of *%(ngram)s*.", ngram=ngram)
        mistakes = [
            Mistake(CONTINUATION_ON_TOP, _rung(text.pattern, letters, order + 1).count, 2),
            Mistake(CONTEXT_COUNT, rung.total, 3),
        ]
    else:
        rule = Message("The n-gram is shorter, so this is a lower rung. It uses continuation counts.")
        count = Message("Count the different words seen just before *%(word)s*.", word=ngram)
        mistakes = [
            Mistake(RAW_COUNT, _rung(text.pattern, letters, rung.order).count, 2),
            Mistake(CONTEXT_COUNT, rung.total, 3)
            if rung.order > 1
            else Mistake(WORDS_AFTER, _words_after(text.pattern, letters), 3),
        ]
    return Exercise(
        prompt=Message(
            "%(markers)s A Kneser-Ney model of **order %(order)s** is trained on it. Which count "
            r"$c_{\mathrm{KN}}$ does it use for *%(ngram)s*, before any discount?",
            markers=MARKERS,
            order=order,
            ngram=ngram,
        ),
        table=text.table,
        answer=rung.count,
        places=0,
        steps=[
            Step(Message("Compare the length of the n-gram with the order of the model.")),
            Step(rule),
            Step(count, f"c = {rung.count}"),
        ],
        mistakes=mistakes,
    )


FAMILY = Family(
    name="kn-which-count",
    title=Message("Which count on which rung?"),
    draw=draw,
    slips=(RAW_COUNT, WORDS_AFTER, CONTINUATION_ON_TOP, CONTEXT_COUNT),
    version=2,
)
