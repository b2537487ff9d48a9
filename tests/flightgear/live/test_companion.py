"""The add-on that connects, in the real fgfs, with a script for the pilot."""

import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest

import aerobat
from benchmarks import unattended
from benchmarks.addon import cruising
from flightgear.live import companion
from flightgear.live.link import UdpLink
from flightgear.live.protocol import Codec
from flightgear.local import install
from flightgear.simulator import Start
from tests.fake_flightgear import PROFILE, free_port

PILOT = """
var channels = func props.globals.getNode("/io/channels", 1).getChildren();
var holding = func getprop("/aerobat/link/holding");
var press = func {
    cruise(START);
    once(func fgcommand("aerobat"));
    until(holding, 5);
};
var jitter = maketimer(0, func setprop("/controls/flight/elevator", 0.01 * rand()));
once(func say("unasked", size(channels())));
until(func size(channels()), 60);
once(func { foreach (var each; channels()) say(each.getValue("config")); });
press();
once(func { jitter.start(); setprop("/sim/speed-up", 4); });
during(20);
until(func !holding(), 60);
once(func jitter.stop());
during(2);
press();
during(2);
once(func controls.incAileron(0.05, 1));
during(1);
once(func fgcommand("aerobat"));
until(func !size(channels()), 20);
once(func say("afterwards", size(channels())));
quit();
"""


def test_it_connects_when_asked_and_a_still_joystick_is_no_hand(request, tmp_path, listener):
    if not (request.config.getoption("live") and install.find().program and shutil.which("Xvfb")):
        pytest.skip("it takes minutes; give --live")
    loop, loaded = aerobat.load_autopilot("loop"), Event()
    companion.write_addon(link := companion.addon_folder(install.find()), Codec(PROFILE))
    addons, given = [link, aerobat.export("roll", tmp_path)], {"START": cruising(loop, Start())}
    with ThreadPoolExecutor() as thread:
        options = {"hurried": False, "hear": lambda _: loaded.set()}
        said = thread.submit(unattended.run, addons, PILOT, given, **options)
        assert loaded.wait(200)
        connection = aerobat.Connection(port=free_port(), wait_s=20)
        grade = aerobat.fly(loop, here=True, flights=2, connection=connection, observer=listener)
    first, *channels, last = said.result()
    assert (first, last) == ("unasked 0", "afterwards 0")
    assert len(channels) == 5 and all(",127.0.0.1," in each for each in channels)
    assert [each.clean for each in grade.verdicts] == [True, False]
    assert listener.heard("You have the controls: the aileron moved.")


def test_the_request_is_renewed_and_then_withdrawn(tmp_path, monkeypatch):
    monkeypatch.setattr(companion, "RENEWED_S", 0.01)
    request = tmp_path / "request.txt"
    with (
        closing(UdpLink(codec := Codec(PROFILE), None)) as link,
        companion.asking(tmp_path, codec, link),
    ):
        monkeypatch.setattr(time, "time", lambda: 2e9)
        for _ in range(500):
            time.sleep(0.01)
            if (lines := request.read_text().splitlines())[0] == "2000000000":
                break
        assert (lines[0], len(lines)) == ("2000000000", 7)
        for line in lines[2:]:
            assert (tmp_path / "FGData" / "Protocol" / f"{line.split(',')[-1]}.xml").is_file()
    assert not request.exists()
