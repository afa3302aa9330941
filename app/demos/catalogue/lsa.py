"""Latent semantic analysis at a rank of the student's choice."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from app.core.translations import Message
from app.data.readers.documents import MAX_RANK
from app.demos.collection import OWN_DOCUMENTS, collection_of, first_words, query_row
from app.demos.controls import Whole, Word
from app.demos.demo import Demo, Preset, Values
from app.demos.source import Source
from engine.arrays import Floats, Ints, best_first
from engine.documents.labelled import Documents
from engine.documents.lsa import Lsa, cosines_at
from engine.documents.tfidf import tf_idf
from engine.text.vocabulary import Vocabulary, WordScore

_MATCHES, _WORDS, _TOPICS, _TOPIC_WORDS, _DOTS = 5, 5, 6, 4, 160
_FEW_DOCUMENTS = 8  # so few that all are listed
_COMMONEST = 5_000  # a rarer word is in too few documents to lead a dimension


@dataclass(frozen=True)
class Inputs:
    query: Annotated[str, Word(Message("Query"), 200)] = ""
    rank: Annotated[int, Whole(Message("Rank k"), 1, MAX_RANK, follows_data=True)] = 2
    across: Annotated[int, Whole(Message("Map: dimension across"), 1, _TOPICS, follows_data=True)] = 1
    up: Annotated[int, Whole(Message("Map: dimension up"), 1, _TOPICS, follows_data=True)] = 2


@dataclass(frozen=True)
class Topic:
    strength: float
    positive: tuple[WordScore, ...]
    negative: tuple[WordScore, ...]


@dataclass(frozen=True)
class Match:
    document: int
    text: str
    cosine: float
    tf_idf_cosine: float
    point: Floats  # on the map
    before: list[float]  # its TF-IDF weights for `words`
    after: list[float]  # and the same, rebuilt from k dimensions


@dataclass(frozen=True)
class Result:
    rank: int
    shape: tuple[int, int]  # of the matrix that was factorised
    share_kept: float
    topics: tuple[Topic, ...]
    words: list[str]  # the query's, then those that it implies most
    query: Floats  # in k dimensions
    best: Floats  # the first match, likewise
    matches: tuple[Match, ...]
    axes: tuple[int, int]
    query_point: Floats
    points: Floats  # of a sample of the documents
    point_labels: Ints
    labels: tuple[dict[str, str], ...]


def run(inputs: Inputs, source: Source) -> Result:
    parts = collection_of(source)
    documents: Documents = parts["documents"]
    lsa: Lsa = parts["lsa"]
    bags, points, rank = documents.bags, parts["lsa-points"], min(inputs.rank, lsa.rank)
    if rank < inputs.rank:
        source.notes.append(Message("This matrix has rank %(rank)s, so nothing is dropped.", rank=rank))
    if not source.text:
        source.notes.append(Message("The commonest words were left out of the matrix, as stop words."))
    row = query_row(inputs.query, bags, lsa.idf, source)
    query = lsa.project(row)[0]
    cosines = cosines_at(points, query, rank)
    best = best_first(cosines.round(5), len(points) if len(points) <= _FEW_DOCUMENTS else _MATCHES)
    implied = best_first(lsa.related_words(query, rank, _COMMONEST), _WORDS)
    words = list(dict.fromkeys([*row.indices.tolist(), *implied.tolist()]))[:_WORDS]
    weights = tf_idf(bags.counts[best], lsa.idf)
    plain = (weights @ tf_idf(row, lsa.idf).T).toarray()[:, 0]
    before, after = (
        weights[:, words].toarray().tolist(),
        lsa.rebuilt(points[best], rank, words).round(5).tolist(),
    )
    axes = [min(axis, lsa.rank) - 1 for axis in (inputs.across, inputs.up)]
    sample = documents.training[:_DOTS]
    return Result(
        rank=rank,
        shape=(len(documents.training), int(np.count_nonzero(lsa.idf))),
        share_kept=lsa.share_kept(rank),
        topics=tuple(_topic(lsa, bags.vocabulary, number) for number in range(min(_TOPICS, lsa.rank))),
        words=bags.vocabulary.words(words),
        query=query[:rank],
        best=points[best[0], :rank],
        matches=tuple(
            Match(
                i, documents.text(i), float(cosines[i]), float(plain[n]), points[i, axes], before[n], after[n]
            )
            for n, i in enumerate(best.tolist())
        ),
        axes=(axes[0] + 1, axes[1] + 1),
        query_point=query[axes],
        points=points[sample][:, axes],
        point_labels=documents.labels[sample],
        labels=parts["labels"],
    )


def _topic(lsa: Lsa, vocabulary: Vocabulary, number: int) -> Topic:
    weights = np.array(lsa.topics[:_COMMONEST, number])

    def end(sign: int) -> tuple[WordScore, ...]:
        heaviest = best_first(sign * weights.round(5), _TOPIC_WORDS)
        telling = (i for i in heaviest if sign * weights[i] > 0.2 * np.abs(weights).max())
        return tuple(WordScore(vocabulary.word(i), float(weights[i])) for i in telling)

    return Topic(float(lsa.strengths[number]), end(1), end(-1))


def _stored(documents: str, query: str, rank: int, across: int = 2) -> Values:
    return {"documents": documents, "query": query, "rank": str(rank), "across": str(across), "up": "3"}


_PETS = "cat pet\ndog pet\ncat pet food\ndog pet food\nbank money\nbank loan money\nfood money"
_ARABIC_PETS = "قطة حيوان\nكلب حيوان\nقطة حيوان طعام\nكلب حيوان طعام\nبنك مال\nبنك قرض مال\nطعام مال"

DEMO = Demo(
    name="lsa",
    title=Message("Latent semantic analysis"),
    summary=Message("Keep a few dimensions of the TF-IDF matrix, and find documents that lack your words."),
    inputs=Inputs,
    run=run,
    uses="documents",
    own_text=OWN_DOCUMENTS,
    accepts=lambda data_set: not data_set.name.startswith("negation"),  # these have no topics
    suggest=first_words,
    presets=[
        Preset(Message("Doctors in real speeches"), _stored("sotu-passages", "doctors", 100)),
        Preset(Message("Inflation in the news"), _stored("topics-en", "inflation", 8)),
        Preset(Message("Cat, dog and pet"), {"text": _PETS, "query": "cat", "rank": "2"}),
        # This is clearer than Wikipedia, whose first dimensions are its article templates.
        Preset(Message("The doctor, in Arabic"), _stored("topics-ar", "الدكتور", 8, across=4)),
        Preset(Message("Cinema in Wikipedia"), _stored("wiki-dialect", "السينما", 100)),
        Preset(Message("Cat, dog and pet, in Arabic"), {"text": _ARABIC_PETS, "query": "قطة", "rank": "2"}),
    ],
)
