"""One word's TF-IDF weight in one document."""

import math
from functools import cache
from random import Random

import numpy as np
from scipy import sparse

from app.core.translations import Language, Message
from app.exercises.catalogue.slips import NO_LOGARITHM, WRONG_BASE
from app.exercises.catalogue.words import company
from app.exercises.family import Exercise, Family, Mistake, Slip, Step
from app.text.number_forms import number
from engine.documents.tfidf import document_frequencies, inverse_frequencies, weighted

OCCURRENCES = Slip(
    "occurrences-for-document-frequency",
    Message("Occurrences in place of documents"),
    Message("You added up the word's occurrences. Its df counts the documents that have it, each once."),
)
IDF_ONLY = Slip(
    "idf-without-tf",
    Message("Forgetting the term frequency"),
    Message("You stopped at the idf. Multiply it by the word's count in this document."),
)


@cache
def _weighed(count: int, holders: int, documents: int) -> tuple[int, float, float]:
    """df, idf and the weight. Of the other documents, all that matters is whether they have the word."""
    column = [count] + [1] * (holders - 1) + [0] * (documents - holders)
    counts = sparse.csr_array(np.array(column, np.float32)[:, None])
    idf = inverse_frequencies(counts, "textbook")
    return document_frequencies(counts).item(), idf.item(), float(weighted(counts, idf).data[0])


def draw(chance: Random, language: Language) -> Exercise:
    words, _ = company(chance, language)
    documents, column = chance.randint(4, 6), chance.randrange(len(words))
    rows = [[chance.choice((0, 1, 1, 2, 3)) for _ in words] for _ in range(documents)]
    holders, count = chance.sample(range(documents), chance.randint(2, documents - 1)), chance.randint(2, 5)
    for index, row in enumerate(rows):
        row[column] = count if index == holders[0] else chance.randint(1, 3) * (index in holders)
    df, idf, answer = _weighed(count, len(holders), documents)
    return Exercise(
        prompt=Message(
            "The table has a row of counts for every document in a collection. What is the TF-IDF weight of "
            "*%(word)s* in document %(document)s? Take tf as the raw count and "
            r"$\mathrm{idf} = \log_{10}(N / \mathrm{df})$, with no smoothing and no normalisation.",
            word=words[column],
            document=holders[0] + 1,
        ),
        table=[(Message("Document"), *words), *(tuple(map(str, (n, *row))) for n, row in enumerate(rows, 1))],
        is_matrix=True,
        answer=answer,
        places=3,
        steps=[
            Step(
                Message("Count all the documents, and those that have *%(word)s*.", word=words[column]),
                f"N = {documents}, df = {df}",
            ),
            Step(
                Message("Take the logarithm of their ratio, to base 10."),
                f"idf = log₁₀({documents} / {df}) = {number(idf)}",
            ),
            Step(
                Message("Multiply by the word's count in this document."),
                f"{count} × {number(idf)} = {number(answer, 3)}",
            ),
        ],
        mistakes=[
            Mistake(OCCURRENCES, count * math.log10(documents / sum(row[column] for row in rows)), 1),
            Mistake(WRONG_BASE, count * math.log(documents / df), 2),
            Mistake(NO_LOGARITHM, count * documents / df, 2),
            Mistake(IDF_ONLY, idf, 3),
        ],
    )


FAMILY = Family(
    name="tf-idf",
    title=Message("A TF-IDF weight"),
    draw=draw,
    slips=(OCCURRENCES, WRONG_BASE, NO_LOGARITHM, IDF_ONLY),
)
