"""Writing what training has made, without losing what was there."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from flightgear.errors import AerobatError
from flightgear.files import saving

_UNFINISHED = "# Unfinished: training was interrupted, and the same command resumes it.\n"


class _Dumper(yaml.SafeDumper):
    """Writes each law, transition and check on one line, and never an alias."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_mapping(self, tag: str, mapping: Any, flow_style: bool | None = None) -> Any:
        block = any(key in mapping for key in ("x13", "recordings"))
        style = True if "when" in mapping else False if block else flow_style
        return super().represent_mapping(tag, mapping, style)


def yaml_blocks(data: dict[str, Any]) -> str:
    """With a blank line ahead of each key that takes several lines. Empty ones are left out."""
    blocks = [
        yaml.dump(
            {key: part},
            Dumper=_Dumper,
            sort_keys=False,
            default_flow_style=None if isinstance(part, dict | list) else False,
            width=200,
        )
        for key, part in data.items()
        if part
    ]
    return "".join("\n" * (block.count("\n") > 1) + block for block in blocks)


def check_replaceable(path: Path, load: Callable[[Path], object], kind: str) -> None:
    """Refuse now, not after training, a place where the result must not or cannot go."""
    if path.exists():
        try:
            load(path)
        except AerobatError:
            raise AerobatError(
                f"{path} exists and is not {kind}, so it will not be replaced. "
                "Give --out the name of a new YAML file."
            ) from None
    saving.prepare(path.parent)


def _is_unfinished(content: bytes) -> bool:
    return content.startswith(_UNFINISHED.encode())


def save_result(path: Path, text: str, *, finished: bool = True) -> Path:
    """Returns where it went. A finished result that was there becomes NAME.previous, and only for
    another finished one: an unfinished result goes beside it."""
    content = (_UNFINISHED * (not finished) + text).encode()
    old = path.read_bytes() if path.exists() else None
    beside = path.with_name(f"{path.stem}.unfinished{path.suffix}")
    if old is not None and old != content and not _is_unfinished(old):
        if not finished:
            return save_result(beside, text, finished=False)
        saving.replace(path.with_name(f"{path.name}.previous"), old)
    saved = saving.replace(path, content)
    with suppress(OSError):
        if finished and _is_unfinished(beside.read_bytes()):
            beside.unlink()
    return saved
