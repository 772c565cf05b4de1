"""Keeps the routes that have no host from the hosts that someone holds.

Emissary offers a Mapping for `*` to every Host, so it would get the cookies of other tenants.
"""

import re

from .envoy import Json, Route, regex, virtual_hosts


def held_hosts(listeners: list[Json]) -> set[str]:
    """Return the name or wildcard of each Host."""
    held = set()
    for listener in listeners:
        for chain in listener["filter_chains"]:
            held.update(host["domains"][0] for host in virtual_hosts(chain))
    return held - {"*"}


def applied(routes: list[Route], domain: str, held: set[str], domains: set[str]) -> list[Route]:
    """Return a virtual host's routes, given the domains of all those in its chain."""
    if "*" not in domain:
        return [route for route in routes if not _is_for_any_host(route)]
    for position, route in enumerate(routes):
        if _is_for_any_host(route):  # These come after all of ours that have a host.
            reaching = sorted(held - (domains - {domain}))
            fences = [_fence(host) for host in reaching if host.endswith(domain[1:])]
            return [*routes[:position], *fences, *routes[position:]]
    return routes


def _is_for_any_host(route: Route) -> bool:
    """Of our Mappings, only a route's have fields for the log."""
    is_on_80_or_443 = "log" in route.settings and "port" not in route.settings
    return is_on_80_or_443 and not route.host_tests


def _fence(host: str) -> Route:
    matcher: Json = {"exact": host}
    if host.startswith("*."):
        matcher = {"safe_regex": regex("[^.]+" + re.escape(host[1:]))}
    match = {"prefix": "/", "headers": [{"name": ":authority", "string_match": matcher}]}
    return Route({"match": match, "direct_response": {"status": 404}}, {})
