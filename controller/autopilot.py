"""An autopilot: an automaton with everything needed to fly it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from controller.automaton import Automaton
from controller.pilot import AutomatonPilot
from controller.safety.guard import Guard
from controller.skills import Fact, Skill, SkilledPilot, first_states
from flightgear.aircraft.profile import Profile, load_profile
from flightgear.signals import INDEX
from flightgear.simulator import Start
from flightgear.state import CONTINUOUS
from recorder.flight import Flight, Pilot
from recorder.judging.figure import Figure
from recorder.judging.judge import Verdict
from recorder.judging.takes import judge
from recorder.starts import Conditions

ELEVATOR = CONTINUOUS.index("elevator")
MOST_LAG = 3  # rows
SAME_STICK = 0.005


@dataclass(frozen=True, eq=False, kw_only=True)
class Autopilot:
    """Its automaton reads x0-x12 and the signals, and works the six controls."""

    automaton: Automaton
    aircraft: str
    figure: Figure
    release: str | None = None  # of each FlightGear whose aircraft it learned
    trained: Mapping[str, Fact] = field(default_factory=dict)  # how it was made, for people
    skills: Sequence[Skill] = ()  # added since, the oldest first
    own_profile: Profile | None = None  # all that is known of an aircraft with no shipped profile

    @property
    def states(self) -> int:
        """Those of its skills are numbered on from its own."""
        return first_states(self.automaton, self.skills)[-1] - 1

    @property
    def state_names(self) -> list[str]:
        """Empty for a state that has none."""
        parts = self.automaton, *(skill.automaton for skill in self.skills)
        return [part.name_of(state) for part in parts for state in range(part.skeleton.states)]

    def pilot(self, *, guard: bool = True, release: str | None = None) -> Pilot:
        """A new pilot, for one flight in the aircraft of that release of FlightGear."""
        own = self.carried(self.automaton, release)
        skills = [replace(s, automaton=self.carried(s.automaton, release)) for s in self.skills]
        pilot = SkilledPilot(own, self.figure, skills) if skills else AutomatonPilot(own)
        outer = Guard(pilot, self.profile, self.figure) if guard else pilot
        outer.names = self.state_names
        return outer

    def carried(self, automaton: Automaton, release: str | None) -> Automaton:
        """One of its automata, with the elevator that does the same in another release."""
        scale = self.profile.elevator_between(self.release, release) if release else None
        if scale is None or scale == (1, 0):
            return automaton
        (factor, offset), gains, increments = (
            scale,
            automaton.gains.copy(),
            automaton.increments.copy(),
        )
        gains[:, ELEVATOR] *= factor
        gains[:, ELEVATOR, INDEX["constant"]] += offset
        increments[..., ELEVATOR] *= factor
        return replace(automaton, gains=gains, increments=increments)

    def trial(self, seed: int, purpose: str, index: int, conditions: Conditions) -> Start:
        return self.figure.trial(seed, purpose, index, conditions)

    def judge(self, flight: Flight) -> Verdict:
        return judge(flight, self.figure, trial=True)

    def flew(self, flight: Flight) -> bool:
        """Whether, shown the flight, it gives much the same stick. Latency may hold that back."""
        if len(flight.samples) <= MOST_LAG:
            return False
        stick, rows = (
            np.column_stack([flight[n] for n in CONTINUOUS]),
            len(flight.samples) - MOST_LAG,
        )
        for release in (None, *self.profile.elevators):
            pilot = self.pilot(guard=False, release=release)
            given = np.array(list(map(pilot.act, flight.samples)))[:rows, -len(CONTINUOUS) :]
            misses = [np.abs(given - stick[lag : rows + lag]) for lag in range(1, MOST_LAG + 1)]
            if np.quantile(np.min(misses, axis=0).max(axis=1), 0.25) < SAME_STICK:
                return True
        return False

    @cached_property
    def profile(self) -> Profile:
        return self.own_profile or load_profile(self.aircraft)

    def release_notice(self, release: str | None) -> str | None:
        """What to tell someone who flies it in this release of FlightGear."""
        if self.release is None or self.profile.elevator_between(self.release, release):
            return None
        return (
            f"This autopilot learned the {self.aircraft} of FlightGear {self.release}, and this is "
            f"FlightGear {release}. The aircraft changes between releases; if it flies badly, "
            "record and train again."
        )
