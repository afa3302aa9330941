"""Questions in a spreadsheet: one a row, under a row of titles. Cells are shown as typed."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import islice, zip_longest

from app.assessment.kind import no_such_marking
from app.core.errors import Problem
from app.core.translations import LANGUAGES, Language, Message
from app.importers.quizzes.blanks import with_gaps
from app.importers.quizzes.columns import (
    Column,
    column_of,
    no_such_option,
    option_label,
    option_number,
    truth_of,
    vocabulary,
    words_of,
)
from app.importers.quizzes.findings import Findings
from app.importers.quizzes.languages import in_language, language_of, only_language
from app.importers.quizzes.markup import read_markup, to_markdown
from app.importers.quizzes.moodle import exact_weight
from app.importers.quizzes.plain import from_plain, to_plain
from app.importers.quizzes.quiz import (
    NO_TEXT,
    Fields,
    Question,
    Quiz,
    Remark,
    are_right,
    checked,
    number,
    refuse_long,
    refuse_too_many,
    true_or_false,
    unknown_kind,
)
from app.importers.quizzes.sheets import Row
from app.importers.quizzes.styled import Styled, part_of, with_format
from app.text.bilingual import Text
from app.text.spreadsheets import Cell

ROWS_BEFORE_TITLES = 20
MAX_COLUMNS = 1_500
_KINDS = vocabulary(
    single="single,single choice,mc,mcq,multichoice,multiple choice,اختيار من متعدد,اختيار واحد",
    multiple="multiple,multiple answers,multiple response,checkbox,عدة إجابات,إجابات متعددة",
    numeric="numeric,numerical,number,عددي,رقمي",
    short="short,short answer,shortanswer,إجابة قصيرة",
    matching="matching,match,مطابقة,توصيل",
    written="written,essay,مقالي,كتابي",
    ordering="ordering,order,sequence,ترتيب,رتب",
    **{
        "gap-fill": "gap fill,cloze,fill in,fill in the blank,fill in the blanks,missing word,"
        "أكمل,أكمل الفراغ,أكمل الفراغات,إكمال الفراغ,إكمال,ملء الفراغ,املأ الفراغ",
        "true-false": "true false,truefalse,true or false,tf,t f,صح أو خطأ,صح أم خطأ,صح خطأ,صح وخطأ,"
        "صواب أو خطأ,صواب أم خطأ,صواب خطأ,صواب وخطأ,الصواب والخطأ,الصح والخطأ",
    },
)
_NUMBER = re.compile(r"[-−+]?[.٫]?\d[\d.,٫٬/ ]*(?:[eE][-+]?\d+|[%٪])?")
_TICKED = re.compile(r"^[✓✔☑✅]\ufe0f? *(?=\w)|(?<=\S) *[✓✔☑✅]\ufe0f?$")
_ORDER = (
    *("id", "name", "kind", "question", "text", "match", "value", "answer", "tolerance", "weight"),
    *(
        "explanation",
        "feedback",
        "misconception",
        "teaches",
        "gap",
        "offered",
        "last",
        "fixed_order",
        "marking",
        "format",
    ),
)


def titles_in(rows: Iterator[Row]) -> list[str] | None:
    """Reads up to the row of titles, which may come after a heading."""
    for _, cells in islice(rows, ROWS_BEFORE_TITLES):
        titles = [cell if isinstance(cell, str) else "" for cell in cells]
        fields = {column.field for column in map(column_of, titles[:MAX_COLUMNS]) if column}
        if "question" in fields and len(fields) > 1:
            return titles[:MAX_COLUMNS]
    return None


def read(
    quiz: Quiz, titles: list[str], rows: Iterable[Row], language: Language | None, sheet: str = ""
) -> None:
    columns = [column_of(title) for title in titles]
    for index, (title, column) in enumerate(zip(titles, columns, strict=True)):
        if column and column in columns[:index]:
            raise Problem("Two columns mean the same: “%(title)s”. Rename or remove one.", title=title)
        if title and not column:
            where = Message("column “%(title)s”", title=title[:40])
            quiz.notes.append(Remark(where, Message("A column with this title is not read.")))
    filled, is_markdown = [], _is_an_early_export(titles, columns)
    for row in rows:
        if any(row[1]) and row[1] != titles:
            filled.append(row)
            refuse_too_many(len(filled) + len(quiz.questions))
    for index, cells in filled:
        where = Message("row %(number)s", number=index)
        where = Message("%(sheet)s, %(row)s", sheet=sheet, row=where) if sheet else where
        excerpt = " ".join(cell for cell in cells[:8] if isinstance(cell, str))
        quiz.add(where, excerpt, partial(_question, where, columns, cells, language, is_markdown))


def _is_an_early_export(titles: Sequence[str], columns: Sequence[Column | None]) -> bool:
    """The first release wrote Markdown and no column that says so. Its titles and their order tell."""
    known = {column: title for column, title in zip(columns, titles, strict=True) if column}
    return Column("format") not in known and [*known.values()] == [it.title for it in _all_columns(known)]


class _Cells:
    def __init__(
        self,
        columns: Sequence[Column | None],
        cells: Sequence[str | Message],
        language: Language | None,
        is_markdown: bool,
    ) -> None:
        self.cells: dict[tuple[str, int], dict[Language | None, str]] = {}
        if any(cells[len(columns) :]):
            raise Problem("The row has more cells than there are titles. Put a text with a comma in quotes.")
        for column, cell in zip(columns, cells, strict=False):
            if isinstance(cell, Message) and (column or len(cells) == 1):
                raise Problem(cell.text, **cell.values)
            if column and cell and isinstance(cell, str):
                refuse_long(cell)
                self.cells.setdefault(column[:2], {})[column.language] = cell
        self.is_markdown = is_markdown or self.plain("format").lower() == "markdown"
        self.language: Language | None = language or language_of(self.plain("question"))
        self.language = only_language(self.text("question"))
        self.options = sorted({option for _, option in self.cells if option})

    def plain(self, name: str, option: int = 0) -> str:
        found = self.cells.get((name, option))
        return next(iter(found.values())) if found else ""

    def text(self, name: str, option: int = 0) -> Text:
        return self.as_text(found) if (found := self.cells.get((name, option))) else NO_TEXT

    def as_text(self, found: Mapping[Language | None, str]) -> Text:
        if not self.is_markdown:
            found = {language: _markdown(cell) for language, cell in found.items()}
        if None in found and len(found) == 1:
            return in_language(found[None], self.language)
        # Beside a marked column, the unmarked one is the other language.
        return Text(en=found.get("en") or found.get(None, ""), ar=found.get("ar") or found.get(None, ""))

    def is_ticked(self, name: str, option: int = 0) -> bool:
        cell = self.plain(name, option)
        return bool(cell) and cell.lower() not in ("0", "no", "لا") and truth_of(cell) is not False

    def ticked_options(self) -> list[int]:
        """Takes the ticks out of their texts."""
        ticked = []
        for option in self.options:
            for language, cell in (found := self.cells.get(("text", option), {})).items():
                if tick := _TICKED.search(cell):
                    found[language] = (
                        part_of(cell, 0, tick.start()) if tick.start() else part_of(cell, tick.end())
                    )
                    ticked.append(option)
        return ticked


def _markdown(cell: str) -> str:
    if not isinstance(cell, Styled):
        return from_plain(cell)
    read = read_markup(*with_format(cell))
    return read if isinstance(read, str) else to_markdown(read, Findings())


def _question(
    where: Message,
    columns: Sequence[Column | None],
    row: Sequence[str | Message],
    language: Language | None,
    is_markdown: bool,
) -> Question:
    cells = _Cells(columns, row, language, is_markdown)
    kind, key = _kind(cells), cells.plain("answer")
    prompt = cells.text("question")
    if kind == "gap-fill":
        prompt, gaps = with_gaps(prompt)
        if not gaps:  # the blank is the end of the sentence
            kind = "single" if key and _has_options(cells) else "short"
    if kind == "gap-fill":
        answers = _gap_options(cells, gaps)
    elif kind == "true-false":
        answers = _truth(cells)
    elif cells.options and not (kind in ("numeric", "short") and not _has_options(cells)):
        answers = _options(cells, kind)
    elif kind == "numeric" and key:
        answers = [{"value": number(key), "tolerance": number(cells.plain("tolerance") or "0"), "weight": 1}]
    elif kind == "short":
        answers = [
            {"text": text, "weight": 1} for text in _spellings(cells, cells.cells.get(("answer", 0), {}))
        ]
    else:
        answers = []
    if kind == "single":
        is_several = sum(answer.get("weight") == 1 for answer in answers) > 1 and "single" not in cells.plain(
            "kind"
        )
        kind = "multiple" if kind == "single" and is_several else kind
    if kind == "multiple" and not any(name == "weight" for name, _ in cells.cells):
        right = sum(answer["weight"] for answer in answers) or 1
        answers = [answer | {"weight": answer["weight"] / right} for answer in answers]
    explanation = cells.text("explanation") or (cells.text("answer") if kind == "written" else NO_TEXT)
    settings: Fields = {"teaches": cells.plain("teaches") or None}
    if cells.plain("fixed_order"):
        settings["fixed_order"] = cells.is_ticked("fixed_order")
    if marking := cells.plain("marking").lower():
        settings["marking"] = _known_marking(kind, marking)
    document = checked(kind, prompt, answers, explanation, **settings)
    return Question(where, document, cells.plain("id"), cells.plain("name"))


def _known_marking(kind: str, marking: str) -> str:
    from app.assessment.registry import kinds  # here, since loading them all would slow every conversion

    if marking not in kinds()[kind].markings:
        raise Problem(no_such_marking(marking).text, name=marking[:40])
    return marking


def _gap_options(cells: _Cells, gaps: int) -> list[Fields]:
    """Columns such as `A gap` say which answers which. Without them, A is the first gap's key, and so on."""
    if any(name == "gap" for name, _ in cells.cells):
        return [
            answer | {"part": cells.plain("gap", option) or 0, "offered": cells.is_ticked("offered", option)}
            for option, answer in zip(cells.options, _options(cells, "gap-fill"), strict=True)
        ]
    key = cells.cells.get(("answer", 0), {})
    if key and _has_options(cells):
        return [answer | {"part": 1, "offered": True} for answer in _options(cells, "single")]
    keys = [cells.cells.get(("text", option), {}) for option in cells.options]
    if key:
        parts = (re.split("[,;،؛]", cell) if gaps > 1 else [cell] for cell in key.values())
        keys = [dict(zip(key, row, strict=True)) for row in zip_longest(*parts, fillvalue="")]
    options: list[Fields] = []
    for gap, found in enumerate(keys, 1):
        if _NUMBER.fullmatch(typed := next(iter(found.values()), "").strip()):
            tolerance = number(cells.plain("tolerance") or "0")
            options.append({"part": gap, "value": number(typed), "tolerance": tolerance, "weight": 1})
        else:
            options += [{"part": gap, "text": text, "weight": 1} for text in _spellings(cells, found)]
    return options


def _spellings(cells: _Cells, found: Mapping[Language | None, str]) -> list[Text]:
    rows = zip_longest(*(cell.split("|") for cell in found.values()), fillvalue="")
    return [cells.as_text({of: it.strip() for of, it in zip(found, row, strict=True)}) for row in rows]


@lru_cache(256)
def _spelt(name: str) -> str:
    return " ".join(words_of(name))


def _has_options(cells: _Cells) -> bool:
    return any(name in ("text", "value") for name, _ in cells.cells)


def _kind(cells: _Cells) -> str:
    if named := cells.plain("kind"):
        if _spelt(named) not in _KINDS:
            raise unknown_kind(named)
        return _KINDS[_spelt(named)]
    fields, key = {name for name, _ in cells.cells}, cells.plain("answer")
    if "gap" in fields:
        return "gap-fill"
    if "match" in fields:
        return "matching"
    if "text" in fields or not key:
        return "single"
    if truth_of(key) is not None:
        return "true-false"
    if len(key) == 1 and key.isalpha():
        raise no_such_option(key)
    return "numeric" if "tolerance" in fields or _NUMBER.fullmatch(key) else "short"


def _truth(cells: _Cells) -> list[Fields]:
    """A is true and B is false, unless those cells say otherwise."""
    key = cells.plain("answer")
    order = (2, 1) if truth_of(cells.plain("text", 1)) is False else (1, 2)
    if (is_true := False if key in ("x", "X") else truth_of(key)) is None:
        if key.isdecimal() or option_number(key) not in order:
            raise Problem("Exactly one of true and false must be right.")
        is_true = option_number(key) == order[0]
    answers = true_or_false(is_true, *(cells.text("feedback", option) for option in order))
    return [answer | _diagnosis(cells, option) for answer, option in zip(answers, order, strict=True)]


def _options(cells: _Cells, kind: str) -> list[Fields]:
    key, answers = cells.plain("answer"), []
    is_typed = kind in ("short", "numeric", "gap-fill")
    has_weights = any(name == "weight" for name, _ in cells.cells)
    right = (
        _named(key, cells) if key and kind != "written" else cells.options * (is_typed and not has_weights)
    )
    if kind in ("single", "multiple") and not key and not has_weights:
        right = cells.ticked_options()
    if kind == "ordering":
        if key and sorted(right) != cells.options:
            raise Problem("The answer “%(answer)s” does not name each item once.", answer=key[:40])
        order, right = right or cells.options, []
    for option in order if kind == "ordering" else cells.options:
        weight = cells.plain("weight", option)
        answer: Fields = {"weight": _weight(weight) if weight else int(option in right)}
        if kind == "numeric" or (kind == "gap-fill" and cells.plain("value", option)):
            value = cells.plain("value", option) or cells.plain("text", option)
            tolerance = cells.plain("tolerance", option) or cells.plain("tolerance") or "0"
            answer |= {"value": number(value) if value else None, "tolerance": number(tolerance)}
        else:
            answer |= {"text": cells.text("text", option), "match": cells.text("match", option)}
        if cells.is_ticked("last", option):
            answer["last"] = True
        answers.append(answer | {"feedback": cells.text("feedback", option)} | _diagnosis(cells, option))
    return answers


def _weight(cell: str) -> float:
    """0.5, 50% and 50 are all a half, and a tick is a whole."""
    weight = number(cell) if cell[-1].isdigit() or (is_right := truth_of(cell)) is None else int(is_right)
    return exact_weight(weight / 100 if abs(weight) > 1 and "%" not in cell else weight)


def _diagnosis(cells: _Cells, option: int) -> Fields:
    return {name: cells.plain(name, option) or None for name in ("misconception", "teaches")}


def _named(key: str, cells: _Cells) -> list[int]:
    """The options that the answer names: by their letters, by their numbers, or by the text of one."""
    labels = [word for word in _spelt(key).split() if word not in ("and", "option", "خيار")]
    if len(labels) > 2 or "و" in labels[:-1]:
        labels = [word for index, word in enumerate(labels) if word != "و" or index == len(labels) - 1]
    numbers = [option_number(label) or 0 for label in labels]
    is_labels = set(numbers) <= set(cells.options) and not re.search(r"^-|\d[./٫]\d|[*?\\^$\[]|\+$", key)
    by_label = numbers if is_labels else []
    if by_label and not any(map(str.isdecimal, labels)):
        return by_label
    by_text = [
        option
        for option in cells.options
        if key.casefold() in map(str.casefold, cells.cells.get(("text", option), {}).values())
    ]
    if not by_label and not by_text and (is_true := truth_of(key)) is not None:
        by_text = [option for option in cells.options if truth_of(cells.plain("text", option)) is is_true]
    if by_label and by_text and by_label != by_text:
        raise Problem(
            "“%(answer)s” could be an option's number or its text. Give its letter.", answer=key[:40]
        )
    if not by_label and len(by_text) != 1:
        raise no_such_option(key)
    return by_label or by_text


def write(questions: Sequence[Question]) -> list[list[Cell]]:
    """Only the columns that some question needs, with both languages of each, to be filled in."""
    rows = [dict(_cells_of(question)) for question in questions]
    columns = _all_columns({Column("format")}.union(*rows))
    return [[column.title for column in columns], *([row.get(column) for column in columns] for row in rows)]


def _all_columns(needed: Iterable[Column]) -> list[Column]:
    used = {Column("kind"), Column("question", 0, "en"), Column("answer"), *needed}
    used |= {column._replace(language=name) for column in used if column.language for name in LANGUAGES}
    return sorted(used, key=lambda c: (_ORDER.index(c.field), c.option, c.language == "ar"))


def _cells_of(question: Question) -> Iterator[tuple[Column, Cell]]:
    document = question.document
    kind, answers, right = document.kind, document.answers, are_right(document)
    values: dict[tuple[str, int], Text | Cell] = {
        ("id", 0): question.id,
        ("name", 0): question.name,
        ("kind", 0): kind,
        ("question", 0): document.prompt,
        ("explanation", 0): document.explanation,
        ("teaches", 0): document.teaches,
        ("fixed_order", 0): "yes" * document.fixed_order,
        ("marking", 0): document.marking,
    }
    usual = [0.0] * len(answers)
    if kind == "true-false":
        values["answer", 0] = answers[right.index(True)].id
        answers = tuple(sorted(answers, key=lambda answer: answer.id != "true"))
        usual = [answer.weight for answer in answers]
    elif kind not in ("matching", "written", "ordering"):
        values["answer", 0] = ", ".join(option_label(n) for n, is_right in enumerate(right, 1) if is_right)
        usual = [is_right / (sum(right) if kind == "multiple" else 1) for is_right in right]
    has_own_weights = usual != [answer.weight for answer in answers]
    for option, answer in enumerate(answers, 1):
        for name in ("text", "match", "value", "feedback", "misconception", "teaches"):
            values[name, option] = getattr(answer, name)
        values["gap", option], values["offered", option] = answer.part or None, "yes" * answer.offered
        values["last", option] = "yes" * answer.last
        values["tolerance", option] = answer.tolerance or None
        values["weight", option] = answer.weight if has_own_weights else None
    sources = {
        Column(name, option, language): value[language]
        for (name, option), value in values.items()
        for language in LANGUAGES
        if isinstance(value, Text) and value[language]
    }
    typed = {column: to_plain(source) for column, source in sources.items()}
    values["format", 0] = "markdown" if None in typed.values() else None
    yield from (sources if values["format", 0] else typed).items()
    for (name, option), value in values.items():
        if not isinstance(value, Text) and value not in (None, ""):
            yield Column(name, option), value
