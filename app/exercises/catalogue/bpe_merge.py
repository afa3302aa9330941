"""How much one BPE merge shortens a corpus."""

from random import Random

from app.core.translations import Language, Message
from app.exercises.catalogue.working import added, products
from app.exercises.family import Exercise, Family, Mistake, Slip, Step
from engine.text.bpe import learn

# Each word shares a pair with the next, and no two end alike, so the end mark is never in the first merge.
_WORDS = {
    "en": ["cat car bare bad", "sun sum jump jug", "pin pit kite kid"],
    "ar": ["نار نام عامل عاد", "سار سال عالم عاد", "قاد قام جامع جار"],
}
WORDS_ONCE = Slip(
    "bpe-ignores-frequencies",
    Message("Counting each word once"),
    Message("You counted the pair once for each different word. Count it as many times as each word occurs."),
)
NO_END_MARK = Slip(
    "bpe-without-end-mark",
    Message("Forgetting the end-of-word mark"),
    Message("You counted the letters alone. Each word also ends in a mark, which is a token."),
)
BOTH_REMOVED = Slip(
    "bpe-merge-removes-two",
    Message("Two tokens fewer for each merge"),
    Message("You took away both tokens of the pair. A new token replaces them, so take away one each time."),
)


def draw(chance: Random, language: Language) -> Exercise:
    words = chance.choice(_WORDS[language]).split()
    counts = dict(zip(words, chance.sample(range(1, 8), len(words)), strict=True))
    learnt = learn(counts, 1)
    [merge], before = learnt.merges, learnt.tokens_at_first
    holders = [count for word, count in counts.items() if "".join(merge.pair) in word]
    return Exercise(
        prompt=Message(
            "The table is a whole corpus. BPE starts with a token for each letter, and one more, the mark "
            "`_`, at the end of each word. Pairs never span two words. How many tokens long is the corpus "
            "after **one** merge? A tie may be broken either way."
        ),
        table=[
            (Message("Word"), Message("Times it occurs")),
            *((word, str(n)) for word, n in counts.items()),
        ],
        answer=learnt.tokens,
        places=0,
        steps=[
            Step(
                Message("Count the tokens at the start: each word's letters and its mark, times its count."),
                f"{products((len(word) + 1 for word in words), counts.values())} = {before}",
            ),
            Step(
                Message(
                    "Count each pair of neighbouring tokens. No pair is commoner than "
                    "*%(first)s* followed by *%(second)s*.",
                    first=merge.pair[0],
                    second=merge.pair[1],
                ),
                f"{added(holders)} = {merge.count}",
            ),
            Step(
                Message("Wherever that pair occurs, two tokens become one."),
                f"{before} − {merge.count} = {learnt.tokens}",
            ),
        ],
        mistakes=[
            Mistake(NO_END_MARK, learnt.tokens - sum(counts.values()), 1),
            Mistake(WORDS_ONCE, before - len(holders), 2),
            Mistake(BOTH_REMOVED, before - 2 * merge.count, 3),
        ],
    )


FAMILY = Family(
    name="bpe-merge", title=Message("A BPE merge"), draw=draw, slips=(NO_END_MARK, WORDS_ONCE, BOTH_REMOVED)
)
