"""Practice on a compiled stand-in for the walker, from starts and courses that are Gymnasium's."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from controller.automaton import Automaton
from flightgear.arrays import Floats, Integers
from flightgear.errors import AerobatError
from flightgear.maths import PLAIN, Maths
from induction.parallel.workers import Workers
from induction.walker import body, ground
from induction.walker.body import HULL, LEGS, SPEED, SPEEDS, SPLAY, Pose, X, Y, joints
from induction.walker.episodes import MOTORS, OBSERVATIONS, environment, play
from induction.walker.ground import CELL_M, Course, floor_at, lidar

# Gymnasium clears a foot's flag as it leaves one edge of the ground, though it still stands on the
# next. The stand-in has no such flags, so its machines do without them.
SENSED = np.delete(np.arange(OBSERVATIONS), [8, 13])
SWEEPS = 16
STUMBLE_STEPS = 2, 8
ROOM = 64  # rows, for each of the motors, the observation and a hidden layer
HULL_M = 8 / 30  # from the hip up to where Gymnasium takes the hull to be
KEEL_M = (-1.0, 0.0, 34 / 30)  # points along the hull's underside
OVER_RAD = 1.5
FINISH_M = 190 * CELL_M
PACE_M = 0.065  # a step. A short episode has a short course too, or it would breed sprinters.
POINTS_PER_M, POINTS_PER_RAD, POINTS_PER_EFFORT = 130 / 30, 5.0, 0.028

# The further places in a walker's memory.
COURSE, FINISH, MODE, CHANGES, DONE, FELL, STEPS, REACHED, EFFORT = range(body.SIZE, body.SIZE + 9)


def observation(walker: Any, course: Course, m: Maths) -> list[Any]:
    """Those that are SENSED."""
    pose, speeds = Pose(walker[:SPEED], m), walker[SPEED : body.MOMENTUM]
    across, up = pose.arms(HULL, *body.HULL_CENTRE)[HULL]
    turning = speeds[HULL]
    seen = [pose.place[HULL], 0.04 * turning]
    seen += [0.12 * (speeds[X] - up * turning), 0.08 * (speeds[Y] + across * turning)]
    for leg in range(2):
        (hip, knee), (hip_speed, knee_speed) = joints(pose.place, leg), joints(speeds, leg)
        seen += [hip - SPLAY[leg], hip_speed / SPEEDS[0], knee + 1, knee_speed / SPEEDS[1]]
    return seen + lidar(course, *pose.at(pose.arms(HULL, 0.0, HULL_M)), m)


def _reached(pose: Pose) -> Any:
    return POINTS_PER_M * pose.place[X] - POINTS_PER_RAD * abs(pose.place[HULL])


def scored(walker: Any, motors: Any, course: Course, m: Maths) -> None:
    """Count a step, unless the episode is over."""
    pose, going = Pose(walker[:SPEED], m), walker[DONE] == 0
    down = (abs(pose.place[HULL]) > OVER_RAD) + (pose.place[X] < 0)
    for x, y in (pose.at(pose.arms(HULL, along, 0.0)) for along in KEEL_M):
        down += y < floor_at(course, x, m)[0] + body.SKIN_M
    walker[DONE:] = [
        m.where(going, down + (pose.place[X] > walker[FINISH]) > 0, 1),
        m.where(going, down > 0, walker[FELL]),
        walker[STEPS] + going,
        m.where(going, _reached(pose), walker[REACHED]),
        m.where(going, walker[EFFORT] + sum(map(abs, motors[:MOTORS])), walker[EFFORT]),
    ]


def beginning(env: Any, mode: int = 0) -> Floats:
    """A walker's memory as it stands in Gymnasium, and then its course."""
    import Box2D

    class Sounding(Box2D.b2RayCastCallback):  # type: ignore[misc]
        def ReportFixture(self, fixture: Any, point: Any, _: Any, share: float) -> float:
            if not fixture.filterData.categoryBits & 1:
                return -1
            self.height = point[1]
            return share

    def height_at(x: float) -> float:
        env.world.RayCast(sounding, (x, 50), (x, -50))
        return float(sounding.height)

    sounding, hull, hip = Sounding(), env.hull, (0, -HULL_M)
    bodies = [*(env.legs[k] for leg in LEGS for k in leg[::-1]), hull]
    place = [*(each.angle for each in bodies), *hull.GetWorldPoint(hip)]
    speeds = [*(b.angularVelocity for b in bodies), *hull.GetLinearVelocityFromLocalPoint(hip)]
    pose = Pose(place, PLAIN)
    walker = [*place, *speeds, *body.momentum(pose, pose, speeds)]
    return np.append(
        [*walker, 0, FINISH_M, mode, 0, 0, 0, 0, _reached(pose), 0], ground.table(height_at)
    )


def _stumbled(env: Any, seed: int) -> Floats:
    """Gymnasium begins with the feet in the ground, which Box2D mends in its first few steps."""
    env.reset(seed=seed)
    rng = np.random.default_rng(seed)
    motors = rng.uniform(-1, 1, MOTORS)
    for _ in range(rng.integers(*STUMBLE_STEPS)):
        env.step(motors)
    return beginning(env)


def _beginnings(
    course: str, machine: Automaton | None, first: int, seeds: Sequence[int]
) -> list[Floats | None]:
    def one(seed: int) -> Floats | None:
        env, limit = environment(course)
        if machine is None:
            return _stumbled(env, seed)
        states = (state for _, state, _ in play(env, machine, seed, limit))
        return next((beginning(env, state - first) for state in states if state >= first), None)

    return list(map(one, seeds))


class Results(NamedTuple):
    earned: Floats  # the score, with no penalty for a fall
    fell: Floats
    steps: Floats
    changes: Floats  # of mode


@dataclass(frozen=True, eq=False)
class StandIn:
    walkers: NDArray[np.float32]  # (starts, memory)
    courses: NDArray[np.float32]  # (starts, table)

    @classmethod
    def of(
        cls,
        course: str,
        seeds: Sequence[int],
        workers: Workers,
        machine: Automaton | None = None,
        first: int = 0,
    ) -> Self:
        """With a machine, each start is where it enters a state from `first` on, in Gymnasium."""
        found = workers.batched(partial(_beginnings, course, machine, first), seeds)
        table = np.array([each for each in found if each is not None], np.float32)
        if not len(table):
            raise AerobatError("This machine never meets an obstacle. Train it for longer.")
        walkers, courses = map(np.ascontiguousarray, np.hsplit(table, [EFFORT + 1]))
        walkers[:, COURSE] = np.arange(len(courses)) * courses.shape[1]
        return cls(walkers, courses)

    def walk(self, numbers: Floats, units: int, starts: Integers, steps: int) -> Results:
        """`numbers` is (episodes, modes, numbers), as from `MachineSpace.numbers`."""
        from induction.compiling.lanes import LANES, blocks
        from induction.walker import kernel

        begun = self.walkers[starts % len(self.walkers)].T
        begun[FINISH] = np.minimum(begun[X] + PACE_M * steps, FINISH_M)
        walkers, own = blocks(begun), blocks(numbers.reshape(len(starts), -1).T)
        room = np.zeros(
            (len(walkers), 3 * ROOM + body.COUNT + body.ROWS * body.ROW, LANES), np.float32
        )
        kernel.walk(own, numbers.shape[1], units, walkers, self.courses, steps, room)
        ended = np.hstack(list(walkers))[:, : len(starts)].astype(float)
        earned = ended[REACHED] - begun[REACHED] - POINTS_PER_EFFORT * ended[EFFORT]
        return Results(earned, ended[FELL], ended[STEPS], ended[CHANGES])
