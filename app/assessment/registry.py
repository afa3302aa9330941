"""Every module under app/assessment/kinds that has a KIND is a kind of question."""

from functools import cache

from app.assessment import kinds as modules
from app.assessment.kind import Kind
from app.core.discovery import declared_in
from app.course.documents import QuestionDocument


@cache
def kinds() -> dict[str, Kind]:
    return {kind.name: kind for kind in declared_in(modules, "KIND")}


@cache
def authored_kinds() -> dict[str, Kind]:
    """Those that a question of the course can have, in the order of the studio's menu."""
    listed = sorted((kind.menu_position, name) for name, kind in kinds().items() if kind.menu_position)
    return {name: kinds()[name] for _, name in listed}


def kind_of(question: QuestionDocument) -> Kind:
    return kinds()[question.kind]
