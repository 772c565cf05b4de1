"""The charm's snippets on HAProxy by itself. The test plays the controller, in a few lines."""

import contextlib
import os
import socket
import socketserver
import subprocess
import sys
import threading

import pytest

from any_ingress.charm_files import CHARM_ROOT
from any_ingress.kube import inventory
from juju_lab.sandbox.sandbox import find_image
from tests.dataplane import shared
from tests.support import traffic
from tests.support.deployment import Deployment
from tests.support.memory import MemoryServer
from tests.support.table import cases, guards, steps

PROGRAM = "/usr/local/sbin/haproxy"
IMAGE = find_image(PROGRAM, os.environ)
pytestmark = pytest.mark.skipif(
    not IMAGE, reason=f"needs {PROGRAM} in a folder of JUJU_LAB_IMAGES"
)

SNIPPET = "haproxy.org/backend-config-snippet"
UNANSWERED = cases.Case("unanswered", [{"retries": 1}], [])
CONFIGURATION = """\
global
{global-config-snippet}
defaults
mode http
timeout connect 30s
timeout client 30s
timeout server 30s
frontend http
bind fd@{listener}
http-request set-var(txn.path) path
http-request set-var(txn.host) req.hdr(Host),field(1,:),lower
use_backend %[var(txn.path_match),field(1,.)]
{frontend-config-snippet}
"""


@pytest.fixture(scope="module")
def objects():
    config = {"controller": "haproxy", "trusted_proxies": guards.TRUSTED}
    with (
        pytest.MonkeyPatch.context() as patch,
        contextlib.closing(Deployment(MemoryServer(), "edge", **config)) as provider,
    ):
        patch.setattr(inventory, "PAUSE", 0)
        routes = cases.routes_of(cases.MODEL, [*guards.SHARED, UNANSWERED])
        provider.start().relate(cases.MODEL, *routes, app=cases.APP)
        return provider.objects()


@pytest.fixture(scope="module")
def echo_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, CHARM_ROOT / "examples/echo/src/echo_server.py", f"--http={port}"]
    command += ["--address=127.0.0.1", f"--model={cases.MODEL}", f"--unit={cases.APP}/0"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            traffic.eventually(lambda: socket.create_connection(("127.0.0.1", port)).close())
            yield port
        finally:
            server.kill()


@pytest.fixture(scope="module")
def silent():
    """A backend that notes each request's method, and closes without an answer."""

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            server.methods.append(self.request.recv(65536).split()[0].decode())

    with socketserver.TCPServer(("127.0.0.1", 0), Handler) as server:
        server.methods = []
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def target_of(objects, echo_port, silent, tmp_path_factory):
    """Return a function that says where a case runs."""
    folder, backends = tmp_path_factory.mktemp("haproxy"), []
    maps = {"host": [], "path-exact": [], "path-prefix": []}
    for ingress in (item for item in objects if item["kind"] == "Ingress"):
        name, (rule,) = ingress["metadata"]["name"], ingress["spec"]["rules"]
        host, path = rule["host"], rule["http"]["paths"][0]["path"]
        maps["host"].append(f"{host} {host}\n")
        maps["path-prefix"].append(f"{host}{path.rstrip('/')}/ {name}\n")
        port = silent.server_address[1] if host == UNANSWERED.host else echo_port
        snippet = ingress["metadata"]["annotations"][SNIPPET]
        backends.append(f"backend {name}\n{snippet}server pod 127.0.0.1:{port}\n")
    for name, lines in maps.items():
        (folder / f"{name}.map").write_text("".join(lines))
    (settings,) = (o["data"] for o in objects if "frontend-config-snippet" in o.get("data", {}))

    with socket.create_server(("127.0.0.1", 0)) as listener:
        text = CONFIGURATION.format(listener=listener.fileno(), **settings) + "".join(backends)
        (folder / "haproxy.cfg").write_text(text.replace("/etc/haproxy/maps", str(folder)))
        command = [IMAGE / PROGRAM.lstrip("/"), "-db", "-n", "100", "-f", folder / "haproxy.cfg"]
        haproxy = subprocess.Popen(command, pass_fds=[listener.fileno()])
        client = traffic.Client({"http": "{}:{}".format(*listener.getsockname())})
    backend = steps.Backend(cases.MODEL, cases.APP, echo_port)
    with haproxy:
        yield lambda case: steps.Target(client, case.host, [backend], {}, False)
        haproxy.kill()


@pytest.mark.parametrize(
    ("case", "step"),
    [
        pytest.param(case, step, id=f"{case.name}-{number}")
        for case in guards.SHARED
        for number, step in enumerate(case.steps)
    ],
)
def test_a_shared_case(target_of, case, step):
    step.run(target_of(case))


def test_a_request_is_sent_again_only_if_it_is_idempotent(target_of, silent):
    for kind, methods in shared.METHODS.items():
        for method in set(methods) - {"CONNECT"}:  # No route is for that.
            steps.refused("/", 502, method=method).run(target_of(UNANSWERED))
            assert silent.methods.count(method) == (2 if kind == "idempotent" else 1), method
