"""Checks that a controller can serve a route as it was asked for."""

import dataclasses

from .. import controllers
from ..controllers import InUse
from ..model import Problem, Provider, ResolvedRoute


def check_support(
    resolved: ResolvedRoute, controller: InUse, provider: Provider
) -> ResolvedRoute | Problem:
    """Return the route, less any hints that the controller cannot take, or else the refusal."""
    lacking = controller.unsupported(resolved, provider)
    if lacking is None:
        return resolved.with_note(controller.caveat(resolved))
    cannot = f"controller {controller.name} cannot do {lacking}"
    for hint in resolved.requested.hints:
        route = dataclasses.replace(resolved.route, **{hint.replace("-", "_"): None})
        without = dataclasses.replace(resolved, route=route)
        if controller.unsupported(without, provider) != lacking:
            noted = without.with_note(f"served without {hint}: {cannot}")
            return check_support(noted, controller, provider)

    able = [c.name for c in controllers.every() if not c.unsupported(resolved, provider)]
    if able:
        return Problem("unsupported", f"{cannot}; {', '.join(able)} can")
    return Problem("unsupported", f"{cannot}; no controller can serve this route")
