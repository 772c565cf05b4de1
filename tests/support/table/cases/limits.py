"""Limits on time, size and rate, and the choice among a backend's units."""

from tests.support.table.cases.case import Case
from tests.support.table.steps import (
    RateLimited,
    Request,
    Spread,
    Sticky,
    Streamed,
    Unhealthy,
    Websocket,
    refused,
)

LIMITS = [
    Case(
        "defaults",
        [{}],
        [
            Request("/", method="POST", body=3_000_000),
            Request("/?delay=3.5"),
            Streamed(),
            Spread(),
        ],
    ),
    Case(
        "timeout",
        [{"timeout": 2}, {"path": "/patient", "port": 8080}],
        [Request("/"), refused("/?delay=20", 504), Request("/patient?delay=3.5", route=1)],
    ),
    Case("timeout-spares-streams", [{"timeout": 2}], [Request("/?stream=4")]),
    Case(
        "max-body-size",
        [{"max-body-size": 1000}, {"path": "/free", "port": 8080}],
        [
            Request("/", method="POST", body=1000),
            refused("/", 413, method="POST", body=1001),
            refused("/", 413, method="DELETE", body=5000, chunked=True),
            Request("/?status=204", status=204),
            Request("/?status=304", status=304),
            Request("/", method="HEAD"),
            Websocket("ws://HOST/"),
            Request("/free", route=1, method="POST", body=5000),
        ],
    ),
    Case(
        "max-body-size-streams",
        [{"max-body-size": 1000}],
        [Streamed()],
    ),
    Case(
        "max-body-size-chunked",
        [{"max-body-size": 100_000}],
        [
            Request("/", method="POST", body=50_000, chunked=True),
            refused("/", 413, method="POST", body=100_001, chunked=True),
        ],
    ),
    Case(
        "rate-limit",
        [{"path": "/a", "rate-limit": 1}, {"path": "/b", "rate-limit": 1}],
        [RateLimited("/a", other="/b")],
    ),
    Case(
        "sticky",
        [{"path": "/a", "sticky": True}, {"path": "/b", "sticky": True}, {"port": 8080}],
        [Sticky(("/a", "/b")), Spread("/a"), Spread("/")],
    ),
    Case("health-path", [{"health-path": "/healthz"}], [Unhealthy()]),
]
