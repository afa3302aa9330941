"""Skip-gram in training: the loss falls, and the words move on a map."""

import re
from dataclasses import dataclass
from functools import partial
from typing import Annotated

import numpy as np

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.catalogue.embeddings import learning, update
from app.demos.catalogue.embeddings.learning import Curve, Studied
from app.demos.controls import SEED, Choice, Lines, Slider, Whole
from app.demos.demo import Demo, Preset, Training, Values
from app.demos.source import Source
from engine.arrays import Floats
from engine.embeddings.word2vec import Word2VecSettings, train_word2vec
from engine.text.corpus import Corpus
from engine.text.tokens import tokenise
from engine.text.vocabulary import Vocabulary
from engine.vectors.motion import steady_maps
from engine.vectors.space import unit

FRAMES = 20  # after the untrained one
MOST_GROUPS, MOST_ON_MAP = 4, 24
SOFTMAX_TOKENS, SOFTMAX_WORDS = 30_000, 1_200  # a softmax scores every word for every token


@dataclass(frozen=True)
class Inputs:
    words: Annotated[
        str,
        Lines(
            Message("Words to watch"),
            600,
            hint=Message("A line is a colour. The model never sees these groups."),
            follows_data=True,
        ),
    ] = ""
    moment: Annotated[float, Slider(Message("Rewind the training"), 0, 100, 100 // FRAMES)] = 100
    objective: Annotated[str, Choice(Message("Objective"), update.OBJECTIVES, trains=True)] = "negative"
    negatives: Annotated[
        int,
        Whole(Message("Negatives for each pair"), 1, 15, trains=True, only_when=("objective", "negative")),
    ] = 5
    dimensions: Annotated[int, learning.DIMENSIONS] = 32
    window: Annotated[int, learning.WINDOW] = 2
    epochs: Annotated[int, learning.EPOCHS] = 5
    seed: Annotated[int, SEED] = 1


@dataclass(frozen=True)
class Film:
    studied: Studied
    vocabulary: Vocabulary
    shares: tuple[float, ...]  # of training, at each frame
    frames: tuple[Floats, ...]  # the whole input table each time, so that any word can be watched afterwards
    losses: Curve


@dataclass(frozen=True)
class Track:
    word: str
    group: int
    path: list[list[float]]  # its place in each frame up to the one shown


@dataclass(frozen=True)
class Result:
    share: float  # of training, in the frame shown
    tracks: list[Track]
    bounds: list[list[float]]  # two corners that hold every frame
    cosine_within: float | None  # the mean over pairs of one group, in the full space
    cosine_between: float | None
    losses: Curve
    scores_per_pair: int
    studied: Studied
    lesson: update.Lesson | None


def settings_of(inputs: Inputs) -> Word2VecSettings:
    return Word2VecSettings(
        negatives=0 if inputs.objective == "softmax" else inputs.negatives,
        dimensions=inputs.dimensions,
        window=inputs.window,
        epochs=inputs.epochs,
        seed=inputs.seed,
    )


def train(inputs: Inputs, source: Source) -> Training:
    is_softmax = inputs.objective == "softmax"
    corpus = learning.text_to_study(source, *(SOFTMAX_TOKENS, SOFTMAX_WORDS) if is_softmax else ())
    frames: dict[float, Floats] = {}
    for checkpoint, losses in learning.with_curve(train_word2vec(corpus, settings_of(inputs))):
        if not frames or int(checkpoint.done * FRAMES) > int(max(frames) * FRAMES):
            frames[checkpoint.done] = checkpoint.vectors().matrix.astype(np.float16)
        vocabulary = checkpoint.model.vocabulary
        studied = Studied(corpus.word_count, len(vocabulary))
        yield checkpoint.done, partial(Film, studied, vocabulary, (*frames,), (*frames.values(),), losses)


def run(inputs: Inputs, source: Source) -> Result:
    film: Film = source.trained
    groups = _groups(inputs.words, film.vocabulary, source)
    words = film.vocabulary.words(groups)
    frames = np.array([frame[list(groups)] for frame in film.frames], np.float64)
    maps = steady_maps(frames).round(4)
    shown = int(np.abs(np.array(film.shares) - inputs.moment / 100).argmin())

    cosines = unit(frames[shown]) @ unit(frames[shown]).T
    together = np.equal.outer(*[list(groups.values())] * 2)
    within, between = cosines[together & ~np.eye(len(words), dtype=bool)], cosines[~together]
    film.studied.add_notes(source)
    return Result(
        share=film.shares[shown],
        tracks=[
            Track(word, group, maps[: shown + 1, i].tolist())
            for i, (word, group) in enumerate(zip(words, groups.values(), strict=True))
        ],
        bounds=[maps.min(axis=(0, 1), initial=-0.6).tolist(), maps.max(axis=(0, 1), initial=0.6).tolist()],
        cosine_within=float(within.mean()) if len(within) else None,
        cosine_between=float(between.mean()) if len(between) else None,
        losses=film.losses,
        scores_per_pair=len(film.vocabulary) if inputs.objective == "softmax" else inputs.negatives + 1,
        studied=film.studied,
        lesson=_lesson(source.model.corpus, words[0], inputs),
    )


def _groups(text: str, vocabulary: Vocabulary, source: Source) -> dict[int, int]:
    """The group of each word that has a vector."""
    lines = [words for line in text.splitlines() if (words := tokenise(re.sub("[,،]", " ", line)))]
    if len(lines) > MOST_GROUPS or sum(map(len, lines)) > MOST_ON_MAP:
        raise Problem(
            "Give at most %(words)s words, on at most %(lines)s lines.", words=MOST_ON_MAP, lines=MOST_GROUPS
        ).at("words")
    found = [(word, vocabulary.find(word), group) for group, line in enumerate(lines) for word in line]
    groups = {word_id: group for _, word_id, group in found if word_id is not None}
    if absent := " · ".join(word for word, word_id, _ in found if word_id is None):
        source.notes.append(
            Message("These words are absent or too rare to have a vector: %(words)s", words=absent)
        )
    if len(groups) < 2:
        raise Problem("Give at least two words that are common in %(data)s.", data=source.title).at("words")
    return groups


def _lesson(corpus: Corpus, word: str, inputs: Inputs) -> update.Lesson | None:
    """One update on a sentence of the corpus."""
    window = update.window_of(corpus, word, 2)
    example = update.Inputs(centre=window.centre + 1, objective=inputs.objective, seed=inputs.seed)
    return update.lesson_on(window.tokens, example) if len(set(window.tokens)) > 1 else None


def suggest(source: Source) -> Values:
    return learning.suggest_epochs(source) | {"words": " ".join(learning.telling_words(source, 12))}


def _preset(label: Message, corpus: str, epochs: int, words: str, **more: str) -> Preset:
    return Preset(
        label, {"corpus": corpus, "words": words.replace(", ", "\n"), "epochs": str(epochs), **more}
    )


_ENGLISH = "cat horse lion rabbit, paris cairo rome tokyo, red green blue yellow"

DEMO = Demo(
    name="word2vec",
    title=Message("Train skip-gram"),
    summary=Message("Start from random vectors, and watch words gather by meaning as the loss falls."),
    inputs=Inputs,
    run=run,
    train=train,
    uses="corpus",
    suggest=suggest,
    presets=[
        _preset(
            Message("Real speeches"),
            "sotu",
            5,
            "iraq iran japan china, teachers doctors nurses, three four five six",
        ),
        _preset(Message("Animals, cities and colours"), "teaching-en", 20, _ENGLISH),
        _preset(Message("With the full softmax"), "teaching-en", 10, _ENGLISH, objective="softmax"),
        _preset(
            Message("Arabic Wikipedia"),
            "arwiki",
            5,
            "فرنسا ألمانيا مصر العراق, يناير مارس يوليو أكتوبر, ثلاثة أربعة خمسة ستة",
        ),
        _preset(
            Message("Animals, cities and colours in Arabic"),
            "teaching-ar",
            20,
            "الأسد الحصان القرد الجمل, باريس لندن بغداد روما, الأحمر الأخضر الأزرق الأصفر",
        ),
    ],
)
