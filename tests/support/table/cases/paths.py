"""Which route a path reaches, and the path that its backend sees."""

from tests.support.table.cases.case import Case
from tests.support.table.steps import Request, unrouted

PATHS = [
    Case(
        "root",
        [{}],
        [
            Request("/"),
            Request("/a/b/?q=1&r=%2F+x"),
            Request("/a%2Fb/c%20d"),
            Request("/ambassador/v0/check_ready"),
            Request("/ping"),
            Request("/metrics"),
            *(Request("/", method=method) for method in ("HEAD", "DELETE", "OPTIONS")),
            Request("/?status=503", status=503),
            Request("/?status=404", status=404),
        ],
    ),
    Case(
        "raw-path",
        [{"path": "/bucket", "raw-path": True}, {}],
        [
            *map(Request, ("/bucket//key", "/bucket/a%2Fb//?q=//")),
            Request("/other//key", "/other/key", route=1),
        ],
    ),
    Case(
        "prefix",
        [{"path": "/aaa/bbb"}, {"path": "/slash/"}],
        [
            *map(Request, ("/aaa/bbb", "/aaa/bbb/", "/aaa/bbb/ccc", "/aaa/bbb?q=1")),
            *map(unrouted, ("/", "/aaa", "/aaa/bb", "/aaa/bbbxyz", "/x/aaa/bbb", "/AAA/bbb")),
            Request("/slash", route=1),
            Request("/slash/x", route=1),
        ],
    ),
    Case(
        "exact",
        [{"path": path, "match": "exact"} for path in ("/foo", "/bar/", "/")],
        [
            Request("/foo"),
            Request("/foo?q=1"),
            Request("/bar/", route=1),
            Request("/", route=2),
            *map(unrouted, ("/foo/", "/foo/x", "/foobar", "/FOO", "/bar", "/bar/x")),
        ],
    ),
    Case(
        "longest",
        [{"path": "/a"}, {"path": "/a/b"}, {}],
        [Request("/a/c"), Request("/a/b/c", route=1), Request("/a/bc"), Request("/ab", route=2)],
    ),
    Case(
        "exact-first",
        [
            {"path": "/app", "rewrite": "/v2"},
            *({"path": path, "match": "exact"} for path in ("/app", "/app/", "/app/x")),
        ],
        [
            Request("/app", route=1),
            Request("/app/", route=2),
            Request("/app/x", route=3),
            Request("/app/x/y", "/v2/x/y"),
        ],
    ),
    Case(
        "literal",
        [{"path": "/v1.0/a+b/(c)*"}, {"path": "/$x;y=1,'z'&@:!~", "match": "exact"}],
        [
            Request("/v1.0/a+b/(c)*/x"),
            Request("/$x;y=1,'z'&@:!~", route=1),
            *map(unrouted, ("/v1x0/a+b/(c)*", "/v1.0/aab/c", "/v1.0/a+b/", "/$x")),
        ],
    ),
    Case(
        "escapes",
        [{"path": "/a%20b/caf%C3%A9"}, {"path": "/in%20side", "rewrite": "/out%20side"}],
        [
            Request("/a%20b/caf%C3%A9/x"),
            Request("/in%20side/x%20y", "/out%20side/x%20y", route=1),
            unrouted("/a%2520b/caf%C3%A9"),
        ],
    ),
    Case(
        "reserved-escapes",
        [{"path": "/100%25/a%3Fb", "rewrite": "/"}],
        [Request("/100%25/a%3Fb/x", "/x"), unrouted("/100%25/a?b")],
    ),
]

REWRITES = [
    Case(
        "strip",
        [{"path": "/app", "rewrite": "/"}],
        [
            Request("/app", "/", sees={"x-forwarded-prefix": "/app"}),
            Request("/app/", "/"),
            Request("/app?q=1", "/?q=1"),
            Request("/app/x?q=1", "/x?q=1"),
            Request("/app/x/", "/x/"),
            Request("/app/app/x", "/app/x"),
            Request(
                "/app/x",
                "/x",
                headers={"X-Forwarded-Prefix": "/forged"},
                sees={"x-forwarded-prefix": "/app"},
            ),
            unrouted("/application"),
            unrouted("/APP/x"),
        ],
    ),
    Case(
        "replace",
        [{"path": "/foo", "rewrite": "/xyz"}, {"path": "/bar/", "rewrite": "/xyz/"}],
        [
            Request("/foo", "/xyz"),
            Request("/foo/", "/xyz/"),
            Request("/foo/bar?q=1", "/xyz/bar?q=1"),
            Request("/bar", "/xyz", route=1),
            Request("/bar/baz", "/xyz/baz", route=1, sees={"x-forwarded-prefix": "/bar"}),
        ],
    ),
    Case("add-prefix", [{"rewrite": "/v2"}], [Request("/", "/v2/"), Request("/x/y", "/v2/x/y")]),
    Case(
        "rewrite-exact",
        [{"path": "/old", "match": "exact", "rewrite": "/new/"}],
        [Request("/old?q=1", "/new/?q=1"), unrouted("/old/x")],
    ),
    Case(
        "rewrite-keeps-escapes",
        [{"path": "/app", "rewrite": "/v2"}],
        [Request("/app/a%2Fb/c%20d%3F?q=%26", "/v2/a%2Fb/c%20d%3F?q=%26")],
    ),
    Case(
        "rewrite-literal",
        [{"path": "/a.b+(c)$d;'e'", "rewrite": "/$1/$x&(y);*"}],
        [
            Request(
                "/a.b+(c)$d;'e'/z",
                "/$1/$x&(y);*/z",
                sees={"x-forwarded-prefix": "/a.b+(c)$d;'e'"},
            )
        ],
    ),
    Case(
        "rewrite-siblings",
        [
            {"path": "/one", "rewrite": "/"},
            {"path": "/shop", "port": 8080},
            {"path": "/assets", "match": "exact"},
        ],
        [
            Request("/one/x", "/x"),
            Request("/shop/x", route=1, sees={"x-forwarded-prefix": None}),
            Request("/assets", route=2),
            *map(unrouted, ("/assets/x", "/shopping", "/SHOP")),
        ],
    ),
    Case(
        "doubled-slash",
        [{"path": "/app", "rewrite": "/"}],
        [Request("/app//x", "/x")],
    ),
    # Emissary expands variables from its own environment in everything that it reads.
    Case(
        "path-variables",
        [{"path": "/$HOME", "rewrite": "/$PATH"}],
        [Request("/$HOME/x", "/$PATH/x", sees={"x-forwarded-prefix": "/$HOME"})],
    ),
]
