"""The behaviour table: routes, requests, the answers and what the backend sees.

It is the same for every controller. A case has a host of its own, HOST, which a route gets
unless it says otherwise, and each route has a backend port of its own unless it names one.
Routes are plain HTTP unless they ask for TLS.

`expected.py` says which routes each controller refuses, and which cases it serves differently.
"""

import base64
import dataclasses

from any_ingress.controllers.ambassador import MAX_WILDCARD
from tests.support.differential.bench import PUBLIC_PORT
from tests.support.table.steps import (
    RateLimited,
    Request,
    Spread,
    Sticky,
    Streamed,
    Tcp,
    Unhealthy,
    Websocket,
    redirected,
    refused,
    unrouted,
)

MODEL, NEIGHBOUR = "table", "table-next"
"""Each has an application called echo. The first has two units, and the routes by default."""
HTTPS_PORT, TCP_PORT = 8443, 9000
TCP_PORTS = (5432, 15432)
GRPC_PORT, TLS_PORT = 4317, 4318
CONFIG = {
    "max-routes": 500,
    "shared-hosts": "shared-*.test",
    "tcp-ports": ",".join(map(str, (*TCP_PORTS, GRPC_PORT, TLS_PORT, PUBLIC_PORT))),
}
"""What the table needs of a provider."""
USERNAME, PASSWORD = "alice", "s3cret: $1 \"é'"
SECRET = "login"
OWN_SECRET, OWN_HOST = "own-certificate", "tls-secret.test"
DEFAULT = f"/{MODEL}-echo"

PRINTABLE = "".join(map(chr, range(0x21, 0x7F)))
AWKWARD = "100% $host ${HOME} $1 %[src] %REQ(x)% {{ 1 }} a;b  #c 'd' `e` }"
ORIGIN = "https://app.example.com"
INSIDE, OUTSIDE = "127.1.0.7", "127.2.0.7"
LONG = ("a." * MAX_WILDCARD)[: MAX_WILDCARD - len("*.long-wildcard.test")] + "HOST"


@dataclasses.dataclass(frozen=True)
class Case:
    name: str
    routes: list[dict]
    steps: list

    @property
    def host(self):
        return f"{self.name}.test"

    def requests(self):
        """Return the model of each route, and the route as that model's application asks it."""
        return [self._request(index, dict(keys)) for index, keys in enumerate(self.routes)]

    def route_names(self):
        return [route["name"] for _, route in self.requests()]

    def _request(self, index, keys):
        model = keys.pop("model", MODEL)
        port = {"https": HTTPS_PORT, "tcp": TCP_PORT}.get(keys.get("protocol"), 8080 + index)
        host = keys.pop("host", None if port == TCP_PORT else "HOST")
        named = {"host": host.replace("HOST", self.host)} if host else {}
        return model, {"name": f"{self.name}-{index}", "port": port, **named, **keys}


def routes_of(model, cases):
    """Return what one model's application asks for, to have these cases served."""
    routes = []
    for case in cases:
        for whose, route in case.requests():
            if whose == model:
                routes.append(route)
    return routes


def login(username=USERNAME, password=PASSWORD):
    return {
        "Authorization": "Basic " + base64.b64encode(f"{username}:{password}".encode()).decode()
    }


def preflight(origin):
    return {
        "Origin": origin,
        "Access-Control-Request-Method": "PUT",
        "Access-Control-Request-Headers": "content-type",
    }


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

PROTOCOLS = [
    Case(
        "websocket",
        [{"tls": True}, {"path": "/hub", "rewrite": "/", "tls": True, "websocket": True}],
        [Websocket("wss://HOST/hub/x", route=1), Websocket("wss://HOST/undeclared")],
    ),
    Case(
        "idle-websocket", [{"websocket": True, "timeout": 1}], [Websocket("ws://HOST/", idle=3.5)]
    ),
    Case(
        "https-backend",
        [{"protocol": "https"}, {"path": "/plain"}],
        [Request("/x", echo={"tls": True}), Request("/plain", route=1, echo={"tls": False})],
    ),
    Case(
        "grpc",
        [{"protocol": "h2c", "tls": True}, {"path": "/web", "port": 8080, "tls": True}],
        [
            Request(
                "https://HOST/package.Service/Method",
                method="POST",
                headers={"content-type": "application/grpc", "te": "trailers"},
                body=5,
                http2=True,
                echo={"version": "HTTP/2"},
                gets={"grpc-status": "0"},
            ),
            Request("https://HOST/web", route=1, echo={"version": "HTTP/1.1"}),
        ],
    ),
    Case(
        "grpc-cleartext",
        [{"protocol": "h2c"}],
        [Request("/a.B/C", method="POST", body=5, http2=True, gets={"grpc-status": "0"})],
    ),
    Case("tcp", [{"protocol": "tcp", "public-port": 5432}], [Tcp(5432)]),
    Case(
        "tcp-allow-from",
        [{"protocol": "tcp", "public-port": 15432, "allow-from": ["127.1.0.0/24", "fd00::/8"]}],
        [Tcp(15432, INSIDE), Tcp(15432, OUTSIDE, echoed=False)],
    ),
]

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
            refused("/", 413, method="POST", body=5000, chunked=True),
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
        [Request("/", method="POST", body=50_000, chunked=True)],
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

HEADERS = [
    Case(
        "forwarded",
        [{}],
        [
            Request("/", source=INSIDE, sees={"x-forwarded-for": INSIDE}),
            Request(
                "/", headers={"X-Forwarded-Proto": "https"}, sees={"x-forwarded-proto": "http"}
            ),
        ],
    ),
    Case(
        "request-headers",
        [{"request-headers": {"X-Set": "ours", "X-Flag": "no"}}, {"path": "/b", "port": 8080}],
        [
            Request("/", headers={"X-Set": "theirs"}, sees={"x-set": "ours", "x-flag": "no"}),
            Request("/b", route=1, sees={"x-set": None}),
        ],
    ),
    Case(
        "response-headers",
        [{"response-headers": {"X-Set": "ours", "X-Flag": "010"}}, {"path": "/b", "port": 8080}],
        [
            Request("/?header=X-Set:theirs", gets={"x-set": "ours", "x-flag": "010"}),
            Request("/?status=500", status=500, gets={"x-set": "ours"}),
            Request("/b", route=1, gets={"x-set": None}),
        ],
    ),
    *(
        Case(
            name,
            [{"request-headers": {"X-Text": text}, "response-headers": {"X-Text": text}}],
            [Request("/", sees={"x-text": text}, gets={"x-text": text})],
        )
        for name, text in (("header-syntax", AWKWARD), ("header-printable", PRINTABLE))
    ),
    Case(
        "cors",
        [{"cors-origins": [ORIGIN, "http://localhost:3000"]}, {"path": "/b", "port": 8080}],
        [
            Request("/", headers={"Origin": ORIGIN}, gets={"access-control-allow-origin": ORIGIN}),
            refused(
                "/",
                (200, 204),
                method="OPTIONS",
                headers=preflight("http://localhost:3000"),
                gets={
                    "access-control-allow-origin": "http://localhost:3000",
                    "access-control-allow-credentials": None,
                },
                gets_among={
                    "access-control-allow-methods": "PUT",
                    "access-control-allow-headers": "content-type",
                },
            ),
            *(
                Request("/", headers={"Origin": near}, gets={"access-control-allow-origin": None})
                for near in (f"{ORIGIN}.evil.test", "https://appxexample.com", f"{ORIGIN}:444")
            ),
            Request(
                "/b",
                route=1,
                headers={"Origin": ORIGIN},
                gets={"access-control-allow-origin": None},
            ),
        ],
    ),
]

ACCESS = [
    Case(
        "allow-from",
        [{"path": "/admin", "allow-from": ["127.1.0.0/24", "fd00::/8"]}, {"port": 8080}],
        [
            Request("/admin", source=INSIDE),
            refused("/admin", 403, source=OUTSIDE),
            refused("/admin/x", 403, source=OUTSIDE, headers={"X-Forwarded-For": INSIDE}),
            Request("/", route=1, source=OUTSIDE),
        ],
    ),
    Case(
        "allow-from-other-spellings",
        [{"path": "/admin", "allow-from": ["127.1.0.0/24"]}, {"port": 8080}],
        [
            Request("/admin", source=INSIDE),
            *(
                refused(path, (400, 403), source=OUTSIDE)
                for path in ("/%61dmin", "//admin", "/x/../admin", "/./admin")
            ),
        ],
    ),
    Case(
        "basic-auth",
        [{"tls": True, "basic-auth-secret": SECRET}, {"path": "/open", "tls": True}],
        [
            Request("https://HOST/", headers=login()),
            refused("https://HOST/", 401),
            refused("https://HOST/", 401, headers=login(password="wrong")),
            refused("https://HOST/", 401, headers=login(username="bob")),
            refused("/", (301, 308), gets={"www-authenticate": None}),
            Request("https://HOST/open", route=1),
        ],
    ),
    Case(
        "basic-auth-with-headers",
        [{"basic-auth-secret": SECRET, "request-headers": {"Authorization": "Bearer ours"}}],
        [Request("/", headers=login(), sees={"authorization": "Bearer ours"}), refused("/", 401)],
    ),
]

_FORGED = {"X-Forwarded-For": INSIDE, "X-Real-IP": INSIDE, "X-Forwarded-Proto": "gopher"}


def _on_port(port, url, path=None, **details):
    scheme = url.partition(":")[0]
    sees = {"x-forwarded-for": "127.1.0.9", "x-real-ip": "127.1.0.9", "x-forwarded-proto": scheme}
    return Request(
        url, path, public_port=port, source="127.1.0.9", headers=_FORGED, sees=sees, **details
    )


PUBLIC_PORTS = [
    Case(
        "public-port-h2c",
        [{"public-port": GRPC_PORT, "protocol": "h2c", "tls": False}],
        [
            _on_port(
                GRPC_PORT,
                "http://any-name.test:4317/a.B/Call",
                method="POST",
                body=100,
                http2=True,
                echo={"version": "HTTP/2"},
                gets={"grpc-status": "0"},
            ),
            _on_port(GRPC_PORT, "http://HOST/a"),
            unrouted("/a"),
        ],
    ),
    Case(
        "public-port-tls",
        [{"public-port": TLS_PORT, "path": "/v1", "tls": True, "allow-from": ["127.1.0.0/24"]}],
        [
            _on_port(TLS_PORT, "https://HOST:4318/v1/traces"),
            _on_port(TLS_PORT, "https://HOST:4318/v1", http2=True),
            _on_port(TLS_PORT, "https://HOST:4318/x/..//v1/a", "/v1/a"),
            unrouted("https://HOST/v1x", public_port=TLS_PORT, source=INSIDE),
            refused("https://HOST/v1", 403, public_port=TLS_PORT, source=OUTSIDE, headers=_FORGED),
            unrouted("/v1", source=INSIDE),
        ],
    ),
]

CASES = [*PATHS, *REWRITES, *HOSTS, *TLS, *PROTOCOLS, *LIMITS, *HEADERS, *ACCESS, *PUBLIC_PORTS]
BY_NAME = {case.name: case for case in CASES}
