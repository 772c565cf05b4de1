"""How much one hook reconciles."""

import dataclasses
from collections.abc import Iterable


@dataclasses.dataclass(frozen=True)
class Scope:
    """Whom a reconcile covers, and whose requests it reads from Juju rather than from a record.

    Attributes:
        keys: The consumers whose requests are read from Juju. Their rivals are covered too.
        everyone: Whether every other consumer is covered as well.
        reread_all: Whether every request is read from Juju.
    """

    keys: frozenset[str] = frozenset()
    everyone: bool = False
    reread_all: bool = False

    @classmethod
    def of(cls, *keys: str) -> "Scope":
        return cls(frozenset(keys))

    @property
    def is_empty(self) -> bool:
        return not self.keys and not self.everyone

    def including(self, keys: Iterable[str]) -> "Scope":
        return dataclasses.replace(self, keys=self.keys.union(keys))

    def rereads(self, key: str) -> bool:
        return self.reread_all or key in self.keys


EVERYTHING = Scope(everyone=True, reread_all=True)
FROM_RECORDS = Scope(everyone=True)
"""For when the cluster, a secret or the time has changed, and no request has."""
NOTHING = Scope()
"""For a hook that only finishes what an earlier one left undone."""
