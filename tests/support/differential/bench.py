"""The corpus's routes, and the two ways to the backend: straight, and through a route."""

import dataclasses
import json

from tests.support.deployment import request
from tests.support.differential import client
from tests.support.differential.messages import Exchange
from tests.support.differential.recorder import HTTP_PORT, TCP_PORT, Recorder
from tests.support.lab import CHARMS

APP = "recorder"
PUBLIC_PORT = 7171
ORIGIN = "https://app.example.com"
TIMEOUT = 3
_BOTH_SCHEMES = {"tls": True, "redirect": False}
ROUTES = {
    "plain": _BOTH_SCHEMES,
    "kept": _BOTH_SCHEMES,
    "grpc": {**_BOTH_SCHEMES, "protocol": "h2c"},
    "raw": {**_BOTH_SCHEMES, "raw-path": True},
    "escaped": {**_BOTH_SCHEMES, "path": "/%C2%85x"},
    "impatient": {**_BOTH_SCHEMES, "timeout": TIMEOUT},
    "cors": {**_BOTH_SCHEMES, "cors-origins": [ORIGIN]},
    "sticky": {"tls": True, "sticky": True},
    "headers": {
        **_BOTH_SCHEMES,
        "request-headers": {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Prefix": "/asked"},
        "response-headers": {"Server": "asked", "Strict-Transport-Security": "max-age=7"},
    },
    "tcp": {"protocol": "tcp", "public-port": PUBLIC_PORT, "port": TCP_PORT, "host": None},
}


def host_of(route):
    return f"{route}.differential.test"


def deploy_consumer(juju):
    """Deploy an application that asks for the routes. The recorder takes its pod's address."""
    routes = []
    for name, keys in ROUTES.items():
        routes.append({"name": f"{APP}-{name}", "port": HTTP_PORT, "host": host_of(name), **keys})
    databags = {"ingress": {"app": request(juju.model, *routes, app=APP)}}
    juju.deploy(CHARMS / "raw", APP, config={"requests": json.dumps(databags)})


def start_recorder(lab, model):
    return Recorder(lab.get("pod", "-n", model, f"{APP}-0")["status"]["podIP"])


def unsupported_routes(verdicts):
    """Name the routes that the controller lacks a feature for. All others must be ready."""
    unsupported = set()
    for name in ROUTES:
        verdict = verdicts[f"{APP}-{name}"]
        if verdict.get("reason") == "unsupported":
            unsupported.add(name)
        else:
            assert verdict["state"] == "ready", verdict
    return unsupported


@dataclasses.dataclass(frozen=True)
class Way:
    """How a request travels. `route` replaces the case's own."""

    http2: bool
    tls: bool
    route: str | None = None
    sni: bool = True


WAYS = {
    "h1": Way(http2=False, tls=False),
    "tls": Way(http2=False, tls=True),
    "no-sni": Way(http2=False, tls=True, sni=False),
    "h2": Way(http2=True, tls=True),
    "grpc": Way(http2=True, tls=True, route="grpc"),
    "tcp": Way(http2=False, tls=False),
}
"""The backend is spoken to in HTTP/1.1, but for `grpc`, which is HTTP/2 all the way."""


@dataclasses.dataclass(frozen=True)
class Bench:
    """`endpoints` are the controller's, as `juju-lab endpoints` prints them."""

    recorder: Recorder
    endpoints: dict[str, str]

    def straight(self, request, answer, route, way):
        sock = client.connect(f"{self.recorder.address}:{HTTP_PORT}")
        return self._perform(Exchange(request, answer), sock, route, way)

    def through(self, request, answer, route, way):
        exchange = Exchange(request, answer)
        try:
            sock = client.connect(self.endpoints["https" if way.tls else "http"])
            if way.tls:
                name = host_of(route) if way.sni else None
                sock = client.secured(sock, name, "h2" if way.http2 else "http/1.1")
        except OSError:
            return exchange
        return self._perform(exchange, sock, route, way)

    def _perform(self, exchange, sock, route, way):
        with sock, self.recorder.expecting(exchange) as tag:
            client.perform(exchange, sock, way.http2, host_of(route), tag)
        return exchange
