"""Configs: a figure, how to train for it, and how the scripted pilot flies it."""

import re
from functools import reduce
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PositiveFloat, field_validator, model_validator

from controller.automaton import MAX_STATES
from flightgear.aircraft.profile import DEFAULT_AIRCRAFT, Profile, load_profile
from flightgear.errors import AerobatError
from flightgear.files.documents import Document, read_yaml, validate
from flightgear.files.names import locate, shipped_names, sided, unknown
from flightgear.signals import SignalName
from flightgear.state import CONTINUOUS, StickName
from induction.deriving import derived
from induction.search.strategies import DEFAULT, StrategyName
from recorder.judging.elements import shape_of
from recorder.judging.figure import MOST_ELEMENTS, STRAYINGS, Check, Figure
from recorder.judging.rules import Data
from recorder.pilots.scripted import Phase, Style

States = Annotated[int, Field(ge=2, le=MAX_STATES)]


Predicate = Annotated[int, Field(ge=1, le=12)]


class ControlLaw(Document):
    predicates: list[Predicate] = []  # with increments: each moves the control while it holds
    inputs: list[SignalName] = []  # fitted to the recordings, beside a constant for each state
    damping: list[SignalName] = []  # consequences of the control: only refinement may use them
    shared: bool = False  # the same gains in every state
    step: float = Field(default=0.02, ge=0)  # the stick movement that refinement tries first
    jitter: PositiveFloat | None = None  # a movement each tick that refinement takes for restless


class Refinement(Document):
    steps: int = Field(ge=0, le=100_000)  # on the fitted model, for the winner of the auditions
    pairs: int = Field(default=96, ge=2, le=1000)  # of test flights in each step
    auditions: int = Field(default=4, ge=1, le=100)  # candidates that get the first steps
    audition_steps: int = Field(default=25, ge=1, le=100_000)  # in the first heat
    finalists: int = Field(default=1, ge=1, le=100)  # get all the steps, and true flights choose
    split: bool = False  # a candidate with a state to spare has its longest one cut in two
    probes: int = Field(default=6, ge=1, le=1000)  # true flights before each new fit
    stress_flights: int = Field(default=40, ge=1, le=100_000)  # in the roughest standard air
    stress_faults: int = Field(default=1, ge=0, le=100_000)  # more than this earn another attempt
    attempts: int = Field(default=3, ge=1, le=100)
    true_steps: int = Field(default=36, ge=0, le=100_000)  # where the fitted model will not do
    calm_share: float = Field(default=0, ge=0, le=1)  # of the starts are in the calmest air
    hard_share: float = Field(default=0.3, ge=0, le=1)  # of the starts have hard conditions
    cruising_share: float = Field(default=0, ge=0, le=1)  # of the starts are in a pilot's cruise
    point_cost: float = Field(default=0, ge=0)  # of each point lost in the mark
    sideways_share: float = Field(default=1, ge=0)  # of that, for a point lost in heading or bank
    lateral_checks: list[str] = []  # the checks that aileron and rudder answer for
    margins: dict[str, Check] = {}  # further checks, which only training applies
    follow: dict[SignalName, PositiveFloat] = {}  # how far each may stray from the demonstrations
    spreads: dict[SignalName, PositiveFloat] = {}  # how much each varies from flight to flight


class Stage(Document):
    """A state that follows from the elements. It ends as `signal` passes a level."""

    role: str
    signal: SignalName | None = None
    rising: bool = True
    level: float | None = None  # of an angle. Otherwise it ends where the next begins.


class Training(Document):
    labels: Literal["gains", "increments"] = "gains"
    states: tuple[States, States]  # the fewest and the most
    searches: int = Field(ge=1, le=1000)  # independent runs, each of which yields one candidate
    evaluations: int = Field(ge=1, le=10_000_000)  # skeletons scored in each run
    strategy: StrategyName = DEFAULT
    population: int = Field(default=100, ge=4, le=10_000)  # this and the next are for "genetic"
    mutation: float = Field(default=0.5, ge=0, le=1)
    change_penalty: float = Field(default=0, ge=0)  # fitness lost for each state change a flight
    # the search uses the first
    ridges: list[PositiveFloat] = Field(default=[1e-4], min_length=1, max_length=10)
    predicates: list[Predicate] = []  # may change the state
    thresholds: list[SignalName] = []
    controls: dict[StickName, ControlLaw] = {}
    stages: list[Stage] = []  # give one more skeleton, beside those that evolve
    roles: dict[str, dict[StickName, ControlLaw]] = {}  # their laws, where not those of `controls`
    refinement: Refinement
    final_flights: int = Field(default=200, ge=1, le=10_000)  # that grade the result

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        if self.states[0] > self.states[1]:
            raise ValueError("states: write the fewest first")
        if not self.thresholds and not self.predicates:
            raise ValueError("give thresholds or predicates, or no state can ever change")
        signals = self.thresholds or any(law.inputs for law in self.laws)
        if self.labels == "increments" and signals:
            raise ValueError("increments are fitted to x0-x12 alone: remove thresholds and inputs")
        if self.labels == "gains" and any(law.predicates for law in self.laws):
            raise ValueError("a control's predicates need 'labels: increments'")
        return self

    @property
    def is_staged(self) -> bool:
        return self.labels == "gains" and 1 < len(self.stages) <= self.states[1]

    @property
    def laws(self) -> list[ControlLaw]:
        return self.laws_of("")

    def laws_of(self, role: str) -> list[ControlLaw]:
        return [self.roles.get(role, self.controls).get(name, ControlLaw()) for name in CONTINUOUS]


class Published(Document):
    """The paper's method. Only its result is ever flown."""

    states: States = 4
    generations: int = Field(default=2000, ge=1, le=100_000)
    population: int = Field(default=100, ge=4, le=10_000)
    mutation: float = Field(default=0.5, ge=0, le=1)
    final_flights: int = Field(default=200, ge=1, le=10_000)


class Script(Document):
    plan: list[Phase]
    styles: dict[str, Style] = Field(min_length=1)  # the first is the default

    def style(self, name: str | None) -> Style:
        if name is not None and name not in self.styles:
            raise AerobatError(f"--style: {unknown('style', name, list(self.styles))}")
        return self.styles[name or next(iter(self.styles))]


class Config(Document):
    figure: Figure
    track: dict[SignalName, PositiveFloat] = {}  # with these units, the takes set the figure
    aircraft: str | None = None  # that `record` flies, unless told otherwise
    training: Training | None = None
    published: Published | None = None
    script: Script | None = None
    # As written, for `suited`: the file's name, and each layer of it from the base up.
    _source: tuple[str, tuple[Data, ...]] = ("The config", ())
    _profile: Profile | None = None

    @model_validator(mode="after")
    def _names_its_own_checks(self) -> Self:
        if (self.training is None) == (self.published is None):
            raise ValueError("give one method: either 'training' or 'published'")
        margins = self.training.refinement.margins if self.training else {}
        for name, check in margins.items():
            if check.measure in STRAYINGS and not (self.track or self.figure.track):
                raise ValueError(f"training.refinement.margins.{name}: straying needs a track")
        for name in self.training.refinement.lateral_checks if self.training else ():
            if name not in self.figure.checks:
                complaint = unknown("check", name, list(self.figure.checks))
                raise ValueError(f"training.refinement.lateral_checks: {complaint}")
        return self

    @property
    def method(self) -> Training | Published:
        method = self.training or self.published
        assert method
        return method

    def changed(self, changes: Data) -> Config:
        """With changes given as in a file that extends this config."""
        return _built("The changed config", (*self._layers, changes), self._profile)

    def suited(self, profile: Profile) -> Config:
        """With what its elements ask of this aircraft, whose profile must be whole."""
        return _built(self._source[0], self._layers, profile)

    def either_side(self) -> list[Config]:
        """Itself, and its mirror image unless it names a side."""
        if not self._source[1] or any("side" in layer for layer in self._layers):
            return [self]
        if not (sides := re.findall("left|right", " ".join(self.figure.elements))):
            return [self]
        other = {"side": "left" if sides[0] == "right" else "right"}
        return [self, _built(self._source[0], (*self._layers, other), self._profile)]

    @property
    def _layers(self) -> tuple[Data, ...]:
        return self._source[1] or (self.model_dump(),)


class _Shape(Document):
    """What a config may say in place of all the rest."""

    name: str = "figure"
    elements: list[str] | None = Field(default=None, max_length=MOST_ELEMENTS)
    side: Literal["left", "right"] | None = None
    cold: bool = False

    @field_validator("elements", mode="before")
    @classmethod
    def _as_texts(cls, given: object) -> object:
        """`loop: 1/2` is `loop 1/2`, and one line with commas is a list."""

        def text(each: object) -> object:
            pairs = each.items() if isinstance(each, dict) else ()
            return " ".join(f"{kind} {rest}" for kind, rest in pairs) or each

        given = re.split(r",(?!\d)", given) if isinstance(given, str) else given
        return list(map(text, given)) if isinstance(given, list) else given

    @field_validator("side", mode="before")
    @classmethod
    def _in_any_case(cls, given: object) -> object:
        return str(given).lower()


def _built(source: str, layers: tuple[Data, ...], profile: Profile | None) -> Config:
    """Without a profile it is for the config's own aircraft, where that needs no measuring."""
    lowered = [{str(key).lower(): value for key, value in each.items()} for each in layers]
    keys = _Shape.model_fields
    shape = validate(
        _Shape, {k: v for each in lowered for k, v in each.items() if k in keys}, source
    )
    changes, base = [{k: v for k, v in each.items() if k not in keys} for each in lowered], Data()
    if shape.elements is not None:
        named = [each["aircraft"] for each in changes if isinstance(each.get("aircraft"), str)]
        profile = profile or load_profile(named[-1] if named else DEFAULT_AIRCRAFT)
        profile = profile if profile.is_whole else load_profile(DEFAULT_AIRCRAFT)
        try:
            elements = shape_of(tuple(shape.elements), shape.side or "")
            base = derived(shape.name, elements, profile, cold=shape.cold)
        except ValueError as error:
            raise AerobatError(f"{source}: elements: {error}.") from error
    config = validate(Config, reduce(_merged, changes, base), source)
    if shape.elements == [] and not config.track:
        raise AerobatError(f"{source}: elements: give at least one, such as loop or roll 1/2.")
    config._source, config._profile = (source, layers), profile
    return config


def load_config(name: str | Path | Config) -> Config:
    """A shipped config, or a YAML file. `extends: NAME` in it starts from another config."""
    if isinstance(name, Config):
        return name
    return _built(str(locate(sided(name)[0], "", "config")), _read(name, ()), None)


def _read(name: str | Path, children: tuple[Path, ...]) -> tuple[Data, ...]:
    plain, side = sided(name)
    if (path := locate(plain, "", "config")).resolve() in children:
        raise AerobatError(f"{path} extends itself. Remove one of the 'extends' lines.")
    data = {str(key).lower(): value for key, value in read_yaml(path).items()}
    if "elements" in data:
        data.setdefault("name", re.sub(r"[^\w-]", "-", path.stem))
    if side:
        data |= {"side": side, "name": str(name).lower()}
    if "extends" not in data:
        return (data,)
    base = str(data.pop("extends"))
    shipped = str(sided(base)[0]).lower() in shipped_names("")
    return *_read(base if shipped else path.parent / base, (*children, path.resolve())), data


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Mappings merge key by key, null removes a key, and anything else replaces."""
    result = dict(base)
    for written, value in changes.items():
        key = str(written).lower() if str(written).lower() in base else written
        if value is None and key in result:
            del result[key]
        elif isinstance(value, dict) and isinstance(result.get(key), dict):
            result[key] = _merged(result[key], value)
        else:
            result[key] = value
    return result
