"""What the cluster's own controller does to the API server: it has a class, and writes status."""

from any_ingress import controllers
from any_ingress.model import kinds
from any_ingress.model.gateways import GATEWAY_CLASS
from any_ingress.rendering.renderer import Renderer
from tests.support.kubernetes import manifest_of
from tests.support.lab_provider import APP
from tests.support.placements import PROVIDER
from tests.support.traffic import eventually

API = "gateway.networking.k8s.io/v1"
ADDRESS = "192.0.2.80"


def published_definitions(controller):
    """Return CRDs that have no schema, but are approved as the published ones are."""
    definitions = Renderer(PROVIDER, controllers.load(controller)).definitions()
    for definition in definitions:
        annotations = definition["metadata"].get("annotations", {})
        for key in annotations:
            annotations[key] = "https://github.com/kubernetes-sigs/gateway-api/pull/4530"
    return definitions


def await_verdicts(provider):
    """Run update-status in the lab until no verdict waits for the cluster's own controller."""

    def check():
        provider.lab.fire(provider.model, f"{APP}/0", "update-status")
        waiting = [route for route in provider.routes() if route["state"] == "waiting"]
        assert not waiting, waiting

    eventually(check, timeout=120)


def condition(kind, holder, status="True", reason=None):
    return {
        "type": kind,
        "status": status,
        "reason": reason or kind,
        "message": "",
        "observedGeneration": holder["metadata"].get("generation"),
    }


class ForeignController:
    """It accepts everything whenever it catches up, unless it is `stopped`."""

    def __init__(self, admin):
        self._admin = admin
        self.stopped = False
        self.catch_ups = 0

    def install(self, controller, name):
        class_kinds = controllers.load(controller).provider_kinds
        if kinds.INGRESS_CLASS in class_kinds:
            kind, spec = kinds.INGRESS_CLASS, {"controller": "example.test/theirs"}
        elif GATEWAY_CLASS in class_kinds:
            for definition in published_definitions(controller):
                self._admin.apply(definition)
            kind, spec = GATEWAY_CLASS, {"controllerName": "example.test/theirs"}
        else:
            return
        self._admin.apply(manifest_of(kind.api_version, kind.name, None, name, spec=spec))

    def catch_up(self):
        self.catch_ups += 1
        if self.stopped:
            return
        for plural in ("gateways", "listenersets"):
            for parent in self._admin.list(f"/apis/{API}/{plural}", ""):
                status = {"conditions": [condition("Programmed", parent)]}
                if plural == "gateways":
                    status["addresses"] = [{"type": "IPAddress", "value": ADDRESS}]
                self._admin.patch(parent, {"status": status}, "/status")
        for route in self._admin.list(f"/apis/{API}/httproutes", ""):
            self.answer(route, condition("Accepted", route))

    def answer(self, route, *conditions):
        references = route["spec"]["parentRefs"]
        parents = [{"parentRef": each, "conditions": conditions} for each in references]
        self._admin.patch(route, {"status": {"parents": parents}}, "/status")
