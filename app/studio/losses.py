"""What an import would take away from the site. It goes ahead only once someone has agreed to that."""

from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy.orm import Session

from app.core.translations import Message
from app.course import store
from app.course.files import Entry
from app.course.models import Item, Revision
from app.studio.differences import changed_places
from app.studio.export_record import Exported, content_mark

DELETION = Message("It would be deleted, because the files lack it.")


@dataclass(frozen=True)
class Loss:
    entry: Entry
    reason: Message


def losses_in(
    session: Session, item: Item, shown: Entry | None, entry: Entry, exported: Exported | None
) -> Iterator[Loss]:
    """Of making the item, which readers see as `shown`, what its file says."""
    is_rewritten = shown is None or content_mark(shown.document) != content_mark(entry.document)
    if item.deleted_at or item.withheld:
        yield Loss(entry, Message("It was deleted or unpublished on the site, and would come back."))
    elif is_rewritten and item.draft_id:
        yield Loss(entry, Message("Its draft will be set aside, into the history."))
    if is_rewritten and _undoes_an_edit(session, item, entry, exported):
        yield Loss(entry, Message("It was changed on the site, and the files would undo that."))
    if exported and store.place_of(entry) == exported.place != store.place_of(shown or entry):
        yield Loss(entry, Message("It was moved on the site, and would go back."))


def _undoes_an_edit(session: Session, item: Item, entry: Entry, exported: Exported | None) -> bool:
    """Looks back through what was published, as far as the export.

    An edit is undone if the file is an older version, or changes a field that was last typed in the studio.
    """
    shown = store.revisions_of(item).where(Revision.published_at.is_not(None)).order_by(Revision.id.desc())
    versions = [(it.from_files, store.document_of(item, it)) for it in session.scalars(shown)]
    overwritten = changed_places(versions[0][1], entry.document) if versions else set()
    for index, (from_files, newer) in enumerate(versions, 1):
        older = versions[index][1] if index < len(versions) else None
        if not overwritten or (exported and content_mark(newer) == exported.content):
            return False
        edited = changed_places(older, newer)
        is_the_older = older is not None and content_mark(older) == content_mark(entry.document)
        if is_the_older or (edited & overwritten and not from_files):
            return True
        overwritten -= edited
    return False
