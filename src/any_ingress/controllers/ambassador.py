"""Emissary-ingress, formerly Ambassador, driven through its own kinds."""

import dataclasses
import ipaddress
import json
import re
from collections.abc import Callable, Iterable, Mapping

from ..model import HostRank, Provider, ResolvedRoute, kinds, names, regex_escape
from ..model.kinds import Kind
from . import (
    EXCLUSIONS,
    FIXED_ANSWER,
    Controller,
    Workload,
    _ambassador_annotation,
    _ambassador_exclusions,
)

_API = "getambassador.io/v3alpha1"
HOST = Kind(_API, "Host", "hosts")
LISTENER = Kind(_API, "Listener", "listeners")
MAPPING = Kind(_API, "Mapping", "mappings")
TCP_MAPPING = Kind(_API, "TCPMapping", "tcpmappings")
# We write none of these, but Emissary would obey them.
_OTHER_KINDS = tuple(
    Kind(_API, name, f"{name.lower()}s")
    for name in (
        "AuthService",
        "ConsulResolver",
        "KubernetesEndpointResolver",
        "KubernetesServiceResolver",
        "LogService",
        "Module",
        "RateLimitService",
        "TLSContext",
        "TracingService",
    )
)

# Emissary expands $NAME and ${NAME} from its environment in everything that it reads, and has
# no escape. It does so once, so a variable that holds a dollar sign serves as one.
_VARIABLE = re.compile(r"\$(?=[\w{])")
_DOLLAR = "ANY_INGRESS_DOLLAR"

# A wildcard is matched by a regular expression, and Envoy rejects the whole configuration if one
# compiles to more than 200 instructions. Only a Module can raise that limit.
MAX_WILDCARD = 160


class Ambassador(Controller):
    """Emissary 4. Its body limit, allow-list and authentication hit every route, so are unused."""

    name = "ambassador"
    image = "ghcr.io/emissary-ingress/emissary:4.1.0"
    program = "/usr/local/bin/busyambassador"
    foreign_features = frozenset(
        {
            "wildcard hosts",
            "percent escapes in paths",
            "protocol https",
            "protocol h2c",
            "protocol tcp",
            "timeout",
            "hsts",
            "request-headers",
            "response-headers",
            "cors-origins",
            "sticky",
            "health-path",
            FIXED_ANSWER,
        }
    )
    features = foreign_features | {EXCLUSIONS}
    kinds = (HOST, MAPPING, TCP_MAPPING)
    provider_kinds = (LISTENER,)
    annotation_domains = ("getambassador.io",)
    crds = (*provider_kinds, *kinds)
    metrics_port = 8877

    def workload(self, provider: Provider, unit: str, address: str) -> Workload:
        environment = {
            "AMBASSADOR_ID": provider.ingress_class,
            "AMBASSADOR_NAMESPACE": provider.namespace,
            "AMBASSADOR_ENVOY_BIND_ADDRESS": "0.0.0.0",
            "AMBASSADOR_HEALTHCHECK_BIND_ADDRESS": "0.0.0.0",
            # These two would show every tenant's configuration to the whole cluster.
            "AMBASSADOR_DIAGD_BIND_ADDREASS": "127.0.0.1",  # Emissary's spelling.
            "AMBASSADOR_DISABLE_SNAPSHOT_SERVER": "true",
            "HOME": "/tmp/ambassador",
            _DOLLAR: "$",
        }
        return Workload(
            services={
                "emissary": {
                    "command": f"{self.program} entrypoint",
                    "working-dir": "/ambassador",
                    "environment": environment,
                    # It gives its own children ten seconds to stop.
                    "kill-delay": "15s",
                }
            },
            health_url=f"http://127.0.0.1:{self.metrics_port}/ambassador/v0/check_ready",
            files={
                "/tmp/ambassador-pod-info/labels": f'app.kubernetes.io/name="{provider.app}"\n'
            },
        )

    def obeyed(self, provider: Provider) -> Mapping[Kind, str]:
        ours = json.dumps(provider.ingress_class)
        # An object that names no Emissary is for the one called "default".
        unnamed = json.dumps(provider.ingress_class == "default")
        by_id = (
            "has(object.spec) && has(object.spec.ambassador_id)"
            " && size(object.spec.ambassador_id) > 0"
            f" ? object.spec.ambassador_id.exists(id, id in [{ours}, '_automatic_']"
            f" || id.contains('$')) : {unnamed}"
        )
        by_config = _ambassador_annotation.is_obeyed_by(provider.ingress_class)
        by_annotation = (
            "object.metadata.?annotations[?'getambassador.io/ambassador-id']"
            f".optMap(id, id == {ours} || id.contains('$')).orValue(false)"
        )
        return {
            **dict.fromkeys((*self.crds, *_OTHER_KINDS), by_id),
            kinds.SERVICE: by_config,
            kinds.INGRESS: f"{by_annotation} || {by_config}",
        }

    def beyond_limits(self, resolved: ResolvedRoute, provider: Provider) -> str | None:
        limit = _limit_anywhere(resolved, provider)
        if limit is None and provider.foreign_class:
            limit = _limit_without_module(resolved)
        return limit

    def filters(self) -> Mapping[str, Callable[..., object]]:
        return {
            "literal": _literal,
            "header_settings": _header_settings,
            "cluster_tag": _cluster_tag,
            "prefixes": _prefixes,
            "precedence": _precedence,
            "host_test": _host_test,
            "scheme_test": _scheme_test,
            "allowed_tags": _ambassador_exclusions.allowed_tags,
            "range_keys": _range_keys,
        }


def _limit_anywhere(resolved: ResolvedRoute, provider: Provider) -> str | None:
    route, health = resolved.route, resolved.requested.health
    if any(backend.is_verified(provider) for backend in resolved.backends):
        return "protocol https with a verified certificate"
    if any(backend.external for backend in resolved.backends) and (
        route.sticky or route.health_path
    ):
        return "sticky or health-path for an application outside the cluster"
    if route.health_path:
        if route.protocol == "h2c":
            return "health-path with protocol h2c"
        if health.port not in (None, route.port) or health.scheme not in (None, route.protocol):
            return "health checks on another port or scheme than the route's"
    return None


def _limit_without_module(resolved: ResolvedRoute) -> str | None:
    """Name what needs the settings and the environment that we give only our own Emissary."""
    route = resolved.route
    if resolved.site and not resolved.site.host:
        # Our Host for "*" would displace theirs, with its certificate and its redirect.
        return "a route with no host name on the cluster's own controller"
    if resolved.host_rank == HostRank.WILDCARD and len(route.host or "") > MAX_WILDCARD:
        return f"wildcard hosts of over {MAX_WILDCARD} characters on the cluster's own controller"
    if route.tls and not route.redirect and not resolved.answer:
        return "tls without redirect on the cluster's own controller"
    headers = (*(route.request_headers or {}).values(), *(route.response_headers or {}).values())
    texts = (
        route.path,
        route.rewrite,
        route.health_path,
        resolved.requested.health.hostname,
        *headers,
    )
    if any(_VARIABLE.search(text or "") for text in texts):
        return "$ before a name on the cluster's own controller"
    return None


def _cluster_tag(resolved: ResolvedRoute) -> str:
    """Name the backend's settings. The text that is hashed is released, so it is spelt out."""
    route, health = resolved.route, resolved.requested.health
    probe = (
        f"HealthCheck(port={health.port}, hostname={health.hostname!r}, "
        f"scheme={health.scheme!r}, interval={health.interval}, timeout={health.timeout})"
    )
    return names.digest(route.protocol, route.health_path, probe, length=8)


def _literal(text: str) -> str:
    return _VARIABLE.sub(f"${{{_DOLLAR}}}", text)


def _header_settings(headers: Mapping[str, str]) -> dict[str, dict[str, object]]:
    return {
        # To Envoy a lone % starts a command, and a bad command spoils the whole configuration.
        name.lower(): {"value": _literal(value).replace("%", "%%"), "append": False}
        for name, value in headers.items()
    }


@dataclasses.dataclass(frozen=True)
class _Prefix:
    """What one Mapping matches, the end of its name, and its `rewrite` (empty for none)."""

    path: str
    exact: bool
    suffix: str
    rewrite: str


def _prefixes(resolved: ResolvedRoute) -> list[_Prefix]:
    """Emissary's prefixes ignore segments, so ours takes two: the path, and what is below it."""
    route, prefixes = resolved.route, []
    replacement = resolved.rewrite.replacement if resolved.rewrite else ""
    if route.match == "exact" or route.path != "/":
        prefixes.append(_Prefix(route.path, True, "", replacement))
    if route.match == "prefix":
        below = replacement and f"{replacement.rstrip('/')}/"
        prefixes.append(_Prefix(f"{route.path.rstrip('/')}/", False, "-sub", below))
    return prefixes


def _precedence(resolved: ResolvedRoute) -> int:
    """Rank a route by its host, and then its match. Among equals the longer prefix wins."""
    return 2 * resolved.host_rank + (2 if resolved.route.match == "exact" else 1)


def _host_test(resolved: ResolvedRoute) -> dict[str, str]:
    host = resolved.route.host
    if host and resolved.host_rank == HostRank.WILDCARD:
        # Emissary's own wildcard spans any number of labels.
        return {":authority": "[^.]+" + regex_escape(host.removeprefix("*"))}
    return {}


def _scheme_test(resolved: ResolvedRoute, provider: Provider) -> dict[str, str]:
    """The hook puts the connection's scheme in `:scheme`, and the client's in the other header."""
    if provider.foreign_class:
        return {}
    if not resolved.route.tls:
        # The anchors only lengthen it, which ranks it above the Mappings for excluded requests.
        return {":scheme": "^http$"}
    return {"x-forwarded-proto": "https" if resolved.route.redirect else "https?"}


def _range_keys(cidrs: Iterable[str]) -> list[str]:
    """Return the bounds of disjoint ranges, as text that sorts like the addresses."""
    keys: list[str] = []
    networks = [ipaddress.ip_network(cidr) for cidr in cidrs]
    networks.sort(key=lambda network: (network.version, int(network[0]), network.prefixlen))
    for network in networks:
        first = f"{network.version}{network.network_address.packed.hex()}"
        last = f"{network.version}{network.broadcast_address.packed.hex()}"
        if not keys or first > keys[-1]:  # Otherwise it lies inside the one before.
            keys += [first, last]
    return keys


CONTROLLER = Ambassador()
