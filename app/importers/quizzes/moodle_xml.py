"""Moodle XML, read as Moodle's question/format/xml reads it."""

import base64
import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from html import escape
from xml.etree.ElementTree import XML, Element, ParseError, tostring
from xml.parsers.expat import ExpatError

from app.assessment.references import labels
from app.core.errors import Problem
from app.core.translations import Language, Message
from app.course.documents import QuestionDocument
from app.importers.quizzes import carried, cloze, moodle, ordering
from app.importers.quizzes.findings import Findings
from app.importers.quizzes.html_tree import Node, parse_html
from app.importers.quizzes.nesting import refuse_deep_or_vast
from app.importers.quizzes.quiz import (
    CHOICES,
    NO_TEXT,
    Fields,
    Question,
    Quiz,
    checked,
    number,
    refuse_long,
    refuse_many_answers,
    refuse_too_many,
    true_or_false,
    unknown_kind,
)
from app.importers.quizzes.texts import TextReader, TextWriter
from app.text.bilingual import Text

OPENING, CLOSING = '<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n', "</quiz>\n"
_TYPES: dict[str, str] = {
    "single": "multichoice",
    "multiple": "multichoice",
    "true-false": "truefalse",
    "numeric": "numerical",
    "short": "shortanswer",
    "matching": "matching",
    "written": "essay",
    "gap-fill": "cloze",
    "ordering": "ordering",
}
_OTHER_TYPES = ("match", "multianswer", "gapselect", "ddwtos")
_FORMATS = {"html": "html", "markdown": "markdown", "plain_text": "plain", "moodle_auto_format": "moodle"}
_FILES = "@@PLUGINFILE@@"
_AS_WE_BEGIN = ["name", "questiontext", "generalfeedback", "idnumber"]  # Moodle puts the marks fourth
_NUMBERINGS = {"a": "abc", "1": "123"}
_OVERALL = ("correctfeedback", "partiallycorrectfeedback", "incorrectfeedback")
_STOCK_FEEDBACK = re.compile(r"(<p>)?Your answer is (partially |in)?correct\.(</p>)?|")
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def read(text: str, language: Language | None) -> Quiz:
    refuse_too_many(text.count("<question ") - text.count('<question type="category"'))
    try:
        refuse_deep_or_vast(xml := _NOT_IN_XML.sub(" ", text).lstrip())
        root = XML(xml)
    except (ExpatError, ParseError) as error:
        line = error.lineno if isinstance(error, ExpatError) else error.position[0]
        skipped_lines = text[: len(text) - len(text.lstrip())].count("\n")
        raise Problem("The XML is broken or cut off at line %(line)s.", line=line + skipped_lines) from None
    if root.tag != "quiz":
        raise Problem("This XML is not Moodle's: it does not begin with <quiz>.")
    quiz = Quiz()
    elements = [element for element in root.iter("question") if element.get("type") != "category"]
    for index, element in enumerate(elements, 1):
        where = Message("question %(number)s", number=index)
        excerpt = _source(element.find("name")) or _source(element.find("questiontext"))
        quiz.add(where, excerpt, partial(_question, where, element, language))
    return quiz


def _question(where: Message, element: Element, language: Language | None) -> Question:
    if (kind_name := element.get("type", "")) not in (*_TYPES.values(), *_OTHER_TYPES):
        raise unknown_kind(kind_name)
    prompt = element.find("questiontext")
    text_format = "html" if prompt is None else _FORMATS.get(prompt.get("format", ""), "moodle")
    findings, source = Findings(), _source(prompt)
    if picture := element.findtext("image_base64"):  # as Moodle wrote it before version 2
        findings.attach("image", picture)
        source += '<img src="image">'
    is_ours = [child.tag for child in element[:4]] == _AS_WE_BEGIN
    reader = partial(
        TextReader,
        text_format=text_format,
        language=language,
        findings=_with_files_of(prompt, findings),
        is_ours=is_ours,
    )
    if kind_name in ("cloze", "multianswer"):
        kind, texts = "gap-fill", reader(cloze.with_markers(source))
        answers, settings = cloze.read(source, texts)
        if is_ours and settings["marking"] == "any-case":
            del settings["marking"]
    elif kind_name in ("gapselect", "ddwtos"):
        kind, (texts, answers) = "gap-fill", _missing_words(element, source, reader)
        settings = {"fixed_order": not _is_on(element, "shuffleanswers", default=True)}
    else:
        source, matches = moodle.listed_matches(source)
        kind, answers = _answers(element, texts := reader(source), matches)
        settings = ({} if is_ours else moodle.MARKINGS.get(kind, {})) | _read_settings(element, kind, texts)
    answers, said = carried.read(element.findtext("sullam", ""), answers)
    # An edit to Moodle's own settings outweighs what we carried, but for a pin, which it cannot express.
    settings = said | settings | (said if any(answer.get("last") for answer in answers) else {})
    document = checked(kind, texts.prompt, answers, _text(element.find("generalfeedback"), texts), **settings)
    if any(map(_source, element.findall("hint"))):
        texts.note(Message("Hints are left out."))
    if not all(_STOCK_FEEDBACK.fullmatch(_source(element.find(name))) for name in _OVERALL):
        texts.note(Message("The feedback for any right, partly right or wrong response is left out."))
    given_id = element.findtext("idnumber", "").strip()
    return texts.question(where, document, given_id, _source(element.find("name")))


def _missing_words(
    element: Element, source: str, reader: Callable[[str], TextReader]
) -> tuple[TextReader, list[Fields]]:
    choices = [*element.findall("selectoption"), *element.findall("dragbox")]
    prompt, options = cloze.missing_words(
        source, [(_source(it), it.findtext("group", "1")) for it in choices]
    )
    texts = reader(prompt)
    if any(it.tag == "dragbox" and it.find("infinite") is None for it in choices):
        texts.note(Message("In Moodle a word could fill only one gap. Here each gap offers all its words."))
    return texts, [
        {"part": gap, "text": texts.read(text, "html"), "weight": weight, "offered": True}
        for gap, text, weight in options
    ]


def _read_settings(element: Element, kind: str, texts: TextReader) -> Fields:
    if kind == "short" and _is_on(element, "usecase", default=False):
        return {"marking": "exact"}
    if kind == "ordering":
        words = [element.findtext(name, "") for name in ("selecttype", "gradingtype")]
        shown = element.findtext("selectcount", "6").strip()
        return ordering.settings(words, shown, len(element.findall("answer")), texts)
    if kind in (*CHOICES, "matching"):
        return {"fixed_order": not _is_on(element, "shuffleanswers", default=kind == "matching")}
    return {}


def _is_on(element: Element, setting: str, *, default: bool) -> bool:
    value = element.findtext(setting)
    return default if value is None else value.strip().lower() not in ("false", "0", "")


def _answers(element: Element, texts: TextReader, matches: Mapping[str, Node]) -> tuple[str, list[Fields]]:
    answers, pairs = element.findall("answer"), element.findall("subquestion")
    refuse_many_answers(len(answers) + len(pairs))
    if element.get("type") == "ordering":  # the fractions are the items' places
        return "ordering", [
            {"text": _text(it, texts), "feedback": _text(it.find("feedback"), texts)} for it in answers
        ]
    given = [(_source(one), _weight(one), _text(one.find("feedback"), texts)) for one in answers]
    match element.get("type"):
        case "multichoice":
            is_single = element.findtext("single", "true").strip().lower() not in ("false", "0")
            return "single" if is_single else "multiple", [
                {"text": _text(answer, texts), "weight": weight, "feedback": feedback}
                for answer, (_, weight, feedback) in zip(answers, given, strict=True)
            ]
        case "truefalse":
            return "true-false", _truth(given)
        case "shortanswer":
            return "short", moodle.short_answers(given, texts)
        case "numerical":
            if element.find("units/unit") is not None:
                texts.note(Message("Units are left out. Name the unit in the prompt."))
            return "numeric", [
                {
                    "value": number(typed),
                    "tolerance": _tolerance(answer),
                    "weight": weight,
                    "feedback": feedback,
                }
                for answer, (typed, weight, feedback) in zip(answers, given, strict=True)
                if not (typed == "*" and moodle.is_pattern(typed, weight, texts))
            ]
        case "essay":
            return "written", [
                {"text": point} for point in _checklist(element.find("graderinfo"), texts) if point
            ]
    return "matching", [
        {"text": _text(pair, texts), "match": moodle.read_match(_source(pair.find("answer")), matches, texts)}
        for pair in pairs
    ]


def _truth(given: list[tuple[str, float, Text]]) -> list[Fields]:
    """Old files name the two answers in the site's language, true first."""
    named = {
        typed.lower() if typed.lower() in ("true", "false") else "false" if index else "true": (
            weight,
            feedback,
        )
        for index, (typed, weight, feedback) in enumerate(given)
    }
    (true, if_true), (false, if_false) = (named.get(name, (0, NO_TEXT)) for name in ("true", "false"))
    if (true == 1) == (false == 1) or len(named) != len(given):
        raise Problem("Exactly one of true and false must be right.")
    return true_or_false(true == 1, if_true, if_false)


def _checklist(information: Element | None, texts: TextReader) -> list[Text]:
    """A point for each item, if it is one list."""
    _with_files_of(information, texts.findings)
    refuse_long(source := _source(information))
    match parse_html(source).children:
        case [Node(tag="ul" | "ol") as points]:
            refuse_many_answers(len(points.elements))
            return [texts.read_tree(point) for point in points.elements]
    return [_text(information, texts)]


def _with_files_of(element: Element | None, findings: Findings) -> Findings:
    """Each text has files of its own, whose names another text may use for others."""
    for file in () if element is None else element.findall("file"):
        findings.attach(f"{_FILES}{file.get('path', '/')}{file.get('name', '')}", file.text or "")
    return findings


def _weight(answer: Element) -> float:
    if old_style := answer.findtext("fraction", "").strip():
        return number(old_style)
    return moodle.weight_of(answer.get("fraction") or "0")


def _tolerance(answer: Element) -> float:
    return abs(number(answer.findtext("tolerance", "").strip() or "0"))


def _source(element: Element | None) -> str:
    """Files written by hand leave out <text>, or put HTML in it with no CDATA."""
    if element is None:
        return ""
    if (text := element.find("text")) is None:
        return (element.text or "").strip()
    return ((text.text or "") + "".join(tostring(child, encoding="unicode") for child in text)).strip()


def _text(element: Element | None, texts: TextReader) -> Text:
    if element is None or not (source := _source(element)):
        return NO_TEXT
    if _FILES in source:
        _with_files_of(element, texts.findings)
    return texts.read(source, _FORMATS.get(element.get("format", "")))


def write(question: Question) -> str:
    document, texts = question.document, TextWriter(question.document, lambda name: f"{_FILES}/{name}")

    def html(name: str, text: str, inside: str = "", **attributes: str) -> str:
        files = "".join(
            _element("file", base64.b64encode(content).decode(), name=file, path="/", encoding="base64")
            for file, content in question.pictures.items()
            if f"{_FILES}/{file}" in text
        )
        return _element(name, _cdata(text) + files + inside, **attributes, format="html")

    if document.kind == "matching":
        prompt, choices = moodle.write_matching(document, texts)
    elif document.kind == "gap-fill":
        prompt = cloze.write(document, texts)
    else:
        prompt = texts.write(document.prompt)
    parts = [
        _element("name", _cdata(question.name or moodle.name_of(document))),
        html("questiontext", prompt),
        html("generalfeedback", texts.write(document.explanation)),
        *(_element(name, escape(value)) for name, value in _settings(question)),
    ]
    if document.kind == "written":
        points = "".join(f"<li>{texts.write(point.text)}</li>" for point in document.answers)
        parts.append(html("graderinfo", points and f"<ul>{points}</ul>"))
    for answer, weight in moodle.weighed(document):
        more = html("feedback", texts.write(answer.feedback))
        match document.kind:
            case "written" | "gap-fill":
                continue
            case "matching":
                choice = _element("answer", _cdata(choices[answer.match]))
                parts.append(html("subquestion", texts.write(answer.text), choice))
                continue
            case "short":
                forms = moodle.spellings(answer)
            case "numeric":
                forms = [repr(answer.value)]
                more += _element("tolerance", repr(answer.tolerance))
            case kind:
                forms = [answer.id if kind == "true-false" else texts.write(answer.text)]
        parts += [html("answer", form, more, fraction=moodle.percent_of(weight)) for form in forms]
    inside = "".join(f"\n    {part}" for part in parts) + "\n  "
    return _NOT_IN_XML.sub(" ", f"  {_element('question', inside, type=_TYPES[document.kind])}\n")


def losses(question: QuestionDocument) -> Iterator[Message]:
    yield from moodle.losses(question)
    if question.kind == "gap-fill":
        yield from cloze.losses(question)
    elif question.kind == "ordering":
        yield Message(
            "Moodle has ordering questions from version 4.4. An older one needs the Ordering plugin."
        )


def _settings(question: Question) -> Iterator[tuple[str, str]]:
    document = question.document
    yield "idnumber", question.id
    if document.kind in (*CHOICES, "matching"):
        yield "shuffleanswers", "true" if moodle.is_shuffled(document) else "false"
    if document.kind in CHOICES:
        yield "single", "true" if document.kind == "single" else "false"
        first = labels(document, document.prompt.language_for("en"))[0]
        yield "answernumbering", _NUMBERINGS.get(first, "ABCD") if document.fixed_order else "none"
    elif document.kind == "short":
        yield "usecase", "1" if document.marking == "exact" else "0"
    elif document.kind == "ordering":
        yield from {
            "layouttype": "VERTICAL",
            "selecttype": "ALL",
            "selectcount": str(len(document.answers)),
        }.items()
        yield (
            "gradingtype",
            ordering.GRADING_TYPES.get(document.marking or "", ordering.GRADING_TYPES["place"]),
        )
    if settings := carried.write(document):
        yield "sullam", settings


def _element(tag: str, inside: str, /, **attributes: str) -> str:
    named = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
    return f"<{tag}{named}>{inside}</{tag}>"


def _cdata(text: str) -> str:
    """Given escaped tags, Moodle's reader drops the space between one and an Arabic word."""
    return _element("text", text and f"<![CDATA[{text.replace(']]>', ']]]]><![CDATA[>')}]]>")
