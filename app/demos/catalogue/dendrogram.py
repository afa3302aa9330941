"""Hierarchical clustering of a list of words."""

from dataclasses import dataclass
from itertools import chain
from typing import Annotated

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.controls import Choice, Lines, Whole
from app.demos.demo import Demo, Preset
from app.demos.source import Source
from app.demos.word_lists import CATEGORIES, example_words, word_groups
from engine.vectors.clustering import Dendrogram, Linkage, dendrogram


@dataclass(frozen=True)
class Inputs:
    words: Annotated[
        str,
        Lines(
            Message("Words to cluster"),
            2_000,
            hint=Message("In any order: the clustering sees only their vectors."),
            follows_data=True,
        ),
    ] = ""
    groups: Annotated[int, Whole(Message("Clusters to cut into"), 1, 12)] = 4
    linkage: Annotated[
        Linkage,
        Choice(
            Message("Linkage"),
            {
                "average": Message("Average"),
                "single": Message("Single"),
                "complete": Message("Complete"),
            },
        ),
    ] = "average"


def run(inputs: Inputs, source: Source) -> Dendrogram:
    word_ids = sorted(chain(*word_groups(inputs.words, source)))
    if len(word_ids) < 2:
        raise Problem("Give at least two different words.").at("words")
    return dendrogram(source.vectors, word_ids, inputs.linkage, inputs.groups)


def _preset(label: Message, vectors: str, words: str = "", **more: str) -> Preset:
    """In alphabetical order, so that the list does not give the categories away."""
    listed = " ".join(sorted((words or CATEGORIES[vectors]).split()))
    return Preset(label, {"vectors": vectors, "words": listed, **more})


DEMO: Demo[Inputs] = Demo(
    name="dendrogram",
    title=Message("A family tree of words"),
    summary=Message("Join the nearest words again and again, and watch categories appear without labels."),
    inputs=Inputs,
    run=run,
    uses="vectors",
    suggest=lambda source: {"words": example_words(source)},
    presets=[
        _preset(Message("Four hidden categories"), "minilm-en"),
        _preset(
            Message("Words with two meanings"),
            "minilm-en",
            "orange red blue green lemon banana peach turkey chicken duck greece egypt iran",
        ),
        _preset(Message("Categories in the State of the Union"), "sotu"),
        _preset(Message("Categories in the English teaching corpus"), "teaching-en"),
        _preset(Message("Categories in Arabic Wikipedia"), "arwiki"),
        _preset(
            Message("Solar and lunar months"),
            "arwiki",
            "يناير فبراير مارس أبريل آذار نيسان أيار حزيران رمضان شوال رجب شعبان",
            groups="2",
        ),
        _preset(Message("Categories in the Arabic teaching corpus"), "teaching-ar"),
    ],
)
