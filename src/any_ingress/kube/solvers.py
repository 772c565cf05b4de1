"""Finds the pods with which cert-manager answers HTTP-01 challenges."""

from collections.abc import Collection

from ..model import kinds
from ..model.cert_manager import SOLVER_LABEL, Solver
from .client import Cluster


def find_solvers(cluster: Cluster, namespaces: Collection[str]) -> dict[tuple[str, str], Solver]:
    """Return the solvers in these namespaces, by namespace and host, in one request at most."""
    if not namespaces:
        return {}
    only = min(namespaces) if len(namespaces) == 1 else None
    pods = list(cluster.list(kinds.POD, only, {SOLVER_LABEL: "true"}))
    # cert-manager solves one challenge for a host at a time, so an older pod is left over.
    pods.sort(key=lambda pod: pod["metadata"].get("creationTimestamp", ""))
    solvers = {}
    for pod in pods:
        solver = Solver.from_pod(pod)
        if solver and solver.namespace in namespaces:
            solvers[solver.namespace, solver.host] = solver
    return solvers
