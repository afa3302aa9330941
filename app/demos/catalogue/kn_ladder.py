"""Kneser-Ney, rung by rung."""

from dataclasses import dataclass, replace
from typing import Annotated

from app.core.translations import Message
from app.demos.controls import Choice, Line, Slider, Switch, Whole, Word
from app.demos.demo import Demo, Preset, Values
from app.demos.language_models import commonest_ngram, note_fallbacks, predicted_word, word_id
from app.demos.source import Source
from engine.ngrams.counts import MAX_ORDER
from engine.ngrams.discounts import Discounts
from engine.ngrams.evidence import Predecessors, predecessors
from engine.ngrams.kneser_ney import KneserNey, Ladder, Rung, Smoothing
from engine.text.vocabulary import WordScore


@dataclass(frozen=True)
class Inputs:
    context: Annotated[
        str, Line(Message("Context"), follows_data=True, hint=Message("Type <s> for a sentence's start."))
    ] = ""
    word: Annotated[str, Word(Message("Next word"))] = ""
    order: Annotated[int, Whole(Message("Order"), 1, MAX_ORDER)] = 3
    smoothing: Annotated[
        Smoothing, Choice(Message("Smoothing"), {"kn": Message("Kneser-Ney"), "mkn": Message("Modified")})
    ] = "kn"
    discount: Annotated[
        float, Slider(Message("Discount"), 0, 1, above_low=True, only_when=("smoothing", "kn"))
    ] = 0.75
    show_raw: Annotated[bool, Switch(Message("Show what raw counts would wrongly give"))] = False


@dataclass(frozen=True)
class ExplainedRung(Rung):
    context: tuple[str, ...]
    before: Predecessors


@dataclass(frozen=True)
class Mistake:
    ladder: Ladder
    distribution_sum: float


@dataclass(frozen=True)
class Result:
    probability: float
    context: tuple[str, ...]
    word: str
    rungs: tuple[ExplainedRung, ...]
    floor: float
    vocabulary_size: int
    discounts: tuple[Discounts, ...]  # lowest order first
    next_words: tuple[WordScore, ...]
    distribution_sum: float
    with_raw_counts: Mistake | None


def run(inputs: Inputs, source: Source) -> Result:
    corpus, counts = source.model.corpus, source.model.counts
    model = KneserNey(corpus, counts, inputs.order, inputs.smoothing, inputs.discount)
    typed = source.model.tokenise(inputs.context)
    kept = typed[max(len(typed) - inputs.order + 1, 0) :]
    context, word = [word_id(token, source) for token in kept], predicted_word(inputs.word, source)
    ladder, prediction = model.ladder(context, word), model.predict(context)
    _add_notes(source, model, len(typed))

    def explained(rung: Rung) -> ExplainedRung:
        own = context[len(context) - rung.order + 1 :]
        before = predecessors(corpus, counts, [*own, word])
        return ExplainedRung(**vars(rung), context=tuple(corpus.vocabulary.words(own)), before=before)

    mistaken = replace(model, raw_everywhere=True)
    return Result(
        probability=ladder.probability,
        context=tuple(corpus.vocabulary.words(context)),
        word=corpus.vocabulary.word(word),
        rungs=tuple(map(explained, ladder.rungs)),
        floor=ladder.floor,
        vocabulary_size=ladder.vocabulary_size,
        discounts=model.discounts,
        next_words=prediction.likeliest,
        distribution_sum=prediction.total,
        with_raw_counts=Mistake(mistaken.ladder(context, word), float(mistaken.distribution(context).sum()))
        if inputs.show_raw
        else None,
    )


def _add_notes(source: Source, model: KneserNey, context_length: int) -> None:
    if context_length >= model.order:
        source.notes.append(
            Message(
                "The context is longer than order %(order)s can use, so its earliest words were dropped.",
                order=model.order,
            )
        )
    elif context_length < model.order - 1:
        source.notes.append(
            Message("The context is too short for the top rung, so the ladder starts on a lower one.")
        )
    note_fallbacks(model.discounts, source)


def suggest(source: Source) -> Values:
    *context, word = commonest_ngram(source, 3)
    return {"context": " ".join(context), "word": word}


def _preset(label: Message, corpus: str, context: str, word: str, **more: str) -> Preset:
    return Preset(label, {"corpus": corpus, "context": context, "word": word, **more})


DEMO = Demo(
    name="kn-ladder",
    title=Message("The Kneser-Ney ladder"),
    summary=Message(
        "Follow one probability from the longest context down to the floor, with every count behind it."
    ),
    inputs=Inputs,
    run=run,
    uses="corpus",
    suggest=suggest,
    presets=[
        _preset(Message("A real corpus"), "sotu", "the american", "people"),
        _preset(
            Message("Five rungs, modified"), "sotu", "the state of the", "union", order="5", smoothing="mkn"
        ),
        _preset(Message("Frequent, but after one word"), "sotu", "my new", "rico", show_raw="true"),
        _preset(Message("Reading glasses"), "reading-glasses", "my reading", "glasses"),
        _preset(Message("A sentence's first word"), "reading-glasses", "<s>", "the"),
        _preset(Message("Arabic Wikipedia"), "arwiki", "الولايات المتحدة", "الأمريكية"),
        _preset(Message("Four Arabic sentences"), "student-book", "قرأ الطالب", "الكتاب"),
    ],
)
