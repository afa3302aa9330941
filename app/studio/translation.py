"""The translation board: every text with a language missing or out of date."""

from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy.orm import Session

from app.core.translations import LANGUAGES, Language
from app.course.drafts import Working, working_where
from app.course.models import Item
from app.course.texts import texts_of
from app.studio.parts import OWN_FIELDS, part_of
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


def tasks(session: Session) -> Iterator[Task]:
    """In the order of the course."""
    children: dict[str | None, list[Working]] = {}
    for current in working_where(session, Item.deleted_at.is_(None)):
        children.setdefault(current.item.parent_id, []).append(current)
    for lecture in children.get(None, ()):
        yield from _tasks_of(lecture, lecture)
        for page in children.get(lecture.item.id, ()):
            for current in (page, *children.get(page.item.id, ())):
                yield from _tasks_of(page, current)


def _tasks_of(home: Working, current: Working) -> Iterator[Task]:
    # Either language of a short answer is accepted, so a further spelling needs no partner.
    is_short = getattr(current.document, "kind", "") == "short"
    for path, text in texts_of(current.document).items():
        if text and not (is_short and path.startswith("answers.") and path.endswith(".text")):
            for language in LANGUAGES:
                if not text[language] or text.matched_by(language):
                    yield Task(home, current, path, text, language)
