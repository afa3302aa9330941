"""An instructor's import leaves alone the quizzes of classes that they do not teach."""

from dataclasses import replace

from sqlalchemy.orm import Session

from app.classes.access import closed_quizzes, require_open
from app.studio.importing import Plan


def within_reach(session: Session, plan: Plan, account_id: int) -> Plan:
    """Their export lacks those quizzes, which is no wish to delete them. Files that have one are refused."""
    closed = closed_quizzes(session, plan.course_id, account_id)
    changes = [change for change in plan.changes if change.entry.id not in closed]
    deleted = [change.entry.id for change in changes if change.action == "delete"]
    require_open(session, plan.course_id, account_id, {entry.id for entry in plan.entries})
    require_open(session, plan.course_id, account_id, deleted, and_pages=True)
    return replace(plan, changes=changes)
