"""One step of word2vec on one sentence, with vectors small enough to follow by hand."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.controls import Choice, Line, Slider, Whole
from app.demos.demo import Demo, Preset
from app.demos.source import Source
from engine.embeddings.sampling import noise_distribution
from engine.embeddings.update import Update, one_update, small_tables
from engine.text.corpus import END_ID, START_ID, Corpus
from engine.text.tokens import tokenise

MOST_TOKENS = 12
OBJECTIVES = {"negative": Message("Negative sampling"), "softmax": Message("Softmax")}


@dataclass(frozen=True)
class Inputs:
    sentence: Annotated[str, Line(Message("Sentence"), follows_data=True)] = ""
    centre: Annotated[int, Whole(Message("Position of the centre word"), 1, MOST_TOKENS)] = 3
    window: Annotated[int, Whole(Message("Window"), 1, 3)] = 2
    architecture: Annotated[
        str, Choice(Message("Architecture"), {"skipgram": Message("Skip-gram"), "cbow": Message("CBOW")})
    ] = "skipgram"
    context: Annotated[
        int,
        Whole(
            Message("Context word to predict"),
            1,
            6,
            hint=Message("Counted from the start of the window."),
            only_when=("architecture", "skipgram"),
        ),
    ] = 3
    objective: Annotated[str, Choice(Message("Objective"), OBJECTIVES)] = "negative"
    negatives: Annotated[
        int, Whole(Message("Negatives for each pair"), 1, 5, only_when=("objective", "negative"))
    ] = 2
    rate: Annotated[float, Slider(Message("Learning rate"), 0, 1, 0.05, above_low=True)] = 0.5
    seed: Annotated[int, Whole(Message("Random seed"), 1, 100)] = 20


@dataclass(frozen=True)
class Window:
    tokens: list[str]
    centre: int  # this and the next are places among the tokens
    context: list[int]

    @classmethod
    def around(cls, tokens: list[str], centre: int, size: int) -> "Window":
        return cls(tokens, centre, [i for i in range(len(tokens)) if 0 < abs(i - centre) <= size])


def window_of(corpus: Corpus, word: str, size: int) -> Window:
    """Around a late appearance of the word, if possible one with words on both sides."""
    places = np.flatnonzero(corpus.tokens == corpus.vocabulary.find(word))[-20:]
    windows = []
    for place in reversed(places.tolist()):
        start, stop = place, place + 1
        while place - start < 3 and corpus.tokens[start - 1] != START_ID:
            start -= 1
        while stop - place < 5 and corpus.tokens[stop] != END_ID:
            stop += 1
        windows.append(Window.around(corpus.vocabulary.words(corpus.tokens[start:stop]), place - start, size))
    return max(windows, key=lambda window: sum(window.tokens[i].isalpha() for i in window.context))


@dataclass(frozen=True)
class Lesson:
    window: Window
    architecture: str
    objective: str
    rate: float
    sources: list[str]  # the words that predict
    target: str
    candidates: list[str]
    target_row: int  # among the candidates
    update: Update


def lesson_on(tokens: list[str], inputs: Inputs) -> Lesson:
    """The vocabulary is the sentence's own words, of which there must be two or more."""
    words = list(dict.fromkeys(tokens))
    ids = [words.index(token) for token in tokens]
    window = Window.around(tokens, min(inputs.centre, len(tokens)) - 1, inputs.window)
    centre, context = ids[window.centre], [ids[place] for place in window.context]
    if inputs.architecture == "cbow":
        sources, target = context, centre
    else:
        sources, target = [centre], context[min(inputs.context, len(context)) - 1]

    negatives = None
    if inputs.objective == "negative":
        counts = np.bincount(ids)
        # In so small a vocabulary a draw would often hit the window, which real training seldom does.
        counts[[centre, *context] if len(words) > len({centre, *context}) else target] = 0
        how_many = min(inputs.negatives, int(np.count_nonzero(counts)))
        random = np.random.default_rng(inputs.seed)
        negatives = random.choice(len(words), how_many, replace=False, p=noise_distribution(counts)).tolist()
    update = one_update(*small_tables(len(words), 2, inputs.seed), sources, target, negatives, inputs.rate)
    return Lesson(
        window=window,
        architecture=inputs.architecture,
        objective=inputs.objective,
        rate=inputs.rate,
        sources=[words[source] for source in sources],
        target=words[target],
        candidates=[words[candidate] for candidate in update.outputs.ids],
        target_row=int(update.labels.argmax()),
        update=update,
    )


def run(inputs: Inputs, source: Source) -> Lesson:
    tokens = tokenise(inputs.sentence)
    if len(set(tokens)) < 2 or len(tokens) > MOST_TOKENS:
        raise Problem(
            "Type a sentence of at most %(limit)s tokens, with at least two different words.",
            limit=MOST_TOKENS,
        ).at("sentence")
    lesson = lesson_on(tokens, inputs)
    if inputs.centre > len(tokens):
        source.notes.append(Message("The sentence is shorter than that, so its last word is the centre."))
    if inputs.objective == "negative" and len(lesson.candidates) <= inputs.negatives:
        source.notes.append(Message("The sentence has too few other words to give that many negatives."))
    return lesson


_ENGLISH, _ARABIC = "the hungry cat drank warm milk today", "شرب القط الجائع الحليب الدافئ صباح اليوم"

DEMO = Demo(
    name="word2vec-update",
    title=Message("One word2vec update"),
    summary=Message("Follow one example from the lookup to the new vectors, with every number on the way."),
    inputs=Inputs,
    run=run,
    presets=[
        Preset(Message("Negative sampling"), {"sentence": _ENGLISH}),
        Preset(Message("Softmax"), {"sentence": _ENGLISH, "objective": "softmax"}),
        Preset(Message("CBOW"), {"sentence": _ENGLISH, "architecture": "cbow"}),
        Preset(Message("An Arabic sentence"), {"sentence": _ARABIC}),
    ],
)
