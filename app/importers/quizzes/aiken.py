"""Aiken, and questions typed in Word: a prompt, lettered options, and a star or a line for the key."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from app.assessment.references import ALPHABETS
from app.core.errors import Problem
from app.core.translations import Language
from app.importers.quizzes.columns import no_such_option, option_number, truth_of
from app.importers.quizzes.findings import Findings
from app.importers.quizzes.quiz import (
    NO_TEXT,
    Fields,
    Question,
    Quiz,
    checked,
    line,
    refuse_many_answers,
    refuse_too_many,
    true_or_false,
)
from app.importers.quizzes.styled import part_of, with_format
from app.importers.quizzes.texts import TextReader

_KEY = re.compile(
    r"(?:(?:correct )?answer|ans|ال[إا]جاب[ةه](?: الصحيح[ةه])?|الجواب(?: الصحيح)?)"
    r"(?: is| هي| هو)?[ \t\xa0]*:(.*)",
    re.I,
)
_EXPLANATION = re.compile(r"(?:explanation|feedback|الشرح|التفسير|التعليل)\s*:(.*)", re.I)
_LETTER = r"\(?(?P<letter>[A-Za-zأابتثجحخدوز]|هـ?)\u200c? ?(?:[.)]|[-–ـ](?=[\sء-ي]))"
_LABEL = rf"(?P<star>[*✓✔] ?)?{_LETTER}"
SIGN_OF_A_KEY = re.compile(rf"\n[ \t\u200e\u200f]*+(?:{_KEY.pattern}|(?=.*[*✓✔]){_LABEL})", re.I)
_OPTION = re.compile(_LABEL)
_NEXT_IN_THE_LINE = re.compile(rf"(?:(?<=\t)|(?<=  )){_LABEL}")
_STAR_IN_THE_TEXT = re.compile(r"^[*✓✔] ?(?=[^\s*])|(?<=[^\s*]) ?[*✓✔]$")
_NUMBER = re.compile(
    r"(?:Q|Question|س|السؤال|سؤال) ?\(?(\d{1,5}) ?[.):/–-]"
    r"|\(?(\d{1,5})(?:[.)](?=\s|[^\W\d])|[-–](?=\s+\D)| ?[-–ـ/] ?(?=[ء-ي]))",
    re.I,
)


@dataclass
class _Option:
    letter: str
    text: str
    is_starred: bool


@dataclass
class _Block:
    start: int
    number: int | None = None
    prompt: list[str] = field(default_factory=list)
    options: list[_Option] = field(default_factory=list)
    key: str | None = None
    explanation: str = ""


def read(lines: Sequence[str], language: Language | None, files: dict[str, bytes] | None = None) -> Quiz:
    quiz = Quiz()
    for block in _blocks([part_of(current, 0) for current in lines]):
        excerpt = " ".join(block.prompt or [option.text for option in block.options])
        quiz.add(line(block.start), excerpt, partial(_question, block, language, files or {}))
    return quiz


def _blocks(lines: Sequence[str]) -> list[_Block]:
    blocks: list[_Block] = []
    filled = [(index, current) for index, current in enumerate(lines, 1) if current]
    for (index, current), (_, following) in zip(filled, [*filled[1:], (0, "")], strict=False):
        last, follows_gap = blocks[-1] if blocks else None, not lines[index - 2]
        if last and (last.options or last.key) and (explanation := _EXPLANATION.match(current)):
            last.explanation = part_of(current, explanation.start(1))
            continue
        key, option, numbered = _KEY.match(current), _OPTION.match(current), _NUMBER.match(current)
        number = int(numbered[1] or numbered[2]) if numbered else None
        if last and (last.key is not None or (follows_gap and not last.prompt)):
            last = None
        if option and not last and option_number(option["letter"]) != 1:
            option = None  # a question that begins like "Q. What" or "J. R. Firth"
        if not last or not (key or option or _continues(last, number, follows_gap, following)):
            blocks.append(last := _Block(index, number))
            refuse_too_many(len(blocks))
            current = part_of(current, numbered.end()) if numbered else current
        if key:
            last.key = part_of(current, key.start(1))
        elif option:
            last.options += _options(current, option)
        elif current:
            last.prompt.append(current)
    return blocks


def _continues(block: _Block, number: int | None, follows_gap: bool, following: str) -> bool:
    """Whether a line belongs to the prompt above it, which may be a heading, or hold a list of its own."""
    if block.options:
        return False
    if block.number is None:
        return not follows_gap and not (number == 1 and (_OPTION.match(following) or _KEY.match(following)))
    return number != block.number + 1 or any(map(_NUMBER.match, block.prompt[1:]))


def _options(current: str, label: re.Match[str]) -> Iterator[_Option]:
    """Short options often share a line."""
    for following in _NEXT_IN_THE_LINE.finditer(current, label.end() + 2):
        if any(_letters([label["letter"], following["letter"]]) in alphabet for alphabet in ALPHABETS):
            yield _Option(
                label["letter"], part_of(current, label.end(), following.start()), bool(label["star"])
            )
            label = following
    yield _Option(label["letter"], part_of(current, label.end()), bool(label["star"]))


def _letters(labels: Sequence[str]) -> str:
    return "".join(label[0] for label in labels).upper().replace("ا", "أ")


def _question(block: _Block, language: Language | None, files: dict[str, bytes]) -> Question:
    if not block.prompt:
        raise Problem("The question has no prompt.")
    refuse_many_answers(len(block.options))
    texts = TextReader(*with_format(*block.prompt), language, Findings(files))
    kind, answers = _choices(block, texts) if block.options or not block.key else _typed(block.key, texts)
    document = checked(kind, texts.prompt, answers, texts.read(*with_format(block.explanation)))
    return texts.question(line(block.start), document)


def _typed(key: str, texts: TextReader) -> tuple[str, list[Fields]]:
    if (is_true := truth_of(key)) is not None:
        return "true-false", true_or_false(is_true, NO_TEXT, NO_TEXT)
    if len(key) == 1 and key.isalpha():
        raise no_such_option(key)
    return "short", [{"text": texts.read(str(key), "plain"), "weight": 1}]


def _choices(block: _Block, texts: TextReader) -> tuple[str, list[Fields]]:
    options = block.options
    if block.key is None and not any(option.is_starred for option in options):
        options = _with_the_star_taken_out(options)
    right = {index for index, option in enumerate(options) if option.is_starred}
    if block.key is None and not right:
        raise Problem("No option has a star before it, and no line like ANSWER: B follows them.")
    letters = _letters([option.letter for option in options])
    if not any(alphabet.startswith(letters) for alphabet in ALPHABETS):
        raise Problem("The options are not lettered in order from A. Each takes one line.")
    if block.key is not None:
        named = {_named(block.key, options, letters)}
        if right and right != named:
            raise Problem("The star and the answer line name different options.")
        right = named
    return "single" if len(right) == 1 else "multiple", [
        {"text": texts.read(*with_format(option.text)), "weight": (index in right) / len(right)}
        for index, option in enumerate(options)
    ]


def _with_the_star_taken_out(options: list[_Option]) -> list[_Option]:
    """A star beside the text marks the key only if no other option has one: they may be patterns."""
    starred = [option for option in options if re.search("[*✓✔]", option.text)]
    if len(starred) != 1 or not (star := _STAR_IN_THE_TEXT.search(text := starred[0].text)):
        return options
    bare = part_of(text, 0, star.start()) if star.start() else part_of(text, star.end())
    return [_Option(option.letter, bare, True) if option is starred[0] else option for option in options]


def _named(key: str, options: Sequence[_Option], letters: str) -> int:
    """By its letter, which some follow with its text, or by its text alone."""
    if named := re.fullmatch(r"\(?(\w+?)ـ?(?:[.)].*| ?[-–] .*)?", key):
        if len(named[1]) == 1 and _letters([named[1]]) in letters:
            return letters.index(_letters([named[1]]))
        is_text = named[1] in (option.text for option in options)
        if not is_text and 0 < (number := option_number(named[1]) or 0) <= len(options):
            return number - 1
    by_text = [index for index, option in enumerate(options) if option.text.casefold() == key.casefold()]
    if len(by_text) != 1:
        raise no_such_option(key)
    return by_text[0]
