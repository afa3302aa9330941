"""What changed between two documents, word by word."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from urllib.parse import unquote_plus, urlencode

from app.core.translations import LANGUAGES, Language
from app.text.bilingual import Document, Text
from app.text.differences import Run, word_runs

Place = tuple[tuple[str, ...], Language | None]


@dataclass(frozen=True)
class Difference:
    path: tuple[str, ...]  # such as ("blocks", "intro", "text")
    language: Language | None
    runs: tuple[Run, ...]  # none for a part that only moved


def differences(old: Document | None, new: Document | None) -> list[Difference]:
    before, after = (dict(_values(document)) if document else {} for document in (old, new))
    changed = [
        Difference(place[0], place[1], word_runs(before.get(place, ""), after.get(place, "")))
        for place in after | before
        if before.get(place) != after.get(place)
    ]
    return changed + [Difference(path, None, ()) for path in _moved(old, new)]


def _values(document: Document, path: tuple[str, ...] = ()) -> Iterator[tuple[Place, str]]:
    for name, value in document:
        if isinstance(value, Text):
            yield from ((((*path, name), own), value[own]) for own in LANGUAGES if value[own])
        elif isinstance(value, tuple) and value and isinstance(value[0], Document):
            for number, part in enumerate(value, 1):
                yield from _values(part, (*path, name, getattr(part, "id", str(number))))
        elif name != "id" and value != type(document).model_fields[name].get_default(
            call_default_factory=True
        ):
            yield ((*path, name), None), _written(value)


def _written(value: object) -> str:
    if isinstance(value, dict):
        return unquote_plus(urlencode(value).replace("&", "\n"))
    return "\n".join(value) if isinstance(value, tuple) else str(value)


def _moved(old: Document | None, new: Document | None) -> Iterator[tuple[str, ...]]:
    for name in ("blocks", "answers", "cards"):
        before, after = ([part.id for part in getattr(document, name, ())] for document in (old, new))
        matches = SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks()
        stayed = {id_ for match in matches for id_ in after[match.b : match.b + match.size]}
        yield from ((name, id_) for id_ in sorted((set(before) & set(after)) - stayed))
