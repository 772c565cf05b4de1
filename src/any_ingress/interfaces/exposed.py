"""Routes that the operator wrote, in the `exposed` option or in a file for `render`."""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..model import Consumer, names
from . import _reading

PREFIX = "exposed-"
NOT_ROUTE_KEYS = ("model", "model-uuid", "app", "source")


def read(entries: Iterable[Mapping[str, Any]]) -> dict[str, Consumer]:
    """Return a consumer for each application in the `exposed` option, by key."""
    grouped: dict[tuple[str, str], list[dict[str, Any]]] = {}
    uuids: dict[tuple[str, str], str] = {}
    for entry in entries:
        application = entry["model"].strip(), entry["app"].strip()
        if "model-uuid" in entry:
            uuids[application] = entry["model-uuid"].strip().lower()
        wires = grouped.setdefault(application, [])
        wire = {key: value for key, value in entry.items() if key not in NOT_ROUTE_KEYS}
        wires.append({"name": f"route-{len(wires) + 1}" if wires else "default", **wire})
    consumers = {}
    for application, wires in grouped.items():
        consumer = from_operator(PREFIX + names.digest(*application), *application, wires)
        consumers[consumer.key] = dataclasses.replace(consumer, uuid=uuids.get(application))
    return consumers


def from_operator(key: str, model: object, app: object, routes: Sequence[object]) -> Consumer:
    return dataclasses.replace(_reading.listed(key, model, app, routes), by_operator=True)
