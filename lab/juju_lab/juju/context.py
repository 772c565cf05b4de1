"""What a hook gets to see: no more than Juju would show it."""

import os
from pathlib import Path

import ops
from ops import testing

from juju_lab.hooks.messages import Job, Workload
from juju_lab.juju import VERSION, options, resolver
from juju_lab.juju.state import Databag, End, Hook, Seen, Status, Unit


def job_for(unit: Unit, hook: Hook, tools: Path) -> Job:
    """`tools` is a folder of programs that Juju provides."""
    containers, site = unit.pod.containers.items(), unit.pod.site
    return Job(
        name=hook.name,
        action_params=hook.params,
        unit=unit.name,
        charm_dir=unit.charm.folder,
        import_paths=unit.charm.import_paths,
        metadata=unit.charm.metadata,
        environment=_unit_variables(unit, tools) | _hook_variables(unit, hook) | hook.environment,
        state=_state(unit, hook),
        goal_state=None if unit.app.has_dangling_relation else _goal_state(unit),
        lost_relations=[relation.id for relation in unit.lost],
        workloads={name: Workload(c.site.root, c.connected, c.layers) for name, c in containers},
        trusted=unit.app.trusted,
        fqdn=site.fqdn,
        namespaces=site.isolation.namespaces if site.isolation else [],
        stdout=site.folder / "stdout",
        stderr=site.folder / "stderr",
    )


def initial_databag(unit: Unit) -> Databag:
    return {
        "egress-subnets": f"{unit.address}/32",
        "ingress-address": unit.address,
        "private-address": unit.address,
    }


def as_lost(end: End, seen: Seen) -> testing.Relation:
    """Return what a unit goes on seeing of a relation that was removed with no hook."""
    return testing.Relation(
        end.endpoint.name,
        end.endpoint.interface,
        id=end.id,
        remote_app_name=end.other.alias,
        remote_model_uuid=end.other.app.model.uuid,
        remote_units_data={number: {} for number in seen.units},
    )


def _unit_variables(unit: Unit, tools: Path) -> dict[str, str]:
    app, site = unit.app, unit.pod.site
    # These send a client to the service account's files, which only an isolated pod has.
    in_cluster = site.api_variables if site.isolation else {}
    return app.environment | {
        **in_cluster,
        **unit.pod.variables,
        "PATH": os.pathsep.join([str(tools), app.environment.get("PATH", os.defpath)]),
        "HOME": str(unit.pod.site.folder),
        "HOSTNAME": unit.pod.site.pod,
        "KUBECONFIG": str(app.kubeconfig),
        "LANG": "C.UTF-8",
        "TMPDIR": str(unit.pod.site.folder),
        "JUJU_CHARM_DIR": str(unit.charm.folder),
        "JUJU_CONTEXT_ID": f"{unit.name}-hook",
        "JUJU_MODEL_NAME": app.model.name,
        "JUJU_MODEL_UUID": app.model.uuid,
        "JUJU_UNIT_NAME": unit.name,
        "JUJU_VERSION": VERSION,
    }


def _hook_variables(unit: Unit, hook: Hook) -> dict[str, str]:
    if hook.params is not None:
        return {
            "JUJU_DISPATCH_PATH": f"actions/{hook.name}",
            "JUJU_HOOK_NAME": "",
            "JUJU_ACTION_NAME": hook.name,
        }
    if hook.request:
        # Juju sets no hook's name here. ops.main does without, but ops.testing does not.
        return {"JUJU_HOOK_NAME": "", **hook.request.variables}
    variables = {"JUJU_DISPATCH_PATH": f"hooks/{hook.name}", "JUJU_HOOK_NAME": hook.name}
    if hook.container:
        variables["JUJU_WORKLOAD_NAME"] = hook.container
    if end := hook.end:
        variables["JUJU_RELATION"] = end.endpoint.name
        variables["JUJU_RELATION_ID"] = f"{end.endpoint.name}:{end.id}"
        variables["JUJU_REMOTE_APP"] = end.other.alias
        variables["JUJU_REMOTE_UNIT"] = ""
        if hook.remote is not None:
            remote = variables["JUJU_REMOTE_UNIT"] = f"{end.other.alias}/{hook.remote}"
            if hook.kind == "relation-departed":
                variables["JUJU_DEPARTING_UNIT"] = unit.name if unit.dying else remote
    return variables


def _state(unit: Unit, hook: Hook) -> testing.State:
    app, charm = unit.app, unit.charm
    seen = resolver.seen_during(unit, hook)
    address = testing.BindAddress([testing.Address(unit.address)])
    networks = [
        testing.Network(
            name,
            [address],
            ingress_addresses=[unit.address],
            egress_subnets=[f"{unit.address}/32"],
        )
        for name in (*charm.endpoints, *charm.section("extra-bindings"))
    ]
    ports = {"tcp": testing.TCPPort, "udp": testing.UDPPort}
    return testing.State(
        model=testing.Model(app.model.name, uuid=app.model.uuid),
        config=options.effective_config(charm, app.config),
        leader=unit.is_leader,
        planned_units=sum(not other.dying for other in app.units.values()),
        relations=[_relation(unit, hook, end, seen[end]) for end in seen] + unit.lost,
        networks=networks,
        resources=[testing.Resource(name=name, path=p) for name, p in app.resources.items()],
        opened_ports=[ports[protocol](port) for port, protocol in unit.ports],
        stored_states=unit.stored,
        deferred=unit.deferred,
        unit_status=_status(unit.status),
        app_status=_status(app.status),
        workload_version=app.version,
    )


def _relation(unit: Unit, hook: Hook, end: End, seen: Seen) -> testing.RelationBase:
    name, interface, other = end.endpoint.name, end.endpoint.interface, end.other
    members = set(seen.units)
    if hook.end is end and hook.remote is not None:
        members.add(hook.remote)  # A departing unit's databag can still be read.
    units_data = {number: other.unit_data[number] for number in sorted(members)}
    own = end.unit_data[unit.number] if end in unit.seen else initial_databag(unit)
    if end.is_peer:
        return testing.PeerRelation(
            name,
            interface,
            id=end.id,
            local_app_data=end.app_data,
            local_unit_data=own,
            peers_data=units_data,
        )
    alive = not (hook.end is end and hook.kind == "relation-broken")
    return testing.Relation(
        name,
        interface,
        id=end.id,
        local_app_data=end.app_data if alive and unit.is_leader else {},
        local_unit_data=own if alive else {},
        remote_app_name=other.alias,
        remote_model_uuid=other.app.model.uuid,
        remote_app_data=other.app_data if alive else {},
        remote_units_data=units_data if alive else {},
    )


def _status(status: Status) -> ops.StatusBase:
    return ops.StatusBase.from_name(status.name, status.message)


def _goal_state(unit: Unit) -> ops.hookcmds.GoalState:
    def goal(name: str, of: Unit) -> ops.hookcmds.Goal:
        return ops.hookcmds.Goal(status="dying" if of.dying else name, since=of.status.since)

    relations: dict[str, dict[str, ops.hookcmds.Goal]] = {}
    for end in unit.app.ends:
        if not end.is_peer:
            goals = relations.setdefault(end.endpoint.name, {})
            joined = "suspended" if end.relation.suspended else "joined"
            goals[end.other.alias] = ops.hookcmds.Goal(status=joined, since=unit.status.since)
            if end.relation.offer is None:
                goals |= {u.name: goal(u.status.name, u) for u in end.other.app.units.values()}
    units = {other.name: goal(other.status.name, other) for other in unit.app.units.values()}
    return ops.hookcmds.GoalState(units=units, relations=relations)
