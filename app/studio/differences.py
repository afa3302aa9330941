"""What changed between two documents, word by word."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from textwrap import shorten
from urllib.parse import unquote_plus, urlencode

from app.core.translations import LANGUAGES, Language
from app.course.documents import PageDocument
from app.course.naming import Step, steps_along
from app.text.bilingual import Document, Text
from app.text.differences import Run, word_runs
from app.text.markdown import plain_text

Place = tuple[tuple[str, ...], Language | None]


@dataclass(frozen=True)
class Difference:
    path: tuple[str, ...]  # such as ("blocks", "intro", "text")
    language: Language | None
    runs: tuple[Run, ...]  # none for a part that only moved
    documents: tuple[Document | None, ...] = field(compare=False, repr=False)  # the new, then the old

    @property
    def steps(self) -> tuple[Step, ...]:
        return steps_along(self.path, *self.documents)


def differences(
    old: Document | None, new: Document | None, page: PageDocument | None = None
) -> list[Difference]:
    """`page` has the blocks that they send readers to."""
    before, after = (dict(_values(document)) if document else {} for document in (old, new))

    def shown(values: dict[Place, str], place: Place) -> str:
        value = values.get(place, "")
        return _block_named(value, page) if value and place[0][-1] == "teaches" else value

    changed = [
        Difference(place[0], place[1], word_runs(shown(before, place), shown(after, place)), (new, old))
        for place in after | before
        if before.get(place) != after.get(place)
    ]
    return changed + [Difference(path, None, (), (new, old)) for path in _moved(old, new)]


def changed_places(old: Document | None, new: Document) -> set[Place]:
    differing = set(_values(old) if old else ()) ^ set(_values(new))
    return {place for place, _ in differing} | {(path, None) for path in _moved(old, new)}


def _block_named(block_id: str, page: PageDocument | None) -> str:
    [step] = steps_along(("blocks", block_id), page)
    words = shorten(plain_text(step.words.best("en")), 60, placeholder="…") if step.words else ""
    return f"({step.number}) {words}".strip() if step.number else block_id


def _values(document: Document, path: tuple[str, ...] = ()) -> Iterator[tuple[Place, str]]:
    for name, value in document:
        if isinstance(value, Text):
            yield from ((((*path, name), own), value[own]) for own in LANGUAGES if value[own])
        elif isinstance(value, tuple) and value and isinstance(value[0], Document):
            for index, part in enumerate(value):
                yield from _values(part, (*path, name, getattr(part, "id", str(index))))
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
