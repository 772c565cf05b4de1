"""How much a hook reconciles."""

import dataclasses
from typing import ClassVar


@dataclasses.dataclass(frozen=True)
class Scope:
    """Some consumers by key, or all with None; and whether their databags are read again."""

    keys: tuple[str, ...] | None
    reread: bool = True

    EVERYTHING: ClassVar["Scope"]
    RECORDS: ClassVar["Scope"]
    """Everyone, from their records: for when the cluster, a secret or the time has changed."""
    UNFINISHED: ClassVar["Scope"]
    """Only what an earlier hook left undone."""


Scope.EVERYTHING = Scope(None)
Scope.RECORDS = Scope(None, reread=False)
Scope.UNFINISHED = Scope(())
