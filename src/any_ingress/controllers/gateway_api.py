"""Gateway API, with a Gateway for each host. The implementation that we run is Traefik."""

import json
import re
import urllib.parse
from collections.abc import Callable, Mapping

from ..model import Manifest, Provider, ResolvedRoute, Site, names
from ..model.kinds import CONFIG_MAP, Kind
from . import FEATURES, _traefik

_API = "gateway.networking.k8s.io/v1"
BACKEND_TLS_POLICY = Kind(_API, "BackendTLSPolicy", "backendtlspolicies")
GATEWAY = Kind(_API, "Gateway", "gateways")
GATEWAY_CLASS = Kind(_API, "GatewayClass", "gatewayclasses", False)
GRPC_ROUTE = Kind(_API, "GRPCRoute", "grpcroutes")
HTTP_ROUTE = Kind(_API, "HTTPRoute", "httproutes")
REFERENCE_GRANT = Kind(f"{_API}beta1", "ReferenceGrant", "referencegrants")
TLS_ROUTE = Kind(_API, "TLSRoute", "tlsroutes")

_MAX_HEADERS = 16
# The standard's wildcard spans labels, and it has nothing for the others.
_ONLY_OURS = (
    "wildcard hosts",
    "max-body-size",
    "rate-limit",
    "allow-from",
    "basic-auth-secret",
    "forward-auth",
)


class GatewayApi(_traefik.ServedByTraefik):
    """Writes an HTTPRoute for each route, and another for its redirect."""

    name = "gateway-api"
    # The standard's timeouts bound a whole response, and its affinity is still experimental.
    features = frozenset(FEATURES) - {"timeout", "sticky", "health-path"}
    kinds = (
        _traefik.TLS_STORE,
        _traefik.MIDDLEWARE,
        CONFIG_MAP,
        BACKEND_TLS_POLICY,
        REFERENCE_GRANT,
        GATEWAY,
        _traefik.INGRESS_ROUTE_TCP,
        HTTP_ROUTE,
    )
    provider_kinds = (GATEWAY_CLASS,)
    annotation_domains = ("traefik.io",)
    crds = (
        BACKEND_TLS_POLICY,
        GATEWAY,
        GATEWAY_CLASS,
        GRPC_ROUTE,
        HTTP_ROUTE,
        REFERENCE_GRANT,
        TLS_ROUTE,
        *_traefik.CRDS,
    )

    def options(self, provider: Provider) -> Mapping[str, object]:
        return {
            "providers.kubernetesGateway.labelSelector": _traefik.selector(provider),
            # These hold for every backend that has no BackendTLSPolicy.
            "serversTransport.forwardingTimeouts.responseHeaderTimeout": "60s",
            "serversTransport.insecureSkipVerify": "true",
        }

    def obeyed(self, provider: Provider) -> Mapping[Kind, str]:
        suffix = json.dumps(_suffix(provider))
        attached = f"object.spec.?parentRefs.orValue([]).exists(p, p.name.endsWith({suffix}))"
        tests = {
            GATEWAY: f"object.spec.gatewayClassName == {json.dumps(provider.ingress_class)}",
            HTTP_ROUTE: attached,
        }
        if provider.foreign_class:
            return tests
        return {
            **tests,
            GATEWAY_CLASS: _traefik.is_labelled(provider),
            **super().obeyed(provider),
        }

    def unsupported(self, resolved: ResolvedRoute, provider: Provider) -> str | None:
        route = resolved.route
        if missing := super().unsupported(resolved, provider):
            return missing
        headers = (_traefik.request_headers(route), _traefik.response_headers(route))
        if max(map(len, headers)) > _MAX_HEADERS:
            return f"more than {_MAX_HEADERS} headers in one direction"
        if provider.foreign_class:
            missing = _foreign_lacks(resolved, provider)
            return missing and f"{missing} on the cluster's own controller"
        if _traefik.routing_path(route.path) != route.path:
            # Traefik compares the decoded path, which the standard's schema does not allow.
            return "percent escapes of other than reserved characters"
        if FEATURES["wildcard hosts"](resolved) and (route.path, route.match) != ("/", "prefix"):
            # Traefik weighs the path before the host, so this would beat a named host's route.
            return "a wildcard host with a path"
        return None

    def rejection(self, live: Manifest) -> str | None:
        if live["kind"] != HTTP_ROUTE.name:
            return None
        for parent in (live.get("status") or {}).get("parents") or ():
            for condition in parent.get("conditions") or ():
                if (
                    condition.get("type") in ("Accepted", "ResolvedRefs")
                    and condition.get("status") == "False"
                    # It is said of a new Service too, until Kubernetes has given it endpoints.
                    and condition.get("reason") != "BackendNotFound"
                    and condition.get("observedGeneration") == live["metadata"].get("generation")
                ):
                    # Not its message, which is free text and may name a rival's objects.
                    return f"{condition['type']} is false: {condition.get('reason')}"
        return None

    def filters(self) -> Mapping[str, Callable[..., object]]:
        return {**super().filters(), "gateway": gateway, "host_guard": host_guard}


def _foreign_lacks(resolved: ResolvedRoute, provider: Provider) -> str | None:
    if resolved.route.protocol == "https" and not provider.backend_cas:
        return "protocol https with no CA to verify it"
    if FEATURES["percent escapes in paths"](resolved):
        return "percent escapes in paths"
    return next((name for name in _ONLY_OURS if FEATURES[name](resolved)), None)


def _suffix(provider: Provider) -> str:
    return f"-{names.digest(provider.uuid, provider.app, length=10)}"


def gateway(site: Site, provider: Provider) -> str:
    """Name a site's Gateway so that a route's reference shows it to be one of ours."""
    return site.name + _suffix(provider)


def host_guard(site: Site, provider: Provider) -> str:
    """Return a pattern that narrows the hosts which Traefik would give to a site, if it must.

    Traefik lets a wildcard span labels, and lets a route with no host take requests from a
    named one. So the latter gets only addresses, and the names by which we are reached.
    """
    if site.host is None:
        upstream = urllib.parse.urlsplit(provider.upstream_url or "").hostname
        ours = (name.replace(".", r"\.") for name in (provider.address, upstream) if name)
        named = (name for name in ours if not re.fullmatch(r"[0-9\\.]+|.*:.*", name))
        hosts = "|".join([r"[0-9.]+", r"\[.+\]", *named])
    elif site.host.startswith("*."):
        hosts = "[^.]+" + site.host[1:].replace(".", r"\.")
    else:
        return ""
    return rf"(?i)^({hosts})\.?(:[0-9]+)?$"


CONTROLLER = GatewayApi()
