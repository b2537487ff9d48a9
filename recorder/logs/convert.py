"""From a log's columns to flights: ten rows a second, with what is missing derived."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from flightgear.aircraft.profile import Trim
from flightgear.arrays import Floats
from flightgear.attitude import EULER, attitude, between
from flightgear.errors import AerobatError
from flightgear.state import (
    COLUMNS,
    CONTINUOUS,
    CONTROLS,
    GRAVITY_FPS2,
    HIGHEST,
    LOWEST,
    RATE_HZ,
    Sample,
    StickName,
    true_airspeed_fps,
)
from recorder.judging.finding import spells
from recorder.logs import physics
from recorder.logs.physics import Columns
from recorder.logs.quantities import Log
from recorder.tables import MAX_ROWS

RATES = ("roll_rate_rad_s", "pitch_rate_rad_s", "yaw_rate_rad_s")
NOT_LOADED_FT = -9000  # FlightGear logs an altitude of -9999 while it starts
LONGEST_GAP_S = 5.0  # a longer one begins a new flight
TAPE_GAP_S = 15.0  # the same in a tape, whose oldest frames are 5 s apart or more
COARSE_S = 0.35
SCRAP_S = 5.0  # beside real flights, a shorter stretch is left out
STANDING_KT = 20.0
RUNNING_RPM = 400


class Part(NamedTuple):
    """A stretch that was flown without a break."""

    samples: list[Sample]
    coarse: str  # when it was sampled too seldom to learn from, such as "0-547 s"


def flights_in(
    log: Log, name: str, rate_hz: float | None, trims: dict[StickName, Trim]
) -> list[Part]:
    """Adds to the log's remarks what was left out, derived or assumed."""
    columns, timed = dict(log.columns), "time_s" in log.columns
    if not timed:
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
    if not columns.get("engine_rpm", np.ones(1)).any():  # a jet has no rpm, and needs no magnetos
        unused = (n for n in ("engine_rpm", "magnetos") if n in columns and not columns[n].any())
        for quantity in list(unused):
            del columns[quantity]
    columns = _valid_rows(columns, log)
    if len(columns["time_s"]) > 1 and not timed:
        columns["time_s"] = _with_late_rows(columns, log)
    if len(columns["time_s"]) < 2 or not (parts := _stretches(columns, log, name)):
        raise AerobatError(f"{name} holds no stretch of flight. Check --protocol and --rate.")
    if sum(np.ptp(part["time_s"]) for part in parts) * RATE_HZ > MAX_ROWS:
        raise AerobatError(f"{name} is over the limit of 24 hours of flight. Split it.")
    if len(parts) > 1:
        log.remarks.append(f"Its clock or its aircraft jumps, so it makes {len(parts)} flights.")
    if (longest_s := max(np.diff(part["time_s"]).max() for part in parts)) > COARSE_S:
        log.remarks.append(f"Filled gaps of up to {longest_s:.1f} s.")
    log.remarks += _remarks_on_missing(set(columns))
    return [Part(_completed(_resampled(part)), _coarse(part["time_s"])) for part in parts]


def _with_late_rows(columns: Columns, log: Log) -> Floats:
    steps, time = physics.steps_of_time(columns), columns["time_s"]
    if late := np.count_nonzero(steps > 1):
        log.remarks.append(f"Put {late} rows that came late back in their time.")
    intervals = np.diff(time)
    return np.append(0, np.cumsum(np.maximum(intervals, intervals.min() * steps)))


def _stretches(columns: Columns, log: Log, name: str) -> list[Columns]:
    """Without what was replayed, or held in place."""
    time, held = columns["time_s"], physics.held(columns)
    if held.all():
        return []
    flown = {quantity: values[~held] for quantity, values in columns.items()}
    if not log.aircraft:  # a tape's units are FlightGear's own
        physics.check_units(flown, name)
    steps = np.diff(time)
    long = steps > (TAPE_GAP_S if log.aircraft else LONGEST_GAP_S)
    broken = (steps < 0) | long | physics.jumps(columns) | held[1:] | held[:-1]
    parts = [slice(a, b) for a, b in pairwise([0, *(1 + np.flatnonzero(broken)), len(time)])]
    lengths = [time[part.stop - 1] - time[part.start] for part in parts]
    moving = [columns["airspeed_kt"][part].max() > STANDING_KT for part in parts]
    real = [p for p, s, moves in zip(parts, lengths, moving, strict=True) if s > SCRAP_S and moves]
    parts = real or [part for part, length in zip(parts, lengths, strict=True) if length >= 0.3]
    if (
        real
        and (scraps_s := sum(lengths) - sum(time[p.stop - 1] - time[p.start] for p in real)) > 1
    ):
        log.remarks.append(f"Left out {scraps_s:.0f} s of standing and of scraps between jumps.")
    own = [part for part in parts if not physics.is_replay(columns, part)]
    if held.any():
        log.remarks.append(f"Left out {held.sum()} rows in which the aircraft was held in place.")
    if len(own) < len(parts):
        log.remarks.append(f"Left out {len(parts) - len(own)} replays of what had been flown.")
    return [{quantity: values[part] for quantity, values in columns.items()} for part in own]


def _coarse(time: Floats) -> str:
    """One gap is only filled. Many in a row leave nothing of what the stick did."""
    coarse, time = np.diff(time) > COARSE_S, time - time[0]
    runs = spells(physics.running_median(coarse.astype(float), 5) > 0)
    stretches = [(time[first], time[end]) for first, end in runs if end - first > 2]
    return ", ".join(f"{first:.0f}-{end:.0f} s" for first, end in stretches)


def _valid_rows(columns: Columns, log: Log) -> Columns:
    started = columns.get("altitude_ft", columns.get("height_agl_ft", np.empty(0))) > NOT_LOADED_FT
    sane = np.all([np.abs(values) < 1e9 for values in columns.values()], axis=0)
    sane &= np.abs(columns["pitch_deg"]) <= 90.01
    if (~sane).sum() > len(sane) / 10:
        raise AerobatError("Many of the log's numbers are impossible. Check --protocol.")
    replayed = columns.pop("replaying", np.zeros(len(sane))) != 0
    if replayed.any():  # the clock may run on while the flight stands still
        lost_s = np.diff(columns["time_s"], prepend=columns["time_s"][0]) * replayed
        columns["time_s"] = columns["time_s"] - np.cumsum(lost_s)
    keep = started & sane & ~replayed
    repeated = np.zeros(len(keep), bool)
    repeated[keep] = np.diff(columns["time_s"][keep], prepend=-np.inf) == 0
    kinds = {"start-up": ~started & sane, "invalid": ~sane, "repeated": repeated}
    for what, mask in (kinds | {"replayed": replayed}).items():
        if mask.any():
            log.remarks.append(f"Left out {mask.sum()} {what} rows.")
    return {quantity: values[keep & ~repeated] for quantity, values in columns.items()}


def _remarks_on_missing(logged: set[str]) -> list[str]:
    placed = {"latitude_deg", "longitude_deg"} <= logged
    derivable = [*RATES, "vertical_speed_fps", "load_factor_g"] + ["alpha_deg", "beta_deg"] * placed
    derivable += ["engine_running"] * bool({"engine_rpm", "magnetos"} & logged)
    assumed = {
        "magnetos": "both",
        "starter": "off",
        "engine_running": "running",
        "height_agl_ft": "above the runway, or the sea",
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
    rows, filled = table[before], ticks - time[before] > 1e-6
    if len(at := before[filled]):
        shares = (ticks[filled] - time[at]) / (time[at + 1] - time[at])
        rows[filled] = between(table[at], table[at + 1], shares)
    return {name: rows[:, COLUMNS.index(name)] for name in columns} | {"time_s": ticks}


def _body_rates(attitudes: Rotation) -> Floats:
    """The mean of the turns to each row and from it."""
    turns = (attitudes[:-1].inv() * attitudes[1:]).as_rotvec() * RATE_HZ
    padded = np.pad(turns, ((1, 1), (0, 0)), "edge")
    return (padded[:-1] + padded[1:]) / 2  # type: ignore[no-any-return]


def _smoothed(values: Floats) -> Floats:
    """Over 0.3 s. A derivative of rows that follow the frame rate is ragged."""
    return np.convolve(
        np.pad(physics.running_median(values, 3), 1, "edge"), np.ones(3) / 3, "valid"
    )


def _airflow(known: Columns, attitudes: Rotation) -> tuple[Floats, Floats]:
    """The angles of attack and of slip. Wind is not allowed for.

    The track gives only the direction, since the time between rows is less sure than airspeed. At
    a walking pace even that means little, and they are the pitch and 0.
    """
    north, east, _ = np.gradient(physics.path_ft(known), axis=0).T
    speed_fps = true_airspeed_fps(np.maximum(known["airspeed_kt"], 1), known["altitude_ft"])
    up = np.clip(known["vertical_speed_fps"] / speed_fps, -1, 1)
    track, level = np.arctan2(east, north), np.sqrt(1 - up**2)
    velocity = np.column_stack([level * np.cos(track), level * np.sin(track), -up])
    body = attitudes.apply(velocity, inverse=True)
    flying = np.clip(known["airspeed_kt"] / STANDING_KT - 1, 0, 1) * (np.hypot(north, east) > 0)
    alpha_deg = np.degrees(np.arctan2(body[:, 2], np.abs(body[:, 0])))
    beta_deg = np.degrees(np.arcsin(body[:, 1].clip(-1, 1)))
    return flying * alpha_deg + (1 - flying) * known["pitch_deg"].clip(-20, 20), flying * beta_deg


def _completed(logged: Columns) -> list[Sample]:
    zero, known = np.zeros(len(logged["time_s"])), dict(logged)
    attitudes = attitude(np.column_stack([known[name] for name in EULER]))
    known = dict(zip(RATES, _body_rates(attitudes).T, strict=True)) | known
    known.setdefault("altitude_ft", known.get("height_agl_ft", zero))
    standing = known["altitude_ft"][known["airspeed_kt"] < STANDING_KT]
    parked = len(standing) > RATE_HZ and np.ptp(standing[:RATE_HZ]) < 2
    known.setdefault("height_agl_ft", known["altitude_ft"] - parked * standing[:1].sum())
    known.setdefault("vertical_speed_fps", np.gradient(known["altitude_ft"]) * RATE_HZ)
    if physics.has_position(known):
        known = (
            dict(zip(("alpha_deg", "beta_deg"), _airflow(known, attitudes), strict=True)) | known
        )
    upright = np.cos(np.radians(known["pitch_deg"])) * np.cos(np.radians(known["roll_deg"]))
    curving = (
        known["pitch_rate_rad_s"] - np.radians(np.gradient(known.get("alpha_deg", zero))) * RATE_HZ
    )
    curving -= known["roll_rate_rad_s"] * np.radians(known.get("beta_deg", zero))
    speed_fps = true_airspeed_fps(known["airspeed_kt"], known["altitude_ft"])
    known.setdefault("load_factor_g", _smoothed(upright + curving * speed_fps / GRAVITY_FPS2))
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
