"""The backend: it records each request as it came, and gives the answer that the case wrote."""

import contextlib
import itertools
import socket
import socketserver
import threading
import time

from tests.support.differential.messages import PATIENCE, Answer, Exchange, Request
from tests.support.differential.streams import BLOCK, BROKEN, Http1, Http2, value_of

HTTP_PORT, TCP_PORT = 7070, 7071
TAG = "X-Exchange"
USUAL = (
    ("Date", "Mon, 01 Jan 2024 00:00:00 GMT"),
    ("Server", "recorder"),
    ("Content-Type", "text/plain"),
)


class _Listener(socketserver.ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True
    request_queue_size = 256

    def __init__(self, address, serve):
        super().__init__(address, socketserver.BaseRequestHandler)
        self._serve = serve
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def finish_request(self, request, client_address):
        with contextlib.suppress(*BROKEN):
            request.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            self._serve(request)


class Recorder:
    """Listens in this process, on a pod's loopback address."""

    def __init__(self, address):
        self.address = address
        self._exchanges, self._numbers = {}, itertools.count()
        self._listeners = [
            _Listener((address, HTTP_PORT), self._serve_http),
            _Listener((address, TCP_PORT), _answer_after_the_end),
        ]

    def close(self):
        for listener in self._listeners:
            listener.shutdown()
            listener.server_close()

    @contextlib.contextmanager
    def expecting(self, exchange):
        """Yield the header that makes a request part of this exchange."""
        tag = f"{next(self._numbers):06}"
        self._exchanges[tag] = exchange
        try:
            yield TAG, tag
        finally:
            del self._exchanges[tag]

    def _serve_http(self, sock):
        is_http2 = sock.recv(4, socket.MSG_PEEK | socket.MSG_WAITALL) == b"PRI "
        stream = Http2(sock, client_side=False) if is_http2 else Http1(sock)
        for earlier in itertools.count():
            head = stream.read_head()
            tag = value_of(head, TAG.lower())
            exchange = self._exchanges.get(tag) or Exchange(Request(), Answer())
            if not _serve(stream, head, exchange, is_kept=earlier > 0):
                return


def _serve(stream, head, exchange, is_kept):
    """Record a request and answer it. Return whether the connection can take another."""
    answer, seen = exchange.answer, exchange.at_backend
    if answer.hangs_up == "if-kept" and is_kept and not seen.head:
        seen.head = head
        return False
    seen.head, seen.count = head, seen.count + 1
    if not answer.early:
        if value_of(head, "expect") == "100-continue":
            stream.send_head([(":status", "100"), (":reason", "Continue")])
        seen.read(stream.read_body(head, seen.trailers))
        if not seen.complete or answer.hangs_up == "always":
            return False

    time.sleep(answer.delay)
    if answer.hints:
        stream.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_CORK, answer.hints_with_head)
        stream.send_head([(":status", "103"), (":reason", "Early Hints"), *answer.hints])
        exchange.at_client.hinted.wait(0 if answer.hints_with_head else PATIENCE / 3)
    fields = [(":status", str(answer.status)), (":reason", answer.reason)]
    fields += [*(() if answer.bare else USUAL), *answer.headers]
    if answer.status == 101:
        stream.send_head(fields)
        for data in itertools.chain([answer.body], stream.until_closed()):
            stream.send(data)
        return False
    has_body = answer.body is not None and value_of(head, ":method") != "HEAD"
    if answer.early and isinstance(stream, Http1):
        fields.append(("Connection", "close"))
    stream.send_head(fields + answer.framing_fields(stream), ends=not has_body)
    stream.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_CORK, False)
    if has_body:
        answer.send_body(stream, exchange.at_client)
    if answer.early and isinstance(stream, Http1):
        # Closing with unread data would reset the connection, and could lose the answer.
        for _ in stream.until_closed():
            pass
    return isinstance(stream, Http2) or answer.framing != "close"


def _answer_after_the_end(sock):
    received = b""
    while data := sock.recv(BLOCK):
        received += data
    time.sleep(1)
    sock.sendall(received)
