"""The mistakes that a learner keeps making, by name."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

import yaml
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from app.assessment.models import Attempt
from app.core.settings import RESOURCES
from app.core.translations import Message
from app.course.published import Course, Page, Question
from app.exercises.family import Family
from app.study.items import study_items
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
def misconceptions(course: Course) -> dict[str, Misconception]:
    found: dict[str, Misconception] = {}
    for item in study_items(course).values():
        if isinstance(item.thing, Family):
            for slip in item.thing.slips:
                found[slip.id] = Misconception(
                    _text(slip.name), _text(slip.feedback), item.page, item.block_id
                )
        elif isinstance(item.thing, Question):
            for id_, misconception in foreseen_in(item.thing):
                found.setdefault(id_, misconception)
    return found


def foreseen_in(question: Question) -> Iterator[tuple[str, Misconception]]:
    """An instructor's own is named by its id."""
    for answer in question.document.answers:
        if id_ := answer.misconception:
            name = shipped_names().get(id_) or Text(en=id_.replace("-", " ").capitalize())
            block_id = answer.teaches or question.document.teaches
            yield id_, Misconception(name, answer.feedback, question.page, block_id)


def commonest_mistakes(
    session: Session, course: Course, learner_id: int | None, how_many: int = 8
) -> list[tuple[Misconception, int]]:
    theirs = (Attempt.learner_id == learner_id) & Attempt.misconception.is_not(None)
    counted = select(Attempt.misconception, func.count()).where(theirs).group_by(Attempt.misconception)
    known, rows = (
        misconceptions(course),
        session.execute(counted.order_by(func.count().desc(), Attempt.misconception)),
    )
    return [(known[id_], times) for id_, times in rows if id_ in known][:how_many]


def _text(message: Message) -> Text:
    return Text(en=message.plain("en"), ar=message.plain("ar"))
