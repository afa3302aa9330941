"""The translation board: every text with a language missing or out of date."""

from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy.orm import Session

from app.assessment.registry import kind_of
from app.core.errors import Problem
from app.core.translations import LANGUAGES, Language
from app.course.documents import QuestionDocument
from app.course.drafts import Working, save_draft, working_where
from app.course.models import Item
from app.course.publishing import publish
from app.course.texts import texts_of, with_flags
from app.studio.parts import OWN_FIELDS, fingerprint, part_of
from app.text.bilingual import Text


@dataclass(frozen=True)
class Task:
    home: Working  # the page, or the lecture for a lecture's own texts
    current: Working
    path: str
    text: Text
    language: Language  # the one that needs work

    @property
    def part(self) -> str:
        return self.path.split(".")[1] if self.path.startswith("blocks.") else OWN_FIELDS

    @property
    def field(self) -> str:
        """Its name in the editor, where rows go by their place and not by their id."""
        steps = self.path.split(".")[0 if self.part == OWN_FIELDS else 2 :]
        if steps[0] in ("answers", "cards"):
            rows = getattr(part_of(self.current.document, self.part), steps[0])
            steps[1] = str([row.id for row in rows].index(steps[1]))
        return ".".join((*steps, self.language))


def tasks(session: Session, course_id: int) -> Iterator[Task]:
    """In the order of the course."""
    children: dict[str | None, list[Working]] = {}
    for current in working_where(session, course_id, Item.deleted_at.is_(None)):
        children.setdefault(current.item.parent_id, []).append(current)
    for lecture in children.get(None, ()):
        yield from _tasks_of(lecture, lecture)
        for page in children.get(lecture.item.id, ()):
            for current in (page, *children.get(page.item.id, ())):
                yield from _tasks_of(page, current)


def _tasks_of(home: Working, current: Working) -> Iterator[Task]:
    document = current.document
    skips_options = isinstance(document, QuestionDocument) and not kind_of(document).translates_options
    for path, text in texts_of(current.document).items():
        if text and not (skips_options and path.startswith("answers.") and path.endswith(".text")):
            for language in LANGUAGES:
                if not text[language] or text.matched_by(language):
                    yield Task(home, current, path, text, language)


def confirm(session: Session, current: Working, path: str, seen: str, author_id: int) -> None:
    """Someone has read that the two languages of a text still agree."""
    if fingerprint(texts_of(current.document).get(path)) != seen:
        raise Problem("This text has changed since the page was shown. Reload the page and try again.")
    was_published = current.state == "published"
    current = save_draft(session, current, with_flags(current.document, current.document, [path]), author_id)
    if was_published:  # no word changes, so there is nothing to review
        publish(session, current.item.course_id, [current])
