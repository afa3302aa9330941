"""One classifier over four kinds of features.

Each kind is a linear function of a text's weighted terms. So whichever was trained, the model folds into
one weight for each term and label, and a score splits exactly into the terms' contributions.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np

from engine.arrays import Floats, Ints
from engine.classify.fasttext import train_fasttext, with_bigrams
from engine.classify.log_linear import LogLinear, Step, train_log_linear
from engine.documents.bags import Bags, Sparse, count_terms
from engine.documents.labelled import Documents
from engine.documents.means import shares
from engine.documents.tfidf import inverse_frequencies, tf_idf
from engine.text.tokens import tokenise
from engine.text.vocabulary import Vocabulary

Kind = Literal["tf-idf", "lsa", "mean", "fasttext"]
KINDS: tuple[Kind, ...] = get_args(Kind)
PENALTY = 0.1


@dataclass(frozen=True)
class Contribution:
    term: str
    value: float  # in the text's vector: its TF-IDF weight, or its share of the mean; 0 if it is unknown
    scores: Floats  # what it adds to each label's score


@dataclass(frozen=True)
class Classification:
    contributions: tuple[Contribution, ...]  # of each distinct term, in the text's order
    biases: Floats
    scores: Floats
    probabilities: Floats


@dataclass(frozen=True)
class TextClassifier:
    kind: Kind
    vocabulary: Vocabulary
    term_weights: Floats  # 0 for a term that the model knows nothing about
    model: LogLinear  # folded: a row for each term
    feature_count: int  # before folding

    def explain(self, text: str) -> Classification:
        terms = with_bigrams(tokenise(text)) if self.kind == "fasttext" else tokenise(text)
        row = _rows(self.kind, count_terms(self.vocabulary, terms), self.term_weights)
        values, contributions = row.toarray()[0], []
        for term in dict.fromkeys(terms):
            column = self.vocabulary.find(term)
            value = 0 if column is None else float(values[column])
            contributions.append(Contribution(term, value, value * self.model.weights[column or 0]))
        scores, probabilities = self.model.scores(row)[0], self.model.probabilities(row)[0]
        return Classification(tuple(contributions), self.model.biases, scores, probabilities)


@dataclass(frozen=True)
class TrainingStage:
    step: Step
    classifier: TextClassifier
    held_out: Floats  # the probabilities that it gives the held-out documents


def train_on_texts(
    documents: Documents, labelled: Ints, kind: Kind, table: Floats | None = None, seed: int = 0
) -> Iterator[TrainingStage]:
    """Only the documents in `labelled` show their labels; all the training documents give the idf.

    `table` has a vector for each word: LSA's topics, or word vectors. Zeros mean that there is none.
    """
    bags = documents.bags
    if kind == "fasttext":
        texts = documents.texts.span(0, len(documents.texts))
        bags = Bags.of_terms(with_bigrams(tokenise(text)) for text in texts)
        weights = inverse_frequencies(bags.counts[labelled], "counts")
    else:
        weights = inverse_frequencies(bags.counts[documents.training])
    if table is not None:
        # A pretrained vector may exist for a word that no training document has: the rarest kind of word.
        weights = np.where(table.any(axis=1), np.where(weights > 0, weights, weights.max()), 0)
    rows = _rows(kind, bags.counts, weights)
    labels, tested = documents.labels[labelled], rows[documents.held_out]
    if kind == "fasttext":
        steps = train_fasttext(rows[labelled], labels, documents.label_count, seed)
    else:
        features = rows[labelled] if table is None else rows[labelled] @ table
        steps = train_log_linear(features, labels, documents.label_count, PENALTY)
    for step in steps:
        folded = step.model.weights if table is None else table @ step.model.weights.astype(np.float32)
        model = LogLinear(folded.astype(np.float32), step.model.biases)
        size = int(np.count_nonzero(weights)) if table is None else table.shape[1]
        classifier = TextClassifier(kind, bags.vocabulary, weights, model, size)
        yield TrainingStage(step, classifier, model.probabilities(tested))


def _rows(kind: Kind, counts: Sparse, weights: Floats) -> Sparse:
    return tf_idf(counts, weights) if kind in ("tf-idf", "lsa") else shares(counts, weights)
