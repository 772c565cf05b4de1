"""The reconcile's part in public certificates: the ACME charm, and writes that no route awaits."""

import dataclasses
from collections.abc import Mapping

from ..admission import Blockers, Policy, by_seniority
from ..admission.challenges import ROUTE
from ..admission.overrides import overridden
from ..certificates import Choice
from ..kube.inventory import Inventory
from ..model import Backend, Consumer, RequestedRoute, ResolvedRoute
from ..rendering.plan import Plan
from .context import Context
from .look_up import look_up
from .read import Inputs


def concerns_acme_charm(context: Context, inputs: Inputs) -> bool:
    """Say whether a related CA's own request has changed. Every host's challenges go there."""
    before = {key: record.consumer for key, record in inputs.records.items()}
    return _of_issuers(context, before) != _of_issuers(context, inputs.consumers)


def find_acme_charm(context: Context, inputs: Inputs) -> Backend | None:
    """Return the backend of the related CA that answers challenges, if one does.

    Such a charm asks for its default URL over `ingress`, and says nothing of challenges. Whoever
    sends a request in its name, the backend is the pods of the CA itself, in our own namespace.
    """
    consumers, model = dict(inputs.consumers), context.provider.namespace
    if not inputs.complete:
        tokens = {f"default {model}-{app}" for app in context.certificates.issuer_apps()}
        for key in context.records.claiming(tokens) - inputs.keys:
            if key in context.records.loaded:
                consumers[key] = context.records.loaded[key].consumer
    for consumer in _of_issuers(context, consumers):
        references = look_up(context.cluster, inputs.policy, [consumer], {})
        policy = dataclasses.replace(inputs.policy, references=references)
        backend = _open_backend(policy, consumer)
        if backend and not backend.external:
            return backend
    return None


def _of_issuers(context: Context, consumers: Mapping[str, Consumer]) -> list[Consumer]:
    apps, found = context.certificates.issuer_apps(), []
    for key in by_seniority(consumers) if apps else ():
        consumer = consumers[key]
        is_issuer = consumer.model == context.provider.namespace and consumer.app in apps
        if is_issuer and len(consumer.routes) == 1:
            found.append(consumer)
    return found


def _open_backend(policy: Policy, consumer: Consumer) -> Backend | None:
    ((name, route),) = consumer.routes.items()
    requested = overridden(policy.settings.overrides, consumer, name, route)
    if not isinstance(requested, RequestedRoute) or requested.route.protocol != "http":
        return None
    if not requested.is_on_providers_address or requested.at_root or requested.per_unit:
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
