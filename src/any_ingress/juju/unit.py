"""One unit's part: which controller it runs, when it restarts, and when it gets traffic.

The hook that starts a controller also labels its pod, so no later hook is needed for traffic.
"""

import dataclasses
import datetime
import functools
import logging
import pathlib

import ops

from .. import controllers
from ..controllers import Controller, Workload
from ..kube.client import Cluster
from ..kube.errors import ClusterError
from ..kube.pods import Pod, Pods, StatefulSet
from ..model import Configured
from ..settings import Settings
from . import identity, layer
from .peers import NO_CONTROLLER, Peers
from .workload import CONTAINER, RESOURCE, Sidecar, cause_of, wait_for

logger = logging.getLogger(__name__)

_PROBE_SECONDS = 8
"""Long enough for Pebble's check to run, and then Kubernetes' probe, which comes every 5 s."""


@dataclasses.dataclass(frozen=True)
class Outcome:
    """What a unit has to say in its status.

    Attributes:
        blocked: What the operator must fix.
        waiting: What is expected to pass.
        unfinished: Whether the next hook, of whatever kind, must try again.
    """

    blocked: str = ""
    waiting: str = ""
    unfinished: bool = False


class Unit:
    """This unit, for the length of one hook."""

    def __init__(self, model: ops.Model, peers: Peers, settings: Settings):
        self._model = model
        self._peers = peers
        self._settings = settings
        self._sidecar = Sidecar(model)
        self._pod_name = identity.pod(model)
        self._cluster_error: ClusterError | None = None

    def run(self) -> Outcome:
        """Start, restart or stop what must be."""
        try:
            outcome = self._converge()
        except (ops.pebble.Error, OSError) as error:
            logger.debug("Pebble is not answering; pebble-ready follows when it does: %s", error)
            self._peers.report(NO_CONTROLLER)
            return Outcome()
        except ClusterError as error:
            self._cluster_error, outcome = error, Outcome()
        if self._cluster_error:
            waiting = f"cannot look after this unit's pod: {self._cluster_error}"
            logger.warning("%s", waiting)
            return Outcome(outcome.blocked, waiting, unfinished=True)
        return outcome

    def hold_update(self) -> None:
        """As the pod stops, keep Kubernetes from stopping the next one until this one is back."""
        try:
            if self._own_pod and self._stateful_set:
                self._stateful_set.hold_for(self._own_pod, _now())
        except ClusterError as error:
            logger.warning("the next pod may stop before this one serves again: %s", error)

    def note_failure(self, error: ClusterError) -> None:
        """Ask no more of an API server that has just failed the leader's reconcile."""
        self._cluster_error = error

    def can_run(self, name: str) -> bool:
        """Say whether the image may have this controller. One that we do not know may have any."""
        return self._program in (None, controllers.load(name).program)

    def _converge(self) -> Outcome:
        prepared = self._peers.prepared
        if not prepared or (prepared == (NO_CONTROLLER,)) != bool(self._settings.ingress_class):
            return Outcome()  # The leader's next hook prepares the cluster, and so wakes us.
        if self._settings.ingress_class:
            self._sidecar.stay_ready()
            self._peers.report_failure("")
            self._announce(NO_CONTROLLER)
            return Outcome()

        name = next(filter(self.can_run, prepared), None)
        if name is None:
            self._sidecar.stay_unready(self._workload(controllers.load(prepared[0])).health_url)
            self._announce(NO_CONTROLLER)
            outcome = self._about_image()
            self._peers.report_failure(outcome.blocked)
            return outcome
        return self._run(controllers.load(name))

    def _run(self, controller: Controller) -> Outcome:
        sidecar, workload = self._sidecar, self._workload(controller)
        is_alone = self._is_alone
        sidecar.push(layer.ACCEPT_FILE, f"{0 if is_alone else layer.ACCEPT_SECONDS}\n")
        if not sidecar.has_plan_for(workload):
            if not is_alone and sidecar.is_running() and sidecar.passes_check():
                if waiting := self._leave_load_balancer():
                    return Outcome(waiting=waiting)
                sidecar.drain()
            else:
                sidecar.stop_quickly()

        failure = sidecar.failure()
        if not (sidecar.has_plan_for(workload) and sidecar.is_running()):
            failure = self._start(workload) or failure
        if self._announce(controller.name):
            sidecar.finish_starting(workload)
            self._peers.report_failure("")
        elif failure := failure or sidecar.failure():
            said = f"{controller.name} did not start: {failure}"
            self._peers.report_failure(said if sidecar.program() else self.wrong_image(controller))
        return Outcome(self._peers.failure) if self._peers.failure else self._about_image()

    def _leave_load_balancer(self) -> str:
        """Take this pod out for a restart, or else say what that must wait for."""
        turn = self._peers.ask_to_restart()
        if turn != self._model.unit.name:
            return f"waiting to restart the controller after {turn or 'the other units'}"

        def another_serves() -> bool:
            pods = self._pods.list().values()
            return any(pod.serves and pod.name != self._pod_name for pod in pods)

        if not wait_for(another_serves, _PROBE_SECONDS):
            return "waiting to restart the controller until another unit serves"
        if pod := self._own_pod:
            self._pods.label(pod, pod.controller or NO_CONTROLLER, serving=False)
        return ""

    def _start(self, workload: Workload) -> str:
        """Return why it did not start, if it did not."""
        try:
            self._sidecar.start(workload, workload.loaded_url or workload.health_url)
        except (ops.pebble.ChangeError, ops.pebble.PathError) as error:
            logger.error("the controller did not start: %s", error)
            return cause_of(error)
        return ""

    def _announce(self, controller: str) -> bool:
        """Label the pod, let a held update go on, and tell the peers. Say whether we serve.

        A pod that does not serve yet is labelled too, once Kubernetes has had time to see that.
        """

        def is_serving() -> bool:
            return controller != NO_CONTROLLER and self._sidecar.status() == ops.ActiveStatus()

        try:
            pods = self._pods.list()
            if pod := pods.get(self._pod_name):
                if not (pod.is_labelled or self._settings.ingress_class):
                    wait_for(is_serving, _PROBE_SECONDS)
                if (pod.controller, pod.is_labelled) != (controller, True):
                    self._pods.label(pod, controller, serving=True)
                    pods = self._pods.list()
            if self._stateful_set:
                self._stateful_set.release(pods, _now())
        except ClusterError as error:
            self._cluster_error = error
        serves = is_serving()
        self._peers.report(controller if serves else NO_CONTROLLER)
        if serves or controller == NO_CONTROLLER:
            self._peers.finish_restart()
        return serves

    def _about_image(self) -> Outcome:
        wanted = controllers.load(self._settings.controller)
        if self.can_run(wanted.name):
            return Outcome()
        pod, stateful_set = self._own_pod, self._stateful_set
        if pod and stateful_set and pod.images[CONTAINER] != stateful_set.images[CONTAINER]:
            return Outcome(waiting="waiting for Kubernetes to give this unit the new image")
        problem = self.wrong_image(wanted)
        fitting = [name for name in controllers.available() if self.can_run(name)]
        if set(fitting).isdisjoint(self._peers.prepared):
            problem += f", or set controller to {' or '.join(fitting)}"
        return Outcome(blocked=problem)

    def wrong_image(self, controller: Controller) -> str:
        return (
            f"the image does not fit controller {controller.name}: run juju attach-resource "
            f"{self._model.app.name} {RESOURCE}={controller.image}"
        )

    def _workload(self, controller: Controller) -> Workload:
        provider = identity.provider(self._model, self._settings, self._peers.first_controller)
        workload = controller.workload(provider.for_controller(controller.name), self._pod_name)
        return layer.with_drain(workload, controller)

    @functools.cached_property
    def _program(self) -> str | None:
        """The controller's program in this pod's image, as far as we can tell."""
        try:
            if found := self._sidecar.program():
                return found
        except (ops.pebble.Error, OSError):
            pass
        # Not the resource, which names the new image while this pod still has the old one.
        try:
            image = self._own_pod.images[CONTAINER] if self._own_pod else ""
        except ClusterError as error:
            self._cluster_error = error
            return None
        for controller in controllers.every():
            if _repository(controller.image) == _repository(image):
                return controller.program
        return None

    @property
    def _is_alone(self) -> bool:
        """Whether no other pod could take this one's traffic. If in doubt, one could."""
        if self._cluster_error:
            return False  # A controller that restarted now could not read its routes.
        try:
            stateful_set = self._stateful_set
        except ClusterError as error:
            self._cluster_error = error
            return not self._peers.has_other_units
        replicas = stateful_set.replicas if stateful_set else 1
        return replicas <= 1 and self._model.unit.name.endswith("/0")

    @functools.cached_property
    def _provider(self) -> Configured:
        return identity.provider(self._model, self._settings)

    @property
    def _pods(self) -> Pods:
        if self._cluster_error:
            raise self._cluster_error  # One wait for a silent API server is enough.
        return Pods(self.cluster, self._provider)

    @functools.cached_property
    def cluster(self) -> Cluster:
        """This hook's connection, which the leader's work shares."""
        return Cluster(self._provider.name)

    @functools.cached_property
    def _own_pod(self) -> Pod | None:
        return self._pods.list().get(self._pod_name)

    @functools.cached_property
    def _stateful_set(self) -> StatefulSet | None:
        return self._pods.stateful_set()


def _now() -> datetime.datetime:
    return datetime.datetime.now(datetime.UTC)


def _repository(image: str) -> str:
    return pathlib.PurePosixPath(image.partition("@")[0]).name.partition(":")[0]
