"""Adds what no Listener or Host can ask for: HTTP on a port of its own, and TLS passthrough."""

from collections.abc import Mapping

from .chains import Chains
from .envoy import Json, Route, cidr_range, typed, untyped


def public_ports(
    compiled: list[Json], every: list[Route], chains: Chains, module: Json
) -> list[Json]:
    """Return a listener for each port that has a route, modelled on that for 80 or 443."""
    by_port = {_port(listener): listener for listener in compiled}
    wanted: dict[int, list[Route]] = {}
    for route in every:
        # Envoy would reject everything if a TCP route that is on its way out still had the port.
        if "port" in route.settings and route.settings["port"]["number"] not in by_port:
            wanted.setdefault(route.settings["port"]["number"], []).append(route)
    upgrades = [route.envoy for route in every if route.settings.get("plain") == "upgrades"]

    found = []
    for number, routes in sorted(wanted.items()):
        port = routes[0].settings["port"]
        model = by_port.get(module["ports"]["https" if port["tls"] else "http"])
        chain = model and _chain_for(model, port["host"], port["tls"])
        if not (model and chain):
            continue
        served = list(upgrades)
        for route in routes:
            if route.settings["port"]["tls"] == port["tls"]:
                tests = [test for test in route.tests if test["name"] != ":authority"]
                served.append(route.matching(headers=tests).envoy)
        name = f"any-ingress-port-{number}"
        host = {"name": name, "domains": ["*"], "routes": served}
        chain = chains.extend({**chain, "filter_chain_match": {}}, [host], shortcuts=False)
        address = {"socket_address": {**model["address"]["socket_address"], "port_value": number}}
        found.append({**model, "name": name, "address": address, "filter_chains": [chain]})
    return found


def with_passthrough(
    listeners: list[Json], every: list[Route], backends: Mapping[str, Route], module: Json
) -> list[Json]:
    """Give each passthrough host a chain on 443, in place of any that would end TLS."""
    added = {}
    for route in every:
        asked = route.settings.get("passthrough")
        if asked and asked["backend"] in backends:
            cluster = backends[asked["backend"]].envoy["route"]["cluster"]
            added.setdefault(asked["host"], _passthrough(asked, cluster, module))

    found = []
    for listener in listeners:
        if added and _port(listener) == module["ports"]["https"]:
            kept = [c for c in listener["filter_chains"] if added.keys().isdisjoint(_names(c))]
            listener = {**listener, "filter_chains": [*kept, *added.values()]}
        found.append(listener)
    return found


def _port(listener: Json) -> int:
    return listener["address"]["socket_address"]["port_value"]


def _names(chain: Json) -> list[str]:
    return chain["filter_chain_match"].get("server_names", [])


def _chain_for(listener: Json, host: str | None, tls: bool) -> Json | None:
    """Return the chain in cleartext, or else the one with this host's certificate."""
    names = [host] if host and tls else []
    for chain in listener["filter_chains"]:
        if ("transport_socket" in chain) == tls and _names(chain) == names:
            return chain
    return None


def _passthrough(asked: Json, cluster: str, module: Json) -> Json:
    proxy = typed(
        "extensions.filters.network.tcp_proxy.v3.TcpProxy",
        stat_prefix="passthrough",
        cluster=cluster,
        max_connect_attempts=3,
    )
    filters = [{"name": "envoy.filters.network.tcp_proxy", "typed_config": proxy}]
    if asked["allow_from"]:
        policy = {"permissions": [{"any": True}], "principals": _clients(asked, module)}
        guard = untyped(
            "extensions.filters.network.rbac.v3.RBAC",
            stat_prefix="passthrough",
            rules={"action": "ALLOW", "policies": {"allow-from": policy}},
        )
        filters.insert(0, {"name": "envoy.filters.network.rbac", "typed_config": guard})
    return {
        "name": f"passthrough-{asked['host']}",
        "filter_chain_match": {"server_names": [asked["host"]], "transport_protocol": "tls"},
        "filters": filters,
    }


def _clients(asked: Json, module: Json) -> list[Json]:
    """Envoy takes a PROXY header from any peer, so only a trusted peer's may count."""
    direct = _any_of("direct_remote_ip", asked["allow_from"])
    if not (module["proxy_protocol"] and module["trusted_proxies"]):
        return [direct]
    trusted = _any_of("direct_remote_ip", module["trusted_proxies"])
    return [
        {"and_ids": {"ids": [trusted, _any_of("remote_ip", asked["allow_from"])]}},
        {"and_ids": {"ids": [{"not_id": trusted}, direct]}},
    ]


def _any_of(address: str, cidrs: list[str]) -> Json:
    return {"or_ids": {"ids": [{address: cidr_range(cidr)} for cidr in cidrs]}}
