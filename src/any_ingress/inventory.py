"""Our objects in the cluster: brings them to what is wanted, and removes the rest."""

import dataclasses
import functools
from collections.abc import Collection, Iterable, Iterator

from . import controllers, drift, kinds, names
from .cluster import Cluster, Labels
from .controllers import Controller
from .errors import RejectedError, UnreadableError
from .kinds import Kind
from .model import Manifest, Provider

_COMMON = (kinds.SECRET, kinds.SERVICE, kinds.ENDPOINT_SLICE, kinds.POLICY, kinds.POLICY_BINDING)
# A selector is part of a URL; with more owners than this it is cheaper to list all and filter.
_MAX_SELECTED = 50

Key = tuple[Kind, str | None, str]


@dataclasses.dataclass(frozen=True)
class _Live:
    manifest: Manifest
    foreign: list[Manifest]

    def label(self, key: str) -> str | None:
        return self.manifest["metadata"].get("labels", {}).get(key)


def kinds_of(*chosen: Controller) -> list[Kind]:
    """Return all that these controllers write, those that others refer to first."""
    theirs = (kind for c in chosen for kind in (*c.provider_kinds, *c.kinds))
    return list(dict.fromkeys((*_COMMON, *theirs)))


class Inventory:
    """The objects of some `owners`, or of all. Each kind is listed once, when first needed."""

    def __init__(
        self,
        cluster: Cluster,
        provider: Provider,
        controller: Controller,
        owners: Collection[str] | None = None,
    ):
        self._cluster = cluster
        self._provider = provider
        self._controller = controller
        self._owners = owners
        self._kinds = kinds_of(controller)
        self._listed: dict[Kind, dict[Key, _Live]] = {}
        self._kept: dict[Key, str] = {}
        self._spared: set[tuple[str | None, str | None]] = set()
        self._rejected: dict[tuple[Key, str], RejectedError] = {}

    def find(self, kind: Kind, namespace: str | None, name: str) -> Manifest | None:
        live = self._of_kind(kind).get((kind, namespace, name))
        return live and live.manifest

    def apply(self, wanted: Manifest) -> Manifest:
        """Write an object unless it is already so, and return it. Raises RejectedError."""
        metadata = wanted["metadata"]
        kind = _identify(self._controller)[wanted["apiVersion"], wanted["kind"]]
        key = (kind, metadata.get("namespace"), metadata["name"])
        self._kept[key] = metadata["labels"][names.OWNER_LABEL]
        attempt = (key, metadata["annotations"][names.DIGEST_ANNOTATION])
        if attempt in self._rejected:
            raise self._rejected[attempt]
        live = self._of_kind(kind).get(key)
        try:
            result = self._converge(kind, wanted, live)
        except RejectedError as error:
            self._rejected[attempt] = error
            raise
        if result is not None:
            self._listed[kind][key] = self._digest(result)
        return self._listed[kind][key].manifest

    def start_over(self) -> None:
        """Forget what was applied for consumers, so that only what is applied again is kept."""
        ours = names.PROVIDER_OWNER
        self._kept = {key: owner for key, owner in self._kept.items() if owner == ours}
        self._spared &= {(ours, None)}

    def spare(self, owner: str, route: str | None = None) -> None:
        """Keep the objects of an owner, or of one of its routes, whose replacements failed."""
        self._spared.add((owner, route))

    def prune(self, among: Iterable[Kind]) -> dict[str | None, RejectedError]:
        """Delete what was neither applied nor spared, and return the failures by owner."""
        self._load(among)
        order = dict.fromkeys((*self._kinds, *self._listed))
        failures: dict[str | None, RejectedError] = {}
        for kind in reversed(order):
            for key, live in list(self._listed.get(kind, {}).items()):
                metadata, owner = live.manifest["metadata"], live.label(names.OWNER_LABEL)
                if key in self._kept or (owner, live.label(names.ROUTE_LABEL)) in self._spared:
                    continue
                # After one failure an owner's other objects stay: that one may depend on them.
                if owner in failures or "deletionTimestamp" in metadata:
                    continue
                try:
                    self._cluster.delete(kind, metadata)
                    del self._listed[kind][key]
                except RejectedError as error:
                    failures[owner] = error
        return failures

    def _converge(self, kind: Kind, wanted: Manifest, live: _Live | None) -> Manifest | None:
        metadata, result = wanted["metadata"], None
        if live is None:
            return self._cluster.apply(kind, wanted, None)
        # Clouds and load balancers rightly add to the objects that are not a route's.
        if live.foreign and metadata["labels"][names.OWNER_LABEL] != names.PROVIDER_OWNER:
            domains = self._controller.annotation_domains
            if patch := drift.additions(live.foreign, wanted, domains):
                result = self._cluster.merge(kind, metadata, patch)
        if drift.satisfies(result or live.manifest, wanted):
            return result
        try:
            return self._cluster.apply(kind, wanted, live.manifest["metadata"]["uid"])
        except RejectedError as error:
            if error.code != 422 or "immutable" not in error.message or "uid" in error.message:
                raise
        self._cluster.delete(kind, metadata)
        return self._cluster.apply(kind, wanted, None)

    def _load(self, among: Iterable[Kind]) -> None:
        for kind in among:
            try:
                self._of_kind(kind)
            except UnreadableError:
                # A broken definition of another controller's kind must not stop this one.
                if kind in self._kinds:
                    raise
                self._listed[kind] = {}

    def _of_kind(self, kind: Kind) -> dict[Key, _Live]:
        if kind not in self._listed:
            self._listed[kind] = {
                (kind, m["metadata"].get("namespace"), m["metadata"]["name"]): self._digest(m)
                for m in self._list(kind)
            }
        return self._listed[kind]

    def _list(self, kind: Kind) -> Iterator[Manifest]:
        owners = self._owners
        for manifest in self._cluster.list(kind, labels=selector(self._provider, owners)):
            labels = manifest["metadata"]["labels"]
            # Kubernetes copies a Service's labels to the endpoints that it keeps for it.
            copied = labels.get(kinds.SLICE_MANAGER_LABEL, names.DOMAIN) != names.DOMAIN
            in_scope = owners is None or labels[names.OWNER_LABEL] in owners
            if in_scope and not copied and names.RECORD_LABEL not in labels:
                yield manifest

    def _digest(self, manifest: Manifest) -> _Live:
        foreign = drift.foreign_fields(manifest, self._cluster.manager)
        # Most of an object's bulk, which matters with thousands of them.
        manifest["metadata"].pop("managedFields", None)
        return _Live(manifest, foreign)


def selector(provider: Provider, owners: Collection[str] | None) -> Labels:
    """Select at least these owners' objects, or all of ours."""
    few = sorted(owners) if owners and len(owners) <= _MAX_SELECTED else None
    return {**provider.labels, names.OWNER_LABEL: few}


def every_kind() -> list[Kind]:
    """Return the kinds of all controllers, since an earlier one may have left objects behind."""
    return kinds_of(*controllers.every())


@functools.cache
def _identify(controller: Controller) -> dict[tuple[str, str], Kind]:
    return {(kind.api_version, kind.name): kind for kind in kinds_of(controller)}
