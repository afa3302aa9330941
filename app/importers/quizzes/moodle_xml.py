"""Moodle XML, read as Moodle's question/format/xml reads it."""

import re
from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import XML, Element, ParseError, SubElement, indent, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from app.core.errors import Problem
from app.core.translations import Language, Message
from app.importers.quizzes import moodle
from app.importers.quizzes.languages import TextReader, TextWriter
from app.importers.quizzes.nesting import refuse_deep_or_vast
from app.importers.quizzes.quiz import (
    NO_TEXT,
    Fields,
    Question,
    Quiz,
    checked,
    number,
    refuse_many_answers,
    refuse_too_many,
    true_or_false,
    unknown_kind,
)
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
}
_FORMATS = {"html": "html", "markdown": "markdown", "plain_text": "plain", "moodle_auto_format": "moodle"}
_OVERALL = ("correctfeedback", "partiallycorrectfeedback", "incorrectfeedback")
_STOCK_FEEDBACK = re.compile(r"(<p>)?Your answer is (partially |in)?correct\.(</p>)?|")
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def read(text: str, language: Language | None) -> Quiz:
    refuse_deep_or_vast(text.encode())
    refuse_too_many(text.count("<question ") - text.count('<question type="category"'))
    try:
        # With no DTD there are no entities to defuse, and the standard parser is several times faster.
        root = (fromstring if "<!DOCTYPE" in text else XML)(_NOT_IN_XML.sub(" ", text).lstrip())
    except ParseError as error:
        skipped_lines = text[: len(text) - len(text.lstrip())].count("\n")
        raise Problem(
            "The XML is broken or cut off at line %(line)s.", line=error.position[0] + skipped_lines
        ) from None
    except DefusedXmlException:
        raise Problem("The XML defines entities of its own, which Moodle's files never do.") from None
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
    if (kind_name := element.get("type", "")) not in (*_TYPES.values(), "match"):
        raise unknown_kind(kind_name)
    prompt = element.find("questiontext")
    text_format = "html" if prompt is None else _FORMATS.get(prompt.get("format", ""), "moodle")
    picture = '<img src="">' * bool(element.findtext("image_base64"))
    texts = TextReader(_source(prompt) + picture, text_format, language)
    kind, answers = _answers(element, texts)
    document = checked(kind, texts.prompt, answers, _text(element.find("generalfeedback"), texts))
    if any(map(_source, element.findall("hint"))):
        texts.note(Message("Hints are left out."))
    if not all(_STOCK_FEEDBACK.fullmatch(_source(element.find(name))) for name in _OVERALL):
        texts.note(Message("The feedback for any right, partly right or wrong response is left out."))
    given_id = element.findtext("idnumber", "").strip()
    return Question(where, document, given_id, _source(element.find("name")), texts.notes)


def _answers(element: Element, texts: TextReader) -> tuple[str, list[Fields]]:
    answers, pairs = element.findall("answer"), element.findall("subquestion")
    refuse_many_answers(len(answers) + len(pairs))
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
            if element.findtext("usecase", "").strip() in ("1", "true"):
                texts.note(Message("Sullam accepts a typed answer in capitals or small letters alike."))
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
        {"text": _text(pair, texts), "match": texts.read(_source(pair.find("answer")), "moodle")}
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
    source = _source(information)
    if source.startswith(("<ul", "<ol")) and source.endswith("l>") and len(re.findall("<[ou]l", source)) == 1:
        points = re.split(r"<li\b[^<>]*>", source)[1:]
        refuse_many_answers(len(points))
        return [texts.read(point.partition("</li>")[0], "html") for point in points]
    return [_text(information, texts)]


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
    return (
        NO_TEXT if element is None else texts.read(_source(element), _FORMATS.get(element.get("format", "")))
    )


def write(question: Question) -> str:
    document, texts = question.document, TextWriter(question.document)
    element = Element("question", type=_TYPES[document.kind])
    _add(element, "name", question.name or moodle.name_of(document))
    _add(element, "questiontext", texts.write(document.prompt), format="html")
    _add(element, "generalfeedback", texts.write(document.explanation), format="html")
    for name, value in _settings(question):
        SubElement(element, name).text = value
    if document.kind == "written":
        points = "".join(f"<li>{texts.write(point.text)}</li>" for point in document.answers)
        _add(element, "graderinfo", points and f"<ul>{points}</ul>", format="html")
    for answer, weight in zip(document.answers, moodle.weights_of(document), strict=True):
        match document.kind:
            case "written":
                continue
            case "matching":
                pair = _add(element, "subquestion", texts.write(answer.text), format="html")
                _add(pair, "answer", texts.write(answer.match))
                continue
            case "short":
                forms = moodle.spellings(answer)
            case "numeric":
                forms = [repr(answer.value)]
            case kind:
                forms = [answer.id if kind == "true-false" else texts.write(answer.text)]
        for form in forms:
            written = _add(element, "answer", form, fraction=moodle.percent_of(weight), format="html")
            _add(written, "feedback", texts.write(answer.feedback), format="html")
            if document.kind == "numeric":
                SubElement(written, "tolerance").text = repr(answer.tolerance)
    indent(element, level=1)
    return _NOT_IN_XML.sub(" ", f"  {tostring(element, encoding='unicode', short_empty_elements=False)}\n")


def _settings(question: Question) -> Iterator[tuple[str, str]]:
    yield "idnumber", question.id
    if question.document.kind in ("single", "multiple"):
        yield "single", "true" if question.document.kind == "single" else "false"
        yield "shuffleanswers", "true"
    elif question.document.kind == "short":
        yield "usecase", "0"


def _add(parent: Element, name: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, name, attributes)
    SubElement(element, "text").text = text
    return element
