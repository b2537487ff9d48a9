"""aerobat import"""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from xml.etree.ElementTree import ParseError

import numpy as np
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import parse

from aerobat.observer import Observer
from controller.safety.levelling import handling
from flightgear.aircraft.profile import DEFAULT_AIRCRAFT, checked_aircraft, load_profile
from flightgear.errors import AerobatError
from flightgear.files.documents import MAX_BYTES
from recorder.files import FlightSaver
from recorder.flight import Flight
from recorder.logs.convert import Part, flights_in
from recorder.logs.generic import PLAYBACK, layout_of, read_generic
from recorder.logs.logger import read_logger, titles_of
from recorder.logs.quantities import Log
from recorder.logs.strangers import refuse_unless_numbers
from recorder.logs.tape import is_tape, read_tape
from recorder.tables import check_size

UNLIKE_STICK = 0.2  # of elevator. Flaps, trim that was not logged and weight explain less.


def _reader(protocol: Path | None) -> Callable[[Path], Log]:
    titles: dict[str, str] = {}
    if protocol is not None:
        if protocol.stat().st_size > MAX_BYTES:
            raise AerobatError(
                f"{protocol} is over the limit of {MAX_BYTES:,} bytes for a protocol."
            )
        try:
            root = parse(protocol).getroot()
        except (ParseError, LookupError) as error:
            raise AerobatError(f"{protocol} is not valid XML: {error}.") from error
        except DefusedXmlException as error:
            raise AerobatError(f"{protocol} defines XML entities. Write their text out.") from error
        assert root is not None
        if (output := root.find("generic/output")) is not None:
            layout = layout_of(output, protocol)
            return lambda path: read_generic(path, layout)
        if not (titles := titles_of(root)):
            raise AerobatError(f"{protocol} has neither <generic><output> nor a logger's <entry>s.")

    def read(path: Path) -> Log:
        if log := read_logger(path, titles):
            return log
        if titles:
            raise AerobatError(f"{path} has no header with Time, so the logger did not write it.")
        refuse_unless_numbers(path, len(PLAYBACK.chunks))
        return read_generic(path, PLAYBACK)

    return read


def _aircraft(log: Log, given: str | None, file: Path) -> str | None:
    """The name of the profile that the user or the tape names."""
    profile = load_profile(given) if given else None
    if not log.aircraft:
        return profile.name if profile else None
    if not re.fullmatch(r"\w[\w.-]*", log.aircraft):
        raise AerobatError(
            f"{file} names the aircraft {log.aircraft!r}, which FlightGear cannot have."
        )
    if profile and (profile.live.aircraft if profile.live else "").lower() != log.aircraft.lower():
        raise AerobatError(f"{file} was flown in the {log.aircraft}. Leave out --aircraft.")
    return profile.name if profile else log.aircraft


def _unlike_default(parts: list[Part]) -> str:
    """Why these flights are not the default aircraft's, if their speed or their stick shows it."""
    feel, envelope = handling(load_profile(DEFAULT_AIRCRAFT))
    samples = [sample for part in parts for sample in part.samples]
    if (top_kt := max(sample.airspeed_kt for sample in samples)) > 1.15 * envelope.most_kt:
        return f"it reaches {top_kt:.0f} kt"
    flying = [sample for sample in samples if sample.airspeed_kt > 0.7 * envelope.cruise_kt]
    off = [s.elevator - feel.elevator(s.load_factor_g, s.airspeed_kt, s.throttle) for s in flying]
    if off and np.quantile(np.abs(off), 0.9) > UNLIKE_STICK:
        return "its elevator gives other loads"
    return ""


def import_logs(
    files: str | Path | Iterable[str | Path],
    out: str | Path,
    *,
    protocol: str | Path | None = None,
    rate: float | None = None,
    aircraft: str | None = None,
    observer: Observer | None = None,
) -> list[Path]:
    """Turn FlightGear's own tapes and logs into flight files in the folder `out`.

    `protocol` is the XML that wrote them. Tapes, the logger and the playback protocol need none.
    `rate` is in Hz, for a log without a time column.
    """
    notify, paths = (observer or Observer()).notify, []
    if rate is not None and not 1 <= rate <= 1000:
        raise AerobatError(f"The rate is {rate:g} Hz; it must be from 1 to 1000.")
    read = _reader(None if protocol is None else Path(protocol))
    given = aircraft and checked_aircraft(aircraft)
    for file in map(Path, [files] if isinstance(files, str | Path) else files):
        check_size(file)
        log = read_tape(file) if is_tape(file) else read(file)
        name = _aircraft(log, given, file)
        live = load_profile(name or DEFAULT_AIRCRAFT).live
        parts = flights_in(log, str(file), rate, live.trims if live else {})
        if name is None and (unlike := _unlike_default(parts)):
            log.remarks.append(
                f"It names no aircraft, and is no {DEFAULT_AIRCRAFT}: {unlike}. "
                "To train on it, import it with --aircraft NAME."
            )
        elif name is None:
            name = DEFAULT_AIRCRAFT
            log.remarks.append(
                f"It names no aircraft, and fits the {name}. --aircraft names another."
            )
        notes = {
            "aircraft": name,
            "simulator": f"FlightGear {log.release or ''}",
            "pilot": "unknown",
        }
        save = FlightSaver(out, re.sub(r"[^\w.-]+", "-", file.stem).strip("."), len(parts))
        saved = []
        for samples, coarse in parts:
            own = {key: text for key, text in (notes | {"coarse": coarse}).items() if text}
            saved.append(save(Flight(samples, own)))
            if coarse:
                log.remarks.append(f"In {saved[-1].name}, {coarse} is too coarse to learn from.")
        rows = sum(len(part.samples) for part in parts)
        notify(
            "\n  ".join([f"{file}: {rows:,} rows in {', '.join(map(str, saved))}", *log.remarks])
        )
        paths += saved
    return paths
