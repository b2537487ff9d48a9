"""Configs: a figure, how to train for it, and how the scripted pilot flies it."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PositiveFloat, model_validator

from controller.automaton import MAX_STATES
from flightgear.errors import AerobatError
from flightgear.files.documents import Document, read_yaml, validate
from flightgear.files.names import locate, shipped_names, unknown
from flightgear.signals import SignalName
from flightgear.state import CONTINUOUS, StickName
from induction.search.strategies import DEFAULT, StrategyName
from recorder.judging.figure import STRAYINGS, Check, Figure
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
    split: bool = False  # a candidate with a state to spare has its longest one cut in two
    probes: int = Field(default=6, ge=1, le=1000)  # true flights before each new fit
    stress_flights: int = Field(default=40, ge=1, le=100_000)  # in the roughest standard air
    stress_faults: int = Field(default=1, ge=0, le=100_000)  # more than this earn another attempt
    attempts: int = Field(default=3, ge=1, le=100)
    true_steps: int = Field(default=36, ge=0, le=100_000)  # where the fitted model will not do
    hard_share: float = Field(default=0.3, ge=0, le=1)  # of the starts have hard conditions
    point_cost: float = Field(default=0, ge=0)  # of each point lost in the mark
    sideways_share: float = Field(default=1, ge=0)  # of that, for a point lost in heading or bank
    lateral_checks: list[str] = []  # the checks that aileron and rudder answer for
    margins: dict[str, Check] = {}  # further checks, which only training applies
    follow: dict[SignalName, PositiveFloat] = {}  # how far each may stray from the demonstrations
    spreads: dict[SignalName, PositiveFloat] = {}  # how much each varies from flight to flight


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
    refinement: Refinement
    final_flights: int = Field(default=200, ge=1, le=10_000)  # that grade the result

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        if self.states[0] > self.states[1]:
            raise ValueError("states: write the fewest first")
        if not self.thresholds and not self.predicates:
            raise ValueError("give thresholds or predicates, or no state can ever change")
        signals = self.thresholds or any(law.inputs + law.damping for law in self.laws)
        if self.labels == "increments" and signals:
            raise ValueError("increments read x0-x12 alone: remove thresholds, inputs and damping")
        if self.labels == "gains" and any(law.predicates for law in self.laws):
            raise ValueError("a control's predicates need 'labels: increments'")
        return self

    @property
    def laws(self) -> list[ControlLaw]:
        return [self.controls.get(name, ControlLaw()) for name in CONTINUOUS]


class Published(Document):
    """The paper's method. Only its result is ever flown."""

    states: States = 4
    generations: int = Field(default=2000, ge=1, le=100_000)
    population: int = Field(default=100, ge=4, le=10_000)
    mutation: float = Field(default=0.5, ge=0, le=1)
    final_flights: int = Field(default=200, ge=1, le=10_000)


class Script(Document):
    plan: list[Phase] = Field(min_length=1)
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

    def changed(self, changes: dict[str, Any]) -> "Config":
        """With changes given as in a file that extends this config."""
        return validate(Config, _merged(self.model_dump(), changes), "The changed config")


def load_config(name: str | Path | Config) -> Config:
    """A shipped config, or a YAML file. `extends: NAME` in it starts from another config."""
    if isinstance(name, Config):
        return name
    path = locate(name, "", "config")
    return validate(Config, _read(path, ()), path)


def _read(path: Path, children: tuple[Path, ...]) -> dict[str, Any]:
    if path.resolve() in children:
        raise AerobatError(f"{path} extends itself. Remove one of the 'extends' lines.")
    data = {str(key).lower(): value for key, value in read_yaml(path).items()}
    if "extends" not in data:
        return data
    base = str(data.pop("extends"))
    base_path = locate(
        base if base.lower() in shipped_names("") else path.parent / base, "", "config"
    )
    return _merged(_read(base_path, (*children, path.resolve())), data)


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
