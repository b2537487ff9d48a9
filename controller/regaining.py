"""A fixed rule that takes the aircraft from one figure's exit to where the next may begin."""

from controller.safety.levelling import Levelling, handling, path_deg
from flightgear.aircraft.profile import Profile
from flightgear.state import Controls, Sample, clip
from recorder.flight import Pilot
from recorder.judging.figure import Figure

ROOM_FT = 150.0  # inside the starts, at which it aims
STEEPEST_DEG = 8.0
CLIMBING = 0.72  # of the cruising speed
STEADY_DEG, STEADY_RAD_S = 3.0, 0.1


class Regaining(Pilot):
    """The throttle seeks the height and the speed. The nose trades one for the other."""

    def __init__(self, profile: Profile, figure: Figure) -> None:
        feel, envelope = handling(profile, figure)
        self._levelling, self._starts = Levelling(feel, envelope), figure.starts
        self._climb_kt = CLIMBING * envelope.cruise_kt
        self._diving = figure.starts.airspeed_kt[0] > 1.1 * envelope.cruise_kt
        self._most_bank_deg = max(*map(abs, figure.starts.roll_deg), STEADY_DEG)
        self._climbing = False
        self._throttle = 0.7

    def _short_ft(self, sample: Sample, room_ft: float) -> float:
        """Below the starts, or less than 0 above them. High ground counts first."""
        low, high = self._starts.altitude_ft
        room_ft = min(room_ft, (high - low) / 2)
        spare_ft = sample.height_agl_ft - (low + room_ft)
        return max(-spare_ft, min(high - room_ft - sample.altitude_ft, 0))

    def is_ready(self, sample: Sample) -> bool:
        if self._starts.upset:
            return True
        low_kt, high_kt = self._starts.airspeed_kt
        return (
            abs(self._short_ft(sample, 0)) < ROOM_FT / 3
            and low_kt - 1 <= sample.airspeed_kt <= high_kt + 1
            and abs(sample.roll_deg) < self._most_bank_deg
            and abs(path_deg(sample)) < (STEEPEST_DEG + 2 if self._diving else STEADY_DEG)
            and abs(sample.pitch_rate_rad_s) < STEADY_RAD_S
        )

    def act(self, sample: Sample) -> Controls:
        low_kt, high_kt = self._starts.airspeed_kt
        speed_kt, room_kt = sample.airspeed_kt, (high_kt - low_kt) / 4
        # Once it has had to climb, it goes on until there is height to trade for the speed.
        traded_ft = (low_kt**2 - self._climb_kt**2) / (8 if self._diving else 20)
        short_ft = self._short_ft(sample, ROOM_FT + max(traded_ft, 0))
        self._climbing = self._short_ft(sample, 0) > 0 or (
            self._climbing and short_ft > ROOM_FT / 2
        )
        short_ft = short_ft if self._climbing else min(self._short_ft(sample, ROOM_FT), 0)
        slow_kt = clip(speed_kt, low_kt + room_kt, high_kt - room_kt) - speed_kt
        spare_kt = speed_kt - (self._climb_kt if self._climbing else low_kt + room_kt)
        climb_deg = clip(min(short_ft / 15, 0.8 * spare_kt), -STEEPEST_DEG, STEEPEST_DEG)
        self._throttle = clip(self._throttle + 0.002 * slow_kt, 0, 1)
        throttle = clip(self._throttle + 0.08 * slow_kt + short_ft / 100, 0, 1)
        return self._levelling.act(sample, climb_deg)._replace(throttle=throttle)
