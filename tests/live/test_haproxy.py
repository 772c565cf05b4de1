"""What HAProxy's reloads, snippets and routing need beyond the behaviour table."""

import contextlib
import http.client
import json
import re
import ssl
import time
import uuid

import pytest

from tests.dataplane.ports import answered, open_ports
from tests.support import pki
from tests.support.haproxy import class_of, meanwhile, passes, serve
from tests.support.intruder import kept_out
from tests.support.lab import require_programs
from tests.support.lab_provider import APP
from tests.support.table import access_log, guards, runner
from tests.support.table.cases import (
    BY_NAME,
    CANARY,
    DEFAULT,
    EVERY,
    INSIDE,
    MODEL,
    NEIGHBOUR,
    OUTSIDE,
    OWN_HOST,
    OWN_SECRET,
    SECRET,
    TLS_PORT,
    Case,
    config_of,
    login,
)
from tests.support.table.cases.canaries import Share, canary
from tests.support.table.guards import ALLOW, CLIENT, PROXY, TYPO, denied, served
from tests.support.table.provider import table_provider, table_tenants
from tests.support.table.steps import Forwarded, Request, Tcp, refused, unrouted
from tests.support.traffic import TIMEOUT, eventually

SNIPPET = "haproxy.org/backend-config-snippet"
EDITED = Case("edited", [{"request-headers": {"X-Version": "0"}}], [Request("/")])


@pytest.fixture(scope="module")
def provider(request):
    require_programs("haproxy")
    with table_tenants(request.getfixturevalue("lab")) as tenants:
        # This deploys the canary's application, which the provider is then related to.
        tenants.ask([EVERY["canary-0"]])
        with (
            table_provider(tenants, "haproxy") as provider,
            # These tests edit the charm's objects, to see what HAProxy then does.
            provider.lab.without_wakes(provider.model),
        ):
            yield provider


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


def editor(provider):
    """Return a function that makes HAProxy reload, once a case has its `EDITED` route."""
    client, ours = provider.client, ("-n", MODEL, "-l", "any-ingress.io/route=edited-0")
    (ingress,) = provider.lab.get("ingress", *ours)["items"]
    snippet = ingress["metadata"]["annotations"][SNIPPET]

    def edit():
        def is_served():
            assert client.request("http://edited.test/").echo["headers"]["x-version"] == version

        # Edits that skip the hooks are much quicker.
        version = uuid.uuid4().hex
        change = f"{SNIPPET}=" + re.sub(r"X-Version \w+", f"X-Version {version}", snippet)
        provider.lab.kubectl("annotate", "ingress", *ours, "--overwrite", change)
        eventually(is_served)

    return edit


def test_one_tenant_s_edits_cut_none_of_another_s_websockets(provider):
    serve(provider, EDITED, Case("talking", [{"model": NEIGHBOUR}], [Request("/")]))
    edit, sockets = editor(provider), []
    with contextlib.ExitStack() as stack:
        for _ in range(25):  # Each websocket keeps a worker of its own.
            sockets.append(stack.enter_context(provider.client.websocket("ws://talking.test/")))
            edit()
        for socket in sockets:
            socket.send("still here")
            assert socket.recv(TIMEOUT) == "still here"


def test_one_tenant_s_edit_keeps_another_s_counts_for_rate_limit(provider):
    def outlives_a_reload():
        assert provider.client.request("http://counted.test/").status == 200
        edit()
        assert re.search(r'sticktable_used{name="[^"]*-counted-.*} [1-9]', metrics(provider))

    counted = Case("counted", [{"model": NEIGHBOUR, "rate-limit": 100}], [Request("/")])
    serve(provider, EDITED, counted)
    edit = editor(provider)
    eventually(outlives_a_reload, timeout=60)  # A count lasts only ten seconds.


def test_a_wider_route_serves_a_path_until_its_new_route_can(provider):
    def never_unrouted():
        assert client.request("http://carved.test/a/b").status == 200

    def carve(path, *steps):
        # The same port, since the echo server restarts for a new one.
        narrow = {"path": path, "port": 8080, "request-headers": {"X-Narrow": "yes"}}
        serve(provider, Case("carved", [{}, narrow], list(steps)))

    serve(provider, Case("carved", [{}], [Request("/a/b")]))
    client = provider.client
    with meanwhile(never_unrouted):
        carve("/a", Request("/a/b", sees={"x-narrow": "yes"}))
        # Only the place changes, which the controller would not reload for.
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


def test_a_denial_stays_shut_without_its_snippet(provider):
    case = Case("unsaid", [{}, {"path": "/admin", **TYPO}], [*served("/"), *denied("/admin")])
    passes(provider, case)

    edit, ours = f"{SNIPPET}=no such keyword", ("-n", provider.model, "-l", "any-ingress.io/guard")
    provider.lab.kubectl("annotate", "ingress", *ours, "--overwrite", edit)
    target = provider.target(case, provider.client)
    eventually(lambda: refused("/admin", 503).run(target), timeout=30)


def test_an_open_route_that_moves_to_a_guarded_place_brings_its_guard(provider):
    elsewhere = Case("moving", [{"path": "/open"}], served("/open"))
    guarded = Case("moving", [{"path": "/admin", **ALLOW}], denied("/admin"))
    with kept_out(provider.client.but(source=OUTSIDE), ["http://moving.test/admin"]):
        for _ in range(3):
            serve(provider, elsewhere)
            serve(provider, guarded)


def test_odd_spellings_and_hosts_are_refused(provider):
    long_paths = ["/!" * 127 + f"/{letter}" for letter in "ab"]
    hosts = ("a.HOST,b.HOST", ".HOST", "a.HOST:x", "a.HOST:1:2", "a b.HOST", "a@b.HOST")
    paths = ("/admin", "/caf%C3%A9", "/a/a/a/a/a/b", *long_paths)
    serve(
        provider,
        Case(
            "odd",
            [{}, *({"path": path, "port": 8080, **ALLOW} for path in paths)],
            [
                *served("/", "/!" * 127 + "/c", "/x" * 8000, "/x" + ";x" * 4000),
                *denied("/%%361dmin", "/%6%31dmin", status=400),
                *denied("/%21" * 127 + "/a;x"),
                *denied("/" + f"a%3b{'x' * 70}%2f" * 200),
            ],
        ),
        Case(
            "odd-hosts",
            [{"host": "*.HOST"}],
            [
                Request("http://a_1.HOST:81/"),
                *(refused("/", 400, headers={"Host": host}) for host in hosts),
            ],
        ),
    )
    assert provider.client.request_h2("http://odd.test/café", "GET").status in (400, 403)


def test_more_guards_than_fit_close_the_wider_route_around_them_alone(provider):
    paths = [f"/in/{number}" + "/!" * 124 for number in range(50)]
    routes = [{}, *({"path": path, "port": 8080, **ALLOW} for path in paths)]
    steps = [*served("/", "/in", "/in/50"), *denied(f"{paths[7]};x", paths[49])]
    passes(provider, Case("crowded", routes, steps), Case("beside", [{}], [Request("/")]))


def test_500_trusted_proxies_take_effect_with_no_other_change(provider):
    tcp = {"protocol": "tcp", "public-port": 5432, "allow-from": [f"{CLIENT}/32"]}
    routes = [{"tls": True, "redirect": False, "hsts": 5}, tcp]
    serve(provider, Case("trusting", routes, [Request("/")]))
    networks = [f"2001:db8:{number + 1:x}::/48" for number in range(498)]
    provider.configure({"trusted-proxies": ",".join([*networks, guards.TRUSTED, f"{PROXY}/32"])})

    def through(hops):
        return {"X-Forwarded-For": ", ".join([CLIENT, *["2001:db8:ff::1"] * hops])}

    secure = {"X-Forwarded-Proto": "https"}
    steps = [
        Forwarded("http://HOST/", PROXY, through(9), CLIENT, "http", 80),
        refused("/", 400, source=PROXY, headers=through(10)),
        Request(
            "/", source=PROXY, headers=secure, gets={"strict-transport-security": "max-age=5"}
        ),
    ]
    try:
        passes(provider, Case("trusting", routes, steps))
        connection = http.client.HTTPConnection("trusting.test")
        connection.sock = provider.client.but(source=PROXY).connect("http")
        with contextlib.closing(connection):
            for lines in ([CLIENT], ["192.0.2.1", "192.0.2.2", PROXY], []):
                connection.putrequest("GET", "/")
                for line in lines:
                    connection.putheader("X-Forwarded-For", line)
                connection.endheaders()
                seen = json.load(connection.getresponse())["headers"]["x-real-ip"]
                assert seen == (lines[-2:] or [PROXY])[0]

        provider.configure({"proxy-protocol": True})
        steps = [Forwarded("https://HOST/", PROXY, {}, CLIENT, "https", 443), Tcp(5432, PROXY)]
        behind = provider.client.but(proxied_for=CLIENT)
        passes(provider, Case("trusting", routes, steps), client=behind)
    finally:
        provider.configure(reset=["trusted-proxies", "proxy-protocol"])


def test_500_ranges_guard_a_tcp_port(provider):
    (ranges,) = BY_NAME["allow-from-500"].routes
    routes = [{"protocol": "tcp", "public-port": 5432, **ranges}]
    serve(provider, Case("ranges", routes, [Tcp(5432, INSIDE), Tcp(5432, OUTSIDE, echoed=False)]))


def test_a_public_port_goes_by_the_client_behind_a_proxy(provider):
    cleartext, secured = BY_NAME["public-port-h2c"], BY_NAME["public-port-tls"]
    serve(provider, cleartext, secured, BY_NAME["tcp"])

    def ask(client, status):
        headers, route = {"X-Forwarded-For": client}, 0 if status == 200 else None
        details = {"public_port": TLS_PORT, "source": trusted, "headers": headers, "route": route}
        return [
            Request("https://HOST/v1", status=status, http2=v, **details) for v in (False, True)
        ]

    # The guard admits the proxy itself.
    trusted = "127.1.0.200"
    case = Case(secured.name, secured.routes, [*ask(INSIDE, 200), *ask(OUTSIDE, 403)])
    provider.juju.config(APP, {"trusted-proxies": trusted})
    try:
        passes(provider, case)
        provider.juju.config(APP, {"proxy-protocol": True})
        for source, status in ((INSIDE, 200), (OUTSIDE, 403)):
            route = 0 if status == 200 else None
            step = Request(
                "https://HOST/v1", status=status, route=route, public_port=TLS_PORT, source=trusted
            )
            behind = provider.client.but(proxied_for=source)
            runner.passes(provider, Case(case.name, case.routes, [step]), client=behind)
    finally:
        provider.juju.config(APP, reset=["trusted-proxies", "proxy-protocol"])


def test_a_host_is_never_shown_another_s_certificate_while_its_secret_moves(provider):
    # HAProxy falls back on the first certificate by name.
    hosts = ("first.test", "second.test")
    cases = [Case(host[:-5], [{"tls": True}], [Request("https://HOST/")]) for host in hosts]
    serve(provider, *cases)
    operator = pki.root("operator")
    supplied = operator.issue(hosts[1])
    either = provider.client.but(cas=[provider.ca, operator.pem])

    def wait_for_issuer(ca):
        eventually(lambda: either.but(cas=[ca]).certificate(hosts[1]))
        time.sleep(1)

    with meanwhile(*[lambda: either.certificate(hosts[1])] * 3, pause=0):
        for _ in range(4):
            provider.supply(supplied.pem, supplied.key)
            wait_for_issuer(operator.pem)
            provider.configure(reset=["tls-certificates"])
            wait_for_issuer(provider.ca)


def test_an_unknown_host_is_shown_no_tenant_s_certificate(provider):
    def shown(host):
        return provider.client.but(verify=False).certificate(host)

    serve(provider, Case("alone", [{}], [unrouted("https://nobody.test/", verify=False)]))
    serve(provider, Case("alone", [{"tls": True}], [Request("https://HOST/")]))
    assert shown("nobody.test") != shown("alone.test")


def test_a_tenant_s_charm_cannot_configure_haproxy_through_a_service(provider):
    serve(provider, Case("meddled", [{}], [Request("/")]))
    lab, account = provider.lab, f"--as=system:serviceaccount:{MODEL}:echo"
    (ours,) = lab.get("services", "-n", MODEL, "-l", "any-ingress.io/route=meddled-0")["items"]

    def patch(name, metadata):
        change = json.dumps({"metadata": metadata})
        return lab.run("kubectl", account, "patch", "service", "-n", MODEL, name, "-p", change)

    snippet = {"annotations": {SNIPPET: "http-request return status 418"}}
    for metadata in (snippet, {"labels": {"any-ingress.io/route": None}}):
        assert "only over a Juju relation" in patch(ours["metadata"]["name"], metadata).stderr

    # The controller reads no Service that an Ingress does not name.
    assert patch("echo", snippet).returncode == 0
    serve(provider, Case("meddled", [{"hsts": 0, "tls": True}], [Request("https://HOST/")]))
    for verb, kind in (("create", "services"), ("delete", "services"), ("patch", "ingresses")):
        answer = lab.run("kubectl", account, "auth", "can-i", "-n", MODEL, verb, kind)
        assert answer.stdout.strip() == "no"


def test_routing_and_the_controller_s_own_replies(provider):
    large = dict.fromkeys("abcdef", "x" * 1000)
    serve(
        provider,
        Case(
            "falls-through",
            [{"host": "a.HOST", "path": "/a"}, {"host": "*.HOST", "path": "/b"}, {"host": None}],
            [
                Request("http://a.HOST/b", route=1),
                unrouted(f"http://a.HOST{DEFAULT}/x"),
                Request(f"http://x.a.HOST{DEFAULT}/x", route=2),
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


def metrics(provider):
    pod = provider.pod_address
    client = provider.client_at({"http": f"{pod}:{provider.controller.metrics_port}"})
    return client.request("http://pod/metrics").body.decode()


def test_another_pod_gets_only_metrics_and_health(provider):
    passes(provider, Case("ports", [{}], [Request("/")]))
    assert "haproxy_frontend_http_requests_total" in metrics(provider)
    ports = open_ports(provider)
    paths = ("/", "/;csv", "/metrics", "/metrics/../", "/metrics;csv", "/healthz", "/debug/pprof/")
    assert ports.keys() == {8000, 8443, 1024, 1042, 6061}
    assert {port: answered(ports[port], *paths) for port in (1024, 1042, 6061)} == {
        1024: ["/metrics"],
        1042: ["/healthz"],
        6061: ["/healthz"],
    }


@pytest.mark.parametrize("protocol", ["http", "https", "h2c"])
def test_connections_to_a_backend_are_reused(provider, protocol):
    def count(metric):
        pattern = rf'^haproxy_backend_{metric}_total{{proxy="[^"]*-reused-[^"]*"}} (\d+)$'
        return int(re.findall(pattern, metrics(provider), re.MULTILINE)[0])

    def check():
        before = count("connection_attempts"), count("http_requests")
        connection = http.client.HTTPConnection(provider.client.endpoints["http"], timeout=TIMEOUT)
        with contextlib.closing(connection):
            for method in ("GET", "POST") * 50:
                connection.request(method, "/", headers={"Host": "reused.test"})
                assert json.load(connection.getresponse())["method"] == method
        assert count("http_requests") - before[1] == 100, "a reload has reset the counts"
        # One for each of the two pods.
        assert count("connection_attempts") - before[0] <= 2

    serve(provider, Case("reused", [{"protocol": protocol}], [Request("/")]))
    eventually(check)


def test_a_sent_request_is_repeated_unless_retries_is_0(provider):
    # The neighbour has one unit, which drops only the first try.
    usual = Case("usual", [{"model": NEIGHBOUR}], [Request("/")])
    serve(provider, usual, Case("never", [{"model": NEIGHBOUR, "retries": 0}], [Request("/")]))
    for host, status in (("usual.test", 200), ("never.test", 502)):
        url = f"http://{host}/?once={uuid.uuid4().hex}&drop=yes"
        assert provider.client.request(url).status == status


def test_any_request_s_line_in_the_log_is_json(provider):
    serve(provider, Case("logged", [{}], [Request("/")]))
    log, token = access_log.Log(provider), uuid.uuid4().hex
    odd = f'/{token}/"\\/\\\\/%'
    provider.client.request(f"http://logged.test{odd}")
    provider.client.request_h2(f"http://logged.test/{token}/café", "GET")
    provider.client.request(f"http://logged.test/{token}" + '"' * 30_000)
    provider.client.request(f"http://logged.test/{token}/last", headers={"Host": 'a"b'})

    log.wait_for(f"{token}/last")
    lines = log.lines(token)
    paths = [odd, f"/{token}/café", (f"/{token}" + '"' * 2048)[:2048], f"/{token}/last"]
    assert [line["path"] for line in lines] == paths
    assert lines[-1]["host"] == 'a"b'


@contextlib.contextmanager
def without_pods(provider, app):
    def label(value):
        pods = [f"{app}-{unit}" for unit in range(2 if app == "echo" else 1)]
        name = f"app.kubernetes.io/name={value}"
        provider.lab.kubectl("label", "pods", "-n", MODEL, *pods, "--overwrite", name)

    label("other")
    try:
        yield
    finally:
        label(app)


def test_whichever_of_a_canary_and_its_holder_has_no_pods_is_passed_over(provider):
    routes = [{}, canary(weight=50)]
    provider.tenants.ask([Case("halves", routes, [])])
    for app, share in (("echo", 100), (CANARY, 0)):
        runner.passes(provider, Case("halves", routes, [Share(50)]))
        with without_pods(provider, app):
            runner.passes(provider, Case("halves", routes, [Share(share)]))


def test_a_canary_with_no_share_does_not_stand_in_for_its_holder(provider):
    beta = {"X-Beta": "yes"}
    routes, asked = [{}, canary(match_headers=beta)], Share(100, headers=beta)
    provider.tenants.ask([Case("unreleased", routes, [])])
    runner.passes(provider, Case("unreleased", routes, [Share(0), asked]))
    with without_pods(provider, "echo"):
        runner.passes(provider, Case("unreleased", routes, [refused("/", 503), asked]))


def test_the_controller_can_be_changed_in_place_and_back(provider):
    case = Case("in-place", [{"tls": True}], [Request("https://HOST/")])
    for name in ("traefik", "haproxy"):
        provider.juju.config(APP, {"controller": name})
        provider.lab.await_drained(provider.model, APP)
        serve(provider, case)
        (pod,) = provider.lab.controller_pods(provider.model, APP)
        assert pod["metadata"]["labels"]["any-ingress.io/controller"] == name


def test_guards_hold_on_a_controller_that_has_none_of_our_settings(provider):
    """Our own pod stands in for the cluster's controller, so this test must be the last."""
    lab, tenants = provider.lab, provider.tenants
    for model, app in tenants.apps:
        tenants.jujus[model].remove_relation(app, provider.model)
    name = class_of(provider)
    # The controller ignores an empty snippet.
    plain = {"global-config-snippet": "description plain", "frontend-config-snippet": "no log"}
    lab.kubectl(
        "patch", "configmap", "-n", provider.model, name, "-p", json.dumps({"data": plain})
    )

    # With ingress-class, our certificate is shown neither for a denial alone nor for an address.
    left_out = ["refused-alone", "over-a-default-url", "held-hosts"]
    left_out.append("held-host-under-a-wildcard")  # Nor does a request go on to a wildcard.
    cases = [*guards.REFUSED_GUARDS, *guards.SERVED_GUARDS]
    cases = [case for case in cases if case.name not in left_out]
    routes = [{"host": None, "path": "/held"}]
    routes += [{"model": NEIGHBOUR, "host": host, "path": "/a"} for host in ("HOST", "*.HOST")]
    steps = [unrouted(f"http://{host}{DEFAULT}/held") for host in ("HOST", "a.HOST")]
    cases.append(Case("held", routes, [*served(f"http://nobody.test{DEFAULT}/held"), *steps]))
    dotted = Request("/", headers={"X.Real.Ip": "theirs"}, sees={"x.real.ip": None})
    cases.append(Case("dotted", [{}], [dotted]))
    with table_provider(tenants, "haproxy", name) as foreign:
        client = foreign.client_at(provider.client.endpoints)
        passes(foreign, *cases, Case("as-sent", [{}], served("/a/./b")), client=client)
        names = ("redirect-to", "closed-both-schemes", "compress", "retries-sent")
        cases = [EVERY[name] for name in (*names, "canary-siblings", "canary-allow-from")]
        foreign.configure(config_of(cases))
        passes(foreign, *cases, client=client)
