"""What a lower Kneser-Ney rung keeps."""

from functools import cache
from random import Random

from app.core.translations import Language, Message
from app.exercises.catalogue.slips import RAW_COUNT
from app.exercises.family import Exercise, Family, Mistake, Slip, Step
from app.text.number_forms import number
from engine.ngrams.counts import NgramCounts
from engine.ngrams.kneser_ney import KneserNey, Rung
from engine.text.corpus import Corpus

# Words that can come first, the context, and two words that can follow it.
_PHRASES = {
    "en": [
        ("the my his her our", "reading", "glasses list"),
        ("hot iced my some fresh", "green", "tea salad"),
    ],
    "ar": [("قرأ كتب حفظ شرح فهم", "الطالب", "الدرس النص"), ("شرب طلب سكب أعدّ ذاق", "الضيف", "الشاي العصير")],
}
_DISCOUNTS = (0.4, 0.6, 0.75)

RAW_TOTAL = Slip(
    "mixed-counts-in-a-rung",
    Message("Two kinds of count in one rung"),
    Message("You divided by the raw total. The total must add up the same kind of count as the numerator."),
)
NO_DISCOUNT = Slip(
    "forgot-discount", Message("Forgetting the discount"), Message("You did not subtract the discount.")
)


@cache
def _rungs(word_times: tuple[int, ...], other_times: tuple[int, ...]) -> dict[float, list[Rung]]:
    """By discount: the rung, and the same with raw counts. The trigrams' words make no difference."""
    corpus = Corpus.of(
        (str(first), "context", last)
        for last, times in (("word", word_times), ("other", other_times))
        for first, n in enumerate(times)
        for _ in range(n)
    )
    counts = NgramCounts.of(corpus, 3)
    context, word = map(corpus.vocabulary.span(0, len(corpus.vocabulary)).index, ("context", "word"))
    return {
        discount: [
            KneserNey(corpus, counts, 3, "kn", discount, raw).ladder([context], word).rungs[0]
            for raw in (False, True)
        ]
        for discount in _DISCOUNTS
    }


def draw(chance: Random, language: Language) -> Exercise:
    firsts, context, lasts = chance.choice(_PHRASES[language])
    word, other = lasts.split()
    seen = {
        (first, context, last): chance.randint(1, 3)
        for last, how_many in ((word, chance.randint(2, 3)), (other, chance.randint(0, 2)))
        for first in chance.sample(firsts.split(), how_many)
    }
    discount = chance.choice(_DISCOUNTS)
    times = (tuple(sorted(n for trigram, n in seen.items() if trigram[2] == last)) for last in (word, other))
    rung, raw = _rungs(*times)[discount]
    return Exercise(
        prompt=Message(
            "A trigram Kneser-Ney model has the discount %(discount)s. The table lists every trigram with "
            "*%(context)s* in the middle. What is the discounted term of the **bigram** rung "
            "for *%(word)s* after *%(context)s*?",
            discount=discount,
            context=context,
            word=word,
        ),
        table=[(Message("Trigram"), Message("Raw count")), *((" ".join(k), str(n)) for k, n in seen.items())],
        answer=rung.discounted,
        places=4,
        steps=[
            Step(
                Message(
                    "This is a lower rung, so count the different words seen before *%(bigram)s*.",
                    bigram=f"{context} {word}",
                ),
                f"c = {rung.count}",
            ),
            Step(
                Message(
                    "Add up that same count over every word that follows *%(context)s*.", context=context
                ),
                f"Σ c = {rung.total}",
            ),
            Step(
                Message("Subtract the discount from the count, and divide by the total."),
                f"({rung.count} − {discount}) / {rung.total} = {number(rung.discounted)}",
            ),
        ],
        mistakes=[
            Mistake(RAW_COUNT, raw.discounted, 1),
            Mistake(RAW_TOTAL, (rung.count - discount) / raw.total, 2),
            Mistake(NO_DISCOUNT, rung.count / rung.total, 3),
        ],
    )


FAMILY = Family(
    name="kn-rung",
    title=Message("A Kneser-Ney rung"),
    draw=draw,
    slips=(RAW_COUNT, RAW_TOTAL, NO_DISCOUNT),
    version=3,
)
