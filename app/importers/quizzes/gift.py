"""GIFT, read as Moodle's question/format/gift reads it."""

import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from functools import partial

from app.core.errors import Problem
from app.core.translations import Language, Message
from app.course.documents import QuestionDocument
from app.importers.quizzes import carried, cloze, moodle, ordering
from app.importers.quizzes.html_tree import Node
from app.importers.quizzes.quiz import (
    Fields,
    Question,
    Quiz,
    checked,
    line,
    number,
    refuse_many_answers,
    refuse_too_many,
    true_or_false,
)
from app.importers.quizzes.texts import TextReader, TextWriter, inline_picture
from app.text.bilingual import Text

# While a question is cut up, its escaped signs are stood in for by code points that no text can hold.
_HIDDEN = {sign: chr(0xD800 + index) for index, sign in enumerate("\\:#={}~n")}
_ESCAPES = str.maketrans({sign.replace("n", "\n"): f"\\{sign}" for sign in _HIDDEN} | {"\r": ""})
_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_WEIGHT = re.compile(r"\s*%(-?\d+(?:[.,٫]\d*)?)%")
_ID = re.compile(r"\[id:((?:\\\]|[^\]\n]){1,200})\]")
_CARRIED = re.compile(r"\[sullam:([^\]]*)\]")
# Moodle's own exports are laid out alike, but have a comment that numbers the question.
_AS_WE_WRITE = re.compile(r"::[^\n]*?::\[html\][^\n]*\{#?(?:\n\t[^\n]*+)*\n\}")
_TRUTH = {"T": True, "TRUE": True, "F": False, "FALSE": False}


def read(text: str, language: Language | None) -> Quiz:
    quiz, blocks = Quiz(), []
    for block in _blocks(text):
        blocks.append(block)
        refuse_too_many(len(blocks))
    for start, source, comments in blocks:
        quiz.add(line(start), source, partial(_question, line(start), source, comments, language))
    return quiz


def _blocks(text: str) -> Iterator[tuple[int, str, str]]:
    """Each question's first line, text and comments. A blank line ends a question."""
    start, lines, comments = 0, list[str](), list[str]()
    for index, current in enumerate([*text.split("\n"), ""], 1):
        bare = current.strip().lstrip("\u200e\u200f\ufeff")
        if bare.startswith("//"):
            comments.append(bare)
        elif not bare:
            if lines:
                yield start, "\n".join(lines).strip().lstrip("\u200e\u200f\ufeff"), " ".join(comments)
            lines, comments = [], []
        elif lines or not bare.startswith("$CATEGORY:"):
            start = start if lines else index
            lines.append(current)


def _question(where: Message, source: str, comments: str, language: Language | None) -> Question:
    said = _CARRIED.search(comments)
    is_ours = bool(said or ("// question:" not in comments and _AS_WE_WRITE.fullmatch(source)))
    if cloze.has_gaps(source):  # Moodle's format for embedded answers has no signs of its own
        texts = TextReader(cloze.with_markers(source), "moodle", language)
        answers, settings = cloze.read(source, texts)
        return texts.question(where, checked("gap-fill", texts.prompt, answers, **settings))
    source, name = _hidden(source), ""
    if source.startswith("::") and "::" in source[2:]:
        name, source = source[2:].split("::", 1)
    if "{" not in source and "}" not in source:
        raise Problem("This is a description, not a question: it has no answers between { and }.")
    if not (parts := re.fullmatch(r"([^{}]*)\{([^{}]*)\}([^{}]*)", source)):
        raise Problem(
            "A question has one { and one }, with no blank line between them and a blank line after. "
            "Write any other brace as \\{ or \\}."
        )
    before, key, after = parts.groups()
    prompt, text_format = _formatted(f"{before}_____{after}" if after.strip() else before)
    prompt, matches = moodle.listed_matches(prompt)
    texts = TextReader(prompt, text_format or "moodle", language, is_ours=is_ours)
    key, explanation = key.rsplit("####", 1) if "####" in key else (key, "")
    refuse_many_answers(key.count("~") + key.count("="))
    if ordered := ordering.IN_GIFT.fullmatch(key.strip()):
        refuse_many_answers(len(items := ordered[3].split("\n")))
        kind, answers = "ordering", [{"text": _text(item, texts)} for item in items]
        settings = ordering.settings(ordered[2].split(), ordered[1], len(items), texts)
    else:
        kind, answers = _answers(key.strip(), texts, matches)
        settings = {} if is_ours else moodle.MARKINGS.get(kind, {})
    if said:
        answers, settings = carried.read(said[1], answers)
    document = checked(kind, texts.prompt, answers, _text(explanation, texts), **settings)
    given_id = found[1].replace("\\]", "]").strip() if (found := _ID.search(comments)) else ""
    return texts.question(where, document, given_id, _shown(name).strip())


def _answers(key: str, texts: TextReader, matches: Mapping[str, Node]) -> tuple[str, list[Fields]]:
    if not key:
        return "written", []
    if key.startswith("#"):
        return "numeric", list(_numbers(key[1:], texts))
    if "~" in key:
        options = [
            _weighed(option.removeprefix("="), option.startswith("="), texts)
            for option in _split(key.replace("=", "~="), "~")
        ]
        return "single" if "=" in key else "multiple", [
            {"text": _text(text, texts), "weight": weight, "feedback": feedback}
            for text, weight, feedback in options
        ]
    if "=" in key and "->" in key:
        return "matching", [_pair(pair, texts, matches) for pair in _split(key, "=")]
    truth, if_wrong, if_right = [*key.split("#", 2), "", ""][:3]
    if (is_true := _TRUTH.get(truth.strip())) is not None:
        feedback = [_text(if_right, texts), _text(if_wrong, texts)]
        return "true-false", true_or_false(is_true, *(feedback if is_true else feedback[::-1]))
    if truth.strip().upper() in ("TRUE", "FALSE", "صح", "خطأ"):
        texts.note(Message("This is a typed answer, as in Moodle. For true or false, write {T} or {F}."))
    given = [_weighed(answer, 1, texts) for answer in _split(key, "=")]
    return "short", moodle.short_answers([(_formatted(text)[0], *rest) for text, *rest in given], texts)  # type: ignore[misc]


def _numbers(key: str, texts: TextReader) -> Iterator[Fields]:
    key, otherwise, _ = key.partition("~")
    if otherwise:
        moodle.is_pattern("*", 0, texts)
    for answer in _split(key, "="):
        text, weight, feedback = _weighed(answer, 1, texts)
        if (text := _shown(text).strip()) == "*" and moodle.is_pattern(text, weight, texts):
            continue
        if ".." in text:
            low, high = (Decimal(repr(number(end))) for end in text.split("..", 1))
            value, tolerance = float((low + high) / 2), float(abs(high - low) / 2)
        else:
            middle, _, margin = text.partition(":")
            value, tolerance = number(middle), abs(number(margin or "0"))
        yield {"value": value, "tolerance": tolerance, "weight": weight, "feedback": feedback}


def _pair(pair: str, texts: TextReader, matches: Mapping[str, Node]) -> Fields:
    if "->" not in pair:
        raise Problem("Each pair to match is written as =item -> match.")
    text, match = pair.split("->", 1)
    return {"text": _text(text, texts), "match": moodle.read_match(_shown(match).strip(), matches, texts)}


def _hidden(text: str) -> str:
    for sign, hidden in _HIDDEN.items():  # the backslash first, since it may stand before another sign
        text = text.replace(f"\\{sign}", hidden)
    return text


def _shown(text: str) -> str:
    for sign, hidden in _HIDDEN.items():
        text = text.replace(hidden, "\n" if sign == "n" else sign)
    return text


def _split(key: str, sign: str) -> list[str]:
    first, *rest = key.split(sign)
    return [first, *rest] if first.strip() else rest


def _weighed(answer: str, weight: float, texts: TextReader) -> tuple[str, float, Text]:
    if percent := _WEIGHT.match(answer):
        answer, weight = answer[percent.end() :], moodle.weight_of(percent[1])
    text, _, feedback = answer.partition("#")
    return text, float(weight), _text(feedback, texts)


def _formatted(text: str) -> tuple[str, str | None]:
    named = _FORMAT.match(text)
    return _shown(text[named.end() if named else 0 :]).strip(), named[1] if named else None


def _text(text: str, texts: TextReader) -> Text:
    return texts.read(*_formatted(text))


def write(question: Question) -> str:
    document, texts = (
        question.document,
        TextWriter(question.document, lambda name: inline_picture(question.pictures.get(name, b""))),
    )

    def text(value: Text) -> str:
        html = texts.write(value).translate(_ESCAPES)
        return "[html]" * html.startswith(("[", "%")) + html

    def after(sign: str, value: Text) -> str:
        return sign + text(value) if value else ""

    lines, weighed, prompt = [], moodle.weighed(document), texts.write(document.prompt)
    match document.kind:
        case "single" | "multiple":
            for answer, weight in weighed:
                sign = f"~%{moodle.percent_of(weight)}%" if weight else "~"
                sign = "=" if weight == 1 and document.kind == "single" else sign
                lines.append(sign + text(answer.text) + after("#", answer.feedback))
        case "true-false":
            wrong, right = sorted(document.answers, key=lambda answer: answer.weight)[-2:]
            lines.append(
                f"{right.id.upper()}#{text(wrong.feedback)}#{text(right.feedback)}".removesuffix("##")
            )
        case "numeric":
            for answer, weight in weighed:
                value = f"{answer.value!r}:{answer.tolerance!r}"
                lines.append(f"=%{moodle.percent_of(weight)}%{value}{after('#', answer.feedback)}")
        case "short":
            for answer, weight in weighed:
                for typed in moodle.spellings(answer):
                    typed = "[plain]" * typed.startswith("[") + typed.translate(_ESCAPES)
                    lines.append(f"=%{moodle.percent_of(weight)}%{typed}{after('#', answer.feedback)}")
        case "matching":
            prompt, choices = moodle.write_matching(document, texts)
            lines += [f"={text(a.text)} -> {choices[a.match].translate(_ESCAPES)}" for a, _ in weighed]
    lines += [after("####", document.explanation)] * bool(document.explanation)
    name = " ".join((question.name or moodle.name_of(document)).split()).translate(_ESCAPES)
    settings = carried.write(document)
    given_id = " ".join(question.id.split()).replace("]", "\\]")
    return (
        f"// [id:{given_id}]\n" * bool(given_id)
        + f"// [sullam:{settings}]\n" * bool(settings)
        + f"::{name}::[html]{prompt.translate(_ESCAPES)}"
        + ("{#" if document.kind == "numeric" else "{")
        + "".join(f"\n\t{answer}" for answer in lines)
        + "\n}\n\n"
    )


def losses(question: QuestionDocument) -> Iterator[Message]:
    """Raises Problem if Moodle would take it for another kind of question."""
    if question.kind == "short" and any("->" in "|".join(moodle.spellings(a)) for a in question.answers):
        raise Problem("GIFT cannot hold a typed answer with -> in it. Moodle XML can.")
    if question.kind in ("gap-fill", "ordering"):
        raise Problem("GIFT cannot hold this kind of question. Moodle XML can.")
    yield from moodle.losses(question)
    if not moodle.is_shuffled(question):
        yield Message("GIFT cannot tell Moodle to keep the options in order. Moodle XML can.")
    if question.marking == "exact":
        yield Message("GIFT cannot tell Moodle to heed capitals. Moodle XML can.")
    if question.kind == "written" and question.answers:
        yield Message("GIFT has no place for a written question's checklist. Moodle XML has.")
