"""Applies a Mapping's settings to its route."""

from collections.abc import Mapping

from . import failover
from .envoy import (
    COMPRESSOR,
    CONSTANTS,
    REMOVER,
    SETTINGS,
    Json,
    Route,
    regex,
    remove_headers,
    set_header,
    typed,
    untyped,
)

_REDIRECT_CODES = {
    301: "MOVED_PERMANENTLY",
    302: "FOUND",
    307: "TEMPORARY_REDIRECT",
    308: "PERMANENT_REDIRECT",
}
_REMOVE = "extensions.filters.http.header_mutation.v3.HeaderMutationPerRoute"
_COMPRESS = typed(
    "extensions.filters.http.compressor.v3.CompressorPerRoute",
    overrides={"response_direction_config": {}},
)


def can_serve(route: Route, module: Json) -> bool:
    return "verify" not in route.settings or bool(module.get("backend_cas"))


def extend(compiled: Json, module: Json, backends: Mapping[str, Route]) -> list[Route]:
    """Return the routes that take the place of one of Emissary's."""
    envoy = dict(compiled)
    settings = envoy.pop(SETTINGS, None)
    if settings is None or "https_redirect" in envoy.get("redirect", {}):
        return [Route(envoy, {})]  # Someone else's Mapping, or one that their Host has changed.
    route = Route(envoy, settings)
    if "backend" in settings or not can_serve(route, module):
        return []

    route = _logged(_with_cheaper_match(route), settings)
    if "retries" in settings:
        action = envoy["route"]
        policy = {**action.get("retry_policy", {}), "num_retries": settings["retries"]}
        route = route.but(route={**action, "retry_policy": policy})
    if settings.get("compress"):
        route = route.with_filter(COMPRESSOR, _COMPRESS)
    if "remove" in settings:
        mutations = {"request_mutations": [remove_headers(settings["remove"])]}
        route = route.with_filter(REMOVER, untyped(_REMOVE, mutations=mutations))
    if "answer" in settings:
        route = _answering(route, settings["answer"])
    return _split(route, backends)


def _with_cheaper_match(route: Route) -> Route:
    """Envoy looks up the weight, and then runs the header tests, before it compares the prefix."""
    match = dict(route.envoy["match"])
    if match["runtime_fraction"]["default_value"]["numerator"] == 100:
        del match["runtime_fraction"]
    tests = [test for test in route.tests if test["name"] != CONSTANTS["extension_header"]]
    tests.sort(key=lambda test: "safe_regex_match" in test)
    if match.get("prefix", "/") != "/":
        tests.insert(0, {"name": ":path", "string_match": {"prefix": match["prefix"]}})
    return route.but(match={**match, "headers": tests})


def _logged(route: Route, settings: Json) -> Route:
    if "log" not in settings:
        return route
    return route.but(metadata={"filter_metadata": {SETTINGS: settings["log"]}})


def _answering(route: Route, answer: Json) -> Route:
    envoy = {key: value for key, value in route.envoy.items() if key != "route"}
    headers = envoy.get("response_headers_to_add", [])
    headers = [each for each in headers if each["header"]["key"] != CONSTANTS["status_header"]]
    if "host" in answer:
        envoy["redirect"] = {
            "scheme_redirect": answer["scheme"],
            "host_redirect": answer["host"],
            "regex_rewrite": {
                "pattern": regex(answer["pattern"]),
                "substitution": answer["substitution"],
            },
            "response_code": _REDIRECT_CODES[answer["status"]],
        }
    else:
        envoy["direct_response"] = {"status": answer["status"]}
        if answer["text"]:
            envoy["direct_response"]["body"] = {"inline_string": answer["text"]}
            headers.append(set_header("content-type", "text/plain; charset=utf-8"))
    return Route({**envoy, "response_headers_to_add": headers}, route.settings)


def _split(route: Route, backends: Mapping[str, Route]) -> list[Route]:
    """Return the holder's route, after copies of it with all its tests for the canary's share."""
    split = route.settings.get("canary")
    if not split or split["backend"] not in backends:
        return [route]
    canary = backends[split["backend"]]
    if ("verify" in canary.settings) != ("verify" in route.settings):
        return [route]  # The canary's Service has yet to be written again.
    action = {**route.envoy["route"], "cluster": canary.envoy["route"]["cluster"]}
    copy = _logged(route.but(route=action), canary.settings)
    holder = backends.get(split["holder"])
    if holder:
        copy = failover.applied(copy, canary, holder)
        if split["weight"]:  # Otherwise the canary is only for those who ask for it.
            route = failover.applied(route, holder, canary)

    found = []
    if split["headers"]:
        tests = list(copy.tests)
        for name, value in split["headers"].items():
            tests.append({"name": name, "string_match": {"exact": value}})
        found.append(copy.matching(headers=tests))
    if split["weight"]:
        share = {"default_value": {"numerator": split["weight"], "denominator": "HUNDRED"}}
        found.append(copy.matching(runtime_fraction=share))
    return [*found, route]
