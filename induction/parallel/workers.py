"""The one place that hands out work. Results come back in order, whatever the number of workers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from itertools import chain, starmap
from typing import Any, Self

import loky

from induction.parallel.journal import Journal
from induction.parallel.pools import Cluster, Processes

MOST_BY_DEFAULT = 8  # a generation of test flights keeps no more than this busy


def default_count(most: int = MOST_BY_DEFAULT) -> int:
    return min(int(loky.cpu_count()), most)


class Workers:
    """So many processes, or those of the Dask scheduler at an address. One means this process."""

    def __init__(self, count: int | str | None = None) -> None:
        self._pool: Processes | Cluster | None = None
        self._journal: Journal | None = None
        if isinstance(count, str):
            self._pool = Cluster(count)
        elif (count := count or default_count()) > 1:
            self._pool = Processes(count)
        self.count = self._pool.count if self._pool else 1

    def _results[T](
        self, function: Callable[..., T], calls: Sequence[tuple[Any, ...]]
    ) -> Iterator[T]:
        return self._pool.map(function, calls) if self._pool else starmap(function, calls)

    def map[T](self, function: Callable[..., T], *arguments: Iterable[Any]) -> Iterator[T]:
        return self.here(partial(self._results, function), list(zip(*arguments, strict=True)))

    def batched[A, T](
        self, function: Callable[[Sequence[A]], list[T]], items: Sequence[A]
    ) -> Iterator[T]:
        """One result for each item, from a function that takes several at a time."""

        def results(fresh: Sequence[A]) -> Iterator[T]:
            batches = [(batch,) for batch in self.split(fresh)]
            return chain.from_iterable(self._results(function, batches))

        return self.here(results, items)

    def here[A, T](
        self, work: Callable[[Sequence[A]], Iterator[T]], items: Sequence[A]
    ) -> Iterator[T]:
        """In this process. `work` gets the items whose results a resumed run does not have."""
        return self._journal.results(items, work) if self._journal else work(items)

    @contextmanager
    def resuming(self, run: Sequence[object], notify: Callable[[str], None]) -> Iterator[None]:
        """Keep each result on disk until the block ends well, so save the outcome within it.

        `run` holds all that decides the results.
        """
        with closing(Journal(run, notify)) as self._journal:
            try:
                yield
                self._journal.forget()
            finally:
                self._journal = None

    def split[T](self, items: Sequence[T]) -> list[Sequence[T]]:
        """Batches that are worth sending, and small enough to share out evenly."""
        size = min(max(len(items) // (3 * self.count), 1), 10)
        return [items[first : first + size] for first in range(0, len(items), size)]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if self._pool is not None:
            self._pool.close()


Spread = Callable[[Callable[[Sequence[Any]], Any], Sequence[Any]], list[Any]]


@contextmanager
def threads(count: int | None = None) -> Iterator[Spread]:
    """For compiled work too brief to send to a process. Yields a function that calls another on
    slices of a sequence, and returns the results in order."""
    count = count or default_count()
    with ThreadPoolExecutor(count) as pool:

        def spread(function: Callable[[Sequence[Any]], Any], items: Sequence[Any]) -> list[Any]:
            size = -(-len(items) // count)
            others = [
                pool.submit(function, items[n : n + size]) for n in range(size, len(items), size)
            ]
            return [function(items[:size]), *(future.result() for future in others)]

        yield spread
