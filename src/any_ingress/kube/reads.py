"""What a hook has seen of the cluster, so that a later hook or the watcher can tell a change."""

import collections
from collections.abc import Iterable
from typing import NamedTuple

from ..model import Manifest, names
from ..model.kinds import Kind
from .marks import KindFields, key_of


class Query(NamedTuple):
    """The read of one object or, with no `name`, a list."""

    kind: KindFields
    namespace: str | None = None
    name: str | None = None
    labels: str = ""
    fields: str = ""


class Reads:
    """Has a digest of the answer to each query, made from the versions of the objects.

    Attributes:
        objects: The metadata of each, as first read or last written; None once it is deleted.
        named: Those that were asked for by name, whether they exist or not.
        endpoints: The EndpointSlices by which backends were judged.
        applications: Whether each has a ready pod, by namespace and name.
        writes: A line for each object that was written or deleted.
    """

    def __init__(self) -> None:
        self.objects: dict[Kind, dict[str, Manifest | None]] = collections.defaultdict(dict)
        self.named: dict[Kind, set[str]] = collections.defaultdict(set)
        self.endpoints: dict[str, Manifest] = {}
        self.applications: dict[str, bool] = {}
        self.writes: list[str] = []
        self._digests: dict[Query, str | None] = {}
        self._is_whole = True

    def name(self, kind: Kind, addresses: Iterable[tuple[str | None, str]]) -> None:
        """Note that objects are wanted by namespace and name, even if a list is to find them."""
        for namespace, name in addresses:
            self.named[kind].add(key_of({"namespace": namespace or "", "name": name}))

    def read(self, kind: Kind, metadata: Manifest) -> None:
        # The hook may have decided by its first read, so a later one is no proof that it knows.
        self.objects[kind].setdefault(key_of(metadata), {"metadata": metadata})

    def wrote(self, kind: Kind, metadata: Manifest, deleted: bool = False) -> None:
        self.objects[kind][key_of(metadata)] = None if deleted else {"metadata": metadata}
        verb = "deleted" if deleted else "wrote"
        self.writes.append(f"{verb} {kind.name} {key_of(metadata).lstrip('/')}")

    def begin(self, query: Query) -> None:
        self._digests.setdefault(query, None)

    def finish(self, query: Query, versions: Iterable[str]) -> None:
        found = digest_of(versions)
        if self._digests.get(query) not in (None, found):
            self.doubt()
        self._digests[query] = found

    def doubt(self) -> None:
        """Note that the same answers could lead to other work: after a write, or in time."""
        self._is_whole = False

    def digests(self) -> list[tuple[Query, str]] | None:
        """Return them, unless there is a doubt, or a read failed or was left half way."""
        found = [(query, digest) for query, digest in self._digests.items() if digest]
        return found if self._is_whole and len(found) == len(self._digests) else None


def version_of(manifest: Manifest) -> str:
    metadata = manifest["metadata"]
    return f"{metadata.get('uid')} {metadata.get('resourceVersion')}"


def digest_of(versions: Iterable[str]) -> str:
    return names.digest(*sorted(versions), length=16)
