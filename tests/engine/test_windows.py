import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.ngrams.counts import NgramCounts
from engine.text.corpus import Corpus
from engine.vectors.ppmi import WindowSpace, window_spaces
from engine.vectors.space import WordVectors
from engine.vectors.windows import Excerpt, compare_neighbours, excerpt, explain_neighbour
from tests.engine import definitions
from tests.engine.definitions import corpora

_random = np.random.default_rng(0)
SENTENCES = [[f"w{n}" for n in _random.integers(0, 40, _random.integers(1, 12))] for _ in range(150)]
CORPUS = Corpus.of(SENTENCES)
COUNTS = NgramCounts.of(CORPUS, 1)
SPACES = list(window_spaces(CORPUS, [2, 5]))
WORDS = SPACES[0].vectors.vocabulary.span(0, 40)
word_ids = st.integers(0, 39)


def cosines(space, word):
    rows = space.vectors.matrix.astype(float)
    found = rows @ rows[word] / np.linalg.norm(rows, axis=1) / np.linalg.norm(rows[word])
    return {WORDS[i]: found[i] for i in np.argsort(-found) if i != word}


@given(word_ids)
def test_neighbours_and_their_ranks_under_the_other_window(word):
    small, large = (cosines(space, word) for space in SPACES)
    lists = compare_neighbours(word, *SPACES)
    for found, here, there in zip(lists, (small, large), (large, small), strict=True):
        assert [(entry.word, entry.score, entry.rank, entry.other_rank) for entry in found] == [
            (name, pytest.approx(here[name], abs=1e-5), rank, list(there).index(name) + 1)
            for rank, name in enumerate(list(here)[:10], 1)
        ]


@pytest.mark.parametrize("seed", range(3))
def test_words_whose_vectors_differ_by_rounding_error_are_ranked_by_frequency(seed):
    random = np.random.default_rng(seed)
    rows = random.normal(size=100) * (1 + 1e-7 * random.normal(size=(8, 100)))
    space = WindowSpace(1, WordVectors.of(list("abcdefgh"), rows), np.ones(8))
    listed, _ = compare_neighbours(0, space, space)
    assert [(entry.word, entry.other_rank) for entry in listed] == list(
        zip("bcdefgh", range(1, 8), strict=True)
    )


def test_a_word_is_never_its_own_neighbour():
    first, second = window_spaces(Corpus.of([["a", "b"]]), [1, 2])
    assert [[entry.word for entry in side] for side in compare_neighbours(0, first, second)] == [["b"], ["b"]]


@given(st.lists(word_ids, min_size=2, max_size=2, unique=True), st.sampled_from([0, 1]))
def test_shared_contexts_agree_with_the_definition(pair, side):
    space, names = SPACES[side], [WORDS[i] for i in pair]
    counts = definitions.pairs(SENTENCES, space.window, set(WORDS))
    ppmi = definitions.ppmi(counts)
    expected = {
        context: (*(counts[name, context] for name in names), pytest.approx(weight, abs=1e-5))
        for context in WORDS
        if (weight := min(ppmi.get((name, context), 0) for name in names))
    }

    found = explain_neighbour(CORPUS, COUNTS, space, *pair, how_many=40)

    assert {it.word: (it.with_word, it.with_neighbour, it.weight) for it in found.contexts} == expected
    assert found.score == pytest.approx(cosines(space, pair[0])[names[1]])
    telling = [it.weight**2 * math.log1p(min(it.with_word, it.with_neighbour)) for it in found.contexts]
    assert telling == sorted(telling, reverse=True)


@given(corpora, st.integers(1, 10))
def test_an_excerpt_is_a_real_occurrence_that_fills_the_window_best(sentences, window):
    corpus = Corpus.of(sentences)
    word, reach = corpus.vocabulary.word(3), window + 3
    places = [(words, i) for words in sentences for i in range(len(words)) if words[i] == word]
    words, i = max(places, key=lambda at: min(at[1], window) + min(len(at[0]) - at[1] - 1, window))

    found = excerpt(corpus, NgramCounts.of(corpus, 1), 0, window, np.array([], int))

    shown = tuple(words[max(i - reach, 0) : i + reach + 1])
    assert found == Excerpt(shown, min(i, reach), i > reach, len(words) - i - 1 > reach)


def test_an_excerpt_prefers_the_contexts_that_were_shown():
    corpus = Corpus.of([["a", "b"], ["a", "c"]])
    assert excerpt(corpus, NgramCounts.of(corpus, 1), 0, 2, np.array([2])).words == ("a", "c")
