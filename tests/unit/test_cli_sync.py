"""`any-ingress sync-exposed`, against answers in the form that Juju gives them."""

import json

import pytest
import yaml

from any_ingress.cli import main
from any_ingress.cli.juju import Juju
from any_ingress.interfaces import exposed
from any_ingress.settings import exposed_entries

MANUAL = """\
# Staff only.
- model: docs
  app: search   # not exposed in Juju
  port: 9200
  request-headers: {X-Debug: no}
"""


class FakeJuju:
    def __init__(self):
        self.models = {"docs": {}, "shop": {}}
        self.type = "caas"
        self.hostnames = {}
        self.option = ""
        self.writes = 0

    def expose(self, app, *ports, model="docs", hostname=None, endpoints=None):
        self.hostnames[app] = hostname
        self.models[model][app] = {
            "exposed": True,
            "exposed-endpoints": endpoints or {"": {"expose-to-cidrs": ["0.0.0.0/0", "::/0"]}},
            "units": {f"{app}/{n}": {"open-ports": list(ports)} for n in range(2)},
        }

    def unexpose(self, app, model="docs"):
        self.models[model][app]["exposed"] = False

    def run(self, *command):
        match command:
            case "status", "--format", "json", "--model", model:
                name = model.rpartition("/")[2]
                about = {"name": name, "type": self.type}
                return json.dumps({"model": about, "applications": self.models[name]})
            case "config", "--format", "json", "--model", "edge", "traefik":
                return json.dumps({"settings": {"exposed": {"value": self.option}}})
            case "config", "--format", "json", "--model", _, app:
                own = {"juju-external-hostname": {"value": self.hostnames[app]}}
                return json.dumps({"application-config": own if self.hostnames[app] else {}})
            case "config", "--model", "edge", "traefik", assignment:
                self.option = assignment.removeprefix("exposed=")
                self.writes += 1
                return ""
        raise AssertionError(command)

    def routes(self):
        """Read the option as the charm does."""
        return {
            f"{consumer.model}.{consumer.app}": [ask.route for ask in consumer.routes.values()]
            for consumer in exposed.read(exposed_entries(self.option)).values()
        }


@pytest.fixture
def juju(monkeypatch):
    fake = FakeJuju()
    monkeypatch.setattr(Juju, "run", fake.run)
    return fake


def sync(*arguments):
    return main(["sync-exposed", "edge.traefik", *(arguments or ["docs"])])


def test_expose_then_unexpose(juju, capsys):
    juju.expose("wiki", "8080/TCP", "53/udp", "icmp", hostname=" Wiki.Example.com ")
    assert sync("prod:admin/docs") == 0
    assert yaml.safe_load(juju.option) == [
        {
            "model": "docs",
            "app": "wiki",
            "source": "sync",
            "name": "exposed",
            "port": 8080,
            "host": "wiki.example.com",
        }
    ]
    assert (sync(), juju.writes) == (0, 1)
    juju.unexpose("wiki")
    assert (sync(), juju.option) == (0, "")
    assert capsys.readouterr().out.splitlines() == [
        "+ docs.wiki: port 8080 at wiki.example.com",
        "Nothing to change.",
        "- docs.wiki",
    ]


def test_a_dry_run_shows_the_change_and_makes_none(juju, capsys):
    juju.expose("wiki", "80/tcp")
    assert (sync("docs", "--dry-run"), juju.writes) == (0, 0)
    assert "+ docs.wiki: port 80 at its default URL" in capsys.readouterr().out


def test_only_its_own_entries_in_the_given_models_change(juju):
    juju.option = MANUAL
    juju.expose("wiki", "80/tcp")
    juju.expose("cart", "80/tcp", model="shop")
    sync("docs", "shop")
    juju.unexpose("wiki")
    del juju.models["shop"]["cart"]
    sync("docs")
    assert list(juju.routes()) == ["docs.search", "shop.cart"]
    sync("shop")
    assert juju.option == MANUAL


@pytest.mark.parametrize(
    "layout",
    [
        "\ufeff" + MANUAL.replace("\n", "\r\n"),
        "---\n" + MANUAL + "...",
        "  " + MANUAL.replace("\n", "\n  "),
        "[{model: docs, app: search, port: 9200, request-headers: {X-Debug: no}}]",
        '[{"model": "docs", "app": "search", "port": 9200, "request-headers": {"X-Debug": "no"}}]',
        "-\n  model: docs\n  app: old\n  source: sync\n  port: 1\n" + MANUAL,
    ],
)
def test_any_layout_keeps_its_meaning(juju, layout):
    juju.option = layout
    juju.expose("wiki", "80/tcp")
    assert sync() == 0
    routes = juju.routes()
    assert list(routes) == ["docs.search", "docs.wiki"]
    assert routes["docs.search"][0].request_headers == {"X-Debug": "no"}


@pytest.mark.parametrize("empty", ["", "[]", "null", "# nothing yet"])
def test_any_empty_option_can_be_added_to(juju, empty):
    juju.option = empty
    juju.expose("wiki", "80/tcp")
    assert (sync(), list(juju.routes())) == (0, ["docs.wiki"])


@pytest.mark.parametrize(
    ("ports", "found"), [([], "no TCP port"), (["80-81/tcp"], "ports 80, 81")]
)
def test_it_asks_for_a_port_once_and_syncs_the_rest(juju, capsys, ports, found):
    juju.expose("wiki", *ports)
    juju.expose("blog", "80/tcp")
    assert (sync(), list(juju.routes())) == (1, ["docs.blog"])
    assert f"{found}. Choose one with --port docs.wiki=PORT" in capsys.readouterr().err
    assert sync("docs", "--port", "docs.wiki=81") == 0
    assert sync() == 0
    assert juju.routes()["docs.wiki"][0].port == 81


def test_it_follows_juju_and_keeps_the_keys_that_the_operator_added(juju):
    juju.option = (
        "- {model: docs, app: wiki, source: sync, port: 1, host: a.test, basic-auth-secret: staff}"
    )
    juju.expose("wiki", "80/tcp")
    sync()
    (route,) = juju.routes()["docs.wiki"]
    assert (route.port, route.host, route.basic_auth_secret) == (80, None, "staff")


def test_a_bad_hostname_leaves_the_route_as_it_was(juju, capsys):
    juju.expose("wiki", "80/tcp", hostname="wiki.test")
    sync()
    juju.expose("wiki", "80/tcp", hostname="https://wiki.test")
    assert (sync(), juju.writes) == (1, 1)
    assert "docs.wiki is left as it was: host 'https://wiki.test'" in capsys.readouterr().err


def test_cidrs_become_an_allow_list(juju):
    juju.expose("wiki", "80/tcp", endpoints={"": {"expose-to-cidrs": ["10.0.0.0/8"]}})
    sync()
    assert juju.routes()["docs.wiki"][0].allow_from == ("10.0.0.0/8",)


@pytest.mark.parametrize(
    "endpoints",
    [
        {"": {"expose-to-spaces": ["dmz"]}},
        {"a": {"expose-to-cidrs": ["10.0.0.0/8"]}, "b": {"expose-to-cidrs": ["0.0.0.0/0"]}},
    ],
)
def test_a_limit_that_no_route_can_express_closes_the_route(juju, capsys, endpoints):
    juju.expose("wiki", "80/tcp")
    sync()
    juju.expose("wiki", "80/tcp", endpoints=endpoints)
    assert (sync(), juju.routes()) == (1, {})
    assert "docs.wiki is not served" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("state", "arguments", "message"),
    [
        ({"option": "- {model: docs"}, ["docs"], "must be mended first"),
        ({"type": "iaas"}, ["docs"], "docs is not a Kubernetes model"),
        ({}, ["docs", "--port", "docs.wikki=80"], "docs.wikki, which is not exposed"),
        (
            {"option": "- &a {model: docs, app: b, source: sync}\n- {<<: *a, source: me}"},
            ["docs"],
            "has an alias",
        ),
    ],
)
def test_an_error_changes_nothing(juju, capsys, state, arguments, message):
    juju.expose("wiki", "80/tcp")
    vars(juju).update(state)
    assert (sync(*arguments), juju.writes) == (2, 0)
    assert message in capsys.readouterr().err


def test_an_application_that_is_not_the_provider_is_named(juju, capsys):
    juju.expose("wiki", "80/tcp")
    assert main(["sync-exposed", "docs.wiki", "docs"]) == 2
    assert "docs.wiki has no option 'exposed'" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (None, "cannot run"),
        ("echo 'ERROR model not found' >&2; exit 1", "status failed: ERROR model not found"),
        ("echo Model Controller", "did not answer with a JSON object"),
    ],
)
def test_a_failing_cli_is_reported(tmp_path, monkeypatch, capsys, script, message):
    program = tmp_path / "juju"
    if script:
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
    monkeypatch.setenv("JUJU", str(program))
    assert sync() == 2
    assert message in capsys.readouterr().err
