"""An instructor's import leaves alone the quizzes of classes that they do not teach."""

from sqlalchemy.orm import Session

from app.classes.access import require_open
from app.studio.importing import Plan


def within_reach(session: Session, plan: Plan, account_id: int) -> Plan:
    """Files that hold such a quiz, or would delete one, are refused."""
    deleted = [change.entry.id for change in plan.changes if change.action == "delete"]
    require_open(session, plan.course_id, account_id, {entry.id for entry in plan.entries})
    require_open(session, plan.course_id, account_id, deleted, and_pages=True)
    return plan
