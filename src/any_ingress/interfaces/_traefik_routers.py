"""Translates each router of a `traefik_route` config, once for each entry point that it is on."""

import contextlib
import dataclasses
from collections.abc import Mapping
from typing import Any

from ingress_routes.wire import brief

from . import _traefik_parts as parts
from . import _traefik_rules
from ._nginx_paths import UnsupportedError
from ._traefik_rules import Match

_ROUTER_KEYS = ("rule", "ruleSyntax", "service", "entryPoints", "middlewares", "priority", "tls")
# These only choose a certificate, which is ours to do. `options` may ask for a client's.
_TLS_KEYS = ("domains", "certResolver")


@dataclasses.dataclass(frozen=True)
class Router:
    """One router on one entry point.

    Attributes:
        name: Its name in the config.
        matches: The one match of its rule or, if it has a fault, some that cover the rule.
        priority: Of two routers that match a request, the higher gets it.
        scheme: `http` or `https` if it names one of our entry points, or asks for TLS.
        public_port: The port of an entry point of its own.
        keys: The route keys that its middlewares stand for.
        fault: What cannot be translated.
    """

    name: str
    matches: tuple[Match, ...]
    priority: int
    scheme: str | None = None
    public_port: int | None = None
    service: parts.Service | None = None
    keys: Mapping[str, object] = dataclasses.field(default_factory=dict)
    fault: str = ""

    def refused(self, cause: object) -> "Router":
        fault = self.fault or f"router {brief(self.name)}: {cause}"
        return dataclasses.replace(self, fault=fault)


def read(
    name: str, definition: object, http: Mapping[str, Any], static: Mapping[str, Any]
) -> list[Router]:
    given: Mapping[str, Any] = definition if isinstance(definition, Mapping) else {}
    rule = _traefik_rules.read(given.get("rule"))
    router = Router(name, rule.matches, _priority(given))
    if rule.fault:
        router = router.refused(rule.fault)
    try:
        named = parts.defined(http.get("services"), "service", given.get("service"))
        router = dataclasses.replace(router, service=parts.service(named))
        parts.mapping(definition, "it", _ROUTER_KEYS)
        parts.mapping(given.get("tls"), "its tls", _TLS_KEYS)
    except UnsupportedError as error:
        router = router.refused(error)
    try:
        entry_points = parts.texts(given.get("entryPoints"), "entryPoints")
    except UnsupportedError as error:
        return [router.refused(error)]
    return [
        _on(entry_point, router, given, http, static)
        for entry_point in dict.fromkeys(entry_points or [""])
    ]


def _priority(given: Mapping[str, Any]) -> int:
    with contextlib.suppress(ValueError):
        return int(str(given.get("priority"))) or len(str(given.get("rule")))
    return len(str(given.get("rule")))


def _on(
    entry_point: str,
    router: Router,
    given: Mapping[str, Any],
    http: Mapping[str, Any],
    static: Mapping[str, Any],
) -> Router:
    """Finish a router for one entry point, or for "" if it names none."""
    scheme = "https" if "tls" in given else parts.SCHEMES.get(entry_point)
    router = dataclasses.replace(router, scheme=scheme)
    keys: dict[str, object] = {}
    try:
        if entry_point:
            port = parts.public_port(static, entry_point)
            router = dataclasses.replace(router, public_port=port)
        for name in parts.texts(given.get("middlewares"), "middlewares"):
            definition = parts.defined(http.get("middlewares"), "middleware", name)
            try:
                added = parts.middleware_keys(definition, router.matches[0], entry_point)
            except UnsupportedError as error:
                raise UnsupportedError(f"middleware {brief(name)}: {error}") from None
            if added.keys() & keys.keys():
                repeated = min(added.keys() & keys.keys())
                raise UnsupportedError(f"two of its middlewares set {repeated}")
            keys.update(added)
    except UnsupportedError as error:
        return router.refused(error)
    return dataclasses.replace(router, keys=keys)
