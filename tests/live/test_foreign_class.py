"""With ingress-class, routes are served by a Traefik that the charm knows nothing of."""

import contextlib
import json
import os
import socket
import sys

import pytest

from juju_lab import programs
from juju_lab.processes import Supervisor
from tests.support import pki, traffic
from tests.support.foreign import await_verdicts, published_definitions
from tests.support.kubernetes import manifest_of
from tests.support.lab_provider import APP
from tests.support.table import cases, guards, runner
from tests.support.table.provider import table_provider, table_tenants
from tests.support.table.runner import Outcomes
from tests.support.table.steps import Request

CLASS = "theirs"
INGRESS_CLASS = {"apiVersion": "networking.k8s.io/v1", "kind": "IngressClass"}
GATEWAY_CLASS = {"apiVersion": "gateway.networking.k8s.io/v1", "kind": "GatewayClass"}
# For each dialect, its class and the options of a Traefik that is otherwise left as it comes.
CLUSTERS = {
    "traefik": (
        INGRESS_CLASS | {"spec": {"controller": "traefik.io/ingress-controller"}},
        [
            "--providers.kubernetesIngress.ingressEndpoint.ip=127.0.0.1",
            "--providers.kubernetesCRD",
        ],
    ),
    "nginx": (
        INGRESS_CLASS | {"spec": {"controller": "k8s.io/ingress-nginx"}},
        [
            "--providers.kubernetesIngressNGINX.httpEntryPoint=web",
            "--providers.kubernetesIngressNGINX.httpsEntryPoint=websecure",
            "--providers.kubernetesIngressNGINX.publishStatusAddress=127.0.0.1",
        ],
    ),
    "gateway-api": (
        GATEWAY_CLASS | {"spec": {"controllerName": "traefik.io/gateway-controller"}},
        ["--providers.kubernetesGateway.statusAddress.ip=127.0.0.1"],
    ),
}
NAMES = {"prefix", "exact-first", "strip", "replace", "rewrite-siblings", "shared-host", "tls"}
NAMES |= {"request-headers", "allow-from", "tcp", "no-host-tls"}
CASES = [case for case in cases.CASES if case.name in NAMES]
CASES.append(
    cases.Case(
        "by-address",
        [{"host": None, "path": "/plain"}],
        [Request(f"http://ADDRESS{cases.DEFAULT}/plain")],
    )
)
# A rule with no backend is all that Gateway API has, and Traefik answers it with 503.
DENIAL = {"traefik": 403, "nginx": 403, "gateway-api": 503}
REFUSED_GUARD = [
    guards.BOTH,
    {"path": "/admin", **guards.TYPO},
    {"path": "/admin/public", **guards.BOTH},
    {"path": "/one", "match": "exact", "port": 8080, **guards.TYPO},
]
SHUT = cases.Case("shut", REFUSED_GUARD, [])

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


@contextlib.contextmanager
def installed(lab, controller):
    """Do what installing the controller would have done."""
    listing = {"apiVersion": "v1", "kind": "List", "items": published_definitions(controller)}
    lab.kubectl(
        "apply", "--server-side", "--force-conflicts", "-f", "-", stdin=json.dumps(listing)
    )
    lab.kubectl("wait", "--for=condition=Established", "-f", "-", stdin=json.dumps(listing))
    with applied(lab, CLUSTERS[controller][0] | {"metadata": {"name": CLASS}}):
        yield


@contextlib.contextmanager
def applied(lab, *manifests):
    listing = json.dumps({"apiVersion": "v1", "kind": "List", "items": manifests})
    lab.kubectl("apply", "-f", "-", stdin=listing)
    try:
        yield
    finally:
        lab.kubectl("delete", "-f", "-", stdin=listing)


def operators_gateway(identity):
    """Return a Gateway that admits any namespace, and the Secret with its certificate."""
    data = {"tls.crt": identity.pem, "tls.key": identity.key}
    secret = manifest_of("v1", "Secret", "default", "public", stringData=data)
    admitted = {"allowedRoutes": {"namespaces": {"from": "All"}}}
    tls = {"certificateRefs": [{"group": "", "kind": "Secret", "name": "public"}]}
    listeners = [
        {"name": "plain", "protocol": "HTTP", "port": 80, **admitted},
        {"name": "secure", "protocol": "HTTPS", "port": 443, "tls": tls, **admitted},
    ]
    spec = {"gatewayClassName": CLASS, "listeners": listeners}
    return secret, manifest_of(
        GATEWAY_CLASS["apiVersion"], "Gateway", "default", "public", spec=spec
    )


def assert_served(provider, client):
    await_verdicts(provider)
    outcomes = Outcomes(provider, CASES, client)
    results = {case.name: outcomes.judge(case) for case in CASES}
    assert results["tls"] == results["shared-host"] == "passed"
    assert results["tcp"] == "refused"
    assert_a_refused_guard_is_shut(provider, client)


def assert_a_refused_guard_is_shut(provider, client):
    name = provider.controller.name
    steps = [
        *guards.served("/", "https://HOST/", "/administrator", "/one/x"),
        *guards.served("/admin/public/x", "https://HOST/admin/public", route=2),
        *guards.denied(*guards.PLACE, "/one", status=DENIAL[name]),
    ]
    if name == "traefik":
        steps += guards.denied(*guards.SPELLINGS, status=(403, 502))
    runner.passes(provider, cases.Case("shut", REFUSED_GUARD, steps), client=client)


@pytest.fixture(scope="module")
def tenants(lab):
    with table_tenants(lab) as tenants:
        tenants.ask([*CASES, SHUT])
        yield tenants


@pytest.mark.parametrize("controller", CLUSTERS)
@pytest.mark.dialect("gateway-api")
def test_the_cluster_s_own_controller_serves_the_routes(lab, tenants, controller, tmp_path):
    kind, options = CLUSTERS[controller]
    with (
        installed(lab, controller),
        traefik(options, lab.kubeconfig, tmp_path / "traefik.log") as endpoints,
        table_provider(tenants, controller, CLASS) as provider,
    ):
        assert_served(provider, provider.client_at(endpoints))
        assert provider.processes() == {}
        assert provider.verdicts()["by-address-0"]["url"].startswith("http://127.0.0.1/")
        ours = f"any-ingress.io/provider-app={APP}"
        assert lab.get(kind["kind"], "-l", ours)["items"] == []

        if controller != "gateway-api":
            return
        identity = pki.self_signed(*(case.host for case in (*CASES, SHUT)))
        with applied(lab, *operators_gateway(identity)):
            provider.configure({"gateway": "default/public"})
            assert lab.get("gateways", "-A", "-l", ours)["items"] == []
            assert_served(provider, traffic.Client(endpoints, [identity.pem]))
