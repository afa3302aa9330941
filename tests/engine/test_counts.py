from collections import Counter
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.ngrams.counts import MAX_ORDER, NgramCounts, sort_within_contexts
from engine.ngrams.evidence import predecessors
from engine.text.corpus import Corpus
from tests.engine import definitions
from tests.engine.definitions import corpora, ids


@given(corpora, st.sampled_from([1, 3, 1 << 16]))
def test_counts_agree_with_the_definition_however_the_sort_is_chunked(sentences, chunk):
    corpus = Corpus.of(sentences)
    with patch("engine.ngrams.counts._SORT_CHUNK", chunk):
        counts = NgramCounts.of(corpus)
    assert len(counts.levels) == MAX_ORDER
    for order, level in enumerate(counts.levels, 1):
        raw = definitions.ngrams(sentences, order)
        index = {ngram: counts.find(ids(corpus, ngram)) for ngram in raw}
        assert {ngram: level.raw[i] for ngram, i in index.items()} == raw
        assert np.count_nonzero(level.raw) == len(raw)
        assert level.raw_spectrum[1:].tolist() == [list(raw.values()).count(k) for k in range(1, 5)]
        if order < MAX_ORDER:
            continued = {ngram: level.continuation[i] for ngram, i in index.items()}
            assert continued == definitions.continuations(sentences, order)


@given(corpora, st.lists(st.sampled_from(["<s>", "</s>", "<unk>", *"abc"]), min_size=1, max_size=3))
def test_occurrences_and_the_words_before_them(sentences, ngram):
    corpus = Corpus.of(sentences)
    counts, text = NgramCounts.of(corpus), corpus.vocabulary.words(corpus.tokens)
    places = [i for i in range(len(text)) if text[i : i + len(ngram)] == ngram and "</s>" not in ngram[:-1]]
    before = Counter(text[i - 1] for i in places if ngram[0] != "<s>")

    assert counts.occurrences(ids(corpus, ngram)).tolist() == places
    found = predecessors(corpus, counts, ids(corpus, ngram))
    assert (found.occurrences, found.distinct) == (len(places), len(before))
    assert {entry.word: entry.count for entry in found.commonest} == before
    assert [entry.count for entry in found.commonest] == sorted(before.values(), reverse=True)


def test_an_ngram_longer_than_any_counted_is_not_taken_for_its_prefix():
    corpus = Corpus.of([list("abc")])
    with pytest.raises(ValueError, match="order 2"):
        NgramCounts.of(corpus, 2).find(ids(corpus, "abb"))


def test_sorting_where_context_word_and_position_would_need_more_than_64_bits():
    """The ranges are those of Arabic Wikipedia: 400,000 types and 9 million tokens."""
    random, rows = np.random.default_rng(0), 300_000
    contexts = np.sort(random.integers(0, 7_000_000, rows // 3).repeat(3)).astype(np.int32)
    contexts[: rows // 3] = 0  # one context that is longer than a chunk, as <s> is
    words = random.choice([0, 1 << 18, 399_998, 399_999], rows).astype(np.int32)
    positions = random.integers(0, 9_000_000, rows).astype(np.int32)
    assert sum(int(values.max()).bit_length() for values in (contexts, words, positions)) == 66

    found = sort_within_contexts(contexts, words, positions, 400_000)

    expected = np.lexsort((positions, words, contexts))
    np.testing.assert_array_equal(found, (positions[expected], words[expected]))


def test_keys_never_wrap_however_wide_their_parts():
    contexts = np.array([0, 0, 0, 1, 2, 2, 1000], np.int32)
    words = np.array([2**31 - 2, 5, 5, 0, 2**30, 1, 3], np.int32)
    positions = np.array([0, 2**31 - 1, 7, 1, 2, 3, 4], np.int32)
    expected = np.lexsort((positions, words, contexts))
    found = sort_within_contexts(contexts, words, positions, 2**31 - 1)
    np.testing.assert_array_equal(found, (positions[expected], words[expected]))


def test_counting_a_corpus_of_400_000_types():
    once = np.arange(400_000).reshape(-1, 5)
    rows = np.concatenate([once, once[::7], once[::11, ::-1]])
    corpus = Corpus.of([str(number) for number in row] for row in rows.tolist())
    counts = NgramCounts.of(corpus)

    assert corpus.type_count == 400_000
    for order, level in enumerate(counts.levels, 1):
        assert level.raw.sum() == len(rows) * (6 if order == 1 else 8 - order)
    for row in (0, 77, 79_992, 79_996, 79_999):
        forwards = ids(corpus, map(str, once[row]))
        for order in range(2, 6):
            assert len(counts.occurrences(forwards[:order])) == 1 + (row % 7 == 0)
            assert len(counts.occurrences(forwards[::-1][:order])) == (row % 11 == 0)
