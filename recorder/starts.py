"""Where flights start, and in what conditions."""

import zlib
from dataclasses import replace
from typing import Annotated, Literal

import numpy as np
from pydantic import AfterValidator, BeforeValidator, Field

from flightgear.files.documents import Document
from flightgear.simulator import Engine, Start
from flightgear.state import Sample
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
# How far outside the trained starts a flight may begin.
START_SLACK = {"airspeed_kt": 15.0, "roll_deg": 20.0, "pitch_deg": 15.0}
START_SLACK_FT = 1000.0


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

    def oddity(self, sample: Sample) -> str:
        """Why a flight that begins with this sample is far from these starts, if it is."""
        if self.runway or self.upset:
            return ""
        if sample.height_agl_ft < self.altitude_ft[0] - START_SLACK_FT:
            return f"the start at {sample.height_agl_ft:.0f} ft is far below the trained ones"
        for name, slack in START_SLACK.items():
            (low, high), value = getattr(self, name), getattr(sample, name)
            if not low - slack <= value <= high + slack:
                return (
                    f"the start has {name} {value:.0f}, far outside the trained {low:g} to {high:g}"
                )
        return ""


def with_upset(start: Start, rng: np.random.Generator, index: int, latest_s: float) -> Start:
    upset = draw_upset(rng, index, latest_s)
    placed = start if upset.at_s else upset.placed(start, start.heading_deg, start.altitude_ft)
    return replace(placed, upset=upset)
