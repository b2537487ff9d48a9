"""Skills: automata that take over from a frozen one where it has never flown, and hand back."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

from controller.automaton import Automaton, is_final
from controller.likeness import Likeness
from controller.pilot import AutomatonPilot
from controller.similarity import Switching
from flightgear.signals import SignalTracker
from flightgear.state import Controls, Sample
from recorder.flight import Pilot
from recorder.judging.figure import Figure
from recorder.judging.settling import Settling
from recorder.starts import FAR

Fact = int | float | str

HYSTERESIS = 0.02  # how far under its threshold an entry condition must be, to hand back


@dataclass(frozen=True, eq=False, kw_only=True)
class Skill:
    automaton: Automaton
    figure: Figure
    entry: Switching  # from the frozen states to the skill's first, which is 0 here
    trained: Mapping[str, Fact] = field(default_factory=dict)

    @cached_property
    def waking(self) -> Likeness | Switching:
        return Likeness(self.entry) if Likeness.serves(self.entry) else self.entry


def first_states(automaton: Automaton, skills: Sequence[Skill]) -> list[int]:
    """The number of each skill's first state, and then the next free one. States count from 1."""
    parts = automaton, *(skill.automaton for skill in skills)
    return list(accumulate((part.skeleton.states for part in parts), initial=1))[1:]


def numbered(automaton: Automaton, skills: Sequence[Skill]) -> Iterator[tuple[int, Skill]]:
    return zip(first_states(automaton, skills), skills, strict=False)


class _Asleep:
    """A skill that is ready to fly."""

    def __init__(self, skill: Skill, states_before: int) -> None:
        self.pilot, self.settling = AutomatonPilot(skill.automaton), Settling(skill.figure)
        self.waking, self.title, self.recovers = (
            skill.waking,
            skill.figure.name,
            skill.figure.starts.upset,
        )
        self.states_before = states_before


class SkilledPilot(Pilot):
    """While every entry condition is silent, it gives the very controls of the frozen automaton.

    A skill hands back once its own figure has settled, at a place where the frozen figure can
    begin, and that figure then begins anew. If it had been flown already, the skill flies on.
    """

    kind = AutomatonPilot.kind

    def __init__(self, automaton: Automaton, figure: Figure, skills: Sequence[Skill]) -> None:
        self._frozen, self._starts = AutomatonPilot(automaton), figure.starts
        self._final = [is_final(automaton, state) for state in range(automaton.skeleton.states)]
        self._skills = [_Asleep(skill, first - 1) for first, skill in numbered(automaton, skills)]
        self._events: list[str] = []
        self.can_recover = any(skill.recovers for skill in self._skills)

    def notes(self) -> dict[str, str]:
        return super().notes() | ({"skills": "; ".join(self._events)} if self._events else {})

    def act(self, sample: Sample) -> Controls:
        if self.in_skill and self._may_hand_back(sample):
            self._frozen.state, self.in_skill, self.recovering = 0, False, False
            self._events.append(f"handed back at {sample.time_s:.1f} s")
        if not self.in_skill:
            controls, self.state = self._frozen.act(sample), self._frozen.state
            if (skill := self._woken(self.state - 1, self._frozen.signals, 0)) is None:
                return controls
            self._enter(skill, sample)
        controls = self._awake.pilot.act(sample)
        self.state = self._awake.states_before + self._awake.pilot.state
        return controls

    def _woken(self, state: int, signals: Sequence[float], slack: float) -> _Asleep | None:
        for skill in self._skills:
            if skill.waking.next(state, signals, slack) is not None:
                return skill
        return None

    def _enter(self, skill: _Asleep, sample: Sample) -> None:
        self._awake, self.in_skill, self.recovering = skill, True, skill.recovers
        skill.pilot.state, skill.settling.begun = 0, False
        skill.settling.update(sample)
        self._events.append(f"{skill.title} at {sample.time_s:.1f} s")

    def _may_hand_back(self, sample: Sample) -> bool:
        return (
            self._awake.settling.update(sample)
            and not self._final[self._frozen.state - 1]
            and not (self._starts.runway or self._starts.advice(sample, FAR))
            and self._woken(0, SignalTracker(sample).update(sample), HYSTERESIS) is None
        )
