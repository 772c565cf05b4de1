"""Our Traefik may serve a route's old HTTPRoute with its new Middlewares, or the reverse."""

import itertools

import pytest

from any_ingress.controllers import gateway_api
from any_ingress.model import NO_CREDENTIALS, Exclusion, GuardedPath
from any_ingress.rendering.renderer import Renderer
from tests.support.placements import PROVIDER, place

GUARD = {"allow-from": ["10.0.0.0/8"]}


def version(path="/a", excludes=False, **keys):
    """Return the Middlewares that a route's HTTPRoute names, and all of the route's by name."""
    exclusions = [Exclusion(None, (GuardedPath(f"{path}/admin"),), True)] if excludes else []
    resolved = place({"host": "a.test", "path": path, **keys})
    objects = Renderer(PROVIDER, gateway_api.CONTROLLER).route(
        resolved, NO_CREDENTIALS, exclusions
    )
    filters = objects[-1]["spec"]["rules"][0]["filters"]
    named = [each["extensionRef"]["name"] for each in filters if "extensionRef" in each]
    return named, {m["metadata"]["name"]: m["spec"] for m in objects if m["kind"] == "Middleware"}


def steps(named, middlewares):
    """Return what a request passes through, or None if Traefik would drop the router."""
    found = []
    for name in named:
        if name not in middlewares:
            return None
        chain = middlewares[name].get("chain")
        members = [member["name"] for member in chain["middlewares"]] if chain else [name]
        found += [middlewares[member] for member in members]
    return found


@pytest.mark.parametrize("gained", [GUARD, {"excludes": True}, {"rewrite": "/"}])
def test_the_http_route_of_an_open_route_runs_what_an_edit_adds(gained):
    old, new = version(), version(**gained)
    assert steps(old[0], new[1]) == steps(*new) != steps(*old)


@pytest.mark.parametrize("lost", [GUARD, {"excludes": True}])
def test_the_http_route_that_drops_a_guard_finds_its_chain_there_already(lost):
    old, new = version(**lost), version()
    assert steps(new[0], old[1]) == steps(*old)


def test_a_guard_and_exclusions_come_and_go_under_one_chain():
    versions = [version(**GUARD), version(excludes=True), version(excludes=True, **GUARD)]
    for (named, _), new in itertools.permutations(versions, 2):
        assert steps(named, new[1]) == steps(*new)


@pytest.mark.parametrize("old", [GUARD, {"excludes": True}])
@pytest.mark.parametrize("new", [{}, GUARD, {"excludes": True}])
def test_a_protected_place_closes_when_its_route_moves(old, new):
    named, _ = version("/a", **old)
    assert steps(named, version("/b", **new)[1]) is None
