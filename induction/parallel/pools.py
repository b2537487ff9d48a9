"""Where work is done: in processes of this machine, or on a Dask cluster."""

import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import resource_tracker
from threading import Lock, Thread, current_thread, main_thread
from typing import Any

import loky
import psutil
from loky.backend import resource_tracker as loky_tracker

from flightgear.errors import AerobatError

DEATHS = 3  # of workers, while one result is awaited
CONNECT_S = 5
_DYING = "The workers keep dying, perhaps for lack of memory. Run it again with fewer --workers."
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
# Linux would take back the arrays of each step of refinement, and hand them out anew page by page.
_KEEP_MEMORY = dict.fromkeys(("MALLOC_TRIM_THRESHOLD_", "MALLOC_MMAP_THRESHOLD_"), str(2**25))


def _serve(parent: int) -> None:
    """A terminal sends Ctrl-C to every process, and only the parent should act on it. A parent that
    is killed tells nobody, so each worker watches for that."""

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):  # Windows goes on naming a parent that has died
            process = psutil.Process(parent)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(1)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A new worker inherits the block, so that Ctrl-C cannot reach it while it loads. Ours comes
    once the block is lifted."""
    if sys.platform == "win32" or current_thread() is not main_thread():
        yield
        return
    for tracker in (loky_tracker, resource_tracker):  # starting one lifts the block
        tracker.ensure_running()
    caught: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _: caught.append(number))
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        signal.signal(signal.SIGINT, handler)
        if caught:
            signal.raise_signal(signal.SIGINT)


_busy = Lock()


def _alone[T](function: Callable[..., T], *arguments: Any) -> T:
    """A process has one simulator, and a Dask worker may have several threads."""
    with _busy:
        return function(*arguments)


class Processes:
    """Fresh ones, that never import the caller's script."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._start()

    def _start(self) -> None:
        self._pool = loky.ProcessPoolExecutor(
            self.count, initializer=_serve, initargs=(os.getpid(),), env=_ONE_THREAD | _KEEP_MEMORY
        )

    def map[T](self, function: Callable[..., T], calls: Sequence[tuple[Any, ...]]) -> Iterator[T]:
        """If a worker dies, new ones do whatever has not come back."""
        waiting, deaths = deque(calls), 0
        while waiting:
            try:
                with _interrupts_held():  # a submission may start workers
                    futures = deque(self._pool.submit(function, *each) for each in waiting)
                while futures:
                    result, deaths = futures.popleft().result(), 0
                    waiting.popleft()
                    yield result
            except BrokenExecutor as error:
                if (deaths := deaths + 1) >= DEATHS:
                    raise AerobatError(_DYING) from error
                self.close()
                self._start()

    def close(self) -> None:
        self._pool.shutdown(kill_workers=True)


class Cluster:
    """Dask gives a dead worker's calls to the others by itself."""

    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError as error:
            raise AerobatError(
                "A scheduler needs Dask. In Aerobat's folder, run: pip install '.[dask]'"
            ) from error
        try:
            self._client = Client(address, timeout=CONNECT_S, set_as_default=False)
        except (OSError, ValueError) as error:
            raise AerobatError(f"No Dask scheduler answers at {address}: {error}") from error
        if not (count := len(self._client.nthreads())):
            self.close()
            raise AerobatError(
                f"The scheduler at {address} has no workers. Run: dask worker {address}"
            )
        self.count = count

    def map[T](self, function: Callable[..., T], calls: Sequence[tuple[Any, ...]]) -> Iterator[T]:
        from distributed import KilledWorker

        # As a partial, the arguments are not searched for Dask's own objects.
        submit = partial(self._client.submit, pure=False)
        futures = deque(submit(partial(_alone, function, *each)) for each in calls)
        try:
            while futures:
                yield futures.popleft().result()
        except KilledWorker as error:
            raise AerobatError(_DYING) from error

    def close(self) -> None:
        self._client.close()
