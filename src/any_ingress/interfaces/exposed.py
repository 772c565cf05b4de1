"""Routes that the operator wrote, in the `exposed` option or in a file for `render`."""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..model import Consumer, names
from . import _reading

PREFIX = "exposed-"


def read(entries: Iterable[Mapping[str, Any]]) -> dict[str, Consumer]:
    """Return a consumer for each application in the `exposed` option, by key."""
    grouped: dict[tuple[str, str], list[dict[str, Any]]] = {}
    for entry in entries:
        wires = grouped.setdefault((entry["model"].strip(), entry["app"].strip()), [])
        wire = {k: v for k, v in entry.items() if k not in ("model", "app", "source")}
        wires.append({"name": f"route-{len(wires) + 1}" if wires else "default", **wire})
    consumers = (
        from_operator(PREFIX + names.digest(model, app), model, app, wires)
        for (model, app), wires in grouped.items()
    )
    return {consumer.key: consumer for consumer in consumers}


def from_operator(key: str, model: object, app: object, routes: Sequence[object]) -> Consumer:
    return dataclasses.replace(_reading.listed(key, model, app, routes), by_operator=True)
