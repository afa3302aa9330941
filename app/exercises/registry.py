"""Every module under app/exercises/catalogue that has a FAMILY is a family."""

from functools import cache

from app.core.discovery import declared_in
from app.core.errors import NotFound
from app.exercises import catalogue
from app.exercises.family import Family, Slip


@cache
def families() -> dict[str, Family]:
    return {family.name: family for family in declared_in(catalogue, "FAMILY")}


@cache
def slips() -> dict[str, Slip]:
    return {slip.id: slip for family in families().values() for slip in family.slips}


def family_named(name: str) -> Family:
    if name not in families():
        raise NotFound
    return families()[name]
