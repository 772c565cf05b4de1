"""The neutral form that every request takes, whatever its wire format or controller."""

import dataclasses
from collections.abc import Mapping
from typing import Any, Literal

from ingress_routes import Route
from ingress_routes.wire import ACCESS_CONTROL

from . import names

Manifest = dict[str, Any]
Reason = Literal[
    "invalid",
    "conflict",
    "not-allowed",
    "unverified",
    "unsupported",
    "no-certificate",
    "no-backend",
    "provider-error",
]

HTTP_PORT = 8000
HTTPS_PORT = 8443


@dataclasses.dataclass(frozen=True)
class Problem:
    """Why a route is not served as asked.

    `message` goes to the consumer, so it names no other tenant and none of our internals.
    `detail` is the rest, for the operator alone.
    """

    reason: Reason
    message: str
    fix_by: Literal["consumer", "operator"] = "consumer"
    detail: str = ""

    @classmethod
    def ours(cls, detail: str) -> "Problem":
        message = "the ingress provider has a problem that its operator can see"
        return cls("provider-error", message, "operator", detail)

    @property
    def is_ours(self) -> bool:
        return self.reason == "provider-error"

    @property
    def in_full(self) -> str:
        if self.is_ours:
            return self.detail
        return f"{self.message} ({self.detail})" if self.detail else self.message

    @property
    def state(self) -> Literal["waiting", "refused"]:
        passing = self.reason in ("no-certificate", "no-backend", "provider-error")
        return "waiting" if passing else "refused"


@dataclasses.dataclass(frozen=True)
class HealthCheck:
    """What `ingress` v2 can say of a health check beyond its path. Times are in seconds."""

    port: int | None = None
    hostname: str | None = None
    scheme: str | None = None
    interval: int = 5
    timeout: int = 5


@dataclasses.dataclass(frozen=True)
class Ask:
    """One valid route, as an application asked for it.

    Attributes:
        model: The model that the consumer claims to be in.
        app: The application that it claims to be.
        route: The route keys.
        unit: The one unit that gets the traffic, if not all do.
        per_unit: Whether the default URL is the unit's rather than the application's.
        addresses: The units' addresses, for an application outside the cluster.
        health: How `route.health_path` is probed.
        soft: Keys that the consumer's format states as hints. A controller that lacks one
            serves the route without it, and the verdict says so.
        note: What was lost in translation from the consumer's format.
        server_name: The name in the backend's certificate, where the format gives it.
    """

    model: str
    app: str
    route: Route
    unit: int | None = None
    per_unit: bool = False
    addresses: tuple[str, ...] = ()
    health: HealthCheck = HealthCheck()
    soft: tuple[str, ...] = ()
    note: str = ""
    server_name: str | None = None

    @property
    def guards(self) -> tuple[str, ...]:
        return guards_of(self.route)

    @property
    def default_name(self) -> str:
        """The path segment or host label of the default URL."""
        return f"{self.model}-{self.app}" + (f"-{self.unit}" if self.per_unit else "")


@dataclasses.dataclass(frozen=True)
class Flaw:
    """A route that could not be read, with its `guards` as far as they could be."""

    problem: Problem
    guards: tuple[str, ...] = ()


UNKNOWN_GUARD = "unknown"


def guards_of(route: Route) -> tuple[str, ...]:
    """Describe the ways in which a route keeps people out, so that they can be compared."""
    wire = route.to_wire()
    return tuple(f"{key}={wire[key]}" for key in sorted(ACCESS_CONTROL) if key in wire)


@dataclasses.dataclass(frozen=True)
class Consumer:
    """What one relation, or one entry of `exposed`, asks for.

    Attributes:
        key: `<endpoint>-<relation id>`, or `exposed-<digest>`.
        model: Its model, as claimed; for display only, since it may be invalid.
        app: Its application, likewise.
        routes: Each route by name, in the order of the request.
        uuid: The UUID of its model, as Juju reports it, or None if Juju cannot say.
        vouched: Whether the operator wrote the request, so that it needs no verification.
        unreadable: Whether part of the request could not be put to a name, so that a route
            which seems to be gone may only be mistyped.
    """

    key: str
    model: str
    app: str
    routes: Mapping[str, Ask | Flaw]
    uuid: str | None = None
    vouched: bool = False
    unreadable: bool = False


@dataclasses.dataclass(frozen=True)
class ForwardAuth:
    """A service that decides on each request, and the headers to copy from its answer."""

    url: str
    headers: tuple[str, ...] = ()
    apps: tuple[str, ...] = ()


@dataclasses.dataclass(frozen=True)
class Provider:
    """This deployment of the charm.

    Attributes:
        namespace: Our model's namespace.
        app: Our application's name.
        uuid: Our model's UUID.
        foreign_class: The class of the cluster's own controller, when we run none.
        tcp_ports: The public ports for TCP routes.
        address: Where the controller's Service is reached, once that is known.
        public_ports: The public port for each port of that Service that is reached on another.
        backend_cas: PEM bundle against which HTTPS backends are verified; empty for no check.
        forward_auth: The related authentication service.
        upstream_url: Our own URL at the ingress in front of us.
    """

    namespace: str
    app: str
    uuid: str
    foreign_class: str = ""
    tcp_ports: tuple[int, ...] = ()
    address: str | None = None
    public_ports: Mapping[int, int] = dataclasses.field(default_factory=dict)
    backend_cas: str = ""
    forward_auth: ForwardAuth | None = None
    upstream_url: str | None = None

    @property
    def name(self) -> str:
        """A name that is ours alone in the whole cluster."""
        return names.object_name(f"{self.app}-{self.namespace}", self.uuid, self.app)

    @property
    def ingress_class(self) -> str:
        return self.foreign_class or self.name

    @property
    def service(self) -> str:
        """The name of the Service in front of the controller."""
        return f"{self.app[:60]}-lb"

    @property
    def labels(self) -> dict[str, str]:
        """The labels on every object of ours, and on no other."""
        return {names.MODEL_LABEL: self.uuid, names.APP_LABEL: self.app}

    def public_port(self, port: int) -> int:
        """Return the port that clients dial to reach this port (80, 443 or TCP) of ours."""
        return self.public_ports.get(port, port)

    def listen_port(self, port: int) -> int:
        """Return the port on which the controller takes what arrives at this port of ours."""
        return port if self.foreign_class else listen_port(port)


def listen_port(port: int) -> int:
    # Low ports need root, and the controllers keep ports up to 10000 for their own purposes.
    return {80: HTTP_PORT, 443: HTTPS_PORT}.get(port, port + 20_000 if port <= 10_000 else port)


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
class Placement:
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
    ask: Ask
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
        return self.tenant != self.ask.model

    @property
    def backend_name(self) -> str:
        """The DNS name that an HTTPS backend's certificate must have, when it is verified."""
        app, unit = self.ask.app, self.ask.unit
        name = app if unit is None else f"{app}-{unit}.{app}-endpoints"
        return self.ask.server_name or f"{name}.{self.ask.model}.svc.cluster.local"


@dataclasses.dataclass(frozen=True)
class Credentials:
    """The content of a `kubernetes.io/basic-auth` Secret."""

    username: str
    password: str = dataclasses.field(repr=False)


NO_CREDENTIALS = Credentials("user", "unknown")
"""For rendering a route only to look at it."""


@dataclasses.dataclass(frozen=True)
class Verdict:
    """The outcome for one route. With both `url` and `problem`, some version of it is applied.

    `fingerprint` (SHA-256) and `expires` describe the certificate that is served for it.
    `detail` adds to `note`, for the operator alone.
    """

    name: str
    url: str | None = None
    problem: Problem | None = None
    note: str = ""
    fingerprint: str | None = None
    expires: str | None = None
    detail: str = ""

    @property
    def state(self) -> str:
        return self.problem.state if self.problem else "ready"

    def to_wire(self, for_operator: bool = False) -> dict[str, str]:
        problem = self.problem
        cause = problem and (problem.in_full if for_operator else problem.message)
        note = f"{self.note} ({self.detail})" if for_operator and self.detail else self.note
        wire = {
            "name": self.name,
            "state": self.state,
            "url": self.url,
            "reason": problem and problem.reason,
            "message": cause or note,
            "fix-by": problem and problem.fix_by,
            "fingerprint": self.fingerprint,
            "expires": self.expires,
        }
        return {key: value for key, value in wire.items() if value}


@dataclasses.dataclass(frozen=True)
class Answer:
    """All that a consumer is told: a verdict for each route, and the CAs behind them in PEM."""

    app: str
    verdicts: tuple[Verdict, ...]
    ca: str = ""
