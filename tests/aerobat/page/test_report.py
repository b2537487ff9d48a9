import os
import shutil
import sys
import threading
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.keys import Keys

import aerobat
from aerobat.terminal import Terminal
from controller import diagram
from recorder.flight import Pilot

EXAMPLES = Path(__file__).parents[3] / "examples" / "loops"
ODD_NAME = "<img src=x onerror=alert(1)>&.csv"


@pytest.fixture
def browser():
    if not (shutil.which("chromium") and shutil.which("chromedriver")):
        pytest.skip("Chromium or its driver is not installed")
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    quiet = ["background-networking", "component-update", "sync", "quic"]
    root = ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    for argument in ["--headless", *root, *(f"--disable-{name}" for name in quiet)]:
        options.add_argument(argument)
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        yield driver


def test_the_report_works_offline_and_its_scrubber_lights_the_state(fg_data, browser, tmp_path):
    aerobat.report(["loop", EXAMPLES], tmp_path / "r.html", flights=3)
    browser.get((tmp_path / "r.html").as_uri())
    find, scrubber = browser.find_element, browser.find_element("id", "scrubber")
    assert "3 of 3 clean" in find("tag name", "h1").text
    assert find("css selector", ".active").get_attribute("id") == "state-1"
    scrubber.send_keys(Keys.END)
    assert find("css selector", ".active").get_attribute("id") != "state-1"
    assert not find("id", "readout").text.startswith("0.0 s")
    assert len(browser.find_elements("css selector", ".js-plotly-plot")) == 7
    assert browser.execute_script("return performance.getEntriesByType('resource').length") == 0
    assert [entry for entry in browser.get_log("browser") if entry["level"] == "SEVERE"] == []


@pytest.mark.skipif(os.name == "nt", reason="Windows forbids such a file name")
def test_names_from_files_stay_text(tmp_path, recordings):
    text = (recordings / "loop-01.csv").read_text().replace("jsbsim-c172p", "</script><b>plane")
    (tmp_path / ODD_NAME).write_text("\n".join(text.split("\n")[:180]))
    aerobat.report(tmp_path / ODD_NAME, tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "&lt;img src=x" in page
    assert "<img src=x" not in page
    assert "<b>plane" not in page


def test_a_report_replaces_only_a_report(tmp_path, recordings):
    aerobat.report(recordings, tmp_path / "r.html")
    aerobat.report(recordings, tmp_path / "r.html")
    with pytest.raises(aerobat.AerobatError, match="will not be replaced"):
        aerobat.report(recordings, recordings / "loop-01.csv")


def test_the_diagram_in_each_notation():
    loop = aerobat.load_autopilot("loop")
    speed = f"{loop.automaton.skeleton.levels[0]:.3g} kt"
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
