"""Running FlightGear on an add-on and a script alone. Nothing talks to it while it runs."""

import re
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from flightgear.live import launcher
from flightgear.live.session import Gone
from flightgear.local import install
from flightgear.nasal.addon import property_list
from flightgear.nasal.translation import Translation

LONGEST_S = 1800
OUR_ERROR = r"Nasal \w+ error.*(\n.*)?(bench|pilots\.nas|hands\.nas|addon-main|helper\.nas)"


def run(
    addons: Sequence[Path],
    script: str,
    given: Mapping[str, Any],
    *,
    aircraft: str = "c172p",
    settings: Mapping[str, Any] | None = None,
    options: Sequence[str] = (),
    hurried: bool = True,
    hear: Callable[[str], None] = lambda _: None,
) -> list[str]:
    """The lines that the script passes to `say`. It finds `given` as variables, and must `quit`."""
    found, plain = install.find(), Translation()
    held = launcher.hurry(found) if hurried else {}
    lines = [f"var {name} = {plain.value(x)};" for name, x in {**given, "HURRY": held}.items()]
    lines += [Path(__file__).with_suffix(".nas").read_text(encoding="utf-8"), script]
    file = launcher.shared_folder(found) / f"unattended{found.series}.xml"
    file.write_bytes(property_list({"nasal/bench/script": "\n".join(lines), **(settings or {})}))
    arguments = [f"--aircraft={aircraft}", "--airport=BIKF", *launcher.ALWAYS, f"--config={file}"]
    arguments += [*(f"--addon={addon}" for addon in addons), *options]
    said, began_s = list[str](), time.monotonic()
    with launcher.launched(found, arguments, print, headless=True, hurried=hurried) as fgfs:
        while "quit" not in said and time.monotonic() < began_s + LONGEST_S:
            time.sleep(0.1)
            text = fgfs.log.read_text(encoding="utf-8", errors="replace")
            if failed := re.search(OUR_ERROR, text):
                raise Gone(text[failed.start() :][:1500])
            for line in re.findall(r"SAY<(.*)>", text)[len(said) :]:
                said.append(line)
                hear(line)
            fgfs.check()
    return said[:-1]
