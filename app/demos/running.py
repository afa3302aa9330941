"""From whatever inputs were sent to a result: choose the data, fill in an example, validate, compute."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import urlencode
from zlib import crc32

from app.core.errors import Problem
from app.core.translations import Language, Message
from app.data.catalogue import DataSet
from app.data.library import Shelf
from app.demos.controls import Lines, Word
from app.demos.demo import Demo, Preset, Values
from app.demos.source import Source
from app.demos.training.checkpoints import Checkpoint, key_of, latest
from engine.text.tokens import ARABIC_LETTER, language_of

MAX_SHARED_BYTES = 2_000
PASTED_TEXT = Lines(Message("Your own text"), max_length=300_000)


@dataclass
class Run:
    demo: Demo[Any]
    values: Values  # every input as the form should show it
    source: Source | None = None
    inputs: Any = None
    result: Any = None
    problem: Problem | None = None
    missing: DataSet | None = None  # wanted but not ready; `source` stands in for it
    asked: Values = field(default_factory=dict)
    example_mark: str = ""
    model_key: str | None = None  # for a demo that trains
    checkpoint: Checkpoint | None = None

    @property
    def is_trained(self) -> bool:
        return self.checkpoint is not None and self.checkpoint.finished

    def shown_value(self, name: str) -> str:
        """Text stays as typed. A button or a slider can show `٣` or `ON` only in its own spelling."""
        control, typed = self.demo.controls[name], self.values[name]
        try:
            return typed if control.may_be_blank else control.show(control.parse(typed))
        except Problem:
            return typed

    @property
    def query(self) -> str | None:
        """The inputs as a link would carry them, if they fit in one."""
        return shared_query(self.demo.without_defaults(self.values))


def shared_query(values: Mapping[str, str]) -> str | None:
    if sum(map(len, values.values())) > MAX_SHARED_BYTES:
        return None
    query = urlencode(values)
    return query if len(query) <= MAX_SHARED_BYTES else None


def run_demo(
    demo: Demo[Any], sent: Mapping[str, str], language: Language, shelf: Shelf, example_mark: str = ""
) -> Run:
    """Never raises Problem: bad input comes back in `problem`, with the values as they were typed.

    A demo that trains has no result until it has a model.
    """
    run = prepare(demo, sent, language, shelf, example_mark)
    if run.source and not run.problem and (run.checkpoint or not demo.train):
        try:
            run.result = demo.run(run.inputs, run.source)
        except Problem as problem:
            run.problem = problem
            others = {
                name: value
                for name, value in sent.items()
                if not getattr(demo.controls.get(name), "follows_data", False)
            }
            if run.missing and len(others) < len(sent):
                # The words were meant for the data that is missing, so its stand-in shows its own example.
                return replace(run_demo(demo, others, run.source.language, shelf), asked=run.asked)
    return run


def prepare(
    demo: Demo[Any], sent: Mapping[str, str], language: Language, shelf: Shelf, example_mark: str = ""
) -> Run:
    """All but the result.

    `example_mark` is the one from the form's last run. It tells whether the words in the form are still
    an example's, which should give way when the data changes, or the student's own, which should not.
    """
    asked = {
        name: sent[name] for name in demo.parameters if name in sent and _is_given(demo, name, sent[name])
    }
    run = Run(demo, demo.defaults | asked, asked=asked)
    try:
        run.source = source = _choose_data(run, language, shelf)
        _fill_in_example(run, source, example_mark)
        run.inputs = demo.inputs(**{name: _parse(demo, name, run.values[name]) for name in demo.controls})
        if demo.train:
            run.model_key = key_of(demo, run.inputs, source)
            run.checkpoint = latest(shelf.settings, run.model_key)
            source.trained = run.checkpoint and run.checkpoint.model
    except Problem as problem:
        run.problem = problem
    return run


def _is_given(demo: Demo[Any], name: str, value: str) -> bool:
    return bool(value.strip()) or (name in demo.controls and demo.controls[name].may_be_blank)


def _parse(demo: Demo[Any], name: str, text: str) -> object:
    try:
        return demo.controls[name].parse(text)
    except Problem as problem:
        raise problem.at(name) from None


def _words(demo: Demo[Any], values: Mapping[str, str]) -> str:
    typed = (
        name
        for name, control in demo.controls.items()
        if control.follows_data and control.widget in ("line", "lines")
    )
    return " ".join(" ".join(values.get(name, "") for name in typed).split())


def _choose_data(run: Run, language: Language, shelf: Shelf) -> Source:
    demo, asked = run.demo, run.asked
    words = _words(demo, asked)[:1000]
    if any(character.isalpha() for character in words):
        language = language_of(words)
    if demo.uses is None:
        return Source(shelf, language)
    if (when := demo.data_only_when) and run.values[when[0]].strip().lower() not in when[1:]:
        # The hidden picker still gets a value, ready for when it is shown.
        usable = (preset.data_name for preset in demo.presets if preset.language == language)
        names = (name for name in usable if name and shelf.is_ready(shelf.data_sets[name]))
        run.values.setdefault(demo.uses, next(names, ""))
        return Source(shelf, language)
    if "text" in asked:
        return _pasted(asked["text"], shelf)

    if name := asked.get(demo.uses, "").strip().lower():
        wanted = shelf.data_sets.get(name)
        if wanted is None or not demo.offers(wanted):
            offered = [data_set.name for data_set in shelf.data_sets.values() if demo.offers(data_set)]
            raise Problem("This demo has no data set called “%(name)s”.", name=name[:60]).at(
                demo.uses, offered
            )
        language = language if language in wanted.languages else wanted.languages[0]
        choices = [wanted]
    else:
        choices = []
    presets = [preset for preset in demo.presets if preset.language == language] or demo.presets
    choices += [shelf.data_sets[preset.data_name] for preset in presets if preset.data_name]
    ready = next((data_set for data_set in choices if shelf.is_ready(data_set)), None)
    if ready is not choices[0] and (name or not ready or ready.origin == "teaching"):
        run.missing = choices[0]
    if ready is None:
        raise Problem("This demo needs %(name)s, which is not ready on this machine.", name=choices[0].name)
    run.values[demo.uses] = ready.name
    return Source(shelf, language if language in ready.languages else ready.languages[0], ready)


def _pasted(text: str, shelf: Shelf) -> Source:
    try:
        text = PASTED_TEXT.parse(text)
    except Problem as problem:
        raise problem.at("text") from None
    sample = [character for character in text[:2000] if character.isalpha()]
    is_arabic = 2 * len(ARABIC_LETTER.findall("".join(sample))) > len(sample)
    source = Source(shelf, "ar" if is_arabic else "en", text=text)
    if not source.model.corpus.type_count:
        raise Problem("The text has no words in it.").at("text")
    return source


def _fill_in_example(run: Run, source: Source, last_mark: str) -> None:
    demo, words = run.demo, _words(run.demo, run.asked)
    data_mark = source.data_set.name if source.data_set else str(_checksum(source.text))
    last_data, _, last_words = last_mark.partition(":")
    is_example = not last_mark or last_words == str(_checksum(words))
    if last_mark and last_data != data_mark:
        start_afresh = is_example or language_of(words) != source.language
    else:
        start_afresh = run.missing is not None and not source.knows(words)

    following = {name: control for name, control in demo.controls.items() if control.follows_data}
    given = {} if start_afresh else {name: run.asked[name] for name in following if name in run.asked}
    wanted = {name for name in following if name not in given}
    if _words(demo, given):
        # Beside a student's own words, an example supplies only what cannot be left out.
        wanted -= {
            name
            for name, control in following.items()
            if control.may_be_blank and not isinstance(control, Word)
        }
    example = (
        {name: value for name, value in _example(demo, source).items() if name in wanted} if wanted else {}
    )
    run.values |= {name: demo.defaults[name] for name in following} | example | given
    run.example_mark = (
        f"{data_mark}:{_checksum(_words(demo, run.values)) if is_example or start_afresh else ''}"
    )


def _example(demo: Demo[Any], source: Source) -> Mapping[str, str]:
    def suits(preset: Preset) -> bool:
        return preset.language == source.language and preset.data_name == (
            source.data_set and source.data_set.name
        )

    preset = None if source.text else next(filter(suits, demo.presets), None)
    return preset.values if preset else demo.suggest(source)


def _checksum(text: str) -> int:
    return crc32(text.encode(errors="replace"))
