"""What a provider answered."""

import dataclasses
import json
import urllib.parse
from collections.abc import Mapping, Sequence
from typing import Any

from ._route import Route, RouteError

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


def decode(databag: Mapping[str, str], key: str) -> Any:
    try:
        return json.loads(databag.get(key, "null"))
    except (ValueError, RecursionError):
        return None


def name_of(wire: object, index: int) -> str:
    """Return the name under which the route at this place in a request is answered."""
    name = wire.get("name") if isinstance(wire, Mapping) else None
    return name.strip()[:80] if isinstance(name, str) and name.strip() else f"#{index + 1}"


def read_reply(
    databag: Mapping[str, str], request: Sequence[Any], withheld: bool
) -> dict[str, RouteResult]:
    """Return one provider's results, which are none until it has answered."""
    names = [name_of(wire, index) for index, wire in enumerate(request)]
    if isinstance(entries := decode(databag, "routes"), list):
        given = [RouteResult.from_wire(entry) for entry in entries if isinstance(entry, dict)]
        answered = {result.name: result for result in given}
        return {
            name: dataclasses.replace(result, name=name)
            for name in names
            if (result := answered.get(name, answered.get(WHOLE_REQUEST)))
        }

    plain = decode(databag, "ingress")
    url = plain.get("url") if isinstance(plain, dict) else None
    if not isinstance(url, str) or not request:
        return {}
    why = "cannot apply access control" if withheld else "serves only the first route"
    message = f"this provider {why}: integrate with any-ingress-k8s"
    results = {
        name: RouteResult(name, "refused", None, "unsupported", message, "operator")
        for name in names
    }
    if not withheld:
        results[names[0]] = _plain_result(names[0], request[0], url)
    return results


def _plain_result(name: str, wire: object, url: str) -> RouteResult:
    try:
        route = Route.from_wire(wire)
        served = urllib.parse.urlsplit(url)
    except RouteError as error:
        return RouteResult(name, "refused", None, "invalid", str(error), "consumer")
    except ValueError:
        return RouteResult(name, "waiting", None, "provider-error", "malformed URL", "operator")
    secure = served.scheme == "https"
    honoured = {
        "name": True,
        "port": True,
        "host": served.hostname == route.host,
        "rewrite": route.rewrite == "/",
        "tls": secure == route.tls,
        "redirect": route.redirect is False,
        "protocol": route.protocol != "tcp",
    }
    unmet = [key for key in route.to_wire() if not honoured.get(key)]
    if route.host and served.path.strip("/") and "path" not in unmet:
        unmet.append("path")
    message = f"this provider may not honour {', '.join(unmet)}" if unmet else None
    return RouteResult(name, "ready", url, message=message, unmet=tuple(unmet))
