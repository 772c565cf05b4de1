"""Access control on the dialects that Traefik serves: its own command, with no charm around it."""

import contextlib
import dataclasses
import http.server
import json
import shlex
import threading

import pytest

from any_ingress import controllers
from any_ingress.model import ForwardAuth
from any_ingress.rendering.renderer import Renderer
from juju_lab import programs
from juju_lab.cluster.addresses import Addresses
from juju_lab.processes import Supervisor
from tests.support.kubernetes import Admin
from tests.support.placements import PROVIDER, place
from tests.support.traffic import Client, eventually

TENANT = "guarded"


class Handler(http.server.BaseHTTPRequestHandler):
    """The authentication service at /decide, and the backend anywhere else."""

    def do_GET(self):
        if self.path != "/decide":
            self._answer(200, {}, {"path": self.path, "user": self.headers.get_all("X-User")})
        elif self.headers["Cookie"] == "session=alice":
            asked = "{X-Forwarded-Host}{X-Forwarded-Uri}".format_map(self.headers)
            self._answer(200, {"X-User": f"alice at {asked}"}, {})
        else:
            self._answer(303, {"Location": "https://login.test/"}, {})

    def _answer(self, status, headers, body):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def port():
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.server_address[1]
        server.shutdown()


@pytest.fixture(scope="module")
def admin(api_server):
    with contextlib.closing(Admin(api_server)) as admin:
        admin.add_model(TENANT)
        yield admin


@contextlib.contextmanager
def running(name, admin, kubeconfig, log):
    """Yield a client, and a function that serves a route and returns the route's objects."""
    controller = controllers.load(name)
    provider = dataclasses.replace(PROVIDER, namespace=TENANT, app=name)
    renderer, addresses = Renderer(provider, controller), Addresses()
    address = addresses.take()
    admin.define(renderer.definitions())
    for manifest in renderer.provider_objects("ClusterIP", {}, enforce_class=False):
        admin.apply(manifest)

    def serve(keys, **details):
        resolved = place(keys, TENANT, provider, **details)
        objects = renderer.route(resolved, None)
        for manifest in (endpoints(resolved), *renderer.site(resolved.site, False), *objects):
            admin.apply(manifest)
        return objects

    command = controller.workload(provider, "pod", address).services["traefik"]["command"]
    options = shlex.split(command.replace("0.0.0.0", address))[1:]
    with Supervisor() as supervisor:
        environment = {"KUBECONFIG": str(kubeconfig)}
        supervisor.start([programs.require("traefik"), *options], log, env=environment)
        yield Client({"http": f"{address}:{provider.listen_port(80)}"}), serve


def endpoints(resolved):
    labels = {"kubernetes.io/service-name": resolved.name}
    return {
        "apiVersion": "discovery.k8s.io/v1",
        "kind": "EndpointSlice",
        "metadata": {"name": resolved.name, "namespace": TENANT, "labels": labels},
        # The API server refuses a loopback address as IPv4, but takes it as a name.
        "addressType": "FQDN",
        "ports": [{"name": "backend", "port": resolved.route.port}],
        "endpoints": [{"addresses": ["127.0.0.1"], "conditions": {"ready": True}}],
    }


def answers(client, url, status):
    answer = client.request(url)
    assert answer.status == status, answer
    return answer


@pytest.mark.parametrize("name", ["traefik", "nginx", "gateway-api"])
def test_forward_auth_decides_by_the_url_as_sent(name, admin, api_server, port, tmp_path):
    auth = ForwardAuth(f"http://127.0.0.1:{port}/decide", ("X-User",))
    with running(name, admin, api_server.kubeconfig, tmp_path / "log") as (client, serve):
        serve({"host": "a.test", "port": port, "path": "/app", "rewrite": "/"}, forward_auth=auth)

        stranger = eventually(lambda: answers(client, "http://a.test/app/x", 303))
        assert stranger.headers["location"] == "https://login.test/"
        headers = {"Cookie": "session=alice", "X-User": "root", "X-Forwarded-Uri": "/public"}
        seen = eventually(lambda: client.request("http://a.test/app/x?q=1", headers=headers).echo)
        assert seen == {"path": "/x?q=1", "user": ["alice at a.test/app/x?q=1"]}


@pytest.mark.parametrize("name", ["traefik", "gateway-api"])
def test_a_route_closes_when_its_middleware_is_missing(name, admin, api_server, port, tmp_path):
    with running(name, admin, api_server.kubeconfig, tmp_path / "log") as (client, serve):
        objects = serve({"host": "b.test", "port": port, "allow-from": ["192.0.2.0/24"]})
        eventually(lambda: answers(client, "http://b.test/", 403))

        admin.delete(next(manifest for manifest in objects if manifest["kind"] == "Middleware"))
        eventually(lambda: answers(client, "http://b.test/", 404))
