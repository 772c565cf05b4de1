"""Helpers for testing, with `ops.testing`, a charm that uses the library.

relation = provider_relation(ready("web", "https://shop.example.com/"))
state = context.run(context.on.relation_changed(relation), State(relations={relation}))
assert requested_routes(state.get_relation(relation.id))["web"].port == 80
"""

import json

from ops import testing

from ._replies import ANSWERS_KEY
from ._request import request_digest
from ._result import RouteResult
from ._route import Route

__all__ = ["provider_relation", "ready", "refused", "requested_routes", "waiting"]


def ready(name: str, url: str) -> RouteResult:
    """Return the result for a route that is served."""
    return RouteResult(name, "ready", url)


def waiting(name: str, reason: str = "no-certificate", message: str = "not yet") -> RouteResult:
    """Return the result for a route that the provider cannot serve yet."""
    return RouteResult(name, "waiting", None, reason, message, "operator")


def refused(name: str, reason: str = "conflict", message: str = "already taken") -> RouteResult:
    """Return the result for a route that the provider will not serve."""
    return RouteResult(name, "refused", None, reason, message, "consumer")


def provider_relation(
    *results: RouteResult, endpoint: str = "ingress", ca: str | None = None, outdated: bool = False
) -> testing.Relation:
    """Return a relation whose provider gave these results; with none, it has not answered.

    The results answer whatever the charm requests. With `outdated=True` they answer an earlier
    request, as they do between an edit and the provider's next hook.
    """
    reply = {
        "ingress": {"url": results[0].url} if results and results[0].url else None,
        "routes": [result.to_wire() for result in results],
        "ca": ca,
    }
    if outdated:
        reply[ANSWERS_KEY] = request_digest("an earlier request")
    databag = {key: json.dumps(value) for key, value in reply.items() if value}
    return testing.Relation(endpoint, interface="ingress", remote_app_data=databag)


def requested_routes(relation: testing.RelationBase) -> dict[str, Route]:
    """Return the routes that the charm asked for on a relation of the output state, by name."""
    request = json.loads(relation.local_app_data.get("routes", "[]"))
    return {route.name: route for route in map(Route.from_wire, request)}
