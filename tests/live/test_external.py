"""Consumers outside the cluster, which are served at their units' addresses."""

import contextlib
import json
import pathlib
import shutil
import subprocess
import sys

import pytest

from juju_lab import programs
from tests.support.external_machine import requests
from tests.support.foreign import ForeignController, published_definitions
from tests.support.kubernetes import Admin, KubeconfigServer
from tests.support.lab import CHARMS
from tests.support.lab_provider import lab_provider

ROOT = pathlib.Path(__file__).parents[2]


def test_the_objects(lab):
    def verdict():
        (route,) = provider.routes()
        return route

    def slices():
        label = "endpointslice.kubernetes.io/managed-by=any-ingress.io"
        found = lab.get("endpointslices", "-n", provider.model, "-l", label)["items"]
        return [
            ([e["addresses"][0] for e in s["endpoints"]], s["ports"][0]["port"]) for s in found
        ]

    # Nothing runs for this class, so nothing dials these addresses.
    with contextlib.closing(Admin(KubeconfigServer(lab.kubeconfig))) as admin:
        admin.define(published_definitions("traefik"))
        ForeignController(admin).install("traefik", "absent")
    config = {"ingress-class": "absent", "hostname": "edge.example.test"}
    with lab_provider(lab, "external-edge", config) as provider, lab.model("external") as tenant:
        tenant.deploy(CHARMS / "raw", "wiki", num_units=2, config=requests("192.0.2.1NUMBER"))
        provider.serve(tenant, ("wiki:app", "ingress"))
        refused = verdict()
        assert (refused["reason"], refused["fix-by"]) == ("unverified", "operator")
        assert "allow-external" in refused["message"]
        assert slices() == []

        provider.configure({"allow-external": True})
        assert verdict()["url"] == "http://edge.example.test/machines-wiki"
        assert slices() == [(["192.0.2.10", "192.0.2.11"], 8080)]
        (service,) = lab.get("services", "-n", provider.model, "-l", "any-ingress.io/route")[
            "items"
        ]
        assert "selector" not in service["spec"]

        tenant.cli("scale-application", "wiki", "1")
        assert slices() == [(["192.0.2.10"], 8080)]
        tenant.config("wiki", requests("127.0.0.9"))
        assert verdict()["reason"] == "no-backend"
        assert slices() == [(["192.0.2.10"], 8080)]

        provider.configure({"allow-external": False})
        assert (verdict()["reason"], slices()) == ("unverified", [])


def test_traffic_in_a_network_of_its_own(tmp_path):
    isolated = ["unshare", "--user", "--map-root-user", "--net"]
    if not (shutil.which("unshare") and shutil.which("ip")):
        pytest.skip("needs unshare and ip")
    if subprocess.run([*isolated, "true"], capture_output=True).returncode:
        pytest.skip("needs unprivileged user namespaces")
    for name in programs.PACKAGES:  # Nothing can be installed from inside.
        programs.require(name)

    command = [*isolated, sys.executable, "-m", "tests.support.external_machine", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == {"model": "machines", "unit": "wiki/0", "path": "/page"}
