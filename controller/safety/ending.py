"""Leaving a live aircraft in a safe state, however a run ends."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from controller.safety.levelling import Levelling, handling
from flightgear.errors import AerobatError
from flightgear.live.session import Notify
from flightgear.live.simulator import LiveSimulator
from flightgear.simulator import FlightEnded
from recorder.flight import GROUND_FT

LEVELLING_S = 20.0


@contextmanager
def levelled_afterwards(simulator: LiveSimulator, notify: Notify) -> Iterator[None]:
    """If our pilot still has the controls at the end, level off first. Ctrl-C cuts it short."""
    profile = simulator.profile
    try:
        yield
    finally:
        if simulator.flying and profile.guardable:
            levelling = Levelling(*handling(profile))
            simulator.deadline = time.monotonic() + LEVELLING_S
            notify("Levelling the aircraft...")
            with suppress(AerobatError, FlightEnded):
                sample = simulator.step(None)
                while not levelling.level and sample.height_agl_ft > GROUND_FT:
                    sample = simulator.step(levelling.act(sample))
