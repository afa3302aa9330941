"""fastText in training: the pieces and the neighbours of any word, seen or not."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.catalogue.embeddings import fasttext_pieces, learning
from app.demos.catalogue.embeddings.learning import Curve, Studied
from app.demos.controls import SEED, Word
from app.demos.demo import Demo, Preset, Training, Values
from app.demos.source import Source
from engine.embeddings.word2vec import Word2Vec, Word2VecSettings, train_word2vec
from engine.vectors.space import WordVectors

MOST_TOKENS = 600_000  # fewer than word2vec reads, since each token updates many rows


@dataclass(frozen=True)
class Inputs:
    word: Annotated[str, Word(Message("Any word, even a misspelt one"), fasttext_pieces.LONGEST_WORD)] = ""
    shortest: Annotated[int, replace(fasttext_pieces.SHORTEST, trains=True)] = 3
    longest: Annotated[int, replace(fasttext_pieces.LONGEST, trains=True)] = 6
    dimensions: Annotated[int, learning.DIMENSIONS] = 32
    epochs: Annotated[int, learning.EPOCHS] = 5
    seed: Annotated[int, SEED] = 1


@dataclass(frozen=True)
class Trained:
    studied: Studied
    model: Word2Vec
    vectors: WordVectors
    losses: Curve


@dataclass(frozen=True)
class Neighbour:
    word: str
    score: float
    shared: int  # how many n-grams it has in common with the word


@dataclass(frozen=True)
class Result:
    word: str
    known: bool
    pieces: list[str]
    learnt: list[str]  # those that some word of the vocabulary has too
    neighbours: list[Neighbour]
    losses: Curve
    studied: Studied


def settings_of(inputs: Inputs) -> Word2VecSettings:
    return Word2VecSettings(
        subwords=fasttext_pieces.subwords_of(inputs.shortest, inputs.longest),
        dimensions=inputs.dimensions,
        window=3,
        epochs=inputs.epochs,
        seed=inputs.seed,
    )


def train(inputs: Inputs, source: Source) -> Training:
    corpus = learning.text_to_study(source, MOST_TOKENS)

    def snapshot(model: Word2Vec, losses: Curve) -> Trained:
        return Trained(Studied(corpus.word_count, len(model.vocabulary)), model, model.vectors(), losses)

    for checkpoint, losses in learning.with_curve(train_word2vec(corpus, settings_of(inputs))):
        yield checkpoint.done, partial(snapshot, checkpoint.model, losses)


def run(inputs: Inputs, source: Source) -> Result:
    trained: Trained = source.trained
    model, word = trained.model, fasttext_pieces.spelling_of(inputs.word, "word")
    if (vector := model.vector(word)) is None:
        raise Problem(
            "No word of %(data)s shares a piece with “%(word)s”, so even fastText knows nothing of it.",
            data=source.title,
            word=inputs.word,
        ).at("word")
    word_id = model.vocabulary.find(word)
    pieces = [piece for piece in model.pieces(word) if piece.bucket is not None]
    texts = [piece.text for piece in pieces]
    ngrams = fasttext_pieces.subwords_of(inputs.shortest, inputs.longest).ngrams
    trained.studied.add_notes(source)
    return Result(
        word=word if word_id is None else model.vocabulary.word(word_id),
        known=word_id is not None,
        pieces=texts,
        learnt=[piece.text for piece in pieces if piece.row is not None],
        neighbours=[
            Neighbour(near.word, near.score, len({*texts} & {*ngrams(near.word)}))
            for near in learning.nearest(trained.vectors, vector, word_id)
        ],
        losses=trained.losses,
        studied=trained.studied,
    )


def suggest(source: Source) -> Values:
    """A long word of the text, misspelt by doubling a letter."""
    word = max(learning.telling_words(source, 20), key=len)[: fasttext_pieces.LONGEST_WORD - 1]
    return learning.suggest_epochs(source) | {"word": word + word[-1]}


def _preset(label: Message, corpus: str, word: str, epochs: int) -> Preset:
    return Preset(label, {"corpus": corpus, "word": word, "epochs": str(epochs)})


DEMO = Demo(
    name="fasttext",
    title=Message("Train fastText"),
    summary=Message("Type a word that training never saw, and get its vector from its pieces."),
    inputs=Inputs,
    run=run,
    train=train,
    uses="corpus",
    suggest=suggest,
    presets=[
        _preset(Message("Real speeches"), "sotu", "goverment", 5),
        _preset(Message("A misspelling"), "teaching-en", "loviiing", 20),
        _preset(Message("Arabic Wikipedia"), "arwiki", "وبجامعاتهم", 5),
        _preset(Message("Arabic clitics"), "teaching-ar", "وبالمدرسة", 20),
    ],
)
