"""What word2vec does about frequency: which words are drawn as negatives, and which tokens are dropped."""

from dataclasses import dataclass
from typing import Annotated

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.controls import Line, Slider, Whole
from app.demos.demo import Demo, Preset, Values
from app.demos.source import Source
from engine.embeddings.sampling import keep_probabilities, noise_distribution
from engine.text.corpus import FIRST_WORD_ID
from engine.vectors.ppmi import CONTEXT_EXPONENT

MOST_WORDS = 10


@dataclass(frozen=True)
class Inputs:
    words: Annotated[str, Line(Message("Words"), follows_data=True)] = ""
    exponent: Annotated[float, Slider(Message("Exponent (α)"), 0, 1, 0.05)] = CONTEXT_EXPONENT
    places: Annotated[
        int,
        Whole(
            Message("Strength of subsampling"),
            2,
            5,
            hint=Message("2 sets the threshold to 0.01, 3 to 0.001, and so on."),
        ),
    ] = 3


@dataclass(frozen=True)
class Chances:
    word: str
    count: int
    share: float  # of the text
    as_negative: float
    kept: float


@dataclass(frozen=True)
class Result:
    words: list[Chances]  # commonest first
    tokens_kept: float


def run(inputs: Inputs, source: Source) -> Result:
    corpus = source.model.corpus
    typed = inputs.words.split()
    rows = sorted(
        {source.word_id(corpus.vocabulary, word, "words") - FIRST_WORD_ID for word in typed[:MOST_WORDS]}
    )
    if not 0 < len(typed) <= MOST_WORDS or rows[0] < 0:
        raise Problem("Give from 1 to %(limit)s words of the corpus.", limit=MOST_WORDS).at("words")
    counts = corpus.frequencies[FIRST_WORD_ID:]
    shares, noise = counts / counts.sum(), noise_distribution(counts, inputs.exponent)
    kept = keep_probabilities(counts, 10.0**-inputs.places)
    words = [
        Chances(corpus.vocabulary.word(FIRST_WORD_ID + i), int(counts[i]), shares[i], noise[i], kept[i])
        for i in rows
    ]
    return Result(words, float(shares @ kept))


def suggest(source: Source) -> Values:
    """Words of rank 1, 4, 16 and so on."""
    corpus = source.model.corpus
    ranks = (4**power for power in range(7) if 4**power <= corpus.type_count)
    return {"words": " ".join(corpus.vocabulary.words(FIRST_WORD_ID + rank - 1 for rank in ranks))}


DEMO = Demo(
    name="word2vec-sampling",
    title=Message("Negatives and subsampling"),
    summary=Message(
        "See how often a word is drawn as a negative, and how often it is dropped from the text."
    ),
    inputs=Inputs,
    run=run,
    uses="corpus",
    suggest=suggest,
    presets=[
        Preset(Message("Real speeches"), {"corpus": "sotu", "words": "the of people freedom doctors ladder"}),
        Preset(Message("From “the” to “ice”"), {"corpus": "teaching-en", "words": "the and dog horse ice"}),
        Preset(Message("Arabic Wikipedia"), {"corpus": "arwiki", "words": "في من مدينة الطبيب الزرافة"}),
        Preset(
            Message("From common to rare, in Arabic"),
            {"corpus": "teaching-ar", "words": "في من القاهرة الأزرق"},
        ),
    ],
)
