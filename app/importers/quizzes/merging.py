"""A question as a file now has it, with what was added in the studio and the file does not speak of."""

from math import isclose

from rapidfuzz import fuzz

from app.core.translations import LANGUAGES, other_language
from app.course.documents import Option, QuestionDocument
from app.course.ids import new_id
from app.course.texts import with_flags
from app.importers.quizzes import moodle
from app.text.bilingual import Text

_A_CORRECTION = 60  # out of 100: an answer less like the old one is another answer, with an id of its own


def merged(old: QuestionDocument, new: QuestionDocument) -> QuestionDocument:
    """Returns `old` itself if the file changes nothing."""
    if new == old:
        return old
    changed = {
        "prompt": _text(old.prompt, new.prompt),
        "explanation": _text(old.explanation, new.explanation),
        "teaches": new.teaches or old.teaches,
        "answers": _answers(old, new),
    }
    if old.kind == new.kind:
        changed |= {name: getattr(old, name) for name in {"fixed_order", "marking"} - new.model_fields_set}
    result = new.model_copy(update=changed)
    return old if result == old else with_flags(result, old)


def _text(old: Text, new: Text) -> Text:
    if all(new[language] in ("", old[language]) for language in LANGUAGES):
        return old
    if any(old[of] and not new[of] and old[of] == new[other_language(of)] for of in LANGUAGES):
        return new  # the same words, this time under the right language
    return Text(en=new.en or old.en, ar=new.ar or old.ar)


def _answers(old: QuestionDocument, new: QuestionDocument) -> tuple[Option, ...]:
    if "true-false" in (old.kind, new.kind) and old.kind != new.kind:
        return new.answers
    if old.kind == new.kind and (not new.answers or (new.kind == "short" and _typed(old) == _typed(new))):
        return old.answers
    partners: dict[str, Option] = {}
    likenesses = [(_likeness(a, b, new), a, b) for a in old.answers for b in new.answers]
    for likeness, before, after in sorted(likenesses, key=lambda entry: -entry[0]):
        if likeness >= _A_CORRECTION and before not in partners.values():
            partners.setdefault(after.id, before)
    keeps_weights = _same_marking(old, new, partners)
    answers = []
    for answer in new.answers:
        if (partner := partners.get(answer.id)) is None:
            answers.append(answer.model_copy(update={"id": new_id("answer")}))
            continue
        kept = {name: _text(getattr(partner, name), getattr(answer, name)) for name in ("text", "feedback")}
        # A corrected key moves a match to another row, and its translation must go with it.
        holders = (it for it in (partner, *old.answers) if it.match.agrees_with(answer.match))
        kept["match"] = _text(next(holders, partner).match, answer.match)
        diagnosis = {
            name: getattr(answer, name) or getattr(partner, name)
            for name in ("misconception", "teaches", "last")
        }
        weight = partner.weight if keeps_weights else answer.weight
        answers.append(answer.model_copy(update={"id": partner.id, "weight": weight, **kept, **diagnosis}))
    if new.kind == "true-false":
        answers.sort(key=lambda answer: answer.id != old.answers[0].id if old.answers else False)
    return tuple(answers)


def _likeness(old: Option, new: Option, question: QuestionDocument) -> float:
    if question.kind == "true-false":
        return 100 * (old.id == new.id)
    if old.part != new.part:
        return 0
    if new.value is not None:
        return 100 if old.value == new.value else _A_CORRECTION * (old.weight == new.weight == 1)
    pairs = [(old.text[of] + old.match[of], new.text[of] + new.match[of]) for of in LANGUAGES]
    whole = max((fuzz.ratio(before, after) for before, after in pairs if after), default=0)
    if question.kind == "matching" and (old.text or new.text):
        # A row is known by its text, since its match is the key, which may be what was corrected.
        texts = (fuzz.ratio(old.text[of], new.text[of]) for of in LANGUAGES if new.text[of])
        return max([*texts, min(whole, _A_CORRECTION)])
    return whole


def _same_marking(old: QuestionDocument, new: QuestionDocument, partners: dict[str, Option]) -> bool:
    """An export to Moodle rescales weights or leaves them out, which is no correction of them."""
    if old.kind != new.kind or not len(old.answers) == len(new.answers) == len(partners):
        return False
    if new.kind in ("matching", "written"):
        return not any(answer.weight for answer in new.answers)
    exported = dict(zip((answer.id for answer in old.answers), moodle.weights_of(old), strict=True))
    return all(isclose(exported[partners[a.id].id], a.weight, abs_tol=1e-6) for a in new.answers)


def _typed(question: QuestionDocument) -> set[tuple[str, float, str, str]]:
    return {
        (typed, answer.weight, answer.feedback.en, answer.feedback.ar)
        for answer in question.answers
        for typed in moodle.spellings(answer)
    }
