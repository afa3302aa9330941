"""When each thing is due again, by FSRS."""

from datetime import timedelta

import fsrs
from sqlalchemy.orm import Session

from app.assessment.grading import FULL_MARKS, Grade
from app.core.clock import now
from app.study.models import Memory

SOON = timedelta(minutes=10)
# One step: what was missed comes back today, and what was known goes straight to days.
_scheduler = fsrs.Scheduler(learning_steps=(SOON,), relearning_steps=(SOON,), maximum_interval=365)


def rating_of(score: float, *, helped: bool = False) -> fsrs.Rating:
    if score < FULL_MARKS:
        return fsrs.Rating.Again
    return fsrs.Rating.Hard if helped else fsrs.Rating.Good


def remember(
    session: Session, learner_id: int, key: str, occasion: str, grade: Grade, rating: fsrs.Rating
) -> None:
    score = grade.score or 0
    moment, memory = now(), session.get(Memory, (learner_id, key))
    if memory is None:
        memory = Memory(learner_id=learner_id, key=key, first_seen_at=moment, best_score=0)
        memory.first_score, memory.first_picked, memory.first_misconception = (
            score,
            grade.picked,
            grade.misconception,
        )
        session.add(memory)
    memory.best_score = max(memory.best_score, score)
    if memory.occasion != occasion:
        card = fsrs.Card.from_dict(memory.fsrs) if memory.fsrs else fsrs.Card(card_id=1)  # type: ignore[arg-type]
        card, _ = _scheduler.review_card(card, rating, moment)
        memory.fsrs, memory.due = dict(card.to_dict()), card.due
        memory.reviewed_at, memory.occasion, memory.last_score = moment, occasion, score
