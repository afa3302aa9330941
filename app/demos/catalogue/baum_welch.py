"""Baum–Welch, iteration by iteration: from a random start, from typed tables, and on a treebank's words."""

from dataclasses import dataclass
from itertools import islice
from typing import Annotated, Literal

import numpy as np

from app.core.errors import Problem
from app.core.translations import Message
from app.data.readers.tagged import EM_ITERATIONS
from app.demos.catalogue.sequence_inputs import (
    ARABIC_TABLES,
    EMISSIONS,
    ENGLISH_TABLES,
    MAX_STATES,
    TRANSITIONS,
    Tables,
    has_tags,
    read_symbols,
    read_tables,
)
from app.demos.controls import Choice, Line, Lines, Whole
from app.demos.demo import Demo, Preset
from app.demos.source import Source
from engine.arrays import Floats, Ints, best_first
from engine.sequences.baum_welch import History, Iteration, baum_welch, random_models
from engine.sequences.hmm import Hmm, pair_counts, shares
from engine.sequences.sentences import Text
from engine.sequences.trellis import fill_trellis
from engine.text.vocabulary import WordScore
from engine.text.wrapping import sentences_of_text

MAX_TOKENS, MAX_SENTENCE, OTHER_STARTS, TOP_WORDS, SHOWN_SENTENCES = 300, 15, 4, 6, 6
_RANDOM, _TABLES, _TREEBANK = (("mode", mode) for mode in ("random", "tables", "treebank"))


@dataclass(frozen=True)
class Inputs:
    mode: Annotated[
        Literal["random", "tables", "treebank"],
        Choice(
            Message("Start from"),
            {"random": Message("Chance"), "tables": Message("Tables"), "treebank": Message("A tagger")},
        ),
    ] = "random"
    iteration: Annotated[int, Whole(Message("Iteration"), 0, EM_ITERATIONS)] = EM_ITERATIONS
    seed: Annotated[int, Whole(Message("Random seed"), 1, 100, only_when=_RANDOM)] = 1
    states: Annotated[int, Whole(Message("Hidden states"), 2, MAX_STATES, only_when=_RANDOM)] = 3
    sentences: Annotated[
        str, Lines(Message("Sentences, one on each line"), 3_000, follows_data=True, only_when=_RANDOM)
    ] = ""
    sentence: Annotated[str, Line(Message("Sentence"), follows_data=True, only_when=_TABLES)] = ""
    transitions: Annotated[str, TRANSITIONS] = ""
    emissions: Annotated[str, EMISSIONS] = ""


@dataclass(frozen=True)
class State:
    name: str
    words: tuple[WordScore, ...]


@dataclass(frozen=True)
class Marked:
    words: tuple[str, ...]
    marginals: Floats


@dataclass(frozen=True)
class Update:
    """One iteration, with α and β for the first sentence."""

    before: Tables
    forward: Floats
    backward: Floats
    likelihood: float
    start_counts: Floats
    transition_counts: Floats
    emission_counts: Floats
    after: Hmm
    log_likelihood_after: float


@dataclass(frozen=True)
class Result:
    iteration: int
    log_likelihoods: Floats  # by iteration; on a treebank, for each token
    other_starts: Floats  # the same, a row for each
    states: tuple[State, ...]
    sentences: tuple[Marked, ...] = ()
    update: Update | None = None
    accuracies: Floats | None = None
    accuracies_from_random: Floats | None = None


def run(inputs: Inputs, source: Source) -> Result:
    if inputs.mode == "treebank":
        return _on_treebank(inputs.iteration, source)
    if inputs.mode == "tables":
        tables = read_tables(inputs.transitions, inputs.emissions, source)
        names, words, symbols = tables.states, tables.words, read_symbols(inputs.sentence, tables)
        models = Hmm(*(table[None] for table in vars(tables.model).values()))
        lengths: Ints = np.array([len(symbols)])
    else:
        text = _read_text(inputs.sentences)
        names, words = tuple("ABCD"[: inputs.states]), tuple(text.words)
        models = random_models(range(inputs.seed, inputs.seed + 1 + OTHER_STARTS), len(names), len(words))
        symbols, lengths = text.tokens, text.lengths

    history = list(islice(baum_welch(models, symbols, lengths), EM_ITERATIONS + 2))
    now, following = history[inputs.iteration : inputs.iteration + 2]
    curves = np.array([step.log_likelihood for step in history[:-1]]).T
    places = np.split(np.arange(len(symbols)), np.cumsum(lengths)[:-1])[:SHOWN_SENTENCES]
    return Result(
        iteration=inputs.iteration,
        log_likelihoods=curves[0],
        other_starts=curves[1:],
        states=_states(names, now.model.emissions[0], words),
        sentences=tuple(Marked(tuple(words[s] for s in symbols[at]), now.marginals[0, at]) for at in places),
        update=_update(Tables(names, words, _first(now.model)), symbols[places[0]], now, following),
    )


def _read_text(typed: str) -> Text:
    sentences = list(filter(None, sentences_of_text(typed)))
    if not 2 <= sum(map(len, sentences)) <= MAX_TOKENS or max(map(len, sentences)) > MAX_SENTENCE:
        raise Problem(
            "Give from 2 to %(limit)s words in all, with up to %(each)s on a line.",
            limit=MAX_TOKENS,
            each=MAX_SENTENCE,
        ).at("sentences")
    return Text.of(sentences)


def _first(models: Hmm) -> Hmm:
    return Hmm(*(table[0] for table in vars(models).values()))


def _update(before: Tables, symbols: Ints, now: Iteration, following: Iteration) -> Update:
    trellis = fill_trellis(before.model, symbols)
    return Update(
        before,
        trellis.forward,
        trellis.backward,
        trellis.likelihood,
        now.start_counts[0],
        now.transition_counts[0],
        now.emission_counts[0],
        _first(following.model),
        float(following.log_likelihood[0]),
    )


def _states(names: tuple[str, ...], emissions: Floats, words: tuple[str, ...]) -> tuple[State, ...]:
    def likeliest(row: Floats) -> tuple[WordScore, ...]:
        return tuple(
            WordScore(words[i], float(row[i])) for i in best_first(row, TOP_WORDS) if row[i] >= 0.001
        )

    return tuple(map(State, names, map(likeliest, emissions)))


def _on_treebank(iteration: int, source: Source) -> Result:
    counted: History = source.parts["baum-welch"]["counted"]
    random: History = source.parts["baum-welch"]["random"]
    text, tags = source.parts["tags"].test.text, source.parts["tagger"].tags
    counts = pair_counts(counted.states[iteration].astype(int), text.tokens, (len(tags), len(text.types)))
    used = np.flatnonzero(counts.any(axis=1))
    return Result(
        iteration=iteration,
        log_likelihoods=counted.log_likelihoods,
        other_starts=random.log_likelihoods[None],
        states=_states(tuple(tags[tag] for tag in used), shares(counts[used] * 1.0), tuple(text.words)),
        accuracies=counted.accuracies,
        accuracies_from_random=random.accuracies,
    )


_ENGLISH = ENGLISH_TABLES | {
    "sentences": "the cat sleeps in the garden\nthe dog sleeps\nthe dog sits in the house\nthe cat sits\n"
    "a bird sings in a garden\na dog sits on the roof\nthe bird sleeps on the roof"
}
_ARABIC = ARABIC_TABLES | {
    "sentences": "جلس الولد في البيت\nخرج الرجل من السوق\nنام الولد\nخرج الولد من البيت\nجلس الرجل في السوق\n"
    "نام الرجل في البيت\nخرج الرجل"
}

DEMO = Demo(
    name="baum-welch",
    title=Message("Baum–Welch"),
    summary=Message("Watch an HMM find classes of words with no labels, and see where it gets stuck."),
    inputs=Inputs,
    run=run,
    uses="tagged",
    data_only_when=_TREEBANK,
    accepts=has_tags,
    presets=[
        Preset(Message("Classes from nothing"), _ENGLISH),
        Preset(Message("A local optimum"), _ENGLISH | {"seed": "4"}),
        Preset(Message("One update by hand"), _ENGLISH | {"mode": "tables", "iteration": "0"}),
        Preset(Message("Likelier, but less accurate"), {"mode": "treebank", "tagged": "ewt"}),
        Preset(Message("English teaching sentences"), {"mode": "treebank", "tagged": "tagged-en"}),
        Preset(Message("Arabic classes from nothing"), _ARABIC),
        Preset(Message("The grammarians' three classes"), _ARABIC | {"seed": "2"}),
        Preset(Message("An Arabic treebank"), {"mode": "treebank", "tagged": "pud-ar"}),
        Preset(Message("Arabic teaching sentences"), {"mode": "treebank", "tagged": "tagged-ar"}),
    ],
)
