"""Making a figure out of takes that no config describes."""

from collections.abc import Mapping, Sequence

import numpy as np

from flightgear.arrays import Floats
from flightgear.errors import AerobatError
from flightgear.simulator import Engine
from flightgear.state import Sample
from recorder.flight import Flight
from recorder.judging.figure import STRAYINGS, Check, Figure
from recorder.judging.track import Track

FEWEST = 3  # takes that have a spread
FOLDS = 10
OUTLYING = 2.5  # times the median take's straying
UNLIKE = 5.0  # units. Takes that stray this far from each other are not of one figure.
LOOSE = 2  # times the spread, within which a flight has still completed the figure
IDLE = 0.7  # of the straying of a flight that does nothing, which no limit is looser than
# A clean flight ends as some take did, give or take so much.
ENDINGS = {
    "end_bank_deg": ("wing_tilt_deg", 3.0),
    "end_vertical_speed_fps": ("vertical_speed_fps", 8.0),
}
# It also keeps within a tenth of the takes' greatest of these.
STRESSES = {"peak_g": "load_factor_g", "peak_kt": "airspeed_kt", "slip_deg": "beta_deg"}


def _strayings(takes: Sequence[Flight], units: Mapping[str, float]) -> Floats:
    """Each take's mean and worst straying from a track that it had no part in."""
    result = np.empty((len(takes), 2))
    for fold in range(min(FOLDS, len(takes))):
        track = Track.of([take for k, take in enumerate(takes) if k % FOLDS != fold], units)
        for k in range(fold, len(takes), FOLDS):
            result[k] = track.straying(takes[k])
    return result


def _engine(first: Sample) -> Engine:
    return "running" if first.engine_running else "windmilling" if first.engine_rpm else "stopped"


def figure_of(takes: Sequence[Flight], outline: Figure, units: Mapping[str, float]) -> Figure:
    """The outline with the takes' starts, length and track. Clean is within their own spread."""
    if len(takes) < FEWEST:
        raise AerobatError(f"A figure with no description needs {FEWEST} takes, not {len(takes)}.")
    strayings = _strayings(takes, units)
    if np.median(strayings[:, 1]) > UNLIKE:
        raise AerobatError("The takes are not of one figure. Train on those that are alike.")
    firsts = [take.samples[0] for take in takes]  # of outliers too, or the starts would narrow
    usual = strayings[:, 0] <= OUTLYING * np.median(strayings[:, 0])
    if FEWEST <= usual.sum() < len(takes):
        takes = [take for take, kept in zip(takes, usual, strict=True) if kept]
        strayings = _strayings(takes, units)
    starts: dict[str, object] = {"engine": sorted(set(map(_engine, firsts)))}
    for name in ("airspeed_kt", "altitude_ft", "roll_deg", "pitch_deg"):
        values = [getattr(first, name) for first in firsts]
        starts[name] = float(np.floor(min(values))), float(np.ceil(max(values)))
    track = Track.of(takes, units)
    idle = track.straying(Flight([takes[0].samples[0]] * len(takes[0].samples)))
    checks: dict[str, Check] = {
        measure: Check(
            measure=measure, clean=min(spread, most), completed=min(LOOSE * spread, most)
        )
        for measure, spread, most in zip(
            STRAYINGS,
            strayings.max(axis=0).round(3).tolist(),
            np.multiply(idle, IDLE).round(3).tolist(),
            strict=True,
        )
    }
    for name, (signal, room) in ENDINGS.items():
        low, high = np.quantile([take[signal][-1] for take in takes], [0, 1]).round(1).tolist()
        middle, most = round((low + high) / 2, 2), round((high - low) / 2 + room, 2)
        checks[name] = Check(signal=signal, reference=middle, over="end", clean=most)
    for name, signal in STRESSES.items():
        peaks = [np.abs(take[signal]).max() for take in takes]
        aim, most = round(0.7 * min(peaks), 2), round(1.1 * max(peaks), 2)
        checks[name] = Check(signal=signal, aim=aim, clean=most)
    return outline.model_copy(
        update={
            "seconds": round(float(np.median([take.seconds for take in takes]))),
            "starts": outline.starts.model_copy(update=starts),
            "checks": outline.checks | checks,
            "track": track,
            "described": True,
        }
    )
