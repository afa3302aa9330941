"""Who may use a route. tests/app/test_guards.py tries every route as every kind of visitor."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends

from app.accounts.logins import SignedIn
from app.core.errors import Forbidden, MaybeYours, NotFound, SignInNeeded
from app.web.context import sign_in_ended
from app.web.dependencies import Context


def signed_in(context: Context) -> SignedIn:
    context.check_visitor()
    if context.account is None:
        raise SignInNeeded("You are not signed in, or your sign-in has expired. Nothing you typed is lost.")
    return context.account


def instructor(context: Context) -> SignedIn:
    account = signed_in(context)
    if not context.is_instructor:
        raise Forbidden("Only instructors can do this.")
    return account


def owner(context: Context) -> SignedIn:
    account = signed_in(context)
    if not account.is_owner:
        raise Forbidden("Only the site's owner can do this.")
    return account


def _same_person(context: Context) -> None:
    """Or someone whose sign-in has ended would be shown a guest's empty record as their own."""
    if not context.stamp.visitor and context.login_has_ended:
        raise sign_in_ended()


async def _only_for_its_owner(context: Context) -> AsyncIterator[None]:
    try:
        yield
    except NotFound:
        if context.account:
            raise
        raise MaybeYours(
            "Sign in to open this. If you began as a guest, use the same browser as then. "
            "A class's quiz opens once you have joined the class."
        ) from None


async def _turn_to_hash(context: Context) -> AsyncIterator[None]:
    """A hash takes 64 MiB. Waiting here holds no thread, so readers are served while a class signs in."""
    await context.request.body()  # a slow sender must not hold a turn
    async with context.state.hashing:
        yield


CurrentAccount = Annotated[SignedIn, Depends(signed_in)]
Instructor = Annotated[SignedIn, Depends(instructor)]
INSTRUCTORS_ONLY = [Depends(instructor)]
OWNER_ONLY = [Depends(owner)]
PERSONAL = [Depends(_same_person)]  # a page of one's own work, which a guest has too
PRIVATE = [*PERSONAL, Depends(_only_for_its_owner, scope="function")]  # and one that no one else can find
HASHES = [Depends(_turn_to_hash, scope="function")]
