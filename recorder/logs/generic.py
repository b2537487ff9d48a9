"""Logs written through FlightGear's generic protocol, as text or binary."""

import re
from array import array
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from flightgear.errors import AerobatError
from recorder.logs.quantities import Log, quantity_of, require_essentials

_NAMED = {
    "newline": "\n",
    "tab": "\t",
    "space": " ",
    "formfeed": "\f",
    "carriagereturn": "\r",
    "verticaltab": "\v",
}
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t", "f": "\f", "v": "\v"}
_BINARY = {"bool": "u1", "boolean": "u1", "byte": "i1", "word": "i2", "float": "f4", "double": "f8"}
_REAL = ("float", "double", "fixed")
_CONVERSION = re.compile(r"(?<!%)%[-+ #0-9.hlL]*([a-zA-Z])")
MAX_CHUNKS = 1000


@dataclass(frozen=True)
class Chunk:
    node: str = ""
    kind: str = "float"
    format: str = "%f"
    factor: float = 1.0
    offset: float = 0.0

    @property
    def legible(self) -> bool:
        """printf writes garbage where the format does not suit the type."""
        conversion = _CONVERSION.search(self.format)
        return conversion is not None and conversion[1] in (
            "fFeEgG" if self.kind in _REAL else "diu"
        )


@dataclass(frozen=True)
class Layout:
    chunks: list[Chunk]
    between: str = ","
    after: str = "\n"
    preamble: str = ""
    postamble: str = ""
    binary: bool = False
    byte_order: str = ">"
    footer: str = "none"


def _playback() -> Layout:
    """The columns that we use of FlightGear's stock protocol."""
    chunks = [Chunk()] * 77
    for first, folder, names in (
        (0, "/controls/flight", "aileron aileron-trim elevator elevator-trim rudder rudder-trim"),
        (9, "/controls/engines/engine", "throttle - starter"),
        (21, "/controls/engines/engine", "magnetos"),
        (48, "/position", "latitude-deg longitude-deg altitude-ft"),
        (51, "/orientation", "roll-deg pitch-deg heading-deg side-slip-deg"),
        (55, "/velocities", "airspeed-kt"),
        (64, "/velocities", "vertical-speed-fps"),
        (71, "/accelerations/pilot", "z-accel-fps_sec"),
    ):
        for index, name in enumerate(names.split(), first):
            chunks[index] = Chunk(f"{folder}/{name}")
    return Layout(chunks)


PLAYBACK = _playback()


def layout_of(output: Element, source: Path) -> Layout:
    """From the <output> element of a protocol file."""

    def text(element: Element, tag: str, default: str = "") -> str:
        found = element.findtext(tag)
        return re.sub(
            r"\\(.)", lambda m: _ESCAPES.get(m[1], m[1]), default if found is None else found
        )

    try:
        chunks = [
            Chunk(
                "/" + text(chunk, "node").strip().lstrip("/"),
                text(chunk, "type").strip() or "int",
                text(chunk, "format", "%d"),
                float(text(chunk, "factor", "1")),
                float(text(chunk, "offset", "0")),
            )
            for chunk in output.findall("chunk")
        ]
    except ValueError as error:
        raise AerobatError(
            f"{source} has a factor or an offset that is no number: {error}"
        ) from error
    if not 0 < len(chunks) <= MAX_CHUNKS:
        raise AerobatError(f"{source} has {len(chunks)} output chunks; it needs 1 to {MAX_CHUNKS}.")
    if wrapper := text(output, "wrapper").strip():
        raise AerobatError(f"{source} wraps its packets ({wrapper}). Log without the <wrapper>.")
    between, after = (text(output, tag) for tag in ("var_separator", "line_separator"))
    return Layout(
        chunks,
        _NAMED.get(between, between),
        _NAMED.get(after, after),
        text(output, "preamble"),
        text(output, "postamble"),
        binary=text(output, "binary_mode").strip() in ("true", "1"),
        byte_order="=" if text(output, "byte_order").strip() == "host" else ">",
        footer=text(output, "binary_footer", "none").strip(),
    )


def read_generic(path: Path, layout: Layout) -> Log:
    log = Log()
    usable = {
        i: c
        for i, c in enumerate(layout.chunks)
        if quantity_of(c.node) and c.factor and c.kind != "string"
    }
    if not layout.binary:
        if garbled := [chunk.node for chunk in usable.values() if not chunk.legible]:
            log.remarks.append(f"The <format> does not suit the <type> of {', '.join(garbled)}.")
        usable = {index: chunk for index, chunk in usable.items() if chunk.legible}
    require_essentials(path, {quantity_of(chunk.node) for chunk in usable.values()}, log.remarks)
    columns, cut = (_binary if layout.binary else _text)(path, layout, list(usable))
    if cut:
        log.remarks.append("Left out the last row, which is cut short.")
    for chunk, values in zip(usable.values(), columns, strict=True):
        log.add(chunk.node, (values - chunk.offset) / chunk.factor)
    return log


def _binary(path: Path, layout: Layout, wanted: list[int]) -> tuple[list[np.ndarray], bool]:
    if any(chunk.kind == "string" for chunk in layout.chunks):
        raise AerobatError(f"The protocol of {path} is binary and has strings. Log without them.")
    kinds = [layout.byte_order + _BINARY.get(chunk.kind, "i4") for chunk in layout.chunks]
    footed = layout.footer == "length" or layout.footer.startswith("magic")
    record = np.dtype([(f"f{n}", kind) for n, kind in enumerate(kinds + ["i4"] * footed)])
    count, left = divmod(path.stat().st_size, record.itemsize)
    rows = np.fromfile(path, record, count)
    if footed and len(np.unique(rows[f"f{len(kinds)}"])) > 1:
        raise AerobatError(
            f"{path} does not fit its protocol: its footers differ. Check --protocol."
        )
    scales = [65536 if chunk.kind == "fixed" else 1 for chunk in layout.chunks]
    with np.errstate(invalid="ignore"):
        return [rows[f"f{index}"].astype(float) / scales[index] for index in wanted], left > 0


def _literal(text: str) -> str:
    """A pattern for fixed text, in which white space may have been changed."""
    return r"\s*+".join(map(re.escape, text.replace("%%", "%").split()))


def _record_pattern(layout: Layout, wanted: list[int]) -> re.Pattern[str]:
    parts, last = [], len(layout.chunks) - 1
    for index, chunk in enumerate(layout.chunks):
        before, *rest = _CONVERSION.split(chunk.format, maxsplit=1)
        behind, separator = (
            rest[1] if rest else "",
            layout.between if index < last else layout.after,
        )
        stops = re.escape((behind.strip() + separator.strip())[:1] + layout.between[:1])
        value = rf"[^\n{stops}]*+" if rest else ""
        lead = rf"\s*+{_literal(before)}" if before.strip() else ""
        end = _literal(separator) or (re.escape(separator) if index < last else r"(?=\s|\Z)")
        value = f"({value})" if index in wanted else value
        gap = " *+" if separator.strip() else ""
        parts.append(f"{lead} *+{value}{_literal(behind)}{gap}{end}")
    return re.compile("".join(parts) + r"\s*+")


def _misfit(path: Path, layout: Layout, text: str, position: int) -> AerobatError:
    wanted, number = len(layout.chunks), text.count("\n", 0, position) + 1
    line = text[position : position + 100_000].partition("\n")[0]
    found = line.count(layout.between) + 1 if layout.between.strip("\r\n") else wanted
    if found > 1.5 * wanted and not layout.after:
        cause = "its rows run together, as its <line_separator> is empty. Log it with 'newline'"
    elif found > 1.5 * wanted and "\n" not in text.strip():
        cause = "its rows run together, with no line ends. Use the file as FlightGear wrote it"
    elif found != wanted:
        cause = f"it has {found} fields separated by {layout.between!r}, and its protocol {wanted}"
        cause += (
            ". Mend or remove the line" if number > 1 else ". Give --protocol the XML that wrote it"
        )
    else:
        cause = f"{line[:60]!r} holds something that is no number. Mend or remove the line"
    return AerobatError(f"{path}, line {number} does not fit the protocol: {cause}.")


def _text(path: Path, layout: Layout, wanted: list[int]) -> tuple[list[np.ndarray], bool]:
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    head = re.match(rf"\s*+(?:{_literal(layout.preamble)})?\s*+", text)
    position, end = head.end() if head else 0, len(text.rstrip())
    if layout.postamble.strip() and text.rstrip().endswith(layout.postamble.strip()):
        end = len(text[: end - len(layout.postamble.strip())].rstrip())
    record, values, first = _record_pattern(layout, wanted), array("d"), True
    while position < end:
        match = record.match(text, position, end)
        try:
            values.extend([float(field) for field in match.groups()] if match else [float("")])
        except ValueError:
            lines_in_a_record = 1 + sum(c.format.count("\n") for c in layout.chunks)
            lines_in_a_record += layout.between.count("\n") * len(layout.chunks)
            last = text.count(layout.between or "\n", position, end) <= len(layout.chunks)
            if last and text.count("\n", position, end) < lines_in_a_record and not first:
                break
            if not (first and match):  # otherwise it is a header that somebody added
                raise _misfit(path, layout, text, position) from None
        assert match
        position, first = max(match.end(), position + 1), False
    table = np.array(values).reshape(-1, len(wanted))
    return list(table.T), position < end
