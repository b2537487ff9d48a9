"""An autopilot that a pilot engages in their own flight. The add-on runs this code too."""

from controller.legs import RoutinePilot
from controller.routine import Flyer, legs_of
from flightgear.state import TICK_S, Controls, Sample
from recorder.flight import Pilot
from recorder.starts import NEAR

TRIM_S = 2.0  # over which the stick is averaged


def _towards(old: float, new: float) -> float:
    return old + (new - old) * TICK_S / TRIM_S


class Engagement(Pilot):
    """It is over with a `refusal` of its first sample, with some `trouble`, or once the figure
    has settled. Then `trim` holds the stick and rudder that keep the aircraft flying so.

    It is never in state 0, which is the person's.
    """

    def __init__(self, flyer: Flyer, *, guard: bool = True, release: str | None = None) -> None:
        legs = legs_of(flyer)
        self._routine = RoutinePilot(legs, guard=guard, release=release, brisk=True)
        self._starts, self.refusal, self.trouble = flyer.figure.starts, "", ""
        self._needs_engine = self._starts.engine == ["running"]
        self._captions = [
            f"{leg.autopilot.figure.name}: " * (len(legs) > 1)
            + f"state {number} of {leg.autopilot.states}"
            + f", {name}" * bool(name)
            for leg in legs
            for number, name in enumerate(leg.autopilot.state_names, 1)
        ]
        self.trim, self.caption = Controls(), ""

    def notes(self) -> dict[str, str]:
        return self._routine.notes()

    def _refusal(self, sample: Sample) -> str:
        if self._needs_engine and not sample.engine_running:
            return "start the engine"
        return "" if self._routine.in_skill else self._starts.advice(sample, NEAR)

    def look(self, sample: Sample) -> None:
        self._routine.look(sample)

    def act(self, sample: Sample) -> Controls | None:
        routine, trim = self._routine, self.trim
        controls = routine.act(sample)
        if not self.state:
            self.refusal = self._refusal(sample)
        self.state, self.trouble = routine.state or self.state, routine.reason or routine.stopped
        self.caption = self._captions[self.state - 1] if routine.state else "to the next figure"
        self.finished = routine.finished or self.refusal != "" or self.trouble != ""
        if controls is not None:
            self.trim = Controls(
                aileron=_towards(trim.aileron, controls.aileron),
                elevator=_towards(trim.elevator, controls.elevator),
                rudder=_towards(trim.rudder, controls.rudder),
            )
        return controls

    def farewell(self) -> str:
        """What to tell the pilot once it is over."""
        if self.refusal:
            return f"Not from here: {self.refusal} first."
        if self.trouble:
            return f"You have the controls: {self.trouble}."
        return "Done. You have the controls, trimmed."
