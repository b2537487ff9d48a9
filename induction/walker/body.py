"""A stand-in for the walker's physics, with no branch, so that sixteen run side by side.

It has Gymnasium's bodies, motors and friction, in seven coordinates: five angles and the hip's
place. With their mass matrix M = L L', each motor and contact is a row z = inverse(L) J' on the
speeds u = L' v. Sweeps of projected Gauss-Seidel then find the impulses, as Box2D's do.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import Any, NamedTuple

from flightgear.maths import Maths
from induction.walker.ground import floor_at, wall_near

STEP_S, GRAVITY, FRICTION = 0.02, 10.0, sqrt(2.5 * 0.2)
TORQUE, SPEEDS = 80.0, (4.0, 6.0)  # of the hip's motor and the knee's
TRAVELS = ((-0.8, 1.1), (-1.6, -0.1))
SPLAY = (-0.05, 0.05)  # each hip's angle is counted from this
SLOP = 0.035  # by which a joint may pass its stop
BONE_M, THIGH_M, SHIN_M = 34 / 30, 4 / 30, 3.2 / 30  # the length of each, and their half widths
SKIN_M, REST_M, PRESSED_M, THROUGH_M = 0.02, 0.012, 0.005, -0.06  # gaps to the ground
MASSES = (0.2418, 0.3022, 0.2418, 0.3022, 5.4222)  # of shin, thigh, shin, thigh and hull
INERTIAS = (0.0268, 0.03414, 0.0268, 0.03414, 1.9994)
HULL_CENTRE = (-0.02, 0.261)  # from the hip

# A shin's coordinate comes before its thigh's, and all before the hip's. That keeps L sparse.
LEGS, HULL, X, Y = ((0, 1), (2, 3)), 4, 5, 6
COUNT = 7
CONTACTS = 5  # of each leg: two corners of its foot, its knee, and each bone against a wall
ROWS = 2 * (2 + 2 * CONTACTS)
ROW = 10  # numbers: four of z, and then those of `Limits`

# The places in a walker's memory.
PLACE, SPEED, MOMENTUM, SIZE = 0, COUNT, 2 * COUNT, 3 * COUNT

Sparse = dict[int, Any]


class Limits(NamedTuple):
    """A row's speed is to be `target`, by an impulse within `most`, and between two stops."""

    impulse: Any
    mass: Any
    target: Any
    most: Any = 0.0
    slowest: Any = 0.0
    fastest: Any = 0.0


class Pose:
    def __init__(self, place: Sequence[Any], m: Maths) -> None:
        self.place, self._m = place, m
        self._turns = [(m.cos(angle), m.sin(angle)) for angle in place[:X]]

    def arms(self, body: int, across: Any, up: Any) -> Sparse:
        """The way from the hip to a point of a body, as a vector for each angle on the way."""
        cos, sin = self._turns[body]
        own = {body: (cos * across - sin * up, sin * across + cos * up)}
        return own | (self.arms(body + 1, 0.0, -BONE_M) if body in (0, 2) else {})

    def at(self, arms: Sparse) -> tuple[Any, Any]:
        across, up = zip(*arms.values(), strict=True)
        return sum(across, self.place[X]), sum(up, self.place[Y])

    def centres(self) -> Iterator[tuple[float, Sparse]]:
        """A mass and a Jacobian for each of the fifteen speeds of the five bodies."""
        for body, mass in enumerate(MASSES):
            arms = self.arms(body, *(HULL_CENTRE if body == HULL else (0.0, -BONE_M / 2)))
            yield mass, {k: -up for k, (_, up) in arms.items()} | {X: 1.0}
            yield mass, {k: across for k, (across, _) in arms.items()} | {Y: 1.0}
            yield INERTIAS[body], {body: 1.0}

    def factored(self) -> list[Sparse]:
        """The columns of L, with the inverse of each entry on the diagonal."""
        columns: list[Sparse] = [{} for _ in range(COUNT)]
        for mass, jacobian in self.centres():
            for k, one in jacobian.items():
                _add(columns[k], {j: x for j, x in jacobian.items() if j >= k}, mass * one)
        for k, column in enumerate(columns):
            inverse = 1 / self._m.sqrt(column.pop(k))
            below = {j: x * inverse for j, x in column.items()}
            for j, one in below.items():
                _add(columns[j], {i: x for i, x in below.items() if i >= j}, -one)
            columns[k] = below | {k: inverse}
        return columns


def _add(total: Sparse, more: Sparse, times: Any) -> None:
    for k, value in more.items():
        total[k] = total.get(k, 0.0) + times * value


def _dot(sparse: Sparse, dense: Any) -> Any:
    return sum(value * dense[k] for k, value in sparse.items())


def _whitened(jacobian: Sparse, columns: Sequence[Sparse]) -> Sparse:
    rest, row = dict(jacobian), {}
    for k, column in enumerate(columns):
        if k in rest:
            row[k] = rest[k] * column[k]
            _add(rest, {j: x for j, x in column.items() if j > k}, -row[k])
    return row


def _along(arms: Sparse, x: Any, y: Any) -> Sparse:
    return {k: across * y - up * x for k, (across, up) in arms.items()} | {X: x, Y: y}


def joints(angles: Any, leg: int) -> tuple[Any, Any]:
    """The hip's and the knee's, from the bodies' own angles or speeds."""
    shin, thigh = LEGS[leg]
    return angles[thigh] - angles[HULL], angles[shin] - angles[thigh]


def _contacts(pose: Pose, leg: int, course: Any, m: Maths) -> Iterator[tuple[Any, ...]]:
    """Each with its arms, its normal and its gap."""
    shin, thigh = LEGS[leg]
    points = [(pose.arms(shin, side * SHIN_M, -BONE_M), 0.0) for side in (-1, 1)]
    for arms, radius in (*points, (pose.arms(shin, 0.0, 0.0), THIGH_M)):
        x, y = pose.at(arms)
        height, slope = floor_at(course, x, m)
        up = 1 / m.sqrt(1 + slope * slope)
        gap = (y - height) * up - radius
        yield arms, -slope * up, up, m.where(gap < THROUGH_M, 1.0, gap)  # or a wall would lift it
    for bone, radius in (shin, SHIN_M), (thigh, THIGH_M):
        (x, y), length = pose.at(pose.arms(bone, 0.0, 0.0)), BONE_M - radius * (bone == shin)
        ahead, rise = pose.arms(bone, 0.0, -1.0)[bone]
        wall, top = wall_near(course, x + length * ahead, m)
        level = m.minimum(y + length * rise, top)
        down = m.clip((wall - x) * ahead + (level - y) * rise, 0.0, length)
        off, over = x + down * ahead - wall, m.maximum(y + down * rise - top, 0.0)
        far = m.sqrt(off * off + over * over + 1e-12)
        yield pose.arms(bone, 0.0, -down), off / far, over / far, far - radius


def _row(leg: int, number: int) -> tuple[int, tuple[int, ...]]:
    """Where a leg's row lies, and the speeds that it reads. The hip's motor is the first."""
    shin, thigh = LEGS[leg]
    reads = (shin, thigh, X, Y) if number else (thigh, HULL, X, Y)
    return COUNT + ROW * (2 * number + leg), reads


def begin_step(walker: Any, motors: Any, course: Any, work: Any, m: Maths) -> None:
    """`work` gets u and the rows. It keeps the impulses of the last step, as a first guess."""
    pose = Pose(walker[PLACE:SPEED], m)
    columns = pose.factored()
    speeds = _whitened(dict(enumerate(walker[MOMENTUM:SIZE])), columns)
    for leg, (shin, thigh) in enumerate(LEGS):
        rows: list[tuple[Sparse, tuple[Any, ...]]] = []
        hip, knee = joints(pose.place, leg)
        for k, (outer, inner) in enumerate([(thigh, HULL), (shin, thigh)]):
            angle, motor = (hip - SPLAY[leg], knee)[k], motors[2 * leg + k]
            least, most = TRAVELS[k]
            stops = (
                (angle > least) * (least - SLOP - angle) / STEP_S,
                (angle < most) * (most + SLOP - angle) / STEP_S,
            )
            asked = m.where(motor > 0, SPEEDS[k], -SPEEDS[k]), TORQUE * STEP_S * abs(motor)
            rows.append(({outer: 1.0, inner: -1.0}, (*asked, *stops)))
        for arms, x, y, gap in _contacts(pose, leg, course, m):
            parting = m.where(gap > SKIN_M, REST_M - gap, 0.2 * m.maximum(PRESSED_M - gap, 0.0))
            rows += [(_along(arms, x, y), (parting / STEP_S,)), (_along(arms, y, -x), (0.0,))]
        for number, (jacobian, limits) in enumerate(rows):
            (at, reads), z = _row(leg, number), _whitened(jacobian, columns)
            impulse, mass = work[at + 4], 1 / sum(each * each for each in z.values())
            work[at : at + ROW] = [*(z.get(k, 0.0) for k in reads), *Limits(impulse, mass, *limits)]
            _add(speeds, z, impulse)
    work[:COUNT] = [speeds[k] for k in range(COUNT)]


def sweep(work: Any, m: Maths) -> None:
    """The two legs' rows go side by side, which the hull's weight between them allows."""
    speeds = dict(enumerate(work[:COUNT]))
    for number in range(ROWS // 2):
        before = dict(speeds)
        for leg in range(2):
            at, reads = _row(leg, number)
            z, row = (
                dict(zip(reads, work[at : at + 4], strict=True)),
                Limits(*work[at + 4 : at + ROW]),
            )
            still = row.impulse - row.mass * _dot(z, before)
            new = still + row.mass * row.target
            if number < 2:
                stops = (still + row.mass * each for each in (row.slowest, row.fastest))
                new = m.clip(m.clip(new, -row.most, row.most), *stops)
            elif number % 2:
                grip = FRICTION * work[_row(leg, number - 1)[0] + 4]
                new = m.clip(still, -grip, grip)
            else:
                new = m.maximum(new, 0.0)
            work[at + 4] = new
            _add(speeds, z, new - row.impulse)
    work[:COUNT] = list(speeds.values())


def end_step(walker: Any, work: Any, m: Maths) -> None:
    pose, speeds = Pose(walker[PLACE:SPEED], m), work[:COUNT]
    for k, column in reversed(list(enumerate(pose.factored()))):
        below = {j: x for j, x in column.items() if j > k}
        speeds[k] = (speeds[k] - _dot(below, speeds)) * column[k]
    place = [x + STEP_S * speed for x, speed in zip(pose.place, speeds, strict=True)]
    walker[:SIZE] = [*place, *speeds, *momentum(pose, Pose(place, m), speeds)]


def momentum(old: Pose, new: Pose, speeds: Sequence[Any]) -> list[Any]:
    """Each body keeps its own speed into the new pose, and gains a step of gravity."""
    total: Sparse = {}
    for (mass, before), (_, after) in zip(old.centres(), new.centres(), strict=True):
        _add(total, after, mass * (_dot(before, speeds) - GRAVITY * STEP_S * (Y in after)))
    return [total[k] for k in range(COUNT)]
