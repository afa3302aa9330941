"""Which of a file's questions a page has already, although either may have been corrected since."""

import hashlib
import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from app.core.translations import LANGUAGES, Language
from app.course.documents import QuestionDocument
from app.importers.quizzes.quiz import Question

# How alike, out of 100, two wordings must be to count as one question.
_WITH_THE_SAME_LABEL = 60
_FROM_THE_SAME_FILE = 75
_FROM_ANYWHERE = 93
_COMPARISONS = 500_000
_COMPARED_LENGTH = 400
_ORIGIN = len("q-000000")


@dataclass(frozen=True)
class Match:
    item_id: str
    is_guess: bool


def ids_for(questions: Sequence[Question], page_id: str, file_name: str) -> list[str]:
    """An id tells which file a question came from, and its label there, so nothing else need be stored."""
    labels = [question.id or question.name for question in questions]
    times, origin = Counter(labels), _digest(page_id, file_name.partition(".")[0])[:6]
    return [
        f"q-{origin}-{_digest(label if label and times[label] == 1 else question.document.model_dump_json())}"
        for question, label in zip(questions, labels, strict=True)
    ]


def recognise(
    questions: Sequence[Question], ids: Sequence[str], present: Mapping[str, QuestionDocument]
) -> dict[int, Match]:
    """From a question's index to the one that it is. The surest signs are tried first."""
    pairing = _Pairing([question.document for question in questions], present)
    for index, question in enumerate(questions):
        pairing.pair(index, question.id, is_guess=False)
    for language in LANGUAGES:
        pairing.by(
            lambda document, of: (document.kind, _wording(document, of), _feedback(document, of)), language
        )
        pairing.by(_wording, language)
    # A file may come back under another name, but then most of its questions are unchanged.
    origins = {item_id[:_ORIGIN] for item_id in (*ids[:1], *(m.item_id for m in pairing.found.values()))}
    familiar = {
        item_id
        for item_id in pairing.old
        if re.match("q-[0-9a-f]{6}-", item_id) and item_id[:_ORIGIN] in origins
    }
    by_label = {item_id[_ORIGIN:]: item_id for item_id in sorted(pairing.old, key=familiar.__contains__)}
    for index, document in list(pairing.new.items()):
        if (item_id := by_label.get(ids[index][_ORIGIN:], "")) in pairing.old:
            language = document.prompt.language_for("en")
            likeness = fuzz.ratio(_wording(document, language), _wording(present[item_id], language))
            if item_id in familiar or (
                likeness >= _WITH_THE_SAME_LABEL and _same_numbers(document, present[item_id])
            ):
                pairing.pair(index, item_id, is_guess=True)
    for language in LANGUAGES:
        pairing.by_likeness(language, familiar)
    return pairing.found


class _Pairing:
    def __init__(self, new: Sequence[QuestionDocument], old: Mapping[str, QuestionDocument]) -> None:
        self.new, self.old = dict(enumerate(new)), dict(old)  # those with no partner yet
        self.found: dict[int, Match] = {}

    def pair(self, index: int, item_id: str, *, is_guess: bool) -> None:
        if index in self.new and item_id in self.old:
            del self.new[index], self.old[item_id]
            self.found[index] = Match(item_id, is_guess)

    def by(self, key: Callable[[QuestionDocument, Language], Hashable], language: Language) -> None:
        waiting: dict[Hashable, deque[str]] = defaultdict(deque)
        for item_id, document in self.old.items():
            if document.prompt[language]:
                waiting[key(document, language)].append(item_id)
        for index, document in list(self.new.items()) if waiting else ():
            if same := waiting.get(key(document, language)):
                self.pair(index, same.popleft(), is_guess=False)

    def by_likeness(self, language: Language, familiar: set[str]) -> None:
        """The closest pairs first. Among thousands, each is compared only with those near its own place."""
        new = [index for index, document in self.new.items() if document.prompt[language]]
        old = [item_id for item_id, document in self.old.items() if document.prompt[language]]
        wordings = [_wording(self.old[item_id], language)[:_COMPARED_LENGTH] for item_id in old]
        pairs = []
        for rank, index in enumerate(new if old else ()):
            document, width = self.new[index], _COMPARISONS // len(new)
            start = max(min(len(old) - len(new) + rank - width // 2, len(old) - width), 0)
            wording, near = _wording(document, language)[:_COMPARED_LENGTH], wordings[start : start + width]
            for _, likeness, place in process.extract(wording, near, scorer=fuzz.ratio, score_cutoff=40):
                item_id = old[start + place]
                other = self.old[item_id]
                if item_id in familiar:
                    is_same = (
                        likeness >= _FROM_THE_SAME_FILE or other.prompt[language] == document.prompt[language]
                    )
                else:
                    is_same = likeness >= _FROM_ANYWHERE and _same_numbers(document, other)
                if is_same:
                    pairs.append((-likeness, index, item_id))
        for _, index, item_id in sorted(pairs):
            self.pair(index, item_id, is_guess=True)


def _wording(document: QuestionDocument, language: Language) -> str:
    answers = (
        f"{a.text[language]}{a.match[language]}{'' if a.value is None else a.value}" for a in document.answers
    )
    return "\n".join([document.prompt[language], *sorted(filter(None, answers))])


def _feedback(document: QuestionDocument, language: Language) -> Hashable:
    return document.explanation[language], *(
        (a.weight, a.tolerance, a.feedback[language]) for a in document.answers
    )


def _same_numbers(new: QuestionDocument, old: QuestionDocument) -> bool:
    """Variants of one exercise differ in little else."""
    language = new.prompt.language_for("en")
    return re.findall(r"\d+", new.prompt[language]) == re.findall(r"\d+", old.prompt[language])


def _digest(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:12]
