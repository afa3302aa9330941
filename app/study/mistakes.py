"""The mistakes that a learner keeps making, by name."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

import yaml
from sqlalchemy import select
from sqlalchemy.orm import Session

from app.assessment.subjects import question_subject
from app.core.settings import RESOURCES
from app.core.translations import Message
from app.course.published import Page, PublishedCourse, Question
from app.exercises.family import Family
from app.study.items import study_items
from app.study.models import Memory
from app.text.bilingual import Text


@dataclass(frozen=True)
class Misconception:
    name: Text
    feedback: Text
    page: Page
    block_id: str | None


@cache
def shipped_names() -> dict[str, Text]:
    names = yaml.load((RESOURCES / "content" / "misconceptions.yaml").read_text("utf-8"), yaml.BaseLoader)
    return {id_: Text.model_validate(name) for id_, name in names.items()}


@lru_cache(2)
def misconceptions(course: PublishedCourse) -> dict[tuple[str, str], Misconception]:
    """By subject and id: two questions may share a mistake, and each has its own feedback for it."""
    found: dict[tuple[str, str], Misconception] = {}
    questions = [question for quiz in course.class_quizzes.values() for question in quiz.questions]
    for item in study_items(course).values():
        if isinstance(item.thing, Family):
            for slip in item.thing.slips:
                name, feedback = _text(slip.name), _text(slip.feedback)
                found[item.subject, slip.id] = Misconception(name, feedback, item.page, item.block_id)
    for question in (*course.questions.values(), *questions):
        for id_, misconception in _foreseen_in(question):
            found.setdefault((question_subject(question.id), id_), misconception)
    return found


def _foreseen_in(question: Question) -> Iterator[tuple[str, Misconception]]:
    """An instructor's own is named by its id."""
    for option in question.document.answers:
        if id_ := option.misconception:
            name = shipped_names().get(id_) or Text(en=id_.replace("-", " ").capitalize())
            block_id = option.teaches or question.document.teaches
            yield id_, Misconception(name, option.feedback, question.page, block_id)


def commonest_mistakes(
    session: Session, course: PublishedCourse, learner_id: int | None, how_many: int = 8
) -> list[tuple[Misconception, int]]:
    theirs = select(Memory.subject, Memory.misconceptions).filter_by(
        learner_id=learner_id, course_id=course.id
    )
    rows = session.execute(theirs.where(Memory.misconceptions.is_not(None)))
    counts = Counter({(subject, id_): times for subject, made in rows for id_, times in (made or {}).items()})
    totals: Counter[str] = Counter()
    for (_, id_), times in counts.items():
        totals[id_] += times
    return explained(course, counts, totals)[:how_many]


def explained(
    course: PublishedCourse, counts: Counter[tuple[str, str]], totals: Mapping[str, int]
) -> list[tuple[Misconception, int]]:
    """The commonest first, each in the words of the subject on which it was made most often."""
    known, where = misconceptions(course), {}
    for place in sorted(counts.keys() & known.keys(), key=lambda place: (counts[place], place)):
        where[place[1]] = known[place]
    return [(where[id_], totals[id_]) for id_ in sorted(where, key=lambda id_: (-totals[id_], id_))]


def _text(message: Message) -> Text:
    return Text(en=message.plain("en"), ar=message.plain("ar"))
