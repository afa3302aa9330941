"""Clustering against SciPy, and the intrinsic tests against gensim on the same vectors."""

from pathlib import Path

import numpy as np
import pytest
from gensim.models import KeyedVectors
from gensim.test.utils import datapath
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from scipy.cluster import hierarchy

from app.data.readers.word_tests import rated_pairs, sections
from engine.evaluation import analogies
from engine.evaluation.analogies import answer_analogies, score_analogies
from engine.evaluation.similarity import ranks, score_similarity
from engine.evaluation.synonyms import score_synonyms
from engine.vectors.clustering import dendrogram
from engine.vectors.space import WordVectors, unit
from engine.vectors.word_map import word_map

seeds = st.integers(0, 10_000)


def scattered(count, seed, dimensions=6):
    matrix = np.random.default_rng(seed).standard_normal((count, dimensions))
    return WordVectors.of([str(i) for i in range(count)], matrix)


def in_gensim(vectors):
    keyed = KeyedVectors(vectors.dimensions)
    keyed.add_vectors(vectors.vocabulary.span(0, len(vectors.vocabulary)), vectors.matrix)
    return keyed


@given(st.integers(2, 14), seeds, st.sampled_from(["average", "single", "complete"]), st.integers(1, 15))
def test_the_tree_and_its_cut_agree_with_scipy(count, seed, linkage, groups):
    vectors = scattered(count, seed)
    tree = dendrogram(vectors, range(count), linkage, groups)
    expected = hierarchy.linkage(vectors.rows(range(count)), linkage, "cosine")
    np.testing.assert_allclose([merge.joined.height for merge in tree.merges], expected[:, 2], atol=1e-12)
    labels = hierarchy.fcluster(expected, tree.cut, "distance")
    assert len(tree.groups) == min(groups, count)
    assert set(map(frozenset, tree.groups)) == {
        frozenset(map(str, np.flatnonzero(labels == label))) for label in labels
    }
    order = [leaf.words[0] for leaf in tree.leaves]
    for merge in tree.merges:  # no branches cross
        start = order.index(merge.joined.words[0])
        assert tuple(order[start : start + len(merge.joined.words)]) == merge.joined.words


@given(st.integers(4, 12), seeds)
def test_a_map_keeps_the_two_largest_eigenvalues_of_the_covariance(count, seed):
    vectors = scattered(count, seed)
    drawn, keyed = word_map(vectors, [range(count)]), in_gensim(vectors)
    variances = np.linalg.eigvalsh(np.cov(unit(vectors.rows(range(count))).T))
    assert drawn.variance_kept == pytest.approx(variances[-2:].sum() / variances.sum())
    assert {mapped.word: mapped.nearest for mapped in drawn.words} == {
        word: keyed.most_similar(word)[0][0] for word in keyed.index_to_key
    }


def test_a_map_of_a_plane_loses_nothing():
    drawn = word_map(scattered(9, 0, dimensions=2), [range(4), range(4, 9)])
    assert (drawn.variance_kept, drawn.neighbours_kept) == (pytest.approx(1), 9)


@given(st.lists(st.integers(0, 5), min_size=1, max_size=12))
def test_ranks_agree_with_scipy(values):
    np.testing.assert_array_equal(ranks(np.array(values, float)), stats.rankdata(-np.array(values)))


@pytest.mark.parametrize("name", ["wordsim353.tsv", "simlex999.txt"])
def test_similarity_scores_agree_with_gensim(name):
    pairs = rated_pairs(Path(datapath(name)))
    words = sorted({word for pair in pairs for word in pair[:2]})[40:]
    vectors = WordVectors.of(words, scattered(len(words), 1).matrix)
    pearson, spearman, percent_unknown = in_gensim(vectors).evaluate_word_pairs(datapath(name))
    score = score_similarity(vectors, pairs)
    assert (score.spearman, score.pearson) == pytest.approx((spearman[0], pearson[0]), abs=1e-5)
    assert 100 - 100 * score.coverage.covered / score.coverage.items == pytest.approx(percent_unknown)
    assert score.coverage.missing_count == 40


def test_ratings_that_do_not_vary_and_unknown_words_give_no_score():
    vectors = scattered(3, 0)
    assert score_similarity(vectors, [("0", "1", 5), ("0", "2", 5)]).spearman is None
    assert score_similarity(vectors, [("0", "x", 5), ("x", "2", 1)]).coverage.missing == ("x",)
    assert score_analogies(vectors, {"only": [("0", "1", "2", "x")]}).accuracy is None


@given(st.integers(4, 20), seeds, st.integers(1, 25))
def test_analogy_answers_agree_with_gensim_across_blocks(count, seed, block):
    vectors, questions = scattered(count, seed), np.random.default_rng(seed).integers(count, size=(12, 3))
    questions = questions[(questions[:, 0] != questions[:, 1])]
    keyed = in_gensim(vectors)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(analogies, "_BLOCK", block)
        answers = answer_analogies(vectors, questions, count)
    assert list(map(str, answers)) == [
        keyed.most_similar([a_star, b], [a], topn=1)[0][0] for a, a_star, b in questions.astype(str).tolist()
    ]


def test_the_google_analogies_get_gensims_score_in_every_section():
    """On noisy parallelograms, so that some answers are right. The last words are too rare to count."""
    questions, random = sections(Path(datapath("questions-words.txt"))), np.random.default_rng(2)
    places = {}
    for rows in questions.values():
        arrow = random.standard_normal(12)
        for a, a_star, *_ in rows:
            start = places.setdefault(a, random.standard_normal(12))
            places.setdefault(a_star, start + arrow + 0.5 * random.standard_normal(12))
    words = random.permutation(list(places)).tolist()
    vectors = WordVectors.of(words, np.array([places[word] for word in words]), answerable=600)

    accuracy, expected = in_gensim(vectors).evaluate_word_analogies(datapath("questions-words.txt"), 600)

    score = score_analogies(vectors, questions)
    assert 0.1 < score.accuracy == accuracy < 0.9
    assert [(part.name, part.right, part.covered - part.right) for part in score.sections] == [
        (part["section"], len(part["correct"]), len(part["incorrect"])) for part in expected[:-1]
    ]


def test_synonym_choice_takes_the_highest_cosine_and_gives_no_credit_for_a_tie():
    vectors = WordVectors.of(list("wabcz"), np.array([[1, 0], [2, 1], [9, 9], [0, 1], [0, 0]]))
    score = score_synonyms(vectors, ["wabc", "wbac", "zabc", "wabx"])
    assert [choice.is_right for choice in score.choices] == [True, False, False]
    assert (score.accuracy, score.coverage.covered, score.coverage.missing) == (1 / 3, 3, ("x",))
