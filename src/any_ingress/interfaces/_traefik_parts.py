"""Translates the services, middlewares and entry points that a `traefik_route` router names.

Each function raises UnsupportedError for whatever the neutral route cannot say.
"""

import dataclasses
import re
from collections.abc import Collection, Mapping
from typing import Any

from ingress_routes.wire import brief, values

from ..model.backend import unit_named
from . import _nginx_paths
from ._nginx_paths import UnsupportedError
from ._reading import is_true
from ._traefik_rules import Match

SCHEMES = {"web": "http", "websecure": "https"}
"""The entry points that every provider has."""

_SERVER = re.compile(r"(https?|h2c)://([^/:@?#\s]{1,253})(?::([0-9]{1,5}))?(?:/[^?#\s]*)?")
_HEADER_KEYS = {
    "customRequestHeaders": "request-headers",
    "customResponseHeaders": "response-headers",
}


@dataclasses.dataclass(frozen=True)
class Service:
    """The application behind a service, as its servers' URLs name it. That is only a claim.

    Attributes:
        hosts: The servers' DNS names.
        unit: The one unit that they name, if they name only one.
    """

    model: str
    app: str
    protocol: str
    port: int
    hosts: tuple[str, ...]
    unit: int | None


def mapping(value: object, what: str, known: Collection[str] | None = None) -> Mapping[str, Any]:
    """Return a YAML mapping, which may be absent, if it has no key but the `known` ones."""
    if value is None:
        return {}
    if not isinstance(value, Mapping):
        raise UnsupportedError(f"{what} must be a mapping, not {brief(value)}")
    for key in value:
        if known is not None and key not in known:
            raise UnsupportedError(f"{brief(key)} in {what} cannot be translated")
    return value


def texts(value: object, what: str) -> list[str]:
    if value is None:
        return []
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise UnsupportedError(f"{what} must be a list of strings, not {brief(value)}")
    return value


def defined(definitions: object, kind: str, name: object) -> object:
    """Look a name up in the consumer's own config, and nowhere else."""
    found = mapping(definitions, f"{kind}s")
    if not isinstance(name, str) or name not in found:
        raise UnsupportedError(f"{kind} {brief(name)} is not defined in this relation")
    return found[name]


def service(definition: object) -> Service:
    balancer = mapping(definition, "its service", ["loadBalancer"]).get("loadBalancer")
    balancer = mapping(balancer, "its loadBalancer", ["servers", "passHostHeader"])
    if not is_true(str(balancer.get("passHostHeader", "true"))):
        raise UnsupportedError("passHostHeader: the backend always gets the client's Host")
    servers = balancer.get("servers")
    if not isinstance(servers, list) or not servers:
        raise UnsupportedError("its service has no servers")
    found = [_server(mapping(server, "a server", ["url"]).get("url")) for server in servers]
    if len({(each.model, each.app, each.protocol, each.port) for each in found}) > 1:
        raise UnsupportedError("its servers differ in their application, scheme or port")
    hosts = tuple(sorted({each.hosts[0] for each in found}))
    unit = found[0].unit if len(hosts) == 1 else None
    return dataclasses.replace(found[0], hosts=hosts, unit=unit)


def _server(url: object) -> Service:
    fault = UnsupportedError(
        f"server {brief(url)} must be the cluster's DNS name of the application or of its pod"
    )
    parts = _SERVER.fullmatch(url) if isinstance(url, str) else None
    if parts is None:
        raise fault
    protocol = parts[1]
    try:
        host = values.dns_name(parts[2])
        port = values.port(parts[3] or (443 if protocol == "https" else 80))
    except ValueError:
        raise fault from None

    labels = host.split(".")
    if labels[3:4] == ["svc"]:
        app, model = labels[1].removesuffix("-endpoints"), labels[2]
        unit = unit_named(host, app, model)
        if unit is not None:
            return Service(model, app, protocol, port, (host,), unit)
    if labels[2:3] == ["svc"]:
        app = labels[0].removesuffix("-endpoints")
        return Service(labels[1], app, protocol, port, (host,), None)
    raise fault


def public_port(static: Mapping[str, Any], entry_point: str) -> int | None:
    """Return the port of an entry point of the consumer's own, or None for one of ours."""
    own = mapping(static.get("entryPoints"), "entryPoints")
    if entry_point in SCHEMES:
        if entry_point in own:
            raise UnsupportedError(f"entry point {entry_point} is the provider's to define")
        return None
    what = f"entry point {brief(entry_point)}"
    address = mapping(defined(own, "entry point", entry_point), what, ["address"]).get("address")
    parts = re.fullmatch(r"(?:0\.0\.0\.0)?:([0-9]{1,5})(?:/tcp)?", str(address))
    if parts is None:
        raise UnsupportedError(f"{what} must have an address such as :4317, not {brief(address)}")
    return int(parts[1])


def middleware_keys(definition: object, match: Match, entry_point: str) -> dict[str, object]:
    """Return the route keys that do what one middleware does to these requests."""
    kinds = mapping(definition, "it")
    if len(kinds) != 1:
        raise UnsupportedError("it must be of exactly one kind")
    ((kind, options),) = kinds.items()
    if kind == "stripPrefix":
        return {"rewrite": _stripped(options, match)}
    if kind == "replacePath" and match.exact:
        return {"rewrite": str(mapping(options, kind, ["path"]).get("path"))}
    if kind == "replacePathRegex" and not match.exact:
        return {"rewrite": _replaced(options, match)}
    if kind == "redirectScheme":
        if mapping(options, kind, ["scheme", "port", "permanent"]).get("scheme") != "https":
            raise UnsupportedError("redirectScheme can only redirect to https")
        return {"redirect": True}
    if kind == "headers":
        return _headers(options, entry_point)
    raise UnsupportedError(f"{brief(kind)} cannot be translated here")


def _stripped(options: object, match: Match) -> str:
    prefixes = mapping(options, "stripPrefix", ["prefixes", "forceSlash"]).get("prefixes")
    # The first prefix that fits a request is the one that is stripped.
    for prefix in texts(prefixes, "prefixes"):
        if prefix.rstrip("/") == match.path.rstrip("/"):
            return "/"
        if match.path.startswith(prefix) or prefix.startswith(match.path):
            break
    raise UnsupportedError("stripPrefix can only strip the whole path of its router's rule")


def _replaced(options: object, match: Match) -> object:
    given = mapping(options, "replacePathRegex", ["regex", "replacement"])
    regex = str(given.get("regex"))
    replacement = re.sub(r"\$\{([12])\}", r"$\1", str(given.get("replacement")))
    try:
        keys = _nginx_paths.route_keys(regex, replacement, is_regex=True)
    except UnsupportedError:
        keys = {}
    if keys.keys() != {"path", "rewrite"} or keys["path"] != (match.path.rstrip("/") or "/"):
        raise UnsupportedError(
            "replacePathRegex can only replace its router's prefix, as in ^/a/(.*) with /b/$1"
        )
    return keys["rewrite"]


def _headers(options: object, entry_point: str) -> dict[str, object]:
    keys: dict[str, object] = {}
    for option, given in mapping(options, "headers", _HEADER_KEYS).items():
        if not isinstance(given, Mapping):
            raise UnsupportedError(f"{option} must be a mapping")
        headers = {}
        for name, value in given.items():
            if not value:
                raise UnsupportedError(f"header {brief(name)} cannot be removed")
            # We set this one ourselves, to just that.
            if (str(name).lower(), value) != ("x-forwarded-proto", SCHEMES.get(entry_point)):
                headers[name] = value
        if headers:
            keys[_HEADER_KEYS[option]] = headers
    return keys
