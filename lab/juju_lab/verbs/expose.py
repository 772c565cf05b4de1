"""Verbs that say who may reach an application. As in Juju, they change nothing in the cluster."""

import ipaddress

from juju_lab.errors import LabError
from juju_lab.juju.options import EXTERNAL_HOSTNAME
from juju_lab.juju.state import Application, ExposeRule
from juju_lab.verbs.command import Command

SPACE = "alpha"
"""The only space of a Kubernetes model."""

_ALL_ENDPOINTS = ""
_EVERYONE = {"0.0.0.0/0", "::/0"}


def expose(command: Command) -> None:
    args, app = command.args, command.application
    if not app.config.get(EXTERNAL_HOSTNAME):
        raise LabError(
            f'cannot expose a container application without a "{EXTERNAL_HOSTNAME}" value set, '
            f"run\njuju config {app.name} {EXTERNAL_HOSTNAME}=<value>"
        )
    endpoints = _endpoints(app, args.endpoints)
    spaces, cidrs = _items(args.to_spaces), _items(args.to_cidrs)
    for space in spaces:
        if space != SPACE:
            raise LabError(f'space "{space}" not found')
    for cidr in cidrs:
        _check_cidr(cidr)
    # Juju's client takes `--to-cidrs ::/0`, with no other flag, for a plain `juju expose`.
    plain = not endpoints and cidrs <= _EVERYONE
    if not spaces and (plain or not cidrs):
        cidrs = _EVERYONE
    for endpoint in endpoints or {_ALL_ENDPOINTS}:
        app.expose_rules[endpoint] = ExposeRule(sorted(spaces), sorted(cidrs))


def unexpose(command: Command) -> None:
    app = command.application
    endpoints = _endpoints(app, command.args.endpoints)
    for endpoint in endpoints:
        if endpoint not in app.expose_rules:
            raise LabError(f'endpoint "{endpoint}" is not exposed')
    for endpoint in endpoints or set(app.expose_rules):
        del app.expose_rules[endpoint]


def _items(text: str) -> set[str]:
    return {item.strip() for item in text.split(",") if item.strip()}


def _endpoints(app: Application, text: str) -> set[str]:
    endpoints = _items(text)
    for endpoint in endpoints:
        if endpoint not in app.charm.endpoints:
            raise LabError(f'endpoint "{endpoint}" not found')
    return endpoints


def _check_cidr(text: str) -> None:
    """Juju needs the prefix length, and allows host bits."""
    try:
        ipaddress.ip_network(text, strict=False)
        int(text.partition("/")[2])
    except ValueError:
        raise LabError(f'unable to parse "{text}" as a CIDR') from None
