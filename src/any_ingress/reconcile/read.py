"""The read stage: the consumers that a reconcile must decide together. It writes nothing."""

import dataclasses
import functools
from collections.abc import Callable, Collection, Iterator, Mapping

from ..admission import (
    Candidates,
    Policy,
    References,
    SiteUse,
    by_seniority,
    candidates_for,
    claims_sought,
)
from ..admission.candidates import MAY_BE_LEAVING
from ..admission.overrides import unmatched
from ..kube import endpoints
from ..kube.inventory import kinds_of, selector
from ..kube.record_format import Record
from ..model import Consumer, Provider, ResolvedRoute, Site
from .context import Context
from .look_up import look_up

Rereads = Callable[[str], bool]
"""Says whether a consumer's request is read from Juju although it has a record."""


@dataclasses.dataclass(frozen=True)
class Inputs:
    """What the later stages work from.

    Attributes:
        policy: What the routes are judged against.
        complete: Whether every consumer is in scope.
        keys: The consumers in scope, including those that are gone or ask for nothing.
        records: Their records, as they were found.
        consumers: Those that ask for something.
        idle: Those whose request has no routes. They get a reply, and no record.
        candidates: The versions of each of their routes. The senior consumer comes first.
    """

    policy: Policy
    complete: bool
    keys: frozenset[str] = frozenset()
    records: Mapping[str, Record] = dataclasses.field(default_factory=dict)
    consumers: Mapping[str, Consumer] = dataclasses.field(default_factory=dict)
    idle: Mapping[str, Consumer] = dataclasses.field(default_factory=dict)
    candidates: Mapping[str, Mapping[str, Candidates]] = dataclasses.field(default_factory=dict)

    def versions(self) -> Iterator[ResolvedRoute]:
        """Yield every place where a route in scope is, was or wants to be."""
        for record in self.records.values():
            yield from record.versions()
        for routes in self.candidates.values():
            for route in routes.values():
                yield from route.versions()

    def sites(self) -> dict[str, Site]:
        return {version.site.name: version.site for version in self.versions() if version.site}

    def owners(self) -> set[str]:
        """Name the consumers and sites in scope that may already have objects."""
        owners = set(self.records)
        for site in self.sites().values():
            # We write no object before a record, so a newcomer's own site has none yet.
            if site.shared or self.records:
                owners.add(site.name)
        return owners

    def recorded_kinds(self) -> set[str]:
        """Name the kinds of which the consumers in scope have objects."""
        kinds: set[str] = set()
        for record in self.records.values():
            kinds.update(record.kinds)
        return kinds

    def kinds_in_use(self) -> set[str]:
        """Name the kinds that we must be able to list. Another controller's may be broken."""
        return self.recorded_kinds() | {kind.name for kind in kinds_of(self.policy.controller)}

    def failed_before(self) -> set[str]:
        """Name the routes and sites whose objects the API server rejected in an earlier hook."""
        failed: set[str] = set()
        for record in self.records.values():
            failed.update(record.failed)
        return failed

    def held(self) -> set[str]:
        """Name the consumers of which a route stays as it is, in case they are leaving."""
        return {
            key
            for key, routes in self.candidates.items()
            if any(route.wanted == MAY_BE_LEAVING for route in routes.values())
        }

    def warnings(self) -> list[str]:
        """Tell the operator of an override that matches nothing. It needs everyone in scope."""
        if not self.complete:
            return []
        found = unmatched(self.policy.settings.overrides, self.consumers.values())
        if len(found) > 1:
            return [f"{found[0]} (and {len(found) - 1} more)"]
        return found


def everyone(context: Context, rereads: Rereads, provider: Provider) -> Inputs:
    """Read every consumer. A record stands in for a request that is not to be reread."""
    context.records.load_all()
    keys = {*context.consumers.present(), *context.records.versions}
    return _adding(context, rereads, Inputs(_policy(context, provider), complete=True), keys)


def with_rivals(context: Context, keys: Collection[str], provider: Provider) -> Inputs:
    """Read these consumers, whoever competes with them, and whoever competes with those."""
    context.records.load(keys)
    inputs, more = Inputs(_policy(context, provider), complete=False), set(keys)
    while more:
        inputs = _adding(context, keys.__contains__, inputs, more)
        more = context.records.claiming(claims_sought(inputs.versions())) - inputs.keys
    return inputs


def with_other_users(
    context: Context, inputs: Inputs, sites: Mapping[str, SiteUse]
) -> Mapping[str, SiteUse]:
    """Add what the consumers that are out of scope need of the sites that they share."""
    if inputs.complete:
        return sites
    sites = dict(sites)
    for name, site in inputs.sites().items():
        use = sites.get(name)
        if not site.shared or (use and use.tls):
            continue
        if context.records.is_used(site, "tls", besides=inputs.keys):
            sites[name] = SiteUse(site, served=True, tls=True)
        elif use is None and context.records.is_used(site, None, besides=inputs.keys):
            sites[name] = SiteUse(site, served=True)
    return sites


def unready_services(context: Context, inputs: Inputs) -> set[tuple[str, str]]:
    """Return the namespace and name of each route's Service that has no ready endpoint."""
    keys = inputs.records.keys() & inputs.consumers.keys()
    if not keys:
        return set()
    return endpoints.unready_services(context.cluster, selector(context.provider, keys))


def _policy(context: Context, provider: Provider) -> Policy:
    return Policy(
        settings=context.settings,
        provider=provider,
        controller=context.controller,
        references=References(context.now),
        has_issuer=context.certificates.has_issuer(),
        supplied=context.certificates.supplied(),
        had_trusted_source=context.certificates.had_trusted_source(),
    )


def _adding(context: Context, rereads: Rereads, inputs: Inputs, keys: set[str]) -> Inputs:
    """Return the inputs with these consumers added."""
    records, idle, consumers = dict(inputs.records), dict(inputs.idle), {}
    for key in sorted(keys):
        record = context.records.loaded.get(key)
        if record:
            records[key] = record
        consumer = _request(context, key, record, rereads(key))
        if consumer and consumer.routes:
            consumers[key] = consumer
        elif consumer and (consumer.digest or consumer.needs_reply):
            idle[key] = consumer

    references = look_up(context.cluster, inputs.policy, consumers.values(), records)
    policy = dataclasses.replace(inputs.policy, references=references)
    candidates = dict(inputs.candidates)
    for key, consumer in consumers.items():
        record = records.get(key)
        consumer = consumers[key] = _bound_to_model(consumer, record, references)
        told = {} if record and not record.partial else context.consumers.urls(key)
        is_staying = functools.partial(_is_staying, context, consumer, record)
        accepted = record.accepted if record else {}
        candidates[key] = candidates_for(policy, consumer, accepted, told, is_staying)
    return Inputs(
        policy=policy,
        complete=inputs.complete,
        keys=inputs.keys | keys,
        records=records,
        consumers={**inputs.consumers, **consumers},
        idle=idle,
        candidates={key: candidates[key] for key in by_seniority(candidates, records)},
    )


def _is_staying(context: Context, consumer: Consumer, record: Record | None) -> bool:
    has_edited = record is None or record.consumer.routes != consumer.routes
    return has_edited or context.consumers.is_staying(consumer.key)


def _bound_to_model(consumer: Consumer, record: Record | None, references: References) -> Consumer:
    """Tie a consumer to the model in which it is found, since another may take that name."""
    namespace = references.namespace(consumer.model, None)
    if consumer.by_operator and consumer.uuid is None and namespace:
        return dataclasses.replace(consumer, uuid=namespace.uuid)
    was_verified = record is not None and record.namespace == consumer.model
    return dataclasses.replace(consumer, was_verified=was_verified)


def _request(context: Context, key: str, record: Record | None, reread: bool) -> Consumer | None:
    """Return what a consumer asks for, from its record where that will do."""
    if not context.consumers.exists(key):
        return None
    if record is None:
        return context.consumers.read(key)
    last = record.consumer
    unverified = context.settings.verify_models and not (last.uuid or last.by_operator)
    if not (reread or unverified or record.partial):
        return last
    consumer = context.consumers.read(key)
    if consumer is None:
        # Reading it may have shown that the relation is dead.
        return last if context.consumers.exists(key) else None
    # A relation's model never changes, so a failure to ask Juju for it takes nothing down.
    return dataclasses.replace(consumer, uuid=consumer.uuid or last.uuid)
