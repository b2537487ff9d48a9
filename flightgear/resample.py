"""Samples between samples."""

from math import asin, atan2, cos, degrees, radians, sin, sqrt

from flightgear.state import Sample, wrap

Quaternion = tuple[float, float, float, float]


def quaternion(sample: Sample) -> Quaternion:
    halves = [radians(a) / 2 for a in (sample.roll_deg, sample.pitch_deg, sample.heading_deg)]
    (cr, cp, cy), (sr, sp, sy) = map(cos, halves), map(sin, halves)
    return (
        cr * cp * cy + sr * sp * sy,
        sr * cp * cy - cr * sp * sy,
        cr * sp * cy + sr * cp * sy,
        cr * cp * sy - sr * sp * cy,
    )


def between(before: Sample, after: Sample, share: float) -> Sample:
    """Linear, but the attitude turns the short way, even through a vertical, and switches hold."""
    one, other = quaternion(before), quaternion(after)
    sign = 1 if sum(a * b for a, b in zip(one, other, strict=True)) >= 0 else -1
    mixed = [a + share * (sign * b - a) for a, b in zip(one, other, strict=True)]
    w, x, y, z = (part / sqrt(sum(p * p for p in mixed)) for part in mixed)
    east_deg = wrap(after.longitude_deg - before.longitude_deg)
    return Sample._make(a + share * (b - a) for a, b in zip(before, after, strict=True))._replace(
        roll_deg=degrees(atan2(2 * (w * x + y * z), 1 - 2 * (x * x + y * y))),
        pitch_deg=degrees(asin(min(max(2 * (w * y - z * x), -1), 1))),
        heading_deg=degrees(atan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z))) % 360,
        longitude_deg=wrap(before.longitude_deg + share * east_deg),
        engine_running=before.engine_running,
        magnetos=before.magnetos,
        starter=before.starter,
    )
