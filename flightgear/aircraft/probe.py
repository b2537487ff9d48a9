"""Checking that each control has its effect on an aircraft."""

from flightgear.aircraft.profile import Profile
from flightgear.simulator import Simulator, Start
from flightgear.state import RATE_HZ, Controls, Sample


def _after(simulator: Simulator, start: Start, controls: Controls, seconds: float) -> Sample:
    sample = simulator.reset(start)
    for _ in range(round(seconds * RATE_HZ)):
        sample = simulator.step(controls)
    return sample


def _dead_switches(simulator: Simulator, running: Start, cruise: Controls) -> list[str]:
    cranked = _after(simulator, Start(engine="stopped"), cruise._replace(starter=1), 4)
    on, off = (_after(simulator, running, cruise._replace(magnetos=m), 1) for m in (3, 0))
    working = {
        "starter": cranked.engine_rpm > 50,
        "magnetos": on.engine_running > off.engine_running,
    }
    return [name for name, works in working.items() if not works]


def dead_controls(simulator: Simulator, profile: Profile) -> list[str]:
    """The controls that do nothing, or work the wrong way."""
    cruise = Controls(magnetos=3, throttle=0.75)
    running = Start(
        engine="running", airspeed_kt=profile.envelope.cruise_kt if profile.envelope else 100
    )
    dead = _dead_switches(simulator, running, cruise) if profile.switches else []
    for control, low, high, effect, least, seconds in (
        ("throttle", 0.0, 1.0, "airspeed_kt", 1.0, 3.0),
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
