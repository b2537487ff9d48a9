"""Named signals: a sample's columns, and what is derived from them since a figure began.

The *entry plane* is the vertical plane through the first heading. Heading and roll both jump by 180
degrees at each vertical; the derived attitude signals do not.
"""

from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator

from flightgear.files.names import unknown
from flightgear.maths import PLAIN, Maths
from flightgear.state import COLUMNS, FT_PER_DEGREE, Sample, wrap

DERIVED = (
    "constant",  # always 1
    "elapsed_s",
    "interval_s",  # since the previous sample
    "turned_deg",  # heading less the first heading
    "rotation_deg",  # the nose's turn within the entry plane, summed: 360 after one loop
    "climbed_ft",  # altitude less the first altitude
    "sin_pitch",
    "upright",  # cos(pitch) cos(roll): 1 in level flight, -1 inverted
    "off_plane_deg",  # the nose's angle to the right of the entry plane
    "lean_deg",  # the fin's angle to the right of the entry plane
    "wing_tilt_deg",  # the right wing's angle below the horizon
    "grinding",  # 1 while the starter turns a running engine
    "rolled_deg",  # the roll about the nose, from the entry plane, summed: 0 throughout a loop
    "swung_deg",  # the change of heading, summed: it does not wrap
    "nose_ahead",  # the nose's share along the first heading: 1 at first, -1 coming back
    "aside_ft",  # the distance to the right of the entry plane
    # These are as the pilot sees them, so that one gain serves whichever way up the aircraft is.
    "nose_right_deg",  # the part of off_plane_deg that lies towards the right wing
    "nose_up_deg",  # and towards the pilot's head
    "lean_right_deg",  # lean_deg, towards the right wing
    "climb_right_fps",  # the part of the vertical speed that lies towards the right wing
    "climb_up_fps",  # and towards the pilot's head
    "wing_ahead_deg",  # the right wing's angle towards the first heading
    "steady_s",  # since it last rolled or pulled
)
ROLLING_RAD_S, PULLING_KT_RAD_S = 0.5, 20.0  # the second is about 1 g
SIGNALS = COLUMNS + DERIVED
INDEX = {name: index for index, name in enumerate(SIGNALS)}
_UNITS = {"_kt": " kt", "_deg": " deg", "_fps": " ft/s", "_ft": " ft", "_rad_s": " rad/s"}
_UNITS |= {"_g": " g", "_s": " s"}


def spoken(signal: str) -> tuple[str, str]:
    """Its name in words, and its unit with a space before it."""
    suffix = next((suffix for suffix in _UNITS if signal.endswith(suffix)), "")
    return signal.removesuffix(suffix).replace("_", " "), _UNITS.get(suffix, "")


def _known(name: str) -> str:
    if name.lower() not in INDEX:
        raise ValueError(unknown("signal", name, list(SIGNALS)))
    return name.lower()


SignalName = Annotated[str, AfterValidator(_known)]


_TIME, _ROTATION, _ROLLED, _SWUNG, _STEADY = (
    INDEX[name] for name in ("time_s", "rotation_deg", "rolled_deg", "swung_deg", "steady_s")
)
_NOTHING_YET = (0.0,) * len(DERIVED)


def first_signals(first: Sample) -> tuple[float, ...]:
    """What comes before a figure's first row."""
    return (*first, *_NOTHING_YET)


def signals(sample: Sample, first: Sample, before: Sequence[float], m: Maths) -> tuple[float, ...]:
    """Laid out as SIGNALS, as is the row `before`."""
    sin, cos, asin, atan2, degrees, radians = m.sin, m.cos, m.asin, m.atan2, m.degrees, m.radians
    turned_deg, heading = wrap(sample.heading_deg - first.heading_deg), radians(first.heading_deg)
    yaw, pitch, roll = radians(turned_deg), radians(sample.pitch_deg), radians(sample.roll_deg)
    sin_yaw, cos_yaw = sin(yaw), cos(yaw)
    sin_pitch, cos_pitch = sin(pitch), cos(pitch)
    sin_roll, cos_roll = sin(roll), cos(roll)
    lean = sin_roll * cos_yaw - cos_roll * sin_pitch * sin_yaw
    span = cos_roll * cos_yaw + sin_roll * sin_pitch * sin_yaw
    rotation_deg, rolled_deg, swung_deg = before[_ROTATION], before[_ROLLED], before[_SWUNG]
    east_deg = wrap(sample.longitude_deg - first.longitude_deg) * cos(radians(first.latitude_deg))
    north_deg = sample.latitude_deg - first.latitude_deg
    off_plane_deg = degrees(asin(cos_pitch * sin_yaw))
    lean_deg = degrees(asin(lean * (1 - 1e-15)))  # rounding can take it just past 1
    upright, tilt, interval_s = (
        cos_pitch * cos_roll,
        cos_pitch * sin_roll,
        sample.time_s - before[_TIME],
    )
    pulling = abs(sample.pitch_rate_rad_s) * sample.airspeed_kt
    steady = (abs(sample.roll_rate_rad_s) < ROLLING_RAD_S) & (pulling < PULLING_KT_RAD_S)
    return (
        *sample,
        1.0,
        sample.time_s - first.time_s,
        interval_s,
        turned_deg,
        rotation_deg + wrap(degrees(atan2(sin_pitch, cos_pitch * cos_yaw)) - rotation_deg),
        sample.altitude_ft - first.altitude_ft,
        sin_pitch,
        upright,
        off_plane_deg,
        lean_deg,
        degrees(asin(tilt)),
        sample.starter * sample.engine_running,
        rolled_deg + wrap(degrees(atan2(lean, span)) - rolled_deg),
        swung_deg + wrap(turned_deg - swung_deg),
        cos_pitch * cos_yaw,
        FT_PER_DEGREE * (east_deg * cos(heading) - north_deg * sin(heading)),
        off_plane_deg * span,
        off_plane_deg * lean,
        lean_deg * span,
        -sample.vertical_speed_fps * tilt,
        sample.vertical_speed_fps * upright,
        degrees(asin((sin_roll * sin_pitch * cos_yaw - cos_roll * sin_yaw) * (1 - 1e-15))),
        steady * (before[_STEADY] + interval_s),
    )


class SignalTracker:
    """Turns the samples of one figure, in order, into its signals."""

    def __init__(self, first: Sample) -> None:
        self._first, self._row = first, first_signals(first)

    def update(self, sample: Sample) -> tuple[float, ...]:
        self._row = signals(sample, self._first, self._row, PLAIN)
        return self._row
