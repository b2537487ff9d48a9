"""CSV files from FlightGear's built-in logger, which begin with a column named Time."""

from collections.abc import Mapping
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from flightgear.errors import AerobatError
from recorder.logs.quantities import Log, property_titled, quantity_of, require_essentials
from recorder.tables import Table


def titles_of(logging: Element) -> dict[str, str]:
    """From the <logging> element of the logger's configuration: each title's property."""
    return {
        entry.findtext("title", "").strip().lower(): entry.findtext("property", "").strip()
        for entry in logging.iter("entry")
    }


def read_logger(path: Path, titles: Mapping[str, str]) -> Log | None:
    """None where the file is not the logger's."""
    table = Table.read(path, lambda names: len(names) > 1 and "time" in map(str.lower, names))
    if table is None:
        return None
    log, paths, guessed = Log(), {}, []
    for index, title in enumerate(table.header):
        named = "Time" if title.lower() == "time" else titles.get(title.lower(), title)
        if (
            not quantity_of(named)
            and title.lower() not in titles
            and (guess := property_titled(title))
        ):
            named = guess
            guessed.append(title)
        if quantity_of(named):
            paths[index] = named
    require_essentials(path, set(map(quantity_of, paths.values())), [])
    if guessed:
        log.remarks.append(
            f"Read {', '.join(guessed)} by their titles, in FlightGear's units. "
            "To be sure, give the logger's XML as --protocol."
        )
    if table.cut:
        log.remarks.append("Left out the last row, which is cut short.")
    if not table.rows:
        raise AerobatError(f"{path} has a header but no rows under it.")
    for named, values in zip(paths.values(), np.array(table.numbers(list(paths))).T, strict=True):
        log.add(named, values)
    return log
