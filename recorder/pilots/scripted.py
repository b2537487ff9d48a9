"""A scripted pilot with human failings, for the demo and the tests.

It shares nothing with the learner: what it knows reaches an automaton only through recordings.
"""

from collections import deque
from math import copysign, cos, radians, sin, sqrt
from typing import Annotated

import numpy as np
from pydantic import AfterValidator, Field

from flightgear.aircraft.qualities import Feel
from flightgear.files.documents import Document
from flightgear.signals import SIGNALS, SignalName, SignalTracker
from flightgear.state import (
    FPS_PER_KT,
    GRAVITY_FPS2,
    HIGHEST,
    LOWEST,
    RATE_HZ,
    TICK_S,
    Controls,
    Sample,
    clip,
    wrap,
)
from recorder.flight import GROUND_FT, Pilot
from recorder.starts import Span

KEY_STEP = 0.05  # FlightGear's movement for one key press
TRIM_STEP = 0.01
THROTTLE_PER_KT = 0.03
USUAL_PER_LIFT = -0.25  # of a c172p, whose elevator the habits were formed on


def _soon(span: tuple[float, float]) -> tuple[float, float]:
    if span[0] < 0 or span[1] > 60:
        raise ValueError("give a time from 0 to 60 s")
    return span


Delay = Annotated[Span, AfterValidator(_soon)]


class Phase(Document):
    """Part of a plan. Each range is drawn anew for every flight.

    The elevator holds `load_g`, `pitch_deg`, `line_deg` or `stick` where one is given, and else
    level flight. The ailerons hold `bank_deg` or `aileron`, and else the entry plane. With `rudder`
    alone, they both hold the plane of a pivot.
    """

    throttle: Span
    airspeed_kt: Span | None = None  # which the throttle is moved to keep
    load_g: Span | None = None
    pitch_deg: Span | None = None
    line_deg: Span | None = None  # a rotation within the entry plane, whichever way up
    stick: Span | None = None  # the elevator, held still
    bank_deg: Span | None = None
    aileron: Span | None = None
    rudder: Span | None = None
    yaw_damping: Span | None = None  # with either of those: rudder for each rad/s of yaw
    until: dict[SignalName, Span] = {}  # ends once a signal rises past its value
    until_below: dict[SignalName, Span] = {}  # or falls below it


class Style(Document):
    reaction_s: Delay
    noise: float = Field(ge=0)  # the hand's wander, as a share of full stick
    smoothing: float = Field(ge=0, lt=1)  # the share of a movement still to come after one tick
    eagerness: Span = (1, 1)  # scales every correction; well above 1 it overshoots
    switch_s: Delay = (0, 0)  # the wait before working the magnetos and the starter
    keys: bool = False  # moves in steps and holds still between them
    botched: float = Field(default=0, ge=0, le=1)  # the share of takes flown wrongly


class ScriptedPilot(Pilot):
    kind = "scripted"

    def __init__(
        self, plan: list[Phase], style: Style, feel: Feel, rng: np.random.Generator
    ) -> None:
        self._rng, self._style, self._feel = rng, style, feel
        self._plan = deque(self._draw(phase) for phase in plan)
        self._reaction_s = rng.uniform(*style.reaction_s)
        self._eagerness = rng.uniform(*style.eagerness)
        self._switch_s = rng.uniform(*style.switch_s)
        self._blunder = int(rng.integers(1, 4)) if rng.random() < style.botched else 0
        self._seen: deque[dict[str, float]] = deque(maxlen=1 + round(self._reaction_s * RATE_HZ))
        self._tracker: SignalTracker | None = None
        self._learned_elevator = 0.0
        self._wander, self._hand, self._held = np.zeros(4), np.zeros(4), np.zeros(4)

    def _draw(self, phase: Phase) -> list[dict[str, float]]:
        """Its targets, and the values that end it from below and from above."""
        spans = phase.model_dump(exclude={"until", "until_below"}, exclude_none=True)
        parts = spans, phase.until, phase.until_below
        return [{name: self._rng.uniform(*span) for name, span in part.items()} for part in parts]

    def act(self, sample: Sample) -> Controls:
        if self._tracker is None:
            self._tracker = SignalTracker(sample)
            self._hand[0] = self._held[0] = sample.throttle
        self._seen.append(dict(zip(SIGNALS, self._tracker.update(sample), strict=True)))
        seen = self._seen[0]
        targets, above, below = self._plan[0]
        if len(self._plan) > 1 and (
            any(self._ahead(name) > value for name, value in above.items())
            or any(self._ahead(name) < value for name, value in below.items())
        ):
            self._plan.popleft()
        aileron, rudder = self._sideways(seen, targets)
        elevator = self._elevator(seen, targets)
        rudder += self._feel.rudder_per_pull * max(-elevator, 0)
        speed_kt, throttle = max(seen["airspeed_kt"], 50), targets["throttle"]
        if not {"rudder", "stick"} & targets.keys():
            most_g = self._feel.load_g(self._feel.most_elevator, speed_kt, 0)
            turning_g = min(self._load_g(seen, targets, speed_kt), most_g) - self._ahead("upright")
            pitch_rate_rad_s = turning_g * GRAVITY_FPS2 / (speed_kt * FPS_PER_KT)
            rudder += self._feel.steadying(pitch_rate_rad_s, speed_kt, seen["throttle"])
        throttle += THROTTLE_PER_KT * (targets.get("airspeed_kt", speed_kt) - speed_kt)
        wish = np.array([clip(throttle, 0, 1), aileron, elevator, rudder])
        if "load_g" in targets and seen["rotation_deg"] > 60:
            wish += self._botch(seen)
        ready = sample.time_s >= self._switch_s or sample.engine_running > 0
        starter = ready and not seen["engine_running"]
        return Controls(3 * ready, int(starter), *self._move(wish))

    def _ahead(self, signal: str) -> float:
        """A signal as the pilot expects it to be by now, from how it was changing."""
        if len(self._seen) < 2:
            return self._seen[0][signal]
        first, second = self._seen[0][signal], self._seen[1][signal]
        return first + (second - first) * (len(self._seen) - 1)

    def _astray_rad(self, seen: dict[str, float], line_deg: float) -> float:
        """How far the rotation is short of a line's. A level one is judged by the height."""
        if line_deg % 180:
            return radians(wrap(line_deg - seen["rotation_deg"]))
        climb = seen["vertical_speed_fps"] / (max(seen["airspeed_kt"], 30.0) * FPS_PER_KT)
        return -cos(radians(line_deg)) * climb

    def _load_g(self, seen: dict[str, float], targets: dict[str, float], speed_kt: float) -> float:
        g_per_rad_s = self._eagerness * speed_kt * FPS_PER_KT / GRAVITY_FPS2
        if "load_g" in targets:
            return targets["load_g"]
        if "line_deg" in targets:
            short = self._astray_rad(seen, targets["line_deg"])
            short *= cos(radians(self._ahead("rolled_deg")))
            short -= radians(seen["nose_up_deg"])
            return clip(self._ahead("upright") + 0.8 * short * g_per_rad_s, -2, 2.8)
        if "pitch_deg" in targets:
            turn_rad_s = 0.5 * radians(targets["pitch_deg"] - seen["pitch_deg"])
        else:
            turn_rad_s = 0.55 * self._astray_rad(seen, 0)
        lifting = max(cos(radians(seen["roll_deg"])), 0.4) if "bank_deg" in targets else 1
        return clip(
            (cos(radians(seen["pitch_deg"])) + turn_rad_s * g_per_rad_s) / lifting, 0.25, 2.8
        )

    def _elevator(self, seen: dict[str, float], targets: dict[str, float]) -> float:
        feel, speed_kt, throttle = self._feel, max(seen["airspeed_kt"], 30.0), seen["throttle"]
        if "stick" in targets:
            return targets["stick"]
        if "rudder" in targets:
            return -1.2 * seen["nose_ahead"] - 0.5 * seen["pitch_rate_rad_s"]
        size = feel.elevator_per_lift / USUAL_PER_LIFT / feel.blown(speed_kt, throttle)
        wanted = feel.elevator(self._load_g(seen, targets, speed_kt), speed_kt, throttle)
        too_light = wanted - feel.elevator(seen["load_factor_g"], speed_kt, throttle)
        stall_margin = 0.05 * size * (seen["alpha_deg"] - feel.most_alpha_deg)
        error = min(max(too_light, stall_margin, -0.08 * size), 0.2 * size)
        self._learned_elevator += TICK_S * (0.8 * error - 0.25 * self._learned_elevator)
        most = feel.most_elevator / float(feel.blown(speed_kt, throttle))
        return max(wanted, most) + self._learned_elevator

    def _sideways(self, seen: dict[str, float], targets: dict[str, float]) -> tuple[float, float]:
        """Unless told otherwise, bank towards the entry plane when level, and steer with the
        rudder when not. After a half turn or a half roll, the plane's right is the pilot's left."""
        feel, effort = self._feel, self._eagerness / (1 + self._reaction_s)
        speed_kt = max(seen["airspeed_kt"], 0.6 * feel.handling_kt, 40)
        per_bank = 0.028 * feel.aileron_share(speed_kt)
        per_yaw = feel.rudder_share(max(speed_kt, 60), seen["throttle"])
        if "rudder" in targets:
            levelling = clip(-effort * per_bank * seen["wing_ahead_deg"], -1, 1)
            return targets.get("aileron", levelling), targets["rudder"]
        if "aileron" in targets or "bank_deg" in targets:
            short_deg = targets.get("bank_deg", 0) - seen["roll_deg"]
            aileron = targets.get("aileron", clip(effort * per_bank * short_deg, -0.6, 0.6))
            rudder = 0.03 * per_yaw * seen["beta_deg"]
            if "yaw_damping" in targets:  # answering the slip late would feed a Dutch roll
                rudder = -targets["yaw_damping"] * seen["yaw_rate_rad_s"]
            elif "line_deg" in targets:  # top rudder
                short = self._astray_rad(seen, targets["line_deg"])
                rudder = -1.5 * short * sin(radians(self._ahead("rolled_deg")))
                rudder -= 0.6 * sin(radians(self._ahead("wing_tilt_deg")))
                rudder = per_yaw * (rudder - 0.022 * seen["nose_right_deg"])
            return aileron, feel.rudder_per_roll * aileron + effort * rudder
        side = copysign(1, cos(radians(seen["rolled_deg"])))
        off_deg, lean_deg = side * seen["off_plane_deg"], side * seen["lean_deg"]
        if seen["height_agl_ft"] < GROUND_FT:  # steer for the centre line
            astray_deg = off_deg + 0.08 * seen["aside_ft"]
            return -0.03 * lean_deg, -effort * (0.04 * astray_deg + 0.8 * seen["yaw_rate_rad_s"])
        rudder = -0.022 * per_yaw * off_deg - 0.5 * min(per_yaw, 1) * seen["yaw_rate_rad_s"]
        aileron = per_bank * (clip(-off_deg * seen["upright"], -10, 10) - lean_deg)
        return effort * aileron, effort * rudder

    def _botch(self, seen: dict[str, float]) -> tuple[float, float, float, float]:
        """A dropped wing, a pull let go too early, or a boot of rudder."""
        on = seen["rotation_deg"] < 200
        blunders = [(0, 0, 0, 0), (0, 0.6 * on, 0, 0), (0, 0, 0.55 * on, 0), (0, 0, 0, 0.9 * on)]
        return blunders[self._blunder]

    def _move(self, wish: np.ndarray) -> list[float]:
        style = self._style
        self._wander += -0.2 * self._wander + sqrt(1 - 0.8**2) * self._rng.normal(size=4)
        self._hand += (1 - style.smoothing) * (wish - self._hand)
        stick = self._hand + style.noise * self._wander * (0, 1, 1, 1)
        if style.keys:
            gap = stick - self._held
            presses = np.clip(np.trunc(gap / (0.8 * KEY_STEP)), -2, 2)
            self._held += KEY_STEP * presses
            if not presses[2] and abs(gap[2]) > TRIM_STEP:
                self._held[2] += TRIM_STEP * np.sign(gap[2])
            stick = self._held
        return np.clip(stick, LOWEST[2:], HIGHEST[2:]).tolist()  # type: ignore[no-any-return]
