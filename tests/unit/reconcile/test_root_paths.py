"""`traefik-route` consumers: their paths on the provider's hostname, their backends and ports."""

import json

import pytest

from any_ingress import controllers
from tests.support.public_charms import ON_A_PORT
from tests.support.traefik_route import databag, own_ports, pod, router, service


def config(model, *rules, app="web", **keys):
    routers = {}
    for number, rule in enumerate(rules):
        routers[f"r{number}"] = router(f"PathPrefix(`{rule}`)" if rule[0] == "/" else rule)
    services = {"main": service(f"http://{app}.{model}.svc.cluster.local:80")}
    return databag(routers | keys.pop("routers", {}), services, **keys)


def relate(provider, model, *rules, app="web", **keys):
    consumer = provider.relate(model, app=app, endpoint="traefik-route")
    consumer.send(config(model, *rules, app=app, **keys))
    return consumer


def told(consumer):
    bag = consumer.relation.local_app_data
    return f"{bag['scheme']}://{bag['external_host']}"


def test_the_host_comes_before_any_request_and_follows_the_config(provider):
    hydra = provider.relate("iam", endpoint="traefik-route")
    provider.run("relation_joined", hydra.relation, remote_unit=0)
    assert hydra.relation.local_app_data == {"external_host": "edge.test", "scheme": "http"}
    assert provider.objects("ConfigMap") == []

    provider.configure(hostname="new.test", require_tls=True)
    assert told(hydra) == "https://new.test"
    hydra.send(config("iam", "Host(`new.test`) && PathPrefix(`/oauth2`)"))
    assert (told(hydra), hydra.reply["url"]) == ("https://new.test", "https://new.test/oauth2")
    provider.assert_settled()


@pytest.mark.parametrize(
    ("held", "wanted", "outcome"),
    [
        ("/api", "/api", "conflict"),
        ("/api", "/api/", "conflict"),
        ("/api", "/api/v1/login", "conflict"),
        ("/api", "Path(`/api`)", "conflict"),
        ("/api", "Path(`/api/`)", "conflict"),
        ("/api", "/api;x/login", "conflict"),
        ("/api/v1/login", "/api", "conflict"),
        ("Path(`/api/v1`)", "/api", "conflict"),
        ("/api/@me", "/api/%40me/keys", "conflict"),
        ("/api", "Host(`edge.test`) && PathPrefix(`/api/v1`)", "conflict"),
        ("/api/v1", "/api/v2", "ready"),
        ("/api", "/apis", "ready"),
    ],
)
def test_a_path_cannot_take_or_lie_inside_another_models(provider, held, wanted, outcome):
    beta = provider.relate("beta", endpoint="traefik-route")  # The older relation.
    alpha = relate(provider, "alpha", held)
    beta.send(config("beta", wanted))
    assert (alpha.outcome, beta.outcome) == ("ready", outcome)
    assert bool(beta.objects("Service")) == (outcome == "ready")
    assert "alpha" not in json.dumps(beta.relation.local_app_data)
    provider.assert_settled()

    alpha.leave()
    assert beta.outcome == "ready"


@pytest.mark.parametrize("path", ["/shop-web", "/shop-web/login", "Path(`/shop-web/login`)"])
def test_a_default_url_is_a_claim_on_all_that_lies_under_it(provider, path):
    shop = provider.relate("shop", {"path": "/api"})
    rival = relate(provider, "rival", path)
    assert (shop.outcome, rival.outcome) == ("ready", "conflict")

    shop.leave()
    shop = provider.relate("shop", {"path": "/api"})
    assert (shop.outcome, rival.outcome) == ("conflict", "ready")
    provider.assert_settled()


def test_one_models_applications_may_nest_but_not_coincide(provider):
    outer = relate(provider, "iam", "/flows", app="signin")
    inner = relate(provider, "iam", "/flows/sso/callback", app="people")
    same = relate(provider, "iam", "/flows", app="third")
    assert [c.outcome for c in (outer, inner, same)] == ["ready", "ready", "conflict"]
    provider.assert_settled()


def test_a_path_is_kept_through_a_scale_to_zero(provider):
    rival = provider.relate("rival", endpoint="traefik-route")
    holder = relate(provider, "iam", "/ui")
    rival.send(config("rival", "/ui/login"))
    provider.remove()
    provider.replace_unit("leader_elected")
    assert (holder.outcome, rival.outcome) == ("ready", "conflict")


@pytest.mark.parametrize(
    "rule",
    [
        "/",
        "Host(`edge.test`)",
        "ClientIP(`0.0.0.0/0`)",
        "/.well-known",
        "/.well-known/acme-challenge",
        "Path(`/.well-known/pki-validation/a.txt`)",
    ],
)
def test_nobody_gets_the_whole_hostname_or_the_means_to_certify_it(provider, rule):
    assert relate(provider, "iam", rule).outcome == "not-allowed"
    assert provider.hosts() == {}


@pytest.mark.parametrize(
    "options", [{"hostname": "192.0.2.1"}, {"reserved_hosts": "iam=edge.test"}]
)
def test_without_a_right_to_the_hostname_a_model_keeps_to_its_own_prefix(deploy, options):
    watch = relate(deploy(**options), "watch", "/watch-boards", "/login")
    assert watch.replies["r0"]["state"] == "ready"
    assert watch.replies["r1"]["reason"] == "not-allowed"


def test_a_host_of_its_own_is_judged_like_any_and_is_not_told_back(deploy):
    provider = deploy(allowed_hosts="*.apps.test")
    shop = relate(provider, "shop", "Host(`a.apps.test`)", "Host(`bank.test`)")
    assert provider.hosts() == {"a.apps.test": {shop.key}}
    assert told(shop) == "http://edge.test"


@pytest.mark.parametrize("allow_external", [False, True])
@pytest.mark.parametrize("victim", ["bank", "edge", "nowhere"])
def test_a_backend_must_be_in_the_relations_own_model(deploy, victim, allow_external):
    provider = deploy(allow_external=allow_external)
    provider.admin.add_model("bank")
    before = provider.objects("Service")
    rival = provider.relate("rival", endpoint="traefik-route")
    rival.send(config(victim, "/loot"))
    assert rival.outcome in ("unverified", "no-backend")
    assert provider.objects("Service") == before
    assert provider.hosts() == {}


def test_a_server_only_ever_selects_pods_and_nothing_is_copied(provider):
    shop = provider.relate("shop", endpoint="traefik-route")
    services = {"main": service("http://web.shop.svc.bank.example:81/secret-path")}
    shop.send(databag({"a": router("PathPrefix(`/app`)")}, services))
    (backend,) = shop.objects("Service")
    assert backend["metadata"]["namespace"] == "shop"
    assert backend["spec"]["selector"] == {"app.kubernetes.io/name": "web"}
    assert "bank.example" not in json.dumps(provider.objects())
    assert "secret-path" not in json.dumps(provider.objects())


@pytest.mark.parametrize("served_before", [False, True])
def test_a_refused_router_gets_a_denial_and_its_sibling_is_served(provider, served_before):
    admin = router("PathPrefix(`/app/@admin`)")
    shop = relate(provider, "shop", "/app", routers={"admin": admin} if served_before else {})
    guarded = {"admin": admin | {"middlewares": ["login"]}}
    shop.send(config("shop", "/app", routers=guarded, middlewares={"login": {"basicAuth": {}}}))

    assert shop.replies["r0"]["state"] == "ready"
    assert "url" not in shop.replies["admin"]
    assert provider.denials() == {"edge.test/app/@admin"}
    provider.assert_settled()


def test_a_refused_router_denies_nothing_of_another_models(provider):
    shop = provider.relate("shop", {})
    relate(provider, "rival", "PathPrefix(`/shop-web/pay`) && Method(`GET`)", "/rival-web")
    assert (shop.outcome, provider.denials()) == ("ready", set())


def test_broken_yaml_takes_nothing_down(provider):
    shop = relate(provider, "shop", "/app")
    shop.send({"config": "http: ["})
    assert shop.replies["r0"]["url"] == "http://edge.test/app"


def test_an_override_moves_the_routes_and_the_host_that_is_told(deploy):
    provider = deploy(overrides="- {model: watch, app: web, host: Boards.test, tls: true}")
    boards = relate(provider, "watch", "/watch-web")
    assert told(boards) == "https://boards.test"
    assert boards.reply["url"] == "https://boards.test/watch-web"


def on_ports(provider, model, *ports):
    consumer = provider.relate(model, endpoint="traefik-route")
    consumer.send(own_ports(pod("web", model), {f"p{port}": ("h2c", port) for port in ports}))
    return consumer


@pytest.mark.parametrize(("require_tls", "scheme"), [(False, "http"), (True, "https")])
def test_a_port_is_one_routes_and_must_be_the_operators(deploy, require_tls, scheme):
    provider = deploy(tcp_ports="4317", require_tls=require_tls)
    spans = on_ports(provider, "watch", 4317, 9411)
    assert spans.replies["port-4317"]["url"] == f"{scheme}://edge.test:4317/"
    assert spans.replies["port-9411"]["reason"] == "not-allowed"
    assert told(spans) == f"{scheme}://edge.test"

    tcp = provider.relate("shop", {"protocol": "tcp", "public-port": 4317})
    assert (tcp.outcome, provider.relate("blog", {}).outcome) == ("conflict", "ready")
    provider.assert_settled()


def test_a_controller_without_http_on_ports_refuses_only_those_routes(deploy, monkeypatch):
    controller = type(controllers.load("traefik"))
    monkeypatch.setattr(controller, "features", controller.features - {ON_A_PORT})
    own = {"push": router("ClientIP(`0.0.0.0/0`)", "push")}
    spans = relate(deploy(tcp_ports="4317"), "watch", "/ui", routers=own, ports={"push": 4317})
    assert spans.replies["port-4317"]["reason"] == "unsupported"
    assert spans.replies["r0"]["state"] == "ready"
