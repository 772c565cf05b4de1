"""Gateway API's kinds, and what the cluster's own implementation of it offers our routes."""

import dataclasses

from .kinds import Kind, Manifest

_API = "gateway.networking.k8s.io/v1"
BACKEND_TLS_POLICY = Kind(_API, "BackendTLSPolicy", "backendtlspolicies", passive=True)
GATEWAY = Kind(_API, "Gateway", "gateways")
GATEWAY_CLASS = Kind(_API, "GatewayClass", "gatewayclasses", False)
GRPC_ROUTE = Kind(_API, "GRPCRoute", "grpcroutes")
HTTP_ROUTE = Kind(_API, "HTTPRoute", "httproutes")
LISTENER_SET = Kind(_API, "ListenerSet", "listenersets")
REFERENCE_GRANT = Kind(f"{_API}beta1", "ReferenceGrant", "referencegrants", passive=True)
TLS_ROUTE = Kind(_API, "TLSRoute", "tlsroutes")

PORTS = {"http": 80, "https": 443}


@dataclasses.dataclass(frozen=True)
class Listener:
    """A listener of the operator's Gateway.

    Attributes:
        name: What a route's `sectionName` calls it.
        port: Its port.
        hostname: A name or a wildcard; None for every host.
        admits: Whether it has that port's usual protocol, and takes our HTTPRoutes.
    """

    name: str
    port: int
    hostname: str | None
    admits: bool

    def covers(self, host: str | None) -> bool:
        if self.hostname is None or self.hostname == host:
            return True
        # Unlike ours, this wildcard spans any number of labels.
        return self.hostname.startswith("*.") and (host or "").endswith(self.hostname[1:])


@dataclasses.dataclass(frozen=True)
class Implementation:
    """What the cluster has said of it. The defaults are for where no cluster was asked.

    Attributes:
        name: The `controllerName` of its GatewayClass.
        features: Those that its GatewayClass lists. Many list none.
        listeners: Those of the operator's Gateway, if routes attach to one.
        listener_sets: Whether that Gateway takes ListenerSets from our namespace.
    """

    name: str = ""
    features: tuple[str, ...] = ()
    listeners: tuple[Listener, ...] = (Listener("http", 80, None, admits=True),)
    listener_sets: bool = True

    def lacks(self, feature: str) -> bool:
        return bool(self.features) and feature not in self.features

    def listener_for(self, host: str | None, scheme: str) -> Listener | None:
        """Return the Gateway's own listener on which a host is served, if it is on one."""
        listener = self._narrowest(host, scheme)
        if listener and listener.admits and not self.adds_listener(host, scheme):
            return listener
        return None

    def adds_listener(self, host: str | None, scheme: str) -> bool:
        """Say whether a host is served on a listener of ours, in a ListenerSet."""
        listener = self._narrowest(host, scheme)
        if not self.listener_sets or host is None:
            return False
        if listener is None:
            return True
        if listener.hostname == host:
            return False  # Ours would conflict with it, and lose.
        # Only a listener of ours can have our certificate.
        return scheme == "https" or not listener.admits

    def has_certificate_for(self, host: str | None) -> bool:
        """Say whether a host's TLS ends with the Gateway's own certificate, and not with ours."""
        return self.listener_for(host, "https") is not None

    def _narrowest(self, host: str | None, scheme: str) -> Listener | None:
        """Return the listener that gets a host's requests, even if a wider one has its routes."""
        found = [one for one in self.listeners if one.port == PORTS[scheme] and one.covers(host)]
        # `*.example.com` is as long as `a.example.com`, and the name wins.
        found.sort(key=lambda one: (one.hostname == host, len(one.hostname or "")))
        return found[-1] if found else None


def is_against(condition: Manifest) -> bool:
    """Say whether one of an HTTPRoute's conditions finds a fault, other than a lack of pods."""
    # Traefik says this of a new Service too, until Kubernetes has given it endpoints.
    return condition.get("status") == "False" and condition.get("reason") != "BackendNotFound"
