from datetime import datetime
from typing import Literal

from sqlalchemy import ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column

from app.core.clock import now
from app.db.base import Base, Json

Role = Literal["student", "instructor"]
Purpose = Literal["setup", "invite", "reset"]
SECRET = {"secret": True}  # left out when someone downloads their data


class Learner(Base):
    """Made on the first write, so a visitor who only reads leaves no row."""

    __tablename__ = "learner"

    id: Mapped[int] = mapped_column(primary_key=True)
    guest_hash: Mapped[str | None] = mapped_column(unique=True)  # of the token in the guest's cookie
    created_at: Mapped[datetime] = mapped_column(default=now)


class Account(Base):
    """Deleting its learner deletes it, with everything else of theirs."""

    __tablename__ = "account"

    id: Mapped[int] = mapped_column(primary_key=True)
    learner_id: Mapped[int] = mapped_column(ForeignKey("learner.id", ondelete="CASCADE"), unique=True)
    name: Mapped[str]
    name_key: Mapped[str] = mapped_column(unique=True)  # the name, however it is typed
    role: Mapped[Role] = mapped_column(String)
    is_owner: Mapped[bool] = mapped_column(default=False)
    password_hash: Mapped[str] = mapped_column(info=SECRET)
    recovery_hash: Mapped[str | None] = mapped_column(info=SECRET)
    disabled_at: Mapped[datetime | None]
    created_at: Mapped[datetime] = mapped_column(default=now)


class Instructorship(Base):
    """An account's right to edit one course and to hold classes in it."""

    __tablename__ = "instructorship"

    account_id: Mapped[int] = mapped_column(ForeignKey("account.id", ondelete="CASCADE"), primary_key=True)
    course_id: Mapped[int] = mapped_column(ForeignKey("course.id"), primary_key=True)


class Login(Base):
    __tablename__ = "login"

    id: Mapped[int] = mapped_column(primary_key=True)
    account_id: Mapped[int] = mapped_column(ForeignKey("account.id", ondelete="CASCADE"), index=True)
    token_hash: Mapped[str] = mapped_column(unique=True, info=SECRET)
    created_at: Mapped[datetime] = mapped_column(default=now)
    expires_at: Mapped[datetime] = mapped_column(index=True)


class OneTimeLink(Base):
    __tablename__ = "one_time_link"

    id: Mapped[int] = mapped_column(primary_key=True)
    token_hash: Mapped[str] = mapped_column(unique=True, info=SECRET)
    purpose: Mapped[Purpose] = mapped_column(String)
    account_id: Mapped[int | None] = mapped_column(ForeignKey("account.id", ondelete="CASCADE"))  # of a reset
    expires_at: Mapped[datetime]


class Notice(Base):
    """Tells the holder what someone else did to their account. It shows until they dismiss it."""

    __tablename__ = "notice"

    id: Mapped[int] = mapped_column(primary_key=True)
    account_id: Mapped[int] = mapped_column(ForeignKey("account.id", ondelete="CASCADE"), index=True)
    message: Mapped[Json]
    created_at: Mapped[datetime] = mapped_column(default=now)


class Hit(Base):
    """One use of a rate. It is in the database so that every worker of every server counts it."""

    __tablename__ = "hit"

    key: Mapped[str] = mapped_column(primary_key=True)  # a keyed hash of the rate and of who used it
    expires_at: Mapped[datetime] = mapped_column(primary_key=True, index=True)


class Receipt(Base):
    """The last request from one showing of a form, and its reply. See receipts.py."""

    __tablename__ = "receipt"

    form_hash: Mapped[str] = mapped_column(primary_key=True)
    request_hash: Mapped[str]
    reply: Mapped[bytes | None]  # None while it is being worked out
    expires_at: Mapped[datetime] = mapped_column(index=True)
