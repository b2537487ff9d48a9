import json
import os
import subprocess
import sys
import threading
from math import cos, radians

import numpy as np
import pytest

import aerobat
from aerobat.page.shapes import ideal_ft, track_ft
from aerobat.terminal import Terminal
from controller import diagram
from flightgear.aircraft.profile import load_profile
from recorder.flight import Pilot
from tests import figures

ODD_NAME = "<img src=x onerror=alert(1)>&.csv"


@pytest.mark.skipif(os.name == "nt", reason="Windows forbids such a file name")
def test_names_from_files_stay_text(tmp_path, recordings):
    text = (recordings / "loop-01.csv").read_text().replace("jsbsim-c172p", "</script><b>plane")
    (tmp_path / ODD_NAME).write_text("\n".join(text.split("\n")[:180]))
    aerobat.report(tmp_path / ODD_NAME, tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "&lt;img src=x" in page
    assert "<img src=x" not in page
    assert "<b>plane" not in page


def test_json_lists_each_take_with_its_own_figure(tmp_path, recordings, listener):
    options = {"pilot": "scripted", "sim": "embedded", "aircraft": "jsbsim-c172p", "count": 1}
    for config in ("turn-left", "level"):
        aerobat.record(tmp_path, config=config, observer=listener, **options)
    command = [sys.executable, "-m", "aerobat", "report", recordings, tmp_path, "--json"]
    listed = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert [each["figure"] for each in listed] == ["loop"] * 4 + ["level", "turn"]
    assert all(each["completed"] for each in listed)
    figure = aerobat.load_config("loop").suited(load_profile("jsbsim-c172p")).figure
    first = aerobat.judge(aerobat.load_flight(recordings / "loop-01.csv"), figure)
    assert (listed[0]["name"], listed[0]["clean"]) == ("loop-01.csv", first.clean)
    assert listed[0]["mark"] == pytest.approx(first.mark.value, abs=0.01)


def test_the_ideal_loop_is_round_and_as_long_as_the_one_flown(config):
    flight = figures.loop(radius=lambda deg: 400 + 100 * cos(radians(deg)))
    ideal = ideal_ft(flight, config.figure, track_ft(flight), 0)[:-2]
    radii = np.linalg.norm(ideal - ideal.mean(axis=0), axis=1)
    assert np.ptp(radii) < 1e-6 and 400 <= radii[0] < 430  # its true airspeed is a little more
    assert np.ptp(ideal[:, 1]) == 0


def test_a_report_replaces_only_a_report(tmp_path, recordings):
    aerobat.report(recordings, tmp_path / "r.html")
    aerobat.report(recordings, tmp_path / "r.html")
    with pytest.raises(aerobat.AerobatError, match="will not be replaced"):
        aerobat.report(recordings, recordings / "loop-01.csv")


def test_the_diagram_in_each_notation():
    loop = aerobat.load_autopilot("loop")
    speed = f"{loop.automaton.skeleton.levels[0]:.3g} kt"
    assert diagram.as_text(loop).startswith("(1 dive)")
    assert f"airspeed > {speed} -" in diagram.as_text(loop).splitlines()[0]
    assert f'1 -> 2 [label="airspeed > {speed}"];' in diagram.as_dot(loop)
    assert f"S1 --> S2: airspeed #gt; {speed}" in diagram.as_mermaid(loop)


def test_a_stuck_terminal_holds_up_no_tick(flights, monkeypatch):
    released, written = threading.Event(), []

    class Stuck:
        def write(self, text):
            assert released.wait(10)
            written.append(text)

        def flush(self):
            pass

    monkeypatch.setattr(sys, "stderr", Stuck())
    with Terminal() as terminal:
        for sample in flights[0].samples:
            terminal.tick(sample, Pilot())
        assert not written
        released.set()
    assert len(written) == 11
    assert all(word in written[2] for word in ("10.0 s", " kt", "x0-12 1", "elevator"))
