"""Make the README's picture: the report's replay of the shipped loop."""

import tempfile
import time
from io import BytesIO
from pathlib import Path

from PIL import Image

import aerobat
from benchmarks.browser import chromium, emulate

OUT = Path(__file__).parent.parent / "docs" / "replay.gif"
EVERY, FRAME_MS = 3, 100  # rows, so that it runs at three times life
SEEK = "scrubber.value = arguments[0]; scrubber.oninput()"
ONLY_THE_REPLAY = """
const others = "header, h2, .bar, #states ~ *, #replay ~ *";
for (const each of document.querySelectorAll(others)) each.hidden = true;
document.getElementById("window").style.height = "320px";
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        emulate(browser, 880)
        browser.get(aerobat.report("loop", Path(scratch, "page.html"), flights=1).as_uri())
        time.sleep(1)
        browser.execute_script(ONLY_THE_REPLAY)
        replay, frames = browser.find_element("id", "replay"), []
        for row in range(45, 300, EVERY):
            browser.execute_script(SEEK, row)
            frames.append(Image.open(BytesIO(replay.screenshot_as_png)).convert("RGB"))
    palette = frames[len(frames) // 2].quantize(48)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(OUT, save_all=True, append_images=rest, duration=FRAME_MS, loop=0, optimize=True)


if __name__ == "__main__":
    main()
