from dataclasses import replace
from itertools import islice, pairwise
from pathlib import Path

import numpy as np
import pytest

from engine.embeddings.descent import Batch, Epoch, Gradient, descend, finished
from engine.embeddings.glove import GloveSettings, train_glove
from engine.embeddings.sampling import NothingToLearn
from engine.embeddings.subwords import Subwords
from engine.embeddings.tables import Rows, Table
from engine.embeddings.word2vec import Word2VecSettings, train_word2vec
from engine.text.corpus import Corpus
from engine.text.tokens import sentences_by_line

MODELS = {
    "skipgram": Word2VecSettings(),
    "skipgram-softmax": Word2VecSettings(negatives=0),
    "cbow": Word2VecSettings("cbow"),
    "cbow-softmax": Word2VecSettings("cbow", negatives=0),
    "fasttext": Word2VecSettings(subwords=Subwords()),
    "fasttext-cbow": Word2VecSettings("cbow", subwords=Subwords()),
    "glove": GloveSettings(),
}
RELATED = {
    "teaching-en": ["king queen", "doctor nurse", "paris france", "poodle dog", "man woman"],
    "teaching-ar": ["الملك الأمير", "الطبيب المريض", "القاهرة مصر", "بغداد العراق", "باريس فرنسا"],
}
TOPICS = [
    ["cat", "dog", "horse", "sheep", "goat", "mouse"],
    ["red", "blue", "green", "yellow", "black", "white"],
    ["كتاب", "قلم", "دفتر", "مدرسة", "معلم", "درس"],
]


@pytest.fixture(params=MODELS)
def settings(request):
    return replace(MODELS[request.param], dimensions=16, epochs=8)


@pytest.fixture(scope="module")
def topics():
    random = np.random.default_rng(0)
    return Corpus.of(["the", *random.choice(TOPICS[i % 3], 6)] for i in range(600))


def train(corpus, settings):
    return (train_glove if isinstance(settings, GloveSettings) else train_word2vec)(corpus, settings)


def teaching(name):
    path = Path(__file__).parents[2] / "content/data/corpora" / f"{name}.txt"
    return Corpus.of(sentences_by_line(path.read_text("utf-8")))


def neighbours(vectors, target, how_many):
    return vectors.vocabulary.words(np.argsort(-vectors.cosines(target))[:how_many])


def losses(training):
    return [checkpoint.loss for checkpoint in training if checkpoint.loss is not None]


def test_words_of_one_topic_come_together(topics, settings):
    vectors = finished(train(topics, settings)).vectors()
    for topic in TOPICS:
        for word in topic:
            found = neighbours(vectors, vectors.matrix[vectors.vocabulary.find(word)], 7)
            assert set(topic) <= set(found)


def test_the_seed_decides_the_result(topics, settings):
    first, again, other = (
        finished(train(topics, replace(settings, seed=seed, epochs=2))).vectors().matrix for seed in (1, 1, 2)
    )
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_checkpoints_run_from_the_untrained_model_to_the_end(topics, settings):
    training = train(topics, settings)
    start = next(training)
    untrained = start.vectors()
    rest = list(training)
    assert (start.done, start.loss, rest[-1].done) == (0, None, 1)
    assert [checkpoint.done for checkpoint in rest] == sorted(checkpoint.done for checkpoint in rest)
    assert len(rest) >= 50
    assert np.mean(losses(rest)[-5:]) < 0.8 * losses(rest)[0]
    assert not np.array_equal(untrained.matrix, rest[-1].vectors().matrix)


def test_each_batch_reads_what_the_last_one_left_and_the_rate_falls_to_zero():
    """With the loss x²/2, a step multiplies x by 1 − rate."""
    inputs, outputs = (Table(np.ones((1, 1)), np.zeros(1)) for _ in range(2))

    def batch(_number):
        rows = (Rows(table, np.array([0])) for table in (inputs, outputs))
        return Batch(*rows, lambda x, y: Gradient(x, y, lambda: x.item() ** 2 / 2), input_rate_factor=2)

    checkpoints = list(descend(None, [Epoch(2, batch)] * 2, 2, rate=0.4))
    assert [checkpoint.done for checkpoint in checkpoints] == [0.25, 0.5, 0.75, 1]
    assert losses(checkpoints)[:2] == pytest.approx([0.5, 0.2**2 / 2])
    assert outputs.rows.item() == pytest.approx(0.6 * 0.7 * 0.8 * 0.9)
    assert inputs.rows.item() == pytest.approx(0.2 * 0.4 * 0.6 * 0.8)


def test_a_word_that_is_half_the_text_does_not_diverge(settings):
    ranks = np.random.default_rng(0).zipf(2, (2000, 15)).clip(max=200)
    corpus = Corpus.of([f"w{rank}" for rank in sentence] for sentence in ranks.tolist())
    unthinned = {} if isinstance(settings, GloveSettings) else {"subsampling": 0}
    checkpoints = list(train(corpus, replace(settings, epochs=2, **unthinned)))
    assert max(losses(checkpoints)[-10:]) < losses(checkpoints)[0]
    assert checkpoints[-1].vectors().lengths.max() < 20


def test_four_sentences_are_enough(settings):
    curve = losses(train(teaching("student-book"), replace(settings, epochs=None)))
    assert np.mean(curve[-10:]) < 0.7 * curve[0]


@pytest.mark.parametrize("sentences", [[], [["alone"]], [["one"], ["word"], ["each"]]])
def test_a_text_without_pairs_is_refused(settings, sentences):
    with pytest.raises(NothingToLearn):
        finished(train(Corpus.of(sentences), settings))


@pytest.mark.parametrize("bad", [{"window": 0}, {"dimensions": 0}, {"rate": float("nan")}, {"epochs": -1}])
def test_impossible_settings_are_refused(settings, bad):
    with pytest.raises(ValueError, match="above 0"):
        replace(settings, **bad)


def test_rare_words_get_no_vector(settings):
    corpus = Corpus.of([["a", "b", "a", "c", "b", "a"]])
    for limit, words in [({"min_count": 2}, ["a", "b"]), ({"max_words": 1}, ["a"])]:
        (start,) = islice(train(corpus, replace(settings, **limit)), 1)
        assert start.vectors().vocabulary.span(0, 9) == words


@pytest.mark.parametrize("name", ["skipgram", "cbow", "glove"])
@pytest.mark.parametrize("corpus", RELATED)
def test_the_defaults_learn_the_teaching_corpora(name, corpus):
    vectors = finished(train(teaching(corpus), MODELS[name])).vectors()
    ranks = [
        neighbours(vectors, vectors.matrix[vectors.vocabulary.find(word)], None).index(related)
        for word, related in map(str.split, RELATED[corpus])
    ]
    assert np.median(ranks) <= 10  # of over a thousand words


def test_only_fasttext_has_vectors_for_unseen_words(topics):
    model = finished(train(topics, replace(MODELS["fasttext"], epochs=8)))
    vectors = model.vectors()
    assert neighbours(vectors, model.vector("yelloww"), 1)[0] in TOPICS[1]
    assert neighbours(vectors, model.vector("والمَدرسة"), 1)[0] in TOPICS[2]
    assert model.vector("zzz") is None
    assert model.vector("Horse") == pytest.approx(vectors.matrix[vectors.vocabulary.find("horse")], abs=1e-6)
    assert {piece.text for piece in model.pieces("cats") if piece.row is not None} == {"<ca", "cat", "<cat"}
    assert next(train(topics, MODELS["skipgram"])).model.vector("yelloww") is None


def test_glove_fits_the_logarithms_of_the_counts(topics):
    model = finished(train(topics, GloveSettings(window=1, epochs=60)))
    cat, dog = (model.vocabulary.find(word) for word in ("cat", "dog"))
    tokens = topics.vocabulary.words(topics.tokens)
    count = sum({a, b} == {"cat", "dog"} for a, b in pairwise(tokens))
    fit = model.fit(np.array([cat]), np.array([dog]))
    assert fit.counts == [count]
    assert fit.predictions == pytest.approx([np.log(count)], abs=0.1)


def test_the_softmax_learns_the_true_probabilities():
    corpus = Corpus.of([["a", "b"]] * 300 + [["a", "c"]] * 100)
    model = finished(train(corpus, Word2VecSettings(negatives=0, window=1, subsampling=0, epochs=30)))
    powers = np.exp(model.outputs @ model.vector("a"))
    assert powers / powers.sum() == pytest.approx([0, 0.75, 0.25], abs=0.03)
