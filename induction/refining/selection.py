"""Choosing among candidates by test flights."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from controller.automaton import Automaton
from controller.pilot import AutomatonPilot
from flightgear.simulator import Simulator, Start
from flightgear.state import DISCRETE, HIGHEST
from induction.refining.trials import Trials
from induction.search.candidates import Candidate
from recorder.flight import fly

FIRST_STARTS = 2
MOST_STARTS = 16
ENGINE_TRIAL_S = 6.0


def halvings(count: int) -> list[tuple[int, int]]:
    """How many candidates fly in each heat of a race, and from how many new starts."""
    heats, starts = [], FIRST_STARTS
    while count > 1:
        heats.append((count, starts))
        count, starts = (count + 1) // 2, min(2 * starts, MOST_STARTS)
    return heats


def race(candidates: Sequence[Candidate], trials: Trials) -> Iterator[list[Candidate]]:
    """After each heat, those still in the race, best first. The worse half drops out each time."""
    field, totals = list(candidates), np.zeros(len(candidates))
    for count, starts in halvings(len(candidates)):
        field, totals = field[:count], totals[:count]
        flights = list(product([each.automaton for each in field], trials.new_starts(starts)))
        costs = trials.fly(flights).sum(axis=1).reshape(count, starts)
        totals += np.log1p(costs).sum(axis=1)  # refinement can cure a rare lost flight
        order = np.argsort(totals, kind="stable")
        field, totals = [field[index] for index in order], totals[order]
        yield field


def starts_engine(automaton: Automaton, simulator: Simulator, start: Start) -> bool:
    flight = fly(simulator, AutomatonPilot(automaton), start, ENGINE_TRIAL_S)
    return bool(flight["engine_running"].any())


def engine_off_settings(automaton: Automaton) -> Iterator[Automaton]:
    """The automaton with each setting of the switches for a stopped engine, nearest first."""
    learned = automaton.settings[0, 0, 0]
    options = product(*(range(int(getattr(HIGHEST, name)) + 1) for name in DISCRETE))
    for option in sorted(options, key=lambda values: int(np.abs(learned - values).sum())):
        settings = automaton.settings.copy()
        settings[:, 0, 0] = option
        yield replace(automaton, settings=settings)
