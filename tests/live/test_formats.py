"""All six wire formats at once through one provider, on every controller, with real traffic."""

import json

import pytest

from any_ingress import controllers
from tests.support import formats, pki, traefik_route
from tests.support.formats import MODEL
from tests.support.lab import CHARMS, require_programs
from tests.support.lab_provider import lab_provider
from tests.support.public_charms import ON_A_PORT
from tests.support.table import expected
from tests.support.traffic import Client, eventually

HOST = "edge.example.test"
CA = pki.root()
NGINX_URLS = ("nginx.example.test/app", "alias.example.test/app", "ancient.example.test/")


def traefik_route_request():
    routers = traefik_route.twins("flows", "PathPrefix(`/flows`)", middlewares=["move"])
    routers["admin"] = traefik_route.router("PathPrefix(`/flows/admin`)", middlewares=["login"])
    middlewares = {
        "move": {"replacePathRegex": {"regex": "^/flows/(.*)", "replacement": "/api/$1"}},
        "login": {"basicAuth": {"users": ["nobody:secret"]}},
    }
    routers["grpc"] = traefik_route.router("ClientIP(`0.0.0.0/0`)", "grpc", service="grpc")
    services = {
        "main": traefik_route.service(f"http://old.{MODEL}.svc.cluster.local:8080"),
        "grpc": traefik_route.service(f"h2c://{formats.fqdn('old', 0)}:8080"),
    }
    databag = traefik_route.databag(routers, services, middlewares, {"grpc": 4317})
    return {"traefik-route": {"app": databag}}


class Applications:
    """The two applications, as a client sees them through one provider."""

    def __init__(self, lab, tenant, provider):
        self.lab, self.tenant, self.provider = lab, tenant, provider

    def urls(self, unit):
        return json.loads(self.tenant.run(unit, "get-urls").results["urls"])

    def expect(self, url, status=200, **echoed):
        """Wait until a URL has this status and the backend has seen this; return the answer."""

        def check():
            answer = self.provider.client.request(url)
            assert answer.status == status, (url, answer)
            assert not echoed or echoed.items() <= answer.echo.items(), (url, answer.echo)
            return answer

        return eventually(check, timeout=60)

    def expect_tcp(self):
        (endpoint,) = (name for name in self.provider.client.endpoints if "5432" in name)

        def check():
            with self.provider.client.connect(endpoint) as connection:
                connection.sendall(b"ping")
                assert connection.recv(4) == b"ping"

        eventually(check, timeout=60)

    def expect_v2_units(self, url, *units):
        def check():
            assert {self.provider.client.request(url).echo["unit"] for _ in range(24)} == set(
                units
            )

        eventually(check, timeout=60)

    def states(self):
        return sorted(route["state"] for route in self.provider.routes())


@pytest.fixture(scope="module")
def tenant(request, tmp_path_factory):
    """The model of the two applications, which write databags or use the real libraries."""
    charm, requests = CHARMS / "raw", dict(formats.DATABAGS)
    requests["old"] = requests["old"] | traefik_route_request()
    if request.param == "upstream":
        charm, requests = formats.upstream_charm(tmp_path_factory.mktemp("c")), formats.ARGUMENTS
    with request.getfixturevalue("lab").model(MODEL) as juju:
        for app in requests:
            juju.deploy(charm, app, config={"requests": json.dumps(requests[app])})
        yield juju


@pytest.fixture
def apps(controller, lab, tenant):
    require_programs(controller)
    config = {"controller": controller, "hostname": HOST, "tcp-ports": "4317,5432"}
    with lab_provider(lab, f"formats-{controller}", config, [CA.pem]) as provider:
        provider.serve(tenant, *formats.RELATIONS)
        yield Applications(lab, tenant, provider)


@pytest.mark.parametrize("controller", controllers.available())
@pytest.mark.parametrize("tenant", ["raw"], indirect=True)
@pytest.mark.dialect("traefik")
def test_every_format_at_once(apps, controller):
    check_path_mode(apps)
    check_scaling(apps, controller not in expected.CANNOT_PROBE_ANOTHER_PORT)
    check_subdomain_mode_with_tls(apps)
    check_traefik_route(apps, controller)


@pytest.mark.parametrize("controller", ["traefik"])
@pytest.mark.parametrize("tenant", ["upstream"], indirect=True)
def test_the_upstream_libraries_at_once(apps, controller):
    check_path_mode(apps)
    check_scaling(apps, controller not in expected.CANNOT_PROBE_ANOTHER_PORT)


def check_path_mode(apps):
    base = f"http://{HOST}/{MODEL}"
    assert apps.states() == ["ready"] * 7
    assert apps.urls("new/0") == {"app": f"{base}-new", "per-unit": f"{base}-new-0"}
    assert apps.urls("old/0") == {"app": f"{base}-old", "per-unit": f"{HOST}:5432"}

    v2 = apps.expect(f"{base}-new/x?q=1", app="new", tls=True, path="/x?q=1")
    assert v2.echo["headers"]["x-forwarded-prefix"] == f"/{MODEL}-new"
    apps.expect(f"{base}-new", path="/")
    apps.expect(f"{base}-new-0/x", unit="new/0", port=8080, path="/x")
    apps.expect(f"{base}-old/x", app="old", path=f"/{MODEL}-old/x")
    apps.expect("http://nginx.example.test/app/x", app="new", path="/x")
    apps.expect("http://alias.example.test/app", app="new", path="/")
    apps.expect("http://ancient.example.test/x", app="old", path="/x")
    apps.expect("http://nginx.example.test/application", 404)
    apps.expect(f"{base}-newer", 404)
    apps.expect_tcp()


def check_scaling(apps, probed):
    base = f"http://{HOST}/{MODEL}-new"
    apps.tenant.cli("scale-application", "new", "2")
    assert apps.urls("new/1")["per-unit"] == f"{base}-1"
    for number in (1, 0):
        apps.expect(f"{base}-{number}", unit=f"new/{number}")
    apps.expect_v2_units(base, "new/0", "new/1")

    (v2,) = (route for route in apps.provider.routes() if route["url"] == base)
    assert ("served without health-path" in v2["message"]) is not probed
    if probed:
        pod = apps.lab.get("pod", "-n", MODEL, "new-1")["status"]["podIP"]
        Client({"http": f"{pod}:8080"}).request("http://new/?health=fail")
        apps.expect_v2_units(base, "new/0")

    apps.tenant.cli("scale-application", "new", "1")
    apps.expect(f"{base}-1", 404)
    apps.expect(f"{base}-0", unit="new/0")
    assert apps.states() == ["ready"] * 7


def check_subdomain_mode_with_tls(apps):
    def url(name, scheme="https"):
        return f"{scheme}://{MODEL}-{name}.{HOST}/"

    first, second = (CA.issue(f"*.{HOST}", "*.example.test") for _ in range(2))
    apps.provider.configure({"routing-mode": "subdomain"})
    apps.provider.supply(first.pem, first.key)
    assert apps.urls("new/0") == {"app": url("new"), "per-unit": url("new-0")}
    assert apps.urls("old/0") == {"app": url("old"), "per-unit": f"{HOST}:5432"}

    apps.expect(f"{url('new')}x", app="new", tls=True, path="/x")
    apps.expect(f"{url('new-0')}x", unit="new/0", port=8080, path="/x")
    apps.expect(f"{url('old', 'http')}x", app="old", path="/x")
    apps.expect(f"http://{HOST}/{MODEL}-old", 404)
    apps.expect_tcp()

    def redirects():
        for plain in (url("new", "http"), f"http://{NGINX_URLS[0]}"):
            answer = apps.provider.client.request(plain)
            assert answer.status in (301, 308)
            assert answer.headers["location"].replace(":443", "") == f"https{plain[4:]}"

    eventually(redirects, timeout=60)
    with apps.provider.undisturbed(url("old"), *(f"https://{rest}" for rest in NGINX_URLS)):
        apps.provider.wait_for("nginx.example.test", first.fingerprint)
        apps.provider.supply(second.pem, second.key)
        apps.provider.wait_for("nginx.example.test", second.fingerprint)
        apps.provider.wait_for(f"{MODEL}-old.{HOST}", second.fingerprint)


def check_traefik_route(apps, controller):
    model = apps.provider.model
    apps.lab.cli("offer", f"{model}.ingress:traefik-route", f"{model}-routers")
    apps.tenant.integrate("old:traefik-route", f"{model}.{model}-routers")
    for scheme in ("https", "http"):
        apps.expect(f"{scheme}://{HOST}/flows/x?q=1", app="old", path="/api/x?q=1")
        apps.expect(f"{scheme}://{HOST}/flows/admin/users", 403)

    (grpc,) = (route for route in apps.provider.routes() if route["name"] == "port-4317")
    if ON_A_PORT not in controllers.load(controller).features:
        assert grpc["reason"] == "unsupported"
        return
    assert grpc["url"] == f"https://{HOST}:4317/"
    client = apps.provider.client
    client = client.but(endpoints={"https": client.endpoints["tcp-4317"]})

    def check():
        answer = client.request_h2(f"{grpc['url']}x", headers={"x-real-ip": "192.0.2.1"})
        assert (answer.echo["version"], answer.headers["grpc-status"]) == ("HTTP/2", "0")
        assert answer.echo["headers"]["x-real-ip"].startswith("127.")

    eventually(check, timeout=60)
    apps.expect(f"https://{HOST}/x", 404)
