"""What the leader remembers between hooks, so that a hook about one consumer reads no others.

It lives in the unit's stored state, and is only a cache: a unit that has none, or that has just
become the leader, reconciles everything and so rebuilds it.
"""

import collections
import dataclasses
import json
from collections.abc import Mapping
from typing import Any

import ops

from ..model import ForwardAuth, Provider, Reply, names
from .scope import Scope


@dataclasses.dataclass
class LeaderCache:
    """The leader's memory.

    Attributes:
        unfinished: Whether the next hook must reconcile everything.
        retry: The consumers that the next hook must reconcile.
        config: A digest of the config that everything was last reconciled under.
        supplied: A digest of the operator's certificates as they were then.
        provider: The provider's surroundings as they were then.
        consumers: For each, a digest of its last answer, and its routes' states.
        stamps: The version of each record as the last finished hook left it.
        blocked: What the operator must fix.
        waiting: What is expected to pass.
    """

    unfinished: bool = True
    retry: list[str] = dataclasses.field(default_factory=list)
    config: str = ""
    supplied: str = ""
    provider: dict[str, Any] = dataclasses.field(default_factory=dict)
    consumers: dict[str, list[Any]] = dataclasses.field(default_factory=dict)
    stamps: dict[str, str] = dataclasses.field(default_factory=dict)
    blocked: str = ""
    waiting: str = ""

    @classmethod
    def load(cls, text: str) -> "LeaderCache":
        stored = json.loads(text or "{}")
        return cls(**stored["ledger"]) if stored.get("format") == names.FORMAT else cls()

    def dump(self) -> str:
        return json.dumps({"format": names.FORMAT, "ledger": vars(self)}, sort_keys=True)

    def widen(self, scope: Scope, config: Mapping[str, object]) -> Scope:
        """Add to a hook's own scope whatever earlier hooks have left undone."""
        digest = names.digest(json.dumps(config, sort_keys=True))
        if self.unfinished or self.config != digest:
            self.config = digest
            return Scope.EVERYTHING
        return scope if scope.keys is None else Scope(tuple({*scope.keys, *self.retry}))

    def stopped(self, blocked: str = "", waiting: str = "") -> None:
        self.blocked, self.waiting = blocked, waiting

    def keep_provider(self, provider: Provider) -> None:
        self.provider = dataclasses.asdict(provider)

    def recall_provider(self) -> Provider:
        kept, auth = self.provider, self.provider["forward_auth"]
        restored = {
            "tcp_ports": tuple(kept["tcp_ports"]),
            "public_ports": {int(ours): public for ours, public in kept["public_ports"].items()},
            "forward_auth": auth
            and ForwardAuth(auth["url"], tuple(auth["headers"]), tuple(auth["apps"])),
        }
        return Provider(**kept | restored)

    def has_told(self, key: str, answer: Reply | None) -> bool:
        return self.consumers.get(key, [None])[0] == (answer and names.digest(answer))

    def told(self, key: str, answer: Reply | None) -> None:
        if answer is None:
            self.consumers.pop(key, None)
            return
        states = ["warned" if v.note and not v.problem else v.state for v in answer.verdicts]
        ours = (v.problem.detail for v in answer.verdicts if v.problem and v.problem.is_ours)
        self.consumers[key] = [names.digest(answer), collections.Counter(states), next(ours, "")]

    def status(self) -> ops.StatusBase:
        """Sum up. A tenant's mistake is counted, and never blocks the provider."""
        if self.blocked:
            return ops.BlockedStatus(self.blocked)
        if self.waiting:
            return ops.WaitingStatus(f"{self.waiting}; the next hook tries again")
        states: collections.Counter[str] = collections.Counter()
        for _, counts, _ in self.consumers.values():
            states.update(counts)
        total = states.total()
        summary = f"{total} route{'' if total == 1 else 's'}"
        labels = {"refused": "refused", "waiting": "waiting", "warned": "with a warning"}
        if odd := [f"{states[state]} {label}" for state, label in labels.items() if states[state]]:
            cause = next((detail for _, _, detail in self.consumers.values() if detail), "")
            summary += f", {', '.join(odd)}{f' ({cause[:160]})' if cause else ''}: run list-routes"
        return ops.ActiveStatus(summary)
