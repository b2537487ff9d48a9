"""JSBSim in this process, as a simulator."""

import random
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from math import cos, radians, sin
from pathlib import Path
from xml.etree.ElementTree import ParseError

import jsbsim

from flightgear.aircraft import mixture
from flightgear.aircraft.hangar import normal
from flightgear.aircraft.profile import DEFAULT_AIRCRAFT, STANDARD_CONTROLS, Profile, load_profile
from flightgear.embedded.assembly import Assembly, ModelError
from flightgear.errors import AerobatError
from flightgear.files.saving import DiskFull
from flightgear.local import install
from flightgear.simulator import Start, StartError, Upset
from flightgear.state import CONTROLS, FPS_PER_KT, RATE_HZ, Controls, Sample

STEPS_PER_TICK = 4
# Wheels need this many times as many steps: until they roll at GRIPPING_FPS, and then.
STIFF, GRIPPING_FPS = (3, 2), 40.0
LATENCY_S = 0.026  # from a sample to its answer taking effect, as measured in FlightGear
TRIAL_S = 6  # long enough to empty a carburettor that no tank feeds
ROLLING_KT = 5.0  # after that long at full throttle, an aircraft that is any slower is held

STALLED_RPM, CRANKED_RPM = 600.0, 2000.0
GOVERNING_S = 3  # for a constant-speed propeller to find its pitch
_FULL_POWER = Controls(magnetos=3, throttle=1)
_STATE = (
    "propulsion/engine/set-running",
    "attitude/psi-deg",
    "attitude/phi-deg",
    "attitude/theta-deg",
    "velocities/p-rad_sec",
    "velocities/q-rad_sec",
    "velocities/r-rad_sec",
    "velocities/h-dot-fps",
    "velocities/vc-kts",
    "position/h-sl-ft",
    "position/h-agl-ft",
    "position/lat-geod-deg",
    "position/long-gc-deg",
    "accelerations/Nz",
    "aero/alpha-deg",
    "aero/beta-deg",
)
_RPM, _POWER = "propulsion/engine/engine-rpm", "propulsion/engine/power-hp"
_STEERING = ("fcs/steer-cmd-norm", "/controls/flight/rudder")  # a model reads one or the other
_CONTROLS = (
    "propulsion/magneto_cmd",
    "propulsion/starter_cmd",
    "fcs/throttle-cmd-norm",
    "fcs/aileron-cmd-norm",
    "fcs/elevator-cmd-norm",
    "fcs/rudder-cmd-norm",
)


def default_aircraft() -> str:
    return DEFAULT_AIRCRAFT if install.find().data else "jsbsim-c172p"


class EmbeddedSimulator:
    """Flies a JSBSim model. A new instance for each flight keeps them apart."""

    def __init__(
        self,
        aircraft: str | Profile,
        *,
        steps_per_tick: int = STEPS_PER_TICK,
        data: Path | None = None,
    ) -> None:
        """`data` is the data folder of a FlightGear other than the user's own."""
        profile = load_profile(aircraft)
        if profile.embedded is None:
            raise ModelError(f"The aircraft {profile.name} has no embedded model.")
        self.aircraft = profile.name
        self.name = f"JSBSim {jsbsim.__version__}"
        self.description = profile.description
        self._profile = profile.embedded
        self._steps, self._data = steps_per_tick, data
        self._plain: dict[bool, Assembly] = {}  # without wheels, and with
        self._readied: dict[tuple[bool, float], Assembly] = {}  # by wheels, and by height
        self.release = self._ready(Start()).release  # of the FlightGear that the model comes from

    def _assembled(self, *, wheels: bool) -> Assembly:
        profile = self._profile
        try:
            assembly = Assembly.of(profile, self._data, wheels=wheels)
        except DiskFull:
            raise
        except (AerobatError, OSError, ParseError, RuntimeError, jsbsim.BaseError) as error:
            raise ModelError(f"The model of {self.aircraft} does not load: {error}") from error
        has_node = assembly.load().get_property_manager().hasNode
        named = [*profile.properties, *(at for at, _ in assembly.mirrors.values()), *profile.damage]
        for path in [*named, *filter(None, [profile.cargo]), *_STATE, *_CONTROLS[2:]]:
            if not path.startswith("/") and not has_node(path):
                raise ModelError(f"The model of {self.aircraft} has no property {path}.")
        return assembly.setting(profile.properties)

    def _ready(self, start: Start) -> Assembly:
        """The model, set up so that its engine runs and its wheels roll, as trials have shown.

        In FlightGear the aircraft's scripts and its pilot work the switches that the model reads.
        Where a trial fails, each of those is tried in its other position.
        """
        key = wheels, height_ft = start.runway, mixture.trial_height_ft(start.altitude_ft)
        if key not in self._readied:
            plain = self._plain[wheels] = self._plain.get(wheels) or self._assembled(wheels=wheels)
            if wheels:
                plain = plain.setting(self._ready(replace(start, runway=False)).settings)
            given = {*plain.mirrors, *plain.levers, *plain.settings, *self._profile.constants}
            switches = [path for path, value in plain.inputs.items() if value in (0, 1)]
            flips = [{p: 1 - plain.inputs[p]} for p in switches if p not in given]
            flips.sort(key=lambda flip: sum(flip.values()))  # a brake that is on, first
            tried = (plain.setting(flip) for flip in [{}, *flips])
            passed = (self._rolling(a) if wheels else self._firing(a, height_ft) for a in tried)
            if (assembly := next(filter(None, passed), None)) is None:
                raise ModelError(
                    f"The embedded {self.aircraft} "
                    + (
                        "does not roll at full throttle, with any of its brakes released."
                        if wheels
                        else f"has an engine that does not keep running at {height_ft:,.0f} ft, "
                        "at any mixture. It may have no fuel in a tank that feeds it."
                    )
                )
            self._readied[key] = assembly
        return self._readied[key]

    def _after_trial(self, assembly: Assembly, start: Start) -> Sample:
        self._begin(assembly, start)
        return [self.step(_FULL_POWER) for _ in range(TRIAL_S * RATE_HZ)][-1]

    def _firing(self, assembly: Assembly, height_ft: float) -> Assembly | None:
        """With its best mixture, if the engine then keeps running."""
        start = Start(altitude_ft=height_ft, engine="running")
        self._begin(assembly, start)
        self._apply(_FULL_POWER)

        def torque(lever: float) -> float:
            for path in assembly.levers:
                self._fdm[path] = lever
            self._fdm.run()
            self._fdm.run()  # an engine that has died takes a step to fire again
            return float(self._fdm[_POWER] / max(self._rpm(), 1))

        lever = mixture.best_mixture(torque) if self._rpm() else 1.0
        leaned = assembly.setting(dict.fromkeys(assembly.levers, lever))
        return leaned if self._after_trial(leaned, start).engine_running else None

    def _rolling(self, assembly: Assembly) -> Assembly | None:
        last = self._after_trial(assembly, Start(runway=True, engine="running"))
        return assembly if last.airspeed_kt > ROLLING_KT else None

    def reset(self, start: Start) -> Sample:
        first = self._begin(self._ready(start), start)
        if fault := start.engine_fault(first):
            raise StartError(f"The embedded {self.aircraft} cannot start as asked: {fault}.")
        return first

    def _begin(self, assembly: Assembly, start: Start) -> Sample:
        fdm = self._fdm = assembly.load()
        manager = fdm.get_property_manager()

        def getter(path: str) -> Callable[[], float]:
            return manager.get_node(path).get_double_value  # type: ignore[no-any-return]

        def setter(path: str) -> Callable[[float], None]:
            return manager.get_node(path, True).set_double_value  # type: ignore[no-any-return]

        if self._profile.cargo:
            fdm[self._profile.cargo] += start.extra_weight_lb
        self._state = [getter(path) for path in _STATE]
        self._rpm = getter(_RPM) if manager.hasNode(_RPM) else float  # a turbine has none
        self._damage = [getter(path) for path in self._profile.damage]
        self._setters = [setter(path) for path in _CONTROLS]
        self._other_engines = assembly.working[1:]
        self._steering = [setter(path) for path in _STEERING if start.runway]
        self._copies = [  # some models read FlightGear's own controls
            (setter(path), CONTROLS.index(name))
            for name, paths in STANDARD_CONTROLS.items()
            for path in map(normal, paths)
            if self._profile.as_in_flightgear and path in assembly.inputs
        ]
        self._mirrors = [(setter(to), getter(at), by) for to, (at, by) in assembly.mirrors.items()]
        self._start, self._upset, self._ticks = start, start.later_upset, 0
        self._prepare_start(start, assembly)
        self._delay = round((LATENCY_S + start.extra_latency_s) * RATE_HZ * self._steps)
        self._in_transit: deque[tuple[int, Controls]] = deque()
        self._loss, self._chance = start.packet_loss, random.Random(start.seed).random
        return self._sample()

    def _place(self, start: Start) -> None:
        fdm = self._fdm
        fdm["ic/h-sl-ft"] = start.altitude_ft
        fdm["ic/vc-kts"] = start.airspeed_kt
        fdm["ic/psi-true-deg"] = start.heading_deg
        fdm["ic/theta-deg"] = start.pitch_deg
        fdm["ic/phi-deg"] = start.roll_deg
        if start.alpha_deg:
            speed_fps, alpha = fdm["ic/vt-fps"], radians(start.alpha_deg)
            fdm["ic/u-fps"], fdm["ic/w-fps"] = speed_fps * cos(alpha), speed_fps * sin(alpha)
        north, east = start.wind_fps
        carried = not start.runway
        over_ground = fdm["ic/vn-fps"] + carried * north, fdm["ic/ve-fps"] + carried * east
        fdm["ic/vn-fps"], fdm["ic/ve-fps"] = over_ground
        fdm["ic/vw-mag-fps"] = start.wind_kt * FPS_PER_KT
        fdm["ic/vw-dir-deg"] = start.wind_from_deg + 180
        fdm["ic/vn-fps"], fdm["ic/ve-fps"] = over_ground  # again: setting the wind moves it
        fdm.run_ic()

    def _place_again(self, start: Start) -> None:
        for name in ("vw-mag-fps", "v-fps", "w-fps"):  # of the first placement
            self._fdm[f"ic/{name}"] = 0
        self._place(start)

    def _throw(self, upset: Upset) -> None:
        fdm, now = self._fdm, self._sample()
        fdm["ic/lat-geod-deg"], fdm["ic/long-gc-deg"] = now.latitude_deg, now.longitude_deg
        for axis in "pqr":
            fdm[f"ic/{axis}-rad_sec"] = fdm[f"velocities/{axis}-rad_sec"]
        self._place_again(upset.placed(self._start, now.heading_deg, now.altitude_ft))

    def _prepare_start(self, start: Start, assembly: Assembly) -> None:
        fdm = self._fdm
        fdm.set_dt(1 / (RATE_HZ * self._steps))
        self._run = self._roll if start.runway else fdm.run
        fdm["ic/lat-geod-deg"], fdm["ic/long-gc-deg"] = 63.99, -22.61
        if start.runway:
            start = replace(
                start, altitude_ft=self._profile.standing_ft, airspeed_kt=0, roll_deg=0, pitch_deg=0
            )
        self._place(start)
        for engine, lever in reversed(list(zip(assembly.working, assembly.levers, strict=False))):
            fdm["propulsion/active_engine"] = engine
            if start.engine != "stopped":
                fdm["propulsion/set-running"] = engine
            fdm[lever] = assembly.settings.get(lever, 1)  # starting it has set full rich
        if start.engine != "stopped" and self._rpm is not float and self._rpm() < STALLED_RPM:
            self._crank(start)
        self._apply(start.controls)
        fdm["atmosphere/randomseed"] = start.seed + 1
        fdm["atmosphere/turb-type"] = 3 if start.turbulence else 0  # 3 is MIL-F-8785C
        fdm["atmosphere/turbulence/milspec/severity"] = start.turbulence
        fdm["atmosphere/turbulence/milspec/windspeed_at_20ft_AGL-fps"] = start.wind_kt * FPS_PER_KT
        # The engine and the load factor answer the new state, and the springs come to rest.
        for _ in range(self._steps * (RATE_HZ if start.runway else 1)):
            self._run()

    def _crank(self, start: Start) -> None:
        """JSBSim's own way to set an engine running stalls some constant-speed propellers."""
        fdm = self._fdm
        self._apply(Controls(magnetos=3, starter=1, throttle=0.75))
        for _ in range(TRIAL_S * RATE_HZ * self._steps):
            fdm.run()
            if self._rpm() > CRANKED_RPM:
                break
        self._apply(start.controls)
        for _ in range(GOVERNING_S * RATE_HZ * self._steps):
            fdm.run()
        self._place_again(start)

    def _roll(self) -> None:
        """One step, in several, until the aircraft is clear of the runway."""
        fdm, step_s = self._fdm, 1 / (RATE_HZ * self._steps)
        steps = STIFF[fdm["velocities/vg-fps"] > GRIPPING_FPS]
        fdm.set_dt(step_s / steps)
        for _ in range(steps):
            fdm.run()
        if fdm["position/h-agl-ft"] > 4 * self._profile.standing_ft:
            fdm.set_dt(step_s)
            self._run = fdm.run

    def _apply(self, controls: Controls) -> None:
        self._controls = controls
        magnetos, starter, throttle, aileron, elevator, rudder = self._setters
        for engine in self._other_engines:  # the switches work whichever is the active one
            self._fdm["propulsion/active_engine"] = engine
            magnetos(controls.magnetos)
            starter(controls.starter)
            self._fdm[f"fcs/throttle-cmd-norm[{engine}]"] = controls.throttle
            self._fdm["propulsion/active_engine"] = 0
        magnetos(controls.magnetos)
        starter(controls.starter)
        throttle(controls.throttle)
        aileron(controls.aileron)
        elevator(controls.elevator)
        rudder(-controls.rudder)  # JSBSim's rudder goes the other way
        for steer in self._steering:
            steer(controls.rudder)
        for copy, index in self._copies:
            copy(controls[index])

    def step(self, controls: Controls | None) -> Sample:
        now, in_transit, run = self._ticks * self._steps, self._in_transit, self._run
        if controls is not None and not (self._loss and self._chance() < self._loss):
            in_transit.append((now + self._delay, controls))
        if self._upset and self._ticks >= self._upset.at_s * RATE_HZ:
            self._throw(self._upset)
            self._upset = None
        for write, read, factor in self._mirrors:
            write(read() * factor)
        for step in range(now, now + self._steps):
            if in_transit and in_transit[0][0] == step:
                self._apply(in_transit.popleft()[1])
            run()
        self._ticks += 1
        return self._sample()

    def _sample(self) -> Sample:
        damage = max([read() for read in self._damage], default=0.0)
        state = [read() for read in self._state]
        return Sample._make((self._ticks / RATE_HZ, *state, *self._controls, self._rpm(), damage))
