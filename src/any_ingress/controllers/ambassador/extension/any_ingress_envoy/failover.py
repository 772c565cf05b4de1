"""Lets a canary and its holder stand in for each other, when one has no pod that answers.

A pod stops before the charm hears that its application is going. So each of the two is reached
through a cluster that lists it first and the other second.
"""

from collections.abc import Mapping

from .envoy import Json, Route, untyped

_STRUCT = "type.googleapis.com/google.protobuf.Struct"
_NEXT_CLUSTER = {
    "name": "envoy.retry_priorities.previous_priorities",
    "typed_config": untyped(
        "extensions.retry.priority.previous_priorities.v3.PreviousPrioritiesConfig",
        update_frequency=1,
    ),
}


def clusters(backends: Mapping[str, Route], compiled: list[Json]) -> list[Json]:
    """Either Service is enough for these, so they outlast the routes whichever of the two goes."""
    by_name, found = {cluster["name"]: cluster for cluster in compiled}, {}
    for backend in backends.values():
        partner = backends.get(backend.settings.get("partner", ""))
        if partner is None:
            continue
        for first, second in ((backend, partner), (partner, backend)):
            members = [first.envoy["route"]["cluster"], second.envoy["route"]["cluster"]]
            # Emissary's xDS server lacks this message, and a cluster cannot have a TypedStruct.
            config = {"@type": _STRUCT, "value": {"clusters": members}}
            cluster = {
                "name": _name(*members),
                "lb_policy": "CLUSTER_PROVIDED",
                "cluster_type": {"name": "envoy.clusters.aggregate", "typed_config": config},
            }
            for key in ("alt_stat_name", "circuit_breakers", "connect_timeout"):
                if key in by_name[members[0]]:
                    cluster[key] = by_name[members[0]][key]
            found[cluster["name"]] = cluster
    return list(found.values())


def applied(route: Route, first: Route, second: Route) -> Route:
    """Return a route to the first backend, which turns to the second if a try fails."""
    action = route.envoy["route"]
    are_partners = (
        first.settings.get("partner") == second.settings["backend"]
        or second.settings.get("partner") == first.settings["backend"]
    )
    if not are_partners or action["cluster"] != first.envoy["route"]["cluster"]:
        return route  # An edit is half loaded, and there is no such cluster.
    name = _name(action["cluster"], second.envoy["route"]["cluster"])
    policy = {**action.get("retry_policy", {}), "retry_priority": _NEXT_CLUSTER}
    return route.but(route={**action, "cluster": name, "retry_policy": policy})


def _name(first: str, second: str) -> str:
    return f"{first}-or-{second}"
