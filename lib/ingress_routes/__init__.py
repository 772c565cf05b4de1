"""Ask a Juju ingress provider for hosts, paths, rewrites and TLS.

    self.ingress = IngressRequirer(self, "ingress", routes=[
        Route("web", port=80, host="shop.example.com", tls=True),
    ])
    self.ingress.url("web")

`ingress_routes.testing` has helpers for the unit tests of a charm that does this.
"""

from ._requirer import IngressChangedEvent, IngressRequirer
from ._result import RouteResult
from ._route import Route, RouteError, UnknownKeyError

__all__ = [
    "IngressChangedEvent",
    "IngressRequirer",
    "Route",
    "RouteError",
    "RouteResult",
    "UnknownKeyError",
]
