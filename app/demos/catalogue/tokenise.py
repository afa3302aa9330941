"""One sentence, cut by several tokenisers."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Annotated

from app.core.translations import Language, Message
from app.demos.catalogue.zipf import best_corpus
from app.demos.controls import Word
from app.demos.demo import Demo, Preset
from app.demos.source import Source
from engine.text.clitics import split_clitics
from engine.text.corpus import Corpus
from engine.text.schemes import Cuts, by_spaces, moses, treebank
from engine.text.spellings import Spelling, fold_letters, spellings_of, stem_counts
from engine.text.tokens import language_of, tokenise


@dataclass(frozen=True)
class Inputs:
    sentence: Annotated[str, Word(Message("Sentence"), 300, hint=Message("In either language."))] = ""


@dataclass(frozen=True)
class Scheme:
    name: str
    cuts: Cuts  # the tokens of each stretch between spaces
    tokens: int
    types: int


@dataclass(frozen=True)
class Loss:
    """Spellings that normalisation can no longer tell apart."""

    folded: str
    typed: tuple[str, ...]
    listed: tuple[Spelling, ...]


@dataclass(frozen=True)
class Result:
    language: Language
    schemes: list[Scheme]
    losses: list[Loss]
    word_list: str | None  # the corpus behind the clitics and `listed`


def run(inputs: Inputs, source: Source) -> Result:
    # Phones type a curly apostrophe, which the rules of Treebank and Moses do not know.
    sentence, language = inputs.sentence.replace("’", "'"), language_of(inputs.sentence)
    words = tuple(tuple(tokenise(stretch)) for stretch in sentence.split())
    cuts = {"spaces": by_spaces(sentence), "treebank": treebank(sentence), "moses": moses(sentence)}
    cuts["words"] = words
    listing = best_corpus(source, "ar") if language == "ar" else None
    if listing:
        count_of = stem_counts(listing.model.corpus)
        cuts["folded"] = tuple(tuple(map(fold_letters, stretch)) for stretch in words)
        cuts["clitics"] = tuple(
            tuple(piece for word in stretch for piece in split_clitics(word, count_of).pieces)
            for stretch in words
        )
    return Result(
        language=language,
        schemes=[_scheme(name, cut) for name, cut in cuts.items()],
        losses=_losses(cuts["moses"], listing.model.corpus if listing else None),
        word_list=listing.data_name if listing else None,
    )


def _scheme(name: str, cuts: Cuts) -> Scheme:
    tokens = [token for stretch in cuts for token in stretch]
    return Scheme(name, cuts, len(tokens), len(set(tokens)))


def _losses(cuts: Cuts, corpus: Corpus | None) -> list[Loss]:
    typed: dict[str, dict[str, None]] = defaultdict(dict)
    for token in (token for stretch in cuts for token in stretch):
        if len(words := tokenise(token)) == 1:
            typed[fold_letters(words[0])][token] = None
    losses = (
        Loss(folded, tuple(spellings), spellings_of(folded, corpus) if corpus else ())
        for folded, spellings in typed.items()
    )
    return [loss for loss in losses if len(loss.typed) > 1 or len(loss.listed) > 1]


DEMO = Demo(
    name="tokenise",
    title=Message("Where does a word end?"),
    summary=Message("Cut one sentence in several ways, and see what each way keeps and what it loses."),
    inputs=Inputs,
    run=run,
    presets=[
        Preset(Message("Contractions"), {"sentence": "I don't think Dr. Zewail's book costs $12.50."}),
        Preset(
            Message("Quotes and hyphens"), {"sentence": 'She said, "We can\'t e-mail the U.S. and/or UK."'}
        ),
        Preset(Message("What lower case loses"), {"sentence": "May the US call us in May? They may."}),
        Preset(Message("Arabic clitics"), {"sentence": "كتب الطلاب قصة، وسيكتبونها بالقلم في مدرستهم."}),
        Preset(
            Message("What Arabic normalisation loses"), {"sentence": "سلّم علي على حامل العَلَم وطالب العِلْم"}
        ),
    ],
)
