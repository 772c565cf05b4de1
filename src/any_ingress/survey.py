"""Gathers the consumers in a reconcile's scope, their rivals, and the facts they depend on."""

import dataclasses
from collections.abc import Collection, Iterable
from typing import Protocol

from . import admission, kinds
from .admission import Bid, Policy
from .cluster import Cluster
from .facts import Namespace
from .model import Ask, Consumer, Placement
from .records import Records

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

    def seniority(self, key: str, recorded: bool) -> tuple[int, ...]:
        """Rank a consumer: of two that want the same free thing, the lower gets it."""
        ...


class Survey:
    """The consumers that a reconcile must decide together.

    Attributes:
        keys: All that are in scope, including those that are gone or ask for nothing.
        consumers: Those that ask for something.
        bids: Their routes' cases.
    """

    def __init__(self, cluster: Cluster, records: Records, directory: Directory, policy: Policy):
        self._cluster = cluster
        self._records = records
        self._directory = directory
        self._policy = policy
        self._sought: set[object] = set()
        self.keys: set[str] = set()
        self.consumers: dict[str, Consumer] = {}
        self.bids: dict[str, dict[str, Bid]] = {}

    def add(self, keys: Iterable[str], reread: bool) -> None:
        """Take these consumers in. Unless `reread`, a record stands in for a databag."""
        keys = set(keys) - self.keys
        self.keys |= keys
        found = [c for key in sorted(keys) if (c := self._consumer(key, reread)) and c.routes]
        self._learn(found)
        for consumer in found:
            record = self._records.loaded.get(consumer.key)
            self.consumers[consumer.key] = consumer
            self.bids[consumer.key] = admission.bids(
                self._policy, consumer, record.held if record else {}
            )

    def add_rivals(self) -> None:
        """Take in whoever competes with those in scope, and whoever competes with them."""
        while rivals := self._records.marked(admission.lookups(self.placements())) - self.keys:
            self.add(rivals, reread=False)

    def ranked_bids(self) -> dict[str, dict[str, Bid]]:
        def rank(key: str) -> tuple[int, ...]:
            return self._directory.seniority(key, recorded=key in self._records.loaded)

        # Asking costs a hook tool call for a newcomer, so one that has no rival is not asked.
        order = sorted(self.bids, key=rank) if len(self.bids) > 1 else self.bids
        return {key: self.bids[key] for key in order}

    def placements(self) -> list[Placement]:
        """Return everywhere that those in scope are, were or want to be."""
        loaded = self._records.loaded
        recorded = [p for key in self.keys if key in loaded for p in loaded[key].placements()]
        bids = (bid for routes in self.bids.values() for bid in routes.values())
        return recorded + [placement for bid in bids for placement in bid.placements()]

    def _consumer(self, key: str, reread: bool) -> Consumer | None:
        if not self._directory.exists(key):
            return None
        record = self._records.loaded.get(key)
        if record is None:
            return self._directory.read(key)
        consumer = self._directory.read(key) if reread else None
        if consumer is None:
            return record.consumer
        # A relation's model never changes, so a failure to ask Juju for it takes nothing down.
        return dataclasses.replace(consumer, uuid=consumer.uuid or record.consumer.uuid)

    def _learn(self, consumers: list[Consumer]) -> None:
        asks = [(consumer, ask) for consumer in consumers for ask in self._asks(consumer)]
        self._learn_namespaces({c.model for c in consumers if _is_label(c.model)})
        self._learn_namespaces({ask.model for _, ask in asks})
        for secret_type, key in (("tls", "tls_secret"), ("basic-auth", "basic_auth_secret")):
            named = {
                (home, name)
                for consumer, ask in asks
                if (name := getattr(ask.route, key))
                and (home := self._policy.home(consumer, ask.model))
            }
            self._learn_secrets(named, f"kubernetes.io/{secret_type}")

    def _asks(self, consumer: Consumer) -> list[Ask]:
        record = self._records.loaded.get(consumer.key)
        held = [placement.ask for placement in record.placements()] if record else []
        return held + [route for route in consumer.routes.values() if isinstance(route, Ask)]

    def _learn_namespaces(self, models: set[str]) -> None:
        models -= self._sought
        self._sought |= models
        if len(models) > _MAX_GETS or "controller" in models:
            found = self._cluster.list(kinds.NAMESPACE)
        else:
            found = (self._cluster.get(kinds.NAMESPACE, None, model) for model in sorted(models))
        for namespace in map(Namespace.from_manifest, filter(None, found)):
            self._policy.facts.namespaces[namespace.name] = namespace

    def _learn_secrets(self, named: set[tuple[str, str]], secret_type: str) -> None:
        named -= self._policy.facts.secrets.keys()
        if len(named) > _MAX_GETS:
            found = self._cluster.list(kinds.SECRET, fields={"type": secret_type})
        else:
            found = (self._cluster.get(kinds.SECRET, *address) for address in sorted(named))
        for secret in filter(None, found):
            if (address := (secret["metadata"]["namespace"], secret["metadata"]["name"])) in named:
                self._policy.facts.secrets[address] = secret


def _is_label(text: str) -> bool:
    return 0 < len(text) < 64 and text.isascii() and text.replace("-", "").isalnum()
