"""What a demo declares. Its form, validation, lab page, fragment and JSON all follow from this."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Generic, TypeVar, get_type_hints

from app.core.addresses import SITE_PARAMETERS
from app.core.translations import Language, Message
from app.data.catalogue import KINDS, DataSet, Kind, shipped_data_sets
from app.demos.controls import Control
from app.demos.source import Source
from engine.text.tokens import language_of

Values = dict[str, str]  # inputs as they are typed, sent and stored
InputsT = TypeVar("InputsT")
# The share that is done, and a function that makes the model as it stands: anything that can be packed.
# It is yielded at once and then several times a second, and the last one is the finished model.
Training = Iterator[tuple[float, Callable[[], Any]]]


@dataclass(frozen=True)
class Preset:
    label: Message
    values: Mapping[str, str]

    @property
    def data_name(self) -> str | None:
        return next((self.values[kind] for kind in KINDS if kind in self.values), None)

    @cached_property
    def language(self) -> Language:
        languages = shipped_data_sets()[self.data_name].languages if self.data_name else ()
        return languages[0] if len(languages) == 1 else language_of("".join(self.values.values()))


def _nothing(_source: Source) -> Values:
    return {}


def _any(_data_set: DataSet) -> bool:
    return True


@dataclass(frozen=True, kw_only=True)
class Demo(Generic[InputsT]):
    name: str  # also names its template, templates/demos/NAME.html
    title: Message
    summary: Message
    inputs: type[InputsT]  # a frozen dataclass whose fields are Annotated with a Control and have defaults
    run: Callable[[InputsT, Source], Any]  # returns a dataclass, which is also the JSON
    # With no inputs, a demo opens on the first preset in the reader's language whose data is ready. So list
    # real data first, and include teaching data in both languages.
    presets: Sequence[Preset]
    # Runs in the job process. It may read the data and the inputs marked `trains`, and nothing else;
    # `run` then finds its model in `source.trained`.
    train: Callable[[InputsT, Source], Training] | None = None
    uses: Kind | None = None  # adds an input of that name, and `text` with a corpus
    also_takes: Kind | None = None  # a further kind that the same input offers
    # A second data set that `train` reads, so that a change in it calls for a new model.
    second_data: Callable[[InputsT, Source], DataSet] | None = None
    own_text: Message | None = None  # adds `text` to another kind of data, and says how to write it
    data_only_when: tuple[str, ...] = ()  # as a control's `only_when`; otherwise the demo runs with no data
    accepts: Callable[[DataSet], bool] = _any
    suggest: Callable[[Source], Values] = _nothing  # an example for data that has no preset
    # Each input's earlier name, with its present one. Programs, old links and stored blocks may use either.
    former_names: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name in self.parameters:
            if name in SITE_PARAMETERS or name.startswith("_") or self.parameters.count(name) > 1:
                raise ValueError(
                    f"The demo {self.name} cannot have an input called {name}: that name is taken."
                )

    @cached_property
    def controls(self) -> dict[str, Control]:
        hints = get_type_hints(self.inputs, include_extras=True)
        return {name: hint.__metadata__[0] for name, hint in hints.items()}

    @cached_property
    def following(self) -> dict[str, Control]:
        return {name: control for name, control in self.controls.items() if control.follows_data}

    @cached_property
    def defaults(self) -> Values:
        return {each.name: self.controls[each.name].show(each.default) for each in fields(self.inputs)}  # type: ignore[arg-type]

    @cached_property
    def parameters(self) -> list[str]:
        return [*filter(None, [self.uses]), *["text"] * self.takes_text, *self.controls]

    @property
    def takes_text(self) -> bool:
        return self.uses == "corpus" or self.own_text is not None

    @property
    def goes_by_post(self) -> bool:
        """An address has little room for text, and a GET never starts a training."""
        return (
            self.takes_text
            or bool(self.train)
            or any(control.widget == "lines" for control in self.controls.values())
        )

    def unknown_among(self, names: Iterable[str]) -> list[str]:
        return sorted(set(names) - {*self.parameters, *self.former_names})

    def words_in(self, values: Mapping[str, str], characters: int | None = None) -> Values:
        """The typed inputs that have to suit the data, each on one line. Blank ones are left out."""
        return {
            name: " ".join(words)
            for name, control in self.following.items()
            if control.widget in ("line", "lines") and not control.lapses
            if (words := values.get(name, "")[:characters].split())
        }

    def without_example(self, values: Mapping[str, str]) -> Values:
        return {name: value for name, value in values.items() if name not in self.following}

    def without_defaults(self, values: Values) -> Values:
        """An example's own words stay, since left out they would be filled in afresh."""
        defaults = self.defaults | {"text": ""}
        words = {name for name, control in self.following.items() if not control.lapses}
        return {name: value for name, value in values.items() if name in words or value != defaults.get(name)}

    def offers(self, data_set: DataSet) -> bool:
        fits = self.uses is not None and (data_set.serves_as(self.uses) or data_set.kind == self.also_takes)
        return fits and self.accepts(data_set)
