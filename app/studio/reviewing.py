"""What an instructor is shown before drafts go out, and publishing them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy.orm import Session

from app.assessment.corrections import Forecast, forecast
from app.course import publishing
from app.course.documents import AnyDocument, PageDocument, QuestionDocument
from app.course.drafts import Working, working
from app.course.findings import Finding
from app.course.history import published_document
from app.course.published import PublishedCourse
from app.data.library import Shelf
from app.db.database import Database
from app.studio.checks import Outline, check_document
from app.studio.differences import Difference, differences
from app.studio.marking import follow_keys, is_decided, publishing_to, questions_among

LISTED = 100


@dataclass(frozen=True)
class Review:
    drafts: list[Working]
    colleagues: list[str]  # who else has written in them
    marks: dict[str, Forecast]

    @property
    def fingerprint(self) -> str:
        return publishing.fingerprint(self.drafts)


def review_of(session: Session, current: Working, author_id: int) -> Review:
    course_id, drafts = current.item.course_id, publishing.going_out_with(session, current)
    colleagues = publishing.other_authors(session, course_id, drafts, author_id)
    return Review(drafts, colleagues, forecast(session, course_id, _questions(drafts)))


def changes_in(
    session: Session, review: Review, page: PageDocument | None
) -> list[tuple[Working, AnyDocument | None, list[Difference]]]:
    """The first of the drafts, each beside what is published."""
    pairs = ((draft, published_document(session, draft.item)) for draft in review.drafts[:LISTED])
    return [(draft, before, differences(before, draft.document, page)) for draft, before in pairs]


def findings_in(
    drafts: Sequence[Working], course: PublishedCourse, shelf: Shelf
) -> list[tuple[Working, Finding]]:
    """Links are judged against the course as it will be once these are out."""
    entries = {entry.id: entry for entry in course.entries()}
    entries |= {draft.item.id: draft.entry for draft in drafts}
    outline = Outline.of(list(entries.values()))
    return [
        (draft, finding)
        for draft in drafts
        for finding in check_document(
            draft.document, outline, shelf, outline.questions.get(draft.item.id) or draft.item.id
        )
    ]


def publish(
    database: Database, course_id: int, item_id: str, review: Review, decisions: Mapping[int, bool]
) -> bool:
    """False, with nothing done, if the drafts have changed since the review or a decision is missing."""
    with publishing_to(database, course_id) as session:
        drafts = publishing.going_out_with(session, working(session, course_id, item_id))
        if publishing.fingerprint(drafts) != review.fingerprint or not is_decided(review.marks, decisions):
            return False
        publishing.publish(session, course_id, drafts)
        follow_keys(session, course_id, _questions(review.drafts), decisions)
    return True


def marks_out_of_step(session: Session, current: Working) -> dict[str, Forecast]:
    """Marks that an earlier wording's key gave, and that the published key would change."""
    item = current.item
    document = published_document(session, item) if item.kind == "question" else None
    keys = questions_among([(item.id, document)] if document else [])
    return forecast(session, item.course_id, keys, declined_too=True)


def _questions(drafts: Sequence[Working]) -> dict[str, QuestionDocument]:
    return questions_among((draft.item.id, draft.document) for draft in drafts)
