"""What a route names is there a pause before it is named, and until a pause afterwards."""

import pytest

from any_ingress.kube.inventory import Inventory

ROUTE = {"host": "shop.test"}


@pytest.fixture
def steps(provider, monkeypatch):
    steps = []

    def note(call):
        if call.writes and (call.name or "").startswith("web-"):
            steps.append(call.plural)

    monkeypatch.setattr(Inventory, "pause", lambda _: steps.append("pause"))
    provider.wire.fault = note
    return steps


def test_new_routes_share_one_pause_after_their_services(provider, steps):
    shop = provider.relate("shop", ROUTE)

    steps.clear()
    shop.ask(ROUTE, ROUTE | {"name": "a", "path": "/a"}, ROUTE | {"name": "b", "path": "/b"})
    passive = ["serverstransports", "services", "middlewares"]
    assert steps == [*passive * 2, "pause", "ingresses", "ingresses"]

    steps.clear()
    shop.leave()
    assert steps[:4] == [*["ingresses"] * 3, "pause"] and steps.count("pause") == 1


@pytest.mark.parametrize(
    ("config", "theirs", "ours", "pauses"),
    [
        ({}, {}, {}, 0),
        ({}, {"host": "other.test"}, ROUTE, 0),
        ({}, {"host": "other.test"}, ROUTE | {"allow-from": ["10.0.0.0/8"]}, 1),
        ({}, {"host": "other.test"}, ROUTE | {"protocol": "https"}, 1),
        ({}, ROUTE, ROUTE | {"path": "/b"}, 1),
        ({}, {"host": "*.shop.test"}, {"host": "www.shop.test"}, 1),
        ({"shared_hosts": "shop.test"}, ROUTE, ROUTE | {"path": "/b"}, 1),
    ],
    ids=["default-url", "own-host", "guard", "https", "wider-path", "wildcard", "shared-host"],
)
def test_a_newcomer_waits_only_if_haste_could_do_harm(
    deploy, monkeypatch, config, theirs, ours, pauses
):
    provider, taken = deploy(**config), []
    provider.relate("shop", theirs, app="old")
    monkeypatch.setattr(Inventory, "pause", lambda _: taken.append("pause"))
    newcomer = provider.relate("shop", ours, app="new")
    assert len(taken) == pauses
    assert [reply["state"] for reply in newcomer.replies.values()] == ["ready"]


def test_a_middleware_comes_before_its_ingress_changes_and_goes_after(provider, steps):
    shop = provider.relate("shop", ROUTE)

    steps.clear()
    shop.ask(ROUTE | {"rate-limit": 5})
    assert steps == ["middlewares", "pause", "ingresses"]

    steps.clear()
    shop.ask(ROUTE | {"rate-limit": 6})
    assert steps == ["middlewares"]

    steps.clear()
    shop.ask(ROUTE)
    assert steps == ["ingresses", "pause", "middlewares"]


@pytest.mark.parametrize(
    ("controller", "lower"), [("traefik", "ingresses"), ("gateway-api", "httproutes")]
)
def test_a_holders_split_outlives_the_router_below_it(deploy, monkeypatch, controller, lower):
    provider = deploy(controller=controller)
    holder = provider.relate("shop", {"host": "shop.test"}, app="old")
    provider.admin.add_ready_pod("shop", "new")
    provider.relate("shop", {"host": "shop.test", "weight": 50}, app="new")
    steps = []

    def note(call):
        if call.method == "DELETE":
            steps.append(call.plural)

    monkeypatch.setattr(Inventory, "pause", lambda _: steps.append("pause"))
    provider.wire.fault = note
    holder.leave()
    assert steps[steps.index(lower) :][:4] == [lower, "pause", "ingressroutes", "ingressroutes"]
