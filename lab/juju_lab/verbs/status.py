"""The `status` verb's document, in Juju's JSON."""

import datetime
from typing import Any

from juju_lab.juju import CONTROLLER, VERSION
from juju_lab.juju.state import Application, Model, Offer, Status, Unit, now
from juju_lab.verbs import tables
from juju_lab.verbs.command import Command

_SEVERITY = ["unknown", "active", "waiting", "maintenance", "blocked", "error"]


def show(command: Command) -> None:
    args, model = command.args, command.model
    apps = [model.application(name) for name in sorted(args.applications or model.applications)]
    sections = {
        "application-endpoints": {a: _saas(model, a, o) for a, o in sorted(model.saas.items())},
        "offers": {name: _offer(offer) for name, offer in sorted(model.offers.items())},
    }
    document = {
        "model": {
            "name": model.name,
            "type": "caas",
            "controller": CONTROLLER,
            "cloud": CONTROLLER,
            "version": VERSION,
            "model-status": {"current": "destroying" if model.dying else "available"},
            "sla": "unsupported",
        },
        "machines": {},
        "applications": {app.name: _application(app) for app in apps},
        **{name: section for name, section in sections.items() if section},
        "storage": {},
        "controller": {"timestamp": f"{now():%H:%M:%S}Z"},
    }
    if args.format != "tabular":
        command.show(document)
        return
    command.console.out(tables.status(document))
    if (args.relations or args.integrations) and model.ends:
        command.console.out(f"\n{tables.relations(model)}")


def charm_url(app: Application) -> str:
    return f"local:{app.charm.name}-{app.revision}"


def _application(app: Application) -> dict[str, Any]:
    relations: dict[str, list[dict[str, str]]] = {}
    for end in app.ends:
        related = {"related-application": end.other.alias, "interface": end.endpoint.interface}
        relations.setdefault(end.endpoint.name, []).append(related | {"scope": "global"})
    optional = {
        "life": "dying" if app.dying else None,
        "relations": relations,
        "units": {app.units[n].name: _unit(app.units[n]) for n in sorted(app.units)},
        "version": app.version,
    }
    return {
        "charm": charm_url(app),
        "charm-origin": "local",
        "charm-name": app.charm.name,
        "charm-rev": app.revision,
        "scale": app.scale,
        "address": app.address,
        "exposed": app.exposed,
        "application-status": _status(_application_status(app)),
    } | {key: value for key, value in optional.items() if value}


def _unit(unit: Unit) -> dict[str, Any]:
    agent = {"current": "idle", "version": VERSION}
    if unit.running:
        agent |= {"current": "executing", "message": f"running {unit.running.name} hook"}
    if unit.dying:
        agent["life"] = "dying"
    # Juju 3.6 gives no `open-ports` for a sidecar unit.
    optional = {"leader": unit.is_leader}
    return {
        "workload-status": _status(_unit_status(unit)),
        "juju-status": agent,
        **{key: value for key, value in optional.items() if value},
        "address": unit.address,
        "provider-id": unit.pod.site.pod,
    }


def _unit_status(unit: Unit) -> Status:
    if failure := unit.failure:
        return Status("error", f'hook failed: "{failure.hook.name}"', failure.since)
    return unit.status


def _application_status(app: Application) -> Status:
    statuses = [_unit_status(unit) for unit in app.units.values()]
    worst = max(statuses, key=lambda status: _SEVERITY.index(status.name), default=app.status)
    return worst if app.status.name == "unknown" or worst.name == "error" else app.status


def _status(status: Status) -> dict[str, str]:
    message = {"message": status.message} if status.message else {}
    return {"current": status.name, **message, "since": _time(status.since)}


def _time(moment: datetime.datetime) -> str:
    return f"{moment:%d %b %Y %H:%M:%S}Z"


def _endpoints(offer: Offer) -> dict[str, dict[str, str]]:
    offered = (e for e in offer.app.charm.endpoints.values() if e.name in offer.endpoints)
    return {e.name: {"interface": e.interface, "role": e.role} for e in offered}


def _offer(offer: Offer) -> dict[str, Any]:
    relations = [end.relation for end in offer.app.ends if end.relation.offer is offer]
    return {
        "application": offer.app.name,
        "charm": charm_url(offer.app),
        "total-connected-count": len(relations),
        "active-connected-count": sum(not relation.suspended for relation in relations),
        "endpoints": _endpoints(offer),
    }


def _saas(model: Model, alias: str, offer: Offer) -> dict[str, Any]:
    relations: dict[str, list[str]] = {}
    for end in model.ends:
        if end.other.alias == alias:
            relations.setdefault(end.other.endpoint.name, []).append(end.app.name)
    alive = offer in offer.app.model.offers.values()
    gone = Status("terminated", "offer has been removed", offer.app.status.since)
    return {
        "url": f"{CONTROLLER}:{offer.url}",
        "endpoints": _endpoints(offer),
        "application-status": _status(_application_status(offer.app) if alive else gone),
        "relations": relations,
    }
