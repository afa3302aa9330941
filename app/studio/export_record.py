"""The file in an export that says how each item stood, so that an import can tell what has changed since."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from app.course import store
from app.course.documents import AnyDocument
from app.course.files import Entry, read_files
from app.course.texts import without_flags

RECORD_FILE = "exported.json"


class Exported(NamedTuple):
    content: str
    place: str


_records = TypeAdapter(dict[str, Exported])


def content_mark(document: AnyDocument) -> str:
    return store.digest(store.stored_form(without_flags(document)))[:16]


def written_record(entries: Iterable[Entry]) -> bytes:
    """A line for each item, which suits version control."""
    lines = (f'"{it.id}": {json.dumps([content_mark(it.document), store.place_of(it)])}' for it in entries)
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def record_in(files: Mapping[str, bytes]) -> dict[str, Exported]:
    """By id. Files that were written by hand or by the first release have none, and still import."""
    with suppress(ValidationError):
        return _records.validate_json(files.get(RECORD_FILE, b""))
    return {}


def read_export(folder: Path) -> dict[str, bytes]:
    record = folder / RECORD_FILE
    return read_files(folder) | ({RECORD_FILE: record.read_bytes()} if record.is_file() else {})
