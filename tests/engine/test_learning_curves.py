from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse, special
from sklearn.linear_model import LogisticRegression

from engine.classify.log_linear import LogLinear
from engine.documents.labelled import Documents
from engine.evaluation import embedding_classifier
from engine.evaluation.learning_curves import fit_layer, learning_curves, probabilities
from engine.vectors.space import WordVectors


def loss(table, weights, biases, bags, labels):
    return -special.log_softmax(bags @ table @ weights + biases, axis=1)[np.arange(len(labels)), labels].sum()


@pytest.fixture
def small():
    random = np.random.default_rng(0)
    arrays = [random.standard_normal(shape) for shape in ((5, 4), (4, 3), (3,))]
    return arrays, sparse.csr_array(random.random((7, 5))), random.integers(3, size=7)


def test_gradients_agree_with_finite_differences(small):
    arrays, bags, labels = small
    found = embedding_classifier.gradient_of(arrays[0], LogLinear(*arrays[1:]), bags, labels)
    for array, gradient in zip(arrays, (found.words @ arrays[1].T, found.weights, found.biases), strict=True):
        for place in np.ndindex(array.shape):
            before = loss(*arrays, bags, labels)
            array[place] += 1e-7
            assert (loss(*arrays, bags, labels) - before) / 1e-7 == pytest.approx(gradient[place], abs=1e-4)
            array[place] -= 1e-7


def test_training_moves_the_table_itself_downhill(small):
    arrays, bags, labels = small
    table, weights, biases = (array.astype(np.float32) for array in arrays)
    layer, rates = LogLinear(weights, biases), embedding_classifier.SCRATCH_RATES
    next(embedding_classifier.train(table, layer, bags.astype(np.float32), labels, rates))
    assert loss(table, *arrays[1:], bags, labels) < loss(*arrays, bags, labels) - 0.1


def test_the_frozen_layer_reaches_the_optimum_on_badly_scaled_features():
    random = np.random.default_rng(0)
    features = 3 + random.normal(size=(400, 40)) * np.geomspace(0.01, 10, 40)
    labels = ((features - 3) @ random.normal(size=(40, 3)) + random.gumbel(0, 8, (400, 3))).argmax(axis=1)
    peer = LogisticRegression(C=10, solver="newton-cholesky", tol=1e-10).fit(features, labels)
    assert fit_layer(features, labels, 3).weights == pytest.approx(peer.coef_.T, abs=1e-3)


def curves_of(documents, vectors, seed=1):
    *_, (share, curves) = learning_curves(documents, vectors, seed)
    assert share == 1
    return curves


def two_topics(held_out_words):
    """Training has the words a0…a9 for one label and b0…b9 for the other."""
    examples = [(f"{letter}{i}", label, False) for label, letter in enumerate("ab") for i in range(10)]
    examples += [(f"{letter}{i}", label, True) for label, letter in enumerate("ab") for i in held_out_words]
    return Documents.of(examples)


WORDS = [f"{letter}{i}" for letter in "ab" for i in range(20)]
TELLING = WordVectors.of(WORDS, np.repeat(np.eye(2), 20, axis=0))


def test_only_pretrained_vectors_carry_over_to_words_that_training_never_met():
    documents = two_topics(range(10, 15))
    curves = curves_of(documents, TELLING)
    assert {(p.frozen, p.tuned, p.scratch, p.words_seen) for p in curves.points} == {(1, 1, 0.5, 0)}
    frozen, tuned, scratch = probabilities(curves, ["b19"], documents.bags.vocabulary, TELLING)[-1]
    assert min(frozen[1], tuned[1]) > 0.9
    assert scratch == pytest.approx([0.5, 0.5], abs=0.05)


def test_only_trained_vectors_can_tell_apart_what_the_pretrained_ones_confuse():
    last = curves_of(two_topics(range(5)), WordVectors.of(WORDS, np.ones((40, 8)))).points[-1]
    assert (last.documents, last.frozen, last.scratch) == (20, 0.5, 1)


def test_held_out_labels_play_no_part_in_training():
    documents = two_topics(range(5))
    flipped = documents.labels.copy()
    flipped[documents.held_out] ^= 1
    first, second = (curves_of(each, TELLING) for each in (documents, replace(documents, labels=flipped)))
    assert [p.scratch for p in first.points] == pytest.approx([1 - p.scratch for p in second.points])
