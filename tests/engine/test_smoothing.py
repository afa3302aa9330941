import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.ngrams.continuation import contest, kongs
from engine.ngrams.counts import NgramCounts
from engine.ngrams.held_out import every_experiment, in_each_half
from engine.ngrams.mass import redistribute
from engine.ngrams.sampling import generate
from engine.ngrams.smoothing import METHODS, Smoother, perplexity
from engine.ngrams.tallies import in_vocabulary, tally_text, tally_words
from engine.text.corpus import Corpus
from tests.engine import definitions
from tests.engine.definitions import corpora, ids

# With <unk> in the training text, every word of the vocabulary can follow one context.
crowded = st.lists(st.lists(st.sampled_from(["a", "a", "<unk>"]), min_size=1, max_size=9), min_size=1)
contexts = st.lists(st.sampled_from(["<s>", "</s>", "<unk>", *"aaabbc"]), max_size=4)
settings = st.tuples(*[st.floats(0.01, 1)] * 3)
every_method = pytest.mark.parametrize("method", METHODS)


def counted(sentences):
    corpus = Corpus.of(sentences)
    return corpus, NgramCounts.of(corpus)


def known(sentences, words):
    return [word if word in {"<s>", "</s>"}.union(*sentences) else "<unk>" for word in words]


def defined(method, sentences, order, context, d, k, weight):
    """The whole distribution, from dicts."""
    words = {"</s>", "<unk>"}.union(*sentences)
    if method in ("kn", "mkn"):
        discount = d if method == "kn" else None
        return {w: definitions.kneser_ney(sentences, order, discount, context, w) for w in words}
    p = dict.fromkeys(words, 1 / len(words))
    for n in range(1, min(order, len(context) + 1) + 1):
        ngrams = definitions.ngrams(sentences, n)
        c = {w: ngrams[*context[len(context) - n + 1 :], w] for w in words}
        total, unseen = sum(c.values()), [w for w in words if not c[w]]
        if method == "add-k":
            p = {w: (c[w] + k) / (total + k * len(words)) for w in words}
        elif not total:
            continue
        elif method == "mle" or (method == "backoff" and n > 1 and not unseen):
            p = {w: c[w] / total for w in words}
        elif method == "interpolation" and n > 1:
            p = {w: (1 - weight) * c[w] / total + weight * p[w] for w in words}
        else:
            kept = {w: max(c[w] - d, 0) / total for w in words}
            heirs = unseen if method == "backoff" and n > 1 else words
            scale = (1 - sum(kept.values())) / sum(p[w] for w in heirs)
            p = {w: kept[w] + scale * p[w] * (w in heirs) for w in words}
    return p


@every_method
@given(corpora | crowded, contexts, settings)
def test_each_method_adds_up_to_one_in_any_context_and_is_its_definition(method, sentences, context, setting):
    (corpus, counts), context = counted(sentences), known(sentences, context)
    words = np.arange(1, len(corpus.vocabulary), dtype=np.int32)
    tallies = tally_words(counts, ids(corpus, context), words)
    found = Smoother(method, len(words), *setting).estimate(tallies).probability

    assert found.sum() == pytest.approx(1, abs=1e-12)
    expected = defined(method, sentences, len(context) + 1, context, *setting)
    assert dict(zip(corpus.vocabulary.words(words), found, strict=True)) == pytest.approx(expected, abs=1e-12)


@given(corpora | crowded, corpora, st.integers(1, 5), st.sampled_from(METHODS), settings)
def test_a_text_is_scored_as_its_words_are(sentences, test, order, method, setting):
    (corpus, counts), test = counted(sentences), [words[:5] for words in test[:2]]
    tallies = tally_text(counts, in_vocabulary(Corpus.of(test), corpus), order)
    smoother = Smoother(method, len(corpus.vocabulary) - 1, *setting)
    found = smoother.estimate(tallies).probability

    alone = [smoother.estimate(tallies[:n]).probability for n in range(1, order + 1)]
    np.testing.assert_array_equal(list(smoother.at_each_order(tallies)), alone)
    marked = [known(sentences, ["<s>", *words, "</s>"]) for words in test]
    expected = [
        defined(method, sentences, order, words[:i], *setting)[words[i]]
        for words in marked
        for i in range(1, len(words))
    ]
    assert found == pytest.approx(expected, abs=1e-12)


def test_perplexity_is_the_inverse_geometric_mean_and_one_zero_ruins_it():
    assert perplexity(np.array([1 / 2, 1 / 8, 1 / 4])) == pytest.approx(4)
    assert perplexity(np.array([1, 0.0])) == math.inf


@given(corpora, st.lists(st.sampled_from("ab"), min_size=1, max_size=2), st.sampled_from(METHODS))
def test_the_mass_of_the_unseen_words(sentences, context, method):
    (corpus, counts), context = counted(sentences), known(sentences, context)
    smoother = Smoother(method, len(corpus.vocabulary) - 1)
    found = redistribute(corpus, counts, ids(corpus, context), 3, [smoother])

    p = defined(method, sentences, len(context) + 1, context, 0.75, 1, 0.5)
    seen = definitions.ngrams(sentences, len(context) + 1)
    assert found.methods[0].unseen_mass == pytest.approx(sum(p[w] for w in p if not seen[*context, w]))
    assert found.words
    for share in found.words:
        assert share.count == seen[*context, share.word]
        assert share.probabilities[method] == pytest.approx(p[share.word])


@given(corpora, st.integers(1, 5), st.lists(st.sampled_from("abz"), max_size=3), st.integers(1, 100))
def test_a_generated_sentence_has_its_maximum_likelihood_probability(sentences, order, opening, seed):
    corpus, counts = counted(sentences)
    found = generate(corpus, counts, order, ids(corpus, opening), seed)

    assert found == generate(corpus, counts, order, ids(corpus, opening), seed)
    words = ["<s>", *(factor.word for factor in found.factors)]
    assert len(found.factors) >= max(len(opening), 1)
    expected = [defined("mle", sentences, order, words[:i], 1, 1, 1)[words[i]] for i in range(1, len(words))]
    assert [factor.probability for factor in found.factors] == pytest.approx(expected)
    assert all(factor.count for factor in found.factors if factor.drawn)
    assert 2**found.log2_probability == pytest.approx(math.prod(expected), rel=1e-9, abs=0)


@pytest.mark.parametrize(
    ("order", "shares"), [(1, {"a": 0.3, "b": 0.2, "</s>": 0.5}), (2, {"a": 0.6, "b": 0.4})]
)
def test_words_are_drawn_in_proportion_to_their_counts(order, shares):
    corpus, counts = counted("aaabb")
    drawn = Counter(generate(corpus, counts, order, [], seed).factors[0].word for seed in range(2000))
    assert {word: times / 2000 for word, times in drawn.items()} == pytest.approx(shares, abs=0.035)


@given(corpora, st.integers(1, 3), st.sampled_from(["alternate", "halves"]), st.sampled_from([2, 1 << 16]))
def test_the_held_out_experiment_is_that_of_counting_each_half(sentences, order, split, chunk):
    corpus, counts = counted(sentences)
    if split == "alternate":
        halves = sentences[::2], sentences[1::2]
    else:
        starts = np.cumsum([0, *(len(words) + 2 for words in sentences)])
        middle = int((starts < starts[-1] // 2).sum())
        halves = sentences[:middle], sentences[middle:]
    training, held = (definitions.ngrams(half, order) for half in halves)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("engine.ngrams.held_out._CHUNK", chunk)
        found = every_experiment(corpus, counts)[order, split]

    again = {c: [held[g] for g in training if training[g] == c] for c in range(1, 10)}
    means = {c: sum(times) / len(times) for c, times in again.items() if times}
    assert {group.count: group.mean for group in found.groups} == pytest.approx(means)
    assert (found.training_size, found.held_out_size) == (training.total(), held.total())
    assert found.unseen == sum(held[g] for g in held if g not in training)
    for ngram in training:
        assert in_each_half(corpus, counts, ids(corpus, ngram), split) == (training[ngram], held[ngram])


@given(corpora, st.sampled_from(["<s>", "<unk>", *"ab"]), st.floats(0.01, 1))
def test_bigram_kneser_ney_without_a_floor(sentences, context, discount):
    corpus, counts = counted(sentences)
    words = list(range(1, len(corpus.vocabulary)))
    found = contest(corpus, counts, ids(corpus, [context])[0], words, discount).candidates

    bigrams = definitions.ngrams(sentences, 2)
    before = Counter(word for _, word in bigrams)
    assert [each.continuation for each in found] == [before[each.word] / len(bigrams) for each in found]
    assert sum(each.kneser_ney for each in found) == pytest.approx(1)
    assert sum(each.absolute_discounting for each in found) == pytest.approx(1)
    ratios = [n / before[word] for word, n in Counter(w for words in sentences for w in words).items()]
    assert [kong.count / kong.predecessors for kong in kongs(corpus, counts, 9)] == sorted(ratios)[::-1]
