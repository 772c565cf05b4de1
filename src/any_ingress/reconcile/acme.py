"""The reconcile's part in public certificates: the ACME charm, and writes that no route awaits."""

import dataclasses
from collections.abc import Mapping

from ..admission import Blockers, Policy
from ..admission.challenges import ROUTE
from ..admission.overrides import overridden
from ..certificates import Choice
from ..kube.inventory import Inventory
from ..model import Backend, Consumer, RequestedRoute, ResolvedRoute
from ..model.scope import Scope
from ..rendering.plan import Plan
from .context import Context
from .look_up import look_up


def concerns_acme_charm(context: Context, scope: Scope) -> bool:
    """Say whether a related CA's own request is in scope. Every host's challenges go there."""
    return not scope.keys.isdisjoint(context.certificates.issuing_consumers())


def find_acme_charm(context: Context, policy: Policy) -> Backend | None:
    """Return the backend of the related CA that answers challenges, if one does.

    Such a charm asks for an ordinary route over `ingress`, and says nothing of challenges.
    """
    for key in context.certificates.issuing_consumers():
        consumer = context.consumers.read(key)
        if consumer and len(consumer.routes) == 1:
            references = look_up(context.cluster, policy, [consumer], {})
            backend = _open_backend(dataclasses.replace(policy, references=references), consumer)
            if backend:
                return backend
    return None


def _open_backend(policy: Policy, consumer: Consumer) -> Backend | None:
    ((name, route),) = consumer.routes.items()
    requested = overridden(policy.settings.overrides, consumer, name, route)
    if not isinstance(requested, RequestedRoute) or requested.route.protocol != "http":
        return None
    resolved = policy.resolve(consumer, requested)
    # A challenge's route has no guards, so it would be a way round this one's.
    if isinstance(resolved, ResolvedRoute) and resolved.backends and not resolved.guards:
        return resolved.backends[0]
    return None


def let_challenge_routes_load(inventory: Inventory, choices: Mapping[str, Choice]) -> None:
    """An ACME charm has a host validated as soon as it is asked, with no check of its own."""
    if any(choice.awaits_ca and name in inventory.written for name, choice in choices.items()):
        inventory.pause()


def rejected_orders(choices: Mapping[str, Choice], blockers: Blockers) -> list[str]:
    failures = []
    for choice in choices.values():
        if choice.order and choice.order.name in blockers.failed:
            failures.append(blockers.failed[choice.order.name].in_full)
    return failures


def acme_warnings(plan: Plan, choices: Mapping[str, Choice], blockers: Blockers) -> list[str]:
    """Name the first challenge that cannot be routed, or else the first order that is stuck."""
    for batch in plan:
        if batch.route in (ROUTE, f"denied-{ROUTE}") and batch.name in blockers.failed:
            return [f"cannot route ACME challenges: {blockers.failed[batch.name].detail[:200]}"]
    for choice in choices.values():
        if choice.order and choice.problem and choice.problem.detail:
            return [choice.problem.in_full[:300]]
    return []
