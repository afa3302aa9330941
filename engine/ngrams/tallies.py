"""All that the counts say about a batch of predictions. It is looked up once, and serves every method."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Ints
from engine.ngrams.counts import Level, NgramCounts
from engine.ngrams.discounts import by_count
from engine.text.corpus import START_ID, UNKNOWN_ID, Corpus

UNSEEN, TOO_SHORT = -1, -2  # in place of the index of a context


@dataclass(frozen=True)
class Tally:
    """One kind of count, for n predictions of a word w after a context h. If they share h, n may be 1."""

    count: Ints  # (n,): c(h w)
    total: Ints  # (n,): Σ_v c(h v)
    followers_by_count: Ints  # (3, n): how many words after h have count 1, 2, and 3 or more
    spectrum: Ints  # [k] is the number of n-grams of this order whose count is k

    @property
    def followers(self) -> Ints:
        followers: Ints = self.followers_by_count.sum(axis=0)
        return followers


@dataclass(frozen=True)
class Tallies:
    """Those of one order."""

    raw: Tally
    continuation: Tally
    followers_lower_total: Ints  # (n,): Σ c(h′ v) over the words v after h; h′ is h without its earliest word
    fits: NDArray[np.bool_]  # (n,): whether the context is long enough for this order


def in_vocabulary(test: Corpus, training: Corpus) -> Ints:
    """The tokens of a test text under the training corpus's ids."""
    words = test.vocabulary.span(0, len(test.vocabulary))
    found = (training.vocabulary.find(word, exactly=True) for word in words)
    ids: Ints = np.array([UNKNOWN_ID if i is None else i for i in found], np.int32)[test.tokens]
    return ids


def tally_text(counts: NgramCounts, tokens: Ints, order: int) -> list[Tallies]:
    """For each token but <s>, given the tokens before it in its sentence. Lowest order first."""
    positions = np.flatnonzero(tokens != START_ID)
    words, opens_sentence = tokens[positions], tokens[positions - 1] == START_ID
    contexts = shorter_contexts = np.zeros(len(words), np.int64)  # a unigram's is the empty one
    tallies = []
    for n, level in enumerate(counts.levels[:order], 1):
        ngrams = _find_ngrams(level, contexts, words)
        tallies.append(_tally_order(counts, n, ngrams, contexts, shorter_contexts))
        # The n-gram that ends on one word is the next word's context, one order up.
        at_start = START_ID if n == 1 else TOO_SHORT  # <s> is the first unigram
        shorter_contexts, contexts = contexts, np.where(opens_sentence, at_start, np.roll(ngrams, 1))
    return tallies


def tally_words(counts: NgramCounts, context: Sequence[int], words: Ints) -> list[Tallies]:
    """For each of the words after one context, up to the order that uses all of it. Lowest order first."""
    tallies, shorter = [], 0
    for n, level in enumerate(counts.levels[: len(context) + 1], 1):
        found = counts.find(context[len(context) - n + 1 :])
        index = UNSEEN if found is None else found
        ngrams = np.full(len(words), UNSEEN) if found is None else level.find_each(found, words)
        tallies.append(_tally_order(counts, n, ngrams, np.array([index]), np.array([shorter])))
        shorter = index
    return tallies


def _find_ngrams(level: Level, contexts: Ints, words: Ints) -> Ints:
    """The index of each n-gram h w in its level, or else UNSEEN or TOO_SHORT."""
    sharing: dict[int, list[int]] = defaultdict(list)
    for prediction, context in enumerate(contexts.tolist()):
        sharing[context].append(prediction)
    ngrams: Ints = np.minimum(contexts, UNSEEN)
    for context, predictions in sharing.items():
        if context >= 0:
            ngrams[predictions] = level.find_each(context, words[predictions])
    return ngrams


def _tally_order(counts: NgramCounts, order: int, ngrams: Ints, contexts: Ints, shorter: Ints) -> Tallies:
    """Given the indices of h w, h and h′. Each distinct context is summed once, and `which` spreads it."""
    level, is_seen = counts.levels[order - 1], ngrams >= 0
    shorter_of = dict(zip(contexts.tolist(), shorter.tolist(), strict=True))
    distinct = sorted(shorter_of)
    which = np.searchsorted(distinct, contexts)
    followers = [level.after(context) if context >= 0 else slice(0) for context in distinct]

    def tally(ngram_counts: Ints, spectrum: Ints) -> Tally:
        count = np.zeros(len(ngrams), np.int32)
        count[is_seen] = ngram_counts[ngrams[is_seen]]
        totals = np.array([ngram_counts[rows].sum() for rows in followers], np.int64)
        by_counts = np.array([by_count(ngram_counts[rows]) for rows in followers], np.int64).reshape(-1, 3)
        return Tally(count, totals[which], by_counts[which].T, spectrum)

    lower_totals = [
        _total_after(counts, order - 1, shorter_of[context], level.last_word[rows])
        for context, rows in zip(distinct, followers, strict=True)
    ]
    return Tallies(
        raw=tally(level.raw, level.raw_spectrum),
        continuation=tally(level.continuation, level.continuation_spectrum),
        followers_lower_total=np.array(lower_totals, np.int64)[which],
        fits=contexts != TOO_SHORT,
    )


def _total_after(counts: NgramCounts, order: int, context: int, words: Ints) -> int:
    """Σ c(context v) over these words, all of which were seen after it."""
    if not (order and len(words)):
        return 0
    level = counts.levels[order - 1]
    ngrams = counts.unigram_rows(words) if order == 1 else level.find_each(context, words)
    return int(level.raw.take(ngrams).sum())
