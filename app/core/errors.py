"""Errors that a user can understand, each with its HTTP status."""

from collections.abc import Sequence
from typing import Any, Self

from app.core.translations import Message


class Problem(Exception):
    """Something that the user can put right, told in their language."""

    status = 422

    def __init__(self, text: str, /, **values: Any) -> None:
        self.message = Message(text, **values)
        self.field: str | None = None
        self.suggestions: Sequence[str] = ()
        super().__init__(self.message.plain())

    def at(self, field: str, suggestions: Sequence[str] = ()) -> Self:
        """Name the input that is at fault, and values that might have been meant."""
        self.field, self.suggestions = field, suggestions
        return self


_NOTHING_HERE = Message("There is nothing at this address.")


class NotFound(Problem):
    status = 404

    def __init__(self) -> None:
        super().__init__(_NOTHING_HERE.text)


class SignInNeeded(Problem):
    status = 401


class MaybeYours(SignInNeeded):
    """A guest asked for something that only its owner can find. It may not exist at all."""


class Forbidden(Problem):
    status = 403


class TooLarge(Problem):
    status = 413


class TooMany(Problem):
    status = 429
