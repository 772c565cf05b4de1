"""A request's form in the application databag: `ingress` v2, plus `routes`."""

import dataclasses
import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ._route import Route, RouteError, may_control_access

MAX_REQUEST_BYTES = 65_536
V2_KEYS = ("port", "scheme", "strip-prefix", "redirect-https", "healthcheck_params")


@dataclasses.dataclass(frozen=True)
class Request:
    """The request for which a unit reports results.

    Attributes:
        routes: The `routes` array.
        digest: What a provider's `answers` must hold. None accepts any reply.
        names_only: Whether the unit took the routes from replies, which give only their names.
    """

    routes: list[Any]
    digest: str | None = None
    names_only: bool = False


def to_wire(routes: Iterable[Route | Mapping[str, Any]]) -> list[Any]:
    """Check what can only be checked across routes, and return the `routes` array."""
    routes = list(routes)
    checked = [route for route in routes if isinstance(route, Route)]
    names, places = set(), {}
    for route in checked:
        if route.name in names:
            raise RouteError(f"two routes are named {route.name!r}", "name")
        names.add(route.name)
        path = route.path if route.match == "exact" else route.path.rstrip("/")
        other = places.setdefault(route.public_port or (route.host, path, route.match), route)
        if other is not route:
            raise RouteError(f"routes {other.name!r} and {route.name!r} match the same requests")
    wire = [route.to_wire() if isinstance(route, Route) else route for route in routes]
    encoded = ""
    try:
        # Piece by piece, since YAML aliases can make a small structure of enormous length.
        for piece in json.JSONEncoder(default=_plain).iterencode(wire):
            encoded += piece
            if len(encoded) > MAX_REQUEST_BYTES:
                break
    except (TypeError, ValueError, RecursionError) as error:
        if "integer string conversion" in str(error):
            raise RouteError("the routes hold a number with thousands of digits") from None
        raise RouteError(f"the routes cannot be written as JSON: {error}") from None
    if len(encoded) > MAX_REQUEST_BYTES:
        raise RouteError(f"the routes take more than the limit of {MAX_REQUEST_BYTES} bytes")
    return json.loads(encoded)


def _plain(value: object) -> object:
    return dict(value) if isinstance(value, Mapping) else str(value)


def encode(value: object) -> str:
    """Return a value as the library writes it in a databag."""
    return json.dumps(value, sort_keys=True)


def request_digest(text: str) -> str:
    """Return what a provider puts in `answers`, given the exact `routes` value that it read."""
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()[:16]


def digest_of(routes: Sequence[Any]) -> str:
    return request_digest(encode(routes))


def is_withheld(request: Sequence[Any]) -> bool:
    """Say whether providers that ignore `routes` must be kept from serving this request."""
    return any(map(may_control_access, request))


def databag(model: str, app: str, request: Sequence[Any]) -> dict[str, str]:
    """Return every key that the library owns; an empty string removes a key."""
    values = {"model": model, "name": app, "routes": request, **_v2_values(request)}
    encoded = {key: encode(value) for key, value in values.items()}
    return dict.fromkeys(V2_KEYS, "") | encoded


def _v2_values(request: Sequence[Any]) -> dict[str, object]:
    try:
        first = Route.from_wire(request[0])
    except (IndexError, RouteError):
        return {}
    values = {
        "port": None if is_withheld(request) else first.port,
        "scheme": first.protocol if first.protocol in ("https", "h2c") else None,
        "strip-prefix": first.rewrite == "/",
        "redirect-https": first.tls if first.redirect is None else first.redirect,
        "healthcheck_params": first.health_path and {"path": first.health_path},
    }
    return {key: value for key, value in values.items() if value}
