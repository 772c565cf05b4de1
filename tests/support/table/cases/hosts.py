"""Which route a host reaches, and on which scheme."""

from any_ingress.controllers.ambassador import MAX_WILDCARD
from tests.support.table.cases.case import (
    DEFAULT,
    NEIGHBOUR,
    OWN_SECRET,
    Case,
)
from tests.support.table.steps import (
    Request,
    redirected,
    refused,
    unrouted,
)

LONG = ("a." * MAX_WILDCARD)[: MAX_WILDCARD - len("*.long-wildcard.test")] + "HOST"

HOSTS = [
    Case(
        "host",
        [{}, {"host": "other.HOST"}],
        [
            Request("/", sees={"host": "HOST"}),
            Request("http://other.HOST/", route=1),
            Request("/", headers={"Host": "Host.Test"}),
            Request("/", headers={"Host": "HOST:80"}),
            Request("/", headers={"Host": "HOST:8080"}),
            *map(unrouted, ("http://sub.HOST/", "http://xHOST/", "http://hostxtest/")),
        ],
    ),
    Case(
        "wildcard",
        [{"host": "*.HOST", "tls": True}, {"host": "a.HOST"}],
        [
            Request("https://any.HOST/x", sees={"host": "any.HOST"}),
            Request("https://any.HOST:443/x"),
            redirected("http://any.HOST/x", "https://any.HOST/x"),
            Request("http://a.HOST/x", route=1),
            unrouted("http://a.b.HOST/"),
            unrouted("http://HOST/"),
        ],
    ),
    Case(
        "long-wildcard",
        [{"host": f"*.{LONG}"}],
        [Request(f"http://x.{LONG}/"), unrouted(f"http://x.y.{LONG}/")],
    ),
    Case(
        "named-first",
        [{"host": "a.HOST"}, {"host": "*.HOST", "path": "/a/much/longer/path", "match": "exact"}],
        [
            Request("http://a.HOST/a/much/longer/path"),
            Request("http://b.HOST/a/much/longer/path", route=1),
        ],
    ),
    Case(
        "no-host",
        [{"host": None, "path": "/plain", "rewrite": "/"}, {}],
        [
            Request(
                f"http://ADDRESS{DEFAULT}/plain/x",
                "/x",
                sees={"x-forwarded-prefix": f"{DEFAULT}/plain"},
            ),
            Request(f"{DEFAULT}/plain/x", route=1),
            unrouted("http://ADDRESS/plain/x"),
        ],
    ),
    Case(
        "no-host-any-name",
        [{"host": None, "path": "/any"}],
        [Request(f"http://HOST{DEFAULT}/any")],
    ),
    Case(
        "no-host-tls",
        [{"host": None, "path": "/secure", "tls": True}],
        [
            Request(f"https://ADDRESS{DEFAULT}/secure"),
            redirected(f"http://ADDRESS{DEFAULT}/secure", f"https://ADDRESS{DEFAULT}/secure"),
        ],
    ),
    Case(
        "shared-host",
        [{"tls": True}, {"model": NEIGHBOUR, "path": "/next", "rewrite": "/", "tls": True}],
        [
            Request("https://HOST/x"),
            Request("https://HOST/next/x", "/x", route=1),
            redirected("/next/x", "https://HOST/next/x"),
        ],
    ),
    Case(
        "same-app-name",
        [{"tls": True}, {"model": NEIGHBOUR, "host": "next-HOST", "port": 8080, "tls": True}],
        [Request("https://HOST/"), Request("https://next-HOST/", route=1)],
    ),
]

TLS = [
    Case(
        "tls",
        [{"path": "/app", "rewrite": "/", "tls": True}],
        [
            Request(
                "https://HOST/app/x",
                "/x",
                sees={"x-forwarded-proto": "https"},
                gets={"strict-transport-security": None},
            ),
            Request("https://HOST:443/app/x", "/x"),
            Request("https://HOST/app/x", "/x", http2=True),
            redirected("/app/x?q=%2F", "https://HOST/app/x?q=%2F"),
            redirected("http://HOST:8080/app", "https://HOST/app"),
            redirected("/app", "https://HOST/app", headers={"X-Forwarded-Proto": "https"}),
        ],
    ),
    Case(
        "redirect-keeps-method",
        [{"tls": True}],
        [refused("/", 308, method="POST", body=10)],
    ),
    Case(
        "no-redirect",
        [{"tls": True, "redirect": False}],
        [
            Request("https://HOST/", sees={"x-forwarded-proto": "https"}),
            Request("/", sees={"x-forwarded-proto": "http"}),
        ],
    ),
    Case(
        "tls-beside-plain",
        [{"path": "/a", "tls": True}, {"path": "/a/b", "tls": False}, {"tls": False}],
        [
            Request("https://HOST/a"),
            redirected("/a/c", "https://HOST/a/c"),
            Request("/a/b", route=1),
            Request("/c", route=2),
        ],
    ),
    Case(
        "plain-only",
        [{"path": "/plain", "tls": False}, {"path": "/secure", "tls": True}],
        [
            Request("/plain"),
            Request("https://HOST/secure", route=1),
            unrouted("https://HOST/plain"),
        ],
    ),
    Case("tls-secret", [{"tls-secret": OWN_SECRET}], [Request("https://HOST/")]),
    Case(
        "hsts",
        [{"tls": True, "hsts": 31536000}, {"path": "/sibling", "tls": True}],
        [
            Request("https://HOST/", gets={"strict-transport-security": "max-age=31536000"}),
            Request("https://HOST/sibling", route=1, gets={"strict-transport-security": None}),
        ],
    ),
]
