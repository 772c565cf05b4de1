"""Config, actions, secrets and reports, on one application that all these tests share."""

import json

import jubilant
import pytest

from tests.lab.probe import CHARM, Hooks, deploy, names, python


@pytest.fixture(scope="module")
def juju(lab):
    with lab.model("lab-verbs") as model:
        deploy(model, "app")
        yield model


def test_config_is_typed_and_wakes_the_charm_only_when_it_changes(juju):
    hooks = Hooks(juju)
    juju.config("app", {"number": 7, "flag": True})
    juju.config("app", {"number": 7})
    assert names(hooks.take()) == ["config-changed"]
    assert juju.config("app") == {"hooks": "{}", "number": 7, "flag": True}
    juju.config("app", reset=["number", "flag"])
    assert python(juju, "app/0", "result = dict(model.config)") == {"hooks": "{}", "number": 1}


def test_expose_needs_a_hostname_and_the_charm_sees_neither(juju):
    hooks = Hooks(juju)
    with pytest.raises(jubilant.CLIError, match="juju-external-hostname"):
        juju.cli("expose", "app")
    juju.config("app", {"juju-external-hostname": "app.test"})
    juju.cli("expose", "app")
    assert juju.status().apps["app"].exposed
    assert juju.cli("config", "app", "juju-external-hostname") == "app.test\n"
    assert juju.config("app", app_config=True)["juju-external-hostname"] == "app.test"
    assert "juju-external-hostname" not in python(juju, "app/0", "result = list(model.config)")
    juju.cli("unexpose", "app")
    assert not juju.status().apps["app"].exposed
    assert hooks.take() == []


def test_only_show_application_says_whom_an_application_is_exposed_to(juju):
    def rules():
        shown = json.loads(juju.cli("show-application", "app", "--format", "json"))["app"]
        assert shown["exposed"] == ("exposed-endpoints" in shown)
        return shown.get("exposed-endpoints")

    everyone = {"expose-to-cidrs": ["0.0.0.0/0", "::/0"]}
    juju.config("app", {"juju-external-hostname": "app.test"})
    juju.cli("expose", "app", "--to-cidrs", "::/0")
    assert rules() == {"": everyone}
    juju.cli("expose", "app", "--to-cidrs", "192.168.0.1/16, 10.0.0.0/8")
    juju.cli("expose", "app", "--endpoints", "in", "--to-spaces", "alpha")
    juju.cli("expose", "app", "--endpoints", "out")
    assert rules() == {
        "": {"expose-to-cidrs": ["10.0.0.0/8", "192.168.0.1/16"]},
        "in": {"expose-to-spaces": ["alpha"]},
        "out": everyone,
    }
    assert "exposed-endpoints" not in juju.cli("status", "--format", "json")
    for flag, value in (("--to-cidrs", "10.0.0.1"), ("--to-spaces", "dmz"), ("--endpoints", "x")):
        with pytest.raises(jubilant.CLIError, match=f'"{value}"'):
            juju.cli("expose", "app", flag, value)
    juju.cli("unexpose", "app", "--endpoints", "in,out")
    assert list(rules()) == [""]
    juju.cli("unexpose", "app")
    assert rules() is None


def test_only_exec_shows_opened_ports(juju):
    python(juju, "app/0", "charm.unit.set_ports(81, 443)")
    assert juju.exec("opened-ports", unit="app/leader").stdout == "81/tcp\n443/tcp\n"
    assert juju.cli("exec", "--application", "app", "opened-ports") == "81/tcp\n443/tcp\n"
    assert juju.status().apps["app"].units["app/0"].open_ports == []
    assert juju.show_unit("app/0").opened_ports == []


def test_actions_give_text_results_and_report_failures(juju):
    code = "event.set_results({'a': {'b': event.params['count']}}); event.log('hello')"
    task = juju.run("app/leader", "python", {"code": code})
    assert (task.results["a"], task.log) == ({"b": "3"}, ["hello"])
    with pytest.raises(jubilant.TaskError) as failure:
        python(juju, "app/0", "event.fail('no luck')")
    assert failure.value.task.message == "no luck"
    with pytest.raises(TimeoutError):
        juju.run("app/0", "python", {"code": "import signal; signal.pause()"}, wait=0.2)
    with pytest.raises(ValueError, match="not defined"):
        juju.run("app/0", "absent")
    assert not juju.status().apps["app"].is_error


def test_a_user_secret_is_read_once_granted_and_tracked_by_revision(juju):
    uri = juju.add_secret("token", {"word": "one"})
    juju.config("app", {"token": uri})
    read = "result = model.get_secret(id=model.config['token']).get_content(refresh={})".format
    with pytest.raises(jubilant.TaskError, match="permission denied"):
        python(juju, "app/0", read(False))

    hooks = Hooks(juju)
    juju.grant_secret("token", "app")
    juju.update_secret(uri, {"word": "two"})
    assert hooks.take() == []
    assert python(juju, "app/0", read(False)) == {"word": "two"}
    juju.update_secret(uri, {"word": "three"})
    assert names(hooks.take()) == ["secret-changed"]
    assert python(juju, "app/0", read(False)) == {"word": "two"}
    assert python(juju, "app/0", read(True)) == {"word": "three"}
    assert juju.show_secret("token", reveal=True, revision=1).content == {"word": "one"}
    juju.config("app", reset="token")


def test_an_owner_hears_of_a_revision_that_nobody_tracks(juju):
    hooks = Hooks(juju)
    python(juju, "app/0", "charm.app.add_secret({'word': 'one'}).set_content({'word': 'two'})")
    assert names(hooks.take()) == ["secret-remove"]


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("charm.unit.open_port('icmp')", "icmp"),
        ("charm.app.add_secret({'word': 'x' * 800_000})", "too large"),
        ("model.get_relation('peers').data[charm.app]['key'] = 'x' * 17_000_000", "over 16 MB"),
    ],
)
def test_juju_s_limits_hold(juju, code, error):
    with pytest.raises(jubilant.TaskError, match=error):
        python(juju, "app/0", code)


def test_the_status_table_reads_like_juju_s(juju):
    python(juju, "app/0", "charm.unit.status = ops.ActiveStatus('fine'); charm.unit.set_ports(81)")
    rows = [line.split() for line in juju.cli("status", "--relations").splitlines()]
    address = juju.show_unit("app/0").address
    heading = rows.index(["Unit", "Workload", "Agent", "Address", "Ports", "Message"])
    assert rows[heading + 1] == ["app/0*", "active", "idle", address, "fine"]
    assert rows[-1] == ["app:peers", "app:peers", "probe-peers", "peer"]
    assert juju.version().tuple >= (3, 6, 2)


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (["config", "app", "number=many"], 'option "number" expected int, got "many"'),
        (["config", "app", "nubmer=1"], 'unknown option "nubmer"'),
        (["deploy", "nowhere"], 'no charm at "nowhere"'),
        (["deploy", CHARM / "src"], "is not a charm"),
        (["deploy", CHARM, "app"], "already exists"),
        (["deploy", CHARM, "my_app"], 'invalid application name "my_app"'),
        (["deploy", CHARM, "new", "--resource", "imag=x"], 'unrecognized resource "imag"'),
        (["endpoints", "app"], "no LoadBalancer Service"),
        (["exec", "--unit", "app/0", "hostname"], "only opened-ports"),
        (["fire", "app/0", "update"], '"update" is not a hook'),
        (["fire", "app/3", "start"], 'unit "app/3" not found'),
        (["integrate", "app", "absent"], 'application "absent" not found'),
        (["run", "app/0", "python", "count=x"], '"code" is required; "count" must be of type'),
        (["trust", "app"], "--scope=cluster"),
    ],
)
def test_a_mistake_is_named(lab, juju, arguments, error):
    done = lab.run(*arguments, "-m", juju.model)
    assert done.returncode == 1
    assert done.stderr.startswith("ERROR ") and error in done.stderr
