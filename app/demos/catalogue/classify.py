"""A classifier trained on labelled documents, with four kinds of features."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

import numpy as np

from app.core.translations import Message
from app.data.catalogue import DataSet
from app.data.readers.documents import MAX_RANK
from app.demos.controls import SEED, Choice, Switch, Word
from app.demos.demo import Demo, Preset, Training
from app.demos.source import Source
from engine.arrays import Floats, best_first
from engine.classify.scores import Scores, score
from engine.classify.texts import KINDS, Classification, Kind, TextClassifier, TrainingStage, train_on_texts
from engine.documents.labelled import Documents
from engine.documents.lsa import Lsa
from engine.documents.means import table_for
from engine.text.corpus import Corpus
from engine.text.tokens import tokenise
from engine.vectors.ppmi import window_spaces

_FEATURES = {
    "tf-idf": Message("TF-IDF"),
    "lsa": Message("LSA"),
    "mean": Message("Mean of word vectors"),
    "fasttext": Message("fastText"),
}
_SHARES = {"1": Message("1%%"), "10": Message("10%%"), "100": Message("All")}
_PRETRAINED = {"en": "minilm-en", "ar": "arwiki"}
_WINDOW, _VECTOR_WORDS = 5, 15_000
_CUES, _CUES_AMONG, _MISTAKES = 6, 2_000, 2


@dataclass(frozen=True)
class Inputs:
    sentence: Annotated[str, Word(Message("Sentence"), 600)] = ""
    features: Annotated[Kind, Choice(Message("Features"), _FEATURES)] = "tf-idf"
    compare: Annotated[bool, Switch(Message("Compare all four kinds of features"))] = False
    labelled: Annotated[str, Choice(Message("Training labels to use"), _SHARES, trains=True)] = "100"
    seed: Annotated[int, SEED] = 1


@dataclass(frozen=True)
class Mistake:
    text: str
    truth: int
    predicted: int


@dataclass(frozen=True)
class Tested:
    classifier: TextClassifier
    scores: Scores
    mistakes: tuple[Mistake, ...]  # those that it was surest of


@dataclass(frozen=True)
class Standing:
    features: Kind
    name: Message
    feature_count: int
    accuracy: float
    macro_f1: float


@dataclass(frozen=True)
class Result:
    features: Kind
    labels: tuple[dict[str, str], ...]
    verdict: Classification
    predicted: int
    runner_up: int
    pushes: list[tuple[str, float]]  # each known term's part in the lead of the one over the other
    word_pushes: dict[str, float]  # the same by word: each of a bigram's words gets half
    scores: Scores  # on the held-out documents
    baseline: float  # the accuracy of always answering the commonest training label
    labelled: int
    held_out: int
    cues: list[list[str]]  # the common terms that favour each label most
    mistakes: tuple[Mistake, ...]
    standings: list[Standing]
    word_vectors: str  # the data set that they came from


def vectors_from(_inputs: Inputs, source: Source) -> DataSet:
    """Pretrained word vectors where the machine has them; otherwise they are made from the training texts."""
    assert source.data_set
    pretrained = source.shelf.data_sets[_PRETRAINED[source.language]]
    return pretrained if source.shelf.is_ready(pretrained) else source.data_set


def train(inputs: Inputs, source: Source) -> Training:
    documents: Documents = source.parts["documents"]

    def table(kind: Kind) -> Floats | None:
        if kind == "lsa":
            # The stored LSA lacks the commonest words, which say much about a dialect or an era.
            return Lsa.of(documents.bags.counts[documents.training], MAX_RANK).topics
        if kind != "mean":
            return None
        if (pretrained := vectors_from(inputs, source)) is not source.data_set:
            return table_for(documents.bags.vocabulary, source.shelf.vectors(pretrained, source.language))
        corpus = Corpus.of(tokenise(documents.text(i)) for i in documents.training)
        return table_for(
            documents.bags.vocabulary, next(window_spaces(corpus, [_WINDOW], _VECTOR_WORDS)).vectors
        )

    labelled = documents.training[: _labelled_count(inputs, documents)]
    fittings: dict[Kind, TrainingStage] = {}
    for number, kind in enumerate(KINDS):
        for fitting in train_on_texts(documents, labelled, kind, table(kind), inputs.seed):
            fittings = fittings | {kind: fitting}
            yield (number + fitting.step.done) / len(KINDS), partial(_tested, documents, fittings)


def _labelled_count(inputs: Inputs, documents: Documents) -> int:
    return max(len(documents.training) * int(inputs.labelled) // 100, documents.label_count)


def _tested(documents: Documents, fittings: dict[Kind, TrainingStage]) -> dict[Kind, Tested]:
    truth, tested = documents.labels[documents.held_out], {}
    for kind, fitting in fittings.items():
        predicted = fitting.held_out.round(6).argmax(axis=1)  # so that rounding error breaks no tie
        wrong = np.flatnonzero(predicted != truth)
        mistakes = tuple(
            Mistake(documents.text(documents.held_out[i]), int(truth[i]), int(predicted[i]))
            for i in wrong[best_first(fitting.held_out[wrong].max(axis=1), _MISTAKES)]
        )
        tested[kind] = Tested(fitting.classifier, score(truth, predicted, documents.label_count), mistakes)
    return tested


def run(inputs: Inputs, source: Source) -> Result:
    documents: Documents = source.parts["documents"]
    trained: dict[Kind, Tested] = source.trained
    if inputs.features not in trained:
        source.notes.append(Message("Those features have not been trained yet, so this shows TF-IDF."))
    tested = trained.get(inputs.features, trained["tf-idf"])
    verdict = tested.classifier.explain(inputs.sentence)
    first, second = best_first(verdict.scores, 2).tolist()
    pushes = [
        (it.term, float(it.scores[first] - it.scores[second])) for it in verdict.contributions if it.value
    ]
    if unknown := [part.term for part in verdict.contributions if not part.value and " " not in part.term]:
        source.notes.append(
            Message("Unknown here, and so left out: %(words)s.", words=" · ".join(unknown[:12]))
        )
    weights = tested.classifier.model.weights[:_CUES_AMONG]
    leads = (weights - weights.mean(axis=1, keepdims=True)).T
    commonest = np.bincount(documents.labels[documents.training]).argmax()
    return Result(
        features=tested.classifier.kind,
        labels=source.parts["labels"],
        verdict=verdict,
        predicted=first,
        runner_up=second,
        pushes=pushes,
        word_pushes=_by_word(pushes),
        scores=tested.scores,
        baseline=float((documents.labels[documents.held_out] == commonest).mean()),
        labelled=_labelled_count(inputs, documents),
        held_out=len(documents.held_out),
        cues=[
            tested.classifier.vocabulary.words(i for i in best_first(lead, _CUES) if lead[i] > 0.01)
            for lead in leads
        ],
        mistakes=tested.mistakes,
        word_vectors=vectors_from(inputs, source).name,
        standings=[
            Standing(
                kind, _FEATURES[kind], it.classifier.feature_count, it.scores.accuracy, it.scores.macro_f1
            )
            for kind, it in trained.items()
        ],
    )


def _by_word(pushes: list[tuple[str, float]]) -> dict[str, float]:
    totals: dict[str, float] = {}
    for term, push in pushes:
        for word in term.split():
            totals[word] = totals.get(word, 0) + push / len(term.split())
    return totals


def _preset(label: Message, documents: str, sentence: str, **others: str) -> Preset:
    return Preset(label, {"documents": documents, "sentence": sentence, **others})


_ORDER = {"features": "fasttext", "compare": "true"}

DEMO = Demo(
    name="classify",
    title=Message("Train a text classifier"),
    summary=Message("Train on labelled documents, see how each word votes, and test on documents held out."),
    inputs=Inputs,
    run=run,
    train=train,
    second_data=vectors_from,
    uses="documents",
    suggest=lambda source: {"sentence": source.parts["documents"].text(0)[:600]},
    presets=[
        _preset(Message("Which era?"), "sotu-passages", "I ask Congress to protect the jobs of our people"),
        _preset(
            Message("Which topic?"),
            "topics-en",
            "The club doctor says the striker needs surgery before the final",
        ),
        _preset(Message("Not bad"), "negation-en", "The film was not bad", **_ORDER),
        _preset(
            Message("Egyptian or Standard?"),
            "wiki-dialect",
            "الكتاب ده من أهم الكتب اللي اتكتبت عن تاريخ مصر",
        ),
        _preset(
            Message("Which topic, in Arabic?"),
            "topics-ar",
            "قال الطبيب إن المهاجم يحتاج إلى جراحة قبل نهائي الكأس",
        ),
        _preset(Message("Not boring, in Arabic"), "negation-ar", "الفيلم غير ممل", **_ORDER),
    ],
)
