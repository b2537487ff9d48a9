"""From packets, which follow the wall clock and the frame rate, to ticks of simulation time."""

from math import cos, radians, sqrt

from flightgear.attitude import between
from flightgear.errors import AerobatError
from flightgear.simulator import FlightEnded
from flightgear.state import FPS_PER_KT, FT_PER_DEGREE, TICK_S, Sample, wrap

EARLY_S = 0.08  # a packet this near a tick is that tick
LONGEST_FILLED_S = 0.35  # a longer gap stays a gap
PATIENCE = 5  # odd packets in a row that are no longer a glitch


class TooSeldom(AerobatError):
    """FlightGear's packets are too far apart in its own time."""


def moved_ft(before: Sample, after: Sample) -> float:
    north = (after.latitude_deg - before.latitude_deg) * FT_PER_DEGREE
    east = wrap(after.longitude_deg - before.longitude_deg) * FT_PER_DEGREE
    east, up = east * cos(radians(before.latitude_deg)), after.altitude_ft - before.altitude_ft
    return sqrt(north * north + east * east + up * up)


def follows(before: Sample, after: Sample) -> bool:
    """Whether the aircraft could have flown from one sample to the other."""
    seconds, moved = after.time_s - before.time_s, moved_ft(before, after)
    reach = (abs(before.airspeed_kt) + 100) * 2 * FPS_PER_KT * (seconds + TICK_S)
    steady = abs(after.airspeed_kt - before.airspeed_kt) < 30 + 60 * seconds
    possible = abs(after.pitch_deg) <= 90.01 and 0 <= after.heading_deg <= 360.01
    return 0 < seconds < 30 and moved < reach and possible and (steady or after.height_agl_ft < 50)


class TickClock:
    """Packets are used as measured. Only ticks that no packet came near are interpolated."""

    def __init__(self, first: Sample) -> None:
        self._origin_s = first.time_s
        self._last = first  # the newest packet that made sense
        self._ticks = 0
        self._odd = self._long = 0
        self._held = False

    def hold(self) -> None:
        """The flight stands still, though FlightGear's clock may not, as in a replay."""
        self._held = True

    def ticks(self, sample: Sample, *, thrown: bool = False) -> list[Sample]:
        """The ticks that a packet completes, timed from the first: usually one, itself.

        `thrown` says that we have just changed the aircraft's attitude and speed ourselves.
        """
        if self._held:
            self._held, lost_s = False, sample.time_s - self._last.time_s - TICK_S
            self._origin_s += lost_s
            self._last = self._last._replace(time_s=self._last.time_s + lost_s)
        last = self._last
        if sample.time_s == last.time_s:  # paused, or a doubled packet
            return []
        if not follows(sample._replace(time_s=last.time_s) if thrown else last, sample):
            self._odd += 1
            if self._odd >= 2 * PATIENCE:
                raise FlightEnded("the aircraft was reset or moved in FlightGear")
            return []
        self._odd, self._last = 0, sample
        gap_s, now_s = sample.time_s - last.time_s, sample.time_s - self._origin_s
        self._long = self._long + 1 if gap_s > LONGEST_FILLED_S else 0
        if self._long >= PATIENCE:
            raise TooSeldom(
                f"FlightGear's packets are {gap_s:.1f} s of simulation time apart. Set its "
                "speed-up to 1, or lower the graphics settings until it draws 10 frames a second."
            )
        if now_s < (self._ticks + 1) * TICK_S - EARLY_S:
            return []
        self._ticks += 1
        filled = []
        while self._ticks * TICK_S < now_s - EARLY_S:
            share = (self._origin_s + self._ticks * TICK_S - last.time_s) / gap_s
            if gap_s <= LONGEST_FILLED_S and share > 0:
                row = Sample._make(between(last, sample, share).tolist())
                filled.append(row._replace(time_s=self._ticks * TICK_S))
            self._ticks += 1
        return [*filled, sample._replace(time_s=now_s)]
