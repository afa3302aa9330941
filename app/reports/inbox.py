"""Taking readers' reports, and dealing with them."""

from collections.abc import Sequence

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from app.core.clock import now
from app.core.errors import Problem
from app.course.drafts import Working, working_where
from app.course.models import Item
from app.reports.models import Report

MAX_LENGTH = 2_000
LISTED = 200


def checked_text(typed: str) -> str:
    if not 0 < len(text := typed.replace("\r\n", "\n").strip()) <= MAX_LENGTH:
        raise Problem("Say what is wrong, in up to %(limit)s characters.", limit=f"{MAX_LENGTH:,}").at("text")
    return text


def add_report(
    session: Session, learner_id: int, course_id: int, page_id: str, block_id: str, text: str
) -> None:
    said = {
        "learner_id": learner_id,
        "course_id": course_id,
        "page_id": page_id,
        "block_id": block_id,
        "text": text,
    }
    if not session.scalar(select(Report.id).filter_by(**said, resolved_at=None)):
        session.add(Report(**said))


def listed_reports(session: Session, course_id: int) -> tuple[Sequence[Report], dict[str, Working]]:
    """Open reports first, and their pages and questions by id."""
    theirs = select(Report).filter_by(course_id=course_id)
    reports = session.scalars(
        theirs.order_by(Report.resolved_at.is_not(None), Report.id.desc()).limit(LISTED)
    ).all()
    ids = {id_ for report in reports for id_ in (report.page_id, report.block_id.removeprefix("q-"))}
    return reports, {found.item.id: found for found in working_where(session, course_id, Item.id.in_(ids))}


def set_resolved(session: Session, course_id: int, report_id: int, resolved: bool) -> None:
    report = update(Report).filter_by(course_id=course_id, id=report_id)
    session.execute(report.values(resolved_at=now() if resolved else None))
