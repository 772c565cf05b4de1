"""`vectors/record-1.json` was written by the first release, and has every key that it knew."""

import json
import pathlib

import pytest

from any_ingress.kube import record_format
from any_ingress.model import ForwardAuth, HealthCheck, Problem, Site

VECTORS = pathlib.Path(__file__).parent / "vectors"
VECTOR = (VECTORS / "record-1.json").read_text()
DENIAL = (VECTORS / "record-1-denial.json").read_text()


def decode(stored):
    return record_format.decode(stored, "ingress-7")


@pytest.mark.parametrize("text", [VECTOR, DENIAL], ids=["first release", "denial"])
def test_a_vector_is_written_back_as_it_was(text):
    assert json.dumps(record_format.encode(decode(json.loads(text))), indent=1) + "\n" == text


def test_a_denial_keeps_its_place_and_status():
    record = decode(json.loads(DENIAL))
    (place,) = record.consumer.routes["admin"].places
    (denial,) = record.accepted["admin"].guarded

    assert (place.route.host, place.route.path) == ("shop.test", "/admin")
    assert (denial.route.host, denial.route.path) == ("shop.test", "/admin")
    assert (denial.answer.status, denial.backends) == (403, ())


def test_each_stored_key_lands_in_its_own_field():
    record = decode(json.loads(VECTOR))
    consumer, serving = record.consumer, record.accepted["full"].serving
    requested = consumer.routes["full"]

    assert not record.partial
    assert (record.namespace, record.kinds) == ("shop", ("Ingress", "Service"))
    assert record.failed == ("web-tcp-0123456789ab",)
    assert record.claims == ("below test", "host shop.test")
    assert list(consumer.routes) == ["full", "bare", "tcp", "bad", "*"]
    assert (consumer.uuid, consumer.by_operator, consumer.unreadable) == ("model-uuid", True, True)
    assert (requested.model, requested.app, requested.unit) == ("shop", "web", 2)
    assert (requested.addresses, requested.hints) == (("192.0.2.1",), ("health-path",))
    assert (requested.note, requested.server_name) == ("asked note", "web.test")
    assert requested.health == HealthCheck(9000, "probe.test", "http", interval=30, timeout=7)
    assert consumer.routes["bare"].health == HealthCheck(interval=5, timeout=5)
    problem = Problem("not-allowed", "the message", "operator", "the detail")
    assert consumer.routes["bad"].problem == problem
    assert (serving.requested, serving.route.health_path) == (requested, None)
    assert serving.site == Site("shop.test", "shop", "tls-shop-test-0123456789ab", shared=False)
    assert serving.forward_auth == ForwardAuth("http://auth.test", ("X-User",), ("web",))
    assert (serving.covers, serving.note) == (("also.test",), "served note")
    assert record.accepted["bare"].serving is None
    assert record.accepted["bare"].reserved.site.shared


def tables(stored):
    """Yield each JSON object within another, but for those that hold headers."""
    yield stored
    for key, value in stored.items():
        if isinstance(value, dict) and not key.endswith("-headers"):
            yield from tables(value)


def test_an_unknown_key_anywhere_in_an_accepted_route_costs_that_route_alone():
    whole = decode(json.loads(VECTOR))
    count = len(list(tables(json.loads(VECTOR)["held"]["full"])))
    assert count == 8
    for index in range(count):
        stored = json.loads(VECTOR)
        list(tables(stored["held"]["full"]))[index]["later"] = 1
        record = decode(stored)
        assert record.partial
        assert record.accepted == {name: whole.accepted[name] for name in ("bare", "tcp")}
        assert record.consumer == whole.consumer


def test_a_request_with_an_unknown_key_is_taken_to_have_a_guard():
    stored = json.loads(VECTOR)
    dict(stored["consumer"]["routes"])["bare"]["route"]["later"] = 1
    record, whole = decode(stored), decode(json.loads(VECTOR))
    assert record.partial
    assert record.consumer.routes["bare"].guards == ("unknown",)
    assert record.consumer.routes["full"] == whole.consumer.routes["full"]


def test_an_unknown_key_beside_the_routes_costs_nothing():
    stored = json.loads(VECTOR)
    stored["later"] = stored["consumer"]["later"] = 1
    assert decode(stored) == decode(json.loads(VECTOR))


@pytest.mark.parametrize("stored", [[], {}, {"consumer": 1}, {"consumer": {"routes": [1]}}])
def test_what_is_no_record_raises(stored):
    with pytest.raises(record_format.MALFORMED):
        decode(stored)


def test_a_sibling_keeps_its_last_good_version_beside_a_route_of_a_later_release(provider):
    main, sibling = {"host": "a.test"}, {"name": "b", "host": "b.test"}
    shop = provider.relate("shop", main, sibling)
    shop.ask(main, sibling | {"port": "typo"})
    (manifest,) = provider.objects("ConfigMap")
    stored = json.loads(manifest["data"]["record"])
    stored["held"]["main"]["serving"]["route"]["later"] = 1
    dict(stored["consumer"]["routes"])["main"]["route"]["later"] = 1
    provider.admin.patch(manifest, {"data": {"record": json.dumps(stored)}})

    provider.run("update_status")

    assert provider.hosts() == {"a.test": {shop.key}, "b.test": {shop.key}}
    assert shop.outcome == "ready"
    provider.assert_settled()


def test_pod_names_reach_the_backend_and_are_kept_where_the_first_release_does_not_look(provider):
    names = {unit: f"web-{unit}.web-endpoints.shop.svc.cluster.local" for unit in (0, 2, 10)}
    units = {unit: {"host": json.dumps(name)} for unit, name in names.items()}
    plain = {"name": "plain", "path": "/plain"}
    provider.relate("shop", {"protocol": "https"}, plain, remote_units_data=units)

    (manifest,) = provider.objects("ConfigMap")
    data = manifest["data"]
    assert "web-endpoints" not in data["record"]
    accepted = record_format.decode(json.loads(data["record"]), "ingress-1", data).accepted
    assert list(accepted["main"].serving.backends[0].pod_names.items()) == list(names.items())
    assert accepted["plain"].serving.backends[0].pod_names == {}
    provider.assert_settled()
