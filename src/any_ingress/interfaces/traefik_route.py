"""`traefik_route`: a proxy's own configuration in YAML, translated into neutral routes.

None of it reaches a controller as it was sent. What we cannot translate may be access control, so
such a router is refused and its place is guarded.
"""

import collections
import dataclasses
import re
from collections.abc import Mapping
from typing import Any

from ingress_routes.wire import MAX_REQUEST_BYTES, brief

from .. import documents
from ..model import UNKNOWN_GUARD, Consumer, InvalidRoute, Problem, Reply, RequestedRoute, names
from ..settings import MAX_ROUTES
from . import _reading, _traefik_parts, _traefik_routers, _writing
from ._nginx_paths import UnsupportedError
from ._reading import Databags
from ._traefik_routers import Router
from ._traefik_rules import Match

_GUARDED = (UNKNOWN_GUARD,)


def read(bags: Databags) -> Consumer:
    if not bags.app.get("config", "").strip():
        # Some charms build their config from our reply.
        return Consumer(bags.key, "", "", {}, needs_reply=True)
    loaded = {}
    for key in ("config", "static"):
        try:
            loaded[key] = documents.load_yaml(bags.app.get(key, ""), MAX_REQUEST_BYTES)
        except documents.DocumentError as error:
            return _reading.unreadable(bags.key, "", "", _reading.invalid(f"{key}: {error}"))
    try:
        config = _traefik_parts.mapping(loaded["config"], "config", ["http", "tcp", "udp"])
        static = _traefik_parts.mapping(loaded["static"], "static", ["entryPoints"])
        routers, others = _http_routers(config, static), _other_routers(config)
        if len(routers) + len(others) > 2 * MAX_ROUTES:
            raise UnsupportedError(f"it has more than {2 * MAX_ROUTES} routers")
    except UnsupportedError as error:
        fault = InvalidRoute(Problem("unsupported", str(error)), _GUARDED)
        return _reading.unreadable(bags.key, "", "", fault)

    model, app = _identity(routers)
    routers = [_checked(router, model, app) for router in routers]
    # The refused come first, so that a route's refusal names the twin that is at fault.
    routers = _behind_refused(sorted(routers, key=lambda router: not router.fault))
    hosts = list(dict.fromkeys(match.host for router in routers for match in router.matches))
    refused = [router for router in routers if router.fault]
    # Each may be guarded on every host, and all those places must fit in a record.
    if sum(len(router.matches) for router in refused) * len(hosts) > 2 * MAX_ROUTES:
        fault = InvalidRoute(Problem("unsupported", refused[0].fault), _GUARDED)
        return _reading.unreadable(bags.key, model, app, fault)
    routes: dict[str, RequestedRoute | InvalidRoute] = {}
    for twins in _by_place(routers):
        port = twins[0].public_port
        given = min((router.name for router in twins), key=lambda name: (len(name), name))
        name = _route_name(f"port-{port}" if port else given, model, app, routes)
        routes[name] = _requested(name, twins, model, app, hosts)
    for given, message in others:
        name = _route_name(given, model, app, routes)
        routes[name] = InvalidRoute(Problem("unsupported", message), _GUARDED)

    consumer = _reading.consumer(bags.key, model, app, routes.items())
    if not routes:
        return dataclasses.replace(consumer, needs_reply=True)
    servers = {host for router in routers if router.service for host in router.service.hosts}
    return _reading.with_pod_names(consumer, servers)


def write(reply: Reply) -> dict[str, str]:
    """The library reads the host and scheme. `juju show-unit` shows the verdicts."""
    databag = {"routes": _writing.verdicts(reply)}
    if reply.root_url:
        databag["scheme"], _, databag["external_host"] = reply.root_url.partition("://")
    return databag


def _http_routers(config: Mapping[str, Any], static: Mapping[str, Any]) -> list[Router]:
    http = _traefik_parts.mapping(config.get("http"), "http")
    routers = []
    for name, definition in _traefik_parts.mapping(http.get("routers"), "routers").items():
        routers += _traefik_routers.read(str(name), definition, http, static)
        if len(routers) > 2 * MAX_ROUTES:
            break
    return routers


def _other_routers(config: Mapping[str, Any]) -> list[tuple[str, str]]:
    """Name each router that is not for HTTP, with its refusal."""
    found = []
    for protocol in ("tcp", "udp"):
        section = _traefik_parts.mapping(config.get(protocol), protocol)
        for name in _traefik_parts.mapping(section.get("routers"), "routers"):
            message = f"router {brief(name)}: only http routers can be translated, not {protocol}"
            found.append((str(name), message))
    return found


def _identity(routers: list[Router]) -> tuple[str, str]:
    """Return the model and application that most servers name: the databag has no other."""
    services = [router.service for router in routers if router.service]
    counts = collections.Counter((service.model, service.app) for service in services)
    return counts.most_common(1)[0][0] if counts else ("", "")


def _checked(router: Router, model: str, app: str) -> Router:
    service = router.service
    if service and (service.model, service.app) != (model, app):
        return router.refused(f"its servers are not of application {app} in model {model}")
    return router


def _behind_refused(routers: list[Router]) -> list[Router]:
    """Refuse also each router whose requests a refused one would have got first."""
    refused = [router for router in routers if router.fault]
    result = []
    for router in routers:
        for other in () if router.fault else refused:
            covers = any(match.contains(router.matches[0]) for match in other.matches)
            first = other.public_port == router.public_port and other.priority >= router.priority
            if covers and first:
                router = router.refused(f"refused router {brief(other.name)} comes before it")
                break
        result.append(router)
    return result


def _by_place(routers: list[Router]) -> list[list[Router]]:
    """Put together the routers that make one route, as twins for HTTP and HTTPS do."""
    places: dict[object, list[Router]] = {}
    for router in routers:
        places.setdefault(router.public_port or router.matches, []).append(router)
    return list(places.values())


def _route_name(given: str, model: str, app: str, taken: Mapping[str, object]) -> str:
    short = given.lower().removeprefix("juju-").removeprefix(f"{model}-").removeprefix(f"{app}-")
    name = "-".join(re.findall(r"[a-z0-9]+", short))
    if not name or len(name) > 63 or name in taken:
        return names.object_name(name or "router", given, name in taken and len(taken))
    return name


def _requested(
    name: str, twins: list[Router], model: str, app: str, hosts: list[str | None]
) -> RequestedRoute | InvalidRoute:
    first = twins[0]
    for other in twins[1:]:
        if _meaning(other) != _meaning(first):
            first = first.refused(f"router {brief(other.name)} has its place, and differs")
    service = first.service
    if first.fault or service is None:
        return _guarded(Problem("unsupported", first.fault), first, model, app, hosts)

    wire = {
        "name": name,
        "port": service.port,
        "protocol": service.protocol,
        "public-port": first.public_port,
        **first.matches[0].route_keys(),
        **first.keys,
        **_tls_keys(twins),
    }
    is_one_name = service.protocol == "https" and len(service.hosts) == 1
    server_name = service.hosts[0] if is_one_name else None
    route = _reading.requested(
        model, app, wire, unit=service.unit, server_name=server_name, at_root=True
    )
    if isinstance(route, InvalidRoute):
        message = f"router {brief(first.name)}: {route.problem.message}"
        return _guarded(Problem("invalid", message), first, model, app, hosts)
    return route


def _meaning(router: Router) -> object:
    keys = {key: value for key, value in router.keys.items() if key != "redirect"}
    return router.matches, router.service, keys


def _tls_keys(twins: list[Router]) -> dict[str, object]:
    schemes = {router.scheme for router in twins}
    tls = True if schemes == {"https"} else None
    if twins[0].public_port:
        # A port has one scheme. Charms ask for a redirect there once we have told them https.
        return {"tls": tls, "redirect": None}
    if tls or any(router.keys.get("redirect") for router in twins):
        return {"tls": tls, "redirect": True}
    return {"redirect": False if {"http", "https"} <= schemes else None}


def _guarded(
    problem: Problem, router: Router, model: str, app: str, hosts: list[str | None]
) -> InvalidRoute:
    matches: list[Match] = []
    for match in () if router.public_port else router.matches:
        # A rule with no Host matches on the hosts of the other routers too.
        for host in [match.host] if match.host else dict.fromkeys([None, *hosts]):
            matches.append(dataclasses.replace(match, host=host))
    places: list[RequestedRoute] = []
    for match in matches:
        places += _reading.places(model, app, match.route_keys(), at_root=True)
    return InvalidRoute(problem, _GUARDED, tuple(places))
