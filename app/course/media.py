"""Images and PDFs. They live in the database, so that a backup of it is whole."""

import hashlib
from collections import Counter
from collections.abc import Collection

from sqlalchemy.orm import Session

from app.core.errors import Problem
from app.course.models import Media
from app.course.pictures import drawn_again

MAX_BYTES = 50_000_000
PDF, WEBP = "application/pdf", "image/webp"


def uploaded(course_id: int, content: bytes, *, is_pdf: bool) -> Media:
    if len(content) > MAX_BYTES:
        raise Problem("The file is larger than %(limit)s MB.", limit=MAX_BYTES // 10**6)
    safe = _checked_pdf(content) if is_pdf else drawn_again(content)
    name = f"{hashlib.sha256(safe).hexdigest()[:20]}.{'pdf' if is_pdf else 'webp'}"
    return Media(course_id=course_id, name=name, media_type=PDF if is_pdf else WEBP, content=safe)


def imported(course_id: int, name: str, content: bytes) -> Media:
    """Keeps its name and its bytes for the next export. Readers get only the safe copy."""
    media = uploaded(course_id, content, is_pdf=name.lower().endswith(".pdf"))
    media.name, media.as_imported = name, None if media.content == content else content
    return media


def exported(session: Session, course_id: int, name: str) -> bytes | None:
    media = session.get(Media, (course_id, name))
    return (media.as_imported or media.content) if media else None


def stored_name(session: Session, course_id: int, name: str, content: bytes) -> str:
    """A name keeps its picture for good, since earlier revisions show it. Another picture gets a variant."""
    if exported(session, course_id, name) in (None, content):
        return name
    return f"{hashlib.sha256(content).hexdigest()[:12]}~{_plain(name)}"


def file_names(stored_names: Collection[str]) -> dict[str, str]:
    """In an export a variant has its plain name again, unless another picture there has that too."""
    uses = Counter(map(_plain, stored_names))
    return {name: _plain(name) if uses[_plain(name)] == 1 else name for name in stored_names}


def _plain(name: str) -> str:
    return name.rpartition("~")[2]


def _checked_pdf(content: bytes) -> bytes:
    if b"%PDF-" not in content[:1024]:
        raise Problem("This is not a PDF file.")
    return content
