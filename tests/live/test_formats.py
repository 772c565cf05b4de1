"""All five wire formats at once through one provider, on every controller, with real traffic."""

import dataclasses
import json

import pytest

from any_ingress import controllers
from any_ingress.model import HealthCheck
from tests.live import formats, stage
from tests.live.edge import CHARMS, edge
from tests.live.formats import MODEL
from tests.support import pki, placements
from tests.support.traffic import Client, eventually

HOST = "edge.example.test"
CA = pki.root()
NGINX_URLS = ("nginx.example.test/app", "alias.example.test/app", "ancient.example.test/")


class Scene:
    def __init__(self, lab, tenant, provider):
        self.lab, self.tenant, self.edge = lab, tenant, provider

    def urls(self, unit):
        return json.loads(self.tenant.run(unit, "get-urls").results["urls"])

    def expect(self, url, status=200, **echoed):
        """Wait until a URL has this status and the backend has seen this; return the answer."""

        def check():
            answer = self.edge.client.request(url)
            assert answer.status == status, (url, answer)
            assert not echoed or echoed.items() <= answer.echo.items(), (url, answer.echo)
            return answer

        return eventually(check, timeout=60)

    def expect_tcp(self):
        (endpoint,) = (name for name in self.edge.client.endpoints if "5432" in name)

        def check():
            with self.edge.client.connect(endpoint) as connection:
                connection.sendall(b"ping")
                assert connection.recv(4) == b"ping"

        eventually(check, timeout=60)

    def expect_v2_units(self, url, *units):
        def check():
            assert {self.edge.client.request(url).echo["unit"] for _ in range(24)} == set(units)

        eventually(check, timeout=60)

    def states(self):
        return sorted(route["state"] for route in self.edge.routes())


@pytest.fixture(scope="module")
def tenant(request, tmp_path_factory):
    """The model of the two applications, which write databags or use the real libraries."""
    charm, requests = CHARMS / "raw", formats.DATABAGS
    if request.param == "upstream":
        charm, requests = formats.upstream_charm(tmp_path_factory.mktemp("c")), formats.ARGUMENTS
    with request.getfixturevalue("lab").model(MODEL) as juju:
        for app in requests:
            juju.deploy(charm, app, config={"requests": json.dumps(requests[app])})
        yield juju


@pytest.fixture
def scene(controller, lab, tenant):
    stage.require_programs(controller)
    config = {"controller": controller, "hostname": HOST, "tcp-ports": "5432"}
    with edge(lab, f"formats-{controller}", config, [CA.pem]) as provider:
        provider.serve(tenant, *formats.RELATIONS)
        yield Scene(lab, tenant, provider)


@pytest.mark.parametrize("controller", controllers.available())
@pytest.mark.parametrize("tenant", ["raw"], indirect=True)
def test_every_format_at_once(scene, controller):
    check_path_mode(scene)
    check_scaling(scene, can_probe(controller))
    check_subdomain_mode_with_tls(scene)


@pytest.mark.parametrize("controller", ["traefik"])
@pytest.mark.parametrize("tenant", ["upstream"], indirect=True)
def test_the_upstream_libraries_at_once(scene, controller):
    check_path_mode(scene)
    check_scaling(scene, can_probe(controller))


def can_probe(controller):
    """Say whether a controller declares that it can run the v2 application's health check."""
    route = {"name": "default", "port": 8443, "protocol": "https", "health-path": "/healthz"}
    resolved = placements.place(route)
    ask = dataclasses.replace(resolved.requested, health=HealthCheck(port=8080, scheme="http"))
    resolved = dataclasses.replace(resolved, requested=ask)
    return controllers.load(controller).unsupported(resolved, placements.PROVIDER) is None


def check_path_mode(scene):
    base = f"http://{HOST}/{MODEL}"
    assert scene.states() == ["ready"] * 7
    assert scene.urls("new/0") == {"app": f"{base}-new", "per-unit": f"{base}-new-0"}
    assert scene.urls("old/0") == {"app": f"{base}-old", "per-unit": f"{HOST}:5432"}

    v2 = scene.expect(f"{base}-new/x?q=1", app="new", tls=True, path="/x?q=1")
    assert v2.echo["headers"]["x-forwarded-prefix"] == f"/{MODEL}-new"
    scene.expect(f"{base}-new", path="/")
    scene.expect(f"{base}-new-0/x", unit="new/0", port=8080, path="/x")
    scene.expect(f"{base}-old/x", app="old", path=f"/{MODEL}-old/x")
    scene.expect("http://nginx.example.test/app/x", app="new", path="/x")
    scene.expect("http://alias.example.test/app", app="new", path="/")
    scene.expect("http://ancient.example.test/x", app="old", path="/x")
    scene.expect("http://nginx.example.test/application", 404)
    scene.expect(f"{base}-newer", 404)
    scene.expect_tcp()


def check_scaling(scene, probed):
    base = f"http://{HOST}/{MODEL}-new"
    scene.tenant.cli("scale-application", "new", "2")
    assert scene.urls("new/1")["per-unit"] == f"{base}-1"
    for number in (1, 0):
        scene.expect(f"{base}-{number}", unit=f"new/{number}")
    scene.expect_v2_units(base, "new/0", "new/1")

    (v2,) = (route for route in scene.edge.routes() if route["url"] == base)
    assert ("served without health-path" in v2["message"]) is not probed
    if probed:
        pod = scene.lab.get("pod", "-n", MODEL, "new-1")["status"]["podIP"]
        Client({"http": f"{pod}:8080"}).request("http://new/?health=fail")
        scene.expect_v2_units(base, "new/0")

    scene.tenant.cli("scale-application", "new", "1")
    scene.expect(f"{base}-1", 404)
    scene.expect(f"{base}-0", unit="new/0")
    assert scene.states() == ["ready"] * 7


def check_subdomain_mode_with_tls(scene):
    def url(name, scheme="https"):
        return f"{scheme}://{MODEL}-{name}.{HOST}/"

    first, second = (CA.issue(f"*.{HOST}", "*.example.test") for _ in range(2))
    scene.edge.configure({"routing-mode": "subdomain"})
    scene.edge.supply(first.pem, first.key)
    assert scene.urls("new/0") == {"app": url("new"), "per-unit": url("new-0")}
    assert scene.urls("old/0") == {"app": url("old"), "per-unit": f"{HOST}:5432"}

    scene.expect(f"{url('new')}x", app="new", tls=True, path="/x")
    scene.expect(f"{url('new-0')}x", unit="new/0", port=8080, path="/x")
    scene.expect(f"{url('old', 'http')}x", app="old", path="/x")
    scene.expect(f"http://{HOST}/{MODEL}-old", 404)
    scene.expect_tcp()

    def redirects():
        for plain in (url("new", "http"), f"http://{NGINX_URLS[0]}"):
            answer = scene.edge.client.request(plain)
            assert answer.status in (301, 308)
            assert answer.headers["location"].replace(":443", "") == f"https{plain[4:]}"

    eventually(redirects, timeout=60)
    with scene.edge.undisturbed(url("old"), *(f"https://{rest}" for rest in NGINX_URLS)):
        scene.edge.wait_for("nginx.example.test", first.fingerprint)
        scene.edge.supply(second.pem, second.key)
        scene.edge.wait_for("nginx.example.test", second.fingerprint)
        scene.edge.wait_for(f"{MODEL}-old.{HOST}", second.fingerprint)
