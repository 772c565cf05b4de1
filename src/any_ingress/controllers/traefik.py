"""Traefik in its own dialect: Ingress, with Middlewares."""

from collections.abc import Callable, Mapping

from ingress_routes import Route

from ..model import Provider
from ..model.kinds import INGRESS, INGRESS_CLASS, Kind
from . import FEATURES, _traefik


class Traefik(_traefik.ServedByTraefik):
    """Writes an Ingress for each route and scheme."""

    name = "traefik"
    # Traefik probes only ExternalName Services, which stand for one address and not for pods.
    features = frozenset(FEATURES) - {"health-path"}
    kinds = (
        _traefik.TLS_STORE,
        _traefik.SERVERS_TRANSPORT,
        _traefik.MIDDLEWARE,
        _traefik.INGRESS_ROUTE_TCP,
        INGRESS,
    )
    provider_kinds = (INGRESS_CLASS,)
    annotation_domains = ("traefik.ingress.kubernetes.io",)

    def options(self, provider: Provider) -> Mapping[str, object]:
        return {
            "providers.kubernetesIngress.ingressClass": provider.ingress_class,
            "providers.kubernetesIngress.strictPrefixMatching": "true",
            # Or the requests for a route with no pods would fall through to a shorter path.
            "providers.kubernetesIngress.allowEmptyServices": "true",
        }

    def obeyed(self, provider: Provider) -> Mapping[Kind, str]:
        ours = {} if provider.foreign_class else super().obeyed(provider)
        return {INGRESS: _traefik.has_class(provider), **ours}

    def filters(self) -> Mapping[str, Callable[..., object]]:
        return {**super().filters(), "priority": priority}


def priority(route: Route) -> int:
    """Rank a route by its host, then its match, then its path. Traefik's own rank is length.

    The result is even, which leaves room to put HTTPS just above HTTP.
    """
    host = 0 if route.host is None else 1 if route.host.startswith("*.") else 2
    return 10_000 * host + 5_000 * (route.match == "exact") + 2 * len(route.path)


CONTROLLER = Traefik()
