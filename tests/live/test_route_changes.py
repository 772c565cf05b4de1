"""No request fails while routes come, change, move and go, or while their pods leave."""

import collections
import concurrent.futures
import contextlib
import threading
import time

import pytest

from any_ingress import controllers
from tests.support import traffic
from tests.support.lab import require_programs
from tests.support.table import runner
from tests.support.table.cases import MODEL, NEIGHBOUR, ORIGIN, Case
from tests.support.table.provider import table_provider, table_tenants
from tests.support.table.steps import Request, Spread

BOTH_SCHEMES = {"tls": True, "redirect": False}
# The echo server restarts for a new port, so the one that a route moves to is open already.
STEADY = Case("steady", [BOTH_SCHEMES, {"path": "/spare"}], [Request("/"), Spread()])


@pytest.fixture(scope="module")
def tenants(lab):
    with table_tenants(lab) as tenants:
        yield tenants


@pytest.fixture(scope="module", params=controllers.available())
def provider(request):
    require_programs(request.param)
    tenants = request.getfixturevalue("tenants")
    tenants.ask([STEADY])
    with table_provider(tenants, request.param) as provider:
        yield provider


@contextlib.contextmanager
def no_request_fails(client, *urls):
    """Ask for each URL throughout the block, on new connections, and never try again."""

    def repeat(url):
        while not done.wait(0.02):
            try:
                outcome = client.request(url).status
            except traffic.FAILURES as error:
                outcome = repr(error)
            outcomes[url][outcome] += 1

    done, outcomes = threading.Event(), {url: collections.Counter() for url in urls}
    with concurrent.futures.ThreadPoolExecutor(len(urls)) as pool:
        streams = [pool.submit(repeat, url) for url in urls]
        try:
            yield
        finally:
            done.set()
    for stream in streams:
        stream.result()
    failing = {url: dict(counts) for url, counts in outcomes.items() if counts.keys() != {200}}
    assert not failing, failing


def serve(provider, *cases):
    provider.tenants.ask([STEADY, *cases])
    runner.passes(provider, STEADY, *cases)


def narrow(version, path="/app", port=8080, **keys):
    """A route inside a wider one. Its header shows which version of it the controller has."""
    route = {**BOTH_SCHEMES, "path": path, "port": port, "request-headers": {"X-Version": version}}
    step = Request(f"https://HOST{path}/x", route=1, sees={"x-version": version})
    return Case("carved", [BOTH_SCHEMES, route | keys], [step])


def handed_over(*models):
    """Each of these models asks for one host, and the first has it."""
    routes = [{**BOTH_SCHEMES, "model": model, "port": 8080} for model in models]
    return Case("handed", routes, [Request("/"), Request("https://HOST/")])


@pytest.mark.dialect("traefik")
def test_adding_editing_and_moving_a_route_fails_no_request(provider):
    wider_alone = Case("carved", [BOTH_SCHEMES], [Request("/new/x", sees={"x-version": None})])
    more = {"response-headers": {"X-More": "yes"}, "cors-origins": [ORIGIN], "hsts": 60}
    serve(provider, wider_alone, handed_over(MODEL))
    urls = ("https://carved.test/app/x", "http://carved.test/new/x", "http://carved.test/")
    with no_request_fails(provider.client, *urls, "http://handed.test/", "https://handed.test/"):
        serve(provider, narrow("added"), handed_over(MODEL, NEIGHBOUR))
        serve(provider, narrow("edited", port=8081, **more), handed_over(NEIGHBOUR))
        serve(provider, narrow("moved", path="/new"), handed_over(NEIGHBOUR))
        serve(provider, wider_alone, handed_over(NEIGHBOUR))


@pytest.mark.dialect("traefik")
def test_a_consumer_that_scales_down_loses_no_request_that_can_be_repeated(provider):
    def has_one_endpoint():
        ours = ("-n", MODEL, "-l", "any-ingress.io/route=steady-0")
        slices = provider.lab.get("endpointslices", *ours)["items"]
        assert sum(len(item["endpoints"] or ()) for item in slices) == 1

    echo = provider.tenants.jujus[MODEL]
    serve(provider)
    try:
        with no_request_fails(provider.client, "http://steady.test/", "https://steady.test/"):
            echo.cli("scale-application", "echo", "1")
            traffic.eventually(has_one_endpoint)
            time.sleep(2)  # For the controller to hear of it.
    finally:
        echo.cli("scale-application", "echo", "2")
