"""Which hook a unit runs next, in Juju's order."""

import time

from juju_lab.juju.secrets import Store
from juju_lab.juju.state import End, Hook, Seen, Unit

_FIRST = ("install", "upgrade-charm")


def startup(unit: Unit, leadership: str | None) -> list[Hook]:
    """The hooks of a new pod; `leadership` is the one that tells the unit whether it leads."""
    kinds = [
        "upgrade-charm" if unit.installed else "install",
        leadership,
        "config-changed",
        "start",
    ]
    ready = [Hook("pebble-ready", container=name) for name in unit.pod.containers]
    return [Hook(kind) for kind in kinds if kind] + ready


def next_hook(unit: Unit, secrets: Store) -> Hook | None:
    if unit.failure:
        return unit.failure.hook if time.monotonic() >= unit.failure.retry_at else None
    queued = unit.queue[0] if unit.queue else None
    if unit.pod.terminating:
        return queued if queued and queued.kind == "stop" and queued.fired else None
    if queued and queued.kind in _FIRST:
        return queued
    ends = [end for end in unit.app.ends if end.endpoint.name in unit.charm.endpoints]
    for end in ends:
        if end not in unit.seen and not unit.dying and not _is_leaving(unit, end):
            return Hook("relation-created", end)
    related = (_relation_hook(unit, end) for end in ends if end in unit.seen)
    if unit.dying:
        return next(filter(None, related), queued)
    return queued or secrets.next_hook(unit) or next(filter(None, related), None)


def seen_during(unit: Unit, hook: Hook) -> dict[End, Seen]:
    """The unit's view of its relations in this hook, and after it unless it fails."""
    end = hook.end
    if end is None or hook.fired:
        return unit.seen
    seen = unit.seen.get(end, Seen())
    app_data, units = seen.app_data, dict(seen.units)
    if hook.remote is None:
        if hook.kind == "relation-changed":
            app_data = end.other.app_data
    elif hook.kind == "relation-joined":
        units[hook.remote] = None
    elif hook.kind == "relation-changed":
        units[hook.remote] = end.other.unit_data[hook.remote]
    else:
        del units[hook.remote]
    return unit.seen | {end: Seen(app_data, units)}


def _is_leaving(unit: Unit, end: End) -> bool:
    return unit.dying or end.relation.dying or end.relation.suspended


def _relation_hook(unit: Unit, end: End) -> Hook | None:
    seen, other = unit.seen[end], end.other
    if _is_leaving(unit, end):
        if end.is_peer:
            return None
        if seen.units:
            return Hook("relation-departed", end, min(seen.units))
        return Hook("relation-broken", end)

    present = other.in_scope - {unit.number} if end.is_peer else other.in_scope
    if just_joined := [number for number, data in seen.units.items() if data is None]:
        return Hook("relation-changed", end, just_joined[0])
    if gone := seen.units.keys() - present:
        return Hook("relation-departed", end, min(gone))
    if seen.app_data != other.app_data:
        return Hook("relation-changed", end)
    if new := present - seen.units.keys():
        return Hook("relation-joined", end, min(new))
    if changed := [
        number for number, data in seen.units.items() if data != other.unit_data[number]
    ]:
        return Hook("relation-changed", end, changed[0])
    return None
