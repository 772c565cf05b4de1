"""Compares an object as it is with the object as it should be."""

import json
from typing import Any

from .model import Manifest


def satisfies(live: Any, wanted: Any) -> bool:
    """Say whether `live` has all that is wanted. The API server adds defaults and drops zeros."""
    if isinstance(wanted, dict):
        live = {} if live is None else live
        return isinstance(live, dict) and all(satisfies(live.get(k), v) for k, v in wanted.items())
    if isinstance(wanted, list):
        live = [] if live is None else live
        same_length = isinstance(live, list) and len(live) == len(wanted)
        return same_length and all(map(satisfies, live, wanted))
    return live == wanted or (live is None and not wanted)


def foreign_fields(live: Manifest, manager: str) -> list[Manifest]:
    """Return the sets of fields that others have written, other than status."""
    entries = live["metadata"].get("managedFields", ())
    return [
        entry.get("fieldsV1", {})
        for entry in entries
        if entry.get("manager") != manager and not entry.get("subresource")
    ]


def additions(foreign: list[Manifest], wanted: Manifest, domains: tuple[str, ...]) -> Manifest:
    """Return a merge patch that removes what others have added, which an apply would leave.

    Their labels and annotations are their own business, except annotations in `domains`, which
    the controller would obey.
    """
    patch: Manifest = {}
    for fields in foreign:
        _remove({k: v for k, v in fields.items() if k in ("f:spec", "f:data")}, wanted, patch)
        for field in fields.get("f:metadata", {}).get("f:annotations", {}):
            key = field.removeprefix("f:")
            if key.partition("/")[0] in domains and key not in wanted["metadata"]["annotations"]:
                patch.setdefault("metadata", {}).setdefault("annotations", {})[key] = None
    return patch


def _remove(fields: Manifest, wanted: Manifest, patch: Manifest) -> None:
    for field, inner in fields.items():
        if not field.startswith("f:"):
            continue
        if (key := field.removeprefix("f:")) not in wanted:
            patch[key] = None
        elif isinstance(wanted[key], dict):
            _remove(inner, wanted[key], patch.setdefault(key, {}))
            if not patch[key]:
                del patch[key]
        elif isinstance(wanted[key], list) and _has_extra_items(inner, wanted[key]):
            patch[key] = wanted[key]


def _has_extra_items(fields: Manifest, wanted: list[Any]) -> bool:
    keys = (json.loads(field[2:]) for field in fields if field.startswith("k:"))
    return any(not any(satisfies(item, key) for item in wanted) for key in keys)
