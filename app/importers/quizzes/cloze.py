"""Gap-fill questions as Moodle has them: embedded answers (cloze), and missing words to select or drag."""

import re
from collections.abc import Iterator, Sequence
from html import escape, unescape

from app.assessment.kinds.gap_fill import GAP, gaps_of, worth_of
from app.core.errors import Problem
from app.core.translations import Message
from app.course.documents import Option, QuestionDocument
from app.importers.quizzes import moodle
from app.importers.quizzes.quiz import Fields, number, refuse_many_answers, unknown_kind
from app.importers.quizzes.texts import TextReader, TextWriter
from app.text.markdown import PICTURE

_EMBEDDED = re.compile(
    r"\{(\d{0,6}):(NUMERICAL|NM|SHORTANSWER(?:_C)?|SAC?|MWC?|MULTICHOICE(?:_[VH]?S?)?|MC[VH]?S?"
    r"|MULTIRESPONSE(?:_H?S?)?|MRH?S?):((?:[^{}]|\{(?!\d*:[A-Z])|(?<=\\)\})++)\}"
)
_ALTERNATIVE = re.compile(r"(?:(=)|%(-?\d+(?:[.,]\d*)?)%)?(.*?)(?:(?<![\\&])(?<!&amp;)#(.*))?", re.S)
_LIST = '<ol class="sullam-gaps">{}</ol>'
_LISTED = re.compile(_LIST.format(r"(?:<li>\[\[\d+\]\]</li>)+") + r"\Z")
_SIGNS = {ord(sign): f"&#{ord(sign)};" for sign in "~#}{\\=%"}


def has_gaps(text: str) -> bool:
    return bool(_EMBEDDED.search(text))


def with_markers(text: str) -> str:
    """The prompt, with [[1]], [[2]] and so on for the embedded answers."""
    numbers = iter(range(1, len(text)))
    return _LISTED.sub("", _EMBEDDED.sub(lambda _: f"[[{next(numbers)}]]", text))


def read(text: str, texts: TextReader) -> tuple[list[Fields], Fields]:
    """The options of all the gaps, and the question's settings."""
    gaps = _EMBEDDED.findall(text)
    refuse_many_answers(sum(alternatives.count("~") + 1 for *_, alternatives in gaps))
    most = max((int(marks or 1) for marks, *_ in gaps), default=1) or 1
    options: list[Fields] = []
    for gap, (marks, name, alternatives) in enumerate(gaps, 1):
        if name.startswith(("MR", "MULTIR")):
            raise unknown_kind(name)
        found = _alternatives(name, alternatives, texts)
        if not any(option["weight"] > 0 for option in found):
            raise Problem("Gap %(number)s has no right answer.", number=gap)
        if max(option["weight"] for option in found) < 1:
            texts.note(Message("No answer to a gap had full marks. Here its best answer has."))
        options += [it | {"part": gap, "weight": it["weight"] * int(marks or 1) / most} for it in found]
    names = {name for _, name, _ in gaps}
    heeds_case = {name.endswith("C") for name in names if name.startswith(("S", "MW"))}
    if len(heeds_case) > 1:
        texts.note(Message("Only some of its gaps told capitals from small letters. Here they all do."))
    menus = [name for name in names if name.startswith(("MC", "MULTIC"))]
    is_fixed = bool(menus) and not any(name.endswith("S") for name in menus)
    return options, {"fixed_order": is_fixed, "marking": "exact" if any(heeds_case) else "any-case"}


def _alternatives(name: str, alternatives: str, texts: TextReader) -> list[Fields]:
    given = []
    for alternative in filter(str.strip, re.split(r"(?<!\\)~", alternatives)):
        parts = _ALTERNATIVE.fullmatch(alternative)
        assert parts
        weight = 1.0 if parts[1] else moodle.weight_of(parts[2] or "0")
        given.append((_decoded(parts[3]), weight, texts.read(_decoded(parts[4] or ""), "html")))
    if name.startswith(("MC", "MULTIC")):
        return [
            {"text": texts.read(html, "html"), "weight": weight, "feedback": feedback, "offered": True}
            for html, weight, feedback in given
        ]
    if not name.startswith("N"):
        return moodle.short_answers(given, texts)
    return [
        {"weight": weight, "feedback": feedback}
        | {"value": number(typed.partition(":")[0]), "tolerance": abs(number(typed.partition(":")[2] or "0"))}
        for typed, weight, feedback in given
        if not (typed == "*" and moodle.is_pattern(typed, weight, texts))
    ]


def _decoded(text: str) -> str:
    return unescape(text).replace(r"\}", "}").replace(r"\#", "#").strip()


def missing_words(prompt: str, choices: Sequence[tuple[str, str]]) -> tuple[str, list[tuple[int, str, int]]]:
    """In Moodle [[3]] is a gap whose key is the third choice, and which offers all of that choice's group.

    Takes each choice's text and group. Gives the prompt, and each option's gap, text and weight.
    """
    keys = [int(key) for key in GAP.findall(prompt)]
    refuse_many_answers(max(len(keys), len(choices)))
    options = []
    for gap, key in enumerate(keys, 1):
        if not 0 < key <= len(choices):
            raise Problem("Gap %(number)s has no right answer.", number=gap)
        alike = dict.fromkeys(choice for choice in choices if choice[1] == choices[key - 1][1])
        options += [(gap, choice[0], int(choice == choices[key - 1])) for choice in alike]
    numbers = iter(range(1, len(keys) + 1))
    return GAP.sub(lambda _: f"[[{next(numbers)}]]", prompt), options


def write(question: QuestionDocument, texts: TextWriter) -> str:
    """Moodle takes each gap once, so those of a prompt in two languages are listed below it."""
    gaps, html = gaps_of(question), texts.write(question.prompt)
    worth = {gap: worth_of(options) for gap, options in gaps.items()}
    scale = next(
        (n for n in range(1, 101) if all(abs(n * w - round(n * w)) < 1e-6 for w in worth.values())), 100
    )
    codes = {gap: f"{{{round(scale * worth[gap]) or 1}:{_code(question, gaps[gap], texts)}}}" for gap in gaps}
    if [int(gap) for gap in GAP.findall(html)] == list(gaps):
        return GAP.sub(lambda marker: codes[int(marker[1])], html)
    return html + _LIST.format("".join(f"<li>{code}</li>" for code in codes.values()))


def _code(question: QuestionDocument, options: list[Option], texts: TextWriter) -> str:
    worth = worth_of(options)
    if any(option.offered for option in options):
        layout = "V" * any(moodle.needs_more_than_a_menu(option.text) for option in options)
        name = f"MC{layout}{'S' * (not question.fixed_order)}"
        forms = [[texts.write(option.text, in_a_menu=not layout)] for option in options]
    elif options[0].value is not None:
        if question.marking not in ("any-case", "exact"):  # Moodle takes the first number that fits
            options = sorted(options, key=lambda option: -option.weight)
        name, forms = "NM", [[f"{option.value!r}:{option.tolerance!r}"] for option in options]
    else:
        name, forms = "SAC" if question.marking == "exact" else "SA", list(map(moodle.spellings, options))
    return f"{name}:" + "~".join(
        ("=" if option.weight == worth else f"%{moodle.percent_of(option.weight / worth)}%")
        + _encoded(form)
        + "#" * bool(option.feedback)
        + _encoded(texts.write(option.feedback))
        for option, spellings in zip(options, forms, strict=True)
        for form in spellings
    )


def _encoded(text: str) -> str:
    return escape(text, quote=False).translate(_SIGNS)


def losses(question: QuestionDocument) -> Iterator[Message]:
    if any(option.text and not option.offered for option in question.answers):
        yield from moodle.spelling_losses(question)
    if any(
        PICTURE.search(it.en + it.ar) for option in question.answers for it in (option.text, option.feedback)
    ):
        yield Message("Moodle does not show a picture in a gap's answers or feedback.")
