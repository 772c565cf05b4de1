"""Admission alone: requests and what was held go in, and outcomes come out."""

import dataclasses
import datetime
import itertools

import hypothesis
import pytest
from hypothesis import strategies as st

from any_ingress import admission, controllers
from any_ingress.admission import Accepted, Blockers, Policy
from any_ingress.admission.references import Namespace, References
from any_ingress.interfaces import exposed
from any_ingress.model import ForwardAuth, Found, Problem, Provider, ToldUrl
from any_ingress.settings import settings_with

MODELS = ("alpha", "beta", "gamma")
SHOP = {"host": "shop.test"}
NO_CERTIFICATE = Problem("no-certificate", "not signed yet")


def policy(has_issuer=False, provider_has=None, **config):
    config = {"hostname": "edge.test"} | {k.replace("_", "-"): v for k, v in config.items()}
    settings = settings_with(config)
    provider = Provider.of(settings.provider("edge", "ingress", "id"), Found(**provider_has or {}))
    namespaces = {model: Namespace(model, f"id-{model}") for model in MODELS}
    references = References(datetime.datetime.now(datetime.UTC), namespaces)
    return Policy(
        settings, provider, controllers.load(settings.controller), references, has_issuer
    )


POLICY = policy()


def consumer(key, model, *routes):
    wires = [{"name": "main", "port": 80, **route} for route in routes]
    return dataclasses.replace(
        exposed.from_operator(key, model, "web", wires), uuid=f"id-{model}", by_operator=False
    )


def candidates(consumers, before, policy):
    def held(key):
        outcomes = before.get(key, {}).items()
        return {
            name: Accepted(o.serving, o.reserved)
            for name, o in outcomes
            if o.serving or o.reserved
        }

    return {c.key: admission.candidates_for(policy, c, held(c.key)) for c in consumers}


def admit(*consumers, before=None, policy=POLICY, blockers=None):
    """Decide these consumers, the first being the most senior."""
    return admission.decide(candidates(consumers, before or {}, policy), blockers or Blockers())


def alone(route, policy=POLICY, before=None):
    return admit(consumer("a", "alpha", route), policy=policy, before=before)["a"]["main"]


def hosts(outcomes):
    return {
        key: [o.serving.route.host for o in routes.values() if o.serving]
        for key, routes in outcomes.items()
    }


@pytest.mark.parametrize(
    ("route", "config", "url"),
    [
        ({}, {}, "http://edge.test/alpha-web"),
        ({"path": "/api/"}, {}, "http://edge.test/alpha-web/api"),
        ({"path": "/api/", "match": "exact"}, {}, "http://edge.test/alpha-web/api/"),
        ({"path": "/api"}, {"routing_mode": "subdomain"}, "http://alpha-web.edge.test/api"),
        ({}, {"hostname": "2001:db8::1"}, "http://[2001:db8::1]/alpha-web"),
        (SHOP, {"has_issuer": True}, "https://shop.test/"),
        (SHOP | {"tls": False}, {"has_issuer": True}, "http://shop.test/"),
        (SHOP, {"provider_has": {"public_ports": {80: 30080}}}, "http://shop.test:30080/"),
        (
            {},
            {"provider_has": {"upstream_url": "https://up.test/e/"}},
            "https://up.test/e/alpha-web",
        ),
        ({"protocol": "tcp", "public-port": 22}, {"tcp_ports": "22"}, "tcp://edge.test:22"),
    ],
)
def test_where_a_route_lies(route, config, url):
    judge = policy(**config)
    assert judge.url(alone(route, judge).serving) == url


GUARDED = {"forward_auth": ForwardAuth("http://auth.test", apps=("web",))}
BEHIND = {"upstream_url": "http://up.test/e"}
TCP = {"protocol": "tcp", "public-port": 22}


@pytest.mark.parametrize(
    ("route", "config", "reason"),
    [
        (TCP, {}, "not-allowed"),
        (TCP, {"tcp_ports": "22", "provider_has": GUARDED}, "unsupported"),
        ({}, {"provider_has": {"forward_auth": ForwardAuth("", apps=("web",))}}, "provider-error"),
        ({"allow-from": ["10.0.0.0/8"]}, {"provider_has": BEHIND}, "unsupported"),
        ({"tls": True}, {"provider_has": BEHIND}, "no-certificate"),
        ({"tls-secret": "own"}, {}, "not-allowed"),
        ({"path": "/" + "a" * 255}, {}, "invalid"),
        ({"host": "*.w.test"}, {"shared_hosts": "a.w.test"}, "not-allowed"),
        ({"host": "*.w.test"}, {"allowed_hosts": "a.w.test"}, "not-allowed"),
        (SHOP | {"health-path": "/up"}, {"controller": "traefik"}, "unsupported"),
    ],
)
def test_what_is_refused(route, config, reason):
    outcome = alone(route, policy(**config))
    assert (outcome.serving, outcome.problem.reason) == (None, reason)


@pytest.mark.parametrize(("controller", "protocol"), [("traefik", "http"), ("ambassador", "h2c")])
def test_a_hint_that_cannot_be_taken_is_dropped_with_a_note(controller, protocol):
    asking = consumer("a", "alpha", SHOP | {"health-path": "/up", "protocol": protocol})
    hinted = {"main": dataclasses.replace(asking.routes["main"], hints=("health-path",))}
    outcomes = admit(
        dataclasses.replace(asking, routes=hinted), policy=policy(controller=controller)
    )
    assert outcomes["a"]["main"].serving.route.health_path is None
    assert "served without health-path" in outcomes["a"]["main"].serving.note


def test_the_incumbent_beats_a_senior_and_seniority_decides_among_the_rest():
    senior, middle, junior = (consumer(model, model, SHOP) for model in MODELS)
    held = admit(senior, middle, junior, before=admit(junior))
    assert hosts(held) == {"alpha": [], "beta": [], "gamma": ["shop.test"]}
    moved = consumer("gamma", "gamma", {"host": "new.test"})
    after = admit(senior, middle, moved, before=held)
    assert hosts(after) == {"alpha": ["shop.test"], "beta": [], "gamma": ["new.test"]}


def test_a_route_that_is_renamed_keeps_its_host():
    waiter, holder = consumer("a", "alpha", SHOP), consumer("b", "beta", SHOP)
    renamed = consumer("b", "beta", SHOP | {"name": "renamed"})
    after = admit(waiter, renamed, before=admit(holder))
    assert hosts(after) == {"a": [], "b": ["shop.test"]}


def test_two_routes_of_one_consumer_can_trade_places():
    def trading(first, second):
        return consumer("a", "alpha", SHOP | {"path": first}, SHOP | {"name": "b", "path": second})

    after = admit(trading("/2", "/1"), before=admit(trading("/1", "/2")))
    assert [o.serving.route.path for o in after["a"].values()] == ["/2", "/1"]


def test_a_route_that_waits_for_a_certificate_serves_its_old_host_and_holds_its_new_one():
    before = admit(consumer("a", "alpha", {"host": "old.test"}))
    moving = consumer("a", "alpha", SHOP | {"tls": True})
    site = admit(moving)["a"]["main"].serving.site
    blockers = Blockers(uncertified={site.name: NO_CERTIFICATE})
    waiting = admit(moving, before=before, blockers=blockers)
    rival = consumer("b", "beta", SHOP)
    after = admit(rival, moving, before=waiting, blockers=blockers)
    assert hosts(after) == {"b": [], "a": ["old.test"]}
    assert after["a"]["main"].problem == NO_CERTIFICATE


@pytest.mark.parametrize(("asked", "served"), [(["10.0.0.0/8"], True), (["10.1.0.0/16"], False)])
def test_a_mistyped_edit_goes_on_only_under_the_same_access_control(asked, served):
    before = admit(consumer("a", "alpha", SHOP | {"allow-from": ["10.0.0.0/8"]}))
    outcome = alone(SHOP | {"allow-from": asked, "port": 0}, before=before)
    assert bool(outcome.serving) == served


@pytest.mark.parametrize(
    ("url", "incumbent"), [("https://shop.test:30443/", True), ("http://b.test/", False)]
)
def test_a_url_stands_in_for_a_lost_record_only_where_it_points(url, incumbent):
    found = admission.candidates_for(
        POLICY, consumer("a", "alpha", SHOP), {}, {"main": ToldUrl(url)}
    )
    assert bool(found["main"].places) == incumbent


route = st.fixed_dictionaries(
    {
        "host": st.sampled_from(("a.w.test", "b.w.test", "*.w.test", "shared.test", None)),
        "path": st.sampled_from(("/", "/api")),
        "port": st.sampled_from((80, 80, 80, 0)),
    }
)
routes = st.dictionaries(st.sampled_from("xyz"), route).map(
    lambda named: [{"name": name, **keys} for name, keys in named.items()]
)
SHARING = policy(shared_hosts="shared.test")


def rivals_of(key, cases, before):
    """Find a scoped reconcile's consumers by their claims, as the records do."""

    def held(key):
        return [p for o in before.get(key, {}).values() for p in (o.serving, o.reserved) if p]

    def places(key):
        return held(key) + [p for bid in cases[key].values() for p in bid.versions()]

    scope = {key}
    while True:
        sought = admission.claims_sought(p for member in scope for p in places(member))
        found = {other for other in before if sought & admission.claims_taken(places(other))}
        if found <= scope:
            return scope
        scope |= found


@hypothesis.seed(0)
@hypothesis.settings(max_examples=60, deadline=None, database=None)
@hypothesis.given(st.lists(st.tuples(st.integers(0, 4), routes), min_size=4, max_size=12))
def test_any_history_of_edits(edits):
    consumers, before = {}, {}
    for number, wires in edits:
        key = str(number)
        consumers[key] = consumer(key, MODELS[number % 3], *wires)
        everyone = [consumers[key] for key in sorted(consumers)]
        after = admit(*everyone, before=before, policy=SHARING)

        served = [o.serving for routes in after.values() for o in routes.values() if o.serving]
        for one, other in itertools.permutations(served, 2):
            host = one.route.host
            assert (host, one.route.path) != (other.route.host, other.route.path)
            if one.tenant != other.tenant and not one.site.shared:
                assert other.route.host not in (host, f"*.{host.partition('.')[2]}")
        for bystander in before.keys() - {key}:
            for name, outcome in before[bystander].items():
                assert outcome.problem or after[bystander][name] == outcome

        assert admit(*everyone, before=after, policy=SHARING) == after
        scope = rivals_of(key, candidates(everyone, before, SHARING), before)
        scoped = admit(*(c for c in everyone if c.key in scope), before=before, policy=SHARING)
        assert before | scoped == after
        before = after
