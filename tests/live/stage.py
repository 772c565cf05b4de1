"""Puts cases of the behaviour table on a real provider, through real consumers, in the lab."""

import contextlib
import dataclasses
import json
import os
import pathlib

import pytest

from any_ingress import controllers
from juju_lab import programs
from juju_lab.sandbox.sandbox import find_image
from tests.live import behaviours, steps
from tests.support import pki, placements, traffic

APP = "ingress"


def require_programs(name):
    program = controllers.load(name).program
    packaged = pathlib.PurePath(program).name in programs.PACKAGES
    if not packaged and not find_image(program, os.environ):
        pytest.skip(f"{name} needs {program} in a folder of JUJU_LAB_IMAGES")


class Tenants:
    """The table's two applications, with the Secrets that its routes name."""

    def __init__(self, lab, jujus):
        self.lab, self.jujus = lab, jujus
        for model, juju in jujus.items():
            juju.deploy("echo", num_units=2 if model == behaviours.MODEL else 1)
        login = {"username": behaviours.USERNAME, "password": behaviours.PASSWORD}
        self._write_secret(behaviours.SECRET, "kubernetes.io/basic-auth", login)
        self.renew_certificate()
        pods = lab.get("pods", "-n", behaviours.MODEL, "-l", "app.kubernetes.io/name=echo")
        self.units = {
            pod["metadata"]["name"].replace("-", "/"): pod["status"]["podIP"]
            for pod in pods["items"]
        }

    def ask(self, cases):
        requests = [request for case in cases for request in case.requests()]
        for model, juju in self.jujus.items():
            routes = [route for whose, route in requests if whose == model]
            juju.config("echo", {"routes": json.dumps(routes)})

    def renew_certificate(self):
        identity = pki.self_signed(behaviours.OWN_HOST)
        self.certificate = identity.pem
        data = {"tls.crt": identity.pem, "tls.key": identity.key}
        self._write_secret(behaviours.OWN_SECRET, "kubernetes.io/tls", data)

    def _write_secret(self, name, kind, data):
        metadata = {"name": name, "namespace": behaviours.MODEL}
        secret = {"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "type": kind}
        self.lab.kubectl("apply", "-f", "-", stdin=json.dumps(secret | {"stringData": data}))


@contextlib.contextmanager
def tenants(lab):
    with lab.model(behaviours.MODEL) as first, lab.model(behaviours.NEIGHBOUR) as second:
        yield Tenants(lab, {behaviours.MODEL: first, behaviours.NEIGHBOUR: second})


class Stage:
    """One provider, related to the tenants."""

    def __init__(self, juju, tenants, controller, config):
        self.juju, self.tenants, self.lab = juju, tenants, tenants.lab
        self.controller = controllers.load(controller)
        self.model = juju.model
        self._foreign_class = config.get("ingress-class", "")
        table_needs = {
            "controller": controller,
            "max-routes": 500,
            "shared-hosts": behaviours.SHARED_HOSTS,
            "tcp-ports": ",".join(map(str, behaviours.TCP_PORTS)),
        }
        juju.deploy("any-ingress-k8s", APP, trust=True, config=table_needs | config)
        self.lab.cli("offer", f"{self.model}.{APP}:ingress", self.model)
        for consumer in tenants.jujus.values():
            consumer.cli("consume", f"{self.model}.{self.model}")
            consumer.integrate("echo", self.model)

    def verdicts(self):
        routes = json.loads(self.juju.run(f"{APP}/leader", "list-routes").results["routes"])
        return {route["name"]: route for route in routes}

    def client(self, endpoints=None):
        ca = self.juju.run(f"{APP}/leader", "get-ca").results["ca"]
        endpoints = endpoints or self.lab.endpoints(self.model, APP)
        return traffic.Client(endpoints, [ca, self.tenants.certificate])

    def scene(self, case, client):
        backends = [(model, route["port"]) for model, route in case.requests()]
        return steps.Scene(client, case.host, backends, self.tenants.units)

    def workload(self):
        """Return what would change if the controller were restarted."""
        services = self.lab.services(self.model, f"{APP}/0")["controller"]
        return {name: (service["pid"], service["starts"]) for name, service in services.items()}

    def lacks(self, case, **facts):
        """Return, for each route of a case, what the controller declares that it cannot do."""
        provider = dataclasses.replace(
            placements.PROVIDER, foreign_class=self._foreign_class, **facts
        )
        return {
            route["name"]: self.controller.unsupported(placements.place(route, model), provider)
            for model, route in case.requests()
        }


@contextlib.contextmanager
def stage(tenants, controller, config=None):
    name = f"{'foreign' if config and 'ingress-class' in config else 'own'}-{controller}"
    with tenants.lab.model(name) as juju:
        try:
            yield Stage(juju, tenants, controller, config or {})
        finally:
            juju.remove_application(APP)
