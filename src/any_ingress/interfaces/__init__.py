"""The wire formats, each read into the neutral model and answered from it."""

import dataclasses
from collections.abc import Callable

from ..model import Consumer, Reply
from . import ingress, nginx_route, per_unit, traefik_route
from ._reading import Databags

__all__ = ["ENDPOINTS", "Databags", "Interface"]


@dataclasses.dataclass(frozen=True)
class Interface:
    """One endpoint's format.

    Attributes:
        read: Returns the request, or None while it is unfinished. It never raises for bad data.
        reply: Returns our application databag; an empty string removes a key.
    """

    read: Callable[[Databags], Consumer | None]
    reply: Callable[[Reply], dict[str, str]]


ENDPOINTS = {
    "ingress": Interface(ingress.read, ingress.write),
    "ingress-per-unit": Interface(per_unit.read, per_unit.write),
    "nginx-route": Interface(nginx_route.read, nginx_route.write),
    "traefik-route": Interface(traefik_route.read, traefik_route.write),
}
