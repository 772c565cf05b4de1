"""Reads and writes databags with as few hook tool calls as can be."""

import contextlib
from collections.abc import Mapping
from typing import Any

import ops

from .. import documents
from .relations import remote_app_data

MAX_VALUE_BYTES = 16 * 2**20


def write(databag: ops.RelationDataContent, wanted: Mapping[str, str]) -> None:
    """Set the keys that differ, in one call. An empty string removes a key."""
    if changes := {key: value for key, value in wanted.items() if databag.get(key, "") != value}:
        databag.update(changes)


def remote(relation: ops.Relation, member: ops.Unit | None = None) -> Mapping[str, str]:
    """Return a remote unit's databag, or the application's; empty if it cannot be read."""
    try:
        return dict(relation.data[member or relation.app]) if relation.app else {}
    except ops.ModelError:
        return {}


def items(databag: Mapping[str, str], key: str, of: type = dict) -> list[Any]:
    """Return the items of this type in a JSON array; none if it is anything else."""
    try:
        found = documents.load_json(databag.get(key, "[]"), MAX_VALUE_BYTES)
    except documents.DocumentError:
        return []
    return [item for item in found if isinstance(item, of)] if isinstance(found, list) else []


def live(model: ops.Model, endpoint: str) -> list[ops.Relation]:
    """Return an endpoint's relations, the oldest first."""
    for relation in model.relations[endpoint]:
        if relation.active and relation.app and not remote(relation):
            with contextlib.suppress(ops.ModelError):
                remote_app_data(model, relation)  # It finds out whether the relation is dead.
    return sorted((r for r in model.relations[endpoint] if r.active), key=lambda r: r.id)
