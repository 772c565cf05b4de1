"""Passthrough and client certificates, which put a TCP frontend before all of HAProxy's HTTPS."""

import contextlib
import hashlib
import json
import ssl

import pytest
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.support import pki
from tests.support.haproxy import class_of, meanwhile, passes
from tests.support.lab import require_programs
from tests.support.lab_provider import APP
from tests.support.table import runner
from tests.support.table.cases import INSIDE, MODEL, NEIGHBOUR, OUTSIDE, TLS_PORT, Case
from tests.support.table.cases.client_certificates import (
    ALICE,
    GUARD,
    OTHER_GUARD,
    OTHERS,
    AsksForCertificate,
    rejected,
)
from tests.support.table.cases.passthrough import TLS, NotPassedThrough, PassedThrough
from tests.support.table.guards import PROXY
from tests.support.table.provider import table_provider, table_tenants
from tests.support.table.steps import Request, refused, unrouted
from tests.support.traffic import TIMEOUT, eventually

PASSED = Case("passed", [TLS], [PassedThrough()])
BESIDE = Case("beside", [{"model": NEIGHBOUR, "tls": True}], [Request("https://HOST/")])
CA = pki.root()


@pytest.fixture(scope="module")
def provider(request):
    require_programs("haproxy")
    with (
        table_tenants(request.getfixturevalue("lab")) as tenants,
        table_provider(tenants, "haproxy") as provider,
    ):
        yield provider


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


def with_rsa_key(*hosts):
    return CA.issue(*hosts, key=rsa.generate_private_key(65537, 2048))


def write_tls_secret(provider, name, identity):
    secret = {"apiVersion": "v1", "kind": "Secret", "type": "kubernetes.io/tls"}
    secret["metadata"] = {"name": name, "namespace": MODEL}
    secret["stringData"] = {"tls.crt": identity.pem, "tls.key": identity.key}
    provider.lab.kubectl("apply", "-f-", stdin=json.dumps(secret))


def assert_shown(provider, route, host, endpoint="https"):
    """Wait until clients get the certificate that a route's verdict names, and return that."""

    def check():
        for version in (ssl.TLSVersion.TLSv1_2, ssl.TLSVersion.TLSv1_3):
            shown = client.but(tls_version=version).certificate(host)
            assert hashlib.sha256(shown).hexdigest() == named, (route, version)

    named = provider.verdicts()[route]["fingerprint"]
    client = provider.client
    client = client.but(endpoints={"https": client.endpoints[endpoint]}, verify=False)
    eventually(check)
    return named


def test_a_host_s_own_rsa_certificate_is_shown_though_an_ec_wildcard_covers_it(provider):
    own = {"host": "shop.HOST", "tls-secret": "shop"}
    routes = [{"host": "*.HOST", "tls": True}, own, own | {"public-port": TLS_PORT}]
    seen = {"x-real-ip": INSIDE, "x-forwarded-proto": "https"}
    details = {"verify": False, "source": INSIDE, "sees": seen}
    steps = [Request("https://other.HOST/", **details)]
    for http2 in (False, True):
        steps.append(Request("https://shop.HOST/", route=1, http2=http2, **details))
        steps.append(
            Request("https://shop.HOST/", route=2, public_port=TLS_PORT, http2=http2, **details)
        )
    reused = {"Host": "shop.HOST"}
    steps.append(Request("https://other.HOST/", route=1, headers=reused, verify=False))
    case = Case("keys", routes, steps)

    for identity in (with_rsa_key("shop.keys.test"), with_rsa_key("shop.keys.test")):
        write_tls_secret(provider, "shop", identity)
        provider.lab.fire(provider.model, f"{APP}/0", "update-status")
        passes(provider, case)
        assert assert_shown(provider, "keys-1", "shop.keys.test") == identity.fingerprint
        assert_shown(provider, "keys-2", "shop.keys.test", f"tcp-{TLS_PORT}")
        assert_shown(provider, "keys-0", "other.keys.test")
        runner.passes(provider, case)


def test_the_operator_s_rsa_certificates_are_shown_beside_their_ec_wildcard(provider):
    """The RSA wildcard is the tenant's, and the name under it keeps the operator's."""
    www, wildcard = with_rsa_key("www.op.test"), CA.issue("*.op.test", "*.sub.op.test")
    tenant_s = with_rsa_key("*.sub.op.test")
    write_tls_secret(provider, "sub", tenant_s)
    routes = [{"host": f"{name}.HOST", "tls": True} for name in ("www", "blog", "named.sub")]
    routes.append({"host": "*.sub.HOST", "tls-secret": "sub"})
    provider.supply(www.pem + wildcard.pem, www.key + wildcard.key)
    try:
        passes(provider, Case("op", routes, [Request("https://www.HOST/", verify=False)]))
        shown = [
            assert_shown(provider, f"op-{number}", f"{name}.op.test")
            for number, name in enumerate(("www", "blog", "named.sub", "any.sub"))
        ]
        assert shown == [each.fingerprint for each in (www, wildcard, wildcard, tenant_s)]
    finally:
        provider.configure(reset=["tls-certificates"])


def test_a_wildcard_s_allow_from_guards_it_and_no_named_host_under_it(provider):
    routes = [{"host": "*.HOST", **TLS, "allow-from": [f"{INSIDE}/32"]}]
    routes += [{"host": "ended.HOST", "tls": True}, {"host": "open.HOST", **TLS}]
    steps = [
        PassedThrough("a.HOST", INSIDE),
        PassedThrough("open.HOST", OUTSIDE),
        Request("https://ended.HOST/", route=1, source=OUTSIDE, sees={"x-real-ip": OUTSIDE}),
    ]
    passes(provider, Case("under", routes, steps))
    outsider = provider.client.but(source=OUTSIDE, verify=False)
    with pytest.raises((ssl.SSLError, ConnectionError)):
        outsider.certificate("a.under.test")

    # The controller's maps spell the wildcard so, and Python sends no such name.
    sent = ssl.MemoryBIO()
    with pytest.raises(ssl.SSLWantReadError):
        outsider.context().wrap_bio(ssl.MemoryBIO(), sent, False, "xunder.test").do_handshake()
    with outsider.connect("https") as sock, contextlib.suppress(ConnectionError):
        sock.sendall(sent.read().replace(b"xunder.test", b".under.test"))
        assert sock.recv(1) == b""


def test_a_named_host_keeps_its_own_handshake_under_a_wildcard_with_a_client_ca(provider):
    routes = [{"host": "*.HOST", **GUARD}, {"host": "other.HOST", **OTHER_GUARD}]
    steps = [
        Request("https://a.HOST/", identity=ALICE),
        Request("https://other.HOST/", route=1, identity=OTHERS),
        rejected("https://other.HOST/", ALICE),
        rejected("https://a.HOST/", OTHERS),
    ]
    passes(provider, Case("two-cas", routes, steps))


def test_a_connection_is_reused_only_for_a_host_that_needs_no_handshake_of_its_own(provider):
    def reused(first, host, **details):
        return Request(f"https://{first}.HOST/", headers={"Host": f"{host}.HOST"}, **details)

    routes = [{"host": "*.HOST", "tls": True}, {"host": "named.HOST", "tls": True}]
    routes += [{"host": "guarded.HOST", **GUARD}, {"host": "other.HOST", **OTHER_GUARD}]
    routes += [{"host": "passed.HOST", **TLS}, {"host": "*.all.HOST", **TLS}]
    routes.append({"host": "named.all.HOST", "tls": True})
    steps = [Request("https://guarded.HOST/", route=2, identity=ALICE)]
    for first in ("www", "other"):
        for host in ("guarded", "passed", "a.all"):
            steps.append(reused(first, host, route=None, status=421))
        steps += [reused(first, "named", route=1), reused(first, "named.all", route=6)]
    passes(provider, Case("reused", routes, steps))


def test_a_pod_that_comes_or_goes_reloads_nothing(provider):
    def reloads():
        return provider.log().count("HAProxy reloaded")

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
        assert "unable to Sync" in provider.log()[logged:]

    passes(provider, BESIDE, PASSED)
    before, logged = provider.processes(), len(provider.log())
    target = provider.target(BESIDE, provider.client)
    metadata = {"name": "faulty", "namespace": provider.model}
    port = {"name": "backend", "port": 80}
    service = {"apiVersion": "v1", "kind": "Service", "spec": {"ports": [port]}}
    service["metadata"] = metadata | {"annotations": {"haproxy.org/route-acl": "no_such_fetch"}}
    rule = ("--class", class_of(provider), "--rule", "faulty.test/=faulty:backend")

    with meanwhile(lambda: BESIDE.steps[0].run(target)):
        provider.lab.kubectl("create", "-f", "-", stdin=json.dumps(service))
        provider.lab.kubectl("create", "ingress", "-n", provider.model, "faulty", *rule)
        eventually(has_failed)
        provider.lab.kubectl("delete", "ingress,service", "-n", provider.model, "faulty")
        passes(provider, BESIDE, PASSED, Case("later", [{}], [Request("/")]))
    assert provider.processes() == before
