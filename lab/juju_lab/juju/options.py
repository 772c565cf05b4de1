"""Checks config values and action parameters against what a charm declares."""

import re
from collections.abc import Mapping
from typing import Any

from juju_lab.errors import LabError
from juju_lab.juju.charms import Charm

Value = str | int | float | bool

EXTERNAL_HOSTNAME = "juju-external-hostname"

_BOOLEANS = {"true": True, "t": True, "1": True, "false": False, "f": False, "0": False}
_SECRET_URI = re.compile(r"secret:(//[0-9a-f-]{36}/)?[0-9a-z]{20}|")
_PARAMETER_TYPES = {
    "string": (str,),
    "boolean": (bool,),
    "integer": (int,),
    "number": (int, float),
    "array": (list,),
    "object": (dict,),
}


def parse_config(charm: Charm, texts: Mapping[str, str]) -> dict[str, Value]:
    values: dict[str, Value] = {}
    for key, text in texts.items():
        kind = option(charm, key).get("type", "string")
        try:
            values[key] = _convert(kind, text)
        except (KeyError, ValueError):
            raise LabError(f'option "{key}" expected {kind}, got "{text}"') from None
    return values


def option(charm: Charm, key: str) -> dict[str, Any]:
    """The declaration of a charm's option, or of the one that is Juju's own."""
    if key == EXTERNAL_HOSTNAME:
        return {"type": "string", "description": "the external hostname of an exposed application"}
    if key not in charm.options:
        raise LabError(f'unknown option "{key}"')
    return charm.options[key]


def effective_config(charm: Charm, values: Mapping[str, Value]) -> dict[str, Value]:
    """What `config-get` gives: the charm's own options, with their defaults."""
    merged = {key: values.get(key, spec.get("default")) for key, spec in charm.options.items()}
    return {key: value for key, value in merged.items() if value is not None}


def action_params(spec: Mapping[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    declared = spec.get("params") or {}
    params = {key: param["default"] for key, param in declared.items() if "default" in param}
    params |= given
    problems = [f'"{key}" is required' for key in spec.get("required", []) if key not in params]
    for key, value in params.items():
        param = declared.get(key, {})
        if key not in declared and spec.get("additionalProperties") is False:
            problems.append(f'additional property "{key}" is not allowed')
        elif type(value) not in _PARAMETER_TYPES.get(str(param.get("type")), (type(value),)):
            problems.append(f'"{key}" must be of type {param["type"]}, given {value!r}')
        elif value not in param.get("enum", [value]):
            problems.append(f'"{key}" must be one of {param["enum"]}, given {value!r}')
    if problems:
        raise LabError(f"validation failed: {'; '.join(problems)}")
    return params


def _convert(kind: str, text: str) -> Value:
    match kind:
        case "int":
            return int(text)
        case "float":
            return float(text)
        case "boolean":
            return _BOOLEANS[text.lower()]
        case "secret" if not _SECRET_URI.fullmatch(text):
            raise ValueError(text)
        case _:
            return text
