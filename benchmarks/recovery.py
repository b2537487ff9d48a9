"""Recoveries from unseen upsets, and how many normal flights the skill changes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

import aerobat
from controller.safety.guard import Guard
from controller.safety.levelling import Levelling, handling
from flightgear.aircraft.profile import load_profile
from flightgear.state import Controls, Sample
from induction.parallel.workers import Workers
from induction.truth.embedded import simulator
from recorder.flight import Pilot, fly
from recorder.starts import Conditions

UPSETS, NORMAL, SEED = 200, 300, 900
PLAIN, EXTENDED = aerobat.load_autopilot("loop"), aerobat.load_autopilot("loop-with-recovery")
PROFILE = load_profile(PLAIN.aircraft)


class Told(Pilot):
    """The loop, and then the guard's rule from the very tick of the upset, of which it is told."""

    def __init__(self, at_s: float) -> None:
        self._at_s, self._loop = at_s, PLAIN.pilot(guard=False)
        self._rule = Levelling(*handling(PROFILE))

    def act(self, sample: Sample) -> Controls | None:
        upset = not self._at_s or sample.time_s > self._at_s
        return (self._rule if upset else self._loop).act(sample)


class Untiring(Guard):
    """The guard as it flies, except that it holds level and does not end the flight."""

    def act(self, sample: Sample) -> Controls | None:
        controls, self.finished = super().act(sample), False
        return controls


def upsets(indexes: Sequence[int]) -> Counter[tuple[str, str]]:
    counts = Counter[tuple[str, str]]()
    for index in indexes:
        start = PLAIN.trial(SEED, "test", index, "upset")
        assert start.upset
        pilots = {
            "loop-with-recovery": EXTENDED.pilot(),
            "loop-with-recovery, no guard": EXTENDED.pilot(guard=False),
            "loop": PLAIN.pilot(guard=False),
            "loop and the guard": Untiring(PLAIN.pilot(guard=False), PROFILE, PLAIN.figure),
            "the guard's rule, told of the upset": Told(start.upset.at_s),
        }
        for name, pilot in pilots.items():
            flight = fly(simulator(PLAIN.aircraft), pilot, start, PLAIN.figure.seconds_from(start))
            forgiven = "guard" if isinstance(pilot, Untiring) else ""
            notes = {key: text for key, text in flight.notes.items() if key != forgiven}
            recovered = PLAIN.judge(replace(flight, notes=notes)).completed
            for group in ("all", start.upset.kind, "in flight" if start.upset.at_s else "at once"):
                counts[name, group] += recovered
                counts["of", group] += name == "loop"
    return counts


def identical(indexes: Sequence[int], conditions: Conditions) -> int:
    count = 0
    for index in indexes:
        start = PLAIN.trial(SEED, "test", index, conditions)
        one, other = (
            fly(simulator(each.aircraft), each.pilot(guard=False), start, each.figure.seconds).table
            for each in (PLAIN, EXTENDED)
        )
        count += np.array_equal(one, other)
    return count


if __name__ == "__main__":
    with Workers() as workers:
        total = Counter[tuple[str, str]]()
        for counts in workers.map(upsets, workers.split(range(UPSETS))):
            total.update(counts)
        for name in dict.fromkeys(name for name, _ in total):
            print(
                f"{name}: " + ", ".join(f"{g} {n}" for (who, g), n in total.items() if who == name)
            )
        for conditions in ("standard", "hard"):
            batches = workers.split(range(NORMAL))
            same = sum(workers.map(identical, batches, [conditions] * len(batches)))
            print(f"{conditions} flights with bit-identical controls: {same} of {NORMAL}")
