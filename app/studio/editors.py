"""What each open editor last saved. Its next save is a change from that, whether or not it got the reply."""

import secrets
from dataclasses import dataclass
from datetime import timedelta
from typing import Self

from sqlalchemy import delete
from sqlalchemy.orm import Session

from app.core.clock import now
from app.course import store
from app.course.models import EditorSave, Item
from app.db.base import Json

_KEPT = timedelta(days=30)  # after that, an editor's save is a change from what it opened with
_MAX_NAMES = 20


def new_editor_name() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True)
class Editor:
    item: Item
    part: str
    names: list[str]  # its own, then those of closed editors whose unsaved words it took over
    edits: int  # how many have been typed into them, which puts their saves in order

    @classmethod
    def of(cls, item: Item, part: str, form: dict[str, str]) -> Self:
        names, edits = form.get("_editor", "").split()[:_MAX_NAMES], form.get("_edits", "")
        return cls(item, part, names, int(edits) if edits.isdecimal() and len(edits) < 10 else 0)

    def last_saved(self, session: Session) -> Json | None:
        """None if it has saved nothing, or if this save was overtaken by a later one."""
        saves = (session.get(EditorSave, self._key(name)) for name in self.names)
        last = next(filter(None, saves), None)
        return last.fields if last and last.edits <= self.edits else None

    def remember(self, session: Session, fields: Json) -> None:
        if not self.names:
            return
        if (last := session.get(EditorSave, key := self._key(self.names[0]))) is None:
            session.execute(delete(EditorSave).where(EditorSave.saved_at < now() - _KEPT))
            session.add(EditorSave(key=key, edits=self.edits, fields=fields, saved_at=now()))
        elif last.edits <= self.edits:
            last.edits, last.fields, last.saved_at = self.edits, fields, now()

    def _key(self, name: str) -> str:
        return store.digest({"editor": [self.item.course_id, self.item.id, self.part, name]})
