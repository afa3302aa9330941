from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from app.core.clock import now
from app.course.models import refers_to_item
from app.db.base import Base


class Report(Base):
    __tablename__ = "report"
    __table_args__ = (refers_to_item("page_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    learner_id: Mapped[int] = mapped_column(ForeignKey("learner.id", ondelete="CASCADE"), index=True)
    course_id: Mapped[int]
    page_id: Mapped[str]
    block_id: Mapped[str]  # or `q-` and a question's id
    text: Mapped[str]
    created_at: Mapped[datetime] = mapped_column(default=now)
    resolved_at: Mapped[datetime | None]
