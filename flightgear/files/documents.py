"""Reading and validating the YAML documents: profiles, configs and autopilots."""

from collections.abc import Hashable
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from flightgear.errors import AerobatError
from flightgear.files.names import unknown

MAX_BYTES = 1_000_000
_NULL, _TEXT = "tag:yaml.org,2002:null", "tag:yaml.org,2002:str"


class Document(BaseModel):
    """An immutable part of a YAML document, in which an unknown key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, data: Any) -> Any:
        """Match keys in any letter case, and suggest a known key for an unknown one."""
        if not isinstance(data, dict):
            return data
        matched = {str(key).strip().lower(): value for key, value in data.items()}
        for key in matched:
            if key not in cls.model_fields:
                raise ValueError(unknown("key", key, list(cls.model_fields)))
        return matched


class _Loader(yaml.SafeLoader):
    """Refuses aliases, which can expand without bound, and repeated keys, which hide a value."""

    def compose_node(self, parent: Any, index: Any) -> Any:
        if self.check_event(yaml.AliasEvent):
            raise yaml.MarkedYAMLError(
                problem="aliases (*name) are not read; write the value out",
                problem_mark=self.get_mark(),
            )
        return super().compose_node(parent, index)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        """A key with nothing after it is left out. Only a written null is one."""
        seen = set()
        for key, _ in node.value:
            if (name := str(key.value).strip().lower()) in seen:
                raise yaml.MarkedYAMLError(
                    problem=f"the key {key.value!r} appears twice", problem_mark=key.start_mark
                )
            seen.add(name)
        node.value = [  # a number with nothing after it is the tail of a decimal comma
            (k, v) for k, v in node.value if v.value != "" or v.tag != _NULL or k.tag != _TEXT
        ]
        return super().construct_mapping(node, deep)


def read_yaml(path: Path, most_bytes: int = MAX_BYTES) -> dict[str, Any]:
    if path.stat().st_size > most_bytes:
        raise AerobatError(f"{path} is over the limit of {most_bytes:,} bytes for a YAML file.")
    try:
        data = yaml.load(path.read_bytes(), _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise AerobatError(f"{path}{line} is not valid YAML: {error.problem}.") from error
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        cause = str(error).splitlines()[0]
        raise AerobatError(f"{path} is not valid UTF-8 YAML: {cause}.") from error
    if not isinstance(data, dict):
        raise AerobatError(f"{path} should hold lines of the form 'key: value'.")
    return data


def validate[D: Document](model: type[D], data: dict[str, Any], source: Path | str) -> D:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(str(part) for part in first["loc"] if part != "[key]")
        cause = first["msg"].removeprefix("Value error, ")
        if first["type"] != "value_error" and isinstance(first["input"], str | int | float):
            cause += f", not {first['input']!r}"
        raise AerobatError(f"{source}: {place + ': ' if place else ''}{cause}") from error
