"""A route with every default filled in."""

import dataclasses

from ingress_routes import Route

from .provider import ForwardAuth
from .request import RequestedRoute


@dataclasses.dataclass(frozen=True)
class Site:
    """A host, with the objects that all its routes share. There is one for each host.

    Attributes:
        host: A DNS name or wildcard; None for the routes that are reached by address and so
            match any host. The certificate of that site is served when no other fits.
        namespace: The tenant's for a host of its own; ours for one that tenants share.
        name: The name of the site's objects, and the value of their owner label.
        shared: Whether routes in other namespaces than `namespace` use it.
    """

    host: str | None
    namespace: str
    name: str
    shared: bool = False


@dataclasses.dataclass(frozen=True)
class ResolvedRoute:
    """A route with every default filled in: all that a template needs.

    Attributes:
        owner: The consumer's key.
        ask: What was asked for.
        route: `ask.route` as it is to be served. `path` is the whole public path. For a prefix,
            `path` and `rewrite` have no trailing slash unless they are `/`. `rewrite` is None
            if it would change nothing. `tls` and `redirect` are never None; `redirect` and
            `hsts` are set only with `tls`. `host` is None only for a route that matches any.
        name: The name of the route's Service, and the stem of its other objects' names.
        namespace: Where those objects go.
        site: The route's host; None for TCP.
        tenant: The model that the route counts against.
        covers: Other hosts in the certificate of its `tls-secret`.
        forward_auth: The service that must approve each request.
        note: What is not served as asked, though the route is.
    """

    owner: str
    requested: RequestedRoute
    route: Route
    name: str
    namespace: str
    site: Site | None
    tenant: str
    covers: tuple[str, ...] = ()
    forward_auth: ForwardAuth | None = None
    note: str = ""

    @property
    def external(self) -> bool:
        """Whether the backend is `ask.addresses`, and not pods in `namespace`."""
        return self.tenant != self.requested.model

    @property
    def backend_name(self) -> str:
        """The DNS name that an HTTPS backend's certificate must have, when it is verified."""
        app, unit = self.requested.app, self.requested.unit
        name = app if unit is None else f"{app}-{unit}.{app}-endpoints"
        return self.requested.server_name or f"{name}.{self.requested.model}.svc.cluster.local"
