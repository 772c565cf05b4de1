"""Our objects in the cluster: brings them to what is wanted, and removes the rest."""

import collections
import contextlib
import dataclasses
import time
from collections.abc import Collection, Iterable

from .. import controllers
from ..controllers import InUse
from ..model import Configured, Manifest, cert_manager, kinds, names
from ..model.kinds import Kind
from . import deletion, drift, overlap
from .client import Cluster, Labels
from .errors import OverlapError, RejectedError, UnreadableError

_COMMON = (
    kinds.SECRET,
    cert_manager.CERTIFICATE,
    kinds.SERVICE,
    kinds.ENDPOINT_SLICE,
    kinds.POLICY,
    kinds.POLICY_BINDING,
    kinds.DISRUPTION_BUDGET,
)
# Clouds, load balancers and `kubectl rollout restart` rightly add to these, if no route has them.
_SHARED = (kinds.SERVICE, kinds.SERVICE_ACCOUNT, kinds.DEPLOYMENT)
# A selector is part of a URL; with more owners than this it is cheaper to list all and filter.
_MAX_SELECTED = 50

PAUSE = 1.0
"""The seconds that a controller is given to see one change before a later one that relies on it.

A controller watches each kind separately, so it need not see our writes in their order.
"""

Address = tuple[str | None, str]


@dataclasses.dataclass(frozen=True)
class _Live:
    """An object with our labels, the change that makes its fields ours, and if we wrote it."""

    manifest: Manifest
    takeover: Manifest | None
    is_ours: bool

    def satisfies(self, wanted: Manifest) -> bool:
        return not self.takeover and drift.satisfies(self.manifest, wanted)


@dataclasses.dataclass
class Leftovers:
    """What a prune could not do: deletions by owner, and lists by the kind's name."""

    undeleted: dict[str, RejectedError] = dataclasses.field(default_factory=dict)
    unlisted: dict[str, UnreadableError] = dataclasses.field(default_factory=dict)

    def failures(self, kinds_that_matter: Collection[str]) -> list[str]:
        unlisted = (str(e) for kind, e in self.unlisted.items() if kind in kinds_that_matter)
        return [*(f"cannot delete {error}" for error in self.undeleted.values()), *unlisted]


class Inventory:
    """The objects of some `owners`, or of all. Each kind is listed once, when first needed.

    Any other owner is taken to have no objects yet. `written` has the owners of those that
    it has changed.
    """

    def __init__(
        self,
        cluster: Cluster,
        provider: Configured,
        controller: InUse,
        owners: Collection[str] | None = None,
    ):
        self._cluster = cluster
        self.provider = provider
        self.controller = controller
        self._owners = owners
        known = (*kinds_of(controller), kinds.CONFIG_MAP, *kinds.OF_DEPLOYMENTS)
        self._kinds = {(kind.api_version, kind.name): kind for kind in known}
        self._listed: set[Kind] = set()
        self._live: dict[Kind, dict[Address, _Live]] = collections.defaultdict(dict)
        self._rejected: dict[str, RejectedError] = {}
        self.written: set[str] = set()
        self._has_new_routes = False

    def pause(self) -> None:
        time.sleep(PAUSE * self.controller.pause_factor)

    def has(self, wanted: Manifest) -> bool:
        """Say whether an object exists at all, as it is wanted or otherwise."""
        kind = self._kind_of(wanted)
        if self._owners is None or _owner(wanted) in self._owners:
            self._load(kind)
        return _address(wanted) in self._live[kind]

    def is_passive(self, wanted: Manifest) -> bool:
        return deletion.is_passive(self._kind_of(wanted), wanted)

    def find(self, kind: Kind, namespace: str | None, name: str) -> Manifest | None:
        self._load(kind)
        live = self._live[kind].get((namespace, name))
        return live and live.manifest

    def apply(self, wanted: Manifest, dry_run: bool = False) -> Manifest:
        """Write an object unless it is already so, and return it. Raises RejectedError."""
        kind, address = self._kind_of(wanted), _address(wanted)
        if self._owners is None or _owner(wanted) in self._owners:
            self._load(kind)
        live = self._live[kind].get(address)
        if live and kind == kinds.SERVICE:
            wanted = _keeping_address(wanted, live.manifest)
        if live and live.satisfies(wanted) and not self._is_orphan(live):
            return live.manifest
        version = wanted["metadata"]["annotations"][names.DIGEST_ANNOTATION]
        if version in self._rejected:
            raise self._rejected[version]
        try:
            result = self._write_beside_our_own(kind, wanted, live, dry_run)
        except RejectedError as error:
            self._rejected[version] = error
            raise
        if not dry_run:
            self._remember(kind, result)
            self.written.add(_owner(wanted))
            self._has_new_routes |= live is None and deletion.is_active(kind, wanted)
        return result

    def prune(
        self,
        among: Iterable[Kind],
        wanted: Iterable[Manifest] = (),
        spared: Collection[tuple[str, str | None]] = (),
    ) -> Leftovers:
        """Delete our objects of these kinds, and of any kind already listed, that are not wanted.

        `spared` has the owner and route labels of objects to keep because their replacements
        could not be written.
        """
        left = Leftovers()
        for kind in among:
            try:
                self._load(kind)
            except UnreadableError as error:
                left.unlisted[kind.name] = error
        wanted = list(wanted)
        for live in self._live[kinds.SECRET].values():
            if live.is_ours and cert_manager.is_issued_secret(live.manifest):
                with contextlib.suppress(RejectedError):  # The next reconcile tries again.
                    self._cluster.adopt(kinds.SECRET, live.manifest["metadata"])
        unwanted = self._unwanted(wanted, spared)
        if deletion.moves_a_secret(wanted, unwanted):
            # A certificate has moved to another namespace. A controller that took in both changes
            # at once could drop the old before it had the new, and it may be busy for one pause.
            self.pause()
            self.pause()
        elif self._has_new_routes and any(deletion.is_active(*item) for item in unwanted):
            self.pause()  # The controller must see a route before the one that it replaces goes.
        for number, step in enumerate(deletion.in_steps(unwanted)):
            if number > 0:
                self.pause()
            for kind, manifest in step:
                # After one failure an owner's other objects stay: that one may depend on them.
                if _owner(manifest) in left.undeleted:
                    continue
                try:
                    self._cluster.delete(kind, manifest["metadata"])
                except RejectedError as error:
                    left.undeleted[_owner(manifest)] = error
        return left

    def _unwanted(
        self, wanted: Collection[Manifest], spared: Collection[tuple[str, str | None]]
    ) -> list[tuple[Kind, Manifest]]:
        """List what is to be deleted, each object before those that it may refer to."""
        kept = {(self._kind_of(manifest), _address(manifest)) for manifest in wanted}
        for manifest in wanted:
            if manifest["kind"] == cert_manager.CERTIFICATE.name:
                issued = (manifest["metadata"]["namespace"], manifest["spec"]["secretName"])
                kept.add((kinds.SECRET, issued))
        views = [(member, member.view_of(self.provider)) for member in self.controller.members]
        unwanted = []
        for kind in reversed(dict.fromkeys((*self._kinds.values(), *self._live))):
            for address, live in self._live[kind].items():
                metadata = live.manifest["metadata"]
                if (kind, address) in kept or "deletionTimestamp" in metadata or not live.is_ours:
                    continue
                if any(m.still_reads(kind, live.manifest, view) for m, view in views):
                    continue
                if deletion.route_of(live.manifest) not in spared:
                    unwanted.append((kind, live.manifest))
        return unwanted

    def _is_orphan(self, live: _Live) -> bool:
        return self._cluster.is_orphan(live.manifest["metadata"])

    def _kind_of(self, manifest: Manifest) -> Kind:
        kind = self._kinds.get((manifest["apiVersion"], manifest["kind"]))
        if kind is None:
            raise LookupError(
                f"controller {self.controller.name} renders a {manifest['kind']} of "
                f"{manifest['apiVersion']}: add that to its kinds or provider_kinds"
            )
        return kind

    def _write_beside_our_own(
        self, kind: Kind, wanted: Manifest, live: _Live | None, dry_run: bool
    ) -> Manifest:
        try:
            return self._write(kind, wanted, live, dry_run)
        except RejectedError as error:
            found = self.controller.members[0].overlap(error.message)
            if found is None:
                raise
            allowed = overlap.beside_our_own(self._cluster, self.provider.labels, wanted, found)
            if allowed is None:
                raise OverlapError(kind, wanted["metadata"], error.code, error.message) from None
        return self._write(kind, allowed, live, dry_run)

    def _write(self, kind: Kind, wanted: Manifest, live: _Live | None, dry_run: bool) -> Manifest:
        cluster = self._cluster
        if live is None:
            try:
                return cluster.apply(kind, wanted, None, dry_run=dry_run)
            except RejectedError as error:
                if not (_is_headless(wanted) and "spec.clusterIPs[0]" in error.causes):
                    raise
            # It is one of ours whose labels were edited, and it has an address.
            return cluster.apply(kind, _without_cluster_ip(wanted), None, dry_run=dry_run)
        metadata = live.manifest["metadata"]
        if live.takeover and not dry_run:
            cluster.edit_metadata(kind, metadata, live.takeover)
        gains_address = _is_headless(live.manifest) and not _is_headless(wanted)
        try:
            if not gains_address:  # The API server would take that apply, and assign none.
                return cluster.apply(kind, wanted, metadata["uid"], dry_run=dry_run)
        except RejectedError as error:
            if not error.needs_replacement:
                raise
        if dry_run:
            return wanted
        cluster.delete(kind, metadata)
        del self._live[kind][_address(wanted)]
        return cluster.apply(kind, wanted, None)

    def _load(self, kind: Kind) -> None:
        owners = self._owners
        if kind in self._listed or (owners is not None and not owners):
            return
        for manifest in self._cluster.list(kind, labels=selector(self.provider, owners)):
            if (owners is None or _owner(manifest) in owners) and _is_rendered(kind, manifest):
                self._remember(kind, manifest)
        self._listed.add(kind)

    def _remember(self, kind: Kind, manifest: Manifest) -> None:
        owners = (names.PROVIDER_OWNER, names.CONTROLLER_OWNER)
        shared = kind in _SHARED and _owner(manifest) in owners
        takeover = (
            None
            if shared
            else drift.takeover(
                manifest, self._cluster.manager, self.controller.annotation_domains
            )
        )
        is_ours = drift.was_written_by(manifest, self._cluster.manager)
        if manifest["metadata"].get("namespace") == self.provider.namespace:
            # cert-manager leaves behind the Secret of a Certificate that we delete.
            is_ours = is_ours or cert_manager.is_issued_secret(manifest)
        # Most of an object's bulk, which matters with thousands of them.
        manifest["metadata"].pop("managedFields", None)
        self._live[kind][_address(manifest)] = _Live(manifest, takeover, is_ours)


def selector(provider: Configured, owners: Collection[str] | None) -> Labels:
    """Select at least these owners' objects, or all of ours."""
    few = sorted(owners) if owners and len(owners) <= _MAX_SELECTED else None
    return {**provider.labels, names.OWNER_LABEL: few}


def kinds_of(*chosen: InUse) -> list[Kind]:
    """Return all that these controllers write, those that others refer to first."""
    found = list(_COMMON)
    for controller in chosen:
        found += [*controller.provider_kinds, *controller.kinds]
    return list(dict.fromkeys(found))


def every_kind() -> list[Kind]:
    """Return the kinds of all controllers, since an earlier one may have left objects behind."""
    return kinds_of(*controllers.every())


def _is_rendered(kind: Kind, manifest: Manifest) -> bool:
    """Tell our objects from the two others that have our labels."""
    labels = manifest["metadata"]["labels"]
    if kind == kinds.ENDPOINT_SLICE:  # Kubernetes copies a Service's labels to its endpoints.
        return labels.get(kinds.SLICE_MANAGER_LABEL) == names.DOMAIN
    return kind != kinds.CONFIG_MAP or names.RECORD_LABEL not in labels


def _is_headless(manifest: Manifest) -> bool:
    return manifest["kind"] == kinds.SERVICE.name and manifest["spec"].get("clusterIP") == "None"


def _keeping_address(wanted: Manifest, live: Manifest) -> Manifest:
    """Leave a Service the address that it has: it could lose it only by being replaced."""
    has_address = live["spec"].get("clusterIP") not in (None, "", "None")
    return _without_cluster_ip(wanted) if has_address and _is_headless(wanted) else wanted


def _without_cluster_ip(wanted: Manifest) -> Manifest:
    spec = {key: value for key, value in wanted["spec"].items() if key != "clusterIP"}
    return {**wanted, "spec": spec}


def _address(manifest: Manifest) -> Address:
    return manifest["metadata"].get("namespace"), manifest["metadata"]["name"]


def _owner(manifest: Manifest) -> str:
    return manifest["metadata"]["labels"][names.OWNER_LABEL]
