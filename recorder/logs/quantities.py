"""What a log may hold that is of use, under the properties and titles that it goes by."""

import re
from dataclasses import dataclass, field
from math import degrees
from pathlib import Path

from flightgear.aircraft.hangar import normal
from flightgear.arrays import Floats
from flightgear.errors import AerobatError
from flightgear.state import CONTINUOUS, FPS_PER_KT, GRAVITY_FPS2

DEGREES = degrees(1)


def _attitude(angle: str) -> list[str | tuple[str, float]]:
    return [f"attitude/{angle}-deg", (f"attitude/{angle}-rad", DEGREES)]


# Each quantity's properties, best first, with the factor to our unit where that is not 1.
PROPERTIES: dict[str, list[str | tuple[str, float]]] = {
    "time_s": ["simulation/sim-time-sec", "/sim/time/elapsed-sec", "Time"],
    "engine_running": ["/engines/engine/running", "/engines/active-engine/running"],
    "engine_rpm": ["/engines/engine/rpm", "/engines/active-engine/rpm"],
    "heading_deg": ["/orientation/heading-deg", "/orientation/true-heading-deg", *_attitude("psi")],
    "roll_deg": ["/orientation/roll-deg", *_attitude("phi")],
    "pitch_deg": ["/orientation/pitch-deg", *_attitude("theta")],
    # Not /orientation/*-rate-degps: those are Euler rates.
    "roll_rate_rad_s": ["/orientation/p-body", "velocities/p-rad_sec"],
    "pitch_rate_rad_s": ["/orientation/q-body", "velocities/q-rad_sec"],
    "yaw_rate_rad_s": ["/orientation/r-body", "velocities/r-rad_sec"],
    "vertical_speed_fps": ["/velocities/vertical-speed-fps", ("/velocities/speed-down-fps", -1)],
    "airspeed_kt": [
        "/velocities/airspeed-kt",
        "velocities/vc-kts",
        ("velocities/vc-fps", 1 / FPS_PER_KT),
        "/instrumentation/airspeed-indicator/indicated-speed-kt",
    ],
    "altitude_ft": [
        "/position/altitude-ft",
        "/instrumentation/altimeter/indicated-altitude-ft",
        "position/h-sl-ft",
    ],
    "height_agl_ft": ["/position/altitude-agl-ft", "position/h-agl-ft"],
    "latitude_deg": ["/position/latitude-deg"],
    "longitude_deg": ["/position/longitude-deg"],
    "load_factor_g": [
        "/accelerations/pilot-g",
        "accelerations/Nz",
        ("/accelerations/pilot/z-accel-fps_sec", -1 / GRAVITY_FPS2),
        "/accelerations/nlf",
    ],
    "alpha_deg": ["/orientation/alpha-deg", "aero/alpha-deg"],
    "beta_deg": [
        "/orientation/side-slip-deg",
        ("/orientation/side-slip-rad", DEGREES),
        "aero/beta-deg",
    ],
    "damage": ["wing-damage/left-wing"],
    "replaying": ["/sim/replay/replay-state"],
    "magnetos": ["/controls/switches/magnetos", "/controls/engines/engine/magnetos"],
    "starter": ["/controls/switches/starter", "/controls/engines/engine/starter"],
    "throttle": [
        "/controls/engines/engine/throttle",
        "/controls/engines/current-engine/throttle",
        "fcs/throttle-cmd-norm",
    ],
    "aileron": ["/controls/flight/aileron", "fcs/aileron-cmd-norm"],
    "elevator": ["/controls/flight/elevator", "fcs/elevator-cmd-norm"],
    "rudder": ["/controls/flight/rudder", ("fcs/rudder-cmd-norm", -1)],
    **{f"{s}_trim": [f"/controls/flight/{s}-trim"] for s in ("aileron", "elevator", "rudder")},
}
ESSENTIAL = (*CONTINUOUS, "heading_deg", "roll_deg", "pitch_deg", "airspeed_kt", "altitude_ft")
_SOURCES = {
    (source if isinstance(source, str) else source[0]): (
        quantity,
        rank,
        1.0 if isinstance(source, str) else source[1],
    )
    for quantity, sources in PROPERTIES.items()
    for rank, source in enumerate(sources)
}
_GREEK = {"phi": "roll_deg", "theta": "pitch_deg", "psi": "heading_deg"}
_SHORT_TITLES = {
    "running": "engine_running",
    "rpm": "engine_rpm",
    "hdg": "heading_deg",
    "bank": "roll_deg",
    "vs_fps": "vertical_speed_fps",
    "kt": "airspeed_kt",
    "ias": "airspeed_kt",
    "speed_kt": "airspeed_kt",
    "velocity_kt": "airspeed_kt",
    "alt": "altitude_ft",
    "alt_ft": "altitude_ft",
    "agl": "height_agl_ft",
    "lat": "latitude_deg",
    "lon": "longitude_deg",
    "angle_of_attack_deg": "alpha_deg",
    "side_slip_angle_deg": "beta_deg",
    "altitude_asl_ft": "altitude_ft",  # this and the rest are JSBSim's
    "altitude_agl_ft": "height_agl_ft",
    **{f"{greek}{unit}": angle for greek, angle in _GREEK.items() for unit in ("", "_deg")},
}


def quantity_of(path: str) -> str | None:
    return _SOURCES.get(normal(path), (None,))[0]


def require_essentials(path: Path, logged: set[str | None], remarks: list[str]) -> None:
    logged = logged | ({"altitude_ft"} if "height_agl_ft" in logged else set())
    if missing := [quantity for quantity in ESSENTIAL if quantity not in logged]:
        cause = f"{path} lacks {', '.join(missing)}, which cannot be derived. Log them too."
        raise AerobatError(" ".join([cause, *remarks]))


def property_titled(title: str) -> str | None:
    """The property that a logger's column title most likely stands for, in FlightGear's unit."""
    words = "_".join(re.findall(r"[a-z]+", title.lower()))
    if command := re.fullmatch(r"(aileron|elevator|rudder|throttle)_command_norm", words):
        return f"fcs/{command[1]}-cmd-norm"
    for quantity, sources in PROPERTIES.items():
        plain = re.sub(r"_(deg|kt|ft|fps|g)$", "", quantity)
        if quantity == _SHORT_TITLES.get(words) or words in (quantity, plain):
            return str(sources[0])
    return None


@dataclass
class Log:
    """The useful columns of a log by quantity, in our units, and what to tell the user about it."""

    columns: dict[str, Floats] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    aircraft: str | None = None  # only a tape names this and the next
    release: str | None = None
    _ranks: dict[str, int] = field(default_factory=dict)

    def add(self, path: str, values: Floats) -> None:
        """Of two properties for one quantity take the better, unless the aircraft never used it."""
        quantity, rank, factor = _SOURCES[normal(path)]
        rank += 0 if values.any() else len(_SOURCES)
        if rank < self._ranks.get(quantity, rank + 1):
            self.columns[quantity], self._ranks[quantity] = values * factor, rank
