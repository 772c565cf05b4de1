"""No route keeps `raw-path` on a host that has a guard."""

import json

import pytest

STORE = {"name": "store", "host": "a.shop.test", "path": "/bucket", "raw-path": True}
GUARD = {"allow-from": ["10.0.0.0/8"]}
ADMIN = {"name": "admin", "host": "a.shop.test", "path": "/admin", **GUARD}


@pytest.fixture
def provider(deploy):
    return deploy(controller="haproxy", hostname="192.0.2.1", shared_hosts="shared.test")


def is_raw(consumer):
    """Say whether the objects keep the path, and check that the verdict agrees."""
    raw, reply = "txn.sent_path" in json.dumps(consumer.objects()), consumer.replies["store"]
    assert reply["url"]
    assert reply.get("reason") == (None if raw else "conflict")
    assert raw or "raw-path" in reply["message"]
    return raw


@pytest.mark.parametrize(
    ("store", "admin"),
    [
        ({}, {}),
        ({}, {"allow-from": ["10.0.0.0/33"]}),
        ({}, {"host": "*.shop.test"}),
        ({}, {"host": None}),
        ({"host": "*.shop.test"}, {}),
        ({"host": None}, {}),
    ],
    ids=str,
)
def test_a_later_guard_turns_it_off_until_that_guard_leaves(provider, store, admin):
    shop = provider.relate("shop", STORE | store)
    assert is_raw(shop)
    shop.ask(STORE | store, ADMIN | admin)
    assert not is_raw(shop)
    provider.assert_settled()

    shop.ask(STORE | store)
    assert is_raw(shop)


def test_a_guard_of_another_application_in_the_model_counts(provider):
    store = provider.relate("shop", STORE)
    admin = provider.relate("shop", ADMIN, app="admin")
    assert (is_raw(store), admin.outcome) == (False, "ready")
    provider.assert_settled()

    admin.leave()
    assert is_raw(store)


def test_the_routes_own_guard_counts(provider):
    assert not is_raw(provider.relate("shop", STORE | GUARD))


def test_a_guard_on_another_host_or_of_another_model_does_not_count(provider):
    shared = {"host": "shared.test"}
    shop = provider.relate("shop", STORE | shared, ADMIN)
    assert provider.relate("rival", ADMIN | shared).outcome == "ready"
    assert is_raw(shop)
    provider.assert_settled()
