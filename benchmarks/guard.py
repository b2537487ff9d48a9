"""How often the guard saves a corrupted automaton, and how often it stops a good one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

import aerobat
from controller.automaton import EMPTY, Automaton
from induction.parallel.workers import Workers
from induction.truth.embedded import simulator
from recorder.flight import Flight, fly
from recorder.starts import generator

FLIGHTS = 500
SEED = 41


def corrupted(automaton: Automaton, rng: np.random.Generator) -> Automaton:
    """Noisy gains, a reversed control, a jammed control, or a wrong transition."""
    gains, skeleton = automaton.gains.copy(), automaton.skeleton
    state, control = rng.integers(skeleton.states), rng.integers(1, 4)
    match rng.integers(4):
        case 0:
            gains *= rng.normal(1, 0.7, gains.shape)
        case 1:
            gains[:, control] *= -1
        case 2:
            gains[state, control] = 0
            gains[state, control, automaton.gains[0, 0].argmax()] = rng.uniform(-1, 1)
        case _:
            table = skeleton.table.copy()
            cells = np.argwhere(table[:, 1:] != EMPTY)
            one, predicate, value = cells[rng.integers(len(cells))]
            table[one, predicate + 1, value] = rng.integers(-1, one + 1)
            skeleton = replace(skeleton, table=table)
    return replace(automaton, gains=gains, skeleton=skeleton)


def harmed(flight: Flight) -> bool:
    """It crashed or was damaged, or passed a limit that a completed loop keeps to."""
    load, peak_kt = flight["load_factor_g"], flight["airspeed_kt"].max()
    return bool(
        "crashed" in flight.notes or flight["damage"].any() or load.max() > 4.7 or peak_kt > 179
    )


def trial(indexes: Sequence[int]) -> Counter[str]:
    good, counts = aerobat.load_autopilot("loop"), Counter[str]()
    embedded = simulator(good.aircraft)
    for index in indexes:
        start = good.figure.starts.draw(SEED, "test", index)
        bad = replace(good, automaton=corrupted(good.automaton, generator(SEED, "corrupt", index)))
        counts["good flights that it acted on"] += (
            "guard" in fly(embedded, good.pilot(), start, 50).notes
        )
        counts["corrupted, harmed without it"] += harmed(
            fly(embedded, bad.pilot(guard=False), start, 90)
        )
        guarded = fly(embedded, bad.pilot(), start, 90)
        counts["corrupted, that it acted on"] += "guard" in guarded.notes
        counts["corrupted, harmed with it"] += harmed(guarded)
    return counts


if __name__ == "__main__":
    with Workers() as workers:
        total = Counter[str]()
        for counts in workers.map(trial, workers.split(range(FLIGHTS))):
            total.update(counts)
    for name, count in total.items():
        print(f"{name}: {count} of {FLIGHTS}")
