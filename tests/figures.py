"""Synthetic flights with known errors."""

from math import asin, atan2, cos, degrees, radians, sin

import numpy as np

from flightgear.state import Sample
from recorder.flight import Flight


def _about(axis, angle):
    i, j = (axis + 1) % 3, (axis + 2) % 3
    matrix = np.eye(3)
    matrix[i, i] = matrix[j, j] = cos(radians(angle))
    matrix[j, i], matrix[i, j] = sin(radians(angle)), -sin(radians(angle))
    return matrix


def attitude(heading, rotation, *, yaw=0.0, roll=0.0):
    """Rotated within the vertical plane of `heading`, then yawed and rolled out of it."""
    m = _about(2, heading) @ _about(1, rotation + 1e-9) @ _about(2, yaw) @ _about(0, roll)
    return Sample(
        heading_deg=degrees(atan2(m[1, 0], m[0, 0])) % 360,
        pitch_deg=degrees(asin(min(max(-m[2, 0], -1), 1))),
        roll_deg=degrees(atan2(m[2, 1], m[2, 2])),
    )


def loop(*, heading=359.0, turns=1.0, yaw=None, roll=None, radius=None, **columns):
    """50 s at 100 kt, with a round loop from 5 s on. Errors are functions of the rotation, and
    other columns are functions of the time."""
    samples, rotation, altitude, speed_fps = [], 0.0, 5000.0, 168.781
    for tick in range(501):
        time = tick / 10
        errors = {"yaw": yaw(rotation) if yaw else 0, "roll": roll(rotation) if roll else 0}
        looping = time >= 5 and rotation < 360 * turns
        rate = speed_fps / (radius(rotation) if radius else 400) if looping else 0
        step = min(degrees(rate) / 10, 360 * turns - rotation)
        sample = attitude(heading, rotation, **errors)._replace(
            time_s=time,
            engine_running=float(tick > 0),
            airspeed_kt=100,
            altitude_ft=altitude,
            height_agl_ft=altitude,
            vertical_speed_fps=speed_fps * sin(radians(rotation)),
            pitch_rate_rad_s=radians(step) * 10,
            load_factor_g=1,
        )
        samples.append(sample._replace(**{name: f(time) for name, f in columns.items()}))
        altitude += speed_fps / 10 * sin(radians(rotation + step / 2))
        rotation += step
    return Flight(samples, {"aircraft": "c172p"})
