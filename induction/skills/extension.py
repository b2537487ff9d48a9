"""Teaching a frozen autopilot when to hand the controls to a new skill."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from controller.autopilot import Autopilot
from controller.similarity import Encoder, Switching
from controller.skills import Skill
from flightgear.arrays import Floats
from flightgear.errors import AerobatError
from flightgear.signals import INDEX
from flightgear.simulator import Start
from induction.parallel.workers import Workers
from induction.skills.entry import entry_condition
from induction.truth.embedded import Embedded
from induction.truth.sorties import Progress, trials, watched
from recorder.flight import Flight
from recorder.judging.judge import judge_whole
from recorder.starts import FAR

# What an entry condition sees, and how much of each makes two moments unlike. None depends on
# where a figure began, so the skill's flights and the frozen ones can be compared.
SEEN = {"airspeed_kt": 45, "sin_pitch": 0.8, "upright": 0.8, "wing_tilt_deg": 40, "alpha_deg": 14}
COLUMNS = np.array([INDEX[name] for name in SEEN])
REFERENCES = 150  # flights in each round
SKILL_FLIGHTS = 90
ROUNDS = 4  # of checking on new flights, and fitting again with any that changed
NEAR_TICKS = 3  # a tick is also normal for the states that it comes this near to


class Extender:
    """`references` are the completed flights of the frozen autopilot that must not change."""

    def __init__(self, frozen: Autopilot, seed: int, workers: Workers, progress: Progress) -> None:
        self.references: list[tuple[Start, Flight]] = []
        self._frozen, self._seed, self._progress = frozen, seed, progress
        self.truth = Embedded(frozen.profile, (), workers)
        self._drawn = 0

    def _fly(
        self, autopilot: Autopilot, starts: Sequence[Start], stage: str
    ) -> list[tuple[Start, Flight]]:
        """The completed flights."""
        takes = self.truth.takes(trials(autopilot, starts, guard=False))
        flights = (take.flight for take in watched(takes, self._progress, stage, len(starts)))
        return [
            (start, flight)
            for start, flight in zip(starts, flights, strict=True)
            if judge_whole(flight, autopilot.figure, trial=False).completed
        ]

    def _new_references(self) -> list[tuple[Start, Flight]]:
        """Standard and hard flights, some with a running engine as after a hand-back, and some
        that need an earlier skill."""
        figure, seed, starts = self._frozen.figure, self._seed, []
        for index in range(self._drawn, self._drawn + REFERENCES):
            start = figure.starts.draw(
                seed, "reference", index, "hard" if index % 3 else "standard"
            )
            if index % 5 == 4 and not start.runway:
                faster_kt = start.airspeed_kt + FAR.speed_kt * (index % 2)
                start = replace(start, engine="running", airspeed_kt=faster_kt)
            starts.append(start)
            if index % 3 == 0:
                draws = (skill.figure.starts.draw for skill in self._frozen.skills)
                starts += [draw(seed, "reference", index // 3) for draw in draws]
        self._drawn += REFERENCES
        return self._fly(self._frozen, starts, "Flying reference flights")

    def _normal(self, state: int) -> Floats:
        """What the references show in a frozen state. An earlier skill's entry goes first."""
        window, own, rows = np.ones(2 * NEAR_TICKS + 1), self._frozen.automaton.skeleton.states, []
        for _, flight in self.references:
            states = np.array(flight.states)
            near = np.convolve(states == state + 1, window, "same") > 0
            rows.append(flight.signals[near & (states <= own)][:, COLUMNS])
        return np.concatenate(rows)

    def _entry(self, wanted: Floats) -> Switching:
        encoder = Encoder(
            "fourier", COLUMNS, np.zeros(len(SEEN)), np.array([*SEEN.values()], float)
        )
        fitted = (
            entry_condition(encoder, normal, wanted, state, 0)
            for state in range(self._frozen.automaton.skeleton.states)
            if len(normal := self._normal(state))
        )
        return Switching(encoder, list(filter(None, fitted)))

    def _changed(self, extended: Autopilot) -> int:
        """How many references it does not fly to the very same controls."""
        starts = [start for start, _ in self.references]
        again = dict(self._fly(extended, starts, "Checking"))
        return sum(
            start not in again or not np.array_equal(again[start].table, flight.table)
            for start, flight in self.references
        )

    def extended(self, teacher: Autopilot) -> Autopilot:
        """With the teacher's automaton as a skill, to be woken where only it flies."""
        frozen, name = self._frozen, teacher.figure.name
        draw = partial(teacher.figure.starts.draw, self._seed, "skill")
        own = self._fly(teacher, list(map(draw, range(SKILL_FLIGHTS))), f"Flying the {name}")
        self.references = self._new_references()
        for flights, figure in ((own, name), (self.references, frozen.figure.name)):
            if not flights:
                raise AerobatError(f"No test flight completed the {figure}. Train it again first.")
        wanted = np.concatenate([flight.signals[:, COLUMNS] for _, flight in own])
        for _ in range(ROUNDS):
            skill = Skill(
                automaton=teacher.carried(teacher.automaton, frozen.release),
                figure=teacher.figure,
                entry=self._entry(wanted),
                trained=teacher.trained,
            )
            if not any(skill.waking.next(0, flight.signals[0]) == 0 for _, flight in own):
                raise AerobatError(
                    f"The {name} begins where the {frozen.figure.name} normally flies, so it "
                    "could not take over without changing that. To fly both, write a routine."
                )
            result, fresh = replace(frozen, skills=[*frozen.skills, skill]), self._new_references()
            self.references += fresh
            if not (changed := self._changed(result)):
                return result
        raise AerobatError(
            f"The {name} would change {changed} of {len(self.references)} reference flights of the "
            f"{frozen.figure.name}, so nothing was saved. Try another --seed."
        )
