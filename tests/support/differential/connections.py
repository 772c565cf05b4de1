"""The written cases about bodies, upgrades, slow and closing peers, and what routes add."""

import contextlib
import socket

from any_ingress.model.rules import TLS12_CIPHERS
from tests.support.differential import client
from tests.support.differential.bench import ORIGIN, PUBLIC_PORT, TIMEOUT, host_of
from tests.support.differential.compare import Case, Check
from tests.support.differential.corpus import EVERY, H1, TEXT, asking
from tests.support.differential.messages import PATIENCE, Answer, Exchange, Request, Seen
from tests.support.differential.streams import BROKEN, Http1, value_of

BINARY = bytes(range(256)) * 4096
# The example of RFC 6455.
KEY = ("Sec-WebSocket-Key", "dGhlIHNhbXBsZSBub25jZQ==")
GATEWAY_ERRORS = ("502", "503")


def _post(**details):
    return Request("/", "POST", **{"body": TEXT, **details})


def _framing():
    for name, details in {
        "empty": {"body": b""},
        "large": {"body": BINARY},
        "chunked": {"body": BINARY[:70_000], "framing": "chunked"},
        "chunked-empty": {"body": b"", "framing": "chunked"},
        "streamed": {"body": TEXT, "framing": "chunked", "streamed": True},
    }.items():
        yield Case(f"framing/request-{name}", _post(**details), ways=EVERY)
        yield Case(f"framing/answer-{name}", answer=Answer(**details), ways=EVERY)
    yield Case("framing/answer-streamed-with-length", answer=Answer(body=TEXT, streamed=True))
    yield Case("framing/answer-until-closed", answer=Answer(body=TEXT, framing="close"))
    yield Case("framing/head-chunked", Request("/", "HEAD"), Answer(framing="chunked"))
    yield Case("framing/http-1.0", Request(version="HTTP/1.0"), ways=H1)
    yield Case("framing/second-request", _post(second=True))

    takes = (("TE", "trailers"),)
    trailed = {"framing": "chunked", "trailers": (("X-Checksum", "1"), ("Grpc-Status", "0"))}
    yield Case("framing/request-trailers", _post(**trailed), ways=EVERY)
    yield Case("framing/answer-trailers", Request(headers=takes), Answer(**trailed), ways=EVERY)
    grpc = ("Content-Type", "application/grpc")
    failed = Answer(headers=(grpc, ("Grpc-Status", "5")), bare=True, body=None)
    call = _post(headers=(*takes, grpc, ("Grpc-Timeout", "20S")), framing="chunked")
    yield Case("framing/grpc-error", call, failed, ways=("grpc",))

    expecting = _post(headers=(("Expect", "100-continue"),))
    yield Case("framing/expect-accepted", expecting)
    yield Case("framing/expect-refused", expecting, Answer(413, early=True))


def _upgrades():
    def upgrade(name, protocol, asked=(), given=(), connection="Upgrade"):
        request = Request(headers=(("Connection", connection), ("Upgrade", protocol), *asked))
        headers = (("Connection", "Upgrade"), ("Upgrade", protocol), *given)
        answer = Answer(101, headers=headers, bare=True)
        return Case(f"upgrades/{name}", request, answer, ways=("h1", "tls"))

    key = (KEY, ("Sec-WebSocket-Version", "13"))
    accept = (("Sec-WebSocket-Accept", "s3pPLMBiTxaQ9kYGzzhZRbK+xOo="),)
    options = (("Sec-WebSocket-Protocol", "chat"), ("Sec-WebSocket-Extensions", "x-a; b=1"))
    yield upgrade("websocket", "websocket", key + options, accept + options)
    yield upgrade("websocket-from-firefox", "websocket", key, accept, "keep-alive, Upgrade")
    yield upgrade("spdy", "SPDY/3.1")
    yield upgrade("docker", "tcp")
    yield upgrade("tailscale", "tailscale-control-protocol")
    yield upgrade("unheard-of", "llama/1")

    wish = ("Connection", "Upgrade")
    refused = Request(headers=(wish, ("Upgrade", "websocket"), *key))
    yield Case("upgrades/refused", refused, Answer(401), ways=H1)
    yield asking("upgrades/tls-ignored", wish, ("Upgrade", "TLS/1.2"), ways=H1)
    java = (
        ("Connection", "Upgrade, HTTP2-Settings"),
        ("Upgrade", "h2c"),
        ("HTTP2-Settings", "AA"),
    )
    yield asking("upgrades/h2c-ignored", *java, ways=H1)
    for name in ("websocket", "tcp", "h2c", "llama"):
        yield Check(f"upgrades/nothing-behind-{name}", _smuggles_behind(name), False, ways=H1)


def _smuggles_behind(protocol):
    def second_request_skips_the_controller(bench, route, way):
        """Send a request right behind an upgrade that the backend ignores."""
        hidden, start = Exchange(Request(), Answer()), f"GET / HTTP/1.1\r\nHost: {host_of(route)}"
        with (
            client.connect(bench.endpoints["http"]) as sock,
            bench.recorder.expecting(hidden) as (name, tag),
            contextlib.suppress(*BROKEN),
        ):
            offer = f"Connection: Upgrade\r\nUpgrade: {protocol}\r\n{': '.join(KEY)}"
            sock.sendall(f"{start}\r\n{offer}\r\n\r\n{start}\r\n{name}: {tag}\r\n\r\n".encode())
            stream = Http1(sock)
            for seconds in (PATIENCE, 2):
                sock.settimeout(seconds)
                Seen().read(stream.read_body(stream.read_head(), []))
        head = hidden.at_backend.head
        return bool(head) and value_of(head, "x-real-ip") != client.SOURCE

    return second_request_skips_the_controller


def _peers():
    # More than the sockets on the way can hold, so that the backend too must wait.
    download = Answer(body=BINARY * 48)
    yield Case(
        "peers/paused-download", Request(pause=2 * TIMEOUT), download, route="impatient", ways=H1
    )
    yield Case("peers/paused-upload", _post(stall=2 * TIMEOUT), route="impatient")
    yield Case("peers/slow-head", Request(slow_head=6), ways=H1)
    yield Case("peers/half-closed", _post(half_close=True), Answer(delay=1), ways=H1)
    yield Case("peers/answer-cut", answer=Answer(body=TEXT * 20, cut=True))
    yield Case("peers/chunked-answer-cut", answer=Answer(body=TEXT, framing="chunked", cut=True))
    yield Check("peers/body-after-hints", _body_follows_hints, True, ways=H1)
    closing = Answer(hangs_up="if-kept")
    yield Case("peers/kept-connection-closed", Request(second=True), closing, route="kept")
    silent = Answer(hangs_up="always")
    # On a kept connection, a controller may pass the backend's closing on to the client.
    lost = (*GATEWAY_ERRORS, "none")
    yield Case("peers/post-is-not-repeated", _post(), silent, own_answer=lost, delivered=1)
    yield Check(
        "peers/tcp-half-closed", answer_after_half_close, b"question", route="tcp", ways=("tcp",)
    )


def _body_follows_hints(bench, route, way):
    answer = Answer(hints=(("Link", "</a>"),), hints_with_head=True, body=b"x", stall=3)
    return bench.through(
        Request(headers=(("Connection", "close"),)), answer, route, way
    ).at_client.complete


def answer_after_half_close(bench, route, way):
    try:
        with client.connect(bench.endpoints[f"tcp-{PUBLIC_PORT}"]) as sock:
            sock.sendall(b"question")
            sock.shutdown(socket.SHUT_WR)
            return b"".join(Http1(sock).until_closed())
    except OSError as error:
        return error


def _accepts(ciphers):
    def handshake_succeeds(bench, route, way):
        with client.connect(bench.endpoints["https"]) as sock:
            try:
                client.secured(sock, host_of(route), ciphers=ciphers).close()
            except OSError:
                return False
        return True

    return handshake_succeeds


def _ciphers():
    for family in ("AES128-GCM", "AES256-GCM", "CHACHA20"):
        suites = ":".join(name for name in TLS12_CIPHERS.values() if family in name)
        yield Check(f"ciphers/{family.lower()}", _accepts(suites), True)
    yield Check("ciphers/no-forward-secrecy", _accepts("AES128-SHA:AES128-GCM-SHA256"), False)
    others = ":".join(["ALL", *(f"!{name}" for name in TLS12_CIPHERS.values())])
    yield Check("ciphers/any-other", _accepts(others), False)


def _allows_propfind(bench, route, way):
    headers = (("Origin", ORIGIN), ("Access-Control-Request-Method", "PROPFIND"))
    head = bench.through(
        Request("/", "OPTIONS", headers=headers), Answer(), route, way
    ).at_client.head
    methods = (value_of(head, "access-control-allow-methods") or "").replace(" ", "").split(",")
    return value_of(head, "access-control-allow-origin"), bool({"PROPFIND", "*"} & set(methods))


def _cookie_flags(bench, route, way):
    head = bench.through(Request(), Answer(), route, way).at_client.head
    parts = (value_of(head, "set-cookie") or "").lower().replace(" ", "").split(";")
    return {"secure", "httponly"} & set(parts)


CASES = [
    *_peers(),
    *_framing(),
    *_upgrades(),
    *_ciphers(),
    Check("cors/propfind", _allows_propfind, (ORIGIN, True), route="cors", ways=("h1", "h2")),
    Check("sticky/cookie", _cookie_flags, {"secure", "httponly"}, route="sticky"),
]
