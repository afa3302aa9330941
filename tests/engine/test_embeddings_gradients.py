"""Every gradient against finite differences of a loss that is written out here, pair by pair."""

from functools import partial

import numpy as np
import pytest
from scipy.special import expit, log_softmax

from engine.embeddings.architectures import Pairs
from engine.embeddings.glove import least_squares, weighting
from engine.embeddings.objectives import negative_sampling, softmax
from engine.embeddings.update import one_update, small_tables
from engine.embeddings.windows import Blocks, Text, window_weights

close = partial(np.testing.assert_allclose, atol=1e-6)


def finite_differences(loss, array, step=1e-5):
    gradient = np.zeros(array.shape)
    for index in np.ndindex(array.shape):
        value = array[index]
        array[index] = value + step
        above = loss()
        array[index] = value - step
        gradient[index] = (above - loss()) / (2 * step)
        array[index] = value
    return gradient


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("sources", [[2], [0, 3, 4], [1, 1, 2]])
@pytest.mark.parametrize("negatives", [None, [0, 4], [3, 3, 1]])
def test_one_update(seed, sources, negatives):
    inputs, outputs = small_tables(5, 3, seed)

    def loss():
        scores = outputs @ inputs[sources].mean(axis=0)
        if negatives is None:
            return -log_softmax(scores)[1]
        return -np.log(expit(scores[1])) - np.log(expit(-scores[negatives])).sum()

    update = one_update(inputs, outputs, sources, 1, negatives, rate=0.1)
    close(update.before.loss, loss())
    close(update.errors, update.before.probabilities - update.labels)
    moves = [(inputs, update.inputs), (outputs, update.outputs)]
    for table, move in moves:
        close(move.before, table[move.ids])
        close(move.gradient, finite_differences(loss, table)[move.ids])
        close(move.after, move.before - 0.1 * move.gradient)
    for table, move in moves:
        table[move.ids] = move.after
    close(update.after.loss, loss())
    assert update.after.loss < update.before.loss


def test_an_update_worked_by_hand():
    update = one_update(np.array([[1.0, 0]]), np.array([[0.0, 1], [0, -2]]), [0], 0, [1], rate=1)
    close(update.before.probabilities, [0.5, 0.5])
    close(update.before.loss, 2 * np.log(2))
    close(update.inputs.after, [[1, 1.5]])
    close(update.outputs.after, [[0.5, 1], [-0.5, -2]])


@pytest.mark.parametrize("architecture", ["skipgram", "cbow"])
@pytest.mark.parametrize("negatives", [0, 3])
def test_a_batch_of_blocks(architecture, negatives):
    random = np.random.default_rng(0)
    sentences = np.repeat(np.arange(4), [5, 1, 12, 2])  # one word is alone; one sentence spans two blocks
    shapes = Blocks.of(Text(sentences, sentences), window=2).shapes
    weights = window_weights(2)[shapes]
    (blocks, centres, span), noise, size = weights.shape, 4, 6
    sources, targets = (centres, span) if architecture == "skipgram" else (span, centres)
    target_ids = random.integers(size, size=(blocks, targets))
    inputs = random.normal(size=(blocks, sources, 2))
    outputs = random.normal(size=(blocks, targets + noise, 2) if negatives else (size, 2))

    def pair_loss(block, hidden, target):
        if not negatives:
            return -log_softmax(outputs @ hidden)[target_ids[block, target]]
        scores = outputs[block] @ hidden
        return -np.log(expit(scores[target])) - negatives * np.log(expit(-scores[targets:])).mean()

    def loss():
        if architecture == "skipgram":
            return sum(
                w * pair_loss(b, inputs[b, c], word) for (b, c, word), w in np.ndenumerate(weights) if w
            )
        return sum(
            pair_loss(b, np.average(inputs[b], axis=0, weights=weights[b, c]), c)
            for b, c in np.argwhere(weights.any(axis=2))
        )

    gradient = Pairs.of(architecture, 2, negatives, noise).gradient(shapes, target_ids, inputs, outputs)
    pairs = weights.sum() if architecture == "skipgram" else weights.any(axis=2).sum()
    close(gradient.mean_loss(), loss() / pairs)
    close(gradient.inputs, finite_differences(loss, inputs))
    close(gradient.outputs, finite_differences(loss, outputs))


@pytest.mark.parametrize("count", [1, 7, 100, 5000])
def test_gloves_gradients(count):
    word, context = np.random.default_rng(count).normal(size=(2, 4))

    def loss():
        difference = word[:3] @ context[:3] + word[3] + context[3] - np.log(count)
        return min(1, (count / 100) ** 0.75) * difference**2

    counts = np.array([count], float)
    fit = least_squares(word[None], context[None], counts, weighting(counts))
    close(fit.losses, [loss()])
    close(fit.word_gradient[0], finite_differences(loss, word))
    close(fit.context_gradient[0], finite_differences(loss, context))


def test_glove_damps_rare_pairs_and_caps_frequent_ones():
    close(weighting(np.array([0, 6.25, 100, 1e6])), [0, 0.125, 1, 1])


def test_huge_scores_do_not_overflow():
    hidden, outputs, positive = np.float32([[100]]), np.float32([[-100], [100]]), np.float32([[1, 0]])
    with np.errstate(over="raise", invalid="raise", divide="raise"):
        for step in (
            softmax(hidden, outputs, positive),
            negative_sampling(hidden, outputs, positive, np.ones_like(positive)),
        ):
            close(step.losses().sum(), 20_000)
            close(step.errors, [[-1, 1]])
