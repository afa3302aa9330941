"""Writing questions as a file, and saying what its format cannot hold."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from app.core.errors import Problem
from app.core.translations import LANGUAGES, Message
from app.course.documents import QuestionDocument, media_in
from app.course.texts import texts_of
from app.importers.quizzes import gift, moodle, moodle_xml, tables
from app.importers.quizzes.quiz import Question, Quiz, Remark, are_right, refuse_unanswerable
from app.text.bilingual import Text
from app.text.spreadsheets import to_csv, to_xlsx

Format = Literal["gift", "xml", "csv", "xlsx"]
Json = dict[str, Any]
MAX_EXCEL_TEXT = 32_767


@dataclass(frozen=True)
class Export:
    content: bytes
    skipped: list[Remark]
    notes: list[Remark]


def write_quiz(questions: Sequence[Question], to: Format, right_to_left: bool = False) -> Export:
    kept, skipped, notes = sorted_out(questions, to)
    match to:
        case "gift":
            content = "".join(map(gift.write, kept)).encode()
        case "xml":
            content = "".join([moodle_xml.OPENING, *map(moodle_xml.write, kept), moodle_xml.CLOSING]).encode()
        case "csv":
            content = to_csv(tables.write(kept))
        case "xlsx":
            content = to_xlsx(tables.write(kept), right_to_left)
    return Export(content, skipped, notes)


def sorted_out(
    questions: Sequence[Question], to: Format
) -> tuple[list[Question], list[Remark], list[Remark]]:
    """Those that the format can hold, those that it cannot, and what the first would lose."""
    kept, skipped, notes = [], [], []
    for question in questions:
        try:
            refuse_unanswerable(question.document)
            notes += [Remark(question.where, loss) for loss in _losses(question.document, to)]
            kept.append(question)
        except Problem as problem:
            skipped.append(Remark(question.where, problem.message, moodle.name_of(question.document)))
    return kept, skipped, notes


def _losses(document: QuestionDocument, to: Format) -> Iterable[Message]:
    if to in ("gift", "xml"):
        return gift.losses(document) if to == "gift" else moodle_xml.losses(document)
    if to == "xlsx" and any(max(len(t.en), len(t.ar)) > MAX_EXCEL_TEXT for t in texts_of(document).values()):
        raise Problem("One text holds at most %(limit)s characters.", limit=f"{MAX_EXCEL_TEXT:,}")
    return [
        Message("A spreadsheet holds only the names of pictures, which work in this course alone.")
    ] * bool(media_in(document))


def as_json(quiz: Quiz) -> bytes:
    listed = {
        "questions": [_question(question) for question in quiz.questions],
        "skipped": [_remark(remark) for remark in quiz.skipped],
        "notes": [_remark(remark) for remark in quiz.all_notes()],
    }
    # An entry a line: `indent` would take seconds over thousands of questions.
    lines = {
        name: ",".join(f"\n  {json.dumps(e, ensure_ascii=False)}" for e in entries)
        for name, entries in listed.items()
    }
    return ("{" + ", ".join(f'"{name}": [{entries}\n]' for name, entries in lines.items()) + "}\n").encode()


def _remark(remark: Remark) -> Json:
    return {"where": remark.where.plain(), "reason": remark.reason.plain()} | _given(excerpt=remark.excerpt)


def _question(question: Question) -> Json:
    document, answers = question.document, []
    for answer, is_right in zip(document.answers, are_right(document), strict=True):
        entry: Json = {"text": _text(answer.text), "correct": is_right, "weight": answer.weight}
        if document.kind == "true-false" or answer.value is not None:
            shown = answer.id if answer.value is None else f"{answer.value:.15g}"
            entry["text"] = dict.fromkeys(_text(document.prompt), shown)
        if answer.value is not None:
            entry |= {"value": answer.value, "tolerance": answer.tolerance}
        answers.append(
            entry
            | _given(
                gap=answer.part,
                offered=answer.offered,
                last=answer.last,
                match=_text(answer.match),
                feedback=_text(answer.feedback),
            )
        )
    entry = {"kind": document.kind, "prompt": _text(document.prompt), "answers": answers}
    return (
        _given(id=question.id)
        | entry
        | _given(
            explanation=_text(document.explanation),
            fixed_order=document.fixed_order,
            marking=document.marking,
        )
    )


def _text(text: Text) -> dict[str, str]:
    return {language: text[language] for language in LANGUAGES if text[language]}


def _given(**values: object) -> Json:
    return {name: value for name, value in values.items() if value}


def grouped(remarks: Sequence[Remark]) -> list[tuple[Message, list[Message]]]:
    """Each reason once, with the places that it applies to."""
    groups: dict[str, tuple[Message, list[Message]]] = {}
    for remark in remarks:
        groups.setdefault(remark.reason.text, (remark.reason, []))[1].append(remark.where)
    return list(groups.values())
