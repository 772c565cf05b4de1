"""Passthrough and client certificates, which put a TCP frontend before all of HAProxy's HTTPS."""

import json

import pytest

from tests.support.haproxy import meanwhile, passes
from tests.support.lab import require_programs
from tests.support.lab_provider import APP
from tests.support.table import runner
from tests.support.table.cases import INSIDE, MODEL, NEIGHBOUR, OUTSIDE, Case
from tests.support.table.cases.client_certificates import ALICE, GUARD, AsksForCertificate
from tests.support.table.cases.passthrough import TLS, NotPassedThrough, PassedThrough
from tests.support.table.guards import PROXY
from tests.support.table.provider import table_provider, table_tenants
from tests.support.table.steps import Request, refused, unrouted
from tests.support.traffic import TIMEOUT, eventually

PASSED = Case("passed", [TLS], [PassedThrough()])
BESIDE = Case("beside", [{"model": NEIGHBOUR, "tls": True}], [Request("https://HOST/")])


@pytest.fixture(scope="module")
def provider(request):
    require_programs("haproxy")
    with (
        table_tenants(request.getfixturevalue("lab")) as tenants,
        table_provider(tenants, "haproxy") as provider,
    ):
        yield provider


def log_of(provider, service):
    services = provider.lab.services(provider.model, f"{APP}/0")["controller"]
    with open(services[service]["log"], errors="replace") as log:
        return log.read()


def test_another_host_keeps_its_client_and_its_connections(provider):
    def is_served():
        assert client.request("https://beside.test/").echo["headers"]["x-real-ip"] == INSIDE

    passes(provider, BESIDE)
    client, before = provider.client.but(source=INSIDE), provider.processes()
    guarded = Case("guarded", [GUARD], [Request("https://HOST/", identity=ALICE)])
    with client.websocket("wss://beside.test/") as direct:
        with meanwhile(is_served):
            for cases in ([PASSED], [PASSED, guarded], [guarded]):
                passes(provider, BESIDE, *cases)
        with client.websocket("wss://beside.test/") as relayed:
            gone = Case("guarded", [], [unrouted("/"), AsksForCertificate("beside.test", False)])
            passes(provider, BESIDE, gone)
            for socket in (direct, relayed):
                socket.send("still here")
                assert socket.recv(TIMEOUT) == "still here"
    assert provider.processes() == before


def test_a_guard_works_again_after_its_host_has_gone_and_come_back(provider):
    guarded = Case("returning", [GUARD], [Request("https://HOST/", identity=ALICE)])
    for case in (guarded, Case("returning", [], [unrouted("/")]), guarded):
        passes(provider, BESIDE, case)


def test_the_proxy_protocol_gives_the_client_to_every_kind_of_host(provider):
    allow, seen = {"allow-from": [f"{INSIDE}/32"]}, {"x-real-ip": INSIDE}
    cases = [
        Case("passed", [TLS | allow], [PassedThrough(source=PROXY)]),
        Case("beside", BESIDE.routes, [Request("https://HOST/", source=PROXY, sees=seen)]),
        Case(
            "guarded", [GUARD], [Request("https://HOST/", source=PROXY, identity=ALICE, sees=seen)]
        ),
    ]
    provider.configure({"trusted-proxies": f"{PROXY}/32", "proxy-protocol": True})
    try:
        passes(provider, *cases, client=provider.client.but(proxied_for=INSIDE))
        outsider = Case("passed", cases[0].routes, [NotPassedThrough(PROXY)])
        runner.passes(provider, outsider, client=provider.client.but(proxied_for=OUTSIDE))
        runner.passes(provider, BESIDE)
    finally:
        provider.configure(reset=["trusted-proxies", "proxy-protocol"])


def test_a_pod_that_comes_or_goes_reloads_nothing(provider):
    def reloads():
        return log_of(provider, "controller").count("HAProxy reloaded")

    def reaches(count):
        units = {provider.client.request("http://pods.test/").echo["unit"] for _ in range(9)}
        assert len(units) == count

    def mark(label):
        provider.lab.kubectl("label", "pod", "-n", MODEL, "echo-1", "--overwrite", label)

    passes(provider, BESIDE, PASSED, Case("pods", [{}], [Request("/")]))
    counts = []
    for _ in range(2):  # A reload for the routes may still come in the first round.
        mark("app.kubernetes.io/name=other")
        eventually(lambda: reaches(1))
        mark("app.kubernetes.io/name=echo")
        eventually(lambda: reaches(2))
        provider.lab.fire(provider.model, f"{APP}/0", "update-status")
        counts.append(reloads())
    assert counts[0] == counts[1]


def test_without_its_ca_a_host_closes_only_its_guarded_route(provider):
    routes = [{"path": "/admin", **GUARD}, {"tls": True}]
    admitted = Request("https://HOST/admin", identity=ALICE)
    passes(provider, Case("lost", routes, [admitted]))
    ours = ("-n", MODEL, "-l", "any-ingress.io/route=lost-0")
    (ingress,) = (
        item["metadata"]
        for item in provider.lab.get("ingresses", *ours)["items"]
        if item["metadata"]["name"].endswith("-tls")
    )
    key = "haproxy.org/backend-config-snippet"
    ingress["annotations"][key] = ingress["annotations"][key].replace("/certs/ca/", "/absent/")
    patch = json.dumps({"metadata": {"annotations": ingress["annotations"]}})
    steps = [refused("https://HOST/admin", 403, identity=ALICE), Request("https://HOST/", route=1)]
    with provider.lab.without_wakes(provider.model):
        provider.lab.kubectl("patch", "ingress", "-n", MODEL, ingress["name"], "-p", patch)
        runner.passes(provider, Case("lost", routes, steps))
    provider.lab.fire(provider.model, f"{APP}/0", "update-status")
    runner.passes(provider, Case("lost", routes, [admitted]))


def test_changes_go_on_after_haproxy_has_rejected_a_configuration(provider):
    def has_failed():
        assert "unable to Sync" in log_of(provider, "controller")[logged:]

    passes(provider, BESIDE, PASSED)
    before, logged = provider.processes(), len(log_of(provider, "controller"))
    target = provider.target(BESIDE, provider.client)
    metadata = {"name": "faulty", "namespace": provider.model}
    port = {"name": "backend", "port": 80}
    service = {"apiVersion": "v1", "kind": "Service", "spec": {"ports": [port]}}
    service["metadata"] = metadata | {"annotations": {"haproxy.org/route-acl": "no_such_fetch"}}
    (name,) = (item["metadata"]["name"] for item in provider.lab.get("ingressclasses")["items"])
    rule = ("--class", name, "--rule", "faulty.test/=faulty:backend")

    with meanwhile(lambda: BESIDE.steps[0].run(target)):
        provider.lab.kubectl("create", "-f", "-", stdin=json.dumps(service))
        provider.lab.kubectl("create", "ingress", "-n", provider.model, "faulty", *rule)
        eventually(has_failed)
        provider.lab.kubectl("delete", "ingress,service", "-n", provider.model, "faulty")
        passes(provider, BESIDE, PASSED, Case("later", [{}], [Request("/")]))
    assert provider.processes()["haproxy"] == before["haproxy"]
