"""Each English space's score on the Google analogies, which takes too long to work out in a request."""

from contextlib import suppress
from pathlib import Path

from app.core.settings import Settings
from app.core.translations import Language
from app.data.built import discard
from app.data.catalogue import DataSet
from app.data.library import Library, Shelf
from app.data.packing import pack, unpack
from app.data.readers.word_tests import questions_of
from engine.evaluation.analogies import AnalogyScore, score_analogies

PUBLISHED_TESTS = "word-tests"
_SCORED = "scored~"


def analogy_score(shelf: Shelf, vectors: DataSet, tests: DataSet, language: Language) -> AnalogyScore:
    try:
        stored: AnalogyScore = unpack(_folder(shelf, vectors, tests))["score"]
    except (OSError, ValueError):
        questions = questions_of(shelf.parts(tests)["analogies"])
        return score_analogies(shelf.vectors(vectors, language), questions)
    return stored


def store_scores(settings: Settings, scratch: Path) -> None:
    """Score what has no score yet, and drop the scores of builds that have gone."""
    shelf = Library(settings).shelf()
    tests = shelf.data_sets[PUBLISHED_TESTS]
    wanted = {
        _folder(shelf, data_set, tests): data_set
        for data_set in shelf.data_sets.values()
        if data_set.serves_as("vectors") and "en" in data_set.languages
        if shelf.build_of(data_set) and shelf.is_ready(data_set) and shelf.is_ready(tests)
    }
    stored = {settings.folder("built") / name for name in shelf.version if name.startswith(_SCORED)}
    for folder in stored - wanted.keys():
        discard(folder)
    for folder in wanted.keys() - stored:
        draft = scratch / folder.name
        draft.mkdir()
        pack(draft, iter([("score", analogy_score(shelf, wanted[folder], tests, "en"))]))
        with suppress(OSError):  # another process stored it first
            draft.rename(folder)


def _folder(shelf: Shelf, vectors: DataSet, tests: DataSet) -> Path:
    return shelf.settings.data_dir / "built" / f"{_SCORED}{shelf.build_of(vectors)}~{shelf.build_of(tests)}"
