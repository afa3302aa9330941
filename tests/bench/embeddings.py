"""Our trainers beside gensim's, on the same sentences and settings, with one training thread each.

First come the demos, through the function that Train calls. Then come the engine's own defaults, as a
program gets them, from tokens to vectors.
"""

import time
import tracemalloc
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from statistics import mean

import numpy as np
from gensim import models
from gensim.test.utils import datapath

from app.demos.catalogue.embeddings import cbow_vs_skipgram, fasttext, learning, word2vec
from app.demos.running import prepare
from engine.embeddings.descent import finished
from engine.embeddings.glove import GloveSettings, train_glove
from engine.embeddings.sampling import USUAL_MIN_COUNT
from engine.embeddings.subwords import Subwords
from engine.embeddings.word2vec import Word2VecSettings, train_word2vec
from engine.text.corpus import START_ID, Corpus
from engine.text.tokens import UNKNOWN
from tests.bench.report import Row, timed

TOLERANCE = 0.02  # of WordSim353's ρ
TIME_ONLY = "gensim; time only, since WordSim353 is English"
MODELS = {
    "skip-gram": (Word2VecSettings("skipgram", min_count=5), 2),
    "CBOW": (Word2VecSettings("cbow", min_count=5), 1),
    "fastText": (Word2VecSettings("skipgram", subwords=Subwords(), min_count=5), 1),
}
# Data set, most tokens, epochs, seeds. The long texts get fewer epochs, to keep the run to minutes.
TEXTS = [("sotu", 1_000_000, 5, 3), ("arwiki", 1_000_000, 5, 1), ("sotu", None, 2, 1), ("arwiki", None, 1, 1)]


def run(shelf, quick) -> Iterator[Row]:
    for name in ("sotu",) if quick else ("sotu", "arwiki"):
        yield from demos(shelf, name)
    for name, most, epochs, seeds in TEXTS[:1] if quick else TEXTS:
        sentences = first_sentences(shelf.corpus(shelf.data_sets[name]).corpus, most)
        text = f"{'first' if most else 'all'} {sum(map(len, sentences)) / 1e6:.1f}M tokens of {name}"
        for model, (settings, target) in MODELS.items():
            runs = [replace(settings, epochs=epochs, seed=seed) for seed in range(seeds)]
            work = f"{model}, {text}, {epochs} epoch{'s' * (epochs > 1)}"
            yield compared(work, sentences, runs, target, english=name == "sotu")
    yield from pauses(shelf.corpus(shelf.data_sets["sotu"]).corpus)
    if not quick:
        yield from memory(shelf.corpus(shelf.data_sets["arwiki"]).corpus)


def demos(shelf, name):
    """With each demo's default inputs. gensim gets the text that the demo reads, and the same settings."""

    def trained(demo, most_tokens=learning.MOST_TOKENS):
        run = prepare(demo, {"corpus": name}, "en", shelf)
        seconds, model = timed(lambda: deque(demo.train(run.inputs, run.source), maxlen=1)[0][1]())
        sentences = first_sentences(learning.text_to_study(run.source, most_tokens), None)
        known = [[word for word in sentence if word != UNKNOWN] for sentence in sentences]
        return seconds, model, run.inputs, known

    def row(demo, seconds, vocabulary, matrix, sentences, peers, target):
        """Where a demo trains two models, the last is scored."""
        peer_seconds, peer_vectors = timed(lambda: [gensim(sentences, settings) for settings in peers])
        found = Row(f"the `{demo.name}` demo on {name}", seconds, peer_seconds, target)
        if name != "sotu":
            return replace(found, note=TIME_ONLY)
        our_score = wordsim(vocabulary.span(0, len(vocabulary)), matrix)
        return with_scores(found, [our_score], [wordsim(*peer_vectors[-1])])

    seconds, film, inputs, sentences = trained(word2vec.DEMO)
    peers = [word2vec.settings_of(inputs)]
    yield row(word2vec.DEMO, seconds, film.vocabulary, film.frames[-1], sentences, peers, 2)

    seconds, both, inputs, sentences = trained(cbow_vs_skipgram.DEMO)
    cbow, peers = both.vectors[-1], cbow_vs_skipgram.settings_of(inputs)
    yield row(cbow_vs_skipgram.DEMO, seconds, cbow.vocabulary, cbow.matrix, sentences, peers, 1)

    seconds, model, inputs, sentences = trained(fasttext.DEMO, fasttext.MOST_TOKENS)
    peers = [fasttext.settings_of(inputs)]
    yield row(fasttext.DEMO, seconds, model.vectors.vocabulary, model.vectors.matrix, sentences, peers, 1)


def first_sentences(corpus, most):
    words = np.array(corpus.vocabulary.span(0, len(corpus.vocabulary)), object)[corpus.tokens]
    starts = np.append(np.flatnonzero(corpus.tokens == START_ID), len(words))
    starts = starts[starts - 2 * np.arange(len(starts)) <= (most or len(words))]
    return [words[start + 1 : stop - 1].tolist() for start, stop in pairwise(starts.tolist())]


def compared(work, sentences, runs, target, english):
    seconds, scores = {ours: [], gensim: []}, {ours: [], gensim: []}
    for settings in runs:
        for train in (ours, gensim):
            taken, (words, matrix) = timed(partial(train, sentences, settings))
            seconds[train].append(taken)
            if english:
                scores[train].append(wordsim(words, matrix))
    row = Row(work, mean(seconds[ours]), mean(seconds[gensim]), target)
    return with_scores(row, scores[ours], scores[gensim]) if english else replace(row, note=TIME_ONLY)


def with_scores(row, our_scores, peer_scores):
    our_score, peer_score = mean(our_scores), mean(peer_scores)
    over = f"mean of {len(our_scores)} seeds" if len(our_scores) > 1 else "one seed"
    note = f"gensim; WordSim353 {our_score:.3f} against {peer_score:.3f}, {over}"
    return replace(row, note=note, quality_holds=our_score >= peer_score - TOLERANCE)


def ours(sentences, settings):
    vectors = finished(train_word2vec(Corpus.of(sentences), settings)).vectors()
    return vectors.vocabulary.span(0, len(vectors.vocabulary)), vectors.matrix


def gensim(sentences, settings):
    model = models.Word2Vec
    if pieces := settings.subwords:
        model = partial(models.FastText, min_n=pieces.shortest, max_n=pieces.longest, bucket=pieces.buckets)
    vectors = model(
        sentences,
        sg=int(settings.architecture == "skipgram"),
        vector_size=settings.dimensions,
        window=settings.window,
        negative=settings.negatives,
        sample=settings.subsampling,
        ns_exponent=settings.noise_exponent,
        min_count=settings.min_count or USUAL_MIN_COUNT,
        epochs=settings.epochs,
        seed=settings.seed,
        workers=1,
    ).wv
    return vectors.index_to_key, vectors.vectors


def wordsim(words, matrix):
    """gensim scores both sides, on the pairs that the vocabulary covers."""
    vectors = models.KeyedVectors(matrix.shape[1])
    vectors.add_vectors(words, matrix)
    return vectors.evaluate_word_pairs(datapath("wordsim353.tsv"))[1].statistic


def beginnings(corpus):
    """Each model's training as far as its first few steps, by when it has all its arrays."""

    def beginning(training):
        for checkpoint in training:
            yield checkpoint
            if checkpoint.done > 0.02:
                return

    for model, (settings, _) in MODELS.items():
        yield model, beginning(train_word2vec(corpus, settings))
    yield "GloVe", beginning(train_glove(corpus, GloveSettings()))


def pauses(corpus):
    for model, training in beginnings(corpus):
        times = [time.perf_counter(), *(time.perf_counter() for _ in training)]
        note = f"the longest pause after it is {np.diff(times)[1:].max():.2f} s"
        yield Row(f"{model}, first checkpoint on sotu", times[1] - times[0], target=1, note=note)


def memory(corpus):
    for model, training in beginnings(corpus):
        tracemalloc.start()
        finished(training).vectors()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        yield Row(f"{model}, memory on arwiki", peak / 1e9, target=2, unit="GB", note="peak allocated")
