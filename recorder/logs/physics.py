"""Holding a log's columns against each other, to notice what cannot have been flown."""

import numpy as np

from flightgear.arrays import Floats
from flightgear.errors import AerobatError
from flightgear.state import CONTINUOUS, FT_PER_DEGREE, true_airspeed_fps

Columns = dict[str, Floats]
Mask = np.ndarray

FLYING_KT = 40.0
LATE = 1.8  # times the usual step, a row has come late
PROBES = 20  # rows of a stretch that are looked for in what came before it


def has_position(columns: Columns) -> bool:
    names = ("latitude_deg", "longitude_deg")
    return set(names) <= set(columns) and any(np.ptp(columns[name]) > 0 for name in names)


def _altitude(columns: Columns) -> Floats:
    return columns["altitude_ft" if "altitude_ft" in columns else "height_agl_ft"]


def _speed_fps(columns: Columns) -> Floats:
    return true_airspeed_fps(np.abs(columns["airspeed_kt"]), _altitude(columns).clip(-2e3, 1e5))


def path_ft(columns: Columns) -> Floats:
    """Shape (rows, 3): north, east and up. Only the last, where the position was not logged."""
    up = _altitude(columns)
    if not has_position(columns):
        return np.column_stack([0 * up, 0 * up, up])
    latitude, longitude = columns["latitude_deg"], np.unwrap(columns["longitude_deg"], period=360)
    east = np.cumsum(np.diff(longitude, prepend=longitude[0]) * np.cos(np.radians(latitude)))
    return np.column_stack([latitude * FT_PER_DEGREE, east * FT_PER_DEGREE, up])


def running_median(values: Floats, width: int) -> Floats:
    padded = np.pad(values, width // 2, "edge")
    return np.median(np.lib.stride_tricks.sliding_window_view(padded, width), axis=1)


def steps_of_time(columns: Columns) -> Floats:
    """For a log with no clock: how many of the usual intervals lie between each row and the next.

    FlightGear writes at most one row a frame, so after a late frame the aircraft is further on.
    """
    moves = np.diff(path_ft(columns), axis=0)
    if len(moves) < 3:
        return np.ones(len(moves))
    usual = np.column_stack([running_median(each, 9) for each in moves.T])
    size = np.square(usual).sum(axis=1)
    along = (moves * usual).sum(axis=1) / np.maximum(size, 1e-9)
    straight = along**2 * size > 0.9 * np.square(moves).sum(axis=1)
    return np.where((size > 1) & straight & (along > LATE) & (along < 50), along, 1.0)


def jumps(columns: Columns) -> Mask:
    """For each row but the last: whether the aircraft was put elsewhere before the next."""
    seconds, speed = np.abs(np.diff(columns["time_s"])), _speed_fps(columns)
    moved = np.linalg.norm(np.diff(path_ft(columns), axis=0), axis=1)
    reach = 2 * (np.maximum(speed[1:], speed[:-1]) + 50) * (seconds + 0.1)
    jolted = np.abs(np.diff(columns["airspeed_kt"])) > 40 + 60 * seconds
    return np.asarray((moved > reach) | jolted)


def held(columns: Columns) -> Mask:
    """The rows in which it is in the air and goes nowhere, as in a placement or a pause."""
    time, path = columns["time_s"], path_ft(columns)
    if not has_position(columns) or (np.diff(time) < 0).any():
        return np.zeros(len(time), bool)
    later = np.minimum(np.searchsorted(time, time + 1), len(time) - 1)
    gone_fps = np.linalg.norm(path[later] - path, axis=1) / np.maximum(time[later] - time, 1e-9)
    aloft = (columns["airspeed_kt"] > 70) | (columns.get("height_agl_ft", 0 * time) > 500)
    still = aloft & (gone_fps < 0.15 * _speed_fps(columns) + 3) & (time[later] - time > 0.5)
    ends = np.maximum.accumulate(np.where(still, later, -1))
    return np.arange(len(time)) <= ends


def is_replay(columns: Columns, part: slice) -> bool:
    """Whether a stretch follows the very path, in the very attitude, of what came before it."""
    names = [
        name for name in ("pitch_deg", "roll_deg", "airspeed_kt", "elevator") if name in columns
    ]
    seen = np.column_stack([path_ft(columns), *(columns[name] for name in names)])
    earlier, own = seen[: part.start], seen[part]
    if len(earlier) < 2 or not np.ptp(own[:, :3], axis=0).any():
        return False
    room = np.abs(np.diff(earlier, axis=0)) * 0.6 + 1e-3
    middles = (earlier[1:] + earlier[:-1]) / 2
    probes = own[np.linspace(0, len(own) - 1, PROBES).astype(int)]
    found = [(np.abs(middles - row) <= room).all(axis=1).any() for row in probes]
    return bool(np.mean(found) > 0.8)


def _slope(seen: Floats, expected: Floats) -> float:
    """Of the one against the other, as the median over the rows where that is clear."""
    clear = np.abs(expected) > 0.5 * np.abs(expected).max()
    return float(np.median(seen[clear] / expected[clear]))


def _wrong_pace(at: Columns, velocity: Floats) -> str:
    flown = np.linalg.norm(velocity, axis=1) / _speed_fps(at)
    ratio = np.median(flown) if has_position(at) else np.quantile(flown, 0.9)
    if ratio > 1.7 or (ratio < 0.55 and has_position(at)):
        return (
            f"it covers {ratio:.2g} times the distance that its airspeed allows, so its times "
            "are not in seconds, its airspeed is not in knots, or --rate is wrong"
        )
    return ""


def _wrong_angles(at: Columns, velocity: Floats) -> str:
    pitch = at["pitch_deg"]
    path_deg = np.degrees(np.arcsin(np.clip(velocity[:, 2] / _speed_fps(at), -1, 1)))
    bend_deg = np.ptp(np.quantile(path_deg, [0.05, 0.95]))
    small = np.abs(pitch).max() < 1.6 and np.ptp(pitch) > 0
    if small and bend_deg > 8 and np.corrcoef(pitch, path_deg)[0, 1] > 0.7:
        return (
            f"its path bends by {bend_deg:.0f} degrees and its pitch by only {np.ptp(pitch):.2g}, "
            "so its angles are in radians"
        )
    if has_position(at) and np.abs(at["heading_deg"]).max() < 6.3:
        track = np.exp(1j * np.arctan2(velocity[:, 1], velocity[:, 0]))
        as_radians, as_degrees = (
            np.abs(track - np.exp(1j * unit * at["heading_deg"])).mean()
            for unit in (1, np.pi / 180)
        )
        if as_degrees > 0.5 > 2 * as_radians:
            return "its heading follows its track only if it is in radians"
    return ""


def _wrong_climb(at: Columns, velocity: Floats) -> str:
    if np.quantile(np.abs(logged := at.get("vertical_speed_fps", np.zeros(1))), 0.9) > 5:
        ratio, least, witness = _slope(velocity[:, 2], logged), 0.6, "vertical speed"
    elif np.abs(at["pitch_deg"]).max() > 25:
        nose_fps = _speed_fps(at) * np.sin(np.radians(at["pitch_deg"]))
        ratio, least, witness = _slope(velocity[:, 2], nose_fps), 0.45, "airspeed and pitch"
    else:
        return ""
    if least < ratio < 1.6:
        return ""
    return (
        f"its altitude changes {ratio:.2g} times as fast as its {witness} would have it, so its "
        "heights are not in feet, or its times not in seconds"
    )


def _complaint(columns: Columns, rows: Mask) -> str:
    """`rows` are the steps from one row to the next that were flown without a break."""
    for name in CONTINUOUS:
        if (np.abs(columns[name]) > 2.5).mean() > 0.1:
            return f"its {name} goes to {np.abs(columns[name]).max():g}, where full travel is 1"
    rows = rows & (columns["airspeed_kt"][1:] > FLYING_KT)
    if rows.sum() < 10:
        return ""
    velocity = np.diff(path_ft(columns), axis=0)[rows] / np.diff(columns["time_s"])[rows, None]
    at = {name: values[1:][rows] for name, values in columns.items()}
    found = (wrong(at, velocity) for wrong in (_wrong_pace, _wrong_angles, _wrong_climb))
    return next(filter(None, found), "")


def check_units(columns: Columns, name: str) -> None:
    steps = np.diff(columns["time_s"])
    usual_s = float(np.median(steps[steps > 0])) if (steps > 0).any() else 0.1
    if not 0.001 <= usual_s * (1 + 1e-6) <= 6:
        complaint = f"its rows are {usual_s:g} apart, so its times are not in seconds"
    else:
        complaint = _complaint(columns, (steps > 0) & (steps < 3 * usual_s))
    if complaint:
        raise AerobatError(
            f"{name} cannot have been flown: {complaint}. Log it in FlightGear's own units."
        )
