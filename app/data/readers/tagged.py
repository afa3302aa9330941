"""Sentences with parts of speech, entities or both, each with a fixed held-out part."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import conllu
import numpy as np

from app.core.translations import Message
from app.data.catalogue import DataSet
from app.jobs.runner import Progress
from engine.sequences.baum_welch import unlabelled_histories
from engine.sequences.hmm import Tagger
from engine.sequences.sentences import Labelled, spelling
from engine.text.tokens import normalise

EM_ITERATIONS = 40
HELD_OUT = 5  # where a source has no test file, every fifth document is held out
WITHOUT_TAGS = frozenset({"aqmar"})

Sentence = list[tuple[str, str]]
Document = list[Sentence]
_COMMENT = re.compile("# .* = ")  # a lone # is a token
_WRITTEN_TOKEN = re.compile(r"(?:\[([A-Z]+) )?(\S+)/([A-Z]+)(\])?")


@dataclass(frozen=True)
class Task:
    training: Labelled
    test: Labelled


@dataclass(frozen=True)
class Accuracy:
    overall: float
    known: float
    unknown: float


@dataclass(frozen=True)
class HeldOut:
    training_tokens: int
    tokens: int
    unknown_share: float
    hmm: Accuracy
    baseline: Accuracy


def parts(_data_set: DataSet, files: list[Path], progress: Progress) -> Iterator[tuple[str, object]]:
    """`tags` and `entities` are tasks. With `tags` come `tagger`, `held-out` and `baum-welch`."""
    progress(Message("Reading the text"), 0.9)
    tasks = read_tasks(files)
    yield from tasks.items()
    if task := tasks.get("tags"):
        tagger = Tagger.of(task.training)
        yield "tagger", tagger
        yield "held-out", _marked(tagger, task)
        yield "baum-welch", unlabelled_histories(tagger, task.test, EM_ITERATIONS)


def read_tasks(files: list[Path]) -> dict[str, Task]:
    """A task with two files trains on the first, and is tested on the second."""
    found: dict[str, list[list[Document]]] = {}
    for path in files:
        text = path.read_text("utf-8")
        if path.suffix == ".tagged":
            read = _teaching(text)
        else:
            read = {"tags": _treebank(text)} if path.suffix == ".conllu" else {"entities": _columns(text)}
        for name, documents in read.items():
            found.setdefault(name, []).append(documents)
    return {name: _task(*sources) for name, sources in found.items()}


def _task(training: list[Document], test: list[Document] | None = None) -> Task:
    if test is None:
        test = training[HELD_OUT - 1 :: HELD_OUT]
        training = [document for number, document in enumerate(training, 1) if number % HELD_OUT]
    learnt = Labelled.of([sentence for document in training for sentence in document])
    return Task(learnt, Labelled.of([sentence for document in test for sentence in document], learnt.names))


def _marked(tagger: Tagger, task: Task) -> HeldOut:
    symbols = tagger.symbols_of(task.test.text)
    known = symbols < tagger.word_count
    hmm, baseline = (
        Accuracy(float(right.mean()), float(right[known].mean()), float(right[~known].mean()))
        for right in (tag(task.test.text) == task.test.labels for tag in (tagger.tag, tagger.baseline))
    )
    return HeldOut(len(task.training.labels), len(symbols), float(np.mean(~known)), hmm, baseline)


def _treebank(text: str) -> list[Document]:
    documents: list[Document] = []
    for sentence in conllu.parse(text):
        if "newdoc id" in sentence.metadata or not documents:
            documents.append([])
        tokens = [token for token in sentence if isinstance(token["id"], int)]
        neighbours = zip([None, *tokens], tokens, [*tokens[1:], None], strict=False)
        documents[-1].append([(_alone(*three), three[1]["upos"]) for three in neighbours])
    return documents


def _alone(earlier: conllu.Token | None, token: conllu.Token, later: conllu.Token | None) -> str:
    """Arabic PUD cuts words without respelling them. Spell each stem as `split_clitics` does."""
    word, lemma = spelling(token["form"]), normalise(token["lemma"])
    if earlier and earlier["form"] == "ل" and _is_joined(earlier) and word[0] == "ل" != lemma[0]:
        return "ا" + word
    if later and later["upos"] == "PRON" and _is_joined(token):
        if token["upos"] == "ADP" and word in ("علي", "إلي", "لدي"):
            return word[:-1] + "ى"
        is_singular_noun = token["upos"] == "NOUN" and (token["feats"] or {}).get("Number") == "Sing"
        if is_singular_noun and word[-1] == "ت" != lemma[-1]:
            return word[:-1] + "ة"
    return word


def _is_joined(token: conllu.Token) -> bool:
    return (token["misc"] or {}).get("SpaceAfter") == "No"


def _columns(text: str) -> list[Document]:
    """A token a line: `word label`, or Universal NER's `number word label …` between tabs."""

    def token(line: str) -> tuple[str, str]:
        word, label = line.split("\t")[1:3] if "\t" in line else line.rsplit(" ", 1)
        return spelling(word), label

    blocks = (block.split("\n") for block in text.split("\n\n"))
    sentences = ([token(line) for line in lines if line and not _COMMENT.match(line)] for lines in blocks)
    return [[sentence] for sentence in sentences if sentence]


def _teaching(text: str) -> dict[str, list[Document]]:
    """A sentence a line: `[LOC New/PROPN York/PROPN] sleeps/VERB`."""
    tasks: dict[str, list[Document]] = {"tags": [], "entities": []}
    for line in text.splitlines():
        tags, entities, inside = [], [], ""
        for opened, word, tag, closed in _WRITTEN_TOKEN.findall(line):
            tags.append((word, tag))
            entities.append((word, f"B-{opened}" if opened else f"I-{inside}" if inside else "O"))
            inside = "" if closed else opened or inside
        tasks["tags"].append([tags])
        tasks["entities"].append([entities])
    return tasks
