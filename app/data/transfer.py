"""One file over HTTP. httpx2 brings the system's certificates and proxies, and tenacity the further tries."""

import ssl
import time
from collections.abc import Callable
from concurrent.futures import wait
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from pathlib import Path

import anyio
import httpx2
import tenacity
from anyio.from_thread import start_blocking_portal

from app.core.errors import Problem
from app.data.opening import cut_off

RETRY_PAUSES = (1, 3)
LONGEST_PAUSE = 300  # that a server may ask for
LEAST_BYTES, PATIENCE = 300_000, 60  # any fewer in so many seconds are a trickle
_SECONDS_TO_CONNECT = 10
_SECONDS_BETWEEN_REPORTS = 0.25


class LastingProblem(Problem):
    """Trying again now would not help."""


class RefusedProblem(Problem):
    pause = 0.0  # that the server asked for


def transfer(
    url: str, path: Path, most_bytes: int, verify: Callable[[], None], received: Callable[[int], None]
) -> None:
    """Adds to what `path` holds already. `received` is called all the while, and may raise to cancel."""
    with start_blocking_portal() as portal:
        work = portal.start_task_soon(_with_retries, url, path, most_bytes, verify)
        received(_size(path))
        while wait([work], _SECONDS_BETWEEN_REPORTS).not_done:
            received(_size(path))
        work.result()


async def _with_retries(url: str, path: Path, most_bytes: int, verify: Callable[[], None]) -> None:
    def pause(state: tenacity.RetryCallState) -> float:
        failure = state.outcome and state.outcome.exception()
        usual = RETRY_PAUSES[min(state.attempt_number, len(RETRY_PAUSES)) - 1]
        return max(usual, failure.pause if isinstance(failure, RefusedProblem) else 0)

    async for attempt in tenacity.AsyncRetrying(
        retry=tenacity.retry_if_exception_type(Problem)
        & tenacity.retry_if_not_exception_type(LastingProblem),
        stop=tenacity.stop_after_attempt(len(RETRY_PAUSES) + 1),
        wait=pause,
        reraise=True,
    ):
        with attempt:
            await _as_far_as_it_goes(url, path, most_bytes)
            verify()


async def _as_far_as_it_goes(url: str, path: Path, most_bytes: int) -> None:
    """A connection that breaks after bringing a good piece does not use up a try."""
    furthest = 0  # a server without ranges starts afresh each time
    while True:
        furthest = max(furthest, _size(path))
        try:
            return await _request(url, path, most_bytes)
        except httpx2.RequestError as error:
            if _size(path) < furthest + LEAST_BYTES:
                raise _explained(error) from None
        except TimeoutError:
            raise Problem(
                "%(host)s sends too slowly, or not at all. Try again later, or on another network.",
                host=httpx2.URL(url).host,
            ) from None
        except (httpx2.InvalidURL, ValueError, ImportError):  # the last is for a SOCKS proxy
            raise LastingProblem(
                "The address in HF_ENDPOINT or in the proxy settings cannot be used."
            ) from None


async def _request(url: str, path: Path, most_bytes: int) -> None:
    # A range counts the bytes that are sent, so they must not be compressed on the way.
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={_size(path)}-"} if _size(path) else {})
    timeout = httpx2.Timeout(None, connect=_SECONDS_TO_CONNECT)
    with anyio.fail_after(PATIENCE) as patience:
        async with (
            httpx2.AsyncClient(follow_redirects=True, timeout=timeout) as client,
            client.stream("GET", url, headers=headers) as response,
        ):
            if response.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE and _size(path):
                return  # it is all here, or else it will fail its check
            if not response.is_success:
                raise _refusal(response)
            with path.open("ab" if response.status_code == HTTPStatus.PARTIAL_CONTENT else "wb") as saved:
                mark = saved.tell()
                async for chunk in response.aiter_bytes():
                    saved.write(chunk)
                    saved.flush()  # the file's size is the progress
                    if saved.tell() > most_bytes:
                        return  # not the file that was promised, and its check says so
                    if saved.tell() >= mark + LEAST_BYTES:
                        mark, patience.deadline = saved.tell(), anyio.current_time() + PATIENCE


def _refusal(response: httpx2.Response) -> Problem:
    host, pause = response.url.host, _seconds_in(response.headers.get("Retry-After", ""))
    if pause > LONGEST_PAUSE:
        return LastingProblem(
            "%(host)s is busy, and asks to be tried again in %(minutes)s min.",
            host=host,
            minutes=round(pause / 60),
        )
    busy = RefusedProblem("%(host)s answered with error %(status)s.", host=host, status=response.status_code)
    busy.pause = pause
    return busy


def _seconds_in(retry_after: str) -> float:
    """It holds seconds or a date."""
    with suppress(ValueError):
        if retry_after.isdecimal():
            return int(retry_after[:9])
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    return 0


def _explained(error: httpx2.RequestError) -> Problem:
    host = error.request.url.host  # which a redirection may have changed
    cause: BaseException | None = error
    while cause and not isinstance(cause, ssl.SSLCertVerificationError):
        cause = cause.__cause__ or cause.__context__
    if cause:
        return LastingProblem(
            "The certificate of %(host)s is not trusted (%(reason)s). Check this computer's clock. "
            "If your network inspects secure traffic, add its certificate to the system's, "
            "or name it in SSL_CERT_FILE.",
            host=host,
            reason=getattr(cause, "verify_message", cause),
        )
    if isinstance(error, httpx2.RemoteProtocolError | httpx2.ReadError | httpx2.DecodingError):
        return cut_off()
    return Problem("%(host)s could not be reached.", host=host)


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0
