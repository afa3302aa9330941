"""Which of a table's columns holds the text, and which the labels."""

import re
from collections.abc import Sequence

from app.core.errors import Problem
from app.core.translations import Message
from engine.text.spellings import fold_letters
from engine.text.tokens import normalise

Row = dict[str, str]
MAX_LABELS, _LONGEST_LABEL = 30, 60
# Each spelled as `_plain` leaves it, and the likeliest first.
_TEXT_NAMES = (
    *("text", "sentence", "review", "tweet", "content", "body", "article", "document", "comment", "message"),
    *("paragraph", "utterance", "post", "نص", "جمله", "مراجعه", "تغريده", "محتوي", "مقال", "مقاله", "تعليق"),
)
_LABEL_NAMES = (
    *("label", "class", "category", "sentiment", "polarity", "topic", "dialect", "genre", "target", "rating"),
    *("تصنيف", "فئه", "صنف", "وسم", "تسميه", "مشاعر", "موضوع", "لهجه", "تقييم"),
)
_BOOKKEEPING = ("id", "index", "split", "set", "fold", "date", "url", "معرف", "رقم", "تاريخ")
_WORD = re.compile(r"(?<!\S)[^\s/@]*[^\W\d_]{2}[^\s/@]*(?!\S)")  # and no address
_WORDS_IN_A_TEXT = 3


class ColumnQuestion(Problem):
    """Only the user can say which column holds the text."""

    def __init__(self, columns: Sequence[str], wanted: str | None) -> None:
        question = (
            Message("The table has no column “%(name)s”.", name=wanted)
            if wanted
            else Message("It is not clear which column holds the text.")
        )
        asked = Message("%(question)s Its columns: %(columns)s.", question=question, columns=listed(columns))
        super().__init__(asked.text, **asked.values)


def listed(columns: Sequence[str]) -> str:
    return " · ".join(name[:40] for name in columns[:30])


def names_the_text(name: str) -> bool:
    return _plain(name) in _TEXT_NAMES


def names_a_column(name: str) -> bool:
    return _plain(name) in (*_TEXT_NAMES, *_LABEL_NAMES, "id")


def is_a_header(first: list[str], rest: list[list[str]]) -> bool:
    """Its cells are short names, which do not come again below."""
    if any(names_a_column(cell) for cell in first) and all(len(cell.split()) <= 3 for cell in first):
        return True
    for column, cell in enumerate(first):
        comes_again = any(row[column : column + 1] == [cell] for row in rest)
        if cell and (
            comes_again or len(cell.split()) > 3 or not re.fullmatch(r"[^\W\d].*[^.!?؟]|[^\W\d]", cell)
        ):
            return False

    def stands_out(column: int) -> bool:
        below = [row[column] for row in rest if row[column:]]
        is_over_numbers = all(re.fullmatch(r"[-+.\d]*", cell) for cell in below)
        is_over_texts = sum(len(cell.split()) for cell in below) >= 2 * len(first[column].split()) * len(
            below
        )
        return is_over_numbers or is_over_texts or 2 * len(set(below)) <= len(below)

    return bool(rest) and any(stands_out(column) for column, cell in enumerate(first) if cell)


def column_called(wanted: str, columns: Sequence[str]) -> str:
    """By its name, in any case, or by its number."""
    numbered = {str(number): name for number, name in enumerate(columns, 1)}
    known = numbered | {name.casefold(): name for name in columns} | {name: name for name in columns}
    if name := known.get(wanted) or known.get(wanted.casefold()):
        return name
    raise ColumnQuestion(columns, wanted)


def text_column(columns: Sequence[str], sample: Sequence[Row]) -> str:
    words = {name: sum(len(_WORD.findall(row.get(name, "")[:1000])) for row in sample) for name in columns}
    with_words = [name for name in columns if words[name]]
    for candidates in (
        [name for name in columns if _plain(name) in ("text", "نص")],
        [name for name in with_words if names_the_text(name)],
        [name for name in with_words if words[name] >= _WORDS_IN_A_TEXT * len(sample)],
        [name for name in with_words if _plain(name) not in (*_LABEL_NAMES, *_BOOKKEEPING)],
    ):
        if len(candidates) == 1:
            return candidates[0]
        if candidates:
            break
    raise ColumnQuestion(columns, None)


class LabelTally:
    """The cells of each column, for as long as they are few and short enough to be labels."""

    def __init__(self) -> None:
        self._count = 0
        self._cells: dict[str, list[str]] = {}
        self._spellings: dict[str, dict[str, str]] = {}  # "Positive" and "positive" are one label

    def add(self, row: Row) -> None:
        for name, cell in row.items():
            if name not in self._spellings:
                self._spellings[name], self._cells[name] = {}, []
            if (cells := self._cells.get(name)) is None or not (cell := " ".join(cell.split())):
                continue
            cells += [""] * (self._count - len(cells))
            cells.append(self._spellings[name].setdefault(cell.casefold(), cell))
            if len(self._spellings[name]) > MAX_LABELS or len(cell) > _LONGEST_LABEL:
                del self._cells[name]
        self._count += 1

    def usable(self) -> list[str]:
        """A classifier needs two labels, and one of them twice, so that a text can be held out."""
        return [
            name
            for name, cells in self._cells.items()
            if 2 <= len(self._spellings[name]) < len(cells) - cells.count("")
        ]

    def likeliest(self) -> list[str]:
        usable = [name for name in self.usable() if _plain(name) not in _BOOKKEEPING]
        return (
            [name for name in usable if _plain(name) == _LABEL_NAMES[0]]
            or [name for name in usable if _plain(name) in _LABEL_NAMES]
            or usable
        )

    def named_but_unusable(self) -> list[str]:
        return [
            name for name in self._spellings if _plain(name) in _LABEL_NAMES and name not in self.usable()
        ]

    def labels(self, name: str) -> list[str]:
        """One for each row, and empty where the row has none."""
        return self._cells[name] + [""] * (self._count - len(self._cells[name]))


def _plain(name: str) -> str:
    """`Reviews`, `review_text` and `النصّ` are names that are known."""
    name = fold_letters(normalise(name[:60])).strip()
    if re.fullmatch(r"(?:review|tweet|full|comment)[ _]?text|نص ال\w+", name):
        return "text"
    return re.sub(r"^ال|(?<!s)s$", "", name)
