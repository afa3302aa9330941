"""How many character n-grams fastText cuts from a word."""

from random import Random

from app.core.translations import Language, Message
from app.exercises.catalogue.working import added
from app.exercises.family import Exercise, Family, Mistake, Slip, Step
from engine.embeddings.subwords import Subwords

# None repeats a pair of letters, and with its marks each is longer than the longest n-gram.
_WORDS = {
    "en": "where plant garden window teacher kitchen mountain children wonderful languages",
    "ar": "مدرسة حديقة الكتاب معلمون المدرسة يستخدمه الباحثون مستشفيات والمدرسون استخدامهم",
}
NO_MARKS = Slip(
    "ngrams-without-boundary-marks",
    Message("Forgetting the boundary marks"),
    Message("You cut the bare word. Add a mark at each end first: each counts as a character."),
)
ONE_SHORT = Slip(
    "ngrams-off-by-one",
    Message("Missing the last n-gram"),
    Message("You missed one n-gram of each length. A string of $L$ characters has $L - n + 1$ of them."),
)
SHORTEST_ONLY = Slip(
    "ngrams-of-one-length",
    Message("Only the shortest n-grams"),
    Message("You counted the shortest n-grams alone. Count those of every length in the range."),
)
WHOLE_WORD = Slip(
    "whole-word-among-ngrams",
    Message("Counting the whole word"),
    Message("You added the whole word. It has a vector too, but this problem asks for the n-grams alone."),
)


def draw(chance: Random, language: Language) -> Exercise:
    word = chance.choice(_WORDS[language].split())
    shortest, longest = chance.choice(((2, 4), (3, 4), (3, 5), (3, 6), (4, 5)))
    subwords, sizes = Subwords(shortest, longest), range(shortest, longest + 1)
    lengths = list(map(len, subwords.ngrams(word)))
    by_size, answer = list(map(lengths.count, sizes)), len(lengths)
    return Exercise(
        prompt=Message(
            "fastText puts one boundary mark at each end of *%(word)s*, then cuts out every character n-gram "
            "of length %(shortest)s to %(longest)s. How many n-grams is that? Do not count the whole word.",
            word=word,
            shortest=shortest,
            longest=longest,
        ),
        answer=answer,
        places=0,
        steps=[
            Step(
                Message("Count the characters, with the two marks."), f"L = {len(word)} + 2 = {len(word) + 2}"
            ),
            Step(
                Message("An n-gram can start in $L - n + 1$ places. Work that out for each length."),
                "\n".join(
                    f"{len(word) + 2} − {n} + 1 = {count}" for n, count in zip(sizes, by_size, strict=True)
                ),
            ),
            Step(Message("Add up the counts."), f"{added(by_size)} = {answer}"),
        ],
        mistakes=[
            # Two marks on a word without two of its letters are as long as the bare word.
            Mistake(NO_MARKS, len(subwords.ngrams(word[2:])), 1),
            Mistake(ONE_SHORT, answer - len(sizes), 2),
            Mistake(SHORTEST_ONLY, by_size[0], 2),
            Mistake(WHOLE_WORD, answer + 1, 3),
        ],
    )


FAMILY = Family(
    name="character-ngrams",
    title=Message("Counting a word's character n-grams"),
    draw=draw,
    slips=(NO_MARKS, ONE_SHORT, SHORTEST_ONLY, WHOLE_WORD),
)
