"""What a pod has of its own: files, a name, an account and packages."""

import shutil
import sys
from pathlib import Path

import pytest

from juju_lab.home import Home
from juju_lab.sandbox import isolation
from tests.lab.probe import CHARM, deploy, eventually, python


@pytest.fixture(scope="module")
def pods(lab):
    with lab.model("lab-isolation") as model:
        deploy(model, "app", num_units=2)
        yield model


@pytest.fixture
def isolated(lab, pods):
    if (reason := Home(lab.home).no_isolation).exists():
        pytest.skip(reason.read_text())
    return pods


def test_what_a_pod_writes_stays_in_that_pod(isolated, tmp_path):
    for name in ("edited", "deleted"):
        (tmp_path / name).write_text("machine")

    def touch(name):
        return f"sh -c 'touch {tmp_path}/{name}; exec sleep 600'"

    layer = {
        "services": {"writer": {"override": "replace", "command": touch("service")}},
        "checks": {
            "writer": {
                "override": "replace",
                "period": "1s",
                "exec": {"command": f"touch {tmp_path}/check"},
            }
        },
    }
    python(
        isolated,
        "app/0",
        f"""
        import pathlib, subprocess
        folder = pathlib.Path({str(tmp_path)!r})
        (folder / "edited").write_text("pod")
        (folder / "deleted").unlink()
        (folder / "hook").touch()
        subprocess.run(["touch", folder / "child"], check=True)
        box.exec(["touch", str(folder / "exec")]).wait()
        box.add_layer("writer", {layer!r})
        box.start("writer")
        """,
    )
    look = f"""
        import pathlib
        result = {{p.name: p.read_text() for p in pathlib.Path({str(tmp_path)!r}).iterdir()}}
    """
    written = dict.fromkeys(("hook", "child", "exec", "service", "check"), "") | {"edited": "pod"}
    eventually(lambda: python(isolated, "app/0", look) == written)
    untouched = {"edited": "machine", "deleted": "machine"}
    assert python(isolated, "app/1", look) == untouched
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == untouched
    python(isolated, "app/0", "box.stop_checks('writer')")


def test_a_sandbox_writes_to_its_pod_s_files_too(isolated, tmp_path, monkeypatch):
    (program := tmp_path / "image/usr/bin/write").parent.mkdir(parents=True)
    program.write_text(f"#!/bin/sh\necho sandbox >/.host{tmp_path}/note")
    program.chmod(0o700)
    monkeypatch.setenv("JUJU_LAB_IMAGES", str(tmp_path / "image"))
    deploy(isolated, "boxed")
    code = f"box.exec(['write']).wait(); result = open('{tmp_path}/note').read()"
    assert python(isolated, "boxed/0", code) == "sandbox\n"
    assert not (tmp_path / "note").exists()


def test_only_the_model_s_folder_is_the_machine_s_and_writable(lab, isolated):
    table = python(isolated, "app/0", "result = open('/proc/self/mountinfo').read()")
    writable = {}
    for line in table.splitlines():
        mount, _, filesystem = line.partition(" - ")
        path, options = mount.split()[4:6]
        if "rw" in options.split(","):
            writable[path] = filesystem.split()[1]
    assert writable["/"] == "pod"
    (shared,) = [path for path, source in writable.items() if source != "pod"]
    assert Path(shared).parent == Home(lab.home).state / "models"


def test_a_pod_has_its_account_s_files_and_its_hostname(isolated):
    code = """
        import httpx2, socket, ssl
        account = "/var/run/secrets/kubernetes.io/serviceaccount/"
        namespace, token = open(account + "namespace").read(), open(account + "token").read()
        server = "{KUBERNETES_SERVICE_HOST}:{KUBERNETES_SERVICE_PORT}".format(**os.environ)
        pod = httpx2.get(
            f"https://{server}/api/v1/namespaces/{namespace}/pods/{socket.gethostname()}",
            headers={"Authorization": f"Bearer {token}"},
            verify=ssl.create_default_context(cafile=account + "ca.crt"),
        ).json()
        result = pod["status"]["podIP"], socket.gethostbyname(socket.getfqdn())
    """
    address = isolated.status().apps["app"].units["app/1"].address
    assert python(isolated, "app/1", code) == [address, address]


def test_getfqdn_is_the_pod_s_name(pods):
    name = python(pods, "app/1", "import socket; result = socket.getfqdn()")
    assert name == f"app-1.app-endpoints.{pods.model}.svc.cluster.local"


def test_a_charm_s_own_packages_win_except_ops(pods, tmp_path):
    source = shutil.copytree(CHARM, tmp_path / "probe")
    packages = source / "venv/lib/python{}.{}/site-packages".format(*sys.version_info)
    packages.mkdir(parents=True)
    # The hook server imports the first ahead of time, and `ops` imports the second.
    for name in ("jinja2", "websocket", "ops"):
        (packages / f"{name}.py").write_text("OWN = True\nWebSocket = object")
    pods.deploy(source, "own")
    code = """
        import jinja2
        result = [hasattr(module, "OWN") for module in (jinja2, ops.pebble.websocket, ops)]
    """
    assert python(pods, "own/0", code) == [True, True, False]
    assert python(pods, "app/0", code) == [False, False, False]


def test_a_machine_with_no_namespaces_gives_its_reason(isolated, tmp_path, monkeypatch):
    assert isolation.why_unavailable(tmp_path) is None
    # A limit that holds only inside this one new namespace.
    forbid = 'echo 0 >/proc/sys/user/max_user_namespaces && exec "$@"'
    confined = ("unshare", "--map-root-user", "sh", "-c", forbid, "sh", *isolation._SCRIPT)
    monkeypatch.setattr(isolation, "_SCRIPT", confined)
    assert "unshare: No space left" in str(isolation.why_unavailable(tmp_path))
