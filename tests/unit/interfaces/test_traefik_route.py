"""`traefik_route`, translated. The shapes are those that public charms send."""

import pytest
import yaml

from any_ingress.interfaces import ENDPOINTS, Databags
from any_ingress.model import UNKNOWN_GUARD, InvalidRoute, Reply, RequestedRoute
from ingress_routes import Route
from tests.support.traefik_route import databag, own_ports, pod, router, service, twins

MAIN = {"main": service("http://web.shop.svc.cluster.local:80")}
LOGIN = {"basicAuth": {"users": ["a:b"]}}
APP = "PathPrefix(`/app`)"


def read(bag):
    return ENDPOINTS["traefik-route"].read(Databags("traefik-route-1", bag))


def only(routers, services=MAIN, **parts):
    (route,) = read(databag(routers, services, **parts)).routes.values()
    return route


def places(route):
    return {(place.route.host, place.route.path) for place in route.places}


@pytest.mark.parametrize(
    ("rule", "keys"),
    [
        (APP, {"path": "/app"}),
        ('Path("/a.json")', {"path": "/a.json", "match": "exact"}),
        ("Host(`Shop.Test`)", {"host": "shop.test"}),
        (f"{APP} && Host(`shop.test`)", {"host": "shop.test", "path": "/app"}),
    ],
)
def test_a_rule(rule, keys):
    requested = only({"juju-shop-web-ui": router(rule)})
    assert requested == RequestedRoute("shop", "web", Route("ui", 80, **keys), at_root=True)


@pytest.mark.parametrize(
    ("middleware", "rule", "keys"),
    [
        (
            {"stripPrefix": {"prefixes": ["/x", "/app"], "forceSlash": False}},
            APP,
            {"rewrite": "/"},
        ),
        ({"replacePath": {"path": "/b.js"}}, "Path(`/a.js`)", {"rewrite": "/b.js"}),
        (
            {"replacePathRegex": {"regex": "^/app/(.*)", "replacement": "/api/app/${1}"}},
            APP,
            {"rewrite": "/api/app"},
        ),
        ({"redirectScheme": {"scheme": "https", "port": 443}}, APP, {"redirect": True}),
        (
            {"headers": {"customRequestHeaders": {"X-Forwarded-Proto": "http", "X-A": "1"}}},
            APP,
            {"request-headers": {"X-A": "1"}},
        ),
    ],
)
def test_a_middleware(middleware, rule, keys):
    plain = only({"a": router(rule)}).route.to_wire()
    requested = only({"a": router(rule, middlewares=["m"])}, middlewares={"m": middleware})
    assert requested.route.to_wire() == plain | keys


@pytest.mark.parametrize(
    ("routers", "tls", "redirect"),
    [
        ({"a": router(APP)}, None, None),
        (twins("a", APP), None, False),
        (twins("a", APP) | {"a": router(APP, middlewares=["secure"])}, None, True),
        ({"a": router(APP, "websecure", tls={})}, True, True),
    ],
)
def test_twins_are_one_route(routers, tls, redirect):
    route = only(routers, middlewares={"secure": {"redirectScheme": {"scheme": "https"}}}).route
    assert (route.name, route.tls, route.redirect) == ("a", tls, redirect)


def test_one_pod_gets_all_the_traffic_and_several_are_each_known_by_name():
    names = [pod("web", "shop", number) for number in (3, 5)]
    one = only({"a": router(APP)}, {"main": service(f"https://{names[0]}:3000")})
    assert (one.unit, one.server_name, one.route.port) == (3, names[0], 3000)

    both = read(databag({"a": router(APP)}, {"main": service(*(f"https://{n}:1" for n in names))}))
    assert both.routes["a"].unit is None
    assert both.pod_names == {3: names[0], 5: names[1]}


@pytest.mark.parametrize("redirect", [False, True])
def test_entry_points_of_its_own(redirect):
    ports = {"push-grpc": ("h2c", 5317), "push-http": ("http", 5318)}
    routes = read(own_ports(pod("web", "shop"), ports, redirect)).routes
    assert [requested.route for requested in routes.values()] == [
        Route("port-5317", 5317, protocol="h2c", public_port=5317),
        Route("port-5318", 5318, public_port=5318),
    ]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"middlewares": ["login"]}, "middleware 'login': 'basicAuth'"),
        ({"middlewares": ["theirs@kubernetescrd"]}, "not defined in this relation"),
        ({"middlewares": ["strip", "strip"]}, "two of its middlewares set rewrite"),
        ({"middlewares": ["other"]}, "stripPrefix can only"),
        ({"middlewares": ["replace"]}, "'replacePath' cannot"),
        ({"middlewares": ["regex"]}, "replacePathRegex can only"),
        ({"middlewares": ["remove"]}, "cannot be removed"),
        ({"middlewares": "login"}, "must be a list"),
        ({"service": "api@internal"}, "service 'api@internal' is not defined"),
        ({"service": "weighted"}, "'weighted' in its service"),
        ({"service": "transport"}, "'serversTransport'"),
        ({"tls": {"options": "mutual"}}, "'options' in its tls"),
        ({"entryPoints": ["diagnostics"]}, "entry point 'diagnostics' is not defined"),
        ({"parentRefs": ["x"]}, "'parentRefs'"),
        ({"rule": f"{APP} && ClientIP(`10.0.0.0/8`)"}, "only a Host"),
        ({"rule": f"{APP} && Header(`X-Key`, `a || b`)"}, "only a Host"),
    ],
)
def test_a_router_that_cannot_be_translated_is_named_and_guarded(keys, cause):
    middlewares = {
        "login": LOGIN,
        "strip": {"stripPrefix": {"prefixes": ["/app"]}},
        "other": {"stripPrefix": {"prefixes": ["/ap", "/app"]}},
        "replace": {"replacePath": {"path": "/b"}},
        "regex": {"replacePathRegex": {"regex": "^/b/(.*)", "replacement": "/c/$1"}},
        "remove": {"headers": {"customRequestHeaders": {"X-User": ""}}},
    }
    services = MAIN | {
        "weighted": {"weighted": {}},
        "transport": {"loadBalancer": {"serversTransport": "x", **MAIN["main"]["loadBalancer"]}},
    }
    routers = {"bad": router(APP) | keys, "good": router("PathPrefix(`/open`)")}
    routes = read(databag(routers, services, middlewares)).routes

    assert routes["bad"].problem.message.startswith("router 'bad': ")
    assert cause in routes["bad"].problem.message
    assert (routes["bad"].guards, places(routes["bad"])) == ((UNKNOWN_GUARD,), {(None, "/app")})
    assert isinstance(routes["good"], RequestedRoute)


@pytest.mark.parametrize(
    "url",
    [
        "http://192.0.2.7:80",
        "http://localhost:8080",
        "http://bank.example.com",
        "http://web.shop:80",
        "http://web.shop.svc.cluster.local@bank.test",
        "http://db-0.web-endpoints.shop.svc.cluster.local",
        "http://web.shop.svc.cluster.local:0",
        "ftp://web.shop.svc.cluster.local",
        None,
    ],
)
def test_a_server_must_be_an_application_or_its_pod(url):
    refused = only({"a": router(APP)}, {"main": service(url)})
    assert "must be the cluster's DNS name" in refused.problem.message


def test_one_relation_speaks_for_one_application():
    theirs = "http://vault.bank.svc.cluster.local:80"
    services = MAIN | {"theirs": service(theirs), "mixed": service("http://web.shop.svc", theirs)}
    routers = twins("a", APP) | {
        name: router(f"Path(`/{name}`)", service=name) for name in ("theirs", "mixed")
    }
    consumer = read(databag(routers, services))
    assert (consumer.model, consumer.app) == ("shop", "web")
    served = [name for name, r in consumer.routes.items() if isinstance(r, RequestedRoute)]
    assert served == ["a"]


def test_a_refused_twin_takes_the_other_with_it():
    routers = twins("a", APP)
    routers["a-tls"]["middlewares"] = ["login"]
    refused = only(routers, middlewares={"login": LOGIN})
    assert refused.problem.message.startswith("router 'a-tls'")
    assert refused.guards


@pytest.mark.parametrize(
    ("guard", "still_served"),
    [
        (router(APP), {"inner", "other"}),
        (router(APP, priority=1000), {"other"}),
        (router(f"{APP} && Method(`POST`)"), {"other"}),
        (router("PathRegexp(`^/(app|other)/.*secret`)"), set()),
        (router(f"!{APP}", priority=1000), set()),
        (router(f"Path(`/x`) || {APP}"), {"other"}),
    ],
)
def test_what_a_refused_router_would_have_got_first_is_not_served(guard, still_served):
    routers = {
        "guard": guard | {"middlewares": ["login"]},
        "inner": router("PathPrefix(`/app/inner`)"),
        "other": router("PathPrefix(`/other`)"),
    }
    routes = read(databag(routers, MAIN, {"login": LOGIN})).routes
    assert {name for name, route in routes.items() if not route.guards} == still_served


def test_a_refused_router_with_no_host_is_guarded_on_its_siblings_hosts():
    routers = {"site": router("Host(`a.test`)"), "guard": router(APP, middlewares=["login"])}
    guard = read(databag(routers, MAIN, {"login": LOGIN})).routes["guard"]
    assert places(guard) == {(None, "/app"), ("a.test", "/app")}


@pytest.mark.parametrize(
    ("bag", "cause", "guarded"),
    [
        ({"config": "http: ["}, "config: line 2: not YAML", False),
        ({"config": "- a"}, "config must be a mapping", True),
        ({"config": "tls: {options: {}}"}, "'tls' in config", True),
        ({"config": "http: {routers: a}"}, "routers must be a mapping", True),
        ({"config": "http: {}", "static": "api: {insecure: true}"}, "'api' in static", True),
        ({"config": "tcp: {routers: {db: {}}}"}, "router 'db': only http", True),
        ({"config": "http: {routers: {~: ~}}"}, "rule None", True),
    ],
)
def test_a_config_that_cannot_be_read(bag, cause, guarded):
    (route,) = read(bag).routes.values()
    assert cause in route.problem.message
    assert bool(route.guards) == guarded


def paths_to_values(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths_to_values(value[key], (*path, key))


@pytest.mark.parametrize("junk", [None, "", "x" * 3000, [], [[]], {}, {None: {}}, [{"a": None}]])
def test_no_value_anywhere_makes_the_reader_raise(junk):
    middlewares = {
        "a": {"stripPrefix": {"prefixes": ["/app"]}},
        "b": {"headers": {"customResponseHeaders": {"X-A": "1"}}},
        "c": {"redirectScheme": {"scheme": "https"}},
    }
    routers = twins("a", APP, middlewares=["a", "b", "c"], priority=1)
    good = databag(routers | {"p": router(APP, "own")}, MAIN, middlewares, {"own": 4317})
    refused = 0
    for key in ("config", "static"):
        for *parents, last in list(paths_to_values(yaml.safe_load(good[key])))[1:]:
            document = inner = yaml.safe_load(good[key])
            for step in parents:
                inner = inner[step]
            inner[last] = junk
            routes = read(good | {key: yaml.safe_dump(document)}).routes
            refused += any(isinstance(route, InvalidRoute) for route in routes.values())
    assert refused > 20


def test_the_reply_never_withdraws_the_host():
    write = ENDPOINTS["traefik-route"].reply
    told = write(Reply("", (), root_url="https://edge.test:30443"))
    assert told == {"scheme": "https", "external_host": "edge.test:30443", "routes": ""}
    assert write(Reply("", ())) == {"routes": ""}
