"""Compares an object as it is with the object as it should be."""

from typing import Any

from ..model import Manifest, names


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


def was_written_by(live: Manifest, manager: str) -> bool:
    """Tell our object from one that only has our labels, as Istio copies them from a Gateway."""
    metadata = live["metadata"]
    managers = {entry.get("manager") for entry in metadata.get("managedFields", ())}
    if managers:
        return manager in managers
    return not metadata.get("ownerReferences")


def takeover(live: Manifest, manager: str, domains: tuple[str, ...]) -> Manifest | None:
    """Return the change of metadata that makes ours the fields that others have written, if any.

    An apply removes only what its own manager owns, so it would leave their additions. Labels
    and annotations are anyone's to add, except annotations in `domains` (the empty one is for
    those with no prefix), which the controller would obey.
    """
    ours = {"manager": manager, "operation": "Apply", "apiVersion": live["apiVersion"]}
    owned, taken, others = {}, {}, []
    for entry in live["metadata"].get("managedFields", ()):
        fields = entry.get("fieldsV1", {})
        if entry.get("subresource"):
            others.append(entry)
        elif entry.get("manager") == manager:
            owned = _union(owned, fields)
        elif intrusions := _intrusions(fields, domains):
            taken = _union(taken, intrusions)
        else:
            others.append(entry)
    if not taken:
        return None
    ours |= {"fieldsType": "FieldsV1", "fieldsV1": _union(owned, taken)}
    # Without its digest, the object is still seen to need that apply if this hook is killed.
    return {"managedFields": [ours, *others], "annotations": {names.DIGEST_ANNOTATION: None}}


def _intrusions(fields: Manifest, domains: tuple[str, ...]) -> Manifest:
    found = {key: inner for key, inner in fields.items() if key not in ("f:metadata", "f:status")}
    annotations = fields.get("f:metadata", {}).get("f:annotations", {}).keys() - {"."}
    if obeyed := [a for a in annotations if a.removeprefix("f:").rpartition("/")[0] in domains]:
        found["f:metadata"] = {"f:annotations": {key: {} for key in obeyed}}
    return found


def _union(one: Manifest, other: Manifest) -> Manifest:
    return {key: _union(one.get(key, {}), other.get(key, {})) for key in one | other}
