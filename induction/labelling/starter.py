"""A pilot who only met windmilling propellers has not shown what the starter is for."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from controller.automaton import Automaton
from controller.pilot import AutomatonPilot
from flightgear.simulator import Simulator, Start
from flightgear.state import DISCRETE, HIGHEST
from recorder.flight import fly

ENGINE_TRIAL_S = 6.0


def _starts_engine(automaton: Automaton, simulator: Simulator) -> bool:
    flight = fly(simulator, AutomatonPilot(automaton), Start(engine="stopped"), ENGINE_TRIAL_S)
    return bool(flight["engine_running"].any())


def _engine_off_settings(automaton: Automaton) -> Iterator[Automaton]:
    """The automaton with each setting of the switches for a stopped engine, nearest first."""
    learned = automaton.settings[0, 0, 0]
    options = product(*(range(int(getattr(HIGHEST, name)) + 1) for name in DISCRETE))
    for option in sorted(options, key=lambda values: int(np.abs(learned - values).sum())):
        settings = automaton.settings.copy()
        settings[:, 0, 0] = option
        yield replace(automaton, settings=settings)


def able_to_start(
    automata: list[Automaton], simulator: Simulator, notify: Callable[[str], None]
) -> list[Automaton]:
    """They all work the switches alike."""
    options = enumerate(_engine_off_settings(automata[0]))
    if not (choice := next((n for n, each in options if _starts_engine(each, simulator)), 0)):
        return automata
    notify("The recorded switches do not start a stopped propeller; test flights found a way.")
    return [list(_engine_off_settings(each))[choice] for each in automata]
