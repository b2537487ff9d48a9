"""The figure that some elements make in one aircraft: its starts, its time and its checks.

The elements give the limits on its shape, and the aircraft those on load and speed. All is plain
data, as in a config, so that a config can change any of it.
"""

from collections.abc import Sequence
from math import radians
from typing import Any

from flightgear.aircraft.qualities import Feel, Limits
from flightgear.state import FPS_PER_KT, GRAVITY_FPS2
from recorder.judging.elements import FALLING, Element
from recorder.judging.figure import MISSED

Data = dict[str, Any]
USUAL_ENTRY_KT = 130.0  # of a c172p. Speeds grow with this, and heights with its square.
EXIT_S, SETTLING_S = 10, 9
SLOW_ROLL_S = 3.0  # at least, for a whole one
SPIN_S = 7.0  # at most, for one turn
LINE_S = 1.0  # where none is given
ROLL_DEG_S = 150.0  # that is counted on at most


def check(signal: str, completed: float | None, clean: float | None = None, **rest: Any) -> Data:
    data = {"signal": signal, "completed": completed, "clean": clean, **rest}
    return {k: round(v, 2) if isinstance(v, float) else v for k, v in data.items() if v is not None}


def least(signal: str, reference: float, completed: float | None, *more: Any, **rest: Any) -> Data:
    return check(signal, completed, *more, measure="shortfall", reference=reference, **rest)


def most(signal: str, completed: float | None, *more: Any, **rest: Any) -> Data:
    return check(signal, completed, *more, measure="excess", **rest)


def rolling_s(roll: Element, feel: Feel, speed_kt: float) -> float:
    quickest_s = roll.size_deg / min(0.8 * feel.roll_deg_s(speed_kt), ROLL_DEG_S)
    return max(quickest_s, roll.slow * 1.6 * SLOW_ROLL_S * roll.size_deg / 360)


def _seconds(shape: Sequence[Element], feel: Feel, limits: Limits) -> int:
    unit_s = limits.entry_kt * FPS_PER_KT / GRAVITY_FPS2  # to lose that speed, straight up

    def lasts_s(each: Element) -> float:
        if each.kind == "line":
            return each.seconds or (0.9 * unit_s if each.by_pitch else 2 * LINE_S)
        if each.kind == "roll":
            return rolling_s(each, feel, limits.entry_kt) + 1
        turning_s = radians(each.size_deg) * unit_s
        return {"loop": turning_s / 2.8, "turn": turning_s / 1.4}.get(each.kind, 6)

    alone = {"line": 25, "recovery": 30, "takeoff": 55}
    if not shape or (len(shape) == 1 and shape[0].kind in alone):
        return alone[shape[0].kind] if shape else 60
    entry_s = 0 if shape[0].kind == "turn" else 9 + unit_s
    return 5 * round((entry_s + sum(map(lasts_s, shape)) + SETTLING_S + EXIT_S) / 5)


def _starts(kind: str, limits: Limits, *, cold: bool) -> Data:
    (low, high), engine = limits.start_kt, ["stopped", "windmilling"] if cold else ["running"]
    starts = {"airspeed_kt": [low, high], "altitude_ft": list(limits.start_ft), "engine": engine}
    starts |= {"roll_deg": [-10, 10], "turbulence": [0, 1, 2, 3]}
    if kind in ("line", "recovery"):
        starts |= {"airspeed_kt": _cruising_kt(limits, 10), "roll_deg": [-25, 25]}
        starts |= {"pitch_deg": [-10, 10]}
    if kind == "recovery":
        engines = ["running", "stopped", "running", "windmilling"] if cold else engine
        return starts | {"upset": True, "engine": engines}
    if kind == "takeoff":
        at_rest = dict.fromkeys(("airspeed_kt", "altitude_ft", "roll_deg"), 0)
        return starts | at_rest | {"runway": True, "wind_kt": [0, 10], "engine": engine[:1]}
    return starts


def _cruising_kt(limits: Limits, below: float) -> list[float]:
    scale = limits.entry_kt / USUAL_ENTRY_KT
    return [round(limits.start_kt[0] - below * scale), round(limits.start_kt[1] + 15 * scale)]


def _aircraft(limits: Limits, *, slowing: bool) -> Data:
    (g, worst_g), (push, worst_push) = limits.most_g, limits.negative_g
    (kt, worst_kt), slowest = limits.most_kt, limits.slowest_kt
    checks = {
        "peak_g": most("load_factor_g", worst_g, g, aim=round(0.895 * g, 1)),
        "negative_g": least("load_factor_g", 0, worst_push, push, aim=push - 0.6),
        "peak_kt": most("airspeed_kt", worst_kt, kt, aim=round(0.93 * kt)),
    }
    if not slowing:
        aim = round(-0.23 * slowest)
        checks[f"kt_short_of_{slowest:g}"] = least("airspeed_kt", slowest, None, 0, aim=aim)
    return checks


def _exit(limits: Limits) -> Data:
    low, high = _cruising_kt(limits, 5)
    middle, room = (low + high) / 2, (high - low) / 2
    return {
        "exit_bank_deg": check("roll_deg", 30, 5, over="exit", aim=1),
        "exit_vertical_speed_fps": check("vertical_speed_fps", 33, 8, over="exit", aim=3),
        "exit_airspeed_kt": check(
            "airspeed_kt", None, room, reference=middle, over="exit", aim=0.4 * room
        ),
        "below_500_ft": least("height_agl_ft", 500, 0, aim=-1500),
        "exit_engine_stopped": least("engine_running", 1, 0, over="exit"),
        "starter_on_running_engine_s": check("grinding", None, 2, measure="seconds", aim=1),
    }


def _of_element(each: Element, scale: float, kinds: set[str]) -> Data:
    """Checks that hold only while it lasts."""
    kind, line, checks = each.kind, {"reference": each.rotation_deg}, Data()
    if kind == "loop" and ("roll" in kinds or each.by_pitch):
        checks["lean_deg"] = check("lean_deg", 60, 20, aim=8)
    if kind == "loop" and each.by_pitch:
        checks["off_plane_deg"] = check("off_plane_deg", 45, 15, aim=3)
    if kind == "pivot":
        side = {"reference": 60 * each.sense, "over": "best"}
        way = {"measure": "shortfall" if each.sense > 0 else "excess"}
        checks["short_of_sideways_deg"] = check("off_plane_deg", 10, 0, aim=-18, **side, **way)
    if kind == "spin":
        checks["short_of_stall_deg"] = least("alpha_deg", 14, 0, over="best", aim=-4)
        slowest_s = SPIN_S * each.size_deg / 360  # any slower, and it is a spiral dive
        checks["seconds"] = check("elapsed_s", slowest_s, measure="range", aim=0.7 * slowest_s)
    if each.by_pitch:
        if kind in ("line", "pivot") and each.climb:
            over = (
                "best" if "spin" in kinds else "flight"
            )  # a spin ends with the nose still to go down
            checks["off_vertical"] = check("nose_ahead", 0.7, 0.35, aim=0.1, over=over)
    elif kind == "roll" and not (each.slow or each.climb):  # the nose falls through the horizon
        checks["nose_deg"] = check("rotation_deg", 80, 50, aim=30, **line)
        checks["off_level_deg"] = check("rotation_deg", 25, over="best", aim=10, **line)
    elif kind != "loop":
        checks["nose_deg"] = check("rotation_deg", 30, 20, aim=6, **line)
    if each.slow or (kind == "line" and not each.climb and not each.by_pitch):
        feet = 100 * scale * scale
        checks["height_ft"] = check("altitude_ft", 4 * feet, feet, measure="range", aim=0.3 * feet)
    if seconds := each.seconds or each.slow * SLOW_ROLL_S * each.size_deg / 360:
        brief = {"measure": "brevity", "reference": seconds, "aim": -0.2 * seconds}
        checks["seconds_short"] = check("elapsed_s", 0.2 * seconds, 0, **brief)
    if not each.climb and (
        (each.slow and each.size_deg >= 360) or (kind == "line" and each.upright < 0)
    ):
        pushing = {"reference": -0.7, "over": "best", "aim": -0.2}
        checks["short_of_negative_g"] = most("load_factor_g", 0.15, 0, **pushing)
    if kind == "roll" and each.size_deg >= 360:
        checks["stopped"] = (least if each.sense > 0 else most)(
            signal="roll_rate_rad_s", reference=0.05 * each.sense, completed=0, aim=-0.2
        )
    return checks


def _manoeuvre(shape: Sequence[Element], limits: Limits) -> Data:
    kinds, end = {each.kind for each in shape}, shape[-1].after
    ahead = end.facing > 0
    checks = {
        "exit_heading_deg": check("turned_deg" if ahead else "off_plane_deg", None, 5, over="exit")
    }
    if kinds & {*FALLING}:
        checks["exit_direction"] = check(
            "nose_ahead", 0.25, reference=1 if ahead else -1, over="exit"
        )
        if "pivot" in kinds:
            checks["wing_ahead_deg"] = check("wing_ahead_deg", 60, 25, aim=8)
            slow = {"reference": limits.stall_kt, "over": "best", "aim": -0.2 * limits.stall_kt}
            checks["kt_over_stall"] = most("airspeed_kt", 0, **slow)
        else:
            spun_deg = sum(each.sense * each.size_deg for each in shape if each.kind == "spin")
            checks["roll_error_deg"] = check("rolled_deg", 40, reference=spun_deg, over="exit")
    else:
        checks["rotation_error_deg"] = check(
            "rotation_deg", 40, reference=end.rotation_deg, over="exit"
        )
        checks["off_plane_deg"] = check("off_plane_deg", 45, 10)
        if "roll" in kinds:
            checks["roll_error_deg"] = check(
                "rolled_deg", 40, reference=end.rolled_deg, over="exit"
            )
        else:
            checks["wing_tilt_deg"] = check("wing_tilt_deg", 60, 20, aim=10)
    if len(shape) > 1 or kinds != {"loop"}:
        checks[MISSED] = {"measure": "missed", "completed": 0}
    for number, each in enumerate(shape, 1):
        if each.progress or 1 < number < len(shape):
            own = _of_element(each, limits.entry_kt / USUAL_ENTRY_KT, kinds)
            checks |= {f"{each.kind}_{number}_{n}": c | {"during": number} for n, c in own.items()}
    return checks | ({"exit_airspeed_kt": None} if kinds == {"loop"} else {})


def _level(scale: float) -> Data:
    return {
        "rotation_error_deg": check("rotation_deg", 40),
        "off_plane_deg": check("off_plane_deg", 45, 10),
        "wing_tilt_deg": check("wing_tilt_deg", 60, 30, aim=26),  # it may start at 25
        "exit_heading_deg": check("turned_deg", None, 5, over="exit"),
        "height_ft": check("climbed_ft", 400 * scale, 150 * scale, aim=40 * scale),
    }


def _turn(turn: Element, scale: float) -> Data:
    into, away = (most, least) if turn.sense > 0 else (least, most)
    swing = turn.sense * turn.size_deg
    steep: Data = {"reference": 45 * turn.sense, "over": "best"}
    return {
        "exit_heading_deg": check("swung_deg", 40, 5, reference=swing, over="exit"),
        "pitch_deg": check("pitch_deg", 40, 20, aim=10),
        "bank_deg": into(signal="roll_deg", reference=0, completed=80, clean=65, aim=57),
        "wrong_bank_deg": away(signal="roll_deg", reference=0, completed=45, clean=20, aim=10),
        "bank_short_of_45": away(signal="roll_deg", completed=10, clean=0, aim=-7, **steep),
        "slip_deg": check("beta_deg", None, 10, aim=5),
        "height_ft": check("climbed_ft", 400 * scale, 100 * scale, aim=30 * scale),
    }


def _takeoff(scale: float) -> Data:
    speed = {"reference": 80 * scale, "over": "exit", "aim": 4 * scale}
    climb = {"reference": 20 * scale, "over": "exit", "aim": 3 * scale}
    return _level(scale) | {
        "wing_tilt_deg": check("wing_tilt_deg", 30, 10, aim=2),
        "pitch_deg": check("pitch_deg", 30, 18, aim=13),
        "off_runway_ft": check("aside_ft", 75, 30, over="ground"),  # runways are 150 ft wide
        "sink_fps": least("vertical_speed_fps", 0, 15, 5, aim=1),
        "exit_vertical_speed_fps": check("vertical_speed_fps", 20 * scale, 8 * scale, **climb),
        "exit_airspeed_kt": check("airspeed_kt", None, 12 * scale, **speed),
        "exit_below_200_ft": least("height_agl_ft", 200, 100, 0, over="exit", aim=-60),
        "below_500_ft": None,
        "height_ft": None,
    }


def _recovery(scale: float) -> Data:
    speed = {"reference": 95 * scale, "over": "exit", "aim": 5 * scale}
    return {
        "exit_bank_deg": check("roll_deg", 10, 5, over="exit", aim=1),
        "exit_vertical_speed_fps": check("vertical_speed_fps", 15, 8, over="exit", aim=3),
        "exit_airspeed_kt": check("airspeed_kt", None, 20 * scale, **speed),
        "exit_alpha_deg": check("alpha_deg", 10, over="exit", aim=5),
        "damage": check("damage", 0),
        "height_lost_ft": least("climbed_ft", 0, None, 1500 * scale**2, aim=300 * scale**2),
    }


def _checks(shape: Sequence[Element], kind: str, limits: Limits) -> Data:
    scale = limits.entry_kt / USUAL_ENTRY_KT
    if kind == "line":
        return _level(scale)
    if kind == "turn":
        return _turn(shape[0], scale)
    if kind in ("takeoff", "recovery"):
        return _takeoff(scale) if kind == "takeoff" else _recovery(scale)
    return _manoeuvre(shape, limits)


def kind_of(shape: Sequence[Element]) -> str:
    """That of its first element that is no line."""
    return next((each.kind for each in shape if each.kind != "line"), "line" * bool(shape))


def figure_data(shape: Sequence[Element], feel: Feel, limits: Limits, *, cold: bool) -> Data:
    """A `cold` figure starts with the engine off. One with no shape is left to its takes."""
    kind, seconds = kind_of(shape), _seconds(shape, feel, limits)
    data = {"seconds": seconds, "starts": _starts(kind, limits, cold=cold)}
    if not shape:
        floor = least("height_agl_ft", 200, 0, aim=-300)
        checks = {"damage": check("damage", 0), "below_200_ft": floor}
        return data | {"checks": checks, "described": False}
    checks = {
        f"seconds_short_of_{seconds - 5}": least(
            "elapsed_s", seconds - 5, 0, over="end", trial=True
        ),
        "longest_gap_s": most("interval_s", 0.35, aim=0.35, trial=True),
    }
    if cold and kind != "recovery":
        checks["engine_running_at_start"] = check("engine_running", 0, over="start", trial=True)
    slowing = any(each.kind in (*FALLING, "takeoff", "recovery") for each in shape)
    checks |= _aircraft(limits, slowing=slowing) | _exit(limits) | _checks(shape, kind, limits)
    return data | {
        "elements": list(map(str, shape)),
        "exit_seconds": 5 if kind == "recovery" else EXIT_S,
        "checks": {name: each for name, each in checks.items() if each},
    }
