"""The order of hooks, and what is kept between them."""

import json
import shutil

import jubilant
import pytest

from juju_lab.juju import charms
from tests.lab.probe import CHARM, Hooks, deploy, eventually, names, python


def test_the_hooks_of_a_unit_s_life(lab, juju):
    hooks = Hooks(juju)
    deploy(juju, "app", num_units=2)
    started = hooks.take()
    begin, end = (
        ["install", "peers-relation-created"],
        ["config-changed", "start", "box-pebble-ready"],
    )
    joined = ["peers-relation-joined", "peers-relation-changed"]
    assert names(started, "app/0") == [*begin, "leader-elected", *end, *joined]
    assert names(started, "app/1") == [*begin, "leader-settings-changed", *end, *joined]
    assert len({unit.address for unit in juju.status().apps["app"].units.values()}) == 2

    python(juju, "app/leader", "model.get_relation('peers').data[charm.app]['key'] = 'value'")
    assert [(hook["unit"], hook["app-data"]) for hook in hooks.take()] == [
        ("app/0", {"key": "value"}),
        ("app/1", {"key": "value"}),
    ]

    with pytest.raises(jubilant.TaskError, match="not the leader"):
        python(juju, "app/1", "charm.app.add_secret({'word': 'one'})")

    deploy(juju, "client")
    juju.integrate("app:out", "client")
    lab.fire(juju.model, "app/1", "leader-elected")
    hooks.take()
    juju.cli("scale-application", "app", "1")
    left = hooks.take()
    leaving = [hook for hook in left if hook["unit"] == "app/1"]
    assert names(leaving) == ["out-relation-departed", "out-relation-broken", "stop", "remove"]
    assert {(h["leader"], h["goal"], h["planned"]) for h in leaving} == {(True, "dying", 1)}
    assert leaving[0]["departing"] == "app/1"
    assert names(left, "app/0") == ["leader-elected", "peers-relation-departed"]
    assert names(left, "client/0") == ["in-relation-departed"]

    juju.remove_unit("app", num_units=1)
    assert hooks.take("app/0")[-1]["planned"] == 0
    juju.add_unit("app")
    assert names(hooks.take("app/0"))[:3] == [*begin, "out-relation-created"]
    peer_data = "result = dict(model.get_relation('peers').data[charm.app])"
    assert python(juju, "app/0", peer_data) == {"key": "value"}


def test_state_lasts_until_the_pod_is_replaced(lab, juju, tmp_path):
    source = shutil.copytree(CHARM, tmp_path / "probe")
    juju.deploy(source, "app", config={"hooks": json.dumps({"start": "event.defer()"})})
    hooks = Hooks(juju)
    first = python(
        juju,
        "app/0",
        """
        charm.stored.word = "kept"
        box.push("/note", "kept")
        charm.unit.set_ports(8080)
        charm.unit.status = ops.BlockedStatus("kept")
        os.leftover = result = os.getpid()
        """,
    )
    assert names(hooks.take()) == ["start"]
    look = "result = getattr(charm.stored, 'word', None), box.exists('/note')"
    assert python(juju, "app/0", look) == ["kept", True]
    pid, leftover = python(juju, "app/0", "result = os.getpid(), hasattr(os, 'leftover')")
    assert pid != first and not leftover

    with (source / "src" / "charm.py").open("a") as file:
        file.write("\nProbe.edition = 2\n")
    edition = "result = getattr(charm, 'edition', 1)"
    assert python(juju, "app/0", edition) == 1
    juju.config("app", reset="hooks")
    hooks.take()
    juju.refresh("app", path=source)
    replaced = ["stop", "upgrade-charm", "config-changed", "start", "box-pebble-ready"]
    assert names(hooks.take()) == replaced
    assert python(juju, "app/0", edition) == 2
    assert python(juju, "app/0", look) == [None, False]
    unit = juju.status().apps["app"].units["app/0"]
    assert unit.workload_status.message == "kept"
    assert juju.exec("opened-ports", unit="app/0").stdout.split() == ["8080/tcp"]

    lab.kubectl("delete", "pod", "-n", juju.model, "app-0")
    assert names(hooks.take()) == replaced


def test_a_failed_hook_commits_nothing_and_is_retried(lab, juju, tmp_path):
    # A pod sees a change to the content of a file, but may remember that one was absent.
    (cure := tmp_path / "cure").touch()
    code = (
        "model.get_relation('peers').data[charm.app]['key'] = 'value'\n"
        "charm.app.add_secret({'word': 'one'})\n"
        f"os.stat(open({str(cure)!r}).read())"
    )
    deploy(juju, "app", {"update-status": code, "stop": "os.kill(os.getpid(), 9)"})
    with pytest.raises(jubilant.CLIError, match="FileNotFoundError"):
        lab.fire(juju.model, "app/0", "update-status")
    status = juju.status().apps["app"]
    assert status.is_error
    assert status.units["app/0"].workload_status.message == 'hook failed: "update-status"'
    assert "Traceback" in juju.debug_log()
    assert juju.show_unit("app/0").relation_info[0].app_data == {}
    assert juju.secrets() == []

    cure.write_text("/")
    eventually(lambda: not juju.status().apps["app"].is_error)
    assert juju.show_unit("app/0").relation_info[0].app_data == {"key": "value"}
    assert len(juju.secrets()) == 1

    assert "was killed" in lab.run("remove-application", "-m", juju.model, "app").stderr
    assert juju.status().apps["app"].life == "dying"
    juju.cli("resolved", "app/0", "--no-retry")
    assert juju.status().apps == {}


def test_a_packed_charm_brings_its_libraries_and_resources(juju, tmp_path):
    source = shutil.copytree(CHARM, tmp_path / "probe")
    (source / "lib").mkdir()
    (source / "lib" / "packed.py").write_text("WORD = 'packed'")
    packed = shutil.move(shutil.make_archive(source, "zip", source), tmp_path / "probe.charm")
    juju.deploy(packed)
    assert python(juju, "probe/0", "from packed import WORD as result") == "packed"

    fetch = "result = model.resources.fetch('image').read_text()"
    with pytest.raises(jubilant.TaskError, match="ModelError"):
        python(juju, "probe/0", fetch)
    juju.refresh("probe", resources={"image": "example.test/probe:1"})
    assert "registrypath: example.test/probe:1" in python(juju, "probe/0", fetch)
    juju.cli("attach-resource", "probe", "image=example.test/probe:2")
    assert "registrypath: example.test/probe:2" in python(juju, "probe/0", fetch)


def test_a_charm_s_copy_has_the_files_that_its_links_name(tmp_path):
    source = shutil.copytree(CHARM, tmp_path / "probe")
    (tmp_path / "shared.py").write_text("SHARED = True")
    (source / "src" / "shared.py").symlink_to("../../shared.py")
    (source / "src" / "dangling.py").symlink_to("nowhere")
    (source / ".venv").mkdir()
    copy = charms.load(source, source / "home" / "copy").folder
    assert (copy / "src" / "shared.py").read_text() == "SHARED = True"
    assert not {"dangling.py", ".venv", "home"} & {path.name for path in copy.rglob("*")}
