"""The trace action finds a route, or says why it cannot."""

import pytest
from ops import testing

from tests.support import wire

SHOP = {"host": "shop.test"}


def test_trace_finds_the_route_that_a_url_reaches(provider):
    provider.relate(
        "alpha",
        {"name": "wild", "host": "*.w.test", "path": "/api/deep"},
        {"name": "root", "host": "a.w.test"},
        {"name": "api", "host": "a.w.test", "path": "/api"},
        {"name": "exact", "host": "a.w.test", "path": "/api", "match": "exact"},
        {"name": "default"},
    )
    expected = {
        "https://A.w.test/api": "exact",
        "a.w.test/api/deep?q=1": "api",
        "http://a.w.test:8080/apis": "root",
        "http://b.w.test/api/deep": "wild",
        "http://edge.test/alpha-web/x": "default",
    }
    found = {url: provider.action("trace", url=url)["trace"].split()[2] for url in expected}
    assert found == expected


@pytest.mark.parametrize(
    ("params", "fault", "message"),
    [
        ({}, None, "give app=APP"),
        ({"app": "nobody"}, None, "no route matches nobody"),
        ({"url": "http://[x"}, None, "is not a URL"),
        ({"app": "web"}, wire.down(), "cannot talk to the API server"),
    ],
)
def test_trace_says_why_it_has_no_answer(provider, params, fault, message):
    provider.relate("alpha", SHOP)
    provider.wire.fault = fault
    with pytest.raises(testing.ActionFailed, match=message):
        provider.action("trace", **params)
