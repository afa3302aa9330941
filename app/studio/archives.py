"""The course's files as a zip archive."""

import re
import zipfile
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path

from app.core.errors import Problem
from app.course.files import is_course_file
from app.data.opening import damage_reported, members
from app.studio.export_record import RECORD_FILE

MAX_BYTES = 500_000_000
MAX_TEXT_BYTES = 30_000_000


def zipped(files: Mapping[str, bytes]) -> bytes:
    """It holds no times, so the same course gives the same bytes."""
    with zipfile.ZipFile(content := BytesIO(), "w") as archive:
        for name, file in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, file, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def unzipped(path: Path) -> dict[str, bytes]:
    """Folders around the course's own are ignored, since people zip the folder as often as its content."""
    if not zipfile.is_zipfile(path):
        raise Problem("This is not a zip archive.")
    files, room = {}, {True: MAX_TEXT_BYTES, False: MAX_BYTES}
    with damage_reported(), zipfile.ZipFile(path) as archive:
        for stream in members(archive):
            name = "/".join(re.split(r"[/\\]", stream.name)[-2:])
            name = RECORD_FILE if name.endswith(f"/{RECORD_FILE}") else name
            if name in files:
                raise Problem("The archive holds %(name)s twice.", name=name)
            if is_course_file(name) or name == RECORD_FILE:
                is_text, size = name.endswith(("ml", ".json")), archive.getinfo(stream.name).file_size
                room[is_text] -= size
                if room[is_text] < 0:
                    limit = (MAX_TEXT_BYTES if is_text else MAX_BYTES) // 10**6
                    raise Problem("Unpacked, the archive holds more than %(limit)s MB.", limit=limit)
                files[name] = stream.read(size)
    return files
