"""aerobat train"""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from aerobat.course import Course, Trained
from aerobat.observer import Observer
from controller.format.files import check_destination, save_autopilot
from flightgear.errors import AerobatError, require_at_least
from flightgear.files.names import require_choice
from flightgear.local import install
from induction.config import Config, load_config
from induction.parallel.workers import Workers, default_count
from induction.truth.choosing import Sim
from recorder.files import gather_flights
from recorder.flight import Flight

MOST_WORKERS = 4  # by default. Each takes memory and a second to load, and more would wait.


def train(
    flights: str | Path | Iterable[str | Path | Flight],
    *,
    out: str | Path | None = None,
    config: str | Path | Config | None = None,
    seed: int = 0,
    sim: Sim | None = None,
    also: Iterable[str | Path] = (),
    workers: int | str | None = None,
    observer: Observer | None = None,
) -> Trained:
    """Learn an autopilot from flights, flight files or folders, and save it if `out` is given.

    Without a `config` the takes tell which figure it is. A report goes beside `out`, as .html.
    After Ctrl-C it returns, and saves, the best so far. Called again after that, or after a kill,
    it resumes. `sim` overrides the choice of the true simulator.
    `also` names the data folders of other FlightGear releases that it must fly in.
    """
    settings, observer = load_config(config) if config else None, observer or Observer()
    require_choice("sim", sim or "none", Sim)
    require_at_least(seed=(seed, 0))
    others = [install.data_folder(folder) for folder in also]
    recordings = gather_flights([flights] if isinstance(flights, str | Path) else flights)
    if not recordings:
        raise AerobatError("There are no flights to learn from. Make some with: aerobat record")
    if out is not None:
        check_destination(Path(out))
    course = Course(recordings, settings, seed, observer, sim, others)
    try:
        with (
            Workers(workers or default_count(MOST_WORKERS)) as pool,
            pool.resuming(course.inputs, observer.notify),
        ):
            trained = course.run(pool)
            if out is not None:
                trained = replace(trained, path=save_autopilot(trained.autopilot, out))
                trained = replace(trained, report=course.report(trained, Path(out)))
            return trained
    except KeyboardInterrupt:
        # A finished one may be saved already, and the same command does the rest at once.
        if course.finished or (best := course.best_so_far()) is None:
            raise
    path = None if out is None else save_autopilot(best.autopilot, out, finished=False)
    return replace(best, path=path)
