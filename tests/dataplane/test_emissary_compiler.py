"""The extension inside Emissary's real compiler, and the unit tests' stand-in beside that."""

import json
import os
import subprocess

import pytest
import yaml

from any_ingress.rendering.renderer import Renderer
from juju_lab.sandbox.sandbox import find_image
from tests.dataplane.emissary_extension import push
from tests.unit.controllers.test_ambassador import CONTROLLER, OWN, place
from tests.unit.controllers.test_ambassador_extension import compiled, objects_of, specs_in

IMAGE = find_image(CONTROLLER.program, os.environ)
pytestmark = pytest.mark.skipif(
    not IMAGE, reason=f"needs {CONTROLLER.program} in a folder of JUJU_LAB_IMAGES"
)

COMPILE = """
import json, logging, sys
from ambassador.compile import Compile
config = Compile(logging.getLogger(), sys.stdin.read(), k8s=True)["xds"]
served = config.split_config()[1]
del served["@type"]
routes = [{k: v for k, v in route.items() if k[0] != "_"} for route in config.routes]
json.dump({"routes": routes, "given": config.static_resources, "served": served}, sys.stdout)
"""
ROUTES = [
    place(path="/app", rewrite="/", request_headers={"X-Auth-User": "ours"}),
    place(host="*.b.test", path="/wild"),
    place(host=None),
]


@pytest.fixture(scope="module")
def objects():
    renderer = Renderer(OWN, CONTROLLER)
    found = renderer.provider_objects("NodePort", {}, False)[:3]
    for number, resolved in enumerate(ROUTES):
        found += renderer.site(resolved.site, tls=False)
        found += json.loads(json.dumps(objects_of(resolved)).replace("echo-web", f"web{number}"))
    return found


def unpacked(objects):
    """Emissary's watcher takes the objects out of annotations before its compiler sees them."""
    for item in objects:
        if item["kind"] != "Service":
            yield item
            continue
        for spec in specs_in([item]):
            head = {key: spec.pop(key) for key in ("apiVersion", "kind")}
            metadata = {"name": spec.pop("name"), "namespace": item["metadata"]["namespace"]}
            yield head | {"metadata": metadata, "spec": spec}


@pytest.fixture(scope="module")
def real(objects, tmp_path_factory):
    folder = tmp_path_factory.mktemp("extension")
    push(folder)
    environment = {"PYTHONPATH": folder, "AMBASSADOR_CONFIG_BASE_DIR": folder}
    done = subprocess.run(
        [(IMAGE / "usr/local/bin/diagd").resolve().with_name("python"), "-c", COMPILE],
        input=yaml.safe_dump_all(unpacked(objects)).encode(),
        env=environment | {"AMBASSADOR_ID": OWN.ingress_class},
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(done.stdout)


def fields(value, path=""):
    """Return the path of each field that has a value, without the positions in lists."""
    if isinstance(value, dict):
        return {found for key, item in value.items() for found in fields(item, f"{path}/{key}")}
    if isinstance(value, list):
        return {found for item in value for found in fields(item, path)}
    return set() if value is None else {path}


def test_the_unit_tests_stand_in_has_only_fields_that_the_compiler_writes(objects, real):
    _, *specs = specs_in(o for o in objects if o["kind"] in ("Service", "Mapping"))
    given, routes = compiled(specs, None)
    given["listeners"] = given["listeners"][:1]  # The other has certificates.
    assert fields(routes) - fields(real["routes"]) == set()
    assert fields(given) - fields(real["given"]) == set()


def test_envoy_accepts_what_the_extension_has_made(real, tmp_path):
    served = real["served"]
    assert "HeaderMutationPerRoute" in json.dumps(served), "the extension did not run"
    # Only the xDS server can supply endpoints.
    for cluster in served["static_resources"]["clusters"]:
        if cluster.pop("eds_cluster_config", None):
            cluster["type"] = "STATIC"
    (tmp_path / "envoy.json").write_text(json.dumps(served))
    command = [IMAGE / "usr/local/bin/envoy", "--mode", "validate", "-c", tmp_path / "envoy.json"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-2000:]
