"""What is spoken to a backend, and on which public port."""

from tests.support.table.cases.case import GRPC_PORT, INSIDE, OUTSIDE, TLS_PORT, Case
from tests.support.table.steps import Request, Tcp, Websocket, refused, unrouted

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
