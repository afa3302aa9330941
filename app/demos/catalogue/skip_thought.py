"""Skip-Thought: sentence vectors learned by predicting the sentences around each one."""

from dataclasses import dataclass, replace
from itertools import islice
from statistics import fmean
from typing import Annotated

import numpy as np

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.controls import SEED, Switch, Word
from app.demos.demo import Demo, Preset, Training, Values
from app.demos.source import Source
from engine.arrays import Floats, best_first
from engine.neural.search import Tokens
from engine.neural.seq2seq import Seq2Seq, train_seq2seq
from engine.neural.texts import ids_of, sentences_of, with_commonest
from engine.text.tokens import END
from engine.text.vocabulary import Vocabulary
from engine.vectors.space import unit

UNITS, UPDATES, RATE, MEASURE_EVERY = 16, 500, 0.03, 25
MOST_SENTENCES, MOST_WORDS, VOCABULARY, NEIGHBOURS = 600, 10, 600, 4


@dataclass(frozen=True)
class Inputs:
    sentence: Annotated[str, Word(Message("Sentence"), 300)] = ""
    shuffled: Annotated[bool, Switch(Message("Shuffle the sentences before training"), trains=True)] = False
    seed: Annotated[int, SEED] = 1


@dataclass(frozen=True)
class Trained:
    model: Seq2Seq
    vocabulary: Vocabulary
    sentences: tuple[Tokens, ...]  # the distinct ones
    vectors: Floats
    curve: tuple[tuple[int, float], ...]  # updates, and the training loss of the two decoders together


@dataclass(frozen=True)
class Neighbour:
    words: Tokens
    score: float


@dataclass(frozen=True)
class Result:
    words: Tokens
    vector: Floats
    previous: Tokens
    next: Tokens
    neighbours: list[Neighbour]
    by_shared_words: list[Neighbour]
    curve: tuple[tuple[int, float], ...]


def train(inputs: Inputs, source: Source) -> Training:
    rng = np.random.default_rng(inputs.seed)
    sentences = list(map(tuple, islice(sentences_of(source.model.corpus, MOST_WORDS), MOST_SENTENCES)))
    if len(sentences) < 3:
        raise Problem("The text needs at least three sentences.")
    if inputs.shuffled:
        sentences = [sentences[i] for i in rng.permutation(len(sentences))]
    vocabulary = with_commonest(sentences, VOCABULARY).vocabulary
    ids = {sentence: ids_of(sentence, vocabulary) for sentence in sentences}
    text = [ids[sentence] for sentence in sentences]
    examples = list(zip(text[1:], text, text[2:], strict=False))
    model = Seq2Seq.random(rng, len(vocabulary), [len(vocabulary)] * 2, UNITS, attends=False)
    trained, losses = Trained(model, vocabulary, tuple(ids), np.empty(0), ()), []

    def snapshot() -> Trained:
        return replace(trained, vectors=unit(model.encode(list(ids.values())).summary))

    yield 0, snapshot
    for done, loss in enumerate(train_seq2seq(model, examples, UPDATES, RATE, rng), 1):
        losses.append(loss)
        if done % MEASURE_EVERY == 0:
            trained = replace(trained, curve=(*trained.curve, (done, fmean(losses[-MEASURE_EVERY:]))))
            yield done / UPDATES, snapshot


def run(inputs: Inputs, source: Source) -> Result:
    trained: Trained = source.trained
    words = tuple(source.model.tokenise(inputs.sentence)[:MOST_WORDS])
    if not words:
        raise Problem("The text has no words in it.").at("sentence")
    _add_notes(inputs, source, words)
    ids = ids_of(words, trained.vocabulary)
    vector = trained.model.encode([ids]).summary

    def nearest(scores: Floats) -> list[Neighbour]:
        found = (
            Neighbour(trained.sentences[i], float(scores[i])) for i in best_first(scores, NEIGHBOURS + 1)
        )
        return [neighbour for neighbour in found if neighbour.words != words][:NEIGHBOURS]

    def decoded(decoder: int) -> Tokens:
        tokens = trained.model.search(ids, trained.vocabulary, 1, MOST_WORDS, decoder).best.tokens
        return tuple(token for token in tokens if token != END)

    own = set(words)
    overlaps = [len(own & other) / (len(own) * len(other)) ** 0.5 for other in map(set, trained.sentences)]
    return Result(
        words=words,
        vector=vector[0],
        previous=decoded(0),
        next=decoded(1),
        neighbours=nearest(trained.vectors @ unit(vector)[0]),
        by_shared_words=nearest(np.array(overlaps)),
        curve=trained.curve,
    )


def _add_notes(inputs: Inputs, source: Source, words: Tokens) -> None:
    if unknown := [word for word in words if source.trained.vocabulary.find(word, exactly=True) is None]:
        source.notes.append(
            Message("The model has no vector for these words: %(list)s", list=" · ".join(unknown))
        )
    if len(source.model.tokenise(inputs.sentence)) > MOST_WORDS:
        source.notes.append(Message("Only a sentence's first %(most)s words are read.", most=MOST_WORDS))
    if source.model.corpus.sentence_count > MOST_SENTENCES:
        source.notes.append(
            Message(
                "Only the first %(most)s sentences are used. That is far too few for ordinary text, "
                "so expect poor neighbours.",
                most=MOST_SENTENCES,
            )
        )


def suggest(source: Source) -> Values:
    return {"sentence": " ".join(next(sentences_of(source.model.corpus, MOST_WORDS)))}


ENGLISH, ARABIC = "He went to the clinic", "ذهب إلى العيادة"

DEMO = Demo(
    name="skip-thought",
    title=Message("Skip-Thought sentence vectors"),
    summary=Message("Predict the sentences before and after, and find paraphrases that share no word."),
    inputs=Inputs,
    run=run,
    train=train,
    uses="corpus",
    suggest=suggest,
    presets=[
        Preset(Message("At the clinic"), {"corpus": "stories-en", "sentence": ENGLISH}),
        Preset(Message("Before the exam"), {"corpus": "stories-en", "sentence": "She studied all night"}),
        Preset(
            Message("Shuffled stories"), {"corpus": "stories-en", "sentence": ENGLISH, "shuffled": "true"}
        ),
        Preset(Message("At the clinic, in Arabic"), {"corpus": "stories-ar", "sentence": ARABIC}),
    ],
)
