"""Words on a plane, by principal components."""

from dataclasses import dataclass
from typing import Annotated

from app.core.errors import Problem
from app.core.translations import Message
from app.demos.controls import Lines, Switch
from app.demos.demo import Demo, Preset
from app.demos.source import Source
from app.demos.word_lists import CATEGORIES, example_words, word_groups
from engine.arrays import best_first, rounded_for_ranking
from engine.vectors.word_map import WordMap, word_map

NEIGHBOURS = 18


@dataclass(frozen=True)
class Inputs:
    words: Annotated[
        str,
        Lines(
            Message("Words to map"),
            2_000,
            hint=Message("Each line gets a colour. One word alone brings its neighbours."),
            follows_data=True,
        ),
    ] = ""
    links: Annotated[bool, Switch(Message("Join each word to its true nearest"))] = False


def run(inputs: Inputs, source: Source) -> WordMap:
    groups, vectors = word_groups(inputs.words, source), source.vectors
    if sum(map(len, groups)) == 1:
        cosines = vectors.cosines(vectors.matrix[groups[0][0]])
        nearest = best_first(rounded_for_ranking(cosines), NEIGHBOURS + 1).tolist()
        groups.append([i for i in nearest if i not in groups[0]][:NEIGHBOURS])
    if sum(map(len, groups)) < 2:
        raise Problem("Give at least two different words.").at("words")
    return word_map(vectors, groups)


def _preset(label: Message, vectors: str, words: str = "") -> Preset:
    return Preset(label, {"vectors": vectors, "words": words or CATEGORIES[vectors]})


DEMO: Demo[Inputs] = Demo(
    name="embedding-map",
    title=Message("A map of words"),
    summary=Message("Flatten word vectors onto a plane with PCA, and measure what the picture loses."),
    inputs=Inputs,
    run=run,
    uses="vectors",
    suggest=lambda source: {"words": example_words(source)},
    presets=[
        _preset(Message("Four categories"), "minilm-en"),
        _preset(Message("Around one word"), "minilm-en", "spring"),
        _preset(Message("Categories in the State of the Union"), "sotu"),
        _preset(Message("Categories in the English teaching corpus"), "teaching-en"),
        _preset(Message("Categories in Arabic Wikipedia"), "arwiki"),
        _preset(Message("Around one Arabic word"), "arwiki", "العين"),
        _preset(Message("Categories in the Arabic teaching corpus"), "teaching-ar"),
    ],
)
