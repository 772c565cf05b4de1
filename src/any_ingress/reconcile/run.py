"""The whole way from consumers' requests to their replies, in one function.

A hook may stop, or be killed, between any two writes. So `reconcile` records a request before it
writes any object for it, deletes nothing until all else is applied, and records the result last.
"""

import dataclasses
from collections.abc import Mapping

from ..admission import Blockers, admit, each_decision, sites_of, with_default_certificate
from ..model import Provider, Reply
from ..rendering.plan import render
from . import acme, foreign, read, record
from .addresses import publish_address
from .apply import apply, prune
from .certify import Chooser, certify, signing_requests
from .changes import Change
from .confirm import confirm, shared_hosts
from .context import Context
from .prepare import prepare, prepared_earlier
from .reply import replies_to
from .scope import Scope, check_enough


@dataclasses.dataclass(frozen=True)
class Report:
    """What the charm must publish, or keep for the next hook, after a reconcile.

    Attributes:
        provider: The provider, with the address at which it was found.
        replies: The reply for each consumer in scope; None if it is gone or asks for nothing.
        signing_requests: The request for each site in scope; None if it has none.
        record_versions: The version of every record, to pass to the next reconcile.
        retry: The consumers for which a write failed.
        held: Those with a change that waits until they are known not to be leaving.
        failures: What failed that only a reconcile of everyone can make good.
        warnings: What the operator should know, though nothing has failed.
        changes: What has become of routes.
        blocked: What the operator must mend before any route is written.
    """

    provider: Provider
    replies: dict[str, Reply | None]
    signing_requests: dict[str, str | None]
    record_versions: dict[str, str]
    retry: set[str]
    held: set[str]
    failures: list[str]
    warnings: list[str]
    changes: list[Change]
    blocked: str


def reconcile(context: Context, scope: Scope, record_versions: Mapping[str, str]) -> Report:
    """Bring the cluster to what the consumers in scope ask for.

    `record_versions` is from the last report that the charm kept. Raises TooNarrowError if the
    scope will not do, and ClusterError or NewerFormatError if the reconcile must stop.
    """
    found = foreign.find(context.cluster, context.provider, context.controller)
    if scope.everyone:
        prepared = prepare(dataclasses.replace(context, provider=found.provider))
        inputs = read.everyone(context, scope.rereads, prepared.provider)
    else:
        inputs = read.with_rivals(context, scope.keys, found.provider)
        check_enough(context, scope, inputs, record_versions)
        prepared = prepared_earlier(context, found.provider, inputs.owners())
    context = dataclasses.replace(context, provider=found.provider)
    unready = read.unready_services(context, inputs)
    record.requests(context, inputs)

    # A route whose certificate is missing, or whose objects are rejected, must fall back to its
    # last version. That changes the decisions, so each new blocker starts another round.
    policy, inventory, blockers = inputs.policy, prepared.inventory, Blockers()
    choose, acme_charm = Chooser(context, inventory), acme.find_acme_charm(context, inputs)
    while True:
        decisions = admit(policy, inputs.candidates, blockers)
        sites = read.with_other_users(context, inputs, sites_of(each_decision(decisions)))
        sites = with_default_certificate(
            policy, sites, None if inputs.complete else inputs.sites()
        )

        certified = certify(policy, sites, choose)
        if certified.missing.keys() - blockers.uncertified.keys():
            blockers = blockers.with_uncertified(certified.missing)
            continue

        plan = render(policy, decisions, sites, certified.choices, acme_charm)

        if found.missing:
            applied = found.withhold(plan)
        else:
            applied = apply(plan, inventory, inputs, blockers)
        if applied.failed.keys() - blockers.failed.keys():
            blockers = blockers.with_failed(applied.failed)
            continue
        break

    publish_address(context.cluster, policy.provider, plan, inventory)
    leftovers = prune(prepared, inputs, plan, applied)
    if acme_charm:
        acme.let_challenge_routes_load(inventory, certified.choices)
    confirmed = confirm(context, found, plan, inventory.written)
    consumers, choices = {**inputs.consumers, **inputs.idle}, certified.choices
    replies = replies_to(policy, consumers, decisions, choices, applied, unready, confirmed)
    records = record.summarise(inputs, decisions, sites, plan, blockers, replies)
    changes = record.log_changes(context, inputs, records, leftovers)
    unsaved = record.results(context, inputs, records, replies, leftovers)

    warnings = prepared.warnings + inputs.warnings()
    if inputs.complete:
        warnings += shared_hosts(context, plan) + acme.acme_warnings(plan, choices, blockers)
    unsaved += acme.rejected_orders(choices, blockers)
    requests = signing_requests(certified.choices, inventory, policy.provider.namespace)
    return Report(
        provider=policy.provider,
        replies={key: replies.get(key) for key in sorted(inputs.keys)},
        signing_requests=dict.fromkeys(inputs.sites()) | requests,
        record_versions=record.versions(context, inputs, record_versions),
        retry={key for key, summary in records.items() if summary.failed},
        held=inputs.held(),
        failures=prepared.failures + leftovers.failures(inputs.kinds_in_use()) + unsaved,
        warnings=warnings,
        changes=changes,
        blocked=found.missing or choose.fault,
    )
