"""Skip-gram and CBOW, with a softmax or negative sampling, on whole words or fastText's pieces.

for checkpoint in train_word2vec(corpus, Word2VecSettings(architecture="cbow")):
    draw(checkpoint.done, checkpoint.loss, checkpoint.vectors())
"""

from dataclasses import dataclass
from functools import partial
from typing import Self

import numpy as np

from engine.arrays import Floats, Ints
from engine.embeddings.architectures import Architecture, Pairs
from engine.embeddings.descent import Batch, Checkpoint, Epoch, Training, descend
from engine.embeddings.sampling import (
    NothingToLearn,
    draw,
    frequent_words,
    keep_probabilities,
    noise_distribution,
)
from engine.embeddings.subwords import Piece, Pieces, Subwords
from engine.embeddings.tables import MeansOfRows, Rows, Table, random_rows
from engine.embeddings.windows import BLOCK, WIDEST_WINDOW, Blocks, Text
from engine.text.corpus import Corpus
from engine.text.tokens import normalise
from engine.text.vocabulary import Vocabulary
from engine.vectors.ppmi import CONTEXT_EXPONENT
from engine.vectors.space import WordVectors

RATES = {"skipgram": 0.05, "cbow": 0.1}
BATCH_BLOCKS = 128  # enough that the interpreter is a small part of the work
LEAST_BATCHES = 20  # in an epoch
SOFTMAX_SCORES = 1 << 18  # in a batch
NEVER_THINNED = 10  # subsampling's threshold is at least this many tokens, or a short text would vanish
PAIR_CURVATURE = 0.5  # of one pair's loss; at half of this, a text that is mostly one word can diverge


@dataclass(frozen=True)
class Word2VecSettings:
    architecture: Architecture = "skipgram"
    negatives: int = 5  # 0: the full softmax, whose cost grows with the vocabulary
    subwords: Subwords | None = None  # with these it is fastText
    dimensions: int = 100
    window: int = 5
    epochs: int | None = None  # None: 5, and more for a small corpus
    rate: float | None = None  # at the start; None: what suits the architecture
    subsampling: float = 1e-3  # 0: keep every token
    noise_exponent: float = CONTEXT_EXPONENT
    min_count: int | None = None  # None: 5, and less for a small corpus
    max_words: int = 100_000
    seed: int = 0

    def __post_init__(self) -> None:
        positive = (self.dimensions, self.window, self.epochs, self.rate, self.min_count, self.max_words)
        if not all(value is None or 0 < value < np.inf for value in positive):
            raise ValueError("dimensions, window, epochs, rate, min_count and max_words must be above 0")
        if not (self.negatives >= 0 and self.subsampling >= 0):
            raise ValueError("negatives and subsampling cannot be below 0")
        if self.window > WIDEST_WINDOW:
            raise ValueError(f"the window cannot be above {WIDEST_WINDOW}")

    def epochs_on(self, corpus: Corpus) -> int:
        return self.epochs or min(max(600_000 // max(corpus.word_count, 1), 5), 200)


@dataclass(frozen=True)
class Word2Vec:
    vocabulary: Vocabulary
    frequencies: Ints
    inputs: Floats  # v: a row for each word and, in fastText, for the buckets in use
    outputs: Floats  # u: a row for each word as the one to be predicted
    subwords: Pieces | None

    @classmethod
    def untrained(
        cls, words: Vocabulary, frequencies: Ints, settings: Word2VecSettings, random: np.random.Generator
    ) -> Self:
        pieces = Pieces.of(words.span(0, len(words)), settings.subwords) if settings.subwords else None
        inputs = random_rows(pieces.shares.shape[1] if pieces else len(words), settings.dimensions, random)
        outputs = np.zeros((len(words), settings.dimensions), np.float32)
        return cls(words, frequencies, inputs, outputs, pieces)

    def vectors(self) -> WordVectors:
        matrix = self.subwords.shares @ self.inputs if self.subwords else self.inputs.copy()
        return WordVectors.of(self.vocabulary, matrix)

    def pieces(self, word: str) -> list[Piece]:
        """What a word's vector is made from: the word itself if it is known and, in fastText, its n-grams."""
        word_id = self.vocabulary.find(word)
        spelling = normalise(word) if word_id is None else self.vocabulary.word(word_id)
        if self.subwords:
            return self.subwords.of_word(spelling, word_id)
        return [] if word_id is None else [Piece(spelling, None, word_id, 1)]

    def vector(self, word: str) -> Floats | None:
        """The mean of the word's pieces, or None if training met none of them."""
        rows = [piece.row for piece in self.pieces(word) if piece.row is not None]
        return self.inputs[rows].mean(axis=0, dtype=np.float64) if rows else None


def train_word2vec(corpus: Corpus, settings: Word2VecSettings) -> Training[Word2Vec]:
    """The first checkpoint is the untrained model. Raises NothingToLearn if the corpus has no pairs."""
    random = np.random.default_rng(settings.seed)
    is_skipgram = settings.architecture == "skipgram"

    # The text, each word's chance to survive subsampling, and its chance to be drawn as noise.
    vocabulary, frequencies = frequent_words(corpus, settings.min_count, settings.max_words)
    text = Text.of(corpus, len(vocabulary))
    if not text.has_pairs():
        raise NothingToLearn
    threshold = settings.subsampling and max(settings.subsampling, NEVER_THINNED / frequencies.sum())
    keep = keep_probabilities(frequencies, threshold).astype(np.float32)
    noise = noise_distribution(frequencies, settings.noise_exponent)

    model = Word2Vec.untrained(vocabulary, frequencies, settings, random)
    yield Checkpoint(0, None, model)

    # The noise words that a block shares. A skip-gram centre has several pairs to serve.
    noise_words = settings.negatives * (2 if is_skipgram else 1)
    batch_size = _blocks_in_a_batch(settings, frequencies * keep)
    input_table, output_table = _tables(model, settings, batch_size, frequencies * keep, noise)
    pairs = Pairs.of(settings.architecture, settings.window, settings.negatives, noise_words)
    every_word = np.arange(len(vocabulary), dtype=np.int32)

    def batch(blocks: Blocks, negatives: Ints) -> Batch:
        """`blocks.centres` is blocks × BLOCK, and `blocks.words` has the window on either side too."""
        sources, targets = (blocks.centres, blocks.words) if is_skipgram else (blocks.words, blocks.centres)
        candidates = np.concatenate([targets, negatives], axis=1) if settings.negatives else every_word
        pieces = model.subwords
        return Batch(
            MeansOfRows(input_table, pieces.shares, sources) if pieces else Rows(input_table, sources),
            Rows(output_table, candidates),
            partial(pairs.gradient, blocks.shapes, targets),
            # CBOW's mean shares its gradient among window + 1 words; word2vec gives each of them all of it.
            input_rate_factor=1 if is_skipgram else settings.window + 1,
        )

    def epoch() -> Epoch:
        blocks = Blocks.of(text.subsampled(keep, random), settings.window)
        order = random.permutation(len(blocks))
        negatives = draw(noise, len(blocks) * noise_words, random).reshape(len(blocks), noise_words)
        parts = [slice(start, start + batch_size) for start in range(0, len(blocks), batch_size)]
        return Epoch(len(parts), lambda i: batch(blocks.chosen(order[parts[i]]), negatives[parts[i]]))

    count, rate = settings.epochs_on(corpus), settings.rate or RATES[settings.architecture]
    epochs = (epoch() for _ in range(count))
    yield from descend(model, epochs, count, rate, _batch_cost(settings, len(vocabulary)))


def _blocks_in_a_batch(settings: Word2VecSettings, kept: Floats) -> int:
    """`kept` is each word's expected count after subsampling."""
    most = BATCH_BLOCKS if settings.negatives else SOFTMAX_SCORES // (BLOCK * len(kept))
    return max(min(int(kept.sum()) // (BLOCK * LEAST_BATCHES), most, BATCH_BLOCKS), 1)


def _batch_cost(settings: Word2VecSettings, words: int) -> float:
    """Beside that of skip-gram in 100 dimensions. With a softmax, even one block may cost more."""
    cost = (3 if settings.subwords else 1) * max(settings.dimensions / 100, 0.5)
    return cost if settings.negatives else cost * max(2, words / 4000)


def _tables(
    model: Word2Vec, settings: Word2VecSettings, batch_size: int, kept: Floats, noise: Floats
) -> tuple[Table, Table]:
    """The input and output tables, with how much a batch is expected to use each row."""
    pairs_of_a_centre = settings.window + 1 if settings.architecture == "skipgram" else 1  # on average
    uses, shares = PAIR_CURVATURE * batch_size * BLOCK * pairs_of_a_centre, kept / kept.sum()
    input_uses = uses * (shares @ model.subwords.shares.sign() if model.subwords else shares)
    output_uses = uses * ((shares + noise) / 2 if settings.negatives else shares)
    return (
        Table(model.inputs, input_uses.astype(np.float32)),
        Table(model.outputs, output_uses.astype(np.float32)),
    )
