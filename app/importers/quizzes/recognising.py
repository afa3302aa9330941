"""Which of a file's questions a page has already, although either may have been corrected since."""

import hashlib
import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from app.core.translations import LANGUAGES, Language
from app.course.documents import Option, QuestionDocument
from app.importers.quizzes.quiz import CHOICES, Question

# How alike, out of 100, two wordings must be to count as one question.
_WITH_THE_SAME_LABEL = 60
_FROM_THE_SAME_FILE = 75
_FROM_ANYWHERE = 93
_A_CORRECTED_OPTION = 85
_CORRECTED_IN_THE_SAME_FILE = 90
_COMPARISONS = 500_000
_COMPARED_LENGTH = 400
_ORIGIN = len("q-000000")


@dataclass(frozen=True)
class Match:
    item_id: str
    is_guess: bool
    is_namesake: bool = False  # another question, which only has its name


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
    # Two files may share their name and their questions' names. An unchanged question shows they are one.
    is_the_same_file = any(match.item_id[:_ORIGIN] == ids[0][:_ORIGIN] for match in pairing.found.values())
    by_label = {item_id[_ORIGIN:]: item_id for item_id in sorted(pairing.old, key=familiar.__contains__)}
    namesakes = {index: by_label.get(ids[index][_ORIGIN:], "") for index in pairing.new}
    for index, item_id in namesakes.items():
        if item_id in pairing.old and _is_a_correction(
            pairing.new[index], present[item_id], is_the_same_file and item_id in familiar
        ):
            pairing.pair(index, item_id, is_guess=True)
    for language in LANGUAGES:
        pairing.by_likeness(language, familiar, is_the_same_file)
    return pairing.found | {
        index: Match(item_id, is_guess=True, is_namesake=True)
        for index, item_id in namesakes.items()
        if index in pairing.new and item_id in pairing.old and item_id in familiar
    }


def _is_a_correction(new: QuestionDocument, old: QuestionDocument, is_the_same_file: bool) -> bool:
    """A correction changes the prompt a little, the key, or some options. Another question changes more."""
    language = next((it for it in LANGUAGES if new.prompt[it] and old.prompt[it]), None)
    if language is None:
        return False
    prompts = fuzz.ratio(new.prompt[language][:_COMPARED_LENGTH], old.prompt[language][:_COMPARED_LENGTH])
    is_close = prompts >= (_CORRECTED_IN_THE_SAME_FILE if is_the_same_file else _FROM_ANYWHERE)
    if not (_same_numbers(new, old) or (is_the_same_file and is_close)):
        return False
    options, keys = (_share_kept(new, old, language, weight) for weight in (-2, 0))
    if is_close:
        # "Choose the right answer" may begin any question.
        return options > 0 or new.kind != old.kind or new.kind not in (*CHOICES, "matching")
    # True, false, yes and no are the options of any number of questions.
    is_telling = sum(len(option.text[language]) for option in new.answers) > 15
    return is_telling and prompts >= _WITH_THE_SAME_LABEL and options >= 0.75 and keys == 1


def _share_kept(new: QuestionDocument, old: QuestionDocument, language: Language, above: float) -> float:
    """Of the options whose weight is above the given one."""
    ours, theirs = (
        [_said(option, language) for option in document.answers if option.weight > above]
        for document in (new, old)
    )
    kept = sum(
        bool(process.extractOne(it, theirs, scorer=fuzz.ratio, score_cutoff=_A_CORRECTED_OPTION))
        for it in ours
    )
    return kept / len(ours) if ours else 1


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

    def by_likeness(self, language: Language, familiar: set[str], is_the_same_file: bool) -> None:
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
                if is_same and _is_a_correction(document, other, is_the_same_file and item_id in familiar):
                    pairs.append((-likeness, index, item_id))
        for _, index, item_id in sorted(pairs):
            self.pair(index, item_id, is_guess=True)


def _wording(document: QuestionDocument, language: Language) -> str:
    answers = (_said(option, language) for option in document.answers)
    return "\n".join([document.prompt[language], *sorted(filter(None, answers))])


def _said(option: Option, language: Language) -> str:
    return f"{option.text[language]}{option.match[language]}{'' if option.value is None else option.value}"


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
