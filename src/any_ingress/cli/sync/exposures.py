"""Finds the exposed applications of a model through the Juju CLI."""

import dataclasses
from collections.abc import Mapping
from typing import Any

from ..errors import CommandError
from ..juju import Juju

_EVERYONE = "0.0.0.0/0"


@dataclasses.dataclass(frozen=True)
class Exposure:
    """What Juju knows of an exposed application.

    Attributes:
        hostname: Its `juju-external-hostname`, which Juju 4 does not have.
        ports: The TCP ports that its units have opened.
        cidrs: The only networks that it is exposed to; empty for all. None if it is exposed to
            spaces, or differently for each endpoint, which one route cannot express.
    """

    hostname: str | None
    ports: tuple[int, ...]
    cidrs: tuple[str, ...] | None = ()


def read(juju: Juju, model: str) -> tuple[str, dict[str, Exposure]]:
    """Return the model's bare name, which is its namespace, and its exposures by application."""
    status = juju.query("status", "--model", model)
    if status.get("model", {}).get("type") != "caas":
        raise CommandError(f"{model} is not a Kubernetes model, so juju expose needs no sync")
    return status["model"]["name"], {
        app: Exposure(_hostname(juju, model, app), _ports(details), _cidrs(details))
        for app, details in (status.get("applications") or {}).items()
        if details.get("exposed")
    }


def _hostname(juju: Juju, model: str, app: str) -> str | None:
    config = juju.query("config", "--model", model, app).get("application-config", {})
    return config.get("juju-external-hostname", {}).get("value", "").strip() or None


def _ports(application: Mapping[str, Any]) -> tuple[int, ...]:
    ports = set()
    for unit in application.get("units", {}).values():
        for opened in unit.get("open-ports", ()):
            numbers, _, protocol = opened.partition("/")
            if protocol.lower() == "tcp":
                first, _, last = numbers.partition("-")
                ports.update(range(int(first), int(last or first) + 1))
    return tuple(sorted(ports))


def _cidrs(application: Mapping[str, Any]) -> tuple[str, ...] | None:
    audiences = set()
    for endpoint in application.get("exposed-endpoints", {}).values():
        cidrs = endpoint.get("expose-to-cidrs", ())
        if _EVERYONE in cidrs:
            audiences.add(())
        else:
            audiences.add(None if endpoint.get("expose-to-spaces") else tuple(sorted(cidrs)))
    return None if len(audiences) > 1 else next(iter(audiences), ())
