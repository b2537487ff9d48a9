"""A short trial flight, which needs to know nothing of the aircraft beforehand."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from flightgear.aircraft.hangar import Aircraft
from flightgear.aircraft.measuring import BEYOND_G, Assumed, measured
from flightgear.aircraft.profile import Profile
from flightgear.arrays import Floats
from flightgear.errors import AerobatError
from flightgear.simulator import FlightEnded, Simulator, Start, StartError
from flightgear.state import RATE_HZ, Controls, Sample, clip

FIRST_KT = 110.0
HEIGHT_FT = 6000.0
STALLING_S = 4
SIDE_BY_SECOND = (0, 1, 0, 0, 1, 0), (1, 0, 0, 1, 0, 0)  # of the aileron, and of the rudder


def _flown(
    simulator: Simulator, speed_kt: float, seconds: int, stick: Callable[[float, Sample], Controls]
) -> Floats:
    samples = [
        simulator.reset(Start(airspeed_kt=speed_kt, altitude_ft=HEIGHT_FT, engine="running"))
    ]
    try:
        for tick in range(seconds * RATE_HZ):
            samples.append(simulator.step(stick(tick / RATE_HZ, samples[-1])))
    except FlightEnded as end:
        raise StartError(f"The trial flight stopped: {end.mishap or 'a key was pressed'}.") from end
    return np.array(samples[2:])


def _rocking(
    elevators: Sequence[float], throttle: float, aileron: float, rudder: float
) -> Callable[[float, Sample], Controls]:
    """Each elevator in turn, while the aileron and the rudder go one way and then the other."""

    def stick(time_s: float, _: Sample) -> Controls:
        second, way = int(time_s), 1 if time_s % 1 < 0.45 else -1
        rolling, yawing = (way * each[second] for each in SIDE_BY_SECOND)
        elevator = clip(elevators[second * len(elevators) // 6], -1, 1)
        return Controls(3, 0, throttle, aileron * rolling, elevator, rudder * yawing)

    return stick


def _declared(profile: Profile) -> Assumed:
    """Some aircraft give their own limits."""
    own, usual = dict[str, float](), Assumed()
    with suppress(AerobatError):
        own = Aircraft.named(profile.live.aircraft).numbers if profile.live else {}
    bearable_g = own.get("/limits/max-positive-g") or np.inf
    return Assumed(
        clip(bearable_g / BEYOND_G, 3.5, usual.most_g), never_kt=own.get("/limits/vne") or np.inf
    )


@dataclass(frozen=True)
class Trial:
    given: Profile
    flights: Sequence[Floats] = ()
    assumed: Assumed | None = None

    def profile(self, takes: Sequence[Floats] = ()) -> Profile:
        """With the limits widened to those of any takes flown since."""
        return measured(self.given, takes, self.flights, self.assumed)


def tried(simulator: Simulator, profile: Profile, notify: Callable[[str], None]) -> Trial:
    """Rock it at a guessed speed, then at two that suit it, and stall it. A whole profile needs
    no flight."""
    if profile.is_whole:
        return Trial(profile)
    notify(
        f"A short trial flight will show how the {profile.name} flies. Leave the controls alone."
    )
    flights = [_flown(simulator, FIRST_KT, 6, _rocking((0, -0.15, 0.05), 0.75, 0.15, 0.15))]
    trial = Trial(profile, flights, _declared(profile))
    for share, throttle in ((2.0, 0.3), (2.4, 1.0)):
        known = trial.profile()
        assert known.feel and known.limits
        feel, speed_kt = known.feel, min(share * known.limits.stall_kt, 400)
        elevators = [feel.elevator(load_g, speed_kt, throttle) for load_g in (1, 2.2, 0.3)]
        sideways = 0.4 * feel.aileron_share(speed_kt), 0.3 * feel.rudder_share(speed_kt, throttle)
        stick = _rocking(elevators, throttle, *(min(each, 0.5) for each in sideways))
        flights.append(_flown(simulator, speed_kt, 6, stick))

    def stalling(time_s: float, _: Sample) -> Controls:
        return Controls(3, 0, 0.5, 0, max(1.3 * feel.most_elevator * time_s / STALLING_S, -1), 0)

    flights.append(_flown(simulator, 0.7 * speed_kt, STALLING_S, stalling))
    notify(summary(trial.profile()))
    return trial


def summary(profile: Profile) -> str:
    assert profile.feel and profile.limits
    limits = profile.limits
    return (
        f"The {profile.name} stalls at about {limits.stall_kt:g} kt, and rolls "
        f"{profile.feel.roll_deg_s(limits.entry_kt):.0f} degrees a second at {limits.entry_kt:g} "
        f"kt. A clean figure keeps within {limits.most_g[0]:g} g and {limits.most_kt[0]:g} kt."
    )
