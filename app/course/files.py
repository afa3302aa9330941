"""The course as a folder of YAML files: `3-n-grams/lecture.yaml`, `3-n-grams/4-kneser-ney.yaml`."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from app.core.translations import Message
from app.course.documents import DOCUMENT_TYPES, ID_PATTERN, AnyDocument, ItemKind
from app.course.yaml_text import MAX_FAULTS, Place, line_of, read_yaml

LECTURE_FILE, MEDIA_FOLDER = "lecture.yaml", "media"
_NUMBERED_NAME = r"(\d{1,4})-([a-z0-9][a-z0-9-]{0,63})"
COURSE_PATH = re.compile(rf"{_NUMBERED_NAME}/(?:lecture|{_NUMBERED_NAME})\.yaml")
_FENCED = re.compile(r"\A(\s*)```\w*(.*\n)```\s*\Z", re.DOTALL)  # as copied from a Markdown page


@dataclass(frozen=True)
class Fault:
    file: str
    line: int
    reason: Message

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.reason.plain()}"


class CourseFaults(Exception):
    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


@dataclass(frozen=True)
class Entry:
    """An item as a file describes it."""

    id: str
    kind: ItemKind
    parent_id: str | None
    position: int
    slug: str
    document: AnyDocument
    file: str = ""
    place: Place = ()  # within the file


def is_course_file(name: str) -> bool:
    """A .yml counts, in order to be refused and not overlooked."""
    return bool(re.fullmatch(rf"[^/]+/[^./][^/]*\.ya?ml|{MEDIA_FOLDER}/[^./][^/]*", name))


def read_files(folder: Path) -> dict[str, bytes]:
    paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.glob("[!.]*/*"))}
    return {
        name: path.read_bytes() for name, path in paths.items() if is_course_file(name) and path.is_file()
    }


def decoded(files: Mapping[str, bytes]) -> dict[str, str]:
    texts, faults = {}, []
    for name, content in files.items():
        try:
            if not name.startswith(f"{MEDIA_FOLDER}/"):
                texts[name] = _FENCED.sub(r"\1\2", content.decode("utf-8-sig"))
        except UnicodeDecodeError as error:
            faults.append(
                Fault(name, error.object.count(b"\n", 0, error.start) + 1, Message("save it as UTF-8"))
            )
    if faults:
        raise CourseFaults(faults)
    return texts


def read_folder(folder: Path) -> dict[str, str]:
    return decoded(read_files(folder))


def parse_course(files: Mapping[str, str]) -> list[Entry]:
    """Parents come before their children. Raises CourseFaults with the faults found."""
    entries: dict[str, Entry] = {}
    lecture_ids: dict[str, str] = {}
    faults: list[Fault] = []
    for name in sorted(files, key=lambda name: (not name.endswith(f"/{LECTURE_FILE}"), name)):
        folder = name.partition("/")[0]
        try:
            if f"{folder}/{LECTURE_FILE}" not in files:
                raise CourseFaults([Fault(name, 1, Message("its folder has no %(file)s", file=LECTURE_FILE))])
            for entry in _parse_file(name, files[name], lecture_ids.get(folder)):
                if earlier := entries.get(entry.id):
                    line = line_of(files[name], (*entry.place, "id"))
                    faults.append(
                        Fault(
                            name,
                            line,
                            Message("the id %(id)s is also used in %(file)s", id=entry.id, file=earlier.file),
                        )
                    )
                entries[entry.id] = entry
                if entry.kind == "lecture":
                    lecture_ids[folder] = entry.id
        except CourseFaults as error:
            faults += error.faults
        if len(faults) >= MAX_FAULTS:
            break
    if faults := faults or list(_clashes(entries.values())):
        raise CourseFaults(faults)
    return list(entries.values())


def _clashes(entries: Iterable[Entry]) -> Iterator[Fault]:
    first: dict[tuple[str | None, int | str], Entry] = {}
    for entry in entries:
        for what, value in ((Message("the number"), entry.position), (Message("the address"), entry.slug)):
            if entry.slug and (earlier := first.setdefault((entry.parent_id, value), entry)) is not entry:
                reason = Message(
                    "%(what)s %(value)s is also used by %(file)s", what=what, value=value, file=earlier.file
                )
                yield Fault(entry.file, 1, reason)


def _parse_file(name: str, source: str, lecture_id: str | None) -> Iterator[Entry]:
    path = COURSE_PATH.fullmatch(name)
    if not path:
        raise CourseFaults(
            [Fault(name, 1, Message("names are NUMBER-slug/lecture.yaml and NUMBER-slug/NUMBER-slug.yaml"))]
        )
    fields, unreadable = read_yaml(source)
    if unreadable:
        raise CourseFaults([Fault(name, line, reason) for line, reason in unreadable])
    faults: list[Fault] = []

    def entry(
        kind: ItemKind, fields: Any, place: Place, parent: str | None, position: int, slug: str
    ) -> list[Entry]:
        def fault(within: Place, reason: Message) -> None:
            faults.append(Fault(name, line_of(source, place + within), reason))

        if not isinstance(fields, dict) or not re.fullmatch(ID_PATTERN, str(id_ := fields.pop("id", ""))):
            fault(("id",), Message("this needs an id of small Latin letters, digits and hyphens"))
            return []
        try:
            document = DOCUMENT_TYPES[kind].model_validate(fields)
        except ValidationError as error:
            for found in error.errors()[:MAX_FAULTS]:
                within = found["loc"]
                if within[:1] == ("blocks",):
                    within = within[:2] + within[3:]  # the third step is the block's kind, not a key
                field = next((step for step in reversed(within) if isinstance(step, str)), kind)
                detail = found["msg"].removeprefix("Value error, ")
                fault(within, Message("the field %(field)s: %(detail)s", field=field, detail=detail))
            return []
        return [Entry(id_, kind, parent, position, slug, document, name, place)]

    if path[3] is None:
        yield from entry("lecture", fields, (), None, int(path[1]), path[2])
    else:
        questions = (fields.pop("questions", None) if isinstance(fields, dict) else None) or []
        pages = entry("page", fields, (), lecture_id, int(path[3]), path[4])
        yield from pages
        for index, question in enumerate(questions if isinstance(questions, list) else [questions]):
            yield from entry(
                "question", question, ("questions", index), pages[0].id if pages else None, index + 1, ""
            )
            if len(faults) >= MAX_FAULTS:
                break
    if faults:
        raise CourseFaults(faults)
