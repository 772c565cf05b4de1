"""`ingress` v2 and v1, and `ingress_per_unit`. The vectors are what their libraries write."""

import json

import pytest

from any_ingress.interfaces import ENDPOINTS, Databags
from any_ingress.model import UNKNOWN_GUARD, HealthCheck, Problem, Reply, RequestedRoute, Verdict
from ingress_routes import Route

FQDN = "legacy-0.legacy-endpoints.model-b.svc.cluster.local"
JUJU_KEYS = {"ingress-address": "10.152.183.7", "egress-subnets": "10.152.183.7/32"}

V2 = {"model": '"model-b"', "name": '"legacy"', "port": "8080"}
V2_UNIT = {"host": f'"{FQDN}"', "ip": '"10.1.0.12"'}
V2_FULL = V2 | {
    "port": "8443",
    "is_port_open": "true",
    "healthcheck_params": '{"path": "/alive", "port": 8081, "interval": "10s"}',
    "strip-prefix": "true",
    "redirect-https": "true",
    "scheme": '"https"',
}
V1 = {
    "model": "model-b",
    "name": "legacy",
    "host": FQDN,
    "port": "8080",
    "strip-prefix": "true",
    "redirect-https": "true",
}
PER_UNIT = V1 | {"name": "legacy/0", "mode": "http", "scheme": "http"}
PER_UNIT_TCP = {
    "model": "model-b",
    "name": "legacy/0",
    "host": FQDN,
    "port": "5432",
    "mode": "tcp",
    "scheme": "http",
}


def read(app, *units, **options):
    return ENDPOINTS["ingress"].read(Databags("ingress-1", app, dict(enumerate(units)), **options))


def read_units(units, **options):
    return ENDPOINTS["ingress-per-unit"].read(Databags("per-unit-1", {}, units, **options))


def only(consumer):
    (route,) = consumer.routes.values()
    return route


def without(bag, *keys):
    return {key: value for key, value in bag.items() if key not in keys}


def with_routes(routes):
    return V2 | {"routes": json.dumps(routes)}


def with_health(**params):
    return V2 | {"healthcheck_params": json.dumps({"path": "/up"} | params)}


def test_v2_with_defaults():
    ask = only(read(V2, V2_UNIT | JUJU_KEYS))
    assert ask.route == Route("default", 8080, redirect=False)
    assert (ask.default_name, ask.unit, ask.addresses) == ("model-b-legacy", None, ())


def test_v2_with_every_option():
    ask = only(read(V2_FULL, V2_UNIT))
    assert ask.route == Route(
        "default", 8443, protocol="https", rewrite="/", redirect=True, health_path="/alive"
    )
    assert ask.health == HealthCheck(port=8081, interval=10, timeout=5)
    assert ask.hints == ("health-path",)


def test_v2_nulls_and_unknown_keys_change_nothing():
    nulls = dict.fromkeys(
        ["strip-prefix", "redirect-https", "scheme", "healthcheck_params"], "null"
    )
    assert read(V2 | nulls | {"future": "{not json"}) == read(V2)


@pytest.mark.parametrize(
    ("hosts", "name"),
    [
        ([FQDN], FQDN),
        (["legacy.example.com", "legacy.example.com"], "legacy.example.com"),
        ([FQDN, FQDN.replace("-0", "-1")], None),
        (["10.1.0.12"], None),
        (["a) verify none"], None),
        ([], None),
    ],
)
def test_an_https_backend_goes_by_the_host_on_which_its_units_agree(hosts, name):
    units = [{"host": json.dumps(host)} for host in hosts]
    assert only(read(V2_FULL, *units, JUJU_KEYS)).server_name == name


@pytest.mark.parametrize(
    "app", [V2_FULL, V2 | {"routes": '[{"name": "a", "port": 1, "protocol": "https"}]'}]
)
def test_only_names_of_the_applications_own_pods_are_kept_for_https(app):
    other_domain = "legacy-7.legacy-endpoints.model-b.svc.k8s.example"
    foreign = [
        "bank-1.bank-endpoints.model-b.svc.cluster.local",
        "legacy-2.legacy-endpoints.model-c.svc.cluster.local",
        "legacy-3.legacy-endpoints.model-b.svcx.example.com",
        "legacy-04.legacy-endpoints.model-b.svc.cluster.local",
        "legacy-5.legacy-endpoints.model-b.svc.a) verify none",
    ]
    units = [{"host": json.dumps(host)} for host in (other_domain, *foreign, FQDN)]
    assert read(app, *units, JUJU_KEYS).pod_names == {0: FQDN, 7: other_domain}


def test_unit_databags_are_not_read_unless_they_are_needed():
    assert isinstance(only(read(V2, None)), RequestedRoute)
    assert isinstance(only(read(V1, None)), RequestedRoute)


@pytest.mark.parametrize(
    ("interval", "seconds"), [("1m30s", 90), ("500ms", 1), ("1.5s", 2), ("15", 15), ("99h", 86400)]
)
def test_v2_durations(interval, seconds):
    assert only(read(with_health(interval=interval))).health.interval == seconds


def test_v2_health_check_with_a_query_is_dropped_with_a_note():
    ask = only(read(with_health(path="/up?deep=1")))
    assert ask.route.health_path is None
    assert "without its health check" in ask.note


@pytest.mark.parametrize(
    "bag",
    [
        {},
        {"is_port_open": "true"},
        without(V2, "port"),
        without(V2, "name"),
        without(V1, "port"),
        without(V1, "name"),
        without(V1, "host", "port"),
    ],
)
def test_a_half_filled_databag_waits(bag):
    assert read(bag, V2_UNIT) is None


@pytest.mark.parametrize(
    ("bag", "message"),
    [
        (V2 | {"port": "abc"}, "port is not JSON"),
        (V2 | {"port": "70000"}, "port 70000 must be a whole number from 1 to 65535"),
        (V2 | {"port": "0"}, "port 0 must be"),
        (V2 | {"port": "true"}, "port True must be"),
        (V2 | {"port": "9" * 5000}, "more than 40 digits> must be a whole number from 1 to 65535"),
        (V2 | {"model": "model-b"}, "model is not JSON"),
        (V2 | {"model": "7"}, "model 7 must be"),
        (V2 | {"model": '"../kube-system"'}, "model '../kube-system' must be"),
        (without(V2, "model"), "the request has no model"),
        (V2 | {"name": '"my_app"'}, "application name 'my_app' must be"),
        (V2 | {"name": '"9lives"'}, "must start with a letter"),
        (V2 | {"name": json.dumps("a" * 200)}, "must be 1 to 63"),
        (V2 | {"name": '"web\\n"'}, "application name 'web\\n' must be"),
        (V2 | {"scheme": '"tcp"'}, "scheme 'tcp' must be one of http, https, h2c"),
        (V2 | {"strip-prefix": "0"}, "strip-prefix 0 must be true or false"),
        (V2 | {"healthcheck_params": "[]"}, "must be an object with a path"),
        (with_health(interval="soon"), "interval 'soon' must be a duration"),
        (with_health(port=-1), "port -1 must be"),
        (with_health(path="/a b"), "health-path '/a b'"),
        (V2 | {"routes": "{}"}, "routes must be an array"),
        (V2 | {"routes": "[" * 5000}, "routes is nested"),
        (with_routes(["x" * 70_000]), "routes is too large"),
        (with_routes([0] * 501), "has 501 routes; the limit is 500"),
        (with_routes([{"name": "a", "port": 1}] * 2), "two routes are named 'a'"),
        (V1 | {"port": "http"}, "port 'http' must be"),
        (without(V1, "model"), "the request has no model"),
        (without(V1, "host"), "model is not JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_is_refused_with_its_cause(bag, message):
    problem = only(read(bag)).problem
    assert (problem.reason, problem.fix_by) == ("invalid", "consumer")
    assert message in problem.message
    assert len(problem.message) < 300


def test_routes_replace_the_plain_keys_and_are_judged_one_by_one():
    routes = [{"name": "web", "port": 80}, {"name": "bad", "port": 0}, {"name": "new", "jwt": "x"}]
    consumer = read(with_routes(routes) | {"port": "junk"})

    assert consumer.routes["web"].route == Route("web", 80)
    assert consumer.routes["bad"].problem.reason == "invalid"
    assert consumer.routes["new"].problem.reason == "unsupported"
    assert [route.guards for route in consumer.routes.values()] == [(), (), (UNKNOWN_GUARD,)]
    assert not consumer.unreadable


def test_a_route_with_no_usable_name_may_be_any_of_the_earlier_ones():
    assert read(with_routes([{"port": 80}])).unreadable
    assert read(V2 | {"routes": "["}).unreadable


def test_a_refused_route_still_shows_its_access_control():
    guarded = {"name": "web", "port": 0, "allow-from": ["10.0.0.0/8"]}
    assert only(read(with_routes([guarded]))).guards == ("allow-from=['10.0.0.0/8']",)
    assert only(read(with_routes([guarded] * 501))).guards == (UNKNOWN_GUARD,)


def test_v1_goes_to_the_leader_alone():
    ask = only(read(V1 | {"host": FQDN.replace("-0", "-12")}))
    assert ask.route == Route("default", 8080, rewrite="/", redirect=True)
    assert (ask.unit, ask.default_name) == (12, "model-b-legacy")


def test_v1_with_a_host_that_is_no_pods_goes_to_every_unit():
    assert only(read(V1 | {"host": "legacy.model-b.svc.cluster.local"})).unit is None


@pytest.mark.parametrize("model", ["123", "true", "null"])
def test_a_v1_model_that_happens_to_be_json(model):
    assert only(read(V1 | {"model": model})).model == model


def test_per_unit_http():
    ask = only(read_units({0: PER_UNIT}))
    assert ask.route == Route("unit-0", 8080, rewrite="/", redirect=True)
    assert (ask.app, ask.unit, ask.default_name) == ("legacy", 0, "model-b-legacy-0")


def test_per_unit_https_goes_by_the_units_host():
    ask = only(read_units({0: PER_UNIT | {"scheme": "https", "host": "db.example.com"}}))
    assert (ask.route.protocol, ask.server_name) == ("https", "db.example.com")


def test_per_unit_tcp_takes_its_own_port_number():
    route = only(read_units({0: PER_UNIT_TCP | {"strip-prefix": "true"}})).route
    assert route == Route("unit-0", 5432, protocol="tcp", public_port=5432)


def test_per_unit_goes_by_the_name_in_the_databag_and_skips_unready_units():
    consumer = read_units({0: JUJU_KEYS, 1: PER_UNIT | {"name": "legacy/7"}, 2: {"port": "1"}})
    assert {name: ask.unit for name, ask in consumer.routes.items()} == {"unit-7": 7}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"name": "legacy"}, "must be a unit's"),
        ({"name": "my_app/0"}, "application name 'my_app'"),
        ({"model": "Model B"}, "model 'Model B'"),
        ({"mode": "udp"}, "mode 'udp' must be http or tcp"),
        ({"scheme": "ftp"}, "scheme 'ftp' must be http or https"),
        ({"port": "70000"}, "port '70000' must be"),
    ],
)
def test_one_bad_unit_is_refused_alone(keys, message):
    routes = read_units({0: PER_UNIT | keys, 1: PER_UNIT | {"name": "legacy/1"}}).routes
    assert message in routes["unit-0"].problem.message
    assert isinstance(routes["unit-1"], RequestedRoute)


def test_a_unit_cannot_name_another_model_than_its_peers():
    routes = read_units({0: PER_UNIT, 1: PER_UNIT | {"name": "legacy/1", "model": "x"}}).routes
    assert "disagree" in routes["unit-1"].problem.message


@pytest.mark.parametrize(
    ("units", "addresses"),
    [
        ([{"ip": '"192.0.2.9"'}, {"ip": '"192.0.2.1"'}], ("192.0.2.1", "192.0.2.9")),
        ([V2_UNIT | {"ingress-address": "192.0.2.1"}], ("192.0.2.1",)),
        ([{"host": '"192.0.2.2"', "ingress-address": "192.0.2.1"}], ("192.0.2.2",)),
        ([{"ip": '"2001:db8::1"'}], ("2001:db8::1",)),
        ([{"ip": '"2001:db8::1"'}, {"ip": '"::ffff:192.0.2.1"'}], ("192.0.2.1",)),
        ([{"ingress-address": "127.0.0.1", "ip": '"192.0.2.1"'}], ("192.0.2.1",)),
    ],
)
def test_addresses_of_units_outside_the_cluster(units, addresses):
    assert only(read(V2, *units, with_addresses=True)).addresses == addresses


@pytest.mark.parametrize(
    "address",
    [
        "127.0.0.2",
        "::1",
        "::ffff:127.0.0.1",
        "169.254.0.9",
        "fe80::1%eth0",
        "0.0.0.0",
        "224.0.0.9",
    ],
)
def test_addresses_that_mean_the_controllers_own_surroundings_are_not_taken(address):
    unit = {"host": json.dumps(address), "ip": json.dumps(address), "ingress-address": address}
    assert only(read(V2, unit, with_addresses=True)).addresses == ()


def test_v1_and_per_unit_take_one_units_address():
    first, second = {"ingress-address": "192.0.2.1"}, {"ingress-address": "192.0.2.2"}
    assert only(read(V1, first, second, with_addresses=True)).addresses == ("192.0.2.1",)
    units = {0: PER_UNIT | first, 1: PER_UNIT | second | {"name": "legacy/1"}}
    routes = read_units(units, with_addresses=True).routes
    assert [ask.addresses for ask in routes.values()] == [("192.0.2.1",), ("192.0.2.2",)]


REFUSED = Problem("conflict", "taken", detail="by model-a")


def test_the_reply_has_the_first_routes_url_and_every_verdict():
    verdicts = (Verdict("web", "https://a.test/"), Verdict("hub", problem=REFUSED))
    reply = ENDPOINTS["ingress"].reply(Reply("legacy", verdicts, ca="PEM", answers="0123"))
    refusal = {"state": "refused", "reason": "conflict", "message": "taken", "fix-by": "consumer"}
    assert {key: json.loads(value) for key, value in reply.items()} == {
        "ingress": {"url": "https://a.test/"},
        "routes": [
            {"name": "web", "state": "ready", "url": "https://a.test/"},
            {"name": "hub", **refusal},
        ],
        "ca": "PEM",
        "answers": "0123",
    }


@pytest.mark.parametrize(
    "verdicts", [(), (Verdict("web", problem=REFUSED),), (Verdict("db", "tcp://a.test:5432"),)]
)
def test_with_no_http_url_the_ingress_key_is_removed(verdicts):
    assert ENDPOINTS["ingress"].reply(Reply("legacy", verdicts))["ingress"] == ""


def test_the_per_unit_reply_leaves_out_refused_units():
    verdicts = (
        Verdict("unit-0", "http://a.test/model-b-legacy-0"),
        Verdict("unit-1", problem=REFUSED),
        Verdict("unit-2", "tcp://a.test:5432"),
    )
    reply = ENDPOINTS["ingress-per-unit"].reply(Reply("legacy", verdicts))
    assert json.loads(reply["ingress"]) == {
        "legacy/0": {"url": "http://a.test/model-b-legacy-0"},
        "legacy/2": {"url": "a.test:5432"},
    }
    assert json.loads(reply["routes"])[1]["reason"] == "conflict"


@pytest.mark.parametrize("endpoint", ENDPOINTS)
def test_an_empty_answer_removes_every_key(endpoint):
    assert set(ENDPOINTS[endpoint].reply(Reply("", ())).values()) == {""}
