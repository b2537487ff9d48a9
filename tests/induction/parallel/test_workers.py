import ctypes
import os
import subprocess
import sys
import time

import psutil
import pytest

import aerobat
from controller.format.files import autopilot_text
from induction.parallel import pools
from induction.parallel.workers import Workers
from tests.conftest import Listener, move_cache
from tests.fake_flightgear import free_port


def dying(mark):
    """Doubles a number, but the first worker to meet 5 is killed."""

    def double(number):
        if number == 5 and not (mark and mark.exists()):
            if mark:
                mark.touch()
            os._exit(9)
        return 2 * number

    return double


@pytest.fixture(scope="module")
def dask():
    if os.name == "nt" and hasattr(ctypes.windll.ntdll, "wine_get_version"):
        pytest.skip("under Wine, Dask never finishes setting its clock")


@pytest.fixture(scope="module")
def scheduler(dask):
    from distributed import LocalCluster

    quiet = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "silence_logs": 50}
    with LocalCluster(n_workers=2, threads_per_worker=2, **quiet) as cluster:
        yield cluster.scheduler_address


@pytest.fixture(scope="module")
def expected(recordings, quick_config):
    trained = aerobat.train(recordings, config=quick_config, workers=2, observer=Listener())
    return autopilot_text(trained.autopilot)


def test_a_cluster_trains_and_grades_as_the_default_workers_do(
    scheduler, recordings, quick_config, expected, listener
):
    trained = aerobat.train(recordings, config=quick_config, workers=scheduler, observer=listener)
    assert autopilot_text(trained.autopilot) == expected
    far, near = (
        aerobat.evaluate(trained.autopilot, flights=16, workers=each, observer=listener).verdicts
        for each in (scheduler, 1)
    )
    assert far == near


@pytest.mark.parametrize("on_cluster", [False, True])
def test_a_dead_worker_loses_nothing(request, tmp_path, on_cluster):
    with Workers(request.getfixturevalue("scheduler") if on_cluster else 2) as workers:
        assert list(workers.map(dying(tmp_path / "died"), range(12))) == list(range(0, 24, 2))
    assert (tmp_path / "died").exists()


def test_a_call_that_kills_every_worker_ends_the_run():
    with Workers(2) as workers, pytest.raises(aerobat.AerobatError, match="keep dying"):
        list(workers.map(dying(None), range(8)))


def test_an_address_with_no_scheduler_is_refused(dask, monkeypatch):
    monkeypatch.setattr(pools, "CONNECT_S", 0.2)
    with pytest.raises(aerobat.AerobatError, match="No Dask scheduler answers"):
        Workers(f"tcp://127.0.0.1:{free_port()}")


def test_a_run_resumes_only_where_it_is_the_same_and_unfinished(listener):
    def run(name, stop=None):
        called = []
        with Workers(1) as workers, workers.resuming([name], listener.notify):
            for numbers in (range(3), range(3, 6)):
                for number in workers.map(lambda n: called.append(n) or n, numbers):
                    if number == stop:
                        raise KeyboardInterrupt
        return called

    with pytest.raises(KeyboardInterrupt):
        run("one", stop=3)
    assert run("other") == list(range(6)) and not listener.notices
    assert run("one") == [4, 5] and listener.heard("Resuming")
    assert run("one") == list(range(6))


def test_it_runs_where_nothing_can_be_kept(monkeypatch, tmp_path, listener):
    (tmp_path / "file").touch()
    move_cache(monkeypatch, tmp_path / "file")
    with Workers(1) as workers, workers.resuming(["run"], listener.notify):
        assert list(workers.map(abs, [-1, -2])) == [1, 2]


KILLED = """
import sys, aerobat, multiprocessing, psutil
class Killer(aerobat.Observer):
    def progress(self, stage, done, total):
        if stage == "Refining":
            print(*(child.pid for child in multiprocessing.active_children()), flush=True)
            psutil.Process().kill()
aerobat.train(sys.argv[1], config=sys.argv[2], workers=2, observer=Killer())
"""


def alive(pid):
    try:
        return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_killed_training_leaves_no_worker_and_resumes_to_the_same_result(
    recordings, quick_config, expected, listener
):
    command = [sys.executable, "-c", KILLED, recordings, quick_config]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as killed:
        children = killed.stdout.readline().decode().split()
    assert (killed.returncode != 0, len(children)) == (True, 2)
    trained = aerobat.train(recordings, config=quick_config, workers=2, observer=listener)
    assert listener.heard("Resuming")
    assert autopilot_text(trained.autopilot) == expected
    for _ in range(100):
        time.sleep(0.1 * any(map(alive, children)))
    assert not any(map(alive, children))
