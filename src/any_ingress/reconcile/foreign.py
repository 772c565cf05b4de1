"""With `ingress-class`: finds the cluster's own controller, before any route is judged."""

import dataclasses

from ..controllers import InUse
from ..kube import gateways
from ..kube.client import Cluster
from ..model import Manifest, Problem, Provider, kinds
from ..model.gateways import GATEWAY, GATEWAY_CLASS, LISTENER_SET, Implementation
from ..rendering.plan import Plan
from .apply import Applied
from .definitions import definition_of, is_stand_in


@dataclasses.dataclass(frozen=True)
class Lookup:
    """What the cluster has for the class in `ingress-class`.

    Attributes:
        provider: The provider, with that controller's address and what it offers.
        missing: What the operator must mend before any route is written.
        gateway: The operator's own Gateway.
    """

    provider: Provider
    missing: str = ""
    gateway: Manifest | None = None

    def withhold(self, plan: Plan) -> Applied:
        """Stand in for the apply stage, as if the API server had taken nothing.

        So a mistyped name moves no route away from where it is served, and a route that has
        asked for a guard since then still closes.
        """
        message = "the cluster lacks the class or Gateway that the provider is set to use"
        problem = Problem("provider-error", message, "operator", self.missing)
        return Applied({batch.name: problem for batch in plan})


def find(cluster: Cluster, provider: Provider, controller: InUse) -> Lookup:
    """Look up the class, and the operator's Gateway. Without `ingress-class`, read nothing."""
    if not provider.foreign_class:
        return Lookup(provider)
    if GATEWAY_CLASS in controller.provider_kinds:
        return _find_gateway_class(cluster, provider)
    if kinds.INGRESS_CLASS in controller.provider_kinds:
        return _find_ingress_class(cluster, provider)
    return Lookup(dataclasses.replace(provider, address=None))  # This class is not an object.


def _find_ingress_class(cluster: Cluster, provider: Provider) -> Lookup:
    if cluster.get(kinds.INGRESS_CLASS, None, provider.foreign_class) is None:
        return Lookup(provider, _no_class(kinds.INGRESS_CLASS, provider))
    ingress = cluster.get(kinds.INGRESS, provider.namespace, provider.address_ingress) or {}
    points = ingress.get("status", {}).get("loadBalancer", {}).get("ingress") or [{}]
    address = points[0].get("hostname") or points[0].get("ip")
    return Lookup(dataclasses.replace(provider, address=address))


def _find_gateway_class(cluster: Cluster, provider: Provider) -> Lookup:
    definition = definition_of(cluster, GATEWAY_CLASS)
    if definition is None or is_stand_in(definition):
        has = "only this charm's stand-ins" if definition else "none"
        missing = f"ingress-class needs Gateway API's published CRDs, and the cluster has {has}"
        return Lookup(provider, f"{missing}: install them")
    gateway_class = cluster.get(GATEWAY_CLASS, None, provider.foreign_class)
    if gateway_class is None:
        return Lookup(provider, _no_class(GATEWAY_CLASS, provider))
    name, features = gateway_class["spec"]["controllerName"], gateways.features_of(gateway_class)
    provider = dataclasses.replace(provider, implementation=Implementation(name, features))
    if provider.gateway is None:
        return Lookup(dataclasses.replace(provider, address=None))  # Each host may have its own.
    return _find_gateway(cluster, provider, *provider.gateway)


def _find_gateway(cluster: Cluster, provider: Provider, namespace: str, name: str) -> Lookup:
    gateway, title = cluster.get(GATEWAY, namespace, name), f"Gateway {namespace}/{name}"
    if gateway is None:
        return Lookup(provider, f"{title} does not exist: create it, or correct gateway")
    its_class = gateway["spec"]["gatewayClassName"]
    if its_class != provider.foreign_class:
        return Lookup(provider, f"{title} has class {its_class}: correct ingress-class or gateway")

    ours = cluster.get(kinds.NAMESPACE, None, provider.namespace)
    assert ours, "this pod runs in it"
    listeners = gateways.listeners_of(gateway, ours)
    listener_sets = gateways.takes_listener_sets(gateway, ours) and _has_listener_sets(cluster)
    if not (listener_sets or any(listener.admits for listener in listeners)):
        wanted = f"HTTPRoutes from namespace {provider.namespace} on port 80 or 443"
        return Lookup(provider, f"{title} admits no {wanted}: change its allowedRoutes")

    address = gateways.address_of(gateway)
    if gateways.parent_fault(gateway):
        address = address or provider.address  # Or TLS under the last one would be withdrawn.
    offered = dataclasses.replace(
        provider.implementation, listeners=listeners, listener_sets=listener_sets
    )
    provider = dataclasses.replace(provider, address=address, implementation=offered)
    return Lookup(provider, gateway=gateway)


def _has_listener_sets(cluster: Cluster) -> bool:
    return definition_of(cluster, LISTENER_SET) is not None


def _no_class(kind: kinds.Kind, provider: Provider) -> str:
    name = provider.foreign_class
    return f"{kind.name} {name} does not exist: install its controller, or correct ingress-class"
