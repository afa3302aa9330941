"""A CRF's tags and entities for a sentence, with its marginals and the features behind each label."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Annotated

import numpy as np

from app.core.translations import Message
from app.data.readers.tagged import HeldOut, Task
from app.demos.catalogue.sequence_inputs import SENTENCE, tokens_for
from app.demos.controls import SEED, Choice, Hidden, Slider, Whole
from app.demos.demo import Demo, Preset, Training
from app.demos.source import Source
from engine.sequences.chain import Batch
from engine.sequences.crf import ALL_GROUPS, EPOCHS, PENALTY, Crf, train_crf
from engine.sequences.explanation import Labelling, Reasons, label, reasons
from engine.sequences.spans import Span, SpanScore, span_score, spans_of

TASKS = ("tags", "entities")
_GROUPS = {"word": ALL_GROUPS[:1], "spelling": ALL_GROUPS[:2], "all": ALL_GROUPS}


@dataclass(frozen=True)
class Inputs:
    sentence: Annotated[str, SENTENCE] = ""
    features: Annotated[
        str,
        Choice(
            Message("Features"),
            {"word": Message("Word"), "spelling": Message("+ spelling"), "all": Message("+ context")},
            trains=True,
        ),
    ] = "all"
    epochs: Annotated[int, Whole(Message("Epochs"), 1, 20, trains=True)] = EPOCHS
    penalty: Annotated[float, Slider(Message("L2 penalty"), 0, 2, 0.05, trains=True)] = PENALTY
    seed: Annotated[int, SEED] = 1
    explain: Annotated[str, Hidden(Message("Label to explain"), 20, follows_data=True)] = ""


@dataclass(frozen=True)
class Score:
    """On the held-out part."""

    accuracy: float
    all_outside: float | None  # the accuracy of labelling every token O
    spans: SpanScore | None


@dataclass(frozen=True)
class Trained:
    model: Crf
    scores: tuple[Score, ...]  # by epoch, from 0


@dataclass(frozen=True)
class Layer:
    labelling: Labelling
    held_out: Score
    by_epoch: tuple[float, ...]  # accuracy for tags, and span F1 for entities


@dataclass(frozen=True)
class Result:
    words: tuple[str, ...]
    layers: dict[str, Layer]
    entities: tuple[Span, ...]
    explained_layer: str
    reasons: Reasons
    hmm: HeldOut | None


def train(inputs: Inputs, source: Source) -> Training:
    tasks: dict[str, Task] = {name: source.parts[name] for name in TASKS if name in source.parts}
    trained: dict[str, Trained] = {}
    for done, (name, task) in enumerate(tasks.items()):
        epochs = train_crf(task.training, _GROUPS[inputs.features], inputs.penalty, inputs.seed)
        batch, features, scores = Batch.of(task.test.text.lengths), None, []
        for epoch, (model, _) in enumerate(islice(epochs, inputs.epochs + 1)):
            features = model.features_of(task.test.text) if features is None else features
            found = model.decode(batch, features)
            score = Score(float(np.mean(found == task.test.labels)), None, None)
            if name == "entities":
                outside = float(np.mean(task.test.labels == task.test.names.index("O")))
                spans = span_score(task.test.named(task.test.labels), task.test.named(found))
                score = replace(score, all_outside=outside, spans=spans)
            scores.append(score)
            trained[name] = Trained(model, tuple(scores))
            yield (done + epoch / inputs.epochs) / len(tasks), trained.copy


def run(inputs: Inputs, source: Source) -> Result:
    words, trained = tokens_for(inputs.sentence, source), source.trained
    layers = {name: _layer(own, words) for name, own in trained.items()}
    entities = tuple(spans_of(layers["entities"].labelling.labels)) if "entities" in layers else ()
    name, _, place = inputs.explain.partition("-")
    if name in layers and place.isdecimal() and 1 <= int(place) <= len(words):
        position = int(place) - 1
    elif entities:
        name, position = "entities", entities[-1].start
    else:
        name = next(iter(layers))
        position = int(np.argmin(layers[name].labelling.marginals))
    why = reasons(trained[name].model, words, position)
    return Result(tuple(words), layers, entities, name, why, source.parts.get("held-out"))


def _layer(trained: Trained, words: Sequence[str]) -> Layer:
    by_epoch = tuple(score.spans.f1 if score.spans else score.accuracy for score in trained.scores)
    return Layer(label(trained.model, words), trained.scores[-1], by_epoch)


def _preset(label: Message, tagged: str, sentence: str, **more: str) -> Preset:
    return Preset(label, {"tagged": tagged, "sentence": sentence, **more})


_ENGLISH, _ARABIC = "Albert Einstein moved from Germany to America.", "ولد ابن خلدون في تونس وعاش بالقاهرة"

DEMO = Demo(
    name="crf",
    title=Message("A conditional random field"),
    summary=Message("Train a CRF, label your own sentence, and see which features decided each label."),
    inputs=Inputs,
    run=run,
    train=train,
    uses="tagged",
    suggest=lambda source: {"sentence": _ARABIC if source.language == "ar" else _ENGLISH},
    presets=[
        _preset(Message("People and places"), "ewt", _ENGLISH),
        _preset(Message("Words never seen"), "ewt", "She glorped the snarfy blickets", explain="tags-2"),
        _preset(Message("English teaching sentences"), "tagged-en", _ENGLISH),
        _preset(Message("Arabic entities"), "aqmar", _ARABIC),
        _preset(Message("Arabic, with its clitics"), "pud-ar", "كتب الطالب رسالته وأرسلها بالبريد"),
        _preset(Message("Arabic teaching sentences"), "tagged-ar", "عاش نجيب محفوظ في مصر وكتب عنها"),
    ],
)
