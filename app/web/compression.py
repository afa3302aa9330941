"""Starlette's gzip middleware, on zlib-ng: compressing is the largest part of serving a lecture page."""

from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.middleware.gzip import IdentityResponder
from starlette.types import ASGIApp, Receive, Scope, Send
from zlib_ng import zlib_ng

_SMALLEST_BYTES, _MOST_BYTES_ON_THE_EVENT_LOOP = 500, 400_000
_LEVEL, _GZIP_FORMAT = 3, 16 + zlib_ng.MAX_WBITS


class CompressionMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        responder = _Gzip if "gzip" in Headers(scope=scope).get("accept-encoding", "") else IdentityResponder
        return await responder(self.app, _SMALLEST_BYTES)(scope, receive, send)


class _Gzip(IdentityResponder):
    content_encoding = "gzip"
    _stream: "zlib_ng._Compress | None" = None

    async def apply_compression(self, body: bytes, *, more_body: bool) -> bytes:
        stream = self._stream = self._stream or zlib_ng.compressobj(_LEVEL, wbits=_GZIP_FORMAT)

        def compressed() -> bytes:
            return stream.compress(body) + stream.flush(
                zlib_ng.Z_SYNC_FLUSH if more_body else zlib_ng.Z_FINISH
            )

        return (
            await run_in_threadpool(compressed) if len(body) > _MOST_BYTES_ON_THE_EVENT_LOOP else compressed()
        )
