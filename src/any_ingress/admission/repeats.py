"""An application that relates twice, as one with a public and an internal endpoint does."""

import dataclasses
from collections.abc import Mapping

from ..model import Problem, ResolvedRoute
from .candidates import Candidates
from .decision import Decision, Decisions, Repeat, each_decision


def settle_repeats(
    candidates: Mapping[str, Mapping[str, Candidates]], decisions: Decisions
) -> Decisions:
    """Look again at each route that lost its place to another relation of its own application."""
    served = {_where(d.serving): d.serving for d in each_decision(decisions) if d.serving}
    result = {key: dict(routes) for key, routes in decisions.items()}
    for key, routes in result.items():
        for name, decision in routes.items():
            wanted = candidates[key][name].wanted
            lost = decision.problem and decision.problem.reason == "conflict"
            if lost and isinstance(wanted, ResolvedRoute):
                holder = served.get(_where(wanted))
                if holder and holder.owner != key:
                    routes[name] = _beside(decision, wanted, holder)
    return result


def _where(resolved: ResolvedRoute) -> object:
    return resolved.tenant, resolved.requested.app, resolved.route.public_port or resolved.place


def _beside(decision: Decision, wanted: ResolvedRoute, holder: ResolvedRoute) -> Decision:
    if decision.serving is None and wanted.requested == holder.requested:
        # One set of objects serves both, since controllers differ on what two alike mean.
        return dataclasses.replace(decision, outcome=Repeat(holder), problem=None)
    route = wanted.route
    if (route.name, route.port) == (holder.route.name, holder.route.port):
        fix = "remove one, or make the two alike with the provider's overrides"
    else:
        fix = f"move this one with the provider's overrides, as route {route.name}:{route.port}"
    message = f"another relation of {wanted.requested.app} has this place: {fix}"
    return dataclasses.replace(decision, problem=Problem("conflict", message, "operator"))
