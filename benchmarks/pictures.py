"""Make the pictures of the docs."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
from PIL import Image, ImageGrab

import aerobat
from aerobat.page.shapes import steps_ft
from benchmarks import unattended
from benchmarks.addon import cruising
from benchmarks.browser import chromium, emulate
from flightgear.arrays import Floats
from flightgear.live import launcher
from flightgear.simulator import Start
from recorder.judging.elements import Element

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
EVERY, FRAME_MS = 3, 100  # rows, so that it runs at three times life
SEEK = "scrubber.value = arguments[0]; scrubber.oninput()"
ONLY_THE_REPLAY = """
const others = "header, h2, .bar, #states ~ *, #replay ~ *";
for (const each of document.querySelectorAll(others)) each.hidden = true;
document.getElementById("window").style.height = "320px";
"""
IN_THE_LOOP = """
once(func say("search --name FlightGear windowmove 0 0 windowsize 800 450"));
cruise(START);
once(func setprop("/aerobat/engage", "loop"));
until(func getprop("/orientation/pitch-deg") > 35);
once(func {
    put({"/sim/freeze/clock": 1, "/sim/freeze/master": 1, "/sim/menubar/visibility": 1});
    foreach (var part; ["terrain", "aircraft"]) setprop("/sim/rendering/draw-mask/" ~ part, 1);
    setprop("/sim/current-view/view-number", 1);
});
real(20);
once(func say("mousemove 700 10 click 1"));
real(5);
once(func say("picture"));
real(2);
quit();
"""
FIGURES = ("loop", "immelmann", "split-s", "half-cuban", "hammerhead", "inverted")
RADIUS, LINE, CELL = 42, 30, (260, 190)
SHEET = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" font-family="sans-serif" font-size="13">
<marker id="end" viewBox="0 0 8 8" refX="4" refY="4" markerWidth="5" markerHeight="5" orient="auto">
<path d="M0 0L8 4L0 8z" fill="#1f5fae"/></marker>
<rect width="100%" height="100%" fill="white"/>
{}
</svg>
"""


def _drawn(name: str) -> Iterator[str]:
    """From the side, about the origin."""
    shape = aerobat.load_config(name).figure.shape
    points, notes = [np.zeros(2)], list[tuple[str, Floats]]()
    for each in (Element("line"), *shape, shape[-1].after):
        length = {"loop": RADIUS * np.radians(each.size_deg), "pivot": 0}.get(each.kind, LINE)
        first = points[-1]
        points += list(first + np.cumsum(steps_ft(each, length)[:, ::2] * [1, -1], axis=0))
        if each.kind == "pivot":  # the way down is drawn beside the way up
            points += [first + np.array([-5, -9]), first + np.array([-10, 12])]
        if each.kind in ("roll", "pivot"):
            words = "pivot" if each.kind == "pivot" else "half roll"
            notes.append((words, (first + points[-1]) / 2))
    middle = (np.min(points, axis=0) + np.max(points, axis=0)) / 2
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points - middle)
    pen = 'fill="none" stroke="#1f5fae" stroke-width="2.5" stroke-linejoin="round"'
    yield f'<polyline points="{path}" {pen} marker-end="url(#end)"/>'
    yield '<circle cx="{:.0f}" cy="{:.0f}" r="4" fill="#1f5fae"/>'.format(*-middle)
    for words, place in notes:
        x, y = np.round(place - middle)
        yield f'<circle cx="{x}" cy="{y}" r="5" fill="none" stroke="#b4470b" stroke-width="2"/>'
        yield f'<text x="{x + 4}" y="{y - 13}" text-anchor="end" fill="#b4470b">{words}</text>'
    yield f'<text y="{CELL[1] / 2 - 14}" text-anchor="middle" font-weight="bold">{name}</text>'


def figures() -> None:
    (width, height), cells = CELL, []
    for k, name in enumerate(FIGURES):
        place = f"translate({(k % 3 + 0.5) * width} {(k // 3 + 0.5) * height})"
        cells += [f'<g transform="{place}">', *_drawn(name), "</g>"]
    sheet = SHEET.format(3 * width, 2 * height, "\n".join(cells))
    (DOCS / "figures.svg").write_text(sheet, encoding="utf-8")


def debrief() -> None:
    """The top of the report on the example takes."""
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        emulate(browser, 880)
        browser.get(aerobat.report(ROOT / "examples/loops", Path(scratch, "page.html")).as_uri())
        time.sleep(1)
        browser.execute_script(SEEK, 170)
        shown = Image.open(BytesIO(browser.get_screenshot_as_png())).convert("RGB")
    shown.crop((0, 0, 865, 770)).quantize(64).save(DOCS / "debrief.png", optimize=True)


def replay() -> None:
    """The report's replay of the shipped loop."""
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        emulate(browser, 880)
        browser.get(aerobat.report("loop", Path(scratch, "page.html"), flights=1).as_uri())
        time.sleep(1)
        browser.execute_script(ONLY_THE_REPLAY)
        shown, frames = browser.find_element("id", "replay"), []
        for row in range(45, 300, EVERY):
            browser.execute_script(SEEK, row)
            frames.append(Image.open(BytesIO(shown.screenshot_as_png)).convert("RGB"))
    palette = frames[len(frames) // 2].quantize(48)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(
        DOCS / "replay.gif",
        save_all=True,
        append_images=rest,
        duration=FRAME_MS,
        loop=0,
        optimize=True,
    )


def cockpit() -> None:
    """An add-on at work in the real FlightGear, with its menu open."""
    screens, plain = list[dict[str, str]](), launcher._virtual_screen

    def noted(stack: Any) -> dict[str, str]:
        screens.append(plain(stack))
        return screens[0]

    def act(line: str) -> None:
        if line == "picture":
            shown = ImageGrab.grab((0, 0, 800, 450), xdisplay=screens[0]["DISPLAY"])
            shown.quantize(96).save(DOCS / "cockpit.png", optimize=True)
        elif line != "quit":
            subprocess.run(["xdotool", *line.split()], env=os.environ | screens[0], check=True)

    given = {"START": cruising(aerobat.load_autopilot("loop"), Start())}
    with tempfile.TemporaryDirectory() as scratch, patch.object(launcher, "_virtual_screen", noted):
        addon = aerobat.export(["loop", "roll", "immelmann"], scratch)
        unattended.run([addon], IN_THE_LOOP, given, hurried=False, hear=act)


if __name__ == "__main__":
    cockpit()
    figures()
    debrief()
    replay()
