"""A JSBSim model made ready for the jsbsim module, with what FlightGear would give it."""

import re
import tempfile
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self
from xml.etree.ElementTree import Element, tostring

import jsbsim

from flightgear.aircraft import mixture
from flightgear.aircraft.hangar import JSBSIM, Aircraft, normal, working_engines
from flightgear.aircraft.profile import EmbeddedProfile
from flightgear.embedded import pruning
from flightgear.errors import AerobatError
from flightgear.files import saving
from flightgear.local import install

# The base class drops every message. It is held here because a thread that ends with the only
# reference to its logger frees it without Python's lock, which aborts the process.
_SILENCE = jsbsim.FGLogger()
_LB_PER_GALLON = 6.0
# What FlightGear copies out of a model at each step, for the model to read back: to, from, factor.
_COPIED = (
    (r"/consumables/fuel/(tank.*)/level-lbs", r"propulsion/\1/contents-lbs", 1.0),
    (r"/consumables/fuel/(tank.*)/level-gal_us", r"propulsion/\1/contents-lbs", 1 / _LB_PER_GALLON),
    (r"/consumables/fuel/(tank.*)/level-norm", r"propulsion/\1/pct-full", 0.01),
    (r"/velocities/airspeed-kt", "velocities/vc-kts", 1.0),
)
_LEVERS = {  # where FlightGear itself puts them
    f"/controls/engines/engine{index}/{lever}": 1.0
    for index in ("", "[1]", "[2]", "[3]")
    for lever in ("mixture", "propeller-pitch")
}


def _as_in_flightgear(model: Element, own: dict[str, float], *, wheels: bool) -> dict[str, float]:
    """What the aircraft's files set, its fuel too; fine pitch; and the gear up in the air."""
    read = pruning.reads(model)
    settings = {path: own[path] for path in sorted(read & own.keys()) if path[0] != "/"}
    settings |= {f"fcs/advance-cmd-norm[{engine}]": 1.0 for engine in working_engines(model)}
    for index in range(len(model.findall("propulsion/tank"))):
        tank = normal(f"/consumables/fuel/tank[{index}]")
        for unit, pounds in (("level-gal_us", _LB_PER_GALLON), ("level-lbs", 1.0)):
            if level := own.get(f"{tank}/{unit}"):
                settings[f"propulsion/tank[{index}]/contents-lbs"] = pounds * level
    if not wheels and "gear/gear-cmd-norm" in read:
        settings |= {"gear/gear-cmd-norm": 0, "gear/gear-pos-norm": 0}
    return settings


class ModelError(AerobatError):
    """The aircraft has no model here that the jsbsim module can fly."""


@dataclass(frozen=True)
class Assembly:
    xml: bytes
    engines: Path
    working: list[int]  # the engines' indexes
    inputs: dict[str, float] = field(default_factory=dict)  # what the model reads but lacks
    settings: dict[str, float] = field(default_factory=dict)  # set after those
    mirrors: dict[str, tuple[str, float]] = field(default_factory=dict)  # to: from, and a factor
    release: str | None = None  # of the FlightGear that the model comes from

    @classmethod
    def of(cls, profile: EmbeddedProfile, data: Path | None, *, wheels: bool) -> Assembly:
        """From the user's own FlightGear, unless `data` is the data folder of another."""
        release, defaults, settings = None, {}, {}
        if profile.source == "flightgear":
            own = Aircraft.named(profile.model, data)
            if own.flight_model != JSBSIM:
                raise ModelError(f"it is made for {own.flight_model}, and not for JSBSim.")
            file, generic = own.model_file, own.data / "Aircraft/Generic/JSBSim"
            folders = file.with_name("Engines"), file.with_name("engines"), generic / "Engines"
            engines, systems = next(filter(Path.is_dir, folders), file.parent), generic / "Systems"
            release, defaults = install.release(own.data), _LEVERS | own.numbers
        else:
            home, engines, systems = install.packaged_model(profile.model)
            file = home / f"{profile.model}.xml"
        tree = pruning.load(file, [systems], contacts=profile.wheels * wheels)
        if profile.as_in_flightgear:
            settings = _as_in_flightgear(tree, defaults, wheels=wheels)
        bare = cls._with_inputs(pruning.without_systems(tree), engines, defaults)
        fdm = bare.load()
        has_node = fdm.get_property_manager().hasNode
        pruning.prune(
            tree, profile.damage, profile.constants, lambda p: p not in bare.inputs and has_node(p)
        )
        pruned = cls._with_inputs(tree, engines, defaults | profile.constants)
        mirrors = {
            path: (match.expand(source), factor)
            for path in pruned.inputs
            for pattern, source, factor in _COPIED
            if (match := re.fullmatch(pattern, path)) and has_node(match.expand(source))
        }
        given = profile.mirrors | (profile.wheel_mirrors if wheels else {})
        mirrors |= {to: (source, 1.0) for to, source in given.items()}
        return replace(pruned, settings=settings, mirrors=mirrors, release=release)

    @classmethod
    def _with_inputs(cls, tree: Element, engines: Path, defaults: dict[str, float]) -> Self:
        whole = cls(tostring(tree), engines, working_engines(tree))
        whole.load({path: defaults.get(path, 0.0) for path in sorted(pruning.reads(tree))})
        return whole

    @property
    def levers(self) -> list[str]:
        """Of the mixture: JSBSim's own, and any of FlightGear's that the model reads instead."""
        own = [f"fcs/mixture-cmd-norm[{engine}]" for engine in self.working]
        return [*own, *filter(mixture.is_lever, self.inputs)]

    def setting(self, values: dict[str, float]) -> Self:
        return replace(self, settings=self.settings | values)

    def load(self, if_missing: dict[str, float] | None = None) -> Any:
        """A new instance. Those of `if_missing` that it lacks are added to the inputs."""
        jsbsim.set_logger(_SILENCE)
        jsbsim.FGJSBBase().debug_lvl = 0  # type: ignore[no-untyped-call]
        fdm = jsbsim.FGFDMExec(None)
        try:
            with (
                saving.writing(Path(tempfile.gettempdir(), "a temporary file")),
                tempfile.TemporaryDirectory(prefix="aerobat-") as folder,
            ):
                Path(folder, "model.xml").write_bytes(self.xml)
                if not fdm.load_model_with_paths("model", folder, str(self.engines), folder, False):
                    raise ModelError("JSBSim refuses it.")
        finally:  # freeing an instance that reads a missing property aborts the process
            has_node = fdm.get_property_manager().hasNode
            self.inputs.update({k: v for k, v in (if_missing or {}).items() if not has_node(k)})
            for path, value in (self.inputs | self.settings).items():
                fdm[path] = value
        return fdm
