"""All that is stored about one person, found by following foreign keys, so that no table is forgotten."""

from collections.abc import Iterator, Mapping
from typing import Any

from sqlalchemy import Column, Select, UniqueConstraint, and_, delete, exists, select, update
from sqlalchemy.orm import Session

from app.accounts.models import Account, Learner
from app.db.base import Base


def everything_of(
    session: Session, learner_id: int, only: Mapping[str, Select[Any]]
) -> dict[str, list[dict[str, Any]]]:
    """`only` has, for some tables, the ids of the rows to give. What belongs to them comes too."""
    owners: dict[str, Select[Any]] = {
        "learner": select(Learner.id).where(Learner.id == learner_id),
        "account": select(Account.id).where(Account.learner_id == learner_id),
        **only,
    }
    found: dict[str, list[dict[str, Any]]] = {}
    for owner, ids in owners.items():
        for link in _links_to(owner):
            table = link.table
            shown = select(*(column for column in table.columns if not column.info.get("secret")))
            theirs = table.c.id.in_(only[table.name]) if table.name in only else link.in_(ids)
            rows = session.execute(shown.where(theirs).order_by(*table.primary_key))
            found[table.name] = list(map(dict, rows.mappings()))
    return found


def erase(session: Session, learner_id: int) -> None:
    session.execute(delete(Learner).where(Learner.id == learner_id))


def hand_over(session: Session, guest_id: int, learner_id: int) -> None:
    """Give a guest's work to an account. Where both have a row for one thing, the account's stays."""
    for link in _links_to("learner"):
        table, theirs = link.table, link.table.alias()
        keys = [table.primary_key, *(key for key in table.constraints if isinstance(key, UniqueConstraint))]
        clashes = [
            exists().where(and_(*(theirs.c[c.name] == (learner_id if c is link else c) for c in key.columns)))
            for key in keys
            if link.name in key.columns
        ]
        moved = update(table).where(link == guest_id, *(~clash for clash in clashes))
        session.execute(moved.values({link.name: learner_id}))
    erase(session, guest_id)


def _links_to(owner: str) -> Iterator[Column[Any]]:
    """A row that is deleted with a person is theirs."""
    for table in Base.metadata.tables.values():
        for key in table.foreign_keys:
            if key.column.table.name == owner and key.ondelete == "CASCADE":
                yield key.parent
