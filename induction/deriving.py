"""The config that follows from a figure's elements and an aircraft, as plain data."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from flightgear.aircraft.profile import Profile
from flightgear.aircraft.qualities import Feel, Limits
from flightgear.files.documents import read_yaml
from flightgear.files.names import SHIPPED
from recorder.judging.elements import Element
from recorder.judging.rules import USUAL_ENTRY_KT, Data, check, figure_data, kind_of, least, most
from recorder.pilots.plans import Planner, Stage

MOST_STATES = 8
USUAL_PER_G = -0.25 * (100 / USUAL_ENTRY_KT) ** 2  # of a c172p's elevator, as it enters a loop
# Where the aircraft never rolls, these are the same, and plainer to read.
UNROLLED = {"nose_right_deg": "off_plane_deg", "lean_right_deg": "lean_deg"}
# For figures whose stages differ from flight to flight: the states, and what may change them.
UNSTAGED = {
    "takeoff": ([2, 3], ["airspeed_kt"]),
    "recovery": ([2, 3], ["upright", "vertical_speed_fps"]),
    "": ([5, 5], ["airspeed_kt", "pitch_deg", "rotation_deg", "rolled_deg", "swung_deg"]),
}
SIDEWAYS = (
    "off_plane_deg",
    "wing_tilt_deg",
    "turned_deg",
    "swung_deg",
    "roll_deg",
    "beta_deg",
    "aside_ft",
)
FOLLOWED = {"rotation_deg": 100, "rolled_deg": 120, "swung_deg": 50, "pitch_deg": 50}


@cache
def _settings() -> Data:
    return read_yaml(SHIPPED / "common" / "settings.yaml")


def _laws(role: str, feel: Feel, limits: Limits, *, rolls: bool) -> Data:
    """Each step moves this aircraft about as much as it moves a c172p."""
    speed_kt, share = limits.entry_kt, USUAL_ENTRY_KT / 100
    per_g = feel.elevator(1, speed_kt, 0.75) - feel.elevator(0, speed_kt, 0.75)
    sizes = {
        "throttle": 1.0,
        "elevator": per_g / USUAL_PER_G,
        "aileron": feel.aileron_share(speed_kt) * share,
        "rudder": feel.rudder_share(speed_kt, 0.75) * share**2,
    }
    laws = {}
    for name, usual in _settings()["controls"].items():
        size = 3.0 if role in ("pivot", "spin") and name != "throttle" else sizes[name]
        law = {key: round(size * value, 4) for key, value in usual.items()}
        laws[name] = law | _settings()["roles"][role][name]
        for key in laws[name].keys() & {"inputs", "damping"}:
            laws[name][key] = [s if rolls else UNROLLED.get(s, s) for s in laws[name][key]]
    return laws


def _margins(shape: Sequence[Element], feel: Feel, limits: Limits) -> Data:
    """The mark tempts a harder pull and a slower top. These leave room for a gust, to the end."""
    g, push, slowest = limits.most_g[0], limits.negative_g[0], limits.slowest_kt
    kind, alpha = kind_of(shape), feel.most_alpha_deg
    if kind in ("takeoff", "recovery", ""):
        return {}
    margins = {
        "g_margin": most("load_factor_g", None, 0.89 * g, aim=0.79 * g),
        "push_margin": least("load_factor_g", 0, None, push - 0.2, aim=push - 0.5),
        "climb_margin": check("vertical_speed_fps", None, 6, over="exit", aim=2.5),
    }
    if not any(each.by_pitch for each in shape):
        margins["peak_alpha_deg"] = most("alpha_deg", None, alpha + 3, aim=alpha - 1)
        margins["kt_margin"] = least(
            "airspeed_kt", slowest, None, -0.27 * slowest, aim=-0.41 * slowest
        )
    if kind != "loop" or len(shape) > 1:
        margins["bank_margin"] = check("roll_deg", None, 3.5, over="exit", aim=1)
    return margins


def _states(stages: Sequence[Stage]) -> list[Stage]:
    """Those that get a state each. With too many, the parts of loops are joined first."""
    kept = list(stages)
    for spare in sorted((s for s in stages if s.optional), key=lambda stage: stage.level is None):
        if len(kept) > MOST_STATES:
            kept.remove(spare)
    if len(kept) > MOST_STATES:
        raise ValueError(
            f"they need {len(kept)} states, and a figure may have {MOST_STATES}; "
            "make two figures of it, and join them in a routine"
        )
    return kept


def _training(
    shape: Sequence[Element], stages: list[Stage], figure: Data, profile: Profile
) -> Data:
    assert profile.feel and profile.limits
    feel, limits, kind = profile.feel, profile.limits, kind_of(shape)
    scale, usual = limits.entry_kt / USUAL_ENTRY_KT, _settings()["training"]
    states = [] if kind in UNSTAGED else _states(stages)
    roles = list(dict.fromkeys(stage.role for stage in states)) or [kind or "unknown"]
    several, watched = len(roles) > 1, [stage.signal for stage in states[:-1]]
    sizes, thresholds = UNSTAGED.get(kind) or ([max(len(states) - 1, 2), len(states)], watched)
    laws = {role: _laws(role, feel, limits, rolls=several) for role in (*roles, "unknown")}
    spreads = usual["refinement"]["spreads"]
    follow = {each.progress[0]: FOLLOWED[each.progress[0]] for each in shape if each.progress}
    refinement: dict[str, Any] = {
        "spreads": {n: s * scale if n.endswith(("_kt", "_fps")) else s for n, s in spreads.items()},
        "margins": _margins(shape, feel, limits),
        "follow": follow | ({"airspeed_kt": 40 * scale} if kind not in ("recovery", "") else {}),
    }
    if kind == "takeoff":
        refinement["follow"] = {"height_agl_ft": 100, "airspeed_kt": 15 * scale}
        refinement["true_steps"] = 16  # it has few numbers, and each flight on wheels is slow
    if not several and kind not in ("recovery", ""):
        checks = figure["checks"].items()
        refinement["lateral_checks"] = [name for name, c in checks if c.get("signal") in SIDEWAYS]
    return dict(usual) | {
        "states": sizes,
        "thresholds": list(dict.fromkeys(thresholds)),
        "controls": laws["unknown" if several else roles[0]],
        "roles": {role: laws[role] for role in roles if several},
        "stages": [
            {"role": s.role, "signal": s.signal or None, "rising": s.rising, "level": s.level}
            for s in states * several
        ],
        "refinement": usual["refinement"] | refinement,
    }


def derived(name: str, shape: Sequence[Element], profile: Profile, *, cold: bool) -> Data:
    """Raises ValueError for a shape that no automaton of MOST_STATES can fly."""
    assert profile.feel and profile.limits and profile.envelope
    cold = cold and profile.switches
    figure = {"name": name} | figure_data(shape, profile.feel, profile.limits, cold=cold)
    stages = Planner(profile.feel, profile.limits, profile.envelope).stages(shape) if shape else []
    plan = [stage.phase for stage in stages]
    if cold and kind_of(shape) == "loop":
        plan.insert(0, {"throttle": 0.85, "until": {"elapsed_s": [1.5, 3]}})
    return {
        "figure": figure,
        "training": _training(shape, stages, figure, profile),
        "script": {"plan": plan, "styles": _settings()["styles"]},
    }
