"""Bringing a file's questions to a page as drafts: first a plan, then all of it or none."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace

from sqlalchemy import func, insert, select, update
from sqlalchemy.orm import Session

from app.core.errors import NotFound
from app.core.translations import Message
from app.course import media, store
from app.course.documents import PageDocument, QuestionDocument
from app.course.drafts import Working, working_where
from app.course.ids import new_id
from app.course.models import Item, Media, Revision
from app.course.structure import after_the_last
from app.importers.quizzes.merging import merged
from app.importers.quizzes.quiz import Question, Quiz, Remark
from app.importers.quizzes.recognising import ids_for, recognise


@dataclass(frozen=True)
class Step:
    index: int  # among the file's questions
    question: Question
    id: str  # that it takes if it is added
    present: Working | None = None  # among those to be added, another question that had its name
    document: QuestionDocument | None = None  # what the present one becomes
    is_guess: bool = False


@dataclass
class Plan:
    page: Working
    mark: str  # tells whether the page's questions have changed since
    skipped: list[Remark]
    notes: list[Remark]
    added: list[Step] = field(default_factory=list)
    updated: list[Step] = field(default_factory=list)
    unchanged: list[Step] = field(default_factory=list)


def plan_import(session: Session, page: Working, quiz: Quiz, file_name: str) -> Plan:
    """Reads the database, and writes nothing."""
    if not isinstance(page.document, PageDocument):
        raise NotFound
    present = {
        found.item.id: found
        for found in working_where(session, page.item.course_id, Item.parent_id == page.item.id)
    }
    plan = Plan(page, mark_of_questions(session, page), list(quiz.skipped), quiz.all_notes())
    questions = _without_repeats(quiz.questions, plan.skipped)
    ids = ids_for(questions, page.item.id, file_name)
    # The live ones come first, so that one of them is taken before a deleted twin.
    documents = {
        item_id: found.document
        for item_id, found in sorted(present.items(), key=lambda entry: entry[1].state == "deleted")
        if isinstance(found.document, QuestionDocument)
    }
    matches, blocks = recognise(questions, ids, documents), {block.id for block in page.document.blocks}
    for index, question in enumerate(questions):
        question, match = _within(question, blocks, plan.notes), matches.get(index)
        if match is None or (match.is_guess and present[match.item_id].state == "deleted"):
            plan.added.append(Step(index, question, ids[index]))
            continue
        if match.is_namesake:
            plan.added.append(Step(index, question, ids[index], present[match.item_id], question.document))
            continue
        found, before = present[match.item_id], documents[match.item_id]
        after = before if found.state == "deleted" else merged(before, question.document)
        steps = plan.unchanged if after is before else plan.updated
        steps.append(Step(index, question, ids[index], found, after, match.is_guess))
    return plan


def mark_of_questions(session: Session, page: Working) -> str:
    rows = select(Item.id, func.coalesce(Item.draft_id, Item.published_id), Item.deleted_at.is_(None))
    found = session.execute(rows.where(Item.course_id == page.item.course_id, Item.parent_id == page.item.id))
    return store.digest({item_id: rest for item_id, *rest in found})[:20]


def as_decided(plan: Plan, apart: Collection[str], replacing: Collection[str]) -> Plan:
    """By their indexes: updates that the instructor knows to be other questions, and the reverse."""
    parted = [step for step in plan.updated if str(step.index) in apart]
    joined = [step for step in plan.added if step.present and str(step.index) in replacing]
    moved = {step.index for step in (*parted, *joined)}
    added = sorted([*parted, *(it for it in plan.added if it.index not in moved)], key=lambda it: it.index)
    return replace(
        plan, added=added, updated=[*joined, *(it for it in plan.updated if it.index not in moved)]
    )


def new_pictures(session: Session, plan: Plan) -> list[Media]:
    """Drawing them again is slow, so it is done before the course is locked."""
    course_id = plan.page.item.course_id
    pictures = {
        name: it for step in (*plan.added, *plan.updated) for name, it in step.question.pictures.items()
    }
    stored = set(session.scalars(select(Media.name).filter_by(course_id=course_id))) if pictures else ()
    return [media.imported(course_id, name, it) for name, it in pictures.items() if name not in stored]


def apply_import(session: Session, plan: Plan, author_id: int, pictures: Iterable[Media] = ()) -> None:
    for picture in pictures:
        session.merge(picture)
    parent_id, added = plan.page.item.id, plan.added
    drafts = {step.present.item.id: step.document for step in plan.updated if step.present and step.document}
    course_id = plan.page.item.course_id
    taken, items = set(session.scalars(select(Item.id).filter_by(course_id=course_id))), []
    first = after_the_last(session, Item(id="", course_id=course_id, parent_id=parent_id))
    for position, step in enumerate(added, first):
        taken.add(item_id := new_id(step.id) if step.id in taken else step.id)
        items.append(
            {
                "id": item_id,
                "course_id": course_id,
                "kind": "question",
                "parent_id": parent_id,
                "position": position,
                "slug": "",
            }
        )
        drafts[item_id] = step.question.document
    # A few statements for all: through the session, thousands of questions would take a minute.
    if items:
        session.execute(insert(Item), items)
    if drafts:
        newest = session.scalar(select(func.max(Revision.id))) or 0
        session.execute(
            insert(Revision),
            [
                {
                    "course_id": course_id,
                    "item_id": id_,
                    "document": store.stored_form(d),
                    "author_id": author_id,
                }
                for id_, d in drafts.items()
            ],
        )
        written = select(Revision.item_id, Revision.id).where(
            Revision.id > newest, Revision.course_id == course_id, Revision.author_id == author_id
        )
        session.execute(
            update(Item),
            [
                {"id": id_, "course_id": course_id, "draft_id": revision}
                for id_, revision in session.execute(written)
                if id_ in drafts
            ],
        )


def _without_repeats(questions: list[Question], skipped: list[Remark]) -> list[Question]:
    first: dict[str, Question] = {}
    for question in questions:
        if (earlier := first.setdefault(question.document.model_dump_json(), question)) is not question:
            reason = Message("It repeats the question at %(place)s.", place=earlier.where)
            skipped.append(Remark(question.where, reason, question.document.prompt.best("en")[:120]))
    return list(first.values())


def _within(question: Question, blocks: set[str], notes: list[Remark]) -> Question:
    """A spreadsheet from another page names blocks that this one lacks."""
    document = question.document
    if {document.teaches, *(answer.teaches for answer in document.answers)} - {None} <= blocks:
        return question
    notes.append(Remark(question.where, Message("The block to reread is not on this page, and is left out.")))

    def teaches(block: str | None) -> dict[str, object]:
        return {"teaches": block if block in blocks else None}

    answers = tuple(answer.model_copy(update=teaches(answer.teaches)) for answer in document.answers)
    return replace(
        question, document=document.model_copy(update=teaches(document.teaches) | {"answers": answers})
    )
