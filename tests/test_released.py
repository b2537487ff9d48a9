"""Files that 0.1.0 (`autopilot-1.yaml` and the flight), 0.2.0 and 0.3.0 (format 2) saved."""

from pathlib import Path

import pytest
import yaml

import aerobat
from controller.format.files import FORMAT, autopilot_text
from recorder.files import text

FILES = Path(__file__).parent / "released"


@pytest.mark.parametrize("saved", sorted(FILES.glob("*.yaml")), ids=lambda path: path.stem)
def test_an_autopilot_opens_whole(saved):
    again = autopilot_text(aerobat.load_autopilot(saved))
    assert yaml.safe_load(again) == yaml.safe_load(saved.read_bytes()) | {"format": FORMAT}


def test_it_still_flies(fg_data, listener):
    assert aerobat.evaluate(FILES / "autopilot-1.yaml", flights=4, observer=listener).clean == 4


def test_a_flight_opens_whole():
    saved = FILES / "flight-1.csv"
    assert text(aerobat.load_flight(saved)) == saved.read_text("utf-8")
