"""Ours, its peers and two ablations, on the same recordings and unseen starts, with no guard."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import fmean
from typing import Any

import click
from scipy.stats import binomtest

import aerobat
from aerobat.options import workers_option
from benchmarks import handwritten, network
from benchmarks.training import Quiet
from controller.automaton import Automaton
from controller.autopilot import Autopilot
from flightgear.aircraft.profile import load_profile
from flightgear.simulator import Start
from induction.learner import Learner
from induction.lessons.preparing import prepare
from induction.parallel.workers import Workers
from induction.refining.practice import Practice
from induction.truth.embedded import Embedded, simulator
from recorder.files import gather_flights
from recorder.flight import fly
from recorder.judging.judge import Grade, Verdict
from recorder.judging.rules import Data
from recorder.pilots.scripted import ScriptedPilot
from recorder.starts import Conditions, generator

LOOP, FLIGHTS, TEST_SEED = aerobat.load_config("loop"), 200, 1000  # plus the training seed
CONDITIONS: tuple[Conditions, ...] = ("standard", "hard")
Result = dict[str, Any]


def flown(automaton: Automaton | None, aircraft: str, starts: Sequence[Start]) -> list[Verdict]:
    """With no automaton, the scripted pilot flies."""
    verdicts, feel, script = [], load_profile(aircraft).feel, LOOP.script
    assert feel and script
    for start in starts:
        pilot = (
            Autopilot(automaton=automaton, aircraft=aircraft, figure=LOOP.figure).pilot(guard=False)
            if automaton
            else ScriptedPilot(
                script.plan, script.style(None), feel, generator(start.seed, "pilot")
            )
        )
        flight = fly(simulator(aircraft), pilot, start, LOOP.figure.seconds)
        verdicts.append(aerobat.judge(flight, LOOP.figure, trial=True))
    return verdicts


@dataclass
class Bench:
    recordings: Path
    seed: int
    workers: int | str | None

    def __post_init__(self) -> None:
        self.flights = gather_flights([self.recordings])
        self.lessons, self.test_flights = prepare(self.flights, LOOP, lambda _: None), 0

    def _practised(
        self,
        changes: Data,
        candidates: Callable[[Practice], list[Automaton]] | None = None,
        kind: type[Practice] = Practice,
    ) -> Automaton:
        """With these changes to our training, and these candidates in place of those it evolves."""
        lessons = prepare(self.flights, LOOP.changed({"training": changes}), lambda _: None)
        with Workers(self.workers) as pool:
            truth, quiet = Embedded(lessons.profile, (), pool), Quiet()
            practice = kind(lessons, truth, self.seed, pool, quiet.progress, quiet.notify)
            if candidates:
                practice.improve(candidates(practice))
            else:
                Learner(practice).learn()
        assert practice.best
        self.test_flights = practice.log.flown
        return practice.best.automaton.rounded()

    @property
    def methods(self) -> dict[str, Callable[[], Automaton | None]]:
        """One with a single candidate gets the steps of our auditions too."""
        switches, alone = self.lessons.switches, {"steps": 540, "true_steps": 0}
        unfollowed = dict.fromkeys(("rotation_deg", "airspeed_kt"))
        unrefined = {"steps": 0, "auditions": 1, "attempts": 1, "true_steps": 0}
        return {
            "ours": lambda: self._practised({}),
            "network": lambda: self._practised(
                {"refinement": {"split": False, "true_steps": 0}},
                network.candidates,
                network.NetworkPractice,
            ),
            "hand-written": lambda: self._practised(
                {"refinement": alone, "controls": handwritten.TUNED},
                lambda _: [handwritten.written(switches)],
            ),
            "no practice": lambda: self._practised({"refinement": unrefined}),
            "no imitation": lambda: self._practised(
                {"refinement": alone | {"follow": unfollowed}},
                lambda _: [handwritten.blank(switches)],
            ),
            "scripted pilot": lambda: None,
        }

    def result(self, method: str) -> Result:
        began, self.test_flights = time.perf_counter(), 0
        automaton = self.methods[method]()
        result: Result = {"seconds": time.perf_counter() - began, "test_flights": self.test_flights}
        result["numbers"] = network.parameters(automaton) if automaton else 0
        with Workers(self.workers) as pool:
            for conditions in CONDITIONS:
                seed = TEST_SEED + self.seed
                starts = [LOOP.figure.trial(seed, "test", n, conditions) for n in range(FLIGHTS)]
                batches = pool.map(
                    partial(flown, automaton, self.lessons.aircraft), pool.split(starts)
                )
                result[conditions] = Grade(list(chain.from_iterable(batches))).summary()
        return result


def rate(results: Sequence[Result], key: str) -> str:
    """With Wilson's 95% interval over all the flights."""
    count, flights = (sum(each[name] for each in results) for name in (key, "flights"))
    low, high = binomtest(count, flights).proportion_ci(method="wilson")
    return f"{count / flights:.1%} ({100 * low:.1f}-{100 * high:.1f})"


def tables(results: dict[str, list[Result]]) -> list[str]:
    lines = ["| Method | Training | Test flights | Numbers |", "|---|---|---|---|"]
    for method, runs in results.items():
        seconds, flights, numbers = (
            fmean(run[key] for run in runs) for key in ("seconds", "test_flights", "numbers")
        )
        lines.append(f"| {method} | {seconds:.0f} s | {flights:,.0f} | {numbers:,.0f} |")
    for conditions in CONDITIONS:
        header = (
            f"| {conditions.title()} | Clean | Completed | Mark | Clean of {FLIGHTS}, by seed |"
        )
        lines += ["", header, "|---|---|---|---|---|"]
        for method, runs in results.items():
            grades = [run[conditions] for run in runs]
            cells = [method, rate(grades, "clean"), rate(grades, "completed")]
            cells += [
                f"{fmean(g['mark'] for g in grades):.1f}",
                ", ".join(str(g["clean"]) for g in grades),
            ]
            lines.append(f"| {' | '.join(cells)} |")
    return lines


@click.command()
@click.option("--recordings", type=Path, default="examples/loops")
@click.option("--seed", "seeds", type=int, multiple=True, default=range(41, 46))
@click.option("--method", "methods", multiple=True, help="Only these.")
@workers_option
def main(recordings: Path, seeds: list[int], methods: list[str], workers: int | str | None) -> None:
    benches = [Bench(recordings, seed, workers) for seed in seeds]
    results = {}
    with Workers(1) as here, here.resuming([recordings, seeds, methods], print):
        for name in methods or benches[0].methods:
            results[name] = list(here.map(partial(Bench.result, method=name), benches))
    print("\n".join(tables(results)))


if __name__ == "__main__":
    main()
