"""The data that is usable on this machine, ready for the engine."""

import hashlib
import logging
import threading
import time
from collections.abc import Collection
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from cachetools import LRUCache, cached

from app.core.settings import Settings
from app.core.translations import Language
from app.data.built import builds_in
from app.data.catalogue import TEACHING_DATA, DataSet, all_data_sets, shipped_data_sets
from app.data.packing import unpack
from app.data.readers import read_parts
from app.data.vector_files import read_vectors
from engine.ngrams.counts import NgramCounts
from engine.text.corpus import Corpus
from engine.text.folding import allowing_for_folding
from engine.text.tokens import sentences_by_line, tokenise
from engine.text.wrapping import sentences_of_text
from engine.vectors.ppmi import WindowSpace, window_spaces
from engine.vectors.space import WordVectors

BUILD_FORMAT = 1  # raise it when what a build holds changes: older builds are then made again
VECTORS_WINDOW = 5
PASTED_VECTOR_WORDS = 4_000  # keeps a request for the vectors of pasted text to a fraction of a second
_SECONDS_TO_SETTLE = 10  # also allows for a file server's clock
_PASTED_CACHE_BYTES = 48 << 20
log = logging.getLogger("sullam.data")


class CorpusModel:
    """A corpus with its counts and vectors: read from a build or, for a small text, made on demand."""

    def __init__(self, parts: dict[str, Any], *, tokenized: bool = False) -> None:
        self._parts, self._lock = parts, threading.Lock()
        self.corpus: Corpus = parts["corpus"]
        self.tokenized = tokenized

    @cached_property
    def counts(self) -> NgramCounts:
        return self._parts.get("counts") or NgramCounts.of(self.corpus)

    def spaces(self, windows: Collection[int]) -> list[WindowSpace]:
        with self._lock:
            if missing := {window for window in windows if f"window-{window}" not in self._parts}:
                made = window_spaces(self.corpus, missing, PASTED_VECTOR_WORDS)
                self._parts |= {f"window-{space.window}": space for space in made}
        return [self._parts[f"window-{window}"] for window in windows]

    def tokenise(self, text: str) -> list[str]:
        """As the corpus itself was."""
        return text.split() if self.tokenized else tokenise(text)


def _most_bytes(model: CorpusModel) -> int:
    """What a pasted text holds once its counts and all ten spaces have been made."""
    return 150 * len(model.corpus.tokens) + 4_500 * min(model.corpus.type_count, PASTED_VECTOR_WORDS) + 20_000


@cached(
    LRUCache(_PASTED_CACHE_BYTES, getsizeof=_most_bytes),
    key=lambda text: hashlib.blake2b(text.encode(errors="surrogatepass")).digest(),
    lock=threading.Lock(),
)
def pasted_corpus(text: str) -> CorpusModel:
    return CorpusModel({"corpus": Corpus.of(sentences_of_text(text))})


@cache
def _teaching_corpus(name: str) -> CorpusModel:
    text = (TEACHING_DATA / "corpora" / f"{name}.txt").read_text("utf-8")
    return CorpusModel({"corpus": Corpus.of(sentences_by_line(text))})


@cache
def _teaching_vectors(name: str, language: Language) -> WordVectors:
    return read_vectors(TEACHING_DATA / "vectors" / f"{name}.{language}.vec")


@cache
def _teaching_parts(name: str) -> dict[str, Any]:
    data_set = shipped_data_sets()[name]
    return dict(read_parts(data_set, [TEACHING_DATA / path for path in data_set.paths], lambda *_: None))


def builds_of(settings: Settings, name: str) -> list[Path]:
    """Oldest first."""
    return [build for build in builds_in(settings.folder("built")) if build.name.startswith(f"{name}.")]


class Shelf:
    """What is usable at one moment."""

    def __init__(self, settings: Settings, version: tuple[str, ...]) -> None:
        self.settings, self.version = settings, version
        self.data_sets = all_data_sets(settings)
        self._built: dict[str, dict[str, Any]] = {}
        for folder in version:
            name, _, rest = folder.partition(".")
            if name in self.data_sets and rest.startswith(f"{BUILD_FORMAT}."):
                try:
                    self._built[name] = unpack(settings.folder("built") / folder)
                except (OSError, ValueError) as error:
                    log.warning("The build of %s cannot be read (%s).", name, error)
        self._own_vectors: dict[str, WordVectors] = {}
        for name, parts in self._built.items():
            if "corpus" in parts and "documents" in parts:
                self.data_sets[name] = self.data_sets[name].model_copy(update={"labelled": True})

    def is_ready(self, data_set: DataSet) -> bool:
        return data_set.origin == "teaching" or data_set.name in self._built

    def build_of(self, data_set: DataSet) -> str | None:
        """Changes whenever the data set is built again."""
        return max(
            (folder for folder in self.version if folder.startswith(f"{data_set.name}.")), default=None
        )

    def parts(self, data_set: DataSet) -> dict[str, Any]:
        """As its build or its module under app/data/readers made them."""
        return _teaching_parts(data_set.name) if data_set.origin == "teaching" else self._built[data_set.name]

    def corpus(self, data_set: DataSet) -> CorpusModel:
        if data_set.origin == "teaching":
            return _teaching_corpus(data_set.name)
        return CorpusModel(self._built[data_set.name], tokenized=data_set.tokenized)

    def vectors(self, data_set: DataSet, language: Language) -> WordVectors:
        """`language` chooses the words' names, for a data set that has them in both."""
        if data_set.kind == "corpus":
            return self.corpus(data_set).spaces([VECTORS_WINDOW])[0].vectors
        if data_set.origin == "teaching":
            return _teaching_vectors(
                data_set.name, language if language in data_set.languages else data_set.languages[0]
            )
        vectors: WordVectors = self._built[data_set.name]["vectors"]
        if data_set.origin == "upload" and data_set.name not in self._own_vectors:
            vocabulary = allowing_for_folding(vectors.vocabulary)
            self._own_vectors[data_set.name] = replace(vectors, vocabulary=vocabulary)
        return self._own_vectors.get(data_set.name, vectors)


class Library:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._built = settings.folder("built")
        self._shelf: Shelf | None = None
        self._settled_at: float | None = None

    def shelf(self) -> Shelf:
        """Builds appear by a rename, so the folder's time tells any process whether something changed."""
        try:
            changed_at = self._built.stat().st_mtime
            if self._shelf and changed_at == self._settled_at:
                return self._shelf
            # A second change within the same tick of the clock would leave the time as it is.
            settled_at = changed_at if changed_at < time.time() - _SECONDS_TO_SETTLE else None
            version = tuple(build.name for build in builds_in(self._built))
        except FileNotFoundError:
            version, settled_at = (), None
        if self._shelf is None or self._shelf.version != version:
            self._shelf = Shelf(self._settings, version)
        self._settled_at = settled_at
        return self._shelf
