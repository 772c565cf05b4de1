"""With `ingress-class`: the class, the operator's Gateway, the address and what `ready` means."""

import json

import pytest

from any_ingress.model.gateways import LISTENER_SET
from any_ingress.reconcile import confirm
from tests.support import foreign, wire
from tests.support.kubernetes import manifest_of

SHOP = {"host": "shop.apps.test"}
SECURE = SHOP | {"tls": True}
ALL = {"namespaces": {"from": "All"}}
WEB = {"name": "web", "protocol": "HTTP", "port": 80, "allowedRoutes": ALL}
WILD = WEB | {"name": "wild", "protocol": "HTTPS", "port": 443, "hostname": "*.apps.test"}
CRD = ("apiextensions.k8s.io/v1", "CustomResourceDefinition", None)


@pytest.fixture
def per_host(deploy):
    return deploy(controller="gateway-api", ingress_class="theirs", hostname="")


@pytest.fixture
def attach(per_host):
    """Gives the cluster an operator's Gateway, and points the provider at it."""

    def attach(*listeners, listener_sets=False, **more):
        spec = {"gatewayClassName": "theirs", "listeners": list(listeners), **more}
        if listener_sets:
            spec["allowedListeners"] = ALL
            name = f"{LISTENER_SET.plural}.{LISTENER_SET.group}"
            per_host.admin.apply(manifest_of(*CRD, name))
        per_host.admin.add_model("infra")
        per_host.admin.apply(manifest_of(foreign.API, "Gateway", "infra", "public", spec=spec))
        per_host.foreign.catch_up()
        per_host.configure(gateway="infra/public")
        return per_host

    return attach


def attachments(consumer):
    """Return the kind of parent and the listener of each HTTPRoute, the redirect's last."""
    routes = sorted(consumer.objects("HTTPRoute"), key=lambda route: route["metadata"]["name"])
    return [[(p["kind"], p.get("sectionName")) for p in r["spec"]["parentRefs"]] for r in routes]


def said(provider):
    return provider.routes()[0]["message"]


@pytest.mark.parametrize("controller", ["traefik", "nginx", "haproxy", "gateway-api"])
def test_a_mistyped_class_blocks_and_moves_no_route(deploy, controller):
    provider = deploy(controller=controller, ingress_class="theirs")
    shop = provider.relate("shop", SECURE)
    before = shop.objects()
    provider.configure(ingress_class="thiers")
    assert provider.status.name == "blocked"
    assert "Class thiers does not exist" in provider.status.message
    assert (shop.reply["state"], shop.reply["fix-by"]) == ("waiting", "operator")
    assert "Class thiers does not exist" in said(provider)
    assert [m for m in shop.objects() if m not in before and m["kind"] != "ConfigMap"] == []
    assert len(shop.objects()) == len(before) and provider.objects("Secret")

    provider.configure(ingress_class="theirs")
    assert (shop.outcome, provider.status.name) == ("ready", "active")
    provider.assert_settled()


def test_a_route_that_asks_for_a_guard_closes_even_while_the_class_is_missing(deploy):
    provider = deploy(controller="nginx", ingress_class="theirs")
    shop = provider.relate("shop", SHOP)
    provider.configure(ingress_class="thiers")
    shop.ask(SHOP | {"allow-from": ["10.0.0.0/8"]})
    assert shop.objects("Ingress") == []


def test_a_class_that_is_not_an_object_is_not_looked_for(deploy):
    provider = deploy(controller="ambassador", ingress_class="theirs")
    assert provider.relate("shop", SHOP).outcome == "ready"


def test_the_address_is_that_of_our_own_ingress_and_never_a_tenants(deploy):
    def publish(ingress, address):
        status = {"loadBalancer": {"ingress": [{"ip": address}]}}
        provider.admin.patch(ingress, {"status": status}, "/status")

    provider = deploy(controller="nginx", ingress_class="theirs", hostname="")
    dns = provider.relate("edge", endpoint="dns-record")
    dns.send({})
    shop = provider.relate("shop", {}, {"name": "named", **SHOP})
    for ingress in shop.objects("Ingress"):
        publish(ingress, "192.0.2.66")
    provider.run("update_status")
    assert "url" not in shop.reply

    publish(*provider.objects("Ingress", owner="provider"), "192.0.2.7")
    provider.relate("blog", {})
    assert (shop.outcome, shop.reply["url"]) == ("ready", "http://192.0.2.7/shop-web")
    (entry,) = json.loads(dns.relation.local_app_data["dns_entries"])
    assert (entry["domain"], entry["record_data"]) == (SHOP["host"], "192.0.2.7")


def test_someone_elses_ingress_on_our_host_gets_a_warning(deploy):
    provider = deploy(controller="nginx", ingress_class="theirs")
    provider.relate("shop", SHOP)
    for name, its_class, warned in (("a", "other", False), ("b", "theirs", True)):
        spec = {"ingressClassName": its_class, "rules": [SHOP]}
        ingress = manifest_of("networking.k8s.io/v1", "Ingress", "shop", name, spec=spec)
        provider.admin.apply(ingress)
        provider.run("update_status")
        assert (f"shop/{name} also has host shop.apps.test" in provider.status.message) == warned


def test_the_stand_in_crds_will_not_do_for_another_implementation(deploy):
    provider = deploy(controller="gateway-api")
    provider.configure(ingress_class="theirs")
    assert provider.status.name == "blocked" and "stand-ins" in provider.status.message


def test_no_stand_in_is_added_to_a_published_api(provider):
    for definition in foreign.published_definitions("gateway-api"):
        if definition["spec"]["names"]["kind"] != "TLSRoute":
            provider.admin.apply(definition)
    provider.configure(controller="gateway-api")
    name = "tlsroutes.gateway.networking.k8s.io"
    assert provider.status.name == "blocked" and name in provider.status.message
    assert provider.admin.get(manifest_of(*CRD, name)) is None


def test_a_field_that_an_older_crd_lacks_names_that_crd(per_host):
    refusal = "failed to create typed patch object: .spec.rules[0].x: field not declared in schema"
    per_host.wire.fault = wire.answering(
        500, lambda call: wire.changes(call) and call.plural == "httproutes", refusal
    )
    assert per_host.relate("shop", SHOP).outcome == "provider-error"
    assert said(per_host) == (
        "the CRD httproutes.gateway.networking.k8s.io has no field .spec.rules[0].x: "
        "upgrade that CRD"
    )


def test_a_verdict_waits_for_the_implementation_and_a_hook_only_for_its_own_writes(per_host):
    theirs = per_host.foreign
    theirs.stopped = True
    shop = per_host.relate("shop", SHOP)
    assert (shop.reply["state"], theirs.catch_ups) == ("waiting", confirm.POLLS)
    assert "is not Programmed yet" in said(per_host)
    per_host.assert_settled()
    assert theirs.catch_ups == confirm.POLLS

    theirs.stopped = False
    theirs.catch_up()
    per_host.run("update_status")
    assert shop.outcome == "ready"


@pytest.mark.parametrize(
    ("kind", "reason", "outcome"),
    [
        ("Accepted", "NotAllowedByListeners", "provider-error"),
        ("ResolvedRefs", "RefNotPermitted", "provider-error"),
        ("ResolvedRefs", "BackendNotFound", "ready"),
    ],
)
def test_what_the_implementation_holds_against_a_route(per_host, kind, reason, outcome):
    shop = per_host.relate("shop", SHOP)
    (route,) = shop.objects("HTTPRoute")
    conditions = {"Accepted": foreign.condition("Accepted", route)}
    conditions[kind] = foreign.condition(kind, route, "False", reason)
    per_host.foreign.answer(route, *conditions.values())
    per_host.run("update_status")
    assert shop.outcome == outcome
    assert outcome == "ready" or reason in said(per_host)


def test_a_route_with_no_host_gets_the_address_of_the_gateway_made_for_it(per_host):
    shop = per_host.relate("shop", {})
    assert (shop.outcome, shop.reply["url"]) == ("ready", f"http://{foreign.ADDRESS}/shop-web")
    per_host.assert_settled()


def test_istio_is_given_a_name_only_where_its_own_would_be_too_long(per_host):
    per_host.relate("shop", SHOP, {"name": "long", "host": "grafana.apps.prod.example-corp.com"})
    overridden = []
    for gateway in per_host.objects("Gateway"):
        metadata = gateway["metadata"]
        name = metadata["annotations"].get("gateway.istio.io/name-override")
        assert len(name or f"{metadata['name']}-theirs") <= 63
        assert metadata["labels"].keys().isdisjoint(gateway["spec"]["infrastructure"]["labels"])
        overridden.append(bool(name))
    assert sorted(overridden) == [False, True]


@pytest.mark.parametrize("features", [[], ["HTTPRoute"]])
def test_what_a_class_leaves_out_of_its_features_is_not_used(per_host, features):
    status = {"supportedFeatures": [{"name": name} for name in features]}
    per_host.admin.patch(
        manifest_of(foreign.API, "GatewayClass", None, "theirs"), {"status": status}
    )
    cors = {"name": "cors", "path": "/c", "cors-origins": ["https://a.test"], **SHOP}
    shop = per_host.relate("shop", SHOP, cors)
    assert shop.replies["cors"]["state"] == ("refused" if features else "ready")
    for route in shop.objects("HTTPRoute"):
        assert route["spec"]["rules"][0].get("timeouts") == (
            None if features else {"request": "0s"}
        )


@pytest.mark.parametrize(
    ("listed", "status"), [("HTTPRoute308RedirectStatusCode", 308), ("x", 301)]
)
def test_the_redirect_keeps_the_method_where_the_class_says_that_it_can(per_host, listed, status):
    gateway_class = manifest_of(foreign.API, "GatewayClass", None, "theirs")
    per_host.admin.patch(gateway_class, {"status": {"supportedFeatures": [{"name": listed}]}})
    routes = per_host.relate("shop", SECURE).objects("HTTPRoute")
    (redirect,) = (route for route in routes if route["metadata"]["name"].endswith("-redirect"))
    assert redirect["spec"]["rules"][0]["filters"][0]["requestRedirect"]["statusCode"] == status


def test_routes_attach_to_the_gateways_own_listeners_and_certificate(attach):
    provider = attach(WEB, WILD)
    shop, default = provider.relate("shop", SECURE), provider.relate("blog", {})
    assert attachments(shop) == [[("Gateway", "wild")], [("Gateway", "web")]]
    assert {route["metadata"]["namespace"] for route in shop.objects("HTTPRoute")} == {"edge"}
    assert shop.reply == {"name": "main", "state": "ready", "url": "https://shop.apps.test/"}
    assert provider.objects("Secret") == provider.objects("Gateway") == []
    assert default.reply["url"] == f"http://{foreign.ADDRESS}/blog-web"
    provider.assert_settled()


def test_a_listener_set_has_our_certificate_where_the_gateway_allows_one(attach):
    provider = attach(WEB, WILD, listener_sets=True)
    shop = provider.relate("shop", SECURE)
    assert attachments(shop) == [[("ListenerSet", "https")], [("Gateway", "web")]]
    (listener_set,), (secret,) = provider.objects("ListenerSet"), provider.objects("Secret")
    (listener,) = listener_set["spec"]["listeners"]
    (reference,) = listener["tls"]["certificateRefs"]
    assert (reference["namespace"], reference["name"]) == ("shop", secret["metadata"]["name"])
    assert shop.outcome == "ready" and shop.reply["fingerprint"]

    shop.leave()
    assert provider.objects("ListenerSet") == provider.objects("ReferenceGrant") == []


def test_a_listener_set_is_not_used_beside_a_listener_for_that_very_host(attach):
    provider = attach(WILD | {"hostname": SHOP["host"]}, listener_sets=True)
    shop = provider.relate("shop", SECURE)
    assert attachments(shop) == [[("Gateway", "wild")], [("ListenerSet", "http")]]


def selecting(**selector):
    return {"allowedRoutes": {"namespaces": {"from": "Selector", "selector": selector}}}


def term(operator, *values, key="team"):
    return selecting(matchExpressions=[{"key": key, "operator": operator, "values": values}])


@pytest.mark.parametrize(
    ("change", "admits"),
    [
        ({}, True),
        ({"allowedRoutes": None}, False),
        ({"allowedRoutes": ALL | {"kinds": [{"kind": "GRPCRoute"}]}}, False),
        ({"protocol": "TLS"}, False),
        (selecting(matchLabels={"team": "edge"}), True),
        (selecting(matchLabels={"team": "shop"}), False),
        (term("In", "a", "edge"), True),
        (term("NotIn", "edge"), False),
        (term("NotIn", "edge", key="other"), True),
        (term("Exists"), True),
        (term("DoesNotExist"), False),
    ],
)
def test_only_the_narrowest_listener_counts_and_it_must_admit_us(attach, per_host, change, admits):
    namespace = manifest_of("v1", "Namespace", None, "edge")
    per_host.admin.patch(namespace, {"metadata": {"labels": {"team": "edge"}}})
    provider = attach(WILD | change, WILD | {"name": "wider", "hostname": "*.test"})
    shop = provider.relate("shop", SECURE)
    assert attachments(shop) == ([[("Gateway", "wild")]] if admits else [])
    assert admits or "no listener for it on port 443" in shop.reply["message"]


@pytest.mark.parametrize(
    ("route", "words"),
    [
        (SHOP, "port 80"),
        (SECURE | {"redirect": True}, "port 80"),
        ({"host": "shop.other.test", "tls": True}, "port 443"),
        (SHOP | {"tls-secret": "own"}, "has its own certificate"),
    ],
)
def test_what_the_gateway_has_no_listener_for_is_refused(attach, route, words):
    provider = attach(WILD, WEB | {"port": 8080})
    shop = provider.relate("shop")
    provider.admin.add_tls_secret("shop", "own", SHOP["host"])
    shop.ask(route)
    assert shop.outcome == "unsupported" and words in shop.reply["message"]


@pytest.mark.parametrize(("listener_sets", "secure"), [(False, "wild"), (True, None)])
def test_a_denial_is_on_every_listener_of_its_host(attach, listener_sets, secure):
    provider = attach(WEB, WILD, listener_sets=listener_sets)
    shop = provider.relate("shop", SHOP | {"allow-from": ["10.0.0.0/8"]})
    kind = "ListenerSet" if listener_sets else "Gateway"
    assert attachments(shop) == [[("Gateway", "web"), (kind, secure)]]


@pytest.mark.parametrize(
    ("listener", "spec", "words"),
    [
        (WEB, {"gatewayClassName": "other"}, "has class other"),
        (WEB | {"allowedRoutes": None}, {}, "admits no HTTPRoutes from namespace edge"),
    ],
)
def test_a_gateway_that_will_not_do_blocks(attach, listener, spec, words):
    provider = attach(listener, **spec)
    assert provider.status.name == "blocked" and words in provider.status.message


def test_a_mistyped_gateway_blocks_and_moves_no_route(attach):
    provider = attach(WEB, WILD)
    shop = provider.relate("shop", SECURE, {"name": "default"})
    before, urls = shop.objects("HTTPRoute"), [reply["url"] for reply in shop.replies.values()]
    provider.configure(gateway="infra/pulbic")
    assert provider.status.name == "blocked"
    assert "Gateway infra/pulbic does not exist" in said(provider)
    assert shop.objects("HTTPRoute") == before
    assert [reply["url"] for reply in shop.replies.values()] == urls


def test_another_controller_refuses_the_option(attach):
    provider = attach(WEB)
    shop = provider.relate("shop", SHOP)
    provider.configure(controller="nginx")
    assert provider.status.name == "blocked" and "no effect" in provider.status.message
    assert shop.objects("HTTPRoute") and shop.outcome == "ready"
