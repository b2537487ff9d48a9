"""FlightGear itself as the true simulator, run as fast as it will go."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack

from flightgear.aircraft.profile import Profile
from flightgear.errors import AerobatError
from flightgear.live.connection import Connection
from flightgear.live.opening import connect
from flightgear.live.simulator import LiveSimulator
from flightgear.local import install
from induction.parallel.workers import Workers
from induction.truth.sorties import Sortie, TruthLost
from recorder.judging.takes import Take


def hurried_connection(profile: Profile) -> Connection:
    """Raises unless the user's FlightGear can fly this aircraft."""
    found, live = install.find(), profile.live
    found.require_program()
    if live is None or not (live.model or found.has_aircraft(live.aircraft)):
        raise AerobatError(f"Your FlightGear has no aircraft {profile.name}.")
    return Connection(launch=True, headless=bool(shutil.which("Xvfb")), hurried=True)


class Live:
    """FlightGear starts with the first flight, and ends with `stack`."""

    scarce = True

    def __init__(
        self,
        connection: Connection,
        workers: Workers,
        stack: ExitStack,
        notify: Callable[[str], None],
    ) -> None:
        self._connection, self._workers, self._stack = connection, workers, stack
        self._notify, self.name = notify, "FlightGear"
        self.releases: Sequence[str | None] = [None]
        self._live: LiveSimulator | None = None

    def _fly(self, sorties: Sequence[Sortie]) -> Iterator[Take | str]:
        """A failure is a result too, so that a resumed run meets it in the same place."""
        try:
            for sortie in sorties:
                profile, runway = sortie.autopilot.profile, sortie.start.runway
                opening = connect(profile, self._connection, self._notify, runway=runway)
                self._live = self._live or self._stack.enter_context(opening)
                yield sortie.take(self._live)
            if self._live:
                self._live.park()
        except AerobatError as error:
            yield str(error)

    def takes(self, sorties: Sequence[Sortie]) -> Iterator[Take]:
        for take in self._workers.here(self._fly, sorties):
            if isinstance(take, str):
                raise TruthLost(take)
            self.name = take.flight.notes["simulator"]
            self.releases = [self.name.split()[-1]]
            yield take
