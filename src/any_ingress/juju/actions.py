"""The actions that read the cluster. They change nothing, and work on any unit."""

import dataclasses
import datetime

import ops

from .. import controllers
from ..kube.client import Cluster
from ..kube.errors import ClusterError
from ..kube.record_format import Record
from ..kube.records import Records
from ..model import names
from ..reconcile import swap
from ..reconcile.trace import NoMatchError, Tracer
from ..settings import Settings
from . import identity, results
from .certificates import JujuCertificates
from .peers import Peers


class ActionError(Exception):
    """What the operator is told when an action fails."""


class Actions:
    """Each method takes an action's parameters and returns its results."""

    def __init__(self, model: ops.Model, peers: Peers, settings: Settings):
        self._now = datetime.datetime.now(datetime.UTC)
        self._certificates = JujuCertificates(model, peers, settings.tls_certificates, self._now)
        self._provider = dataclasses.replace(
            identity.provider(model, settings), first_controller=peers.first_controller or ""
        )
        self._in_use = peers.prepared_controllers or [settings.controller]
        self._cluster = Cluster(self._provider.name)

    def list_routes(self, model: str = "") -> dict[str, str]:
        routes = []
        for record in self._records():
            if model in ("", record.consumer.model):
                whose = {"model": record.consumer.model, "app": record.consumer.app}
                routes += [whose | dict(verdict) for verdict in record.verdicts]
        return results.in_parts("routes", routes)

    def check_swap(self, controller: str) -> dict[str, str]:
        if controller not in controllers.available():
            choices = ", ".join(controllers.available())
            raise ActionError(f"controller {controller!r} must be one of {choices}")
        wanted = controllers.load(controller)
        provider = dataclasses.replace(
            self._provider, backend_cas=self._certificates.backend_cas()
        )
        if not provider.foreign_class:
            obstacle = swap.cluster_obstacle(self._cluster, provider, wanted)
            if obstacle:
                raise ActionError(obstacle)
        served = swap.served_routes(self._records())
        refused = []
        for resolved, problem in swap.refusals(served, wanted, provider):
            refused.append(
                {
                    "model": resolved.requested.model,
                    "app": resolved.requested.app,
                    "name": resolved.route.name,
                    "reason": problem.reason,
                    "message": problem.message,
                }
            )
        summary = f"{controller} would refuse {len(refused)} of the {len(served)} routes served"
        found = results.in_parts("refused", refused) | {"summary": summary}
        known = controllers.load(self._in_use[-1]).differences
        new = [f"- {text}" for name, text in wanted.differences.items() if name not in known]
        return found | {"differences": "\n".join(new) or "none"}

    def trace(self, app: str = "", model: str = "", url: str = "") -> dict[str, str]:
        if not (app or url):
            raise ActionError("give app=APP, app=MODEL.APP or url=URL")
        qualifier, _, app = app.replace("/", ".").rpartition(".")
        controller = controllers.standing_for(self._in_use)
        tracer = Tracer(self._cluster, self._provider, controller, self._now)
        try:
            return {"trace": tracer.trace(self._records(), qualifier or model, app, url)}
        except NoMatchError as error:
            raise ActionError(str(error)) from None

    def _records(self) -> list[Record]:
        records = Records(self._cluster, self._provider)
        records.load_all()
        found = records.loaded.values()
        return sorted(found, key=lambda r: (r.consumer.model, r.consumer.app, r.consumer.key))


def run(event: ops.ActionEvent, name: str, model: ops.Model, settings: Settings) -> None:
    try:
        actions = Actions(model, Peers(model), settings)
        results.set_results(event, getattr(actions, name)(**event.params))
    except (ActionError, ClusterError, names.NewerFormatError) as error:
        event.fail(str(error))
