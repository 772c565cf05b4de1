"""Chooses the controllers whose objects are written: one, or more while a swap is under way."""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence

from ..admission.support import check_support
from ..controllers import Controller
from ..kube.client import Cluster
from ..kube.errors import OutdatedKindError
from ..kube.record_format import Record
from ..model import Problem, Provider, ResolvedRoute, kinds
from .definitions import check_kinds
from .prepare import NoAddressFamilyError, check_family

_MAX_NAMED = 3


@dataclasses.dataclass(frozen=True)
class Swap:
    """A change of controller, or none.

    Attributes:
        target: The controller of the config.
        leaving: The other controllers that have objects, and that a unit may still run.
        running: What each pod runs; None if it has not said.
        begun: Whether the units have been allowed to run the target.
    """

    target: str
    leaving: tuple[str, ...] = ()
    running: Mapping[str, str | None] = dataclasses.field(default_factory=dict)
    begun: bool = True

    @classmethod
    def of(cls, target: str, prepared: Sequence[str], running: Mapping[str, str | None]) -> "Swap":
        """`prepared` has the controllers that the units have been allowed to run so far."""
        said = running.values()
        leaving = [name for name in prepared if name != target and (name in said or None in said)]
        return cls(target, tuple(leaving), running, begun=target in prepared or not leaving)

    @property
    def controllers(self) -> tuple[str, ...]:
        """Those to prepare. A unit runs the first that its image has."""
        return (self.target, *self.leaving)

    @property
    def progress(self) -> str:
        if not self.leaving:
            return ""
        moved = list(self.running.values()).count(self.target)
        return (
            f"swapping from {' and '.join(self.leaving)} to {self.target}: "
            f"{moved} of {len(self.running)} units have moved"
        )


def cluster_obstacle(cluster: Cluster, provider: Provider, controller: Controller) -> str:
    """Say why a controller could serve nothing on this cluster, if that is so."""
    try:
        check_kinds(cluster, controller)
        check_family(cluster.get(kinds.SERVICE, provider.namespace, provider.service), controller)
    except (OutdatedKindError, NoAddressFamilyError) as error:
        return str(error)
    return ""


def served_routes(records: Iterable[Record]) -> list[ResolvedRoute]:
    served = []
    for record in records:
        served += [route.serving for route in record.accepted.values() if route.serving]
    return served


def refusals(
    routes: Iterable[ResolvedRoute], controller: Controller, provider: Provider
) -> list[tuple[ResolvedRoute, Problem]]:
    refused = []
    for resolved in routes:
        problem = check_support(resolved, controller, provider)
        if isinstance(problem, Problem):
            refused.append((resolved, problem))
    return refused


def name_refusals(refused: Sequence[tuple[ResolvedRoute, Problem]], target: str) -> str:
    titles = sorted(f"{r.requested.model}.{r.requested.app} {r.route.name}" for r, _ in refused)
    more = f" and {len(titles) - _MAX_NAMED} more" if len(titles) > _MAX_NAMED else ""
    return f"{target} would refuse {', '.join(titles[:_MAX_NAMED])}{more}"
