"""The stages in which a figure's elements are flown: by the scripted pilot, and by an automaton."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import degrees

from flightgear.aircraft.qualities import Envelope, Feel, Limits
from flightgear.state import FPS_PER_KT, GRAVITY_FPS2
from recorder.judging.elements import Element
from recorder.judging.rules import USUAL_ENTRY_KT, Data, kind_of, rolling_s

STEADY_S = 0.6  # of a line with no time, before a roll


@dataclass(frozen=True)
class Stage:
    """It ends as `signal` passes a level. An angle's `level` is the same for any pilot."""

    role: str  # which laws suit it
    phase: Data  # of the scripted pilot
    signal: str = ""
    rising: bool = True
    level: float | None = None
    optional: bool = field(default=False, kw_only=True)  # an automaton can do without it


def _about(value: float, room: float) -> list[float]:
    return [round(value - abs(room), 3), round(value + abs(room), 3)]


def _until(signal: str, rising: bool, level: float, room: float) -> Data:
    return {"until" if rising else "until_below": {signal: _about(level, room)}}


def _to_angle(role: str, phase: Data, element: Element, gone_deg: float, room: float = 3) -> Stage:
    assert element.progress
    signal, origin, sense = element.progress
    level = origin + sense * gone_deg
    return Stage(role, phase | _until(signal, sense > 0, level, room), signal, sense > 0, level)


@dataclass(frozen=True)
class Planner:
    feel: Feel
    limits: Limits
    envelope: Envelope

    @property
    def _cruise(self) -> Data:
        return {"throttle": [0.7, 0.8], "airspeed_kt": self.envelope.cruise_kt}

    def _to_speed(self, phase: Data, rising: bool, speed_kt: float) -> Stage:
        until = _until("airspeed_kt", rising, speed_kt, 0.025 * speed_kt)
        return Stage("plane", phase | until, "airspeed_kt", rising)

    def _fall_deg(self, roll: Element, speed_kt: float) -> float:
        """Half of what the nose drops in a roll at no load."""
        seconds = rolling_s(roll, self.feel, speed_kt)
        return min(degrees(GRAVITY_FPS2 * seconds / (2 * speed_kt * FPS_PER_KT)), 32)

    def _entry(self, shape: Sequence[Element]) -> Iterator[Stage]:
        limits, moving = self.limits, [each for each in shape if each.progress]
        first, loop = moving[0], next((each for each in moving if each.kind == "loop"), None)
        if first.kind == "spin":
            yield self._to_speed(
                {"throttle": 0, "pitch_deg": [12, 15]}, False, 1.1 * limits.stall_kt
            )
        elif (
            loop and loop.upright * loop.sense < 0
        ):  # it goes down, so there is speed to lose first
            slow_kt = min(1.45 * limits.stall_kt, 0.95 * limits.start_kt[0])
            yield self._to_speed({"throttle": 0.1, "pitch_deg": [14, 18]}, False, slow_kt)
        else:
            speed_kt = limits.entry_kt * (
                1.05 if len(moving) > 1 and first.kind == "loop" else 0.99
            )
            dive = [-25, -18] if first.kind == "loop" else [-20, -16]
            yield self._to_speed({"throttle": 1, "pitch_deg": dive}, True, speed_kt)
            if first.kind == "roll":
                held = first.slow or (len(shape) > 1 and shape[1].kind == "line")
                pitch_deg = 3 if held else self._fall_deg(first, speed_kt)
                phase = {"throttle": 1, "load_g": [2.3, 2.6]} | _until(
                    "pitch_deg", True, pitch_deg, 2
                )
                yield Stage("plane", phase, "pitch_deg", True)

    def _loop(self, loop: Element, following: Element | None) -> Iterator[Stage]:
        """In two or three stages where it is long, with the throttle back for the way down."""
        pull_g = (
            self.envelope.pull_g * 0.92 if loop.sense > 0 else -0.75 * self.limits.negative_g[0]
        )
        lead_deg = 25 if following is None else 10
        if following and following.kind == "roll" and not following.climb:
            lead_deg += round(0.8 * self._fall_deg(following, 0.6 * self.limits.entry_kt))
        edges = [loop.size_deg - min(lead_deg, 0.4 * loop.size_deg)]
        edges = [
            e for e in range(80, 1440, 120) if e < edges[0] - 40 and loop.size_deg >= 180
        ] + edges
        for number, (low, high) in enumerate(zip([0, *edges], edges, strict=False)):
            climbs = replace(loop, size_deg=(low + high) / 2).after.climb > -0.01
            phase = {"throttle": 1 if climbs else 0.2, "load_g": _about(pull_g, 0.05 * pull_g)}
            yield replace(_to_angle("plane", phase, loop, high), optional=number < len(edges) - 1)

    def _roll(self, roll: Element, before: Element | None, following: Element | None) -> Stage:
        slowed = before and before.kind == "loop" and before.after.upright < 0
        speed_kt = self.limits.entry_kt * (0.6 if slowed else 0.95)
        rate_deg_s = roll.size_deg / rolling_s(roll, self.feel, speed_kt)
        aileron = roll.sense * min(rate_deg_s / (0.8 * self.feel.roll_deg_s(speed_kt)), 1)
        held = roll.slow or roll.climb or any(e and e.kind == "line" for e in (before, following))
        going_down = roll.climb < 0 or (following and following.kind == "loop" and not roll.climb)
        phase = {
            "throttle": 0.3 if going_down else 1,
            "aileron": _about(0.96 * aileron, 0.04 * aileron),
        }
        phase |= {"line_deg": roll.rotation_deg} if held else {"load_g": [0.05, 0.15]}
        return _to_angle("roll", phase, roll, roll.size_deg - 12 - 0.18 * rate_deg_s)

    def _line(self, line: Element, before: Element, following: Element) -> Stage:
        limits, climbs = self.limits, line.climb > 0
        phase = {
            "throttle": 1 if climbs else 0.2 if line.climb else 0.8,
            "line_deg": line.rotation_deg,
        }
        if line.seconds or not line.climb:
            until = _until("steady_s", True, 1.1 * (line.seconds or 1), 0.1)
            return Stage("plane", phase | until, "steady_s")
        if following.kind == "roll":
            until = _until("steady_s", True, STEADY_S, 0.1)
            return Stage("plane", phase | until, "airspeed_kt", not climbs, optional=True)
        up_kt = limits.stall_kt * (1.0 if following.kind == "pivot" else 1.8)
        down_kt = limits.entry_kt * (0.67 if before.kind == "spin" else 0.8)
        stage = self._to_speed(phase, not climbs, up_kt if climbs else down_kt)
        return replace(stage, optional=not line.by_pitch)

    def _falling(self, element: Element) -> Iterator[Stage]:
        if element.kind == "pivot":
            yield _to_angle("pivot", {"throttle": 0.35, "rudder": element.sense}, element, 145)
            return
        # Without power and the opposite aileron, FlightGear's Cessna only spirals.
        spinning = {
            "throttle": 0.5,
            "aileron": -element.sense,
            "stick": -1,
            "rudder": element.sense,
        }
        yield _to_angle("spin", spinning, element, element.size_deg - 200)

    def _whole(self, kind: str, shape: Sequence[Element]) -> list[Stage]:
        """For a figure of one element, which needs no entry."""
        scale, cruise = self.limits.entry_kt / USUAL_ENTRY_KT, self._cruise
        if kind == "line":
            return [Stage("level", cruise | _until("elapsed_s", True, 4, 0), "elapsed_s", True, 4)]
        if kind == "turn":
            turn = shape[0]
            banked = cruise | {"throttle": 1, "bank_deg": _about(53 * turn.sense, 3)}
            until = _until("roll_deg", turn.sense < 0, 10 * turn.sense, 2)
            return [
                _to_angle("turn", banked, turn, turn.size_deg - 16 / scale, 2),
                Stage(
                    "turn",
                    cruise | {"bank_deg": 0} | until,
                    "roll_deg",
                    turn.sense < 0,
                    10 * turn.sense,
                ),
            ]
        if kind == "takeoff":
            return [
                self._to_speed({"throttle": 1, "stick": 0.05}, True, 64 * scale),
                self._to_speed({"throttle": 1, "stick": [-0.05, -0.03]}, True, 75.5 * scale),
                Stage(kind, {"throttle": 1, "pitch_deg": [9, 10]}),
            ]
        level = {"throttle": [0.1, 0.2], "bank_deg": 0, "yaw_damping": 0.3}
        return [
            Stage(kind, level | {"load_g": [0.2, 0.4]} | _until("upright", True, 0.55, 0.05)),
            Stage(kind, level | _until("vertical_speed_fps", True, -15, 5)),
            Stage(kind, level | cruise),
        ]

    def stages(self, shape: Sequence[Element]) -> list[Stage]:
        """The last has no end."""
        kind = kind_of(shape)
        if kind in ("line", "turn", "takeoff", "recovery"):
            stages = self._whole(kind, shape)
            last = Stage(stages[0].role, self._cruise)
            return stages + [last] * bool(stages[-1].signal)
        stages = list(self._entry(shape))
        for before, each, following in zip([None, *shape], shape, [*shape[1:], None], strict=False):
            if each.kind == "loop":
                stages += self._loop(each, following)
            elif each.kind == "roll":
                stages.append(self._roll(each, before, following))
            elif each.kind != "line":
                stages += self._falling(each)
            elif before and following:
                stages.append(self._line(each, before, following))
        any_speed = {each.kind for each in shape} == {"loop"}  # will do for the exit
        return [*stages, Stage("plane", {"throttle": [0.8, 0.9]} if any_speed else self._cruise)]
