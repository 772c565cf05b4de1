"""The client: it sends a request byte for byte, and records the answer as it came."""

import contextlib
import socket
import ssl
import time

from tests.support.differential.messages import PATIENCE, Seen
from tests.support.differential.streams import BROKEN, Http1, Http2, value_of

SOURCE = "127.4.0.9"
USUAL = (("User-Agent", "differential"), ("Accept", "*/*"), ("Accept-Encoding", "identity"))
TUNNELLED = bytes(range(256))


def connect(endpoint):
    address, _, port = endpoint.rpartition(":")
    sock = socket.create_connection((address, int(port)), PATIENCE, (SOURCE, 0))
    sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return sock


def secured(sock, host, protocol="http/1.1", ciphers=None):
    """Start TLS; with `ciphers`, TLS 1.2. The behaviour table checks the certificates."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    context.set_alpn_protocols([protocol])
    if ciphers:
        context.maximum_version = ssl.TLSVersion.TLSv1_2
        context.set_ciphers(ciphers)
    return context.wrap_socket(sock, server_hostname=host)


def perform(exchange, sock, http2, host, tag):
    """Send the exchange's request, and fill in what the client saw."""
    request, seen = exchange.request, exchange.at_client
    with contextlib.suppress(*BROKEN):
        stream = Http2(sock, client_side=True) if http2 else Http1(sock)
        if request.second:
            stream.send_head(_start(stream, "GET", "/", host, "HTTP/1.1"), ends=True)
            Seen().read(stream.read_body(stream.read_head(), []))

        target, authority = (text.replace("HOST", host) for text in (request.target, request.host))
        fields = _start(stream, request.method, target, authority, request.version)
        fields += [tag, *(() if request.bare else USUAL), *request.headers]
        # A server may answer, and close, before the whole request has gone.
        with contextlib.suppress(*BROKEN):
            _send(stream, exchange, fields + request.framing_fields(stream))
        while not seen.head:
            _read_head(stream, seen)
        time.sleep(request.pause)
        _read_rest(stream, exchange)


def _start(stream, method, target, authority, version):
    fields = [(":method", method), (":path", target), (":version", version)]
    if isinstance(stream, Http1):
        return [*fields, ("Host", authority)]
    scheme = "https" if isinstance(stream.sock, ssl.SSLSocket) else "http"
    return [*fields, (":scheme", scheme), (":authority", authority)]


def _send(stream, exchange, fields):
    request, seen = exchange.request, exchange.at_client
    if request.slow_head:
        stream.send(request.method[:1].encode())
        time.sleep(request.slow_head)
        fields = [(":method", request.method[1:]), *fields[1:]]
    stream.send_head(fields, ends=request.body is None)
    if value_of(fields, "expect") == "100-continue":
        _read_head(stream, seen)
    if request.body is not None and not seen.head:
        request.send_body(stream, exchange.at_backend)
    if request.half_close:
        stream.sock.shutdown(socket.SHUT_WR)


def _read_head(stream, seen):
    head = stream.read_head()
    status = value_of(head, ":status")
    if status.startswith("1") and status != "101":
        seen.interim.append((status, value_of(head, "link")))
        seen.hinted.set()
    else:
        seen.head = head


def _read_rest(stream, exchange):
    seen = exchange.at_client
    status = value_of(seen.head, ":status")
    if status == "101":
        stream.send(TUNNELLED)
        length = len(exchange.answer.body) + len(TUNNELLED)
        seen.read(stream.read_body([("content-length", length)], []))
    elif exchange.request.method == "HEAD" or status in ("204", "304"):
        seen.read([])
    else:
        seen.read(stream.read_body(seen.head, seen.trailers))
