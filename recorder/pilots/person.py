"""A person at the controls. We only watch, to tell when the take is over."""

from math import cos, radians

from flightgear.state import AIRBORNE_FT, Sample
from recorder.flight import Pilot
from recorder.judging.figure import Figure
from recorder.judging.finding import LEVEL_FPS, LEVEL_UPRIGHT, UPRIGHT
from recorder.judging.settling import Settling

LONGEST_TAKE_S = 180.0
HELD_S = 12.0  # of level flight end a figure
LOOSE_S = 30.0  # after this long, a moment of it does


class Person(Pilot):
    def __init__(self, figure: Figure) -> None:
        self._settling = Settling(figure)

    def act(self, sample: Sample) -> None:
        self.finished = self._settling.update(sample)


class Roaming(Pilot):
    """A person who may fly anything. It is finished in level flight after a figure, or as the
    aircraft comes down to land. One that has `flown` its figure waits only for the level flight."""

    def __init__(self, *, flown: bool = False) -> None:
        self.flown, self._airborne = flown, False
        self._steep_s: float | None = None
        self._rough_s = 0.0

    def act(self, sample: Sample) -> None:
        now_s, upright = (
            sample.time_s,
            cos(radians(sample.pitch_deg)) * cos(radians(sample.roll_deg)),
        )
        if upright < UPRIGHT or (self.flown and self._steep_s is None):
            self.flown, self._steep_s, self._rough_s = True, now_s, now_s
        if upright < LEVEL_UPRIGHT or abs(sample.vertical_speed_fps) > LEVEL_FPS:
            self._rough_s = now_s
        if self._steep_s is not None:
            wanted_s = HELD_S if now_s < self._steep_s + LOOSE_S else 1.0
            self.finished = now_s > self._rough_s + wanted_s
        self.finished = self.finished or (self._airborne and sample.height_agl_ft < AIRBORNE_FT)
        self._airborne = self._airborne or sample.height_agl_ft > 2 * AIRBORNE_FT
