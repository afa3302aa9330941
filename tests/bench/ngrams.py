"""Modified Kneser-Ney beside KenLM, and one probability beside NLTK."""

import random
import re
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from nltk.lm import KneserNeyInterpolated
from nltk.util import everygrams

from engine.ngrams.counts import NgramCounts
from engine.ngrams.kneser_ney import KneserNey
from engine.text.corpus import START_ID, Corpus
from tests.bench.report import Row, timed

SMALL = 1_000_000
HELD_OUT_SENTENCES = 300
TARGETS = {5: 3, 3: 2}
NLTK_ORDER, NLTK_QUERIES = 3, 7


def run(shelf, quick):
    for name in ("sotu", "arwiki"):
        if not shelf.is_ready(data_set := shelf.data_sets[name]):
            continue
        corpus = shelf.corpus(data_set).corpus
        for size in (SMALL,) if quick else (SMALL, corpus.word_count):
            with tempfile.TemporaryDirectory() as folder:
                train, test = _write_split(corpus, size, Path(folder))
                about = f"{name}, {size / 1e6:.0f}M tokens"
                about += " (all the English there is)" * (name == "sotu" and size > SMALL)
                for order in TARGETS:
                    yield _building(about, train, test, order)
                if size == SMALL:
                    yield _one_probability(about, train, test)


def _write_split(corpus, size, folder):
    """The first `size` words as tokenised text, with some sentences from all through it held out."""
    words = np.array(corpus.vocabulary.span(0, len(corpus.vocabulary)), object)
    length = size + 2 * np.count_nonzero(corpus.tokens[:size] == START_ID) if size == SMALL else None
    lines = " ".join(words[corpus.tokens[1:length]].tolist()).split(" </s> <s> ")[:-1]
    step = len(lines) // HELD_OUT_SENTENCES
    train, test = folder / "train.txt", folder / "test.txt"
    test.write_text("\n".join(lines[::step]) + "\n", "utf-8")
    del lines[::step]
    train.write_text("\n".join(lines) + "\n", "utf-8")
    return train, test


def _sentences(path):
    with path.open(encoding="utf-8") as lines:
        yield from map(str.split, lines)


def _corpus(path):
    with path.open("rb") as file:
        return Corpus.of_tokenised(iter(lambda: file.read(1 << 20) + file.readline(), b""))


def _model(train, order):
    """From the file to the first answer. A site counts all five orders, so its path is the 5-gram's."""
    corpus = _corpus(train)
    model = KneserNey(corpus, NgramCounts.of(corpus, order), order, "mkn")
    model.ladder(corpus.tokens[: order - 1].tolist(), int(corpus.tokens[order - 1]))
    return model


def _building(about, train, test, order):
    work = f"tokenised text to a modified Kneser-Ney {order}-gram: {about}"
    seconds, model = timed(lambda: _model(train, order))
    perplexity = model.perplexity(_sentences(test))
    del model
    if not (shutil.which("lmplz") and shutil.which("query")):
        return Row(
            work, seconds, note=f"perplexity {perplexity:.2f}; KenLM's lmplz and query are not on PATH"
        )
    arpa = train.with_name("model.arpa")
    # Enough memory to sort without the disk, and no more: lmplz pays for all that it is given.
    memory = f"{100 + 12 * train.stat().st_size // 2**20}M"
    command = ["lmplz", "-o", order, "-S", memory, "-T", train.parent, "--text", train, "--arpa", arpa]
    peer, _ = timed(lambda: _output(command))
    with test.open("rb") as sentences:
        summary = _output(["query", "-v", "summary", arpa], sentences)
    expected = float(re.search(r"Perplexity including OOVs:\s+(\S+)", summary)[1])
    note = f"lmplz; held-out perplexity {perplexity:.2f} and {expected:.2f}"
    same = abs(perplexity / expected - 1) < 1e-5
    return Row(work, seconds, peer, TARGETS[order], note=note, quality_holds=same)


def _output(command, stdin=None):
    return subprocess.run(
        list(map(str, command)), stdin=stdin, capture_output=True, check=True, text=True
    ).stdout


def _one_probability(about, train, test):
    """From words as strings, with a new model for each query, as in the demo.

    NLTK's conventions differ, so only the time is compared.
    """
    corpus = _corpus(train)
    counts = NgramCounts.of(corpus, NLTK_ORDER)
    peer = KneserNeyInterpolated(NLTK_ORDER, 0.75)
    marked = [["<s>", *words, "</s>"] for words in _sentences(train)]
    peer.vocab.update(word for words in marked for word in words)
    peer.counts.update(everygrams(words, max_len=NLTK_ORDER) for words in marked)

    ngrams = [gram for words in _sentences(test) for gram in everygrams(words, NLTK_ORDER, NLTK_ORDER)]
    known = [gram for gram in ngrams if all(word in peer.vocab for word in gram)]
    queries = random.Random(1).sample(known, NLTK_QUERIES)

    def ladder(ngram):
        *context, word = map(corpus.vocabulary.find, ngram)
        return KneserNey(corpus, counts, NLTK_ORDER).ladder(context, word)

    mine = statistics.median(timed(lambda gram=gram: ladder(gram))[0] for gram in queries)
    theirs = statistics.median(
        timed(lambda gram=gram: peer.score(gram[-1], gram[:-1]))[0] for gram in queries
    )
    work = f"one trigram probability with its ladder, median: {about}"
    return Row(work, 1000 * mine, 1000 * theirs, 1000, "ms", "NLTK KneserNeyInterpolated.score")
