"""Lets a route hold its host while cert-manager gets the first certificate for its `tls-secret`.

With no such Secret the route is refused and claims nothing, and yet only a host's owner may answer
a challenge for it.
"""

from ..model import Consumer, Problem, RequestedRoute, ResolvedRoute
from .policy import Policy


def awaiting_issue(
    policy: Policy, consumer: Consumer, request: object, wanted: ResolvedRoute | Problem | None
) -> ResolvedRoute | None:
    """Return the version to reserve, if the route lacks only what a solver of its own is for."""
    solvers = policy.references.solvers
    if not (solvers and isinstance(request, RequestedRoute) and request.route.tls_secret):
        return None
    if not (isinstance(wanted, Problem) and wanted.reason == "no-certificate"):
        return None
    resolved = policy.resolve(consumer, request, covers=())
    if isinstance(resolved, Problem) or (resolved.namespace, resolved.route.host) not in solvers:
        return None
    return resolved
