"""The student labels a prepared sentence, and sees the key only once every label is given."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated

import yaml

from app.core.errors import Problem
from app.core.translations import Message
from app.data.catalogue import TEACHING_DATA
from app.demos.controls import Choice, Hidden
from app.demos.demo import Demo, Preset
from app.demos.source import Source
from app.text.bilingual import Document, Text
from engine.sequences.spans import SpanScore, span_score

BLANK = "_"
LABELS = {
    "tags": ("NOUN", "PROPN", "VERB", "AUX", "ADJ", "DET", "ADP", "NUM"),
    "entities": ("O", "B-PER", "I-PER", "B-LOC", "I-LOC", "B-ORG", "I-ORG"),
    "roles": ("verb", "agent", "theme", "recipient", "instrument", "place", "time"),
}
SENTENCES = {
    "tourists": Message("Tourists and flights"),
    "tomb": Message("The tomb"),
    "degree": Message("A degree"),
    "canal": Message("Digging a canal"),
    "روايات": Message("Novels, in Arabic"),
    "قناة": Message("The Suez Canal, in Arabic"),
    "الجامعة": Message("A doctorate, in Arabic"),
    "خريطة": Message("A map, in Arabic"),
}
LAYERS = {"tags": Message("POS tags"), "entities": Message("Names"), "roles": Message("Roles")}


class Prepared(Document):
    phrases: str
    tags: str
    entities: str
    roles: str
    notes: dict[str, Text]

    def units(self, layer: str) -> list[str]:
        phrases = self.phrases.split(" | ")
        return phrases if layer == "roles" else " ".join(phrases).split()


@dataclass(frozen=True)
class Inputs:
    sentence: Annotated[str, Choice(Message("Sentence"), SENTENCES, follows_data=True)] = "tourists"
    layer: Annotated[str, Choice(Message("What to label"), LAYERS)] = "tags"
    marks: Annotated[str, Hidden(Message("Your labels"))] = ""


@dataclass(frozen=True)
class Verdict:
    key: list[str]
    right: int
    entities: SpanScore | None
    stray_inside: bool  # an I that continues no entity of its type
    note: Text


@dataclass(frozen=True)
class Result:
    task: str  # `marks` begins with it, so that labels lapse when the sentence or the layer changes
    units: list[str]
    labels: tuple[str, ...]
    marks: list[str]
    verdict: Verdict | None

    def with_mark(self, position: int, label: str) -> str:
        return " ".join([self.task, *self.marks[:position], label, *self.marks[position + 1 :]])


@cache
def prepared() -> dict[str, Prepared]:
    entries = yaml.safe_load((TEACHING_DATA / "annotated.yaml").read_text("utf-8"))
    return {name: Prepared(**entry) for name, entry in entries.items()}


def run(inputs: Inputs, source: Source) -> Result:
    sentence, labels = prepared()[inputs.sentence], LABELS[inputs.layer]
    task, units = f"{inputs.sentence}/{inputs.layer}", sentence.units(inputs.layer)
    sent = inputs.marks.split()
    marks = sent[1:] if sent[:1] == [task] else []
    if len(marks) > len(units) or not set(marks) <= {*labels, BLANK}:
        raise Problem("These labels do not fit the sentence.").at("marks", [""])
    marks += [BLANK] * (len(units) - len(marks))
    source.notes.append(Message("The sentences were made for teaching, and their key is model-labelled."))
    verdict = None if BLANK in marks else _check(marks, sentence, inputs.layer)
    return Result(task, units, labels, marks, verdict)


def _check(marks: list[str], sentence: Prepared, layer: str) -> Verdict:
    key = getattr(sentence, layer).split()
    return Verdict(
        key=key,
        right=sum(mark == wanted for mark, wanted in zip(marks, key, strict=True)),
        entities=span_score([key], [marks]) if layer == "entities" else None,
        stray_inside=any(
            mark.startswith("I-") and before[2:] != mark[2:]
            for before, mark in zip(["O", *marks], marks, strict=False)
        ),
        note=sentence.notes[layer],
    )


DEMO = Demo(
    name="annotate",
    title=Message("Be the annotator"),
    summary=Message("Mark the parts of speech, names and roles in a sentence, and have your work checked."),
    inputs=Inputs,
    run=run,
    presets=[
        Preset(Message("Tag the words"), {"sentence": "tourists", "layer": "tags"}),
        Preset(Message("Find the names"), {"sentence": "degree", "layer": "entities"}),
        Preset(Message("Who did what?"), {"sentence": "tomb", "layer": "roles"}),
        Preset(Message("Tag Arabic words"), {"sentence": "روايات", "layer": "tags"}),
        Preset(Message("Find Arabic names"), {"sentence": "الجامعة", "layer": "entities"}),
        Preset(Message("Who did what, in Arabic?"), {"sentence": "خريطة", "layer": "roles"}),
    ],
)
