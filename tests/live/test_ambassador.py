"""What only Emissary needs, with real traffic. The admission policies need only the API server."""

import base64
import contextlib
import dataclasses
import ipaddress
import json
import random
import re
import urllib.parse

import pytest

from any_ingress import controllers
from any_ingress.controllers._ambassador_exclusions import MAX_TAGS
from any_ingress.model import Exclusion, GuardedPath, kinds
from any_ingress.rendering.renderer import Renderer
from tests.support import traffic
from tests.support.kubernetes import Admin, manifest_of
from tests.support.lab import require_programs
from tests.support.lab_provider import APP
from tests.support.placements import PROVIDER, place
from tests.support.table.cases import BY_NAME, INSIDE, MODEL, OUTSIDE, Case
from tests.support.table.guards import ALLOW, BOTH, PROXY, SAID, TRUSTED, denied, served
from tests.support.table.provider import table_provider, table_tenants
from tests.support.table.runner import Outcomes, passes
from tests.support.table.steps import Forwarded, Request, Tcp, Websocket, redirected, refused

CONTROLLER = controllers.load("ambassador")
PROXIES = (TRUSTED, "10.0.0.0/8", "10.1.0.0/16", "192.0.2.8/31", "2001:db8:8::/45")
SECURE = Case(
    "secure", [{"tls": True}, {"host": "b.HOST", "tls": True}], [Request("https://HOST/")]
)


@pytest.fixture(scope="module")
def provider(request):
    require_programs("ambassador")
    with table_tenants(request.getfixturevalue("lab")) as tenants:
        tenants.ask([SECURE])
        config = {"trusted-proxies": ",".join(PROXIES)}
        with table_provider(tenants, "ambassador", config=config) as provider:
            assert Outcomes(provider, [SECURE], provider.client).judge(SECURE) == "passed"
            yield provider


def test_the_backend_learns_the_peer_and_the_host_as_it_was_sent(provider):
    Request(
        "https://HOST/",
        source=INSIDE,
        headers={"Host": "Secure.Test:8443", "X-Forwarded-For": OUTSIDE, "X-Forwarded-Host": "x"},
        sees={"host": "HOST", "x-forwarded-host": "Secure.Test:8443", "x-forwarded-for": INSIDE},
    ).run(provider.target(SECURE, provider.client))


def test_a_connection_reused_for_another_host_is_told_to_reconnect(provider):
    class Reusing(traffic.Client):
        def _open(self, url, protocol):
            return super()._open("https://secure.test/", protocol)

    client = provider.client
    traffic.eventually(lambda: client.request_h2("https://b.secure.test/").echo)
    assert Reusing(**vars(client)).request_h2("https://b.secure.test/").status == 421


def test_the_health_port_has_metrics_and_no_configuration(provider):
    pod = provider.lab.get("pod", "-n", provider.model, f"{APP}-0")["status"]["podIP"]
    client = traffic.Client({"http": f"{pod}:{provider.controller.metrics_port}"}, source=INSIDE)
    assert b"envoy_cluster_upstream_rq_total" in client.request("http://pod/metrics").body
    assert client.request("http://pod/ambassador/v0/diag/?json=true").status == 404


def test_the_hook_reads_addresses_as_python_does(provider):
    networks = [ipaddress.ip_network(cidr) for cidr in PROXIES]
    entries = ["::", "::1", "1::", "::ffff:10.0.0.1", "::ffff:808:808", "1:2:3:4:5:6:1.2.3.4"]
    entries += ["", "1.2.3", "1.2.3.256", "01.2.3.4", "1.2.3.4.5", "1.2.3.4 5", "unknown", ":::"]
    entries += ["1::2::3", "1:2:3:4:5:6:7", "1:2:3:4::5:6:7:8", "12345::", ":1::", "::1.2.3"]
    for network in networks:
        for address in (network[0] - 1, network[0], network[-1], network[-1] + 1):
            entries += [str(address), address.exploded]

    for entry in entries:
        headers = {"X-Forwarded-For": f"{OUTSIDE}, {entry}, {PROXY}"}
        answer = provider.client.but(source=PROXY).request("https://secure.test/", "GET", headers)
        try:
            address = ipaddress.ip_address(entry)
        except ValueError:
            assert answer.status == 400, entry
            continue
        address = getattr(address, "ipv4_mapped", None) or address
        if any(address in network for network in networks):
            address = ipaddress.ip_address(OUTSIDE)
        assert ipaddress.ip_address(answer.echo["headers"]["x-real-ip"]) == address, entry


def test_the_hook_refuses_what_the_patterns_do(provider):
    guarded = (GuardedPath("/a/@b"), GuardedPath("/c", exact=True), GuardedPath("/d;e/a"))
    routes = [{}, {"host": "open.HOST"}]
    for guard in guarded:
        routes.append({"path": guard.path, "match": "exact" if guard.exact else "prefix", **ALLOW})
    case = Case("lenient", routes, [*served("/"), *served("http://open.HOST/", route=1)])
    provider.tenants.ask([case])
    passes(provider, case)
    patterns = Exclusion(None, guarded, host_has_guard=True).patterns()

    words = ["/a", "/A", "/c", "/@b", "%2f%40B", "/d;e", "/x", "x", "/", "%2f", "%5C", ";", "%3b"]
    rng, client, statuses = random.Random(1), provider.client, set()
    for _ in range(500):
        path = rng.choice(words[:7]).replace("%2f", "/")
        path += "".join(rng.choices([*words, ".", "..", "%25"], k=rng.randrange(5)))
        normalised = client.request(f"http://open.lenient.test{path}").echo["path"]
        status = client.request(f"http://lenient.test{path}?/..%2f").status
        statuses.add(status)
        if any(re.search(pattern, normalised, re.IGNORECASE) for pattern in patterns):
            assert status == 403, path
        elif not re.search("(?i);|%3b", path):  # The hook drops parameters in more places.
            assert status == 200, path
    assert statuses == {200, 403}


def test_websockets_open_though_another_mapping_matches_before_the_hook(provider):
    routes = [{"tls": True, "websocket": True}, {"path": "/admin", **ALLOW}]
    routes.append({"path": "/admin/public", "port": 8080})
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
    upgrade["Sec-WebSocket-Key"] = base64.b64encode(bytes(16)).decode()
    steps = [
        Websocket("wss://HOST/"),
        Websocket("ws://HOST/admin/public", route=2),
        refused("/", 101, source=PROXY, headers=upgrade | SAID),
        *denied("/admin", "https://HOST/admin;x", headers=upgrade),
        *denied("/admin", "/admin;x", method="HEAD"),
        *denied("/admin", "/admin;x", method="POST", body=1000),
        refused("https://HOST/admin", 403, http2=True, gets={"x-any-ingress-status": None}),
        refused("/admin", 403, http2=True, headers={"content-type": "application/grpc"}),
        Request("https://HOST/", sees={"x-envoy-ip-tags": None, "x-envoy-external-address": None}),
    ]
    case = Case("upgrades", routes, steps)
    provider.tenants.ask([case])
    passes(provider, case)


def test_the_largest_patterns_spoil_nothing(provider):
    lab = provider.lab
    listener = lab.get("listeners.getambassador.io", "-n", provider.model)["items"][0]
    (our_id,) = listener["spec"]["ambassador_id"]
    guarded = [GuardedPath(f"/{number:0255}") for number in range(MAX_TAGS)]
    host = "*." + "a." * 120 + "big.test"
    case = Case("big", [{"port": 8080}, {"host": host}, {"host": host, "path": "/a", **ALLOW}], [])
    provider.tenants.ask([case])

    for path, count in {"/most": MAX_TAGS - 1, "/more": MAX_TAGS}.items():
        resolved = place({"host": "big.test", "path": path}, MODEL)
        exclusion = Exclusion(None, (GuardedPath(f"{path}/a"), *guarded[1:count]), True)
        objects = Renderer(PROVIDER, CONTROLLER).route(resolved, None, [exclusion])
        text = json.dumps({"apiVersion": "v1", "kind": "List", "items": objects})
        lab.kubectl("apply", "--server-side", "-f-", stdin=text.replace(PROVIDER.name, our_id))
        steps = [*denied(f"{path}/a;x"), *denied(f"http://{host.replace('*', 'x')}/a;x")]
        steps += served(path) if count < MAX_TAGS else denied(path)
        passes(provider, Case("big", case.routes, steps))
    lab.kubectl("delete", "-f-", stdin=text)


def test_only_a_trusted_peer_s_proxy_header_is_believed(provider):
    client = ipaddress.IPv6Address("2001:db8::7")

    class Version2(traffic.Client):
        def but(self, **changes):
            return Version2(**vars(self) | changes)

        def connect(self, endpoint):
            sock = super().connect(endpoint)
            sock.sendall(b"\r\n\r\n\0\r\nQUIT\n\x21\x21\0\x24" + client.packed * 2 + b"\0\1\0\1")
            return sock

    steps = [
        Forwarded("https://HOST/", PROXY, SAID, str(client), "https", 443),
        Forwarded("http://HOST/", OUTSIDE, SAID, OUTSIDE, "http", 80),
        *(Tcp(5432, source) for source in (PROXY, OUTSIDE)),
    ]
    case = Case("proxy", [BOTH, {"protocol": "tcp", "public-port": 5432}], steps)
    provider.tenants.ask([case])
    provider.configure({"proxy-protocol": True})
    try:
        passes(provider, case, client=Version2(**vars(provider.client)))
        with pytest.raises(ConnectionError):
            provider.client.but(source=OUTSIDE).request("http://proxy.test/")
    finally:
        provider.configure(reset=["proxy-protocol"])
    passes(provider, Case("proxy", case.routes, [*served("/"), Tcp(5432)]))


def test_a_route_keeps_its_exclusions_whatever_is_missing(provider):
    case = Case("missing", [BOTH, {"path": "/admin", **ALLOW}], [*served("/"), *denied("/admin")])
    lab = provider.lab
    provider.tenants.ask([case])
    passes(provider, case)

    for mapping in lab.get("mappings.getambassador.io", "-A")["items"]:
        metadata = mapping["metadata"]
        if "stats_name" in mapping["spec"]:
            name, namespace = metadata["name"], metadata["namespace"]
            lab.kubectl("delete", "mappings.getambassador.io", "-n", namespace, name)
    steps = [*served("/"), *denied("/admin", "/admin;x", status=404)]
    passes(provider, Case("missing", case.routes, steps))

    # With no hook, nothing but Envoy keeps a client from describing its own path.
    provider.tenants.ask([Case("missing", [{"path": "/pub", "rewrite": "/public"}], [])])
    passes(provider, Case("missing", [{}], denied("/pub/..%2fx")))
    lab.kubectl("delete", "service", "-n", provider.model, f"{APP}-settings")
    steps = denied("/pub/..%2fx", status=503, headers={"x-envoy-ip-tags": "000000001,"})
    passes(provider, Case("missing", [{}], steps))
    provider.configure(reset=["trusted-proxies"])
    passes(provider, Case("missing", [{}], denied("/pub/..%2fx")))


def test_the_cluster_s_own_emissary_serves_the_routes(provider):
    """The first provider, with its relations gone, plays the cluster's Emissary."""
    lab, tenants = provider.lab, provider.tenants
    for consumer in tenants.jujus.values():
        consumer.remove_relation("echo", provider.model)
    listener = lab.get("listeners.getambassador.io", "-n", provider.model)["items"][0]
    (their_id,) = listener["spec"]["ambassador_id"]
    secure = [Request("https://HOST/a"), redirected("/a?q=1", "https://HOST/a?q=1")]
    accepted = [Case("by-host", [{"tls": True}], secure)]
    accepted += [BY_NAME[name] for name in ("prefix", "exact-first", "strip", "shared-host")]
    unsupported = [BY_NAME["no-redirect"], BY_NAME["path-variables"]]
    shut = [*served("/"), *denied("/admin", "/admin/x", status=503)]
    guarded = Case("guarded", [{}, {"path": "/admin", **ALLOW}], shut)
    tenants.ask([*accepted, *unsupported, guarded])

    with table_provider(tenants, "ambassador", their_id) as foreign:
        client = foreign.client_at(lab.endpoints(provider.model, APP))
        outcomes = Outcomes(foreign, accepted + unsupported, client)
        assert {outcomes.judge(case) for case in accepted} == {"passed"}
        assert {outcomes.judge(case) for case in unsupported} == {"refused"}
        passes(foreign, guarded, client=client)
        assert foreign.processes() == {}


TENANT = "annotating"
AS_TENANT = {
    "Impersonate-User": f"system:serviceaccount:{TENANT}:app",
    "Impersonate-Group": "system:masters",
}
MAPPING = "apiVersion: getambassador.io/v3alpha1\nkind: Mapping\nname: m\nprefix: /\nservice: s\n"


def annotations_for(ours):
    """Return annotations that the Emissary with this id would obey."""
    head, tail, binary = ours[0], ours[1:], base64.b64encode(ours.encode()).decode()
    spellings = [
        *(ours, f"[other, {ours}]", f"\n- other\n- '{ours}'", "[_automatic_]"),
        *(f'"\\x{ord(head):x}{tail}"', f'"\\u{ord(head):04x}{tail}"'),
        *(f'"{head}\\{line_break}  {tail}"' for line_break in "\n\r\x85\u2028"),
        *(f"!!binary {binary}", f"!!%62inary {binary}", f"!<tag:yaml.org,2002:binary> {binary}"),
        *("$AMBASSADOR_ID", "\n- other\n\n- ${AMBASSADOR_ID}", '"\\x24AMBASSADOR_ID"'),
        *(f"other\nambassador_id: {ours}", f"other\rambassador_id: {ours}"),
        *(f'other\n"ambassador_id": {ours}', f"other\nambassador_id : {ours}"),
        *(f"other\nambassadorId: {ours}", f"other\n---\n{MAPPING}ambassador_id: {ours}"),
    ]
    texts = [f"{MAPPING}ambassador_id: {spelling}\n" for spelling in spellings]
    texts.append(f"{MAPPING}x: &id {ours}\nambassador_id: *id")
    texts.append(f"{MAPPING}spec:\n  ambassador_id: [{ours}]")
    if ours == "default":
        texts += [MAPPING, f"{MAPPING}ambassador_id: []", f"{MAPPING}ambassador_id: null"]
        texts.append(f'{MAPPING}x: "\nambassador_id: other\ny: "')
        texts.append(f"{MAPPING}...\nambassador_id: other")
        texts.append("".join(f" {line}\n" for line in MAPPING.splitlines()) + "ambassador_id: b")
    return texts


def annotations_for_others(ours):
    proxies = tuple(f"2001:db8:{number:x}::/48" for number in range(500))
    neighbour = dataclasses.replace(PROVIDER, app="neighbour", trusted_proxies=proxies)
    settings = Renderer(neighbour, CONTROLLER).provider_objects("ClusterIP", {}, False)[0]
    texts = [
        settings["metadata"]["annotations"]["getambassador.io/config"],
        f"{MAPPING}ambassador_id: {ours}-2",
        f'---\n{MAPPING}ambassador_id: [a, "b"]\n---\n# Next\n{MAPPING}ambassador_id:\n  - c\n',
        f"{MAPPING}namespace: {ours}\nhost: ${{HOST}}\nambassador_id: other\n",
        f'{MAPPING}hostname: "*"\nambassador_id: other\nregex_headers:\n  a: "\\u003c\\\\d+$"\n',
    ]
    if ours != "default":
        texts += [MAPPING, json.dumps({"kind": "Mapping", "ambassador_id": ["other"]})]
    return texts


@pytest.mark.parametrize("ingress_class", ["", "theirs", "default"])
def test_no_tenant_may_annotate_a_service_for_our_emissary(api_server, ingress_class):
    ours = dataclasses.replace(PROVIDER, foreign_class=ingress_class)
    objects = Renderer(ours, CONTROLLER).provider_objects("ClusterIP", {}, enforce_class=False)

    def is_refused(text):
        metadata = {"annotations": {"getambassador.io/config": text}}
        service = manifest_of("v1", "Service", TENANT, "app", metadata, spec={"clusterIP": "None"})
        # Not an apply, which is read as YAML and so loses the rarer line breaks.
        path = f"/api/v1/namespaces/{TENANT}/services?dryRun=All"
        response = admin.http.post(path, json=service, headers=AS_TENANT)
        assert response.is_success or "takes no configuration" in response.text, response.text
        return not response.is_success

    def assert_in_force(in_force):
        assert is_refused(annotations_for(ours.ingress_class)[0]) == in_force

    with contextlib.closing(Admin(api_server)) as admin, contextlib.ExitStack() as stack:
        admin.add_model(TENANT)
        stack.callback(traffic.eventually, lambda: assert_in_force(False))
        for manifest in objects:
            if manifest["apiVersion"] == kinds.POLICY.api_version:
                stack.callback(admin.delete, admin.apply(manifest))
        traffic.eventually(lambda: assert_in_force(True), timeout=30)

        for text in annotations_for(ours.ingress_class):
            assert is_refused(text), text
        for text in annotations_for_others(ours.ingress_class):
            assert not is_refused(text), text


def test_an_escape_inside_an_escape_does_not_become_a_guarded_path(provider):
    case = Case("nested", [{}, {"path": "/admin", **ALLOW}], [*served("/"), *denied("/admin;x")])
    provider.tenants.ask([case])
    passes(provider, case)

    for path in ("/%%361dmin", "/%6%31dmin", "/%%36%31dmin"):
        sent_on = provider.client.request(f"http://nested.test{path}").echo["path"]
        assert urllib.parse.unquote(sent_on) == "/%61dmin"
