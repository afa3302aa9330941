"""Aiken: a question, lettered options, and a line that names the right one."""

import re
from dataclasses import dataclass, field
from functools import partial

from app.core.errors import Problem
from app.core.translations import Language
from app.importers.quizzes.columns import no_such_option, option_number
from app.importers.quizzes.quiz import Question, Quiz, checked, line, refuse_many_answers, refuse_too_many
from app.importers.quizzes.texts import TextReader

ANSWER_LINE = re.compile(
    r"^[ \t\u200e\u200f]*(?:(?:correct )?answer|ال[إا]جابة(?: الصحيحة)?|الجواب)[ \t\xa0]*:(.*)", re.I | re.M
)
_OPTION = re.compile(r"\(?([A-Za-zأابجدوزح]|هـ?) ?(?:[.)]|-(?=\s))\s*(.*)")


@dataclass
class _Block:
    start: int
    prompt: list[str] = field(default_factory=list)
    options: list[tuple[str, str]] = field(default_factory=list)
    key: str | None = None


def read(text: str, language: Language | None) -> Quiz:
    quiz = Quiz()
    for block in _blocks(text):
        excerpt = " ".join(block.prompt or [option for _, option in block.options])
        quiz.add(line(block.start), excerpt, partial(_question, block, language))
    return quiz


def _blocks(text: str) -> list[_Block]:
    blocks: list[_Block] = []
    follows_gap = False
    for index, spaced in enumerate(text.split("\n"), 1):
        if not (current := spaced.strip().strip("\u200e\u200f\ufeff")):
            follows_gap = True
            continue
        key, option = ANSWER_LINE.match(current), _OPTION.match(current)
        is_open = bool(blocks) and blocks[-1].key is None and bool(blocks[-1].prompt or not follows_gap)
        if option and not is_open and option_number(option[1]) != 1:
            option = None  # a question that begins like "Q. What" or "J. R. Firth"
        if not is_open or (not key and not option and (blocks[-1].options or follows_gap)):
            blocks.append(_Block(index))
            refuse_too_many(len(blocks))
        if key:
            blocks[-1].key = key[1].strip()
        elif option:
            blocks[-1].options.append((option[1], option[2]))
        else:
            blocks[-1].prompt.append(current)
        follows_gap = False
    return blocks


def _question(block: _Block, language: Language | None) -> Question:
    if not block.prompt:
        raise Problem("The question has no prompt.")
    if block.key is None:
        raise Problem("The options are not followed by a line like ANSWER: B.")
    refuse_many_answers(len(block.options))
    letters = [option_number(letter) for letter, _ in block.options]
    if letters != list(range(1, len(letters) + 1)):
        raise Problem("The options are not lettered in order from A. Each takes one line.")
    # Some repeat the option after its letter.
    named = re.fullmatch(r"\(?(\w+?)ـ?(?:[.)].*)?", block.key)
    if (right := named and option_number(named[1])) not in letters:
        raise no_such_option(block.key)
    texts = TextReader("\n".join(block.prompt), "plain", language)
    answers = [
        {"text": texts.read(text), "weight": int(index == right)}
        for index, (_, text) in enumerate(block.options, 1)
    ]
    return Question(line(block.start), checked("single", texts.prompt, answers), notes=texts.findings.notes)
