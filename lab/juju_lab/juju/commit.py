"""What changes when a hook has succeeded."""

from ops import testing

from juju_lab.juju import context, resolver
from juju_lab.juju.secrets import Store
from juju_lab.juju.state import Databag, Hook, Status, Unit

_MAX_DATABAG = 16 * 1024 * 1024


def refusal(state: testing.State) -> str | None:
    """Why Juju would not accept what a hook wrote, if it would not."""
    for relation in state.relations:
        for data in (relation.local_app_data, relation.local_unit_data):
            if sum(len(key.encode()) + len(data[key].encode()) for key in data) > _MAX_DATABAG:
                return f"a databag of relation {relation.endpoint}:{relation.id} is over 16 MB"
    return None


def advance(unit: Unit, hook: Hook, secrets: Store) -> None:
    """Move a unit past a hook, whether that ran or was skipped."""
    if hook.params is not None or hook.request:
        return
    unit.failure = None
    if unit.queue and unit.queue[0] is hook:
        unit.queue.pop(0)
    if hook.fired:
        return
    unit.installed |= hook.kind == "install"
    unit.seen = resolver.seen_during(unit, hook)
    secrets.acknowledge(unit, hook)
    if hook.end and hook.kind == "relation-created":
        hook.end.in_scope.add(unit.number)
        hook.end.unit_data[unit.number] = context.initial_databag(unit)
    elif hook.end and hook.kind == "relation-broken":
        hook.end.in_scope.discard(unit.number)
        del unit.seen[hook.end]


def record(unit: Unit, hook: Hook, state: testing.State) -> None:
    """Keep what a hook wrote. Databags are replaced, never edited: `Seen` holds the old ones."""
    app = unit.app
    for end in unit.seen:
        if hook.end is end and hook.kind == "relation-broken":
            continue
        relation = state.get_relation(end.id)
        end.unit_data[unit.number] = Databag(relation.local_unit_data)
        if unit.is_leader:
            end.app_data = Databag(relation.local_app_data)
    unit.stored, unit.deferred = state.stored_states, list(state.deferred)
    unit.ports = {(port.port or 0, port.protocol) for port in state.opened_ports}
    app.version = state.workload_version
    if unit.status != (status := Status(state.unit_status.name, state.unit_status.message)):
        unit.status = status
    if app.status != (status := Status(state.app_status.name, state.app_status.message)):
        app.status = status
