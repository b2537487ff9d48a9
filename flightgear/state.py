"""What is known of the aircraft at one tick, and what a pilot may do about it."""

from typing import Literal, NamedTuple

from flightgear.arrays import Floats

RATE_HZ = 10
TICK_S = 1 / RATE_HZ
FPS_PER_KT = 1.68781
FT_PER_DEGREE = 364_600  # of latitude
GRAVITY_FPS2 = 32.174
AIRBORNE_FT = 30.0

ControlName = Literal["magnetos", "starter", "throttle", "aileron", "elevator", "rudder"]
StickName = Literal["throttle", "aileron", "elevator", "rudder"]


class Controls(NamedTuple):
    """Magnetos 3 is both. Positive aileron and rudder go right; negative elevator pulls up."""

    magnetos: float = 0.0
    starter: float = 0.0
    throttle: float = 0.0
    aileron: float = 0.0
    elevator: float = 0.0
    rudder: float = 0.0


LOWEST = Controls(0, 0, 0.0, -1.0, -1.0, -1.0)
HIGHEST = Controls(3, 1, 1.0, 1.0, 1.0, 1.0)
DISCRETE: tuple[ControlName, ...] = ("magnetos", "starter")
CONTINUOUS: tuple[StickName, ...] = ("throttle", "aileron", "elevator", "rudder")
CONTROLS: tuple[ControlName, ...] = (*DISCRETE, *CONTINUOUS)


class Sample(NamedTuple):
    """One row of a flight: the aircraft's state, and the controls in force when it was sampled.

    Angles are Euler angles and rates are body rates. Damage runs from 0 (sound) to 1 (broken).
    """

    time_s: float = 0.0
    engine_running: float = 0.0
    heading_deg: float = 0.0
    roll_deg: float = 0.0
    pitch_deg: float = 0.0
    roll_rate_rad_s: float = 0.0
    pitch_rate_rad_s: float = 0.0
    yaw_rate_rad_s: float = 0.0
    vertical_speed_fps: float = 0.0
    airspeed_kt: float = 0.0
    altitude_ft: float = 0.0
    height_agl_ft: float = 0.0
    latitude_deg: float = 0.0
    longitude_deg: float = 0.0
    load_factor_g: float = 0.0
    alpha_deg: float = 0.0
    beta_deg: float = 0.0
    magnetos: float = 0.0
    starter: float = 0.0
    throttle: float = 0.0
    aileron: float = 0.0
    elevator: float = 0.0
    rudder: float = 0.0
    engine_rpm: float = 0.0
    damage: float = 0.0

    @property
    def controls(self) -> Controls:
        return Controls._make(tuple(self)[CONTROL_COLUMNS])


COLUMNS = Sample._fields
CONTROL_COLUMNS = slice(COLUMNS.index("magnetos"), COLUMNS.index("rudder") + 1)


def wrap[Numbers: (float, Floats)](degrees: Numbers) -> Numbers:
    """The same angle within -180 to 180 degrees."""
    return degrees - (degrees + 180.0) // 360.0 * 360.0


def clip(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def true_airspeed_fps[Numbers: (float, Floats)](
    calibrated_kt: Numbers, altitude_ft: Numbers
) -> Numbers:
    """In the standard atmosphere, at speeds where the air does not compress."""
    return calibrated_kt * FPS_PER_KT / abs(1 - 6.8756e-6 * altitude_ft) ** 2.128  # type: ignore[no-any-return]
