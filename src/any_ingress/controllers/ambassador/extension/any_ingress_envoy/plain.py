"""Serves plain requests without the Lua hook, which would cost more than all the rest.

A plain request is one that the hook would not have to change or describe: its host and its path
are in their normal form, it offers no upgrade, and no proxy is trusted. Envoy chooses a route
before it runs any filter, and again after the hook. So a host's routes are preceded by others
that match only the first time: either they forward and turn the hook off, or they leave it on.
"""

import re

from .envoy import (
    COMPRESSOR,
    CONSTANTS,
    REMOVER,
    Json,
    Route,
    regex,
    remove_headers,
    set_header,
    typed,
    untyped,
)

HOOK = "any-ingress.hook"
"""The hook's name in a chain that also has `manager_settings`.

An open connection keeps its old chain and gets the new routes, which must not turn that hook off.
"""

# Envoy adds this header to every request, and the hook removes it.
_BEFORE_HOOK = {"name": "x-envoy-external-address", "present_match": True}
_PATH = r"(?:/[\w~@:,=+-][\w~@:,=+.-]*)*/?(?:\?\C*)?"
_NAME = r"(?:[a-z0-9_-]+\.)*[a-z0-9_-]+"
_ADDRESS = r"[0-9]+(?:\.[0-9]+){3}"
_SHORT_ENOUGH = rf"\C{{1,{CONSTANTS['max_host']}}}"
_IDEMPOTENT = "|".join(CONSTANTS["idempotent_methods"])
_SCHEME_HEADERS = (":scheme", "x-forwarded-proto")
_SET_BY_HOOK = (*_SCHEME_HEADERS, CONSTANTS["tags_header"])
_OFF = typed("config.route.v3.FilterConfig", disabled=True)


def manager_settings(scheme: str) -> Json:
    """Have Envoy itself remove the client's forwarding headers, before it adds its own."""
    mutations = [remove_headers(CONSTANTS["forwarding_header"] + ".*")]
    mutation = "extensions.http.early_header_mutation.header_mutation.v3.HeaderMutation"
    return {
        "scheme_header_transformation": {"scheme_to_overwrite": scheme},
        "early_header_mutation_extensions": [
            {"name": "forwarding", "typed_config": untyped(mutation, mutations=mutations)}
        ],
    }


def with_shortcuts(routes: list[Route], domain: str, scheme: str) -> list[Route]:
    """Return one virtual host's routes, with those for plain requests before them."""
    routes = [route for route in routes if _takes_scheme(route, scheme)]
    candidates = routes
    if "*" not in domain:
        normal_host = {"exact": domain}
    elif scheme == "http":
        normal_host = {"safe_regex": {"regex": _NAME}}
    else:
        # Such a chain has other hosts' routes too, for a client that sends no SNI or another.
        normal_host = {"safe_regex": {"regex": _ADDRESS}}
        candidates = [route for route in routes if domain == "*" and route.host is None]

    upgrades, shortcuts, needed = [], [], 0
    for route in candidates:
        kind = route.settings.get("plain")
        if kind == "upgrades":
            upgrades.append(route)
        elif kind == "never":
            continue
        elif kind:
            shortcuts += _forwarding(route, scheme)
            needed = len(shortcuts)
        else:
            shortcuts.append(_to_hook(route.envoy["match"].get("prefix", "/"), *route.host_tests))
    if not (needed and upgrades):
        return routes

    unusual = [
        _to_hook("", _fails(":authority", normal_host)),
        _to_hook("", _fails(":path", {"safe_regex": {"regex": _PATH}})),
    ]
    if "*" in domain:
        unusual.append(_to_hook("", _fails(":authority", {"safe_regex": regex(_SHORT_ENOUGH)})))
    others = [route for route in routes if route.settings.get("plain") != "upgrades"]
    return [*upgrades, *unusual, *shortcuts[:needed], *others]


def _takes_scheme(route: Route, scheme: str) -> bool:
    """With no trusted proxy, the client's scheme is the connection's."""
    for test in route.tests if route.settings else ():
        pattern = test.get("safe_regex_match", {}).get("regex", ".*")
        if test["name"] in _SCHEME_HEADERS and not re.fullmatch(pattern, scheme):
            return False
    return True


def _fails(name: str, matcher: Json) -> Json:
    return {
        "name": name,
        "string_match": matcher,
        "invert_match": True,
        "treat_missing_header_as_empty": True,
    }


def _to_hook(prefix: str, *tests: Json) -> Route:
    """The answer is given only if the hook fails."""
    match = {"prefix": prefix, "headers": [*tests, _BEFORE_HOOK]}
    return Route({"match": match, "direct_response": {"status": 500}}, {})


def _forwarding(route: Route, scheme: str) -> list[Route]:
    """Return the route as it is for idempotent methods, and for the others."""
    match = dict(route.envoy["match"])
    path = match.pop("prefix")
    if route.settings["plain"] == "exact":
        match["path"] = path
    else:
        match["prefix" if path == "/" else "path_separated_prefix"] = path
    tests = []
    for test in route.tests:
        is_path_pattern = test["name"] == ":path" and "safe_regex_match" in test
        if not is_path_pattern and test["name"] not in _SET_BY_HOOK:
            tests.append(test)
    tests.append(_BEFORE_HOOK)

    action = dict(route.envoy["route"])
    del action["upgrade_configs"]
    if not route.settings["rewrites"]:
        del action["regex_rewrite"]
    forwarding = [
        set_header("x-real-ip", "%DOWNSTREAM_DIRECT_REMOTE_ADDRESS_WITHOUT_PORT%"),
        set_header("x-forwarded-port", "443" if scheme == "https" else "80"),
        set_header("x-forwarded-host", "%REQ(:authority)%"),
    ]
    route = route.with_filter(HOOK, _OFF).but(
        request_headers_to_add=forwarding + route.envoy.get("request_headers_to_add", []),
        request_headers_to_remove=[
            _BEFORE_HOOK["name"],
            *route.envoy["request_headers_to_remove"],
        ],
    )
    if not route.settings.get("compress"):
        route = route.with_filter(COMPRESSOR, _OFF)
    if "remove" not in route.settings:
        route = route.with_filter(REMOVER, _OFF)
    if "cors" not in action:
        route = route.with_filter("envoy.filters.http.cors", _OFF)

    idempotent = {"name": ":method", "string_match": {"safe_regex": {"regex": _IDEMPOTENT}}}
    found = []
    for more, reasons in (([idempotent], "reset"), ([], "reset-before-request,refused-stream")):
        policy = {**action["retry_policy"], "retry_on": f"connect-failure,{reasons}"}
        found.append(
            route.but(
                match={**match, "headers": tests + more}, route={**action, "retry_policy": policy}
            )
        )
    return found
