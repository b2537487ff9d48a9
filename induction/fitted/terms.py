"""The aerodynamic terms of the fitted model. Each of its equations is a sum of one set of them.

Each term is about 1 at most. Those that only refine another are scaled down, so that the ridge
keeps them near 0 until flights show a need for them. A tick is long beside a roll's or a pitch's
own answer, so some terms come again times the damping, as in the series of an exponential.
"""

from typing import Any, NamedTuple

from flightgear.maths import Maths

MINOR, SLIGHT = 0.3, 0.1
BENDS = (0.7, 1.0, 1.2, 1.4, 1.7)  # of attack: where the wing's answer may change, to its stall
UNIT_RAD = 0.2  # of attack and of slip

Terms = list[Any]


class Flow(NamedTuple):
    """What the airframe meets. Speed and the propeller's rate are shares of the most that flew."""

    speed: Any
    density: Any  # its square root, as a share of that at sea level
    attack: Any  # the sine, over UNIT_RAD
    slip: Any
    p: Any  # the rates, against the air
    q: Any
    r: Any
    across: Any  # gravity's share along the right wing
    under: Any  # and downwards from the pilot
    power: Any  # the throttle of a running engine, with a lag
    spin: Any  # of the propeller
    heavy: Any  # the extra weight, as a share of the most that is tried


class Stick(NamedTuple):
    power: Any  # the throttle of a running engine
    aileron: Any
    elevator: Any
    rudder: Any


def lift_terms(f: Flow, stick: Stick, m: Maths) -> Terms:
    pressure, a, damping = f.speed * f.speed, f.attack, f.speed * f.density
    lift, wash = pressure * a, f.spin * f.spin * f.density * f.density
    bent = [pressure * m.maximum(a - bend, 0.0) for bend in BENDS]
    main = [pressure, lift, pressure * stick.elevator, damping * f.q, f.power]
    minor = [lift * a, *bent, pressure * m.maximum(-a, 0.0), pressure * abs(stick.elevator)]
    minor += [f.heavy * pressure, f.heavy * lift, f.power * a, f.power * stick.elevator]
    slight = [wash, wash * a, wash * stick.elevator, lift * damping, pressure * damping]
    slight += [damping * f.under, pressure * f.slip * f.slip]
    return main + [MINOR * term for term in minor] + [SLIGHT * term for term in slight]


def pitching_terms(f: Flow, old: Stick, new: Stick, m: Maths) -> Terms:
    """The new stick takes over early in the tick."""
    pressure, damping = f.speed * f.speed, f.speed * f.density
    moved, thrust = pressure * (old.elevator - new.elevator), f.power * f.density * f.density
    minor = [moved, pressure * f.q, f.power * f.speed, thrust, new.power - f.power, f.p * f.r]
    minor += [pressure * damping * new.elevator, f.heavy * f.power, f.spin * damping]
    slight = [moved * damping, damping * damping * f.q, pressure * f.attack * new.elevator]
    slight += [f.spin * f.r, pressure * f.p * f.slip, f.power * f.q, thrust * pressure]
    slight += [f.heavy * pressure * new.elevator, f.heavy * damping * f.q, pressure * abs(f.slip)]
    blown = f.power * new.elevator  # a strong propeller's wash does much of the elevator's work
    minor += [blown * f.power, blown * f.speed, thrust * new.elevator, new.power * new.elevator]
    minor += [f.power * f.power, new.elevator, new.elevator * f.speed]
    return lift_terms(f, new, m) + [MINOR * t for t in minor] + [SLIGHT * t for t in slight]


def sideways_terms(f: Flow, old: Stick, new: Stick, m: Maths) -> Terms:
    pressure, a, damping = f.speed * f.speed, f.attack, f.speed * f.density
    slip, rolling, yawing = pressure * f.slip, damping * f.p, damping * f.r
    aileron, rudder = pressure * new.aileron, pressure * new.rudder
    moved, wash = pressure * (old.aileron - new.aileron), f.spin * f.spin * f.density * f.density
    stalled = m.maximum(a - BENDS[2], 0.0)
    main = [pressure, slip, rolling, yawing, aileron, rudder, f.power]
    minor = [pressure * a, slip * a, rolling * a, yawing * a, aileron * a, moved, f.q * f.r]
    minor += [rolling * damping, aileron * damping, slip * damping, f.p * f.q, f.power * f.q]
    minor += [pressure * (old.rudder - new.rudder), f.power * new.rudder, f.power * a]
    slight = [wash, wash * a, wash * new.rudder, wash * f.slip, f.spin * damping, f.spin * f.q]
    slight += [yawing * damping, rudder * damping, moved * damping, pressure * f.r, abs(aileron)]
    slight += [damping * f.across, f.power * f.speed, new.power - f.power, pressure * new.elevator]
    slight += [f.heavy * pressure * a, f.heavy * pressure, f.heavy * aileron, f.heavy * rolling]
    slight += [rolling * stalled, yawing * stalled, pressure * stalled, pressure * damping * a]
    return main + [MINOR * term for term in minor] + [SLIGHT * term for term in slight]


def spinning_terms(f: Flow, new: Stick) -> Terms:
    """For the propeller's rate."""
    air, speed = f.density * f.density, f.speed / f.density
    loads = [air * f.spin * f.spin, air * f.spin * speed, air * speed * speed]
    pull = new.power * f.spin
    return [
        *loads,
        pull,
        pull * air,
        f.spin,
        new.power,
        new.power * air,
        new.power * new.power,
        f.power,
        air,
    ]
