from collections import Counter

import numpy as np
import pytest
from gensim.models import Word2Vec
from gensim.models.fasttext import ft_ngram_hashes
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from engine.embeddings.sampling import draw, keep_probabilities, noise_distribution
from engine.embeddings.subwords import Subwords
from engine.embeddings.tables import MeansOfRows, Rows, Table, distinct
from engine.embeddings.windows import Blocks, Text, window_weights
from engine.text.corpus import Corpus


def test_subsampling_and_noise_agree_with_gensim():
    counts = {f"w{rank}": 50_000 // rank for rank in range(1, 200)}
    peer = Word2Vec(min_count=1, sample=1e-3, vector_size=4)
    peer.build_vocab_from_freq(counts)
    frequencies = np.array([counts[word] for word in peer.wv.index_to_key])
    assert keep_probabilities(frequencies, 1e-3) == pytest.approx(peer.wv.expandos["sample_int"] / 2**32)
    assert noise_distribution(frequencies).cumsum() == pytest.approx(peer.cum_table / 2**31)
    assert keep_probabilities(frequencies, 0).min() == 1


def test_draws_follow_the_distribution_in_no_order():
    words = draw(noise_distribution(np.array([81, 16, 1])), 40_000, np.random.default_rng(0))
    assert np.bincount(words[:20_000]) / 20_000 == pytest.approx(np.array([27, 8, 1]) / 36, abs=0.01)


def test_subsampling_thins_each_word_by_its_own_probability():
    text = Text.of(Corpus.of([["a", "a", "b"]] * 5000), 2)
    kept = text.subsampled(np.array([0.25, 1]), np.random.default_rng(0))
    assert np.bincount(kept.words) == pytest.approx([2500, 5000], rel=0.05)


@given(st.lists(st.lists(st.sampled_from("abcdef"), max_size=40), max_size=6), st.integers(1, 20))
def test_blocks_hold_the_mean_of_all_window_sizes(sentences, window):
    corpus = Corpus.of(sentences)
    words = corpus.vocabulary.span(3, 7)
    expected = Counter()
    for sentence in sentences:
        ids = [words.index(word) for word in sentence if word in words]
        for i, j in np.ndindex(len(ids), len(ids)):
            if i != j:
                expected[ids[i], ids[j]] += sum(abs(i - j) <= size for size in range(1, window + 1)) / window

    blocks, found = Blocks.of(Text.of(corpus, 4), window), Counter()
    weights = window_weights(window)[blocks.shapes]
    for block, centre, word in np.argwhere(weights):
        found[blocks.centres[block, centre], blocks.words[block, word]] += weights[block, centre, word]
    assert found == pytest.approx(+expected, rel=1e-4)


def test_the_papers_example_of_ngrams():
    assert Subwords(3, 3).ngrams("where") == ["<wh", "whe", "her", "ere", "re>"]


@given(st.lists(st.text("abé<كتب語😀", max_size=9), min_size=1, max_size=5))
def test_buckets_agree_with_gensim(words):
    owners, buckets = Subwords().hashed(words)
    for index, word in enumerate(words):
        assert sorted(buckets[owners == index]) == sorted(ft_ngram_hashes(word, 3, 6, 2_000_000))


def test_each_ngram_is_listed_with_its_own_bucket():
    subwords = Subwords()
    for ngram, bucket in zip(subwords.ngrams("كاتب"), subwords.hashed(["كاتب"])[1], strict=True):
        assert bucket in ft_ngram_hashes(ngram.strip("<>"), len(ngram), len(ngram), 2_000_000)


@pytest.mark.parametrize("pooled", [False, True])
def test_steps_for_a_repeated_row_add_up(pooled):
    random = np.random.default_rng(0)
    table = Table(random.random((6, 5), np.float32), np.arange(6, dtype=np.float32))
    members = np.eye(6) + pooled * np.eye(6, k=2)
    shares = members / members.sum(axis=1, keepdims=True)
    ids, gradient = (
        random.integers(6, size=(3, 8), dtype=np.int32)[:, ::2],
        random.random((3, 4, 5), np.float32),
    )
    if pooled:
        lookup = MeansOfRows(table, sparse.csr_array(shares, dtype=np.float32), ids)
    else:
        lookup = Rows(table, ids)
    assert lookup.vectors == pytest.approx(shares[ids] @ table.rows, abs=1e-6)

    expected = table.rows - np.einsum("abr,abd->rd", members[ids], gradient) / (
        2 + 3 * table.expected_uses[:, None]
    )
    lookup.update(gradient, rate=0.5, curvature=3)
    assert table.rows == pytest.approx(expected, abs=1e-5)


@given(st.lists(st.integers(0, 30), min_size=1, max_size=40))
def test_distinct_agrees_with_numpy(ids):
    for found, expected in zip(distinct(np.array(ids), 31), np.unique(ids, return_inverse=True), strict=True):
        assert found.tolist() == expected.tolist()


def test_an_id_beyond_the_table_is_refused():
    table = Table(np.zeros((3, 2), np.float32), np.ones(3, np.float32))
    with pytest.raises(IndexError):
        Rows(table, np.array([0, 3]))
    with pytest.raises(IndexError):
        MeansOfRows(table, sparse.csr_array(np.eye(4, dtype=np.float32)), np.array([3]))
