"""The example charms, tested as their authors would with the library's helpers."""

import dataclasses
import importlib.util
import json
import ssl
import sys

import pytest
from ops import testing

from any_ingress.cli import charms
from ingress_routes import Route
from ingress_routes.testing import provider_relation, ready, refused, requested_routes


def context_for(folder, class_name, monkeypatch):
    # Every charm's module is `charm`, so each is loaded under another name.
    spec = importlib.util.spec_from_file_location(class_name, folder / "src" / "charm.py")
    module = importlib.util.module_from_spec(spec)
    monkeypatch.syspath_prepend(folder / "src")
    monkeypatch.setitem(sys.modules, class_name, module)
    spec.loader.exec_module(module)
    return testing.Context(getattr(module, class_name))


@pytest.fixture
def echo(monkeypatch):
    return context_for(charms.echo(), "EchoCharm", monkeypatch)


@pytest.fixture
def bitwarden(monkeypatch):
    return context_for(charms.bitwarden(), "BitwardenCharm", monkeypatch)


def deployed(*results, ca=None, can_connect=True):
    return testing.State(
        leader=True,
        containers={testing.Container("server", can_connect=can_connect)},
        relations={provider_relation(*results, ca=ca)},
    )


def configure(context, state, **config):
    return context.run(context.on.config_changed(), dataclasses.replace(state, config=config))


def command(state):
    return state.get_container("server").plan.services["server"].command


def request(state):
    return state.get_relations("ingress")[0].local_app_data


def test_bitwarden_asks_for_the_vault_and_its_hub(bitwarden):
    url = "https://vault.example.com/"
    state = deployed(ready("web", url), ready("hub", url + "notifications/hub"))
    state = configure(bitwarden, state, hostname="vault.example.com")
    common = {"host": "vault.example.com", "tls": True}
    assert requested_routes(state.get_relations("ingress")[0]) == {
        "web": Route("web", 80, **common),
        "hub": Route("hub", 3012, path="/notifications/hub", websocket=True, **common),
    }
    assert command(state).endswith("--http 80 3012")
    assert state.opened_ports == {testing.TCPPort(80), testing.TCPPort(3012)}
    assert state.unit_status == testing.ActiveStatus(url)


@pytest.mark.parametrize("config", [{"hostname": "http://vault"}, {"web-port": 70000}])
def test_bad_config_blocks_bitwarden_and_changes_nothing(bitwarden, config):
    before = configure(bitwarden, deployed())
    after = configure(bitwarden, before, **config)
    assert after.unit_status.name == "blocked"
    assert str(*config.values()) in after.unit_status.message
    assert (request(after), command(after)) == (request(before), command(before))


def test_echo_sends_a_bad_route_and_shows_the_providers_answer(echo):
    routes = [{"name": "web", "port": 8080}, {"name": "bad", "port": "abc"}]
    state = deployed(ready("web", "http://a/"), refused("bad", "invalid", "port 'abc'"))
    state = configure(echo, state, routes=json.dumps(routes))
    assert json.loads(request(state)["routes"]) == routes
    assert state.unit_status == testing.BlockedStatus("route bad refused (invalid): port 'abc'")
    assert command(state).endswith("--http 8080")


@pytest.mark.parametrize(
    "config",
    [
        {"routes": "[{name: web"},
        {"routes": "name: web"},
        {"routes": "[" * 5000},
        {"routes": f"[{'x' * 70_000}]"},
        {"certificate": "not PEM"},
    ],
)
def test_unreadable_config_blocks_echo_and_changes_nothing(echo, config):
    before = configure(echo, deployed(), routes="[{name: a, port: 81}]")
    after = configure(echo, before, **config)
    assert after.unit_status.name == "blocked"
    assert next(iter(config)) in after.unit_status.message
    assert (request(after), command(after)) == (request(before), command(before))


def test_echo_changes_its_server_only_for_a_new_port(echo):
    first = configure(echo, deployed(), routes="[{name: a, port: 81}, {name: b, port: 82}]")
    second = configure(echo, first, routes="[{name: c, port: 82, path: /x, protocol: h2c}]")
    third = configure(echo, second, routes="[{name: c, port: 83, protocol: tcp}]")
    assert command(second) == command(first)
    assert second.opened_ports == {testing.TCPPort(82)}
    assert command(third) == command(first) + " --tcp 83"


def test_echo_signs_its_own_certificate_unless_given_one(echo):
    def pushed(state):
        return state.get_container("server").get_filesystem(echo) / "srv" / "echo.pem"

    routes = "[{name: a, port: 8443, protocol: https}]"
    own = pushed(configure(echo, deployed(), routes=routes))
    ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(own)
    pem = own.read_text()
    assert pushed(configure(echo, deployed(), routes=routes, certificate=pem)).read_text() == pem


def test_echo_reports_urls_results_and_cas(echo):
    state = deployed(ready("a", "http://a/"), ready("b", "http://b/"), ca="PEM")
    state = configure(echo, state, routes="[{name: a, port: 81}, {name: b, port: 81, path: /b}]")
    assert state.unit_status == testing.ActiveStatus("http://a/ http://b/")
    echo.run(echo.on.action("get-routes"), state)
    assert json.loads(echo.action_results["cas"]) == ["PEM"]
    assert json.loads(echo.action_results["routes"]) == [
        {"name": name, "state": "ready", "url": f"http://{name}/"} for name in "ab"
    ]


@pytest.mark.parametrize("charm", ["echo", "bitwarden"])
def test_a_charm_asks_before_its_container_is_up(charm, request):
    state = configure(request.getfixturevalue(charm), deployed(can_connect=False))
    assert "web" in requested_routes(state.get_relations("ingress")[0])
    assert state.unit_status == testing.WaitingStatus("waiting for the server container")
