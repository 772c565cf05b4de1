"""What the charm hands to a reconcile."""

import dataclasses
import datetime
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Protocol

from ..certificates import Issuer, Supplied
from ..controllers import InUse
from ..kube.client import Cluster
from ..kube.records import Records
from ..model import Consumer, Provider, ToldUrl
from ..settings import Settings

if TYPE_CHECKING:
    from ..certificates.authority import Authority


class ConsumerSource(Protocol):
    """Who the consumers are, by key."""

    def present(self) -> Collection[str]:
        """Return the keys of all of them."""
        ...

    def exists(self, key: str) -> bool: ...

    def is_staying(self, key: str) -> bool:
        """Say whether a consumer is known not to be on its way out."""
        ...

    def read(self, key: str) -> Consumer | None:
        """Return a consumer's request, or None while it is unfinished or cannot be read."""
        ...

    def urls(self, key: str) -> Mapping[str, ToldUrl]:
        """Return the URL that each of its routes was last told."""
        ...


class CertificateSources(Protocol):
    """The sources of certificates. A reconcile asks for each only when a host needs one."""

    def has_issuer(self) -> bool:
        """Say whether a CA is related, or has only just left."""
        ...

    def had_trusted_source(self) -> bool:
        """Say whether there has ever been a source besides the built-in CA."""
        ...

    def issuer_apps(self) -> set[str]:
        """Return Juju's names for the related CAs."""
        ...

    def supplied(self) -> Supplied | None: ...

    def issuer(self) -> Issuer | None: ...

    def authority(self) -> "Authority": ...


@dataclasses.dataclass(frozen=True)
class Context:
    """The settings, and the ways to the cluster and to Juju. It is good for one reconcile."""

    settings: Settings
    provider: Provider
    controller: InUse
    cluster: Cluster
    records: Records
    consumers: ConsumerSource
    certificates: CertificateSources
    now: datetime.datetime
