import re
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import aerobat
from controller.automaton import Network
from flightgear.nasal.syntax import Untranslatable, literal
from flightgear.nasal.translation import Translation
from flightgear.signals import SIGNALS

LOOP = aerobat.load_autopilot("loop")


def test_the_command_writes_an_addon_with_a_menu_and_replaces_only_its_own(tmp_path):
    mine = aerobat.save_autopilot(LOOP, tmp_path / "Tom & Jo's é.yaml")
    for _ in range(2):
        command = [
            sys.executable,
            "-m",
            "aerobat",
            "export",
            mine,
            "display",
            "--out",
            tmp_path / "a",
        ]
        subprocess.run(command, check=True, capture_output=True)
    menu = ElementTree.parse(tmp_path / "a" / "addon-menubar-items.xml")
    assert [each.text for each in menu.iter("value")] == ["Tom & Jo's é", "display", None]
    code = "".join(file.read_text("utf-8") for file in (tmp_path / "a").glob("*.nas"))
    assert "if (state == 1 and airspeed_kt >" in code and "# over the top" in code
    assert "io-channel" not in code
    with pytest.raises(aerobat.AerobatError, match="holds other files"):
        aerobat.export("loop", tmp_path)


def test_two_addons_have_identifiers_of_their_own(tmp_path):
    found = {
        ElementTree.parse(aerobat.export(name, tmp_path / name) / "addon-metadata.xml").findtext(
            "addon/identifier"
        )
        for name in ("loop", "roll")
    }
    assert len(found) == 2 and all(re.fullmatch(r"[A-Za-z.]+", each) for each in found)


def test_what_cannot_be_exported_is_refused_and_nothing_is_written(tmp_path):
    network = Network(np.zeros((1, len(SIGNALS) + 1)), np.zeros((4, 2)))
    refused = {
        "same name": ["loop", aerobat.save_autopilot(LOOP, tmp_path / "loop.yaml")],
        "cannot show": {"a\nb": LOOP},
        "does not have": {"it": replace(LOOP, aircraft="jsbsim-c172p")},
        "fly --here": {
            "it": replace(LOOP, automaton=replace(LOOP.automaton, networks={0: network}))
        },
        "1 to 40": [],
    }
    for words, autopilots in refused.items():
        with pytest.raises(aerobat.AerobatError, match=words):
            aerobat.export(autopilots, tmp_path / "a")
    assert not (tmp_path / "a").exists()


@given(st.text())
def test_any_text_stays_text_in_nasal(text):
    inner = literal(text)[1:-1]
    assert re.fullmatch(r"([ !#-\[\]-_a-~]|\\x[0-9a-f]{2})*", inner)
    read = re.sub(rb"\\x(..)", lambda match: bytes.fromhex(match[1].decode()), inner.encode())
    assert read.decode() == text


def swapped(a, b):
    a, b = b, a
    return a - (b - 1), -(a**2)


def comprehending(numbers):
    return [each + 1 for each in numbers]


def test_the_translation_keeps_the_order_of_things_and_refuses_the_rest():
    translation = Translation()
    code, _ = translation.written(lambda: translation.value(swapped))
    assert "(var a, var b) = items([b, a]);\n    return [a - (b - 1), -math.pow(a, 2)];" in code
    with pytest.raises(Untranslatable, match="comprehending"):
        translation.written(lambda: translation.value(comprehending))
