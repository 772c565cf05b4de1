"""What a hook has read from the cluster, so that a later one can tell that none of it changed."""

from collections.abc import Iterable
from typing import NamedTuple

from ..model import Manifest, names


class Query(NamedTuple):
    """A list, or the read of one object. `path` is the API server's."""

    path: str
    is_list: bool = False
    labels: str = ""
    fields: str = ""


class Reads:
    """A digest of the answer to each query, made from the versions of the objects."""

    def __init__(self) -> None:
        self._digests: dict[Query, str | None] = {}
        self._is_whole = True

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
