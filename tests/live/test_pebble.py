"""Each controller's layer, as the charm writes it, under a real Pebble."""

import dataclasses
import json
import os
import pathlib
import re
import shutil
import signal
import subprocess

import pytest
import yaml
from ops import pebble

from any_ingress import controllers
from any_ingress.juju import layer as layers
from any_ingress.juju import workload as sidecar
from any_ingress.juju.integrations import logs
from any_ingress.model import HTTP_PORT, access_log
from any_ingress.rendering.renderer import Renderer
from juju_lab import programs
from juju_lab.sandbox.sandbox import find_image
from tests.support.lab import require_programs
from tests.support.loki import running_loki
from tests.support.placements import PROVIDER
from tests.support.sandbox import running_cluster
from tests.support.traffic import Client, eventually

PEBBLE = shutil.which(os.environ.get("JUJU_LAB_PEBBLE", "pebble"))
LOKI_URL = f"http://loki.{PROVIDER.namespace}.svc.cluster.local/loki/api/v1/push"
pytestmark = pytest.mark.skipif(not PEBBLE, reason="needs pebble on PATH or in JUJU_LAB_PEBBLE")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with running_cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        cluster.add_namespace(PROVIDER.namespace)
        yield cluster


@pytest.fixture(scope="module")
def loki(cluster):
    with running_loki() as loki:
        cluster.add_service(PROVIDER.namespace, "loki", *loki.address)
        yield loki


def assert_a_request_is_logged(address, loki, name):
    """The path is longer than the 4 KiB at which Pebble splits a line."""
    client = Client({"http": f"{address}:{HTTP_PORT}"})
    answer = eventually(lambda: client.request(f"http://nobody.test/{name}/{'a' * 5000}?hush"))
    labels, line = eventually(lambda: loki.find(f"/{name}/aaa"), timeout=30)
    entry = json.loads(line)
    assert entry.keys() == set(access_log.FIELDS) and "hush" not in line
    assert (entry["host"], entry["status"], answer.status) == ("nobody.test", 404, 404)
    assert labels["juju_unit"] == "ingress/0"


def apply(cluster, objects):
    command = [programs.require("kubectl"), "--kubeconfig", cluster.api.server.kubeconfig]
    listed = json.dumps({"apiVersion": "v1", "kind": "List", "items": objects})
    done = subprocess.run([*command, "apply", "-f-"], input=listed, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def put(root, name, text=None, program=None):
    path = root / name.lstrip("/")
    path.parent.mkdir(parents=True, exist_ok=True)
    if program:
        path.symlink_to(f"/.host{os.path.realpath(program)}")
    else:
        path.write_text(text)


@pytest.mark.parametrize("name", controllers.available())
def test_pebble_runs_the_layer_forwards_its_log_and_drains_first(name, request, tmp_path):
    require_programs(name)
    cluster, controller = request.getfixturevalue("cluster"), controllers.load(name)
    loki = request.getfixturevalue("loki")
    provider = dataclasses.replace(PROVIDER, app=name)
    renderer = Renderer(provider, controller)
    apply(cluster, renderer.definitions())
    eventually(lambda: apply(cluster, renderer.provider_objects("ClusterIP", {}, False)))
    if not (image := find_image(controller.program, os.environ)):
        image, packaged = tmp_path / "image", pathlib.PurePath(controller.program).name
        put(image, controller.program, program=programs.require(packaged))

    with cluster.sandbox(PROVIDER.namespace, tmp_path / "container", image) as (site, sandbox):
        workload = layers.with_drain(controller.workload(provider, site.pod), controller)
        check = layers.starting_check(workload.loaded_url or workload.health_url)
        layer = pebble.Layer(
            {
                "services": layers.services(pebble.Plan(), workload),
                "checks": {layers.CHECK: check},
                "log-targets": {"loki": logs.target(LOKI_URL, {"juju_unit": "ingress/0"})},
            }
        )
        files = {**workload.files, layers.ACCEPT_FILE: "2\n", "/tmp/layer.yaml": layer.to_yaml()}
        for path, text in files.items():
            put(site.root, path, text)
        put(site.root, "/charm/bin/pebble", program=PEBBLE)
        (site.root / "var/lib/pebble/default").mkdir(parents=True)

        def start(*arguments, **streams):
            command = ["/charm/bin/pebble", *arguments]
            return sandbox.start(command, {}, "", tmp_path / "pebble.log", **streams)

        def run(*arguments):
            process = start(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
            output = process.communicate()[0].decode()
            assert process.returncode == 0, output
            return output

        def check_passes():
            check = yaml.safe_load(run("check", layers.CHECK, "--refresh"))
            assert (check["status"], check["failures"]) == ("up", 0), check

        daemon = start("run", "--hold", "--verbose")
        eventually(lambda: run("add", "--combine", sidecar.LAYER, "/tmp/layer.yaml"))
        run("start", *workload.services)
        eventually(check_passes)
        assert_a_request_is_logged(site.address, loki, name)

        services = [line.split()[:3] for line in run("services").splitlines()[1:]]
        assert services == [[name, "enabled", "active"] for name in sorted(workload.services)]
        # The charm restarts a service whose entry in the plan differs from the one in its layer.
        assert pebble.Plan(run("plan")).services == layer.services

        os.killpg(daemon.pid, signal.SIGTERM)
        assert daemon.wait(60) == 0
        log = (tmp_path / "pebble.log").read_text()
        stopped = re.findall(r'Service "(\w+)" stopped$', log, re.MULTILINE)
        assert stopped[0] == layers.DRAIN, log
        assert "[drain]" not in log, "the script has complained"
        assert "SIGKILL" not in log
