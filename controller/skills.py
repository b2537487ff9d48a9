"""Skills: automata that take over from a frozen one where it has never flown, and hand back."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

import numpy as np

from controller.automaton import Automaton, is_final
from controller.pilot import AutomatonPilot
from controller.similarity import Switching
from flightgear.signals import SignalTracker
from flightgear.state import Controls, Sample
from recorder.flight import Pilot
from recorder.judging.figure import Figure
from recorder.judging.settling import Settling

Fact = int | float | str

HYSTERESIS = 0.02  # how far under its threshold an entry condition must be, to hand back


@dataclass(frozen=True, eq=False, kw_only=True)
class Skill:
    automaton: Automaton
    figure: Figure
    entry: Switching  # from the frozen states to the skill's first, which is 0 here
    trained: Mapping[str, Fact] = field(default_factory=dict)


def first_states(automaton: Automaton, skills: Sequence[Skill]) -> list[int]:
    """The number of each skill's first state, and then the next free one. States count from 1."""
    parts = automaton, *(skill.automaton for skill in skills)
    return list(accumulate((part.skeleton.states for part in parts), initial=1))[1:]


def numbered(automaton: Automaton, skills: Sequence[Skill]) -> Iterator[tuple[int, Skill]]:
    return zip(first_states(automaton, skills), skills, strict=False)


class SkilledPilot(Pilot):
    """While every entry condition is silent, it gives the very controls of the frozen automaton.

    A skill hands back once its own figure has settled, at a place where the frozen figure can
    begin, and that figure then begins anew. If it had been flown already, the skill flies on.
    """

    kind = AutomatonPilot.kind

    def __init__(self, automaton: Automaton, figure: Figure, skills: Sequence[Skill]) -> None:
        self._frozen, self._starts, self._skills = automaton, figure.starts, skills
        self._pilot, self._states_before = AutomatonPilot(automaton), 0
        self._events: list[str] = []
        self.can_recover = any(skill.figure.starts.upset for skill in skills)

    def notes(self) -> dict[str, str]:
        return super().notes() | ({"skills": "; ".join(self._events)} if self._events else {})

    def act(self, sample: Sample) -> Controls:
        if self.in_skill and self._may_hand_back(sample):
            self._pilot, self._states_before, self.in_skill = AutomatonPilot(self._frozen), 0, False
            self.recovering = False
            self._events.append(f"handed back at {sample.time_s:.1f} s")
        controls = self._pilot.act(sample)
        if not self.in_skill and (skill := self._woken(self._pilot.state - 1, self._pilot.signals)):
            self._enter(skill, sample)
            controls = self._pilot.act(sample)
        self.state = self._states_before + self._pilot.state
        return controls

    def _woken(self, state: int, signals: Sequence[float], slack: float = 0.0) -> Skill | None:
        seen = np.array(signals)
        return next((s for s in self._skills if s.entry.next(state, seen, slack) is not None), None)

    def _enter(self, skill: Skill, sample: Sample) -> None:
        self._unfinished = not is_final(self._frozen, self._pilot.state - 1)
        self._states_before = (
            first_states(self._frozen, self._skills)[self._skills.index(skill)] - 1
        )
        self._pilot, self.in_skill = AutomatonPilot(skill.automaton), True
        self.recovering = skill.figure.starts.upset
        self._settling = Settling(skill.figure, sample)
        self._events.append(f"{skill.figure.name} at {sample.time_s:.1f} s")

    def _may_hand_back(self, sample: Sample) -> bool:
        return (
            self._settling.update(sample)
            and self._unfinished
            and not (self._starts.runway or self._starts.oddity(sample))
            and not self._woken(0, SignalTracker(sample).update(sample), HYSTERESIS)
        )
