"""What HAProxy's reloads, snippets and routing need beyond the behaviour table."""

import concurrent.futures
import contextlib
import http.client
import json
import ssl
import threading

import pytest

from tests.support.lab import require_programs
from tests.support.lab_provider import APP
from tests.support.table.cases import DEFAULT, MODEL, OWN_HOST, OWN_SECRET, SECRET, Case, login
from tests.support.table.provider import table_provider, table_tenants
from tests.support.table.runner import Outcomes
from tests.support.table.steps import Request, refused, unrouted
from tests.support.traffic import TIMEOUT, eventually

SNIPPET = "haproxy.org/backend-config-snippet"


@pytest.fixture(scope="module")
def provider(request):
    require_programs("haproxy")
    with (
        table_tenants(request.getfixturevalue("lab")) as tenants,
        table_provider(tenants, "haproxy") as provider,
    ):
        yield provider


def serve(provider, *cases):
    provider.tenants.ask(cases)
    outcomes = Outcomes(provider, cases, provider.client)
    assert [outcomes.judge(case) for case in cases] == ["passed"] * len(cases)


@contextlib.contextmanager
def meanwhile(*checks):
    """Repeat each check in a thread of its own throughout, and raise the first failure."""
    done = threading.Event()

    def repeat(check):
        count = 0
        while not done.wait(0.01):
            check()
            count += 1
        return count

    with concurrent.futures.ThreadPoolExecutor(len(checks)) as pool:
        counts = [pool.submit(repeat, check) for check in checks]
        try:
            yield
        finally:
            done.set()
        assert min(count.result() for count in counts) > 20


def test_changes_drop_no_request_and_cut_no_websocket(provider):
    routes = [{"host": OWN_HOST, "tls-secret": OWN_SECRET, "redirect": False}]
    steady = Case("steady", routes, [Request(f"https://{OWN_HOST}/")])
    serve(provider, steady)
    client, before = provider.client.but(verify=False), provider.processes()
    kept_alive = http.client.HTTPConnection(client.endpoints["http"], timeout=TIMEOUT)

    def on_a_new_connection():
        assert client.request(f"https://{OWN_HOST}/", "POST", body=b"x").status == 200

    def on_the_same_connection():
        kept_alive.request("POST", "/", b"x", {"Host": OWN_HOST})
        with kept_alive.getresponse() as response:
            assert (response.status, bool(response.read())) == (200, True)

    def certificate_is_renewed():
        renewed = ssl.PEM_cert_to_DER_cert(provider.tenants.certificate)
        assert client.certificate(OWN_HOST) == renewed

    with (
        contextlib.closing(kept_alive),
        client.websocket(f"wss://{OWN_HOST}/") as socket,
        meanwhile(on_a_new_connection, on_the_same_connection),
    ):
        for number in range(3):
            other = Case(
                f"other-{number}", [{"tls": True, "port": 8080}], [Request("https://HOST/")]
            )
            edited = Case("steady", [{**routes[0], "timeout": 30 + number}], steady.steps)
            serve(provider, edited, other)
        provider.tenants.renew_certificate()
        provider.lab.fire(provider.model, f"{APP}/0", "update-status")
        eventually(certificate_is_renewed)
        socket.send("still here")
        assert socket.recv(TIMEOUT) == "still here"
    assert provider.processes() == before


def test_a_wider_route_serves_a_path_until_its_new_route_can(provider):
    def never_unrouted():
        # 503 is for a new Service whose endpoints the cluster has yet to publish.
        assert client.request("http://carved.test/a/b").status in (200, 503)

    def carve(path, *steps):
        # The same port, since the echo server restarts for a new one.
        narrow = {"path": path, "port": 8080, "request-headers": {"X-Narrow": "yes"}}
        serve(provider, Case("carved", [{}, narrow], list(steps)))

    serve(provider, Case("carved", [{}], [Request("/a/b")]))
    client = provider.client
    with meanwhile(never_unrouted):
        carve("/a", Request("/a/b", sees={"x-narrow": "yes"}))
        # This changes the maps alone, so there is no reload.
        carve(
            "/c", Request("/a/b", sees={"x-narrow": None}), Request("/c", sees={"x-narrow": "yes"})
        )


def test_access_control_holds_while_its_route_comes_changes_and_goes(provider):
    def guarded(network, **keys):
        route = {"allow-from": [network], **keys}
        return Case("guarded", [route], [Request("/", source=network, headers=login())])

    def anonymous_is_kept_out():
        answer = client.request("http://guarded.test/")
        assert answer.status in (401, 403, 404, 503), answer

    client = provider.client.but(source="127.1.0.3")
    with meanwhile(anonymous_is_kept_out):
        serve(provider, guarded("127.1.0.1"))
        serve(provider, guarded("127.1.0.2"))
        serve(provider, guarded("127.1.0.3", **{"basic-auth-secret": SECRET}))
        serve(provider, guarded("127.1.0.4"))
        serve(provider, Case("guarded", [], [unrouted("/")]))


def test_a_new_password_replaces_the_old(provider):
    name, old, new = "bob", "x" * 69 + "old", "x" * 69 + "new"
    case = Case("login", [{"basic-auth-secret": "bob"}], [])
    provider.tenants.ask([case])
    target = provider.target(case, provider.client)
    for right, wrong in ((old, new), (new, old)):
        secret = {"apiVersion": "v1", "kind": "Secret", "type": "kubernetes.io/basic-auth"}
        secret["metadata"] = {"name": "bob", "namespace": MODEL}
        secret["stringData"] = {"username": name, "password": right}
        provider.lab.kubectl("apply", "-f", "-", stdin=json.dumps(secret))
        provider.lab.fire(provider.model, f"{APP}/0", "update-status")

        sent = login(name, right)
        admitted = Request("/", headers=sent, sees={"authorization": sent["Authorization"]})
        eventually(lambda admitted=admitted: admitted.run(target))
        for headers in (login(name, wrong), {"Authorization": "Basic !"}, login(name, "")):
            eventually(lambda headers=headers: refused("/", 401, headers=headers).run(target))


def test_a_snippet_that_haproxy_rejects_closes_its_own_route_alone(provider):
    broken = Case("broken", [{"allow-from": ["192.0.2.0/24"]}], [refused("/", 403)])
    sound = Case("sound", [{}], [Request("/")])
    serve(provider, broken, sound)
    client, selector = provider.client, "any-ingress.io/route=broken-0"

    edit = f"{SNIPPET}=no such keyword"
    provider.lab.kubectl("annotate", "ingress", "-n", MODEL, "-l", selector, "--overwrite", edit)
    eventually(lambda: refused("/", 503).run(provider.target(broken, client)))
    sound.steps[0].run(provider.target(sound, client))

    provider.lab.fire(provider.model, f"{APP}/0", "update-status")
    eventually(lambda: broken.steps[0].run(provider.target(broken, client)))


def test_routing_and_the_controller_s_own_replies(provider):
    large = dict.fromkeys("abcdef", "x" * 1000)
    serve(
        provider,
        Case(
            "falls-through",
            [{"host": "a.HOST", "path": "/a"}, {"host": "*.HOST", "path": "/b"}, {"host": None}],
            [
                Request("http://a.HOST/b", route=1),
                Request(f"http://a.HOST{DEFAULT}/x", route=2),
                unrouted("http://a.HOST/healthz"),
                refused("/x", (400, 404), headers={"Host": "a.HOST/a"}),
            ],
        ),
        Case(
            "normalised",
            [{}],
            [
                Request("/%7ea/./b/../%c3%a9?s=%7e%c3//./", "/~a/%C3%A9?s=%7e%c3//./"),
                Request("/a?"),
            ],
        ),
        Case(
            "own-replies",
            [{"allow-from": ["192.0.2.0/24"], "response-headers": {"X-Set": "ours"}}],
            [refused("/", 403, gets={"x-set": "ours"})],
        ),
        Case(
            "large-headers",
            [{"request-headers": large, "response-headers": large}],
            [Request("/", method="POST", body=200_000, sees=large, gets=large)],
        ),
        Case(
            "unannounced",
            [{"max-body-size": 100_000}],
            [
                Request("/", method="POST", body=5000, chunked=True),
                refused("/", 411, method="POST", body=200_000, chunked=True),
            ],
        ),
    )


def test_metrics_are_exposed(provider):
    pod = provider.lab.get("pod", "-n", provider.model, f"{APP}-0")["status"]["podIP"]
    client = provider.client_at({"http": f"{pod}:{provider.controller.metrics_port}"})
    assert b"haproxy_frontend_http_requests_total" in client.request("http://pod/metrics").body


def test_the_controller_can_be_changed_in_place_and_back(provider):
    case = Case("in-place", [{"tls": True}], [Request("https://HOST/")])
    for name, services in (("traefik", {"traefik"}), ("haproxy", {"haproxy", "controller"})):
        provider.juju.config(APP, {"controller": name})
        serve(provider, case)
        assert {service for service, (pid, _) in provider.processes().items() if pid} == services
