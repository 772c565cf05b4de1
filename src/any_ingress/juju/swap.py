"""The leader's part in a swap: whether it may begin, and which controllers the units may run."""

import dataclasses
from collections.abc import Collection

import ops

from .. import controllers
from ..kube.client import Cluster
from ..kube.pods import Pods
from ..kube.records import Records
from ..model import Provider
from ..reconcile import swap
from ..reconcile.swap import Swap
from . import identity
from .peers import NO_CONTROLLER, Peers
from .unit import Unit

_CONFIRM = "or run confirm-swap"


@dataclasses.dataclass(frozen=True)
class SwapStep:
    """What one reconcile of everyone is to do about the controller.

    Attributes:
        written: The controllers whose objects it writes.
        first: The controller whose objects have the plain names.
        progress: How far a swap has come, if one is under way.
        obstacle: Why the swap has not begun.
        is_trial: Whether the units must keep to the old controller unless all gets written.
    """

    written: tuple[str, ...]
    first: str
    progress: str = ""
    obstacle: str = ""
    is_trial: bool = False

    def after(self, failed: Collection[str]) -> "SwapStep":
        """Take account of the consumers whose objects could not all be written."""
        if not (self.is_trial and failed):
            return self
        obstacle = (
            f"the swap to {self.written[0]} has not begun, since some objects of "
            f"{min(failed)} were refused: see list-routes and mend that, {_CONFIRM}"
        )
        return dataclasses.replace(self, obstacle=obstacle)

    @property
    def runnable(self) -> tuple[str, ...]:
        return self.written[1:] if self.is_trial and self.obstacle else self.written


@dataclasses.dataclass(frozen=True)
class SwapPlanner:
    """Reads the pods only when the config names another controller than the units were given."""

    model: ops.Model
    peers: Peers
    unit: Unit
    cluster: Cluster
    provider: Provider

    def decide(self, target: str, records: Records) -> SwapStep:
        prepared = self.peers.prepared_controllers
        if self.provider.foreign_class or not prepared:
            return SwapStep((target,), first=target)
        first = self.peers.first_controller or prepared[0]
        if prepared == [target]:
            return SwapStep((target,), first)

        state = Swap.of(target, prepared, self._running())
        if state.begun:
            # With no unit on another controller, no names can clash.
            first = first if target in prepared else target
            return SwapStep(state.controllers, first, state.progress)

        wanted = controllers.load(target)
        if obstacle := swap.cluster_obstacle(self.cluster, self.provider, wanted):
            return SwapStep(state.leaving, first, obstacle=obstacle)
        if self.peers.confirmed_swap == target:
            return SwapStep(state.controllers, first, state.progress)
        served = swap.served_routes(records.loaded.values())
        refused = swap.refusals(served, wanted, self.provider)
        named = swap.name_refusals(refused, target)
        if len(state.running) == 1 and not self.unit.can_run(target):
            # The only unit gets the new image and loses the old one in one step.
            obstacle = f"{named}; {self.unit.wrong_image(wanted)}" if refused else ""
            return SwapStep(state.leaving, first, obstacle=obstacle)
        if refused:
            obstacle = f"the swap has not begun, since {named}: change those routes, {_CONFIRM}"
            return SwapStep(state.leaving, first, obstacle=obstacle)
        return SwapStep(state.controllers, first, state.progress, is_trial=True)

    def _running(self) -> dict[str, str | None]:
        pods = Pods(self.cluster, self.provider).list()
        running = {name: pod.controller for name, pod in pods.items()}
        pod = identity.pod(self.model)
        own = running.get(pod) or self.peers.reported
        is_running = own != NO_CONTROLLER and self.unit.can_run(own)
        return running | {pod: own if is_running else NO_CONTROLLER}
