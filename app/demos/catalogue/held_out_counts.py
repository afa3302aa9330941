"""Church and Gale's experiment, on any corpus."""

from dataclasses import dataclass
from typing import Annotated

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.controls import Choice, Line, Whole
from app.demos.demo import Demo, Preset
from app.demos.language_models import word_id
from app.demos.source import Source
from engine.ngrams.counts import MAX_ORDER
from engine.ngrams.held_out import HIGHEST_ORDER, Experiment, Split, held_out_experiment, in_each_half
from engine.text.tokens import START

# Mean held-out counts of bigrams seen 1 to 9 times in 22 million words of AP newswire.
CHURCH_AND_GALE = (0.448, 1.25, 2.24, 3.23, 4.21, 5.23, 6.21, 7.21, 8.26)
FEW_NGRAMS = 100
SPLITS = {"alternate": Message("In turns"), "halves": Message("Early, late")}


@dataclass(frozen=True)
class Inputs:
    order: Annotated[int, Whole(Message("Order"), 1, HIGHEST_ORDER)] = 2
    split: Annotated[Split, Choice(Message("How sentences are split"), SPLITS)] = "alternate"
    phrase: Annotated[str, Line(Message("Look up a phrase"), follows_data=True)] = ""


@dataclass(frozen=True)
class Lookup:
    words: tuple[str, ...]
    training: int
    held_out: int


@dataclass(frozen=True)
class Result(Experiment):
    published: tuple[float, ...]  # for bigrams only
    phrase: Lookup | None


def run(inputs: Inputs, source: Source) -> Result:
    found = _experiment(source, inputs.order, inputs.split)
    if not found.groups or not found.held_out_size:
        raise Problem("The experiment needs two sentences or more, and some rare n-grams.").at("text")
    if any(group.ngrams < FEW_NGRAMS for group in found.groups):
        source.notes.append(Message("Some counts have few n-grams behind them, so their averages are noisy."))
    published = CHURCH_AND_GALE if inputs.order == 2 else ()
    return Result(**vars(found), published=published, phrase=_look_up(inputs, source))


def _experiment(source: Source, order: int, split: Split) -> Experiment:
    stored = source.parts.get("held-out", {}) if source.data_set and not source.is_teaching else {}
    return stored.get((order, split)) or held_out_experiment(
        source.model.corpus, source.model.counts, order, split
    )


def _look_up(inputs: Inputs, source: Source) -> Lookup | None:
    typed = source.model.tokenise(inputs.phrase)
    if len(typed) > MAX_ORDER:
        raise Problem("Type a phrase of at most five words.").at("phrase")
    if typed in ([], [START]):
        return None
    ngram = [word_id(token, source) for token in typed]
    return Lookup(tuple(typed), *in_each_half(source.model.corpus, source.model.counts, ngram, inputs.split))


def _preset(label: Message, corpus: str, phrase: str, **more: str) -> Preset:
    return Preset(label, {"corpus": corpus, "phrase": phrase, **more})


DEMO = Demo(
    name="held-out-counts",
    title=Message("Do counts come back?"),
    summary=Message("Count n-grams in one half of a corpus, and see how often they return in the other."),
    inputs=Inputs,
    run=run,
    uses="corpus",
    presets=[
        _preset(Message("A real corpus"), "sotu", "health care"),
        _preset(Message("Train on the past"), "sotu", "health care", split="halves"),
        _preset(Message("English teaching corpus"), "teaching-en", "the doctor"),
        _preset(Message("Arabic Wikipedia"), "arwiki", "اللغة العربية"),
        _preset(Message("Arabic teaching corpus"), "teaching-ar", "في المدرسة"),
    ],
)
