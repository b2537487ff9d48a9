"""An autopilot: an automaton with everything needed to fly it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from controller.automaton import Automaton
from controller.guard import Guard
from controller.pilot import AutomatonPilot
from controller.skills import Fact, Skill, SkilledPilot
from flightgear.profile import Profile, load_profile
from flightgear.programs import series_of
from flightgear.simulator import Start
from recorder.figure import Figure
from recorder.flight import Flight, Pilot
from recorder.judge import Verdict, judge
from recorder.starts import Conditions


@dataclass(frozen=True, eq=False, kw_only=True)
class Autopilot:
    """Its automaton reads x0-x12 and the signals, and works the six controls."""

    automaton: Automaton
    aircraft: str
    figure: Figure
    release: str | None = None  # of each FlightGear whose aircraft it learned
    trained: Mapping[str, Fact] = field(default_factory=dict)  # how it was made, for people
    skills: Sequence[Skill] = ()  # added since, the oldest first

    @property
    def states(self) -> int:
        """Those of its skills are numbered on from its own."""
        return sum(
            each.skeleton.states for each in (self.automaton, *(s.automaton for s in self.skills))
        )

    def pilot(self, *, guard: bool = True) -> Pilot:
        """A new pilot, for one flight."""
        pilot = (
            SkilledPilot(self.automaton, self.figure, self.skills)
            if self.skills
            else AutomatonPilot(self.automaton)
        )
        return Guard(pilot, self._profile, self.figure.starts) if guard else pilot

    def trial(self, seed: int, purpose: str, index: int, conditions: Conditions) -> Start:
        return self.figure.trial(seed, purpose, index, conditions)

    def judge(self, flight: Flight) -> Verdict:
        return judge(flight, self.figure)

    @cached_property
    def _profile(self) -> Profile:
        return load_profile(self.aircraft)

    def release_notice(self, release: str | None) -> str | None:
        """What to tell someone who flies it in this release of FlightGear."""
        if self.release is None or series_of(release or "") in self.release:
            return None
        return (
            f"This autopilot learned the {self.aircraft} of FlightGear {self.release}, and this is "
            f"FlightGear {release}. The aircraft changes between releases; if it flies badly, "
            "record and train again."
        )
