"""Checking that each control has its effect on an aircraft."""

from flightgear.simulator import Simulator, Start
from flightgear.state import RATE_HZ, Controls, Sample


def _after(simulator: Simulator, start: Start, controls: Controls, seconds: float) -> Sample:
    sample = simulator.reset(start)
    for _ in range(round(seconds * RATE_HZ)):
        sample = simulator.step(controls)
    return sample


def dead_controls(simulator: Simulator) -> list[str]:
    """The controls that do nothing, or work the wrong way."""
    dead, cruise = [], Controls(magnetos=3, throttle=0.75)
    if (
        not _after(simulator, Start(engine="stopped"), cruise._replace(starter=1), 4).engine_rpm
        > 50
    ):
        dead.append("starter")
    running = Start(engine="running")
    on, off = (_after(simulator, running, cruise._replace(magnetos=m), 1) for m in (3, 0))
    if off.engine_running or not on.engine_running:
        dead.append("magnetos")
    for control, low, high, effect, least, seconds in (
        ("throttle", 0.0, 1.0, "airspeed_kt", 1.0, 2.0),
        ("aileron", -0.3, 0.3, "roll_rate_rad_s", 0.1, 0.5),
        ("elevator", 0.1, -0.1, "pitch_rate_rad_s", 0.03, 0.5),
        ("rudder", -0.3, 0.3, "yaw_rate_rad_s", 0.03, 0.5),
    ):
        less, more = (
            getattr(
                _after(simulator, running, cruise._replace(**{control: value}), seconds), effect
            )
            for value in (low, high)
        )
        if not more - less > least:
            dead.append(control)
    return dead
