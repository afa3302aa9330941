"""An LSTM encoder and its decoders, with attention as Luong et al. (2015) place it: after the recurrence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.special import softmax

from engine.arrays import Floats, Ints, best_first
from engine.neural.adam import Adam
from engine.neural.attention import Attention, attend
from engine.neural.layers import PADDING, Linear, cross_entropy, lookup_gradient, padded, random_weights
from engine.neural.recurrent import Cell, Lstm, Trace
from engine.neural.search import PRUNED_SHOWN, Search, Tokens, beam_search
from engine.text.corpus import END_ID, START_ID, UNKNOWN_ID
from engine.text.tokens import END
from engine.text.vocabulary import Vocabulary

Sentences = Sequence[Sequence[int]]
BATCH = 32


@dataclass(frozen=True)
class Encoding:
    ids: Ints  # steps × sentences
    trace: Trace

    @property
    def last(self) -> tuple[Ints, Ints]:
        """The step and the column of each sentence's last word."""
        return (self.ids != PADDING).sum(axis=0) - 1, np.arange(self.ids.shape[1])

    @property
    def summary(self) -> Floats:
        """One vector for each sentence: the state after its last word."""
        return self.trace.outputs[self.last]


@dataclass(frozen=True)
class Decoding:
    trace: Trace
    attention: Attention | None
    features: Floats  # the decoder's state beside its context vector
    combined: Floats  # tanh of a layer over them: Luong's attentional state
    scores: Floats


@dataclass(frozen=True)
class Decoder:
    embeddings: Floats
    cell: Cell
    query: Linear | None  # without one there is no attention, and the context is always the summary
    combine: Linear
    output: Linear

    @classmethod
    def random(cls, rng: np.random.Generator, vocabulary_size: int, units: int, attends: bool) -> Self:
        return cls(
            random_weights(rng, vocabulary_size, units, 1),
            Lstm.random(rng, units, units),
            Linear.random(rng, units, units) if attends else None,
            Linear.random(rng, 2 * units, units),
            Linear.random(rng, units, vocabulary_size),
        )

    def forward(self, source: Encoding, earlier: Ints) -> Decoding:
        """`earlier` holds each step's input: <s>, then the output so far."""
        summary = source.summary
        trace = self.cell.forward(self.embeddings[earlier], (summary, np.zeros_like(summary)))
        attention, context = None, np.broadcast_to(summary, trace.outputs.shape)
        if self.query:
            # A state alone soon holds all the earlier words too. As a value, the word's own vector keeps
            # each weight about the word that it is drawn beside.
            keys, values = source.trace.outputs.swapaxes(0, 1), source.trace.inputs.swapaxes(0, 1)
            queries = self.query(trace.outputs).swapaxes(0, 1)
            attention = attend(queries, keys, values, (source.ids != PADDING).T[:, None])
            context = attention.outputs.swapaxes(0, 1)
        features = np.concatenate([trace.outputs, context], axis=-1)
        combined = np.tanh(self.combine(features))
        return Decoding(trace, attention, features, combined, self.output(combined))

    def gradient(
        self, source: Encoding, targets: Sentences, d_states: Floats, d_words: Floats
    ) -> tuple[float, "Decoder"]:
        """With teacher forcing. Adds to the gradients of the encoder's states and of its word vectors."""
        ids = padded([[START_ID, *target, END_ID] for target in targets])
        decoding = self.forward(source, ids[:-1])
        loss, d_scores = cross_entropy(decoding.scores, ids[1:])
        d_output, d_combined = self.output.backward(decoding.combined, d_scores)
        d_combine, d_features = self.combine.backward(
            decoding.features, d_combined * (1 - decoding.combined**2)
        )
        d_hidden, d_context = np.split(d_features, 2, axis=-1)
        d_query = None
        if self.query and decoding.attention:
            by_sentence = decoding.attention.backward(d_context.swapaxes(0, 1))
            d_queries, d_keys, d_values = (gradient.swapaxes(0, 1) for gradient in by_sentence)
            d_query, d_query_inputs = self.query.backward(decoding.trace.outputs, d_queries)
            d_hidden += d_query_inputs
            d_states += d_keys
            d_words += d_values
        else:
            d_states[source.last] += d_context.sum(axis=0)
        d_cell, d_inputs, d_start = self.cell.backward(decoding.trace, d_hidden)
        d_states[source.last] += d_start
        d_embeddings = lookup_gradient(self.embeddings, ids[:-1], d_inputs)
        return loss, Decoder(d_embeddings, d_cell, d_query, d_combine, d_output)


@dataclass(frozen=True)
class Seq2Seq:
    embeddings: Floats
    cell: Cell
    decoders: tuple[Decoder, ...]  # one translates; Skip-Thought has two

    @classmethod
    def random(
        cls, rng: np.random.Generator, inputs: int, outputs: Sequence[int], units: int, *, attends: bool
    ) -> Self:
        """`inputs` and `outputs` are the sizes of the vocabularies."""
        decoders = tuple(Decoder.random(rng, size, units, attends) for size in outputs)
        return cls(random_weights(rng, inputs, units, 1), Lstm.random(rng, units, units), decoders)

    def encode(self, sentences: Sentences) -> Encoding:
        ids = padded(sentences)
        return Encoding(ids, self.cell.forward(self.embeddings[ids]))

    def gradient(self, sources: Sentences, *targets: Sentences) -> tuple[float, "Seq2Seq"]:
        """The sum of the decoders' losses, each on its own targets, and its gradient."""
        source = self.encode(sources)
        d_states, d_words = np.zeros_like(source.trace.outputs), np.zeros_like(source.trace.inputs)
        losses, d_decoders = zip(
            *(
                decoder.gradient(source, own, d_states, d_words)
                for decoder, own in zip(self.decoders, targets, strict=True)
            ),
            strict=True,
        )
        d_cell, d_inputs, _ = self.cell.backward(source.trace, d_states)
        d_embeddings = lookup_gradient(self.embeddings, source.ids, d_inputs + d_words)
        return sum(losses), Seq2Seq(d_embeddings, d_cell, d_decoders)

    def exact_share(self, sources: Sentences, targets: Sentences) -> float:
        """How often greedy search gives the whole target: just when each true token is the likeliest."""
        ids = padded([[START_ID, *target, END_ID] for target in targets])
        likeliest = self.decoders[0].forward(self.encode(sources), ids[:-1]).scores.argmax(axis=-1)
        return float(((likeliest == ids[1:]) | (ids[1:] == PADDING)).all(axis=0).mean())

    def search(
        self, sentence: Sequence[int], outputs: Vocabulary, width: int, longest: int, decoder: int = 0
    ) -> Search:
        words = outputs.span(0, len(outputs))
        ids = {word: index for index, word in enumerate(words)}
        encodings = {copies: self.encode([sentence] * copies) for copies in range(1, width + 1)}

        def next_tokens(prefixes: Sequence[Tokens]) -> list[dict[str, float]]:
            earlier = padded([[START_ID, *map(ids.__getitem__, prefix)] for prefix in prefixes])
            scores = self.decoders[decoder].forward(encodings[len(prefixes)], earlier).scores[-1]
            rows = softmax(scores.astype(float), axis=1)
            rows[:, [START_ID, UNKNOWN_ID]] = 0
            return [{words[i]: float(row[i]) for i in best_first(row, width + PRUNED_SHOWN)} for row in rows]

        return beam_search(next_tokens, lambda tokens: tokens[-1] == END or len(tokens) > longest, width)

    def alignment(self, sentence: Sequence[int], output: Sequence[int]) -> Floats | None:
        """The attention weights: a row for each token of the output, and a column for each word."""
        decoding = self.decoders[0].forward(self.encode([sentence]), padded([[START_ID, *output[:-1]]]))
        return decoding.attention.weights[0] if decoding.attention else None


def train_seq2seq(
    model: Seq2Seq, examples: Sequence[Sentences], updates: int, rate: float, rng: np.random.Generator
) -> Iterator[float]:
    """An example is a source, then a target for each decoder. Yields each update's loss."""
    adam = Adam(model, rate, updates)
    for _ in range(updates):
        batch = [examples[i] for i in rng.integers(len(examples), size=BATCH)]
        loss, gradient = model.gradient(*zip(*batch, strict=True))
        adam.step(gradient)
        yield loss
