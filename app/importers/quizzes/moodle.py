"""What GIFT and Moodle XML share: Moodle's weights and typed answers, and what it has no place for."""

import re
from collections.abc import Iterator, Mapping, Sequence
from zlib import crc32

from app.assessment.references import labels, names_by_label
from app.core.errors import Problem
from app.core.translations import LANGUAGES, Message
from app.course.documents import Option, QuestionDocument
from app.course.texts import texts_of
from app.importers.quizzes.html_tree import Node, parse_html
from app.importers.quizzes.quiz import Fields, number
from app.importers.quizzes.texts import TextReader, TextWriter
from app.text.bilingual import Text
from app.text.markdown import plain_text, tokens_of

# Moodle's importer refuses any weight but these and their negatives.
GRADES = (*(n / 10 for n in range(11)), 5 / 6, 3 / 4, 2 / 3, 1 / 3, 1 / 4, 1 / 6, 1 / 7, 1 / 8, 1 / 9, 1 / 20)
_BY_FIVE_PLACES = {round(sign * grade, 5): sign * grade for grade in GRADES for sign in (-1, 1)}
MARKINGS: dict[str, Fields] = {
    "multiple": {"marking": "sum"},
    "numeric": {"marking": "first"},
    "short": {"marking": "any-case"},
}
MAX_CHOICE = 255  # characters of a matching question's choice, tags included
_LISTED_MATCHES = '<ol class="sullam-matches">'
_WILDCARD = re.compile(r"(?<!\\)\*")


def weight_of(percent: str) -> float:
    return exact_weight(number(percent) / 100)


def exact_weight(weight: float) -> float:
    """0.33333 stands for a third."""
    return _BY_FIVE_PLACES.get(round(weight, 5), round(weight, 10))


def percent_of(weight: float) -> str:
    return f"{100 * weight + 0:.5f}".rstrip("0").rstrip(".")


def weights_of(question: QuestionDocument) -> list[float]:
    """Moodle adds up the ticked options, so the right ones must make a whole."""
    weights = [answer.weight for answer in question.answers]
    right = [weight for weight in weights if weight > 0]
    if question.kind == "multiple" and question.marking != "sum" and right and abs(sum(right) - 1) > 0.02:
        weights = [weight / sum(right) if weight > 0 else weight or -1 / len(right) for weight in weights]
    return [_nearby_grade(weight) for weight in weights]


def weighed(question: QuestionDocument) -> list[tuple[Option, float]]:
    weights = dict(zip((option.id for option in question.answers), weights_of(question), strict=True))
    return [(option, weights[option.id]) for option in in_order(question)]


def in_order(question: QuestionDocument) -> list[Option]:
    """Moodle takes the first number that fits, so the best come first. It cannot pin an option."""
    if question.marking in (None, "best") and question.kind == "numeric":
        return sorted(question.answers, key=lambda option: -option.weight)
    return sorted(question.answers, key=lambda option: option.last and not question.fixed_order)


def is_shuffled(question: QuestionDocument) -> bool:
    return not (question.fixed_order or any(option.last for option in question.answers))


def _nearby_grade(weight: float) -> float:
    nearest = min(_BY_FIVE_PLACES.values(), key=lambda grade: abs(grade - weight))
    return nearest if abs(nearest - weight) < 0.007 and nearest else weight


def is_pattern(typed: str, weight: float, texts: TextReader) -> bool:
    """In Moodle `*` stands for anything. One that earns no marks can go without changing any score."""
    if not _WILDCARD.search(typed):
        return False
    if weight > 0:
        raise Problem("The answer “%(answer)s” has the wildcard *, which Sullam lacks.", answer=typed[:40])
    texts.note(Message("The feedback for any other answer (*) is left out."))
    return True


def short_answers(given: Sequence[tuple[str, float, Text]], texts: TextReader) -> list[Fields]:
    """From each spelling, weight and feedback. In a two-language question, a translation joins its term."""
    answers: list[Fields] = []
    for typed, weight, feedback in given:
        if is_pattern(typed, weight, texts):
            continue
        text = texts.read(typed.replace(r"\*", "*"), "plain")
        last = answers[-1] if answers and texts.language is None else None
        follows_english = (
            last and not last["text"].ar and (last["weight"], last["feedback"]) == (weight, feedback)
        )
        if last and follows_english and (text == last["text"] or not text.en):
            last["text"] = Text(en=last["text"].en, ar=text.best("ar"))
        else:
            answers.append({"text": text, "weight": weight, "feedback": feedback})
    return answers


def spellings(answer: Option) -> list[str]:
    """Moodle compares what is typed with the bare text, so each language is an answer of its own."""
    typed = [plain_text(answer.text[name]) or answer.text[name] for name in LANGUAGES if answer.text[name]]
    is_number = len(set(typed)) == 1 and not any(map(str.isalpha, typed[0]))
    return [text.replace("*", r"\*") for text in (typed[:1] if is_number else typed)]


def needs_more_than_a_menu(text: Text) -> bool:
    """Moodle's drop-down menus show only letters."""
    tokens = (token for language in LANGUAGES for token in tokens_of(text[language]))
    return any(token.tag in ("math", "img", "u", "sub", "sup") for token in tokens)


def write_matching(question: QuestionDocument, texts: TextWriter) -> tuple[str, dict[Text, str]]:
    """The prompt, and the choice for each match. Matches that no menu can hold are listed in the prompt."""
    prompt = texts.write(question.prompt)
    choices = {option.match: texts.write(option.match, in_a_menu=True) for option in question.answers}
    if all(len(html) <= MAX_CHOICE and not needs_more_than_a_menu(it) for it, html in choices.items()):
        return prompt, choices
    listed = sorted(choices, key=lambda match: crc32(choices[match].encode()))  # no hint of the key
    items = "".join(f"<li>{texts.write(match)}</li>" for match in listed)
    return f"{prompt}{_LISTED_MATCHES}{items}</ol>", {match: str(n) for n, match in enumerate(listed, 1)}


def listed_matches(prompt: str) -> tuple[str, dict[str, Node]]:
    """The prompt without the list that `write_matching` added, and that list's items by their numbers."""
    prompt, opening, items = prompt.partition(_LISTED_MATCHES)
    if not opening:
        return prompt, {}
    return prompt, {str(n): item for n, item in enumerate(parse_html(items).elements, 1)}


def read_match(choice: str, listed: Mapping[str, Node], texts: TextReader) -> Text:
    return texts.read_tree(listed[choice]) if choice in listed else texts.read(choice, "moodle")


def name_of(question: QuestionDocument) -> str:
    return plain_text(question.prompt.best("en")[:200])[:60].strip() or question.kind


def losses(question: QuestionDocument) -> Iterator[Message]:
    answers, weights = question.answers, weights_of(question)
    if question.teaches or any(answer.teaches or answer.misconception for answer in answers):
        yield Message("Moodle has no place for the block to reread, or for the names of misconceptions.")
    if any(
        re.search(r"\]\((page:|lab:|[#/])|\]\{\.", text.en + text.ar) for text in texts_of(question).values()
    ):
        yield Message("Colours, and links within this site, show as plain text in Moodle.")
    if question.kind in ("matching", "written"):
        if any(answer.feedback or answer.weight for answer in answers):
            yield Message("Moodle has no place for the feedback or weight of a pair or a checklist's point.")
    elif question.kind != "gap-fill" and any(round(weight, 5) not in _BY_FIVE_PLACES for weight in weights):
        yield Message("A weight is not on Moodle's list. When you import there, choose “Nearest grade”.")
    if question.kind == "short":
        yield from spelling_losses(question)
    if any(answer.last for answer in answers) and not question.fixed_order:
        yield Message("Moodle cannot keep one option last, so all the options keep their order.")
    if question.fixed_order and not labels(question, "ar")[0].isascii() and names_by_label(question, "ar"):
        yield Message("Moodle letters the options in English, while one names others by Arabic letters.")
    if question.kind == "multiple" and question.marking != "sum" and 0 in weights:
        yield Message("In Moodle, ticking a wrong option costs nothing unless its weight is negative.")


def spelling_losses(question: QuestionDocument) -> Iterator[Message]:
    if question.marking not in ("exact", "any-case"):
        yield Message("Moodle accepts a typed answer only in the spellings that the question lists.")
