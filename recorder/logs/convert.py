"""From a log's columns to flights: ten rows a second, with what is missing derived."""

from itertools import pairwise

import numpy as np

from flightgear.errors import AerobatError
from flightgear.profile import Trim
from flightgear.resample import between, quaternion
from flightgear.state import (
    COLUMNS,
    CONTINUOUS,
    CONTROLS,
    FT_PER_DEGREE,
    GRAVITY_FPS2,
    HIGHEST,
    LOWEST,
    RATE_HZ,
    Sample,
    StickName,
    true_airspeed_fps,
)
from recorder.flight import Floats
from recorder.logs.quantities import Log
from recorder.tables import MAX_ROWS

RATES = ("roll_rate_rad_s", "pitch_rate_rad_s", "yaw_rate_rad_s")
NOT_LOADED_FT = -9000  # FlightGear logs an altitude of -9999 while it starts
LONGEST_GAP_S = 5.0  # a longer one begins a new flight
RUNNING_RPM = 400

Columns = dict[str, Floats]


def flights_in(
    log: Log, name: str, rate_hz: float | None, trims: dict[StickName, Trim]
) -> list[list[Sample]]:
    """Adds to the log's remarks what was left out, derived or assumed."""
    columns = dict(log.columns)
    if "time_s" not in columns:
        if rate_hz is None:
            raise AerobatError(
                f"{name} has no time column. Give the rate it was logged at: --rate HZ"
            )
        columns["time_s"] = np.arange(len(columns["roll_deg"])) / rate_hz
    for control in CONTINUOUS:
        if (trim := columns.pop(f"{control}_trim", None)) is not None:
            columns[control] = (
                columns[control] + trim - (trims[control].neutral if control in trims else 0)
            )
    columns = _valid_rows(columns, log)
    time = columns["time_s"]
    steps = np.diff(time)
    breaks = [0, *(1 + np.flatnonzero((steps < 0) | (steps > LONGEST_GAP_S))), len(time)]
    parts = [slice(a, b) for a, b in pairwise(breaks) if b > a and time[b - 1] - time[a] >= 0.3]
    if not parts:
        raise AerobatError(f"{name} holds no stretch of flight. Check --protocol and --rate.")
    if sum(time[part][-1] - time[part][0] for part in parts) * RATE_HZ > MAX_ROWS:
        raise AerobatError(f"{name} is over the limit of 24 hours of flight. Split it.")
    if len(parts) > 1:
        log.remarks.append(f"Its clock jumps, so it makes {len(parts)} flights.")
    if (longest_s := max(np.diff(time[part]).max() for part in parts)) > 0.35:
        log.remarks.append(f"Filled gaps of up to {longest_s:.1f} s.")
    log.remarks += _remarks_on_missing(set(columns))
    return [_completed(_resampled({k: v[part] for k, v in columns.items()})) for part in parts]


def _valid_rows(columns: Columns, log: Log) -> Columns:
    started = columns.get("altitude_ft", columns.get("height_agl_ft", np.empty(0))) > NOT_LOADED_FT
    sane = np.all([np.abs(values) < 1e9 for values in columns.values()], axis=0)
    sane &= np.abs(columns["pitch_deg"]) <= 90.01
    if (~sane).sum() > len(sane) / 10:
        raise AerobatError("Many of the log's numbers are impossible. Check --protocol.")
    keep = started & sane
    repeated = np.zeros(len(keep), bool)
    repeated[keep] = np.diff(columns["time_s"][keep], prepend=-np.inf) == 0
    for mask, what in ((~started & sane, "start-up"), (~sane, "invalid"), (repeated, "repeated")):
        if mask.any():
            log.remarks.append(f"Left out {mask.sum()} {what} rows.")
    return {quantity: values[keep & ~repeated] for quantity, values in columns.items()}


def _remarks_on_missing(logged: set[str]) -> list[str]:
    placed = {"latitude_deg", "longitude_deg"} <= logged
    derivable = [*RATES, "vertical_speed_fps", "load_factor_g"] + ["alpha_deg"] * placed
    derivable += ["engine_running"] * bool({"engine_rpm", "magnetos"} & logged)
    assumed = {
        "magnetos": "both",
        "starter": "off",
        "engine_running": "running",
        "height_agl_ft": "the altitude",
        "altitude_ft": "the height",
        "alpha_deg": "0",
        "beta_deg": "0",
    }
    derived = [quantity for quantity in derivable if quantity not in logged]
    guesses = [f"{k} (taken as {v})" for k, v in assumed.items() if k not in {*logged, *derivable}]
    return [f"Derived {', '.join(derived)}."] * bool(derived) + [
        f"Not logged: {', '.join(guesses)}."
    ] * bool(guesses)


def _resampled(columns: Columns) -> Columns:
    time = columns["time_s"] - columns["time_s"][0]
    table = np.column_stack([columns.get(name, np.zeros(len(time))) for name in COLUMNS])
    ticks = np.arange(int(time[-1] * RATE_HZ + 1e-6) + 1) / RATE_HZ
    before = np.minimum(np.searchsorted(time, ticks + 1e-6) - 1, len(time) - 1)
    rows = table[before]
    for tick in np.flatnonzero(ticks - time[before] > 1e-6):
        at = before[tick]
        share = (ticks[tick] - time[at]) / (time[at + 1] - time[at])
        rows[tick] = between(Sample(*table[at].tolist()), Sample(*table[at + 1].tolist()), share)
    return {name: rows[:, COLUMNS.index(name)] for name in columns} | {"time_s": ticks}


def _body_rates(attitudes: Floats) -> Floats:
    """Twice the vector part of conj(q) dq/dt, which knows nothing of the jumps of Euler angles."""
    signs = np.cumprod(np.where((attitudes[1:] * attitudes[:-1]).sum(axis=1) < 0, -1, 1))
    smooth = attitudes * np.append(1, signs)[:, None]
    change = np.gradient(smooth, axis=0) * RATE_HZ
    turning = smooth[:, :1] * change[:, 1:] - change[:, :1] * smooth[:, 1:]
    return 2 * (turning - np.cross(smooth[:, 1:], change[:, 1:]))  # type: ignore[no-any-return]


def _alpha_deg(known: Columns, attitudes: Floats) -> Floats:
    """From the track over the ground, so wind is not allowed for."""
    north = np.gradient(known["latitude_deg"]) * RATE_HZ * FT_PER_DEGREE
    east = np.gradient(np.unwrap(known["longitude_deg"], period=360)) * RATE_HZ * FT_PER_DEGREE
    east *= np.cos(np.radians(known["latitude_deg"]))
    velocity = np.column_stack([north, east, -known["vertical_speed_fps"]])
    axis = -attitudes[:, 1:]
    body = velocity + 2 * np.cross(axis, np.cross(axis, velocity) + attitudes[:, :1] * velocity)
    return np.where(known["airspeed_kt"] > 20, np.degrees(np.arctan2(body[:, 2], body[:, 0])), 0)


def _completed(logged: Columns) -> list[Sample]:
    zero, known = np.zeros(len(logged["time_s"])), dict(logged)
    angles = zip(
        *(known[name].tolist() for name in ("heading_deg", "roll_deg", "pitch_deg")), strict=True
    )
    attitudes = np.array([quaternion(Sample(0, 0, *each)) for each in angles])
    known = dict(zip(RATES, _body_rates(attitudes).T, strict=True)) | known
    known.setdefault("altitude_ft", known.get("height_agl_ft", zero))
    known.setdefault("height_agl_ft", known["altitude_ft"])
    known.setdefault("vertical_speed_fps", np.gradient(known["altitude_ft"]) * RATE_HZ)
    if {"latitude_deg", "longitude_deg"} <= set(known):
        known.setdefault("alpha_deg", _alpha_deg(known, attitudes))
    upright = np.cos(np.radians(known["pitch_deg"])) * np.cos(np.radians(known["roll_deg"]))
    curving = (
        known["pitch_rate_rad_s"] - np.radians(np.gradient(known.get("alpha_deg", zero))) * RATE_HZ
    )
    speed_fps = true_airspeed_fps(known["airspeed_kt"], known["altitude_ft"])
    known.setdefault("load_factor_g", upright + curving * speed_fps / GRAVITY_FPS2)
    known.setdefault("magnetos", zero + 3)
    firing = (
        known["engine_rpm"] > RUNNING_RPM
        if "engine_rpm" in known
        else known.get("starter", zero) == 0
    )
    known.setdefault("engine_running", (firing & (known["magnetos"] > 0)).astype(float))
    known["heading_deg"] = known["heading_deg"] % 360
    for name, low, high in zip(CONTROLS, LOWEST, HIGHEST, strict=True):
        known[name] = np.clip(known.get(name, zero), low, high)
    return list(
        map(Sample._make, np.column_stack([known.get(name, zero) for name in COLUMNS]).tolist())
    )
