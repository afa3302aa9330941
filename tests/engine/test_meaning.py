"""Concordances, count tables, neighbours, eras, bias and translation, against their definitions."""

import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.linalg import orthogonal_procrustes
from scipy.spatial.distance import cosine
from scipy.stats import ortho_group

from engine.text.corpus import Corpus
from engine.vectors.bias import place_on_axis
from engine.vectors.company import company_of, concordance_lines, positions_beside
from engine.vectors.count_table import weigh_table
from engine.vectors.eras import aligned_eras, biggest_movers, follow
from engine.vectors.neighbourhood import neighbourhood
from engine.vectors.procrustes import fit_on_plane
from engine.vectors.space import WordVectors
from engine.vectors.translation import Entry, Pair, covered_pairs, fit, split_pairs

texts = st.lists(st.lists(st.sampled_from("abcde"), min_size=1, max_size=9), min_size=1, max_size=8)
seeds = st.integers(0, 1000)


def space(matrix, prefix="w"):
    return WordVectors.of([f"{prefix}{i}" for i in range(len(matrix))], matrix)


@given(texts, st.integers(1, 4))
def test_company_is_what_a_loop_over_the_windows_finds(sentences, window):
    corpus, word = Corpus.of(sentences), sentences[0][0]
    positions = np.flatnonzero(corpus.tokens == corpus.vocabulary.find(word))
    sides = [
        (words[max(i - window, 0) : i], words[i + 1 : i + 1 + window])
        for words in sentences
        for i in range(len(words))
        if words[i] == word
    ]
    near = Counter(other for before, after in sides for other in before + after)
    everywhere = Counter(other for words in sentences for other in words)

    company = company_of(corpus, positions, window)
    assert {found.word: found.count for found in company.commonest} == near
    for found in company.commonest:
        chance = everywhere[found.word] / everywhere.total()
        assert found.lift == pytest.approx(near[found.word] / near.total() / chance)
        beside = positions_beside(corpus, positions, corpus.vocabulary.find(found.word), window)
        assert len(beside) == sum(found.word in before + after for before, after in sides)
    assert all(found.lift > 1 for found in company.telling)
    lines = concordance_lines(corpus, positions, window, 100)
    assert [(list(x.words[: x.centre]), list(x.words[x.centre + 1 :])) for x in lines] == sides


@given(arrays(int, (3, 4), elements=st.integers(0, 9)), st.sampled_from([0.5, 0.75, 1]))
def test_a_count_table_follows_the_textbook_formula(counts, alpha):
    assume(counts.any())
    table, total = weigh_table(counts, alpha), counts.sum()
    for (w, c), count in np.ndenumerate(counts):
        chance = counts[w].sum() / total * counts[:, c].sum() ** alpha / (counts.sum(axis=0) ** alpha).sum()
        assert table.ppmi[w, c] == pytest.approx(
            max(math.log2(count / total / chance), 0) if count else 0, abs=1e-9
        )
    assert (table.points**2).sum() == pytest.approx(
        np.linalg.eigvalsh(table.ppmi @ table.ppmi.T)[-2:].sum(), abs=1e-9
    )


@given(seeds)
def test_neighbours_and_leans_agree_with_scipy(seed):
    vectors = space(np.random.default_rng(seed).normal(size=(30, 6)))
    rows = vectors.rows(range(30))
    order = sorted(range(1, 30), key=lambda i: cosine(rows[0], rows[i]))
    found = neighbourhood(vectors, 0, order[20])
    assert [near.word for near in found.neighbours] == [f"w{i}" for i in order[:12]]
    assert (found.comparison.rank, found.histogram.sum()) == (21, 29)

    first = rows[0] / np.linalg.norm(rows[0]) + rows[1] / np.linalg.norm(rows[1])
    scores = [cosine(row, rows[2]) - cosine(row, first) for row in rows]
    axis = place_on_axis(vectors, [0, 1], [2], range(30))
    assert [lean.score for lean in axis.leans] == pytest.approx(scores)
    assert axis.usual == pytest.approx(np.percentile(scores, [5, 95]), abs=1e-5)
    assert axis.furthest[0][0] == f"w{3 + np.argmax(scores[3:])}"


@given(seeds)
def test_the_steps_on_a_plane_lead_to_scipys_rotation(seed):
    source, target = np.random.default_rng(seed).normal(size=(2, 4, 2))
    steps = fit_on_plane(source, target)
    assert steps.rotation == pytest.approx(orthogonal_procrustes(source, target)[0].T)
    assert steps.u @ steps.v_transposed == pytest.approx(steps.rotation)
    assert steps.u * steps.strengths @ steps.v_transposed == pytest.approx(target.T @ source)
    c, s = math.cos(math.radians(steps.degrees)), math.sin(math.radians(steps.degrees))
    assert np.array([[c, -s], [s, c]]) * [1, -1 if steps.reflects else 1] == pytest.approx(steps.rotation)


def test_only_the_word_that_changed_its_topic_drifts():
    random = np.random.default_rng(0)

    def era(topic_of_mover):
        topics = [[f"t{t}w{i}" for i in range(8)] + ["mover"] * 2 * (t == topic_of_mover) for t in range(8)]
        return Corpus.of(random.choice(topics[i % 8], 5).tolist() for i in range(800))

    eras = aligned_eras({"old": era(0), "new": era(1)}, least=2)
    old, new = follow(eras, "mover")
    assert [{near.word[:2] for near in stop.neighbours} for stop in (old, new)] == [{"t0"}, {"t1"}]
    assert old.cosine < 0.3 < 0.9 < old.usual_cosine
    assert follow(eras, "t5w0")[0].cosine > 0.9
    assert "mover" in biggest_movers(eras[0], 1)


@pytest.mark.parametrize("wider", [0, 5])
def test_a_rotated_copy_is_translated_perfectly_but_only_after_training(wider):
    matrix = np.random.default_rng(1).normal(size=(100, 10))
    turned = np.pad(matrix, ((0, 0), (0, wider))) @ ortho_group.rvs(10 + wider, random_state=1)
    spaces = space(matrix, "s"), space(turned, "t")
    entries = [Entry(("absent", f"s{i}"), (f"t{i}", "absent")) for i in range(120)]
    training, held_out = split_pairs(covered_pairs(entries, *spaces), seed=1)
    assert (len(training), len(held_out)) == (80, 20)
    assert fit(training, held_out, *spaces).at_1 == 1
    assert fit([], held_out, *spaces).at_5 <= 0.2


def test_directions_that_no_pair_decides_are_left_as_they_were():
    """The one pair asks for a turn within the plane of two vectors, and says nothing about the rest."""
    first, second, *others = np.linalg.qr(np.random.default_rng(0).normal(size=(6, 6))).Q
    pairs = [Pair(0, (0,))]
    rotation = fit(pairs, pairs, space(first[None]), space((first + second)[None])).rotation
    assert rotation @ first == pytest.approx((first + second) / 2**0.5, abs=1e-3)
    assert others @ rotation.T == pytest.approx(np.array(others), abs=1e-3)


def test_precision_counts_any_listed_translation_within_the_first_k():
    angles = np.radians([0, 10, 20, 30, 40, 50, 60])
    target = space(np.column_stack([np.cos(angles), np.sin(angles)]))
    held_out = [Pair(0, (0,)), Pair(0, (6, 4)), Pair(0, (5,)), Pair(1, (0,))]
    found = fit([], held_out, space(np.array([[1, 0], [0, 0]])), target)
    assert (found.ranks.tolist(), found.at_1, found.at_5) == ([1, 5, 6, 7], 0.25, 0.5)


@given(seeds)
def test_no_held_out_answer_is_trained_on(seed):
    training, held_out = split_pairs([Pair(i, (i // 2,)) for i in range(40)], seed)
    assert len(training) > len(held_out) > 0
    assert not {pair.targets for pair in training} & {pair.targets for pair in held_out}
