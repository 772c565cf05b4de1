"""A provider's answer for one route."""

import dataclasses
from collections.abc import Mapping
from typing import Any

WHOLE_REQUEST = "*"
"""The name in a result that stands for every route that has no result of its own."""


@dataclasses.dataclass(frozen=True)
class RouteResult:
    """The provider's answer for one route. Newer providers may send other states and reasons.

    Attributes:
        name: The route's name.
        state: `ready`, `waiting` or `refused`.
        url: Present whenever some accepted version of the route is applied, in any state.
        reason: `invalid`, `conflict`, `not-allowed`, `unverified`, `unsupported`,
            `no-certificate`, `no-backend` or `provider-error`.
        message: The cause, for people.
        fix_by: `consumer` or `operator`.
        unmet: Wire keys that a provider which speaks only plain `ingress` v2 did not honour.
    """

    name: str
    state: str = "waiting"
    url: str | None = None
    reason: str | None = None
    message: str | None = None
    fix_by: str | None = None
    unmet: tuple[str, ...] = ()

    @classmethod
    def from_wire(cls, wire: Mapping[str, Any]) -> "RouteResult":
        known = {
            key.replace("-", "_"): value
            for key in ("name", "state", "url", "reason", "message", "fix-by")
            if isinstance(value := wire.get(key), str)
        }
        return cls(**{"name": WHOLE_REQUEST, **known}, unmet=())

    def to_wire(self) -> dict[str, str]:
        fields = vars(self).items()
        return {key.replace("_", "-"): value for key, value in fields if isinstance(value, str)}


def name_of(wire: object, index: int) -> str:
    """Return the name under which the route at this place in a request is answered."""
    name = wire.get("name") if isinstance(wire, Mapping) else None
    return name.strip()[:80] if isinstance(name, str) and name.strip() else f"#{index + 1}"
