"""Juju's tabular output."""

from collections.abc import Iterable, Sequence
from typing import Any

from juju_lab.juju.state import Model

Document = dict[str, Any]


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [[str(cell) for cell in row] for row in (headings, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def status(document: Document) -> str:
    apps = document["applications"]
    units = {name: unit for app in apps.values() for name, unit in app.get("units", {}).items()}
    sections = {
        "Model Controller Cloud/Region Version SLA Timestamp": [_model(document)],
        "SAAS Status Store URL": [
            (alias, saas["application-status"]["current"], *saas["url"].split(":"))
            for alias, saas in document.get("application-endpoints", {}).items()
        ],
        "App Version Status Scale Charm Channel Rev Address Exposed Message": [
            _application(name, app) for name, app in apps.items()
        ],
        "Unit Workload Agent Address Ports Message": [_unit(*item) for item in units.items()],
        "Offer Application Charm Rev Connected Endpoint Interface Role": [
            (*_offer(name, offer), endpoint, details["interface"], details["role"])
            for name, offer in document.get("offers", {}).items()
            for endpoint, details in offer["endpoints"].items()
        ],
    }
    return "\n\n".join(table(names.split(), rows) for names, rows in sections.items() if rows)


def relations(model: Model) -> str:
    rows = set()
    for end in model.ends:
        sides = [
            f"{end.app.name}:{end.endpoint.name}",
            f"{end.other.alias}:{end.other.endpoint.name}",
        ]
        if end.endpoint.role == "requirer":
            sides.reverse()
        kind = "peer" if end.is_peer else "regular"
        message = "broken" if end.relation.dying else "suspended" if end.relation.suspended else ""
        rows.add((*sides, end.endpoint.interface, kind, message))
    return table(
        ("Integration provider", "Requirer", "Interface", "Type", "Message"), sorted(rows)
    )


def _model(document: Document) -> list[str]:
    cells = [document["model"][key] for key in ("name", "controller", "cloud", "version", "sla")]
    return [*cells, document["controller"]["timestamp"]]


def _application(name: str, app: Document) -> tuple[object, ...]:
    present = len(app.get("units", {}))
    return (
        name,
        app.get("version", ""),
        app["application-status"]["current"],
        present if present == app["scale"] else f"{present}/{app['scale']}",
        app["charm-name"],
        "",
        app["charm-rev"],
        app["address"],
        "yes" if app["exposed"] else "no",
        app["application-status"].get("message", ""),
    )


def _unit(name: str, unit: Document) -> tuple[str, ...]:
    return (
        f"{name}*" if unit.get("leader") else name,
        unit["workload-status"]["current"],
        unit["juju-status"]["current"],
        unit["address"],
        "",
        unit["workload-status"].get("message", ""),
    )


def _offer(name: str, offer: Document) -> tuple[str, ...]:
    charm, _, revision = offer["charm"].removeprefix("local:").rpartition("-")
    connected = f"{offer['active-connected-count']}/{offer['total-connected-count']}"
    return name, offer["application"], charm, revision, connected
