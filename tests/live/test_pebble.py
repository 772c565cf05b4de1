"""Each controller's layer, as the charm writes it, under a real Pebble."""

import dataclasses
import json
import os
import pathlib
import shutil
import subprocess

import pytest
import yaml
from ops import pebble

from any_ingress import controllers
from any_ingress.juju import workload as sidecar
from any_ingress.rendering.renderer import Renderer
from juju_lab import programs
from juju_lab.sandbox.sandbox import find_image
from tests.support.lab import require_programs
from tests.support.placements import PROVIDER
from tests.support.sandbox import running_cluster
from tests.support.traffic import eventually

PEBBLE = shutil.which(os.environ.get("JUJU_LAB_PEBBLE", "pebble"))
pytestmark = pytest.mark.skipif(not PEBBLE, reason="needs pebble on PATH or in JUJU_LAB_PEBBLE")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with running_cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        cluster.add_namespace(PROVIDER.namespace)
        yield cluster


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
def test_pebble_runs_the_layer_and_its_check_passes(name, request, tmp_path):
    require_programs(name)
    cluster, controller = request.getfixturevalue("cluster"), controllers.load(name)
    provider = dataclasses.replace(PROVIDER, app=name)
    renderer = Renderer(provider, controller)
    apply(cluster, renderer.definitions())
    eventually(lambda: apply(cluster, renderer.provider_objects("ClusterIP", {}, False)))
    if not (image := find_image(controller.program, os.environ)):
        image, packaged = tmp_path / "image", pathlib.PurePath(controller.program).name
        put(image, controller.program, program=programs.require(packaged))

    with cluster.sandbox(PROVIDER.namespace, tmp_path / "container", image) as (site, sandbox):
        workload = controller.workload(provider, site.pod, site.address)
        layer = pebble.Layer(sidecar._layer(pebble.Plan(), workload))
        for path, text in {**workload.files, "/tmp/layer.yaml": layer.to_yaml()}.items():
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
            check = yaml.safe_load(run("check", sidecar.CHECK, "--refresh"))
            assert (check["status"], check["failures"]) == ("up", 0), check

        start("run", "--hold", "--verbose")
        eventually(lambda: run("add", "--combine", sidecar.LAYER, "/tmp/layer.yaml"))
        run("replan")
        eventually(check_passes)

        services = [line.split()[:3] for line in run("services").splitlines()[1:]]
        assert services == [[name, "enabled", "active"] for name in sorted(workload.services)]
        # The charm restarts a service whose entry in the plan differs from the one in its layer.
        assert pebble.Plan(run("plan")).services == layer.services
