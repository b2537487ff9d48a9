"""Why FlightGear does not become ready. A shell script stands in for it."""

import os
import time
from contextlib import suppress

import psutil
import pytest

from flightgear.errors import AerobatError
from flightgear.live import launcher, session, watching
from flightgear.live.connection import Connection
from flightgear.live.opening import connect
from tests.fake_flightgear import free_port

FATAL = """    0.01 [ALRT]:headless   Fatal Error: "Unable to create window"
    0.01 [ALRT]:headless   Error Message: "No drivers.
None at all."
    0.01 [ALRT]:event      Shutdown of non-init-ed group:
"""


@pytest.fixture
def launch(tmp_path, monkeypatch, listener):
    """Launches a script, and returns the complaint."""
    if os.name == "nt":
        pytest.skip("needs a shell script as the program")
    program = tmp_path / "Flight Gear" / "fgfs"
    program.parent.mkdir()
    monkeypatch.setenv("FGFS", str(program))
    monkeypatch.delenv("FG_ROOT", raising=False)
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(watching, "LOOK_EVERY_S", 0.05)

    def launch(script, wait_s=20, headless=False):
        program.write_text(f'#!/bin/sh\ncase "$*" in *--version) exit;; esac\n{script}\n')
        program.chmod(0o755)
        connection = Connection(launch=True, headless=headless, wait_s=wait_s)
        with pytest.raises(AerobatError) as raised, connect("c172p", connection, listener.notify):
            pass
        return str(raised.value)

    return launch


def test_an_early_end_is_reported_with_the_log(launch):
    assert "ended (status 7)" in launch('echo "$@"; exit 7')
    given_options = (launcher.cache_folder() / "fgfs.log").read_text()
    assert {"--aircraft=c172p", "--disable-gui"} <= set(given_options.split())
    assert not any(word in given_options for word in ("telnet", "geometry", "ignore-autosave"))


def test_colours_in_the_log_are_not_quoted(launch):
    assert 'It said: "no window".' in launch(r"printf '\033[31mno window\n\033[0m\n'; exit 1")


def test_an_appimage_without_fuse_gets_its_cure(launch):
    complaint = launch("echo 'dlopen(): error loading libfuse.so.2' >&2; exit 1")
    assert "error loading libfuse.so.2" in complaint
    assert "APPIMAGE_EXTRACT_AND_RUN=1" in complaint


def test_a_fatal_error_is_quoted_though_it_hangs_and_its_children_end_too(launch, tmp_path):
    complaint = launch(f"sleep 60 & echo $! >'{tmp_path}/child'; echo '{FATAL}'; wait")
    assert 'It said: "Unable to create window. No drivers. None at all".' in complaint
    child = int((tmp_path / "child").read_text())
    with suppress(psutil.NoSuchProcess):  # on a busy machine a signal takes a moment to act
        deadline = time.monotonic() + 5
        while psutil.Process(child).status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
            time.sleep(0.02)


def test_a_dialog_is_pointed_out_and_ends_a_headless_start(launch, listener, monkeypatch):
    monkeypatch.setattr(watching, "IDLE_S", 0.2)
    assert "not ready within 1 s" in launch("sleep 60", wait_s=1)
    assert listener.heard("waiting for an answer in a dialog")
    monkeypatch.setattr(launcher, "_virtual_screen", lambda stack: {})
    assert "Leave out --headless to see it" in launch("sleep 60", headless=True)


def test_a_slow_start_is_explained_before_it_is_given_up(launch, listener, monkeypatch):
    monkeypatch.setattr(session, "SLOW_S", 0.3)
    launch("echo '  3.0 [ALRT]:terrasync  no server'; echo '  3.1 [INFO]:io  fine'; sleep 60", 1)
    assert 'It said: "no server".' in listener.notices[-1]


def test_the_log_of_a_flightgear_that_the_user_starts_is_read_if_it_is_new(
    tmp_path, monkeypatch, listener
):
    monkeypatch.setenv("FG_HOME", str(tmp_path))
    monkeypatch.setattr(watching, "LOOK_EVERY_S", 0.05)
    (log := tmp_path / "fgfs.log").write_text(FATAL)
    for age_s in (100, -100):
        assert not listener.heard("Unable to create window")
        os.utime(log, (time.time() - age_s,) * 2)
        waiting = connect("c172p", Connection(port=free_port(), wait_s=0.5), listener.notify)
        with pytest.raises(AerobatError, match="not ready"), waiting:
            pass
    assert listener.heard('FlightGear did not start. It said: "Unable to create window')
