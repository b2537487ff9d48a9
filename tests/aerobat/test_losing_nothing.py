"""Long commands that are killed, interrupted or short of disk, at points drawn from a seed."""

import errno
import os
import random
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

import aerobat
from aerobat.commands import extend
from controller.format.files import autopilot_text
from flightgear.files import saving
from flightgear.live import launcher
from induction.parallel.workers import Workers
from induction.skills import extension
from tests.conftest import EXAMPLES, Listener, move_cache

SCRIPTED = {"pilot": "scripted", "sim": "embedded", "aircraft": "jsbsim-c172p"}
POINTS = 6  # for each command and each mishap, beside the last few


class Mishaps(Listener):
    """Counts the moments at which a run reports or touches the disk, and strikes at one of them."""

    def __init__(self, patch, strike=None, at=-1):
        super().__init__()
        self.count, self._strike, self._at = 0, strike, at
        for owner, name in (
            (os, "fsync"),
            (Path, "replace"),
            (Path, "hardlink_to"),
            (Path, "unlink"),
        ):
            patch.setattr(owner, name, self._around(getattr(owner, name), name != "unlink"))

    def _around(self, function, needs_room):
        def wrapped(*arguments, **options):
            self._moment(needs_room)
            result = function(*arguments, **options)
            self._moment()
            return result

        return wrapped

    def _moment(self, needs_room=False):
        self.count += 1
        if self._strike == "full" and self.count > self._at and needs_room:
            raise OSError(errno.ENOSPC, "No space left on device")
        if self._strike == "interrupt" and self.count == self._at + 1:
            raise KeyboardInterrupt
        if self._strike == "kill" and self.count > self._at:
            os._exit(9)

    def progress(self, stage, done, total):
        self._moment()


@pytest.fixture(scope="module")
def commands(recordings, quick_config, tmp_path_factory):
    """Each takes a folder, a seed and an observer."""
    tiny = aerobat.load_config(quick_config).changed(
        {"training": {"evaluations": 200, "final_flights": 2}}
    )
    pilot = aerobat.train(recordings, config=quick_config, workers=1, observer=Listener()).autopilot
    log = tmp_path_factory.mktemp("log") / "log.csv"
    log.write_text("Time" + (recordings / "loop-01.csv").read_text().partition("time_s")[2])
    takes = sorted(recordings.iterdir())
    one = {"workers": 1}
    return {
        "train": lambda out, seed, o: aerobat.train(
            takes[:2], out=out / "a.yaml", config=tiny, seed=seed, observer=o, **one
        ),
        "extend": lambda out, seed, o: aerobat.extend(
            "level", "recovery", out=out / "a.yaml", seed=seed, observer=o, **one
        ),
        "walk": lambda out, seed, o: aerobat.walk(
            out=out / "a.yaml", steps=300, episodes=1, seed=seed, observer=o, **one
        ),
        "report": lambda out, seed, o: aerobat.report(takes[seed], out / "a.html", observer=o),
        "record": lambda out, seed, o: aerobat.record(
            out, count=2, seed=seed, observer=o, **SCRIPTED
        ),
        "evaluate": lambda out, seed, o: aerobat.evaluate(
            pilot, flights=3, seed=seed, out=out, observer=o, **one
        ),
        "import": lambda out, seed, o: aerobat.import_logs([log] * 2, out, observer=o),
    }


def contents(folder):
    return {p.name: p.read_bytes() for p in folder.iterdir() if not p.name.endswith(".draft")}


def struck(command, folder, strike, at):
    with pytest.MonkeyPatch.context() as patch:
        if strike == "kill":
            if not (child := os.fork()):
                try:
                    command(folder, 1, Mishaps(patch, strike, at))
                finally:
                    os._exit(0)
            os.waitpid(child, 0)
        else:
            with suppress(KeyboardInterrupt, saving.DiskFull):
                command(folder, 1, Mishaps(patch, strike, at))


@pytest.mark.parametrize(
    "name", ["train", "extend", "walk", "report", "record", "evaluate", "import"]
)
def test_finished_files_survive_and_the_same_command_finishes(
    name, commands, tmp_path, monkeypatch, request
):
    if name == "walk":
        pytest.importorskip("Box2D", reason="Box2D is not installed")
        request.getfixturevalue("brief_walks")
    if name == "extend":
        request.getfixturevalue("fg_data")
        for owner, constant in (
            (extension, "REFERENCES"),
            (extension, "SKILL_FLIGHTS"),
            (extend, "GRADING_FLIGHTS"),
        ):
            monkeypatch.setattr(owner, constant, 4)
        monkeypatch.setattr(extension.Extender, "_changed", lambda *_: 0)
    command, first = commands[name], tmp_path / "first"
    command(first, 0, Listener())
    before = contents(first)
    with pytest.MonkeyPatch.context() as patch:
        command(shutil.copytree(first, tmp_path / "whole"), 1, counter := Mishaps(patch))
    after, rng = contents(tmp_path / "whole"), random.Random(name)
    for strike in ["interrupt", "full"] + ["kill"] * hasattr(os, "fork"):
        late = range(max(counter.count - 24, 0), counter.count)
        for n, at in enumerate(rng.sample(range(counter.count), 2) + rng.sample(late, POINTS - 2)):
            folder = shutil.copytree(first, tmp_path / f"{strike}-{n}")
            struck(command, folder, strike, at)
            left = contents(folder)
            assert set(before.values()) - {before.get("a.html")} <= set(left.values()), (strike, at)
            for file, content in left.items():
                if content not in (before.get(file), after.get(file)):
                    assert b"unfinished" in (file.encode() + content[:400]), (strike, at, file)
                    (aerobat.load_flight if file.endswith(".csv") else len)(str(folder / file))
            command(folder, 1, Listener())
            if name in ("record", "evaluate", "import"):  # new flights take the next free numbers
                assert set(after.values()) <= set(contents(folder).values()), (strike, at)
            else:
                assert {p.name: p.read_bytes() for p in folder.iterdir()} == after, (strike, at)


class Impatient(Listener):
    def __init__(self, stage):
        super().__init__()
        self._stage = stage

    def progress(self, stage, done, total):
        if stage == self._stage:
            raise KeyboardInterrupt


def test_training_resumes_from_its_grading_with_other_workers(
    flights, quick_config, listener, monkeypatch
):
    whole = aerobat.train(flights, config=quick_config, workers=1, observer=listener)
    aerobat.train(flights, config=quick_config, workers=2, observer=Impatient("Grading"))
    monkeypatch.setattr(
        "induction.refining.trials.refined", lambda *_, **__: pytest.fail("flew again")
    )
    resumed = aerobat.train(flights, config=quick_config, workers=1, observer=listener)
    assert autopilot_text(resumed.autopilot) == autopilot_text(whole.autopilot)


@pytest.mark.parametrize("at", [0, 5, 13, -3])
def test_a_damaged_journal_is_named_and_dropped(tmp_path, monkeypatch, listener, at):
    move_cache(monkeypatch, tmp_path)
    with suppress(KeyboardInterrupt), Workers(1) as workers, workers.resuming(["a"], print):
        list(workers.map(str, range(5)))
        raise KeyboardInterrupt
    (journal,) = (launcher.cache_folder() / "resume").iterdir()
    content = bytearray(journal.read_bytes())
    content[at : at + 2] = bytes(byte ^ 255 for byte in content[at : at + 2])
    journal.write_bytes(content)
    with Workers(1) as workers, workers.resuming(["a"], listener.notify):
        assert list(workers.map(abs, range(5))) == list(range(5))
    assert listener.heard("damaged") and not journal.exists()


def test_a_file_that_windows_holds_open_is_kept_under_another_name(
    tmp_path, recordings, monkeypatch
):
    old = aerobat.report(recordings, tmp_path / "r.html").read_bytes()
    with (tmp_path / "r.html").open("rb"):
        if os.name != "nt":
            monkeypatch.setattr(
                Path, "replace", lambda *_: (_ for _ in ()).throw(PermissionError())
            )
        path = aerobat.report(recordings / "loop-01.csv", tmp_path / "r.html")
    assert (path.name, (tmp_path / "r.html").read_bytes()) == ("r-1.html", old)
    assert path.read_text("utf-8").rstrip().endswith("</html>")


def test_training_gives_its_verdict_though_the_report_cannot_be_written(
    flights, quick_config, tmp_path, listener, monkeypatch
):
    monkeypatch.setattr(
        "aerobat.page.render.render", lambda _: Path(tmp_path, "no/such").read_text()
    )
    trained = aerobat.train(
        flights, out=tmp_path / "a.yaml", config=quick_config, workers=1, observer=listener
    )
    assert (trained.path, trained.report) == (tmp_path / "a.yaml", None)
    assert listener.heard("No report") and "From fresh starts" in trained.verdict


@pytest.mark.skipif(os.name == "nt", reason="needs a limit on the size of files")
def test_a_take_that_fills_the_disk_names_it_and_the_others_still_read(tmp_path):
    aerobat.record(tmp_path, count=1, observer=Listener(), **SCRIPTED)
    (tmp_path / "empty.csv").touch()
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (60000, 60000))"
    script = f"{limit}; from aerobat.cli import main; main()"
    options = [f"--{name}={value}" for name, value in SCRIPTED.items()]
    command = [sys.executable, "-B", "-c", script, "record", "--out", tmp_path, *options]
    assert "The disk is full" in subprocess.run(command, capture_output=True, text=True).stderr
    assert "unfinished" in aerobat.load_flight(tmp_path / "loop-02.csv").notes
    assert aerobat.report(tmp_path, tmp_path / "r.html").is_file()


@pytest.mark.skipif(os.name == "nt", reason="needs process groups")
@pytest.mark.parametrize("after_s", [0.02, 0.2])
def test_ctrl_c_while_the_workers_load_only_says_stopped(tmp_path, after_s):
    command = [
        sys.executable,
        "-m",
        "aerobat",
        "train",
        EXAMPLES / "loops",
        "--sim=none",
        "--workers=2",
    ]
    settings = {"stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    settings["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen([*command, "--out", tmp_path / "a.yaml"], **settings) as process:
        next(line for line in process.stderr if "Evolving" in line)
        time.sleep(after_s)
        os.killpg(process.pid, signal.SIGINT)
        assert process.stderr.read().split() == ["Stopped."]


def test_a_kernel_is_cached_under_the_edition_of_all_that_it_uses(tmp_path):
    pytest.importorskip("numba")
    for package in ("controller", "flightgear", "induction"):
        shutil.copytree(
            EXAMPLES.parent / package, tmp_path / package, ignore=lambda *_: ["__pycache__"]
        )
    door = "from induction.compiling.compiler import compiled\n"
    (tmp_path / "induction/outer.py").write_text(
        f"{door}from induction.inner import one\n@compiled\ndef outer(): return one()\n"
    )
    for value in "12":
        inner = f"{door}@compiled\ndef one(): return {value}\n"
        (tmp_path / "induction/inner.py").write_text(inner)
        command = [sys.executable, "-B", "-c", "from induction.outer import outer; print(outer())"]
        assert subprocess.check_output(command, cwd=tmp_path, text=True).strip() == value
