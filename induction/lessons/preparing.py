"""From recorded flights to what induction learns from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from controller.automaton import Automaton
from controller.autopilot import Autopilot
from controller.predicates import PredicateTracker
from flightgear.aircraft.profile import Profile, load_profile
from flightgear.aircraft.trial import summary
from flightgear.arrays import Integers
from flightgear.errors import AerobatError
from flightgear.signals import INDEX
from flightgear.state import CONTINUOUS, DISCRETE, RATE_HZ
from induction.config import Config, Training
from induction.labelling.discrete import majority
from induction.lessons.corrections import Window, corrections_in
from induction.lessons.recognition import recognise
from induction.paper.examples import Example, Examples
from recorder.flight import GROUND_FT, Flight
from recorder.judging.figure import Figure
from recorder.judging.takes import CORRECTED, TEST_PILOTS, Take

# Rows from an observation to the stick that answers it. At 1, the very next row, the fit starts to
# explain the stick by its own consequences.
LAGS = range(2, 6)
SMALL_BANK_DEG = 10.0
ENGINE_ROWS = 20 * RATE_HZ  # on each side of an engine start, for the switches


@dataclass(frozen=True, kw_only=True)
class Lessons:
    profile: Profile  # whole
    release: str | None  # of the FlightGear that they were recorded in
    config: Config
    figure: Figure  # the config's, but with a running engine if no recording shows a start
    takes: list[Flight]
    judged: list[Take]  # the botched ones too
    flown: list[Flight]  # by an autopilot
    corrections: list[Window]
    examples: list[Example]  # one for each take
    switches: Integers  # (engine off or running, discrete controls)

    @property
    def aircraft(self) -> str:
        return self.profile.name

    def autopilot(self, automaton: Automaton) -> Autopilot:
        own = None if self.profile.is_shipped else self.profile
        return Autopilot(
            automaton=automaton, aircraft=self.aircraft, figure=self.figure, own_profile=own
        )

    @property
    def cuts_engine(self) -> bool:
        """Whether any take turns the magnetos off."""
        return any(((f["magnetos"][:-1] > 0) & (f["magnetos"][1:] == 0)).any() for f in self.takes)


def example(flight: Flight, lag: int) -> Example:
    """Each observation with the switches of the next row, and the stick of `lag` rows later."""
    predicates = np.array(list(map(PredicateTracker(flight.samples[0]).update, flight.samples)))
    ticks = len(predicates) - lag
    return Example(
        predicates=predicates[:ticks],
        signals=flight.signals[:ticks],
        discrete=np.column_stack([flight[name] for name in DISCRETE])[1 : ticks + 1].astype(
            np.int64
        ),
        continuous=np.column_stack([flight[name] for name in CONTINUOUS])[lag:],
    )


def reaction_lag(flights: Sequence[Flight], training: Training | None) -> int:
    """The lag at which the controls with one law for the whole flight are best explained.

    Where a figure has none, it is how the ailerons answer a small bank in upright flight.
    """
    if training is None:
        return 1
    laws = {
        name: law.inputs for name, law in training.controls.items() if law.shared and law.inputs
    }
    steering = any(name in laws for name in ("aileron", "rudder"))
    signals = np.concatenate([f.signals[: -max(LAGS)] for f in flights])
    rows = np.ones(len(signals), bool)
    if not steering:
        laws = {"aileron": ["roll_deg"]}
        rows = (np.abs(signals[:, INDEX["roll_deg"]]) < SMALL_BANK_DEG) & (
            signals[:, INDEX["height_agl_ft"]] > GROUND_FT
        )

    def unexplained(lag: int) -> float:
        total = 0.0
        for name, inputs in laws.items():
            seen = signals[rows][:, [INDEX[signal] for signal in ("constant", *inputs)]]
            done = np.concatenate(
                [f[name][lag : len(f.samples) - max(LAGS) + lag] for f in flights]
            )[rows]
            total += (seen @ np.linalg.lstsq(seen, done)[0] - done).var() / (done.var() + 1e-12)
        return total

    return min(LAGS, key=unexplained) if rows.any() else LAGS[0]


def _engine_start(flight: Flight) -> Flight | None:
    """The rows around the first engine start, which may lie long before any figure."""
    running = flight["engine_running"] > 0
    if running[0] or not (running & (flight["magnetos"] > 0)).any():
        return None
    caught = int(running.argmax())
    rows = slice(max(caught - ENGINE_ROWS, 0), caught + ENGINE_ROWS)
    return replace(flight, samples=flight.samples[rows], states=[])


def _aircraft(flights: Sequence[Flight]) -> str:
    by_aircraft = {flight.aircraft: flight.name for flight in flights}
    if None in by_aircraft:
        raise AerobatError(
            f"{by_aircraft[None]} does not say which aircraft it was flown in. "
            "Put a line such as '# aircraft: c172p' at its top."
        )
    if len(by_aircraft) > 1:
        found = " and ".join(f"{aircraft} ({name})" for aircraft, name in by_aircraft.items())
        raise AerobatError(
            f"The recordings are of different aircraft: {found}. Stick positions do not carry "
            "over, so train on one aircraft's recordings."
        )
    return str(flights[0].aircraft)


def prepare(
    flights: Sequence[Flight], config: Config | None, notify: Callable[[str], None]
) -> Lessons:
    aircraft = _aircraft(flights)
    flown = [f for f in flights if f.notes.get("pilot") in (*TEST_PILOTS, CORRECTED)]
    corrected = [flight for flight in flown if flight.notes["pilot"] == CORRECTED]
    if not (flights := [flight for flight in flights if flight not in flown]):
        raise AerobatError(
            "An autopilot flew all of these. Its flights teach the flight model, but are no "
            "demonstrations: give the recordings too."
        )
    if alone := len(flown) - len(corrected):
        notify(f"An autopilot flew {alone} of the flights. They teach only the flight model.")
    config, good, botched, profile = recognise(flights, config, load_profile(aircraft), notify)
    figure = config.figure
    for take in botched:
        notify(f"Set aside {take.flight.name}, {take.verdict}")
    if not good:
        raise AerobatError(
            f"None of the {len(botched)} takes completes the {figure.name}. "
            "Record more, or name another --config."
        )
    takes = [take.flight for take in good]
    lags = {
        pilot: reaction_lag([f for f in takes if f.notes.get("pilot") == pilot], config.training)
        for pilot in dict.fromkeys(flight.notes.get("pilot") for flight in takes)
    }
    reactions = ", ".join(f"{lag / RATE_HZ:g} s" for lag in lags.values())
    notify(
        f"Learning the {figure.name} from {len(takes)} takes in the {aircraft}; "
        f"reaction time {reactions}."
    )
    if not load_profile(aircraft).is_whole:
        notify(summary(profile))
    starts = [start for flight in flights if (start := _engine_start(flight))]
    if not starts and figure.starts.engine != ["running"]:
        notify("No recording shows an engine start, so the autopilot will expect a running engine.")
        figure = figure.with_running_engine()
    simulators = [flight.notes.get("simulator", "") for flight in takes]
    releases = [name.split()[-1] for name in simulators if name.startswith("FlightGear ")]
    return Lessons(
        profile=profile,
        release=max(releases, key=releases.count, default=None),
        config=config,
        figure=figure,
        takes=takes,
        judged=good + botched,
        flown=flown,
        corrections=corrections_in(corrected, figure, notify),
        examples=[example(flight, lags[flight.notes.get("pilot")]) for flight in takes],
        switches=majority(Examples([example(flight, 1) for flight in starts or takes])),
    )
