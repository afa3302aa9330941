"""Opening the data files that users bring: plain, compressed or zipped."""

import bz2
import gzip
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from app.core.errors import Problem
from app.core.translations import Language
from app.text.encodings import decode

MAX_ARCHIVE_MEMBERS = 50_000
_WEB_PAGE = re.compile(
    rb"(\xef\xbb\xbf)?\s*(<(\?xml|!--)[^>]*>\s*)*<(!doctype html|html|head|body)\b", re.IGNORECASE
)
_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh\d1AY&SY": bz2.open,
    rb"\xfd7zXZ\x00": lzma.open,
}
_CONTROL_CHARACTER = re.compile(r"[\x01-\x08\x0e-\x19]")
_GARBLED_ARABIC = re.compile(r"(?:[طظ][^\x00-\x7fء-ْ]){4}")  # as in ط§ظ„ط·ط§ظ„ط¨


def refuse_web_page(start: bytes) -> None:
    if _WEB_PAGE.match(start):
        raise Problem(
            "This is a web page, not a data file. The address may lead to a login or an error page."
        )


@contextmanager
def damage_reported() -> Iterator[None]:
    try:
        yield
    except (EOFError, zlib.error, gzip.BadGzipFile, lzma.LZMAError, zipfile.BadZipFile):
        raise cut_off() from None


def cut_off() -> Problem:
    return Problem("The file is cut off or damaged. Download it again.")


def streams(path: Path, *, workbooks: bool = False) -> Generator[IO[bytes], None, None]:
    """The file's content, or that of each file in a zip archive. Read each inside `damage_reported`.

    A workbook is an archive too. With `workbooks` it comes whole, and otherwise it is refused.
    """
    with path.open("rb") as file:
        start = file.read(1024)
        file.seek(0)
        refuse_web_page(start)
        if start.startswith(b"PK\x03\x04"):
            archive = zipfile.ZipFile(file)
            file.seek(0)
            yield from [file] if workbooks and is_workbook(archive) else members(archive)
        else:
            decompress = next((it for magic, it in _DECOMPRESSORS.items() if re.match(magic, start)), None)
            yield decompress(file) if decompress else file


def is_workbook(archive: zipfile.ZipFile) -> bool:
    return "xl/workbook.xml" in archive.namelist()


def members(archive: zipfile.ZipFile) -> Iterator[IO[bytes]]:
    listed = sorted(archive.infolist(), key=lambda member: member.filename)
    if len(listed) > MAX_ARCHIVE_MEMBERS:
        raise Problem("The archive holds more than %(limit)s files.", limit=f"{MAX_ARCHIVE_MEMBERS:,}")
    if any(member.filename in ("[Content_Types].xml", "mimetype") for member in listed):
        raise not_text()
    for member in listed:
        system_file = re.search(r"(^|/)(\.[^./]|__MACOSX|Thumbs\.db|desktop\.ini)", member.filename)
        if not member.is_dir() and not system_file:
            try:
                stream = archive.open(member)
            except (RuntimeError, NotImplementedError):
                raise Problem("The archive is encrypted, or packed in a way that cannot be read.") from None
            yield stream


def not_text() -> Problem:
    return Problem("This is not a plain text file. Save it as text (UTF-8) and try again.")


def text_in(content: bytes, language: Language) -> str:
    """Raises Problem unless the content is plain text."""
    text = decode(content, language)
    if text.startswith(("%PDF", "{\\rtf")) or _CONTROL_CHARACTER.search(text, 0, 1024):
        raise not_text()
    if "\0" in text:
        raise Problem(
            "This is not a plain text file: line %(line)s holds a NUL character. "
            "Remove it, or save the file as text (UTF-8).",
            line=text.count("\n", 0, text.index("\0")) + 1,
        )
    if _GARBLED_ARABIC.search(text, 0, 4096):
        raise Problem("The text is garbled. The file may be cut off, or may mix two encodings.")
    refuse_web_page(text[:1024].encode())
    return text
