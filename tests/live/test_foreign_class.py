"""With ingress-class, routes are served by a Traefik that the charm knows nothing of."""

import contextlib
import json
import os
import socket
import sys

import pytest

from any_ingress import controllers
from any_ingress.rendering.renderer import Renderer
from juju_lab import programs
from juju_lab.processes import Supervisor
from tests.support.lab_provider import APP
from tests.support.placements import PROVIDER
from tests.support.table import cases, guards, runner
from tests.support.table.provider import table_provider, table_tenants
from tests.support.table.runner import Outcomes

CLASS = "theirs"
INGRESS_CLASS = {"apiVersion": "networking.k8s.io/v1", "kind": "IngressClass"}
GATEWAY_CLASS = {"apiVersion": "gateway.networking.k8s.io/v1", "kind": "GatewayClass"}
# For each dialect, its class and the options of a Traefik that is otherwise left as it comes.
CLUSTERS = {
    "traefik": (
        INGRESS_CLASS | {"spec": {"controller": "traefik.io/ingress-controller"}},
        ["--providers.kubernetesIngress", "--providers.kubernetesCRD"],
    ),
    "nginx": (
        INGRESS_CLASS | {"spec": {"controller": "k8s.io/ingress-nginx"}},
        [
            "--providers.kubernetesIngressNGINX.httpEntryPoint=web",
            "--providers.kubernetesIngressNGINX.httpsEntryPoint=websecure",
        ],
    ),
    "gateway-api": (
        GATEWAY_CLASS | {"spec": {"controllerName": "traefik.io/gateway-controller"}},
        ["--providers.kubernetesGateway"],
    ),
}
NAMES = {"prefix", "exact-first", "strip", "replace", "rewrite-siblings", "shared-host", "tls"}
NAMES |= {"request-headers", "allow-from", "tcp", "no-host-tls"}
CASES = [case for case in cases.CASES if case.name in NAMES]
# A rule with no backend is all that Gateway API has, and Traefik answers it with 503.
DENIAL = {"traefik": 403, "nginx": 403, "gateway-api": 503}
REFUSED_GUARD = [
    guards.BOTH,
    {"path": "/admin", **guards.TYPO},
    {"path": "/admin/public", **guards.BOTH},
    {"path": "/one", "match": "exact", "port": 8080, **guards.TYPO},
]

# A Gateway's listeners must be on ports 80 and 443. Traefik goes by the addresses that it is
# given, but uses the sockets that it inherits, as under systemd; so this needs no root.
WITH_SOCKETS = """
import fcntl, os, sys
sockets = [fcntl.fcntl(int(fd), fcntl.F_DUPFD_CLOEXEC, 5) for fd in sys.argv[1:3]]
for number, fd in enumerate(sockets, 3):
    os.dup2(fd, number)
os.environ.update(LISTEN_PID=str(os.getpid()), LISTEN_FDS="2", LISTEN_FDNAMES="web:websecure")
os.execv(sys.argv[3], sys.argv[3:])
"""


@contextlib.contextmanager
def traefik(options, kubeconfig, log):
    with (
        socket.create_server(("127.0.0.1", 0)) as http,
        socket.create_server(("127.0.0.1", 0)) as https,
        Supervisor() as supervisor,
    ):
        sockets = (http.fileno(), https.fileno())
        command = [
            *(sys.executable, "-c", WITH_SOCKETS, *map(str, sockets)),
            programs.require("traefik"),
            "--global.checkNewVersion=false",
            "--entryPoints.web.address=127.0.0.1:80",
            "--entryPoints.websecure.address=127.0.0.1:443",
            *options,
        ]
        environment = {"PATH": os.defpath, "KUBECONFIG": str(kubeconfig)}
        supervisor.start(command, log, env=environment, pass_fds=sockets)
        listeners = {"http": http, "https": https}
        yield {name: "{}:{}".format(*sock.getsockname()) for name, sock in listeners.items()}


def define_kinds(lab, controller):
    """Do what installing the controller would have done."""
    items = Renderer(PROVIDER, controllers.load(controller)).definitions()
    listing = json.dumps({"apiVersion": "v1", "kind": "List", "items": items})
    lab.kubectl("apply", "--server-side", "-f", "-", stdin=listing)
    lab.kubectl("wait", "--for=condition=Established", "-f", "-", stdin=listing)


def assert_a_refused_guard_is_shut(provider, client):
    name = provider.controller.name
    steps = [
        *guards.served("/", "https://HOST/", "/administrator", "/one/x"),
        *guards.served("/admin/public/x", "https://HOST/admin/public", route=2),
        *guards.denied(*guards.PLACE, "/one", status=DENIAL[name]),
    ]
    if name == "traefik":
        steps += guards.denied(*guards.SPELLINGS, status=(403, 502))
    failure = runner.failures(provider, [cases.Case("shut", REFUSED_GUARD, steps)], client)["shut"]
    if failure:
        raise failure


@pytest.fixture(scope="module")
def tenants(lab):
    with table_tenants(lab) as tenants:
        tenants.ask([*CASES, cases.Case("shut", REFUSED_GUARD, [])])
        yield tenants


@pytest.mark.parametrize("controller", CLUSTERS)
def test_the_cluster_s_own_controller_serves_the_routes(lab, tenants, controller, tmp_path):
    kind, options = CLUSTERS[controller]
    their_class = json.dumps(kind | {"metadata": {"name": CLASS}})
    define_kinds(lab, controller)
    lab.kubectl("apply", "-f", "-", stdin=their_class)
    try:
        with (
            table_provider(tenants, controller, CLASS) as provider,
            traefik(options, lab.kubeconfig, tmp_path / "traefik.log") as endpoints,
        ):
            outcomes = Outcomes(provider, CASES, provider.client_at(endpoints))
            results = {case.name: outcomes.judge(case) for case in CASES}

            assert results["tls"] == results["shared-host"] == "passed"
            assert results["tcp"] == "refused"
            assert_a_refused_guard_is_shut(provider, provider.client_at(endpoints))
            assert provider.processes() == {}
            ours = f"any-ingress.io/provider-app={APP}"
            assert lab.get(kind["kind"], "-l", ours)["items"] == []
    finally:
        lab.kubectl("delete", "-f", "-", stdin=their_class)
