"""What a new release changes in a site: the shipped course, and the marks that follow from it."""

import hashlib

from app.course import store
from app.course.files import parse_course, read_folder
from app.course.models import FIRST_COURSE
from app.course.shipped import SHIPPED_COURSE, apply_release
from app.db.base import Installation
from app.db.database import Database
from app.studio.marking import follow_keys, publishing_to
from app.study.exams import mark_unmarked


def load_release(database: Database) -> None:
    """A migration that leaves marks to be worked out clears the digest, so that this runs."""
    files = read_folder(SHIPPED_COURSE)
    digest = hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()
    with database.reading() as session:
        if session.get_one(Installation, 1).shipped_digest == digest:
            return
    entries = parse_course(files)
    with publishing_to(database, FIRST_COURSE) as session:
        apply_release(session, entries)
        installation = session.get_one(Installation, 1)
        mark_unmarked(session, installation.secret)
        items = store.items_of(session, FIRST_COURSE).values()
        follow_keys(session, FIRST_COURSE, [item.id for item in items if item.kind == "question"], {})
        installation.shipped_digest = digest
