"""The published course as files."""

from collections.abc import Iterable
from dataclasses import replace

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.course import media
from app.course.documents import with_media_renamed
from app.course.files import (
    LECTURE_FILE,
    MEDIA_FOLDER,
    CourseFaults,
    Entry,
    decoded,
    parse_course,
    read_files,
)
from app.course.models import Item
from app.course.published import PublishedCourse
from app.course.shipped import SHIPPED_COURSE
from app.course.texts import without_flags
from app.course.writing import as_yaml
from app.studio.export_record import RECORD_FILE, written_record


def export_course(session: Session, course: PublishedCourse) -> dict[str, bytes]:
    """A file whose content has not changed since it was imported or shipped keeps its very bytes."""
    sources = {
        item.id: item.source
        for item in session.scalars(select(Item).where(Item.course_id == course.id, Item.source.is_not(None)))
    }
    shipped = read_files(SHIPPED_COURSE)
    shipped_entries = parse_course(decoded(shipped))
    shipped_in = {entry.id: entry.file for entry in shipped_entries}
    file_names = media.file_names(course.media_names)
    entries = [
        replace(entry, document=with_media_renamed(entry.document, file_names)) for entry in course.entries()
    ]
    children: dict[str | None, list[Entry]] = {}
    for entry in entries:
        children.setdefault(entry.parent_id, []).append(entry)

    def written(entry: Entry, questions: list[Entry]) -> bytes:
        if source := sources.get(entry.id):
            earlier, said = source.encode(), _entries_in(source.encode(), entry)
        else:
            file = shipped_in.get(entry.id, "")
            earlier, said = shipped.get(file, b""), [it for it in shipped_entries if it.file == file]
        if _meaning(said) == _meaning([entry, *questions]):
            return earlier
        return as_yaml(entry, questions).encode()

    files = {}
    for lecture in children.get(None, ()):
        folder = f"{lecture.position}-{lecture.slug}"
        files[f"{folder}/{LECTURE_FILE}"] = written(lecture, [])
        for page in children.get(lecture.id, ()):
            files[f"{folder}/{page.position}-{page.slug}.yaml"] = written(page, children.get(page.id, []))
    for name in sorted(course.media_names):
        if content := media.exported(session, course.id, name):
            files[f"{MEDIA_FOLDER}/{file_names[name]}"] = content
    return files | {RECORD_FILE: written_record(course.entries())}


def _entries_in(content: bytes, entry: Entry) -> list[Entry]:
    lecture_file, is_page = f"1-x/{LECTURE_FILE}", entry.kind == "page"
    files = {lecture_file: b"id: 0-0-0", "1-x/1-x.yaml": content} if is_page else {lecture_file: content}
    try:
        return parse_course(decoded(files))[is_page:]
    except CourseFaults:
        return []


def _meaning(entries: Iterable[Entry]) -> list[object]:
    return [(entry.id, without_flags(entry.document)) for entry in entries]
