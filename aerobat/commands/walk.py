"""aerobat walk"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, pstdev
from typing import Literal

from aerobat.observer import Observer
from controller.automaton import Automaton
from controller.similarity import Kind
from controller.skills import Fact
from flightgear.errors import AerobatError, require_at_least
from flightgear.files.names import require_choice
from induction.parallel.workers import Workers
from induction.walker import episodes as running
from induction.walker.episodes import FLAT, HARDCORE, Episode
from induction.walker.files import check_destination, load_machine, save_machine
from induction.walker.gait import gait
from induction.walker.training import Method, Trainer

Evolved = Literal["points", "vectors"]

STEPS, HARDCORE_STEPS = 100_000_000, 500_000_000


@dataclass(frozen=True)
class Walked:
    machine: Automaton
    steps: int  # of training
    episodes: Mapping[str, Sequence[Episode]]  # by course: unshaped, on seeds 0, 1, 2 and so on
    interrupted: bool = False
    path: Path | None = None  # where it was saved

    def score(self, course: str = FLAT) -> float:
        return fmean(each.score for each in self.episodes[course])

    def __str__(self) -> str:
        lines = [*gait(self.episodes[FLAT]), ""] if self.episodes else ["This is the best so far."]
        lines += [f"Saved {self.path}"] if self.path else []
        lines += [f"Trained for {self.steps:,} steps."] if self.steps else []
        lines += [
            f"{course}: {self.score(course):.1f} +- {pstdev(each.score for each in done):.0f} on "
            f"{len(done)} unseen seeds, with {sum(each.fell for each in done)} falls."
            for course, done in self.episodes.items()
        ]
        return "\n".join(lines)


def walk(
    machine: str | Path | None = None,
    *,
    out: str | Path | None = None,
    steps: int | None = None,
    method: Method = "mirrored",
    encoder: Kind = "linear",
    evolve: Evolved = "points",
    episodes: int = 100,
    seed: int = 0,
    workers: int | str | None = None,
    observer: Observer | None = None,
) -> Walked:
    """With `out`, evolve a machine for flat ground, or freeze `machine` and extend it to Hardcore.

    Either way, score the result on both courses. After Ctrl-C it saves the machine so far.
    """
    observer, best = observer or Observer(), load_machine(Path(machine)) if machine else None
    budget = steps or (HARDCORE_STEPS if best else STEPS)
    require_at_least(steps=(budget, 1), episodes=(episodes, 1), seed=(seed, 0))
    for choice in ("method", method, Method), ("encoder", encoder, Kind), ("form", evolve, Evolved):
        require_choice(*choice)
    if best is None and out is None:
        raise AerobatError("Give --out FILE to evolve a machine, or name a machine to score.")
    if method != "post" and (encoder, evolve) != ("linear", "points"):
        raise AerobatError("--encoder and --evolve are choices of --method post.")
    running.environment(FLAT)
    with Workers(workers) as pool:
        trainer, path = Trainer(seed, pool, frozen := best), None
        if out is not None:
            check_destination(Path(out))
            generations = (
                trainer.as_posted(budget, encoder, in_observations=evolve == "points")
                if method == "post"
                else trainer.mirrored(budget)
            )
            run = [machine and Path(machine).read_bytes(), budget, method, encoder, evolve, seed]

            def save(*, finished: bool) -> Path:
                assert best and out
                facts: dict[str, Fact] = {"method": method, "seed": seed, "steps": trainer.steps}
                return save_machine(best, Path(out), facts, finished=finished)

            try:
                with pool.resuming(run, observer.notify):
                    for best in generations:  # noqa: B007
                        observer.progress("Evolving", min(trainer.steps, budget), budget)
                    path = save(finished=True)
            except KeyboardInterrupt:
                if best is frozen or best is None or path:
                    raise
                return Walked(best, trainer.steps, {}, True, save(finished=False))
        assert best
        pairs = [(best, each) for each in range(episodes)]
        results = {course: running.episodes(course, pairs, pool) for course in (FLAT, HARDCORE)}
    return Walked(best, trainer.steps, results, path=path)
