"""Where flights start, and in what conditions."""

import zlib
from dataclasses import replace
from math import ceil, inf
from typing import Annotated, Literal, NamedTuple

import numpy as np
from pydantic import AfterValidator, BeforeValidator, Field

from flightgear.files.documents import Document
from flightgear.simulator import Engine, Start
from flightgear.state import AIRBORNE_FT, Sample, clip
from recorder.upsets import draw_upset

MOST = 100_000  # of any range, in its own unit


def _ordered(span: tuple[float, float]) -> tuple[float, float]:
    if max(map(abs, span)) > MOST:
        raise ValueError(f"keep it within {MOST:,} of 0")
    if span[0] > span[1]:
        raise ValueError(f"write the lower end first: [{span[1]:g}, {span[0]:g}]")
    return span


# [low, high], or one number
Span = Annotated[
    tuple[float, float],
    BeforeValidator(lambda value: (value, value) if isinstance(value, int | float) else value),
    AfterValidator(_ordered),
]
Conditions = Literal["standard", "hard", "upset"]

MODERATE_TURBULENCE = 4
MOST_WEIGHT_LB, MOST_LATE_S, MOST_LOST = 300.0, 0.1, 0.1  # that hard conditions add


class Slack(NamedTuple):
    """How far outside the trained starts a flight may begin."""

    speed_kt: float
    bank_deg: float
    pitch_deg: float
    below_ft: float
    above_ft: float


NEAR = Slack(5, 5, 10, 50, 500)  # for a pilot who engages an autopilot
FAR = Slack(15, 20, 15, 1000, inf)  # for the guard
ROLLING_KT = 25.0  # on the ground, the wind alone may show as much


def generator(seed: int, purpose: str, index: int = 0) -> np.random.Generator:
    """Random numbers that no other purpose shares, so that tests never repeat training's starts."""
    return np.random.default_rng([seed, zlib.crc32(purpose.encode()), index])


class Starts(Document):
    """Ranges from which each start is drawn evenly."""

    runway: bool = False  # at rest on the ground
    upset: bool = False  # inverted, in a spiral dive or stalled, at a speed of its own
    airspeed_kt: Span
    altitude_ft: Span
    heading_deg: Span = (0, 360)
    roll_deg: Span = (0, 0)
    pitch_deg: Span = (0, 0)
    wind_kt: Span = (0, 0)  # from any side. FlightGear has it only for a start on the runway.
    engine: list[Engine] = Field(min_length=1)  # taken in turn
    turbulence: list[Annotated[int, Field(ge=0, le=7)]] = Field(default=[0], min_length=1)

    def draw(
        self, seed: int, purpose: str, index: int, conditions: Conditions = "standard"
    ) -> Start:
        rng = generator(seed, purpose, index)
        hard = conditions == "hard"
        severities = [*self.turbulence, MODERATE_TURBULENCE] if hard else self.turbulence
        start = Start(
            runway=self.runway,
            airspeed_kt=rng.uniform(*self.airspeed_kt),
            altitude_ft=rng.uniform(*self.altitude_ft),
            heading_deg=rng.uniform(*self.heading_deg),
            roll_deg=rng.uniform(*self.roll_deg),
            pitch_deg=rng.uniform(*self.pitch_deg),
            engine=self.engine[index % len(self.engine)],
            turbulence=severities[int(rng.random() * len(severities))],
            wind_kt=rng.uniform(*((0, 20) if hard else self.wind_kt)),
            wind_from_deg=(hard or self.wind_kt[1] > 0) * rng.uniform(0, 360),
            extra_weight_lb=hard * rng.uniform(0, MOST_WEIGHT_LB),
            extra_latency_s=hard * rng.uniform(0, MOST_LATE_S),
            packet_loss=hard * rng.uniform(0, MOST_LOST),
            seed=int(rng.integers(2**30)),
        )
        return with_upset(start, rng, index, 0) if self.upset else start

    def advice(self, sample: Sample, slack: Slack) -> str:
        """What a pilot must do to come within these starts, if anything."""
        flying = sample.height_agl_ft > AIRBORNE_FT
        if self.runway:
            return "stop on a runway" if flying or sample.airspeed_kt > ROLLING_KT else ""
        if self.upset:
            return ""
        short_ft = self.altitude_ft[0] - sample.height_agl_ft
        excess_ft = min(sample.altitude_ft - self.altitude_ft[1], -short_ft)
        faster_kt = _beyond(sample.airspeed_kt, self.airspeed_kt)
        higher_deg = _beyond(sample.pitch_deg, self.pitch_deg)
        if short_ft > slack.below_ft:
            return f"climb {100 * ceil(short_ft / 100):.0f} ft"
        if excess_ft > slack.above_ft:
            return f"descend {100 * ceil(excess_ft / 100):.0f} ft"
        if abs(_beyond(sample.roll_deg, self.roll_deg)) > slack.bank_deg:
            return "level the wings"
        if abs(faster_kt) > slack.speed_kt:
            way = "slow down" if faster_kt > 0 else "speed up"
            return f"{way} to {sample.airspeed_kt - faster_kt:.0f} kt"
        if abs(higher_deg) > slack.pitch_deg:
            return "lower the nose" if higher_deg > 0 else "raise the nose"
        return ""


def _beyond(value: float, span: tuple[float, float]) -> float:
    return value - clip(value, span[0], span[1])


def with_upset(start: Start, rng: np.random.Generator, index: int, latest_s: float) -> Start:
    upset = draw_upset(rng, index, latest_s)
    placed = start if upset.at_s else upset.placed(start, start.heading_deg, start.altitude_ft)
    return replace(placed, upset=upset)
