import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from engine.ngrams.counts import NgramCounts
from engine.text.corpus import FIRST_WORD_ID, Corpus
from engine.vectors.ppmi import context_counts, cooccurrences, window_spaces
from engine.vectors.svd import truncated_svd
from tests.engine import definitions
from tests.engine.definitions import corpora

windows = st.sets(st.integers(1, 10), min_size=1, max_size=3)


def as_matrix(values, words):
    return np.array([[values.get((word, context), 0) for context in words] for word in words], float)


@given(corpora, windows, st.integers(1, 5))
def test_cooccurrence_agrees_with_the_definition(sentences, sizes, most_words):
    corpus = Corpus.of(sentences)
    counts, words = (
        NgramCounts.of(corpus, 1),
        corpus.vocabulary.span(FIRST_WORD_ID, FIRST_WORD_ID + most_words),
    )
    found = dict(cooccurrences(corpus, len(words), sizes))
    assert list(found) == sorted(sizes)
    for window, matrix in found.items():
        expected = as_matrix(definitions.pairs(sentences, window, words), words)
        np.testing.assert_array_equal(matrix.toarray(), expected)
        for row in range(len(words)):
            places = counts.occurrences([FIRST_WORD_ID + row])
            np.testing.assert_array_equal(context_counts(corpus, places, window, len(words)), expected[row])


def test_cooccurrence_of_more_words_than_fit_a_32_bit_key():
    corpus = Corpus.of([[str(number) for number in range(70_000)]])
    ((_, matrix),) = cooccurrences(corpus, 70_000, [1])
    assert (matrix != sparse.diags_array([1.0, 1.0], offsets=[-1, 1], shape=matrix.shape)).nnz == 0


@given(corpora, windows)
def test_vectors_are_the_scaled_singular_vectors_of_the_ppmi_matrix(sentences, sizes):
    """Signs and ties make U ambiguous, but not U Σ Uᵀ, which holds every dot product."""
    spaces = list(window_spaces(Corpus.of(sentences), sizes))
    assert [space.window for space in spaces] == sorted(sizes)
    for space in spaces:
        words = space.vectors.vocabulary.span(0, 100)
        weights = as_matrix(definitions.ppmi(definitions.pairs(sentences, space.window, words)), words)
        u, strengths, _ = np.linalg.svd(weights)
        found = space.vectors.matrix
        np.testing.assert_allclose(found @ found.T, u * strengths @ u.T, atol=1e-3)


def test_a_word_without_contexts_has_no_vector():
    (space,) = window_spaces(Corpus.of([list("abc"), list("cab"), ["alone"]]), [2])
    assert (space.vectors.lengths > 0).tolist() == [True, True, True, False]


def test_rare_words_of_a_large_corpus_have_vectors_but_are_not_answers():
    sentences = [list("abcdefghij")] * 20_000 + [["a", "twice"], ["b", "twice"], ["c", "once"]]
    (space,) = window_spaces(Corpus.of(sentences), [1])
    assert space.vectors.vocabulary.span(space.vectors.answerable, 100) == ["once"]


@pytest.mark.parametrize("shape", [(300, 200), (200, 300)])
def test_truncated_svd_agrees_with_numpy(shape):
    random = np.random.default_rng(1)
    left, right = (np.linalg.qr(random.standard_normal((side, 200)))[0] for side in shape)
    dense = (left / np.arange(1, 201) @ right.T).astype(np.float32)
    u, strengths, _ = np.linalg.svd(dense)

    directions, found = truncated_svd(sparse.csr_array(dense), 10)

    np.testing.assert_allclose(found, strengths[:10], rtol=1e-3)
    np.testing.assert_allclose(np.abs(directions.T @ u[:, :10]), np.eye(10), atol=1e-2)
    np.testing.assert_array_equal(directions, truncated_svd(sparse.csr_array(dense), 10)[0])


def test_truncated_svd_keeps_nearly_all_that_the_exact_one_does_on_real_text(shared):
    lines = (shared / "reference" / "en.train.txt").read_text("utf-8").splitlines()
    sentences = [line.split() for line in lines]
    words = Corpus.of(sentences).vocabulary.span(FIRST_WORD_ID, FIRST_WORD_ID + 600)
    dense = as_matrix(definitions.ppmi(definitions.pairs(sentences, 2, set(words))), words)

    directions, _ = truncated_svd(sparse.csr_array(dense.astype(np.float32)), 100)

    best = np.linalg.norm(np.linalg.svd(dense, compute_uv=False)[:100])
    assert np.linalg.norm(directions.T @ dense) > 0.97 * best


@pytest.mark.parametrize("workers", [1, 3])
def test_truncated_svd_is_the_same_however_the_rows_are_shared_out(workers, monkeypatch):
    matrix = sparse.random_array((90, 70), density=0.2, format="csr", dtype=np.float32, random_state=0)
    whole = truncated_svd(matrix, 10)
    monkeypatch.setattr("engine.vectors.svd._BAND", 16)
    for found, expected in zip(truncated_svd(matrix, 10, workers), whole, strict=True):
        np.testing.assert_array_equal(found, expected)
