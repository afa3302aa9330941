"""HTML that many readers share, with holes for the little that is each one's own."""

import secrets
from collections.abc import Mapping

from markupsafe import Markup

_EDGE = "\x1e" + secrets.token_hex(8)  # which nothing that anyone has written can hold


def hole(name: str) -> Markup:
    return Markup("{0}{1}{0}").format(_EDGE, name)


def filled(stencil: bytes, fillings: Mapping[bytes, bytes]) -> bytes:
    """A hole that has no filling is left empty."""
    pieces = stencil.split(_EDGE.encode())
    pieces[1::2] = [fillings.get(name, b"") for name in pieces[1::2]]
    return b"".join(pieces)
