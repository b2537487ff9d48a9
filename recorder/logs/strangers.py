"""Saying what a file is, when it is no log that we read."""

import re
from pathlib import Path

from flightgear.errors import AerobatError

_KINDS = {
    rb"FileType=text/acmi": "a Tacview recording, which holds no controls",
    rb"# format: \d": "one of Aerobat's own flights, and needs no importing",
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": "a spreadsheet or a zip archive. Save the log in it as CSV",
    rb"\x1f\x8b|BZh|7z\xbc|\xfd7zXZ": "compressed. Unpack it first",
    rb"\x89PNG|\xff\xd8\xff|%PDF": "a picture or a document",
    rb"\xff\xfe|\xfe\xff": "text in UTF-16. Save it as UTF-8",
    rb"(?s)\s*<.*<(gpx|kml)\b": "a track for a map, which holds no controls",
    rb"\s*<": "XML. If it is a protocol, give it as --protocol, with the log that it wrote",
    rb"\s*[\[{]": "JSON",
    rb"A\w{3}.*\r?\nH": "an IGC track, which holds no controls",
    rb"(?s).*\0": "binary. If a generic protocol wrote it, give that as --protocol",
    rb"\s*$": "empty",
}


def refuse_unless_numbers(path: Path, fields: int) -> None:
    """For a file that came with no protocol, and so must be rows of so many numbers."""
    with path.open("rb") as file:
        head = file.read(20_000).removeprefix(b"\xef\xbb\xbf")
    if kind := next((kind for sign, kind in _KINDS.items() if re.match(sign, head)), None):
        raise AerobatError(f"{path} is {kind}.")
    lines = [line for line in head.decode(errors="replace").splitlines() if line.strip()]
    if any(line.count(",") + 1 == fields for line in lines[:3]):
        return
    cells = [cell for cell in re.split(r"\s*[,;|\t]\s*", lines[0].strip()) if cell]
    if re.search(r"[^\W\d_eE]", lines[0]):
        raise AerobatError(
            f"{path} begins with {', '.join(cells[:6])[:100]!r}, and has no column named Time. So "
            "FlightGear's logger did not write it. If a generic protocol did, give its --protocol."
        )
    raise AerobatError(
        f"{path} has rows of {len(cells)} numbers, and nothing to say what they are. "
        "Give --protocol the XML that wrote it."
    )
