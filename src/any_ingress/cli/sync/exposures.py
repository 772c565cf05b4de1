"""Asks the Juju CLI which applications of a model are exposed, to whom, and where."""

import dataclasses
import re
from collections.abc import Mapping
from typing import Any

from ingress_routes.wire import brief, values

from ..errors import CommandError
from ..juju import Juju
from . import networks, tasks
from .networks import Cidrs

_ALL_ENDPOINTS = ""
_TCP_PORTS = re.compile(r"([0-9]{1,5})(?:-([0-9]{1,5}))?/tcp", re.IGNORECASE)


@dataclasses.dataclass(frozen=True)
class Unknown:
    """Stands for a value that Juju did not give, or gave in a form that no route can have."""

    cause: str


@dataclasses.dataclass(frozen=True)
class Exposure:
    """What Juju says of an exposed application.

    Attributes:
        model_uuid: That of its model.
        cidrs: The clients that may reach every one of its ports.
        hostname: Its `juju-external-hostname`, which Juju 4 does not have.
        ports: The TCP ports that its units have opened.
    """

    model_uuid: str
    cidrs: Cidrs | Unknown
    hostname: str | Unknown | None = None
    ports: tuple[int, ...] | Unknown = ()


def read(juju: Juju, model: str) -> tuple[str, dict[str, Exposure]]:
    """Return the model's bare name, which is its namespace, and its exposures by application."""
    status = juju.query("status", "--model", model)
    about = status.get("model") or {}
    if about.get("type") != "caas" or "name" not in about:
        raise CommandError(f"{model} is not a Kubernetes model, so juju expose needs no sync")
    shown = next(iter(juju.query("show-model", model).values()), None)
    if not isinstance(shown, dict) or not (uuid := shown.get("model-uuid")):
        raise CommandError(f"juju show-model gave no UUID for {model}")
    exposures = {}
    for app, details in (status.get("applications") or {}).items():
        # Juju prints only `status-error` for an application that it could not read.
        if details.get("exposed") is not False:
            exposure = _exposure(juju, model, uuid, app, details)
            if exposure:
                exposures[app] = exposure
    return about["name"], exposures


def _exposure(
    juju: Juju, model: str, uuid: str, app: str, status: Mapping[str, Any]
) -> Exposure | None:
    try:
        shown = juju.query("show-application", "--model", model, app).get(app) or {}
        if shown.get("exposed") is False:
            return None
        cidrs = _cidrs(shown.get("exposed-endpoints"))
    except (CommandError, ValueError) as error:
        return Exposure(uuid, Unknown(str(error)))
    return Exposure(uuid, cidrs, _hostname(juju, model, app), _ports(juju, model, app, status))


def _cidrs(rules: object) -> Cidrs:
    """Return the clients that every rule admits, since any rule may be the one for our port."""
    if not rules or not isinstance(rules, dict):
        raise ValueError("juju show-application does not say whom it is exposed to")
    if _ALL_ENDPOINTS not in rules:
        raise ValueError(
            "a route cannot be limited to endpoints. Run juju expose without --endpoints"
        )
    admitted = networks.EVERYONE
    for rule in rules.values():
        if not isinstance(rule, dict):
            raise ValueError(f"juju show-application gave the rule {brief(rule)}")
        cidrs = rule.get("expose-to-cidrs")
        if not cidrs and rule.get("expose-to-spaces"):
            raise ValueError(
                "a route cannot be limited to spaces. Run juju expose with --to-cidrs"
            )
        if not cidrs or not isinstance(cidrs, list):
            raise ValueError(f"juju show-application gave the rule {brief(rule)}")
        admitted = networks.intersect(admitted, networks.simplify(map(str, cidrs)))
    if not admitted:
        raise ValueError(
            "its endpoints are exposed to CIDRs that have no address in common. "
            "Remove their own rules with juju unexpose --endpoints"
        )
    return admitted


def _hostname(juju: Juju, model: str, app: str) -> str | Unknown | None:
    try:
        config = juju.query("config", "--model", model, app).get("application-config") or {}
    except CommandError as error:
        return Unknown(str(error))
    hostname = config.get("juju-external-hostname", {}).get("value") or ""
    try:
        return values.optional_host(hostname)
    except ValueError as error:
        return Unknown(f"juju-external-hostname {brief(hostname)} {error}")


def _ports(
    juju: Juju, model: str, app: str, status: Mapping[str, Any]
) -> tuple[int, ...] | Unknown:
    units = status.get("units") or {}
    opened = []
    for unit in units.values():
        opened += unit.get("open-ports") or []
    # Juju 3.6 shows a sidecar unit's ports only to the unit itself.
    if units and not opened:
        try:
            for results in tasks.run(juju, "exec", model, "--application", app, "opened-ports"):
                opened += results.get("stdout", "").split()
        except CommandError as error:
            return Unknown(str(error))

    ports = set()
    for text in opened:
        match = _TCP_PORTS.fullmatch(text)
        if match:
            first, last = match.groups()
            ports.update(range(int(first), int(last or first) + 1))
    return tuple(sorted(port for port in ports if 0 < port <= 65535))
