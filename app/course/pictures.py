"""Checking a picture, and making the copy that readers get."""

import hashlib
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from PIL import Image, ImageOps

from app.core.errors import Problem

MAX_PIXELS = 64_000_000
LONGEST_SIDE = 2_000


def picture_name(content: bytes) -> str:
    """For a picture that comes with no name of its own. Raises Problem if it could not be stored."""
    with _faults_reported():
        source = _opened(content)
        source.load()
    return f"{hashlib.sha256(content).hexdigest()[:20]}.{str(source.format).lower()}"


def drawn_again(content: bytes) -> bytes:
    """Only the pixels survive: no script, no location, and nothing hidden after the image's end."""
    with _faults_reported():
        image = source = _opened(content)
        ImageOps.exif_transpose(source, in_place=True)  # a copy of the largest image takes 256 MB
        if image.mode.startswith("I"):
            image = image.point(lambda grey: grey / 256)  # converting would clip 16 bits to white
        image = image.convert("RGBA" if source.has_transparency_data else "RGB")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    image.info.clear()
    image.save(
        saved := BytesIO(), "WEBP", lossless=source.format in ("PNG", "GIF", "BMP"), quality=85, method=2
    )
    return saved.getvalue()


def _opened(content: bytes) -> Image.Image:
    with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
        source = Image.open(BytesIO(content), formats=("PNG", "JPEG", "GIF", "WEBP", "BMP"))
    if source.width * source.height > MAX_PIXELS:
        raise Image.DecompressionBombError
    source.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
    return source


@contextmanager
def _faults_reported() -> Iterator[None]:
    try:
        yield
    except Image.DecompressionBombError:
        raise Problem(
            "The image has more than %(limit)s million pixels.", limit=MAX_PIXELS // 10**6
        ) from None
    except (OSError, ValueError, SyntaxError):
        raise Problem(
            "This is not a PNG, JPEG, GIF or WebP image, or it is damaged. SVG is not taken."
        ) from None
