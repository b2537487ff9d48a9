"""The exported add-on in the real fgfs, with no Python at the controls."""

import shutil
from dataclasses import replace

import numpy as np
import pytest

import aerobat
from benchmarks import unattended
from benchmarks.addon import cruising
from controller.engagement import Engagement
from controller.legs import Leg
from controller.routine import Routine, load_flyer
from flightgear.local import install
from flightgear.signals import INDEX
from flightgear.simulator import Start
from flightgear.state import CONTINUOUS
from induction.truth.embedded import simulator
from recorder.flight import fly

pytestmark = pytest.mark.skipif(
    not (install.find().program and shutil.which("Xvfb")), reason="fgfs or Xvfb is not installed"
)

ODD = 'José\'s "best" <b>&amp; `loop` 100%s \\'
FEEDING = """
var feed = func(name, series, rows) {
    var addon = globals[addons.getNamespaceName(addons.registeredAddons()[0])];
    var pilot = addon.own[name].new(series);
    foreach (var row; rows) {
        var sample = {parents: [addon.Sample]};
        var numbers = split(" ", row);
        forindex (var k; numbers) sample[sample.fields[k]] = num(numbers[k]);
        var line = "";
        pilot.look(sample);
        var controls = addon.items(pilot.act(sample));
        foreach (var x; controls ~ [pilot.state, pilot.finished, pilot.trim.elevator])
            line ~= sprintf(" %.17g", x);
        say(line);
    }
};
once(func { foreach (var each; FLIGHTS) feed(each[0], each[1], each[2]); });
quit();
"""


@pytest.fixture
def live(request):
    if not request.config.getoption("live"):
        pytest.skip("it takes minutes; give --live")


def answers(flyer, release, flight):
    pilot = Engagement(flyer, release=release)
    return [
        [*pilot.act(sample), pilot.state, pilot.finished, pilot.trim.elevator]
        for sample in flight.samples
    ]


def pulling_hard(extended):
    (skill,) = extended.skills
    gains = skill.automaton.gains.copy()
    gains[:, CONTINUOUS.index("elevator"), INDEX["constant"]] -= 0.2
    eager = replace(skill, automaton=replace(skill.automaton, gains=gains))
    return replace(extended, skills=[eager])


def test_the_nasal_gives_the_controls_of_the_python(tmp_path):
    loop, level, turn = map(load_flyer, ("loop", "level", "turn"))
    flyers = {name: load_flyer(name) for name in ("paper", "loop-with-recovery", "takeoff")}
    flyers[ODD] = replace(loop, release="2020.3.16")
    flyers["1"] = Routine("1", [Leg(turn, {}), Leg(level, {"elapsed_s": 3}), Leg(loop, {})])
    cases = [(name, "standard", 0) for name in flyers] + [(ODD, "upset", 1)]
    cases += [("loop-with-recovery", "upset", index) for index in (1, 2, 6)]
    flyers["eager"] = pulling_hard(flyers["loop-with-recovery"])
    cases.append(("eager", "upset", 7))
    flights = []
    for name, conditions, index in cases:
        flyer = flyers[name]
        start = flyer.trial(5, "test", index, conditions)
        seconds = min(flyer.figure.seconds_from(start), 150)
        flights.append(fly(simulator("c172p"), flyer.pilot(), start, seconds))
    told = "".join(str(flight.notes) for flight in flights)
    assert all(words in told for words in ("guard", "handed back", "eased", "leg_ends"))
    fed = [
        [name, "2024.1", [" ".join(map(repr, row)) for row in flight.table.tolist()]]
        for (name, *_), flight in zip(cases, flights, strict=True)
    ]
    said = unattended.run(
        [aerobat.export(flyers, tmp_path)], FEEDING, {"FLIGHTS": fed}, aircraft="ufo"
    )
    wanted = [
        row
        for (name, *_), flight in zip(cases, flights, strict=True)
        for row in answers(flyers[name], "2024.1", flight)
    ]
    assert np.abs(np.loadtxt(said) - np.array(wanted, float)).max() < 1e-9


SCENES = """
var (ELEVATOR, TRIM) = ["/controls/flight/elevator", "/controls/flight/elevator-trim"];
var state = func getprop("/aerobat/state");
var engage = func(name) { once(func setprop("/aerobat/engage", name)); during(0.5); };
var note = func(key, value = nil) {
    once(func say(key, "=", value == nil ? getprop("/aerobat/message") : value()));
};
var begin = func(key) { cruise(HIGH); engage("loop"); during(3); note(key ~ " began", state); };
var stick = func abs(getprop(ELEVATOR)) + abs(getprop("/controls/flight/aileron"));

cruise(LOW); engage("loop"); note("low");
engage(ODD); note("other");
engage("none"); note("unknown");

begin("stick");
once(func setprop(ELEVATOR, -0.6));
note("stick"); note("stick centred", stick); note("stick trim", func getprop(TRIM));

begin("keys");
once(func controls.incElevator(0.05, 100));
note("keys", state);

begin("command");
once(func fgcommand("aerobat"));
note("command", state);

begin("second add-on");
engage("level");
note("second add-on", func getprop("/aerobat/caption"));
once(func fgcommand("aerobat"));

begin("envelope");
var U = "/velocities/uBody-fps";
until(func { setprop(U, getprop(U) + 2); return !state(); }, 8);
note("envelope");

begin("moved");
once(func setprop("/position/altitude-ft", 9000));
during(0.5);
note("moved");

# One loop with all that must do no harm.
var jitter = maketimer(0, func {
    foreach (var axis; ["aileron", "elevator", "rudder"])
        setprop("/controls/flight/" ~ axis, 0.01 * rand());
});
var peak = 0;
var watch = maketimer(0, func peak = math.max(peak, getprop("/accelerations/pilot-g")));
once(func setprop("/controls/flight/auto-coordination", 1));
begin("harmless");
once(func { jitter.start(); watch.start(); });
until(func state() == 2);
once(func fgcommand("pause")); real(1.5); once(func fgcommand("pause"));
until(func state() != 2);
once(func fgcommand("replay")); real(2);
once(func setprop("/sim/replay/disable", 1)); real(1);
once(func { if (getprop("/sim/freeze/master")) fgcommand("pause"); });
until(func state() != 3);
once(func { setprop("/sim/speed-up", 32); });
until(func !state(), 100);
once(func { jitter.stop(); put({"/sim/speed-up": 1}); put(HURRY); });
note("harmless"); note("peak", func peak); note("centred", stick);
var height = 0;
once(func height = getprop("/position/altitude-ft"));
during(10);
note("hands off", func getprop("/position/altitude-ft") - height);
note("coordination", func getprop("/controls/flight/auto-coordination-factor"));
note("ports", func size(props.globals.getNode("/io/channels", 1).getChildren()));
quit();
"""


def starts():
    loop = load_flyer("loop")
    return {"HIGH": cruising(loop, Start()), "LOW": cruising(loop, Start(altitude_ft=2500))}


def test_it_refuses_hands_back_and_takes_no_harm(live, tmp_path):
    first = aerobat.export({"loop": load_flyer("loop"), ODD: load_flyer("loop-t6")}, tmp_path / "a")
    addons = [first, aerobat.export("level", tmp_path / "b")]
    said = unattended.run(addons, SCENES, {"ODD": ODD, **starts()})
    seen = dict(line.split(" = ", 1) for line in said)
    assert {text for key, text in seen.items() if key.endswith("began")} == {"1"}
    assert seen["low"] in (
        "Not from here: climb 700 ft first.",
        "Not from here: climb 800 ft first.",
    )
    assert seen["other"] == f"Not in this aircraft: {ODD} flies the jsbsim-t6texan2."
    assert seen["unknown"] == "There is no autopilot none."
    assert seen["stick"] == "You have the controls: the elevator moved."
    assert float(seen["stick trim"]) > 0.02
    assert [seen[key] for key in ("stick centred", "keys", "command", "ports")] == ["0"] * 4
    assert seen["second add-on"].startswith("level, state")
    assert seen["envelope"].startswith("You have the controls: about to over")
    assert seen["moved"] == "You have the controls: the aircraft was moved."
    assert seen["harmless"] == "Done. You have the controls, trimmed."
    assert float(seen["peak"]) < 3.8 and float(seen["centred"]) < 0.03
    assert abs(float(seen["hands off"])) < 60
    assert seen["coordination"] == "0.5"


BY_HAND = """
var state = func getprop("/aerobat/state");
var ask = func(action, done) {
    once(func say(action));
    until(done, 15);
    once(func say("state", state()));
};
once(func setprop("/sim/menubar/visibility", 1));
once(func say("widen"));
cruise(HIGH);
ask("menu", state); during(2);
ask("stick", func !state());
cruise(HIGH);
ask("key", state); during(1);
ask("key", func !state());
quit();
"""


def test_it_is_engaged_by_the_menu_and_the_key_and_taken_over_by_the_stick(live, tmp_path, xdotool):
    actions = {
        "widen": "search --name FlightGear windowmove 0 0 windowsize 800 600",
        "menu": "mousemove 25 10 click 1 sleep 0.5 mousemove 30 35 sleep 0.3 click 1",
        "stick": "mousemove 300 300 key Down",
        "key": "key e",
    }

    def act(line):
        if line in actions:
            xdotool(actions[line]).wait()

    # Ours is left as the only menu, since where it lies among the others depends on the fonts.
    alone = """once(func {
        var bar = props.globals.getNode("/sim/menubar/default");
        foreach (var menu; bar.getChildren("menu"))
            if (menu.getValue("label") != "Aerobat") menu.remove();
        fgcommand("gui-redraw");
    });"""
    addon = aerobat.export(["loop", "roll"], tmp_path)
    said = unattended.run([addon], alone + BY_HAND, starts(), hurried=False, hear=act)
    assert [line[-1] for line in said if line.startswith("state")] == ["1", "0", "1", "0"]
