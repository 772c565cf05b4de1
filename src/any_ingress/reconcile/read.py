"""Gathers the consumers in a reconcile's scope, their rivals, and the facts they depend on."""

import dataclasses
from collections.abc import Collection, Mapping
from typing import Protocol

from .. import admission
from ..admission import Candidates, Policy
from ..admission.references import Namespace
from ..admission.sites import SiteUse
from ..kube.client import Cluster
from ..kube.inventory import selector
from ..kube.records import Record, Records
from ..model import Consumer, Manifest, RequestedRoute, ResolvedRoute, Site, kinds

# Up to this many objects are read one by one; more are listed.
_MAX_GETS = 3


class Directory(Protocol):
    """Who the consumers are, by key."""

    def present(self) -> Collection[str]:
        """Return all of them."""
        ...

    def exists(self, key: str) -> bool: ...

    def read(self, key: str) -> Consumer | None:
        """Return a consumer's request, or None while it is unfinished or cannot be read."""
        ...

    def urls(self, key: str) -> Mapping[str, str]:
        """Return the URL that each of its routes was last told."""
        ...


class Survey:
    """The consumers that a reconcile must decide together. It writes nothing.

    Attributes:
        policy: What they are judged against.
        complete: Whether they are all that there are.
        keys: All that are in scope, including those that are gone or ask for nothing.
        before: Their records, as they were found.
        consumers: Those that ask for something.
        bids: Their routes' cases.
    """

    def __init__(self, cluster: Cluster, records: Records, directory: Directory, policy: Policy):
        self._cluster = cluster
        self._records = records
        self._directory = directory
        self._sought: set[str] = set()
        self.policy = policy
        self.complete = False
        self.keys: set[str] = set()
        self.before: dict[str, Record] = {}
        self.consumers: dict[str, Consumer] = {}
        self.bids: dict[str, dict[str, Candidates]] = {}

    def add_everyone(self, reread: Collection[str] | None) -> None:
        """Read the requests in `reread` (None for all); for the rest, a record stands in."""
        self.complete = True
        self._records.load_all()
        keys = {*self._directory.present(), *self._records.stamps}
        self._add(keys, keys if reread is None else set(reread))

    def add_with_rivals(self, keys: Collection[str]) -> None:
        """Take these in, and whoever competes with them, and whoever competes with those."""
        self._records.load(keys)
        self._add(set(keys), reread=keys)
        while rivals := self._records.marked(admission.lookups(self._placements())) - self.keys:
            self._add(rivals, reread=())

    def ranked_bids(self) -> dict[str, dict[str, Candidates]]:
        """Put first whoever has been waiting, and then the oldest relation."""

        def rank(key: str) -> tuple[bool, int, str]:
            endpoint, _, number = key.rpartition("-")
            return key not in self.before, -1 if endpoint == "exposed" else int(number), key

        return {key: self.bids[key] for key in sorted(self.bids, key=rank)}

    def sites(self) -> dict[str, Site]:
        return {p.site.name: p.site for p in self._placements() if p.site}

    def owners(self) -> set[str]:
        """Name the consumers and sites that may have objects. None is made before a record."""
        sites = self.sites().values()
        return {*self.before, *(site.name for site in sites if site.shared or self.before)}

    def stamps(self) -> dict[str, str]:
        """Return the version that each record in scope has now."""
        return {key: stamp for key, stamp in self._records.stamps.items() if key in self.keys}

    def kinds(self) -> set[str]:
        """Name the kinds of which those in scope have objects."""
        return {kind for record in self.before.values() for kind in record.kinds}

    def failed_before(self) -> set[str]:
        return {name for record in self.before.values() for name in record.failed}

    def with_outsiders(self, uses: dict[str, SiteUse]) -> dict[str, SiteUse]:
        """Add what the consumers that are out of scope need of the sites that they share."""
        for name, site in () if self.complete else self.sites().items():
            use = uses.get(name)
            if not site.shared or (use and use.tls):
                continue
            if self._records.is_used(site, "tls", besides=self.keys):
                uses[name] = SiteUse(site, served=True, tls=True)
            elif use is None and self._records.is_used(site, None, besides=self.keys):
                uses[name] = SiteUse(site, served=True)
        return uses

    def unready_services(self) -> set[tuple[str, str]]:
        """Find those that have no ready endpoint. One with no slice yet is too new to judge."""
        if not (keys := self.before.keys() & self.consumers.keys()):
            return set()
        ready: dict[tuple[str, str], bool] = {}
        labels = selector(self.policy.provider, keys)
        for found in self._cluster.list(kinds.ENDPOINT_SLICE, labels=labels):
            metadata = found["metadata"]
            service = (metadata["namespace"], metadata["labels"].get(kinds.SLICE_SERVICE_LABEL))
            endpoints = found.get("endpoints") or ()
            ready[service] = ready.get(service, False) or any(map(is_ready, endpoints))
        return {service for service, any_ready in ready.items() if not any_ready}

    def _add(self, keys: set[str], reread: Collection[str]) -> None:
        self.keys |= keys
        self.before |= {
            key: self._records.loaded[key] for key in keys & self._records.loaded.keys()
        }
        requests = (self._request(key, key in reread) for key in sorted(keys))
        found = [consumer for consumer in requests if consumer and consumer.routes]
        self._learn(found)
        for consumer in found:
            key, record = consumer.key, self.before.get(consumer.key)
            # The records go when we scale to zero, but our replies stay.
            held = record.accepted if record else {}
            urls = {} if record and not record.partial else self._directory.urls(key)
            self.consumers[key] = consumer
            self.bids[key] = admission.bids(self.policy, consumer, held, urls)

    def _placements(self) -> list[ResolvedRoute]:
        """Return everywhere that those in scope are, were or want to be."""
        recorded = [p for record in self.before.values() for p in record.versions()]
        bids = (bid for routes in self.bids.values() for bid in routes.values())
        return recorded + [resolved for bid in bids for resolved in bid.versions()]

    def _request(self, key: str, reread: bool) -> Consumer | None:
        if not self._directory.exists(key):
            return None
        if key not in self.before:
            return self._directory.read(key)
        last = self.before[key].consumer
        unverified = self.policy.settings.verify_models and not (last.uuid or last.by_operator)
        reread = reread or self.before[key].partial
        if not (reread or unverified) or (consumer := self._directory.read(key)) is None:
            return last
        # A relation's model never changes, so a failure to ask Juju for it takes nothing down.
        return dataclasses.replace(consumer, uuid=consumer.uuid or last.uuid)

    def _learn(self, consumers: list[Consumer]) -> None:
        asks = [(consumer, ask) for consumer in consumers for ask in self._asks(consumer)]
        claimed = {consumer.model for consumer in consumers if _is_label(consumer.model)}
        self._learn_namespaces(claimed | {ask.model for _, ask in asks})
        for secret_type, key in (("tls", "tls_secret"), ("basic-auth", "basic_auth_secret")):
            named = {
                (home, name)
                for consumer, ask in asks
                if (name := getattr(ask.route, key))
                and (home := self.policy.home(consumer, ask.model))
            }
            self._learn_secrets(named, f"kubernetes.io/{secret_type}")

    def _asks(self, consumer: Consumer) -> list[RequestedRoute]:
        record = self.before.get(consumer.key)
        held = [resolved.requested for resolved in record.versions()] if record else []
        return held + [
            route for route in consumer.routes.values() if isinstance(route, RequestedRoute)
        ]

    def _learn_namespaces(self, models: set[str]) -> None:
        models -= self._sought
        self._sought |= models
        if len(models) > _MAX_GETS or "controller" in models:
            found = self._cluster.list(kinds.NAMESPACE)
        else:
            found = (self._cluster.get(kinds.NAMESPACE, None, model) for model in sorted(models))
        for namespace in map(Namespace.from_manifest, filter(None, found)):
            self.policy.facts.namespaces[namespace.name] = namespace

    def _learn_secrets(self, named: set[tuple[str, str]], secret_type: str) -> None:
        named -= self.policy.facts.secrets.keys()
        if len(named) > _MAX_GETS:
            found = self._cluster.list(kinds.SECRET, fields={"type": secret_type})
        else:
            found = (self._cluster.get(kinds.SECRET, *address) for address in sorted(named))
        for secret in filter(None, found):
            if (address := (secret["metadata"]["namespace"], secret["metadata"]["name"])) in named:
                self.policy.facts.secrets[address] = secret


def is_ready(endpoint: Manifest) -> bool:
    return endpoint.get("conditions", {}).get("ready") is not False


def _is_label(text: str) -> bool:
    return 0 < len(text) < 64 and text.isascii() and text.replace("-", "").isalnum()
