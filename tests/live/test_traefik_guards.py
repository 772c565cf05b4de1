"""Access control on the dialects that Traefik serves: its own command, with no charm around it."""

import contextlib
import dataclasses
import http.server
import json
import shlex
import socket
import threading

import pytest

from any_ingress import controllers
from any_ingress.admission.denials import denial_at
from any_ingress.model import Credentials, Exclusion, ForwardAuth, GuardedPath
from any_ingress.model.exclusions import within_limit
from any_ingress.rendering.renderer import Renderer
from juju_lab import programs
from juju_lab.cluster.addresses import Addresses
from juju_lab.processes import Supervisor
from tests.support.kubernetes import Admin
from tests.support.placements import PROVIDER, place
from tests.support.table.cases import login
from tests.support.traffic import Client, eventually

TENANT = "guarded"
PROXY, CLIENT = "127.9.0.1", "203.0.113.7"
DIALECTS = ["traefik", "nginx", "gateway-api"]
ADMIN = (Exclusion(guarded=(GuardedPath("/admin"),), host_has_guard=True),)


class Handler(http.server.BaseHTTPRequestHandler):
    """The authentication service at /decide, and the backend anywhere else."""

    def do_GET(self):
        if self.path != "/decide":
            headers = [(name.lower(), value) for name, value in self.headers.items()]
            self._answer(200, {}, {"path": self.path, "headers": headers})
        elif self.headers["Cookie"] == "session=alice":
            user = "alice of {X-Forwarded-For} at {X-Forwarded-Proto}://{X-Forwarded-Host}"
            user = (user + "{X-Forwarded-Uri}").format_map(self.headers)
            self._answer(200, {"X-Auth-User": user}, {})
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


@pytest.fixture(scope="module", params=DIALECTS)
def traefik(request, admin, api_server, port, tmp_path_factory):
    with Supervisor() as supervisor:
        traefik = Traefik(request.param, admin, port)
        traefik.start(supervisor, api_server.kubeconfig, tmp_path_factory.mktemp("container"))
        yield traefik


class Traefik:
    """One dialect's Traefik, which trusts PROXY among 500 networks."""

    def __init__(self, name, admin, port):
        self.name, self.admin, self.port = name, admin, port
        self.controller = controllers.load(name)
        trusted = [f"10.{n}.0.0/24" for n in range(249)] + [f"fd00:{n}::/64" for n in range(249)]
        trusted += ["127.9.0.0/16", f"{PROXY}/32"]
        self.provider = dataclasses.replace(
            PROVIDER, namespace=TENANT, app=name, trusted_proxies=tuple(trusted)
        )
        self.renderer = Renderer(self.provider, self.controller)
        self._addresses = Addresses()
        self.address = self._addresses.take()
        ports = {"http": self.provider.listen_port(80), "https": self.provider.listen_port(443)}
        self.client = Client({key: f"{self.address}:{value}" for key, value in ports.items()})
        self.own_objects = self.renderer.provider_objects("ClusterIP", {}, enforce_class=False)
        self.workload = self.controller.workload(self.provider, "pod", self.address)

    def start(self, supervisor, kubeconfig, root):
        self.admin.define(self.renderer.definitions())
        for manifest in self.own_objects:
            self.admin.apply(manifest)
        for path, text in self.workload.files.items():
            file = root / path.lstrip("/")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text)
        service = self.workload.services["traefik"]
        options = shlex.split(service["command"].replace("=0.0.0.0:", f"={self.address}:"))[1:]
        supervisor.start(
            [programs.require("traefik"), *options],
            root / "log",
            env={**service["environment"], "KUBECONFIG": str(kubeconfig)},
            cwd=root / service["working-dir"].lstrip("/"),
        )

    def resolve(self, keys, **details):
        keys = {"name": keys["host"].partition(".")[0], "port": self.port, **keys}
        return place(keys, TENANT, self.provider, **details)

    def serve(self, keys, exclusions=(), **details):
        """Write a route's objects, and return them."""
        resolved = self.resolve(keys, **details)
        objects = self.renderer.route(resolved, Credentials("alice", "sesame"), exclusions)
        for manifest in (endpoints(resolved), *self.renderer.site(resolved.site, False), *objects):
            self.admin.apply(manifest)
        return objects

    def deny(self, keys):
        for manifest in self.renderer.route(denial_at(self.resolve(keys), self.provider), None):
            self.admin.apply(manifest)

    def answers(self, url, status, headers=None, source=None):
        def check():
            answer = self.client.but(source=source).request(url, headers=headers or {})
            assert answer.status == status, answer
            return answer

        return eventually(check, timeout=20)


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


def first(objects, kind):
    return next(manifest for manifest in objects if manifest["kind"] == kind)


def seen(answer, *names):
    """Return the values of the headers that a CGI backend would take for these."""
    headers = json.loads(answer.body)["headers"]
    return [value for name, value in headers if name.replace("_", "-") in names]


def test_forward_auth_decides_by_the_url_as_sent_and_owns_its_headers(traefik):
    auth = ForwardAuth(f"http://127.0.0.1:{traefik.port}/decide", ("X-Auth-User",))
    traefik.serve({"host": "a.test", "path": "/app", "rewrite": "/"}, forward_auth=auth)

    stranger = traefik.answers("http://a.test/app/x", 303)
    assert stranger.headers["location"] == "https://login.test/"

    headers = dict.fromkeys(("X-Auth-User", "X_Auth_User", "x-auth_user"), "root")
    headers |= {"Cookie": "session=alice", "X-Forwarded-Uri": "/public"}
    headers |= {"X-Forwarded-For": CLIENT, "X-Forwarded-Proto": "https"}
    direct = traefik.answers("http://a.test/app/x?q=1", 200, headers, source="127.2.0.7")
    assert json.loads(direct.body)["path"] == "/x?q=1"
    assert seen(direct, "x-auth-user") == ["alice of 127.2.0.7 at http://a.test/app/x?q=1"]
    proxied = traefik.answers("http://a.test/app/x", 200, headers, source=PROXY)
    assert seen(proxied, "x-auth-user") == [f"alice of {CLIENT} at https://a.test/app/x"]


def test_a_route_closes_when_its_middleware_is_missing(traefik):
    if traefik.name == "nginx":
        pytest.skip("allow-from is an annotation of the route's own Ingress")
    objects = traefik.serve({"host": "b.test", "allow-from": ["192.0.2.0/24"]})
    traefik.answers("http://b.test/", 403)

    traefik.admin.delete(first(objects, "Middleware"))
    traefik.answers("http://b.test/", 404)


def test_a_route_closes_when_the_secret_with_its_password_is_missing(traefik):
    objects = traefik.serve({"host": "c.test", "basic-auth-secret": "login"})
    traefik.answers("http://c.test/", 401)
    traefik.answers("http://c.test/", 200, login("alice", "sesame"))

    traefik.admin.delete(first(objects, "Secret"))
    traefik.answers("http://c.test/", 404)


def test_a_route_keeps_its_exclusions_when_an_object_is_missing(traefik):
    objects = traefik.serve({"host": "d.test"}, ADMIN)
    traefik.answers("http://d.test/", 200)
    traefik.answers("http://d.test/admin;x", 403)
    if traefik.name == "nginx":
        assert [manifest["kind"] for manifest in objects] == ["Service", "Ingress"]
        return

    refusing = first(objects, "IngressRoute")
    traefik.admin.delete(refusing)
    traefik.answers("http://d.test/admin;x", 502)
    traefik.answers("http://d.test/x?next=/admin/..%2f", 200)

    name = refusing["metadata"]["name"]
    traefik.admin.delete(
        first([m for m in objects if m["metadata"]["name"] == name], "Middleware")
    )
    traefik.answers("http://d.test/", 404)


@pytest.mark.parametrize(
    ("host", "path", "rewrite"),
    [("e.test", "/a$1", "/"), ("f.test", "/a$1", "/admin/$2%20"), ("g.test", "/", "/v2")],
)
def test_exclusions_go_by_the_path_before_a_rewrite(traefik, host, path, rewrite):
    start = path.rstrip("/")
    exclusion = Exclusion(guarded=(GuardedPath(f"{start}/admin"),), host_has_guard=True)
    traefik.serve({"host": host, "path": path, "rewrite": rewrite}, (exclusion,))

    for rest in ("/", "/x/admin", "/administrator"):
        traefik.answers(f"http://{host}{start}{rest}", 200)
    for rest in ("/admin", "/Admin;x?q", "/..%2fx"):
        traefik.answers(f"http://{host}{start}{rest}", 403)


def test_a_route_is_served_beside_the_most_and_longest_guards(traefik):
    paths = tuple(GuardedPath(f"/in/{number:03}" + "/@" * 124) for number in range(499))
    traefik.serve({"host": "h.test"}, within_limit((Exclusion(None, paths, True),)))

    traefik.answers("http://h.test/out", 200)
    traefik.answers(f"http://h.test{paths[-1].path};x", 403)


def test_a_fixed_answer_holds_a_place_that_no_route_could(traefik):
    traefik.serve({"name": "wide", "host": "*.i.test"})
    traefik.serve({"name": "named", "host": "named.i.test"})
    paths = ("/caf%C3%A9", "/%FF%22", "/" + "+" * 255)
    for path in paths:
        traefik.deny({"name": "denied", "host": "*.i.test", "path": path})

    traefik.answers("http://x.i.test/", 200)
    for path in paths:
        traefik.answers(f"http://x.i.test{path}/x", 403)
        traefik.answers(f"http://named.i.test{path}/x", 200)


def test_the_client_is_found_among_many_networks_and_lines(traefik):
    traefik.serve({"host": "j.test"})
    traefik.answers("http://j.test/", 200)

    def client_for(*lines):
        head = "".join(f"X-Forwarded-For: {line}\r\n" for line in lines)
        with socket.create_connection((traefik.address, 8000), 5, (PROXY, 0)) as connection:
            connection.sendall(f"GET / HTTP/1.0\r\nHost: j.test\r\n{head}\r\n".encode())
            body = connection.makefile("rb").read().partition(b"\r\n\r\n")[2]
        return dict(json.loads(body)["headers"])["x-forwarded-for"]

    assert client_for("6.6.6.6", f"{CLIENT}, 10.0.0.0", "10.248.0.255, fd00:7::1") == CLIENT
    assert client_for(CLIENT, "::ffff:10.7.0.1") == CLIENT
    for outside in ("9.255.255.255", "10.7.1.0", "127.10.0.0", "::1", "fd00:7:0:1::", "ff00::1"):
        assert client_for(CLIENT, outside) == outside


def test_a_websocket_s_scheme_is_http(traefik):
    traefik.serve({"host": "k.test"})
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket"}

    answer = traefik.answers("http://k.test/", 200, upgrade)
    assert seen(answer, "x-forwarded-proto") == ["http"]
