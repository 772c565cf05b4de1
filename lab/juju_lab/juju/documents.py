"""Files and `key=value` arguments that the user gives."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from juju_lab.errors import LabError


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise LabError(f"cannot read {path}: {error}") from error


def read_mapping(path: Path) -> dict[str, Any]:
    try:
        content = yaml.safe_load(read_text(path)) or {}
    except yaml.YAMLError as error:
        raise LabError(f"{path} is not valid YAML: {error}") from error
    if not isinstance(content, dict):
        raise LabError(f"{path} must hold a YAML mapping")
    return content


def pairs(arguments: Iterable[str]) -> dict[str, str]:
    values: dict[str, str] = {}
    for argument in arguments:
        key, equals, value = argument.partition("=")
        if not key or not equals:
            raise LabError(f'expected "key=value", got "{argument}"')
        if key in values:
            raise LabError(f'key "{key}" specified more than once')
        values[key] = value
    return values
