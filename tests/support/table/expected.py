"""Where each controller departs from the behaviour table. Every other case must pass.

All of this is written down, and none of it is asked of the charm: a refusal that comes or goes
fails a test until it is changed here too.
"""

import dataclasses

from tests.support.table.cases import BY_NAME, DEFAULT
from tests.support.table.steps import HeldBack, Request, refused, unrouted

_PUBLIC_PORTS = {"HTTP on a public-port": ["public-port-h2c-0", "public-port-tls-0"]}

# For each controller: words of the refusal's message, and the routes that get it. A route is
# named after its case and its position in the case's list.
REFUSALS = {
    "ambassador": {
        **_PUBLIC_PORTS,
        "allow-from with protocol tcp": ["tcp-allow-from-0"],
        "rate-limit": ["rate-limit-0", "rate-limit-1"],
    },
    "gateway-api": {
        "a wildcard host with a path": ["named-first-1"],
        "health-path": ["health-path-0"],
        "percent escapes of other than reserved characters": ["escapes-0", "escapes-1"],
        "sticky": ["sticky-0", "sticky-1"],
        "timeout": ["idle-websocket-0", "timeout-0", "timeout-spares-streams-0"],
    },
    "haproxy": {},
    "nginx": {
        "header values with a double quote or a backslash": ["header-printable-0"],
        "health-path": ["health-path-0"],
    },
    "traefik": {
        "health-path": ["health-path-0"],
    },
}

# The same with `ingress-class`. These lists are whole, and not additions to those above.
REFUSALS_WITH_INGRESS_CLASS = {
    "ambassador": {
        **REFUSALS["ambassador"],
        "allow-from": ["allow-from-0", "allow-from-other-spellings-0"],
        "basic-auth-secret": ["basic-auth-0", "basic-auth-with-headers-0"],
        "max-body-size": ["max-body-size-0", "max-body-size-streams-0", "max-body-size-chunked-0"],
        "$ before a name": [
            "literal-1",
            "rewrite-literal-0",
            "header-syntax-0",
            "path-variables-0",
        ],
        "a route with no host name": ["no-host-0", "no-host-any-name-0", "no-host-tls-0"],
        "raw-path": ["raw-path-0"],
        "tls without redirect": ["no-redirect-0"],
        **_PUBLIC_PORTS,
    },
    "gateway-api": {
        "% in a header's value": ["header-syntax-0", "header-printable-0"],
        "TLS without a host name": ["no-host-tls-0"],
        "allow-from": ["allow-from-0", "allow-from-other-spellings-0"],
        "basic-auth-secret": ["basic-auth-0", "basic-auth-with-headers-0"],
        "health-path": ["health-path-0"],
        "max-body-size": ["max-body-size-0", "max-body-size-streams-0", "max-body-size-chunked-0"],
        "percent escapes in paths": ["escapes-0", "escapes-1", "reserved-escapes-0"],
        "protocol https with no CA": ["https-backend-0"],
        "protocol tcp": ["tcp-0", "tcp-allow-from-0"],
        "rate-limit": ["rate-limit-0", "rate-limit-1"],
        "raw-path": ["raw-path-0"],
        "sticky": ["sticky-0", "sticky-1"],
        "timeout": ["idle-websocket-0", "timeout-0", "timeout-spares-streams-0"],
        "wildcard hosts": ["wildcard-0", "named-first-1", "long-wildcard-0"],
        **_PUBLIC_PORTS,
    },
    "haproxy": {
        "basic-auth-secret": ["basic-auth-0", "basic-auth-with-headers-0"],
        "raw-path": ["raw-path-0"],
        **_PUBLIC_PORTS,
    },
    "nginx": {
        "TLS without a host name": ["no-host-tls-0"],
        "a rewrite with characters other than": [
            "escapes-1",
            "reserved-escapes-0",
            "rewrite-literal-0",
            "path-variables-0",
        ],
        "health-path": ["health-path-0"],
        "hsts": ["hsts-0"],
        "percent escapes in paths": ["escapes-0"],
        "protocol tcp": ["tcp-0", "tcp-allow-from-0"],
        "rate-limit": ["rate-limit-0", "rate-limit-1"],
        "raw-path": ["raw-path-0"],
        "request-headers": [
            "request-headers-0",
            "header-syntax-0",
            "header-printable-0",
            "basic-auth-with-headers-0",
        ],
        "response-headers": ["response-headers-0"],
        **_PUBLIC_PORTS,
    },
    "traefik": {
        **REFUSALS["traefik"],
        "TLS without a host name": ["no-host-tls-0"],
        "protocol tcp": ["tcp-0", "tcp-allow-from-0"],
        "raw-path": ["raw-path-0"],
        **_PUBLIC_PORTS,
    },
}

# These refuse a route with `protocol: https` once `receive-ca-cert` gives a CA.
CANNOT_VERIFY_BACKENDS = {"ambassador"}

# These serve an `ingress` v2 application without its health check, if that has its own port.
CANNOT_PROBE_ANOTHER_PORT = {"ambassador", "gateway-api", "nginx", "traefik"}


@dataclasses.dataclass(frozen=True)
class Difference:
    """A case that is served, but not alike: its own steps must fail, and `instead` must pass.

    The controller must declare it in `differences`, under the case's name.
    """

    instead: list


_HELD_BACK = Difference([HeldBack()])
DIFFERENCES = {
    "ambassador": {
        "max-body-size": Difference(
            [
                refused("/", 411, method="POST", body=5000, chunked=True),
                *(s for s in BY_NAME["max-body-size"].steps if not getattr(s, "chunked", False)),
            ]
        ),
        "max-body-size-chunked": Difference(
            [
                refused("/", 411, method="POST", body=50_000, chunked=True),
                Request("/", method="POST", body=50_000),
            ]
        ),
    },
    "gateway-api": {
        "no-host-any-name": Difference(
            [Request(f"http://ADDRESS{DEFAULT}/any"), unrouted(f"http://HOST{DEFAULT}/any")]
        ),
        "max-body-size-streams": _HELD_BACK,
    },
    "haproxy": {
        "max-body-size-chunked": Difference(
            [
                refused("/", 411, method="POST", body=50_000, chunked=True),
                Request("/", method="POST", body=50_000),
                Request("/", method="POST", body=5000, chunked=True),
            ]
        ),
    },
    "nginx": {
        "plain-only": Difference(
            [
                Request("/plain"),
                Request("https://HOST/secure", route=1),
                Request("https://HOST/plain"),
            ]
        ),
    },
    "traefik": {"max-body-size-streams": _HELD_BACK},
}


def refusals(controller, ingress_class=False):
    """Return the name of each route that must be refused, with words of the message."""
    pinned = REFUSALS_WITH_INGRESS_CLASS if ingress_class else REFUSALS
    by_route = {}
    for words, routes in pinned.get(controller, {}).items():
        for route in routes:
            by_route[route] = words
    return by_route


def assert_verdict(verdict, words):
    """Check that a route is refused as unsupported in these words or, given None, is ready."""
    if words is None:
        assert verdict["state"] == "ready", verdict
    else:
        assert (verdict["state"], verdict.get("reason")) == ("refused", "unsupported"), verdict
        assert words in verdict["message"], verdict
