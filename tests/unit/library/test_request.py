"""What the library writes to the relation."""

import dataclasses
import json
import socket

import ops
import pytest
from ops import testing

from any_ingress.cli import charms
from ingress_routes import Route, RouteError
from ingress_routes.testing import provider_relation, requested_routes
from tests.support.requirer import consumer
from tests.unit.examples.test_charms import configure, context_for, deployed

WEB = Route("web", 80, host="shop.example.com")
HUB = Route("hub", 3012, host="shop.example.com", path="/hub", websocket=True)


def after_config_changed(routes, state=None):
    context = consumer(routes)
    state = state or testing.State(
        leader=True, relations={provider_relation()}, model=testing.Model("retail")
    )
    return context.run(context.on.config_changed(), state)


def request_in(state):
    (relation,) = state.relations
    return {key: json.loads(value) for key, value in relation.local_app_data.items()}


def test_the_request_is_ingress_v2_for_the_first_route_plus_every_route():
    assert request_in(after_config_changed([WEB, HUB])) == {
        "model": "retail",
        "name": "shop",
        "port": 80,
        "routes": [WEB.to_wire(), HUB.to_wire()],
    }


@pytest.mark.parametrize(
    ("keys", "v2"),
    [
        ({"protocol": "https"}, {"scheme": "https"}),
        ({"protocol": "h2c"}, {"scheme": "h2c"}),
        ({"rewrite": "/"}, {"strip-prefix": True}),
        ({"rewrite": "/v2"}, {}),
        ({"tls": True}, {"redirect-https": True}),
        ({"tls": True, "redirect": False}, {}),
        ({"health_path": "/healthz"}, {"healthcheck_params": {"path": "/healthz"}}),
    ],
)
def test_v2_keys_say_what_they_can(keys, v2):
    request = request_in(after_config_changed([Route("web", 80, **keys)]))
    del request["routes"]
    assert request == {"model": "retail", "name": "shop", "port": 80, **v2}


def test_a_v2_key_that_no_longer_applies_is_removed():
    before = after_config_changed([Route("web", 80, rewrite="/")])
    assert "strip-prefix" not in request_in(after_config_changed([WEB], before))


@pytest.mark.parametrize(
    "guarded",
    [
        Route("admin", 81, allow_from=["10.0.0.0/8"]),
        Route("admin", 81, basic_auth_secret="staff"),
        {"name": "admin", "port": 81, "allow_from": "mistyped"},
        {"name": "admin", "port": 81, "from-a-newer-library": True},
    ],
)
def test_access_control_on_any_route_withholds_the_v2_port(guarded):
    unguarded = after_config_changed([WEB])
    request = request_in(after_config_changed([WEB, guarded], unguarded))
    assert "port" not in request
    assert len(request["routes"]) == 2


def test_mappings_are_sent_as_they_are():
    typed = [{"name": "web", "port": "abc"}, "not even a mapping"]
    request = request_in(after_config_changed(typed))
    assert request["routes"] == typed
    assert "port" not in request


@pytest.mark.parametrize(
    "event",
    ["relation_created", "relation_changed", "leader_elected", "upgrade_charm", "update_status"],
)
def test_every_provider_gets_the_request(event):
    context = consumer([WEB])
    relations = [provider_relation(), provider_relation()]
    arguments = relations[:1] if event.startswith("relation") else []
    state = testing.State(leader=True, relations=relations)
    state = context.run(getattr(context.on, event)(*arguments), state)
    assert [requested_routes(relation) for relation in state.relations] == [{"web": WEB}] * 2


def test_a_follower_writes_only_its_own_address():
    network = testing.Network("ingress", [testing.BindAddress([testing.Address("10.1.0.7")])])
    state = testing.State(relations={provider_relation()}, networks={network})
    (relation,) = after_config_changed([WEB], state).relations
    assert relation.local_app_data == {}
    assert json.loads(relation.local_unit_data["ip"]) == "10.1.0.7"
    assert json.loads(relation.local_unit_data["host"]) == socket.getfqdn()


def test_a_unit_whose_address_is_not_known_still_asks(monkeypatch):
    def fail(*_):
        raise ops.ModelError("no network config found")

    monkeypatch.setattr(ops.Model, "get_binding", fail)
    (relation,) = after_config_changed([WEB]).relations
    assert "ip" not in relation.local_unit_data
    assert requested_routes(relation) == {"web": WEB}


def test_an_unchanged_request_is_not_written_again(monkeypatch):
    state = after_config_changed([WEB, HUB])
    writes = []
    monkeypatch.setattr(ops.RelationDataContent, "update", lambda _, data: writes.append(data))
    after_config_changed([WEB, HUB], state)
    assert writes == []
    after_config_changed([WEB], state)
    assert [list(data) for data in writes] == [["routes"]]


def test_no_routes_given_keeps_the_request_even_for_a_new_provider():
    state = after_config_changed([WEB])
    state = dataclasses.replace(state, relations={*state.relations, provider_relation()})
    state = after_config_changed(None, state)
    assert [requested_routes(relation) for relation in state.relations] == [{"web": WEB}] * 2


def test_no_routes_given_keeps_the_request_when_a_new_pod_has_forgotten_it():
    state = dataclasses.replace(after_config_changed([WEB]), stored_states=())
    assert request_in(after_config_changed(None, state))["routes"] == [WEB.to_wire()]


def test_an_empty_list_withdraws_the_request():
    state = after_config_changed([], after_config_changed([WEB]))
    assert request_in(state) == {"model": "retail", "name": "shop", "routes": []}


def test_update_publishes_at_once_and_lasts():
    context = consumer(None)
    state = testing.State(leader=True, relations={provider_relation()})
    with context(context.on.start(), state) as manager:
        manager.charm.ingress.update([HUB])
        state = manager.run()
    assert request_in(state)["routes"] == [HUB.to_wire()]
    assert "route hub waiting" in after_config_changed(None, state).unit_status.message


def bomb():
    nested = ["x"]
    for _ in range(40):
        nested = [nested, nested]
    return [{"name": nested}]


def cycle():
    route = {}
    route["name"] = route
    return [route]


@pytest.mark.parametrize(
    ("routes", "message"),
    [
        (lambda: [WEB, Route("web", 81)], "two routes are named 'web'"),
        (lambda: [Route("a", 80, path="/x"), Route("b", 81, path="/x/")], "the same requests"),
        (lambda: [Route(n, 80, protocol="tcp", public_port=22) for n in "ab"], "the same"),
        (lambda: [{"name": "x" * 70_000}], "limit of 65536 bytes"),
        (lambda: [{"name": "web", "port": 10**5000}], "a number with thousands of digits"),
        (bomb, "limit of 65536 bytes"),
        (cycle, "cannot be written as JSON"),
    ],
)
def test_a_mistake_across_routes_shows_in_the_authors_unit_test(routes, message):
    with pytest.raises(testing.errors.UncaughtCharmError, match=message) as raised:
        after_config_changed(routes())
    assert isinstance(raised.value.__cause__, RouteError)


def test_the_echo_charm_names_a_number_that_is_too_long_to_send(monkeypatch):
    echo = context_for(charms.echo(), "EchoCharm", monkeypatch)
    state = configure(echo, deployed(), routes=f"[{{name: a, port: {'9' * 5000}}}]")
    assert "a number with thousands of digits" in state.unit_status.message


def test_exact_and_prefix_routes_may_share_a_path():
    routes = [Route("a", 80, path="/x"), Route("b", 81, path="/x", match="exact")]
    assert len(request_in(after_config_changed(routes))["routes"]) == 2
