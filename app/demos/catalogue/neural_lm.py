"""A character language model, trained here and scored beside Kneser-Ney on the same characters."""

from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.controls import SEED, Choice, Prompt, Slider
from app.demos.demo import Demo, Preset, Training
from app.demos.source import Source
from engine.arrays import best_first
from engine.neural.language_model import BATCH, RATES, WINDOW, LanguageModel, train_language_model
from engine.neural.recurrent import CellKind
from engine.neural.texts import ids_of, sentences_of, with_commonest
from engine.ngrams.counts import NgramCounts
from engine.ngrams.kneser_ney import KneserNey
from engine.text.corpus import END_ID, Corpus
from engine.text.tokens import normalise
from engine.text.vocabulary import Vocabulary, WordScore

MOST_CHARACTERS, MOST_HELD_OUT, LONGEST_SENTENCE, ALPHABET = 300_000, 4_000, 200, 80
ORDERS = (3, 5, 7)
UPDATES = {"short": 600, "medium": 1800, "long": 4200}
MEASUREMENTS, SAMPLES, SAMPLE_LENGTH = 12, 3, 70


@dataclass(frozen=True)
class Inputs:
    prompt: Annotated[str, Prompt(Message("Begin with"), 60, follows_data=True)] = ""
    temperature: Annotated[float, Slider(Message("Temperature"), 0.1, 2, 0.1)] = 0.6
    cell: Annotated[
        CellKind,
        Choice(Message("Network"), {"lstm": Message("LSTM"), "rnn": Message("Simple RNN")}, trains=True),
    ] = "lstm"
    size: Annotated[
        str, Choice(Message("Hidden units"), {"32": Message("32"), "128": Message("128")}, trains=True)
    ] = "128"
    length: Annotated[
        str,
        Choice(
            Message("Training time"),
            {"short": Message("Short"), "medium": Message("Medium"), "long": Message("Long")},
            trains=True,
        ),
    ] = "short"
    seed: Annotated[int, SEED] = 1


@dataclass(frozen=True)
class Stage:
    characters_read: int
    perplexity: float
    sample: str


@dataclass(frozen=True)
class Trained:
    model: LanguageModel
    alphabet: Vocabulary
    training_characters: int
    held_out_characters: int
    kneser_ney: dict[int, float]
    stages: tuple[Stage, ...]


@dataclass(frozen=True)
class Result:
    perplexity: float
    kneser_ney: dict[int, float]  # by order
    stages: tuple[Stage, ...]
    training_characters: int
    held_out_characters: int
    prompt: str
    samples: list[str]
    longest_sample: int
    next_characters: list[WordScore]


def split(corpus: Corpus) -> tuple[list[str], list[str]]:
    """Training and held-out sentences: distinct ones, and the same whatever the seed."""
    sentences: dict[str, None] = {}
    size = 0
    for words in sentences_of(corpus, LONGEST_SENTENCE, np.random.default_rng(0)):
        if (sentence := " ".join(words)[:LONGEST_SENTENCE]) not in sentences:
            sentences[sentence] = None
            if (size := size + len(sentence) + 1) >= MOST_CHARACTERS:
                break
    if len(sentences) < 2:
        raise Problem("The text needs at least two different sentences.")
    ends = np.cumsum([len(sentence) + 1 for sentence in sentences])
    held_out = max(int(ends.searchsorted(min(MOST_HELD_OUT, size // 10))), 1)
    return list(sentences)[held_out:], list(sentences)[:held_out]


def train(inputs: Inputs, source: Source) -> Training:
    training, held_out = split(source.model.corpus)
    corpus, rng = with_commonest(training, ALPHABET), np.random.default_rng(inputs.seed)
    alphabet, updates = corpus.vocabulary, UPDATES[inputs.length]
    model = LanguageModel.random(rng, inputs.cell, len(alphabet), int(inputs.size))
    test = [ids_of(sentence, alphabet) for sentence in held_out]

    def stage(done: int) -> Stage:
        sample = model.sample([], SAMPLE_LENGTH, Inputs.temperature, np.random.default_rng(inputs.seed))
        return Stage(done * BATCH * WINDOW, model.perplexity(test), "".join(alphabet.words(sample)))

    sizes = (sum(len(sentence) + 1 for sentence in part) for part in (training, held_out))
    trained = Trained(model, alphabet, next(sizes), next(sizes), {}, (stage(0),))

    def snapshot() -> Trained:
        return trained

    yield 0, snapshot
    counts = NgramCounts.of(corpus, max(ORDERS))
    for order in ORDERS:
        trained.kneser_ney[order] = KneserNey(corpus, counts, order, "mkn").perplexity(held_out)
        yield 0, snapshot
    for done, _ in enumerate(train_language_model(model, corpus.tokens, updates, RATES[inputs.cell], rng), 1):
        if done % (updates // MEASUREMENTS) == 0:
            trained = replace(trained, stages=(*trained.stages, stage(done)))
        if done % 10 == 0:
            yield done / updates, snapshot


def run(inputs: Inputs, source: Source) -> Result:
    trained: Trained = source.trained
    model, alphabet = trained.model, trained.alphabet
    prompt = inputs.prompt if source.model.tokenized else normalise(inputs.prompt)
    if unknown := [c for c in dict.fromkeys(prompt) if alphabet.find(c, exactly=True) is None]:
        source.notes.append(
            Message("The model has never seen these characters: %(list)s", list=" ".join(unknown))
        )
    ids, rng = ids_of(prompt, alphabet), np.random.default_rng(inputs.seed)
    samples = [model.sample(ids, SAMPLE_LENGTH, inputs.temperature, rng) for _ in range(SAMPLES)]
    chances, _ = model.after([END_ID, *ids], temperature=inputs.temperature)
    return Result(
        perplexity=trained.stages[-1].perplexity,
        kneser_ney=trained.kneser_ney,
        stages=trained.stages,
        training_characters=trained.training_characters,
        held_out_characters=trained.held_out_characters,
        prompt=prompt,
        samples=["".join(alphabet.words(sample)) for sample in samples],
        longest_sample=SAMPLE_LENGTH,
        next_characters=[WordScore(alphabet.word(i), float(chances[i])) for i in best_first(chances, 6)],
    )


DEMO = Demo(
    name="neural-lm",
    title=Message("A character language model"),
    summary=Message("Train a small LSTM, watch it learn to spell, and score it beside Kneser-Ney."),
    inputs=Inputs,
    run=run,
    train=train,
    uses="corpus",
    presets=[
        Preset(Message("A real corpus"), {"corpus": "sotu", "prompt": "the pr"}),
        Preset(Message("English teaching corpus"), {"corpus": "teaching-en", "prompt": "the doc"}),
        Preset(Message("A simple RNN"), {"corpus": "teaching-en", "prompt": "the doc", "cell": "rnn"}),
        Preset(Message("Arabic Wikipedia"), {"corpus": "arwiki", "prompt": "في الم"}),
        Preset(Message("Arabic teaching corpus"), {"corpus": "teaching-ar", "prompt": "قال لنا الط"}),
    ],
)
