"""Both architectures trained on one text, and how well each places a rare word."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from app.core.translations import Message
from app.demos.catalogue.embeddings import learning
from app.demos.catalogue.embeddings.learning import Studied
from app.demos.catalogue.embeddings.update import Window, window_of
from app.demos.controls import SEED, Word
from app.demos.demo import Demo, Preset, Training
from app.demos.source import Source
from engine.embeddings.word2vec import Word2Vec, Word2VecSettings, train_word2vec
from engine.text.corpus import FIRST_WORD_ID
from engine.text.vocabulary import Vocabulary, WordScore
from engine.vectors.space import WordVectors
from engine.vectors.twins import Twins


@dataclass(frozen=True)
class Inputs:
    word: Annotated[str, Word(Message("Word"))] = ""
    dimensions: Annotated[int, learning.DIMENSIONS] = 32
    window: Annotated[int, learning.WINDOW] = 3
    epochs: Annotated[int, learning.EPOCHS] = 5
    seed: Annotated[int, SEED] = 1


@dataclass(frozen=True)
class Trained:
    studied: Studied
    vectors: tuple[WordVectors, ...]  # skip-gram's, then CBOW's; likewise the next
    found: tuple[tuple[float, ...], ...]
    occurrences: tuple[int, ...]
    twins: int  # for each number of occurrences


@dataclass(frozen=True)
class Side:
    neighbours: tuple[WordScore, ...]
    twins_found: tuple[float, ...]


@dataclass(frozen=True)
class Result:
    word: str
    window: Window
    skipgram: Side
    cbow: Side
    twin_occurrences: tuple[int, ...]
    twins: int
    studied: Studied


def settings_of(inputs: Inputs) -> tuple[Word2VecSettings, Word2VecSettings]:
    skipgram = Word2VecSettings(
        dimensions=inputs.dimensions,
        window=inputs.window,
        epochs=inputs.epochs,
        min_count=1,
        seed=inputs.seed,
    )
    return skipgram, replace(skipgram, architecture="cbow")


def train(inputs: Inputs, source: Source) -> Training:
    twins = Twins.planted_in(learning.text_to_study(source), inputs.seed)
    real = twins.real_rows()
    vocabulary = Vocabulary.of(twins.corpus.vocabulary.words(real + FIRST_WORD_ID))
    studied = Studied(twins.corpus.word_count, len(real))

    def snapshot(*models: Word2Vec) -> Trained:
        spaces = [model.vectors() for model in models]
        vectors = tuple(WordVectors.of(vocabulary, space.matrix[real]) for space in spaces)
        return Trained(
            studied, vectors, (*map(twins.found, spaces),), twins.occurrences, len(twins.originals)
        )

    trainings = [learning.with_curve(train_word2vec(twins.corpus, chosen)) for chosen in settings_of(inputs)]
    latest = [next(training)[0] for training in trainings]
    while True:
        # Whichever is behind goes next, so that every picture compares like with like.
        behind = int(latest[1].done < latest[0].done)
        yield latest[behind].done, partial(snapshot, *(checkpoint.model for checkpoint in latest))
        if (step := next(trainings[behind], None)) is None:
            return
        latest[behind] = step[0]


def run(inputs: Inputs, source: Source) -> Result:
    trained: Trained = source.trained
    vocabulary = trained.vectors[0].vocabulary
    word = source.word_id(vocabulary, inputs.word, "word")
    skipgram, cbow = (
        Side(learning.nearest(vectors, vectors.matrix[word], word), found)
        for vectors, found in zip(trained.vectors, trained.found, strict=True)
    )
    trained.studied.add_notes(source)
    return Result(
        word=vocabulary.word(word),
        window=window_of(source.model.corpus, vocabulary.word(word), min(inputs.window, 2)),
        skipgram=skipgram,
        cbow=cbow,
        twin_occurrences=trained.occurrences,
        twins=trained.twins,
        studied=trained.studied,
    )


DEMO = Demo(
    name="cbow-vs-skipgram",
    title=Message("CBOW against skip-gram"),
    summary=Message("Train both on one text, and measure which of them learns a rare word better."),
    inputs=Inputs,
    run=run,
    train=train,
    uses="corpus",
    suggest=learning.suggest_word,
    presets=[
        Preset(Message("Real speeches"), {"corpus": "sotu", "word": "doctors", "epochs": "5"}),
        Preset(Message("King"), {"corpus": "teaching-en", "word": "king", "epochs": "20"}),
        Preset(Message("Arabic Wikipedia"), {"corpus": "arwiki", "word": "القاهرة", "epochs": "5"}),
        Preset(Message("The doctor, in Arabic"), {"corpus": "teaching-ar", "word": "الطبيب", "epochs": "20"}),
    ],
)
