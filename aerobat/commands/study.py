"""aerobat study"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path
from shutil import rmtree
from statistics import fmean

from pydantic import ValidationError

from aerobat.commands.record import record
from aerobat.observer import Observer
from controller.format.files import save_autopilot
from flightgear.errors import AerobatError, require_at_least
from flightgear.files import saving
from induction.config import load_config
from induction.lessons.preparing import prepare
from induction.paper.experiment import Plan, Run, Watched, run
from induction.parallel.workers import Workers
from recorder.files import find_flights, load_flight

SETS, TESTS = 3, 10
STATES, MUTATIONS = (2, 3, 4, 5), (0.5, 0.1)


def _table(header: str, rows: Iterable[Sequence[object]]) -> list[str]:
    lines = [header, " | ".join("---" for _ in header.split("|"))]
    return [f"| {line} |" for line in lines + [" | ".join(map(str, row)) for row in rows]] + [""]


def _outcomes(runs: Sequence[Run]) -> list[str]:
    flights = [flight for each in runs for flight in each.flights]
    shares = [fmean(min(f.loops, 2) == count for f in flights) for count in range(3)]
    shares.append(fmean(flight.completed for flight in flights))
    return [f"{fmean(each.fitness for each in runs):.3f}", *(f"{share:.1%}" for share in shares)]


_ENDINGS: dict[str, Callable[[Watched], bool]] = {
    "at 90 kt or more": lambda flight: flight.airspeed_kt >= 90,
    "with the stick between -0.6 and 0": lambda flight: -0.6 < flight.elevator < 0,
    "within 20 degrees of the plane": lambda flight: flight.askew_deg < 20,
}
_CONDITIONS: dict[str, Callable[[Watched], bool]] = {
    **_ENDINGS,
    "all three": lambda flight: all(holds(flight) for holds in _ENDINGS.values()),
    "in the states of the first pull": lambda flight: flight.overlap > 0.5,
    "the propeller was stopped at first": lambda flight: flight.stopped_propeller,
    "in turbulence": lambda flight: flight.turbulence > 0,
}


@dataclass(frozen=True)
class Findings:
    runs: list[Run]

    def __str__(self) -> str:
        """As Markdown tables."""
        columns = "Fitness | No loop | One | Two or more | Completed"
        lines = _table(
            f"Run | Set | States | Mutation | {columns}",
            (
                [n, r.plan.test_set, r.plan.states, r.plan.mutation, *_outcomes([r])]
                for n, r in enumerate(self.runs, 1)
            ),
        )
        groups = {f"{n} states": [r for r in self.runs if r.plan.states == n] for n in STATES}
        groups |= {
            f"mutation {p}": [r for r in self.runs if r.plan.mutation == p] for p in MUTATIONS
        }
        groups["all"] = self.runs
        lines += _table(f"Runs | {columns}", ([k, *_outcomes(v)] for k, v in groups.items()))
        looped = [flight for each in self.runs for flight in each.flights if flight.loops]

        def again(holds: Callable[[Watched], bool], value: bool) -> str:
            flights = [flight for flight in looped if holds(flight) == value]
            return f"{sum(flight.loops > 1 for flight in flights)} of {len(flights)}"

        rows = ([k, again(holds, True), again(holds, False)] for k, holds in _CONDITIONS.items())
        return "\n".join(lines + _table("As the first loop ends | Loop again | Otherwise", rows))


def _check_free(path: Path, plan: Plan, flights: int) -> None:
    with suppress(FileNotFoundError, ValidationError):
        saved = Run.model_validate_json(path.read_bytes())
        if saved.plan != plan or len(saved.flights) != flights:
            raise AerobatError(f"{path} is from a study with other settings. Give another --out.")


def study(
    out: str | Path,
    *,
    repeats: int = 2,
    generations: int = 2000,
    flights: int = 50,
    seed: int = 0,
    workers: int | str | None = None,
    observer: Observer | None = None,
) -> Findings:
    """Repeat the paper's study on scripted loops from entry speed. Called again, it resumes."""
    require_at_least(repeats=(repeats, 1), generations=(generations, 1), flights=(flights, 1))
    require_at_least(seed=(seed, 0))
    out, observer = Path(out), observer or Observer()
    config = load_config("paper").changed({"training": None, "published": {}})
    settings = list(product(range(repeats), range(1, SETS + 1), STATES, MUTATIONS))
    plans = {
        out / f"run-{n:02}.json": Plan(
            test_set=k, states=states, mutation=p, generations=generations, seed=1000 * seed + n
        )
        for n, (_, k, states, p) in enumerate(settings, 1)
    }
    for path, plan in plans.items():
        _check_free(path, plan, flights)
    lessons = {}
    for k in range(1, SETS + 1):
        folder = out / f"set-{k}-seed-{seed}"
        if not folder.exists():
            draft = out / f".{folder.name}"
            rmtree(draft, ignore_errors=True)
            options = {"count": TESTS, "seed": SETS * seed + k, "pilot": "scripted"}
            record(draft, config=config, sim="embedded", observer=observer, **options)  # type: ignore[arg-type]
            draft.rename(folder)
        lessons[k] = prepare(
            list(map(load_flight, find_flights([folder]))), config, observer.notify
        )
    starts = [config.figure.starts.draw(seed, "test", index) for index in range(flights)]
    sets, runs = [lessons[plan.test_set] for plan in plans.values()], []
    inputs = [plans, flights, *(t.table.tobytes() for each in lessons.values() for t in each.takes)]
    with Workers(workers) as pool, pool.resuming(inputs, observer.notify):
        results = pool.map(partial(run, starts=starts), sets, plans.values())
        for path, (result, autopilot) in zip(plans, results, strict=True):
            save_autopilot(autopilot, path.with_suffix(".yaml"))
            saving.refresh(path, result.model_dump_json().encode())
            runs.append(result)
            observer.progress("Studying", len(runs), len(plans))
    return Findings(runs)
