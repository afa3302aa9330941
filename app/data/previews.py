"""What a user is shown of an upload once it is built, so that a misreading is seen at once."""

import re
from dataclasses import dataclass

import numpy as np

from app.core.translations import Language, Message
from app.data.catalogue import DataSet
from app.data.library import Shelf
from app.data.vector_files import MAX_WORDS
from engine.text.corpus import END_ID, FIRST_WORD_ID, START_ID, Corpus
from engine.text.folding import FoldedVocabulary
from engine.text.tokens import ARABIC_LETTER
from engine.text.vocabulary import Vocabulary

_SHOWN_WORDS, _JUDGED_WORDS, _SEARCHED_TOKENS = 30, 500, 2_000
_CLEAR_MAJORITY = 0.7
_MISREAD_ARABIC = re.compile("[À-ÿ]{3}")  # Windows-1256 read as Windows-1252
_OTHER_LANGUAGE = {
    "ar": Message("The file seems to be in Arabic, but it was added as English."),
    "en": Message("The file seems not to be in Arabic, but it was added as Arabic."),
}


@dataclass(frozen=True)
class Preview:
    samples: list[str]  # sentences from the start, the middle and the end, or the first words of vectors
    language: Language  # as far as its letters tell
    notes: list[Message]
    questions: list[Message]  # on what the user may want otherwise


def preview_of(shelf: Shelf, data_set: DataSet) -> Preview:
    reading = shelf.parts(data_set).get("reading", {})  # which vectors lack, as do the first release's builds
    notes, questions = (list(map(Message.from_json, reading.get(key, ()))) for key in ("notes", "questions"))
    if data_set.kind == "corpus":
        corpus = shelf.corpus(data_set).corpus
        vocabulary, first, samples = corpus.vocabulary, FIRST_WORD_ID, _sentences(corpus)
    else:
        vocabulary, first = shelf.vectors(data_set, data_set.languages[0]).vocabulary, 0
        samples = [" · ".join(vocabulary.span(0, 10))]
        if len(vocabulary) == MAX_WORDS:
            notes.append(Message("Words after the first %(limit)s were left out.", limit=f"{MAX_WORDS:,}"))
        if isinstance(vocabulary, FoldedVocabulary):
            notes.append(
                Message("Its Arabic spelling is normalised. Words are found by their ordinary spelling too.")
            )
    language = _language(vocabulary, first) or data_set.languages[0]
    if language not in data_set.languages:
        questions.insert(0, _OTHER_LANGUAGE[language])
    return Preview(samples, language, notes, questions)


def _sentences(corpus: Corpus) -> list[str]:
    starts = {0}
    for place in (len(corpus.tokens) // 2, len(corpus.tokens) - 1):
        since = max(place - _SEARCHED_TOKENS, 0)
        starts.update((since + np.flatnonzero(corpus.tokens[since : place + 1] == START_ID)[-1:]).tolist())
    sentences = []
    for start in sorted(starts):
        ids = corpus.tokens[start + 1 : start + _SHOWN_WORDS + 2].tolist()
        shown = ids[: ids.index(END_ID)] if END_ID in ids else ids[:_SHOWN_WORDS]
        words = [word[:40] for word in corpus.vocabulary.words(shown)]
        sentences.append(" ".join(words) + " …" * (END_ID not in ids))
    return sentences


def _language(vocabulary: Vocabulary, first: int) -> Language | None:
    """Of the commonest words, unless they are mixed."""
    words = [word for word in vocabulary.span(first, first + _JUDGED_WORDS) if word.isalpha()]
    arabic = sum(bool(ARABIC_LETTER.search(word) or _MISREAD_ARABIC.search(word)) for word in words)
    if max(arabic, len(words) - arabic) <= _CLEAR_MAJORITY * len(words):
        return None
    return "ar" if 2 * arabic > len(words) else "en"
