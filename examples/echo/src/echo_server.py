"""A server that says what it received. It needs only Python, and `h2` for HTTP/2.

It echoes websockets and raw TCP, and answers any other request with JSON. These query
parameters change the answer:

    delay=SECONDS           stay silent before answering
    stream=SECONDS          then send a space every quarter of a second, before the JSON
    status=CODE             answer with this status
    header=NAME:VALUE       add a response header; may be repeated
    health=fail, or pass    from now on, answer 503, or 200, on a path that ends in /healthz
    drop=yes                close an HTTP/1.1 connection without an answer
    once=TOKEN              ignore the parameters after this one if the token has come before
"""

import argparse
import base64
import collections
import contextlib
import dataclasses
import hashlib
import http.server
import itertools
import json
import re
import socket
import socketserver
import ssl
import struct
import sys
import threading
import time
import urllib.parse
from collections.abc import Callable, Iterator
from typing import Any

Headers = list[tuple[str, str]]

BLOCK = 65_536
STREAM_INTERVAL = 0.25
WEBSOCKET_GUID = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
CLOSE, PING, PONG = 0x8, 0x9, 0xA

unhealthy = threading.Event()
seen_tokens: collections.deque[str] = collections.deque(maxlen=1000)


@dataclasses.dataclass
class Request:
    """A request in either version of HTTP."""

    method: str
    path: str
    version: str
    headers: Headers
    body_length: int = 0


@dataclasses.dataclass
class Response:
    """An answer, and the seconds for which to stream padding before its body."""

    status: int
    headers: Headers
    body: bytes
    stream: float = 0
    dropped: bool = False

    def chunks(self) -> Iterator[bytes]:
        for _ in range(round(self.stream / STREAM_INTERVAL)):
            yield b" "
            time.sleep(STREAM_INTERVAL)
        yield self.body


class Listener(socketserver.ThreadingTCPServer):
    """One port, with a thread for each connection."""

    allow_reuse_address = daemon_threads = True
    request_queue_size = 1024

    def __init__(self, port: int, protocol: str, options: argparse.Namespace):
        self.port, self.protocol, self.options = port, protocol, options
        super().__init__((options.address, port), Http1)

    def finish_request(self, request: Any, client_address: Any) -> None:
        with contextlib.suppress(ConnectionError, ssl.SSLError):
            request.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            if self.protocol == "tcp":
                while data := request.recv(BLOCK):
                    request.sendall(data)
            elif self.protocol == "https":
                # Read for each connection, so that a new certificate needs no restart.
                context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
                context.load_cert_chain(self.options.certificate)
                with context.wrap_socket(request, server_side=True) as secured:
                    Http1(secured, client_address, self)
            elif request.recv(4, socket.MSG_PEEK | socket.MSG_WAITALL) == b"PRI ":
                Http2(request, self).serve()
            else:
                Http1(request, client_address, self)

    def answer(self, request: Request) -> Response:
        try:
            response = _obey_switches(request.path)
        except ValueError as error:
            return Response(400, [("content-type", "text/plain")], f"{error}\n".encode())
        merged: dict[str, list[str]] = {}
        for name, value in request.headers:
            merged.setdefault(name.lower(), []).append(value)
        description = {
            "app": self.options.unit.partition("/")[0],
            "model": self.options.model,
            "unit": self.options.unit,
            "port": self.port,
            "path": request.path,
            "headers": {name: ", ".join(values) for name, values in merged.items()},
            "raw-headers": request.headers,
            "method": request.method,
            "version": request.version,
            "tls": self.protocol == "https",
            "body-length": request.body_length,
        }
        response.body = json.dumps(description).encode() + b"\n"
        return response


def _obey_switches(target: str) -> Response:
    path, _, query = target.partition("?")
    response = Response(200, [], b"")
    for name, value in urllib.parse.parse_qsl(query):
        if name in ("delay", "stream") and not re.fullmatch(r"[0-9]{1,4}(\.[0-9]+)?", value):
            raise ValueError(f"{name} must be a number of seconds, below 10000")
        if name == "once":
            if value in seen_tokens:
                break
            seen_tokens.append(value)
        elif name == "drop":
            if value != "yes":
                raise ValueError("drop must be yes")
            response.dropped = True
        elif name == "delay":
            time.sleep(float(value))
        elif name == "stream":
            response.stream = float(value)
        elif name == "status":
            if not re.fullmatch(r"[2-5][0-9][0-9]", value):
                raise ValueError("status must be from 200 to 599")
            response.status = int(value)
        elif name == "header":
            if not (header := re.fullmatch(r"([A-Za-z0-9_-]+): *([ -~]*)", value)):
                raise ValueError("header must be NAME:VALUE, in printable ASCII")
            response.headers.append((header[1].lower(), header[2]))
        elif name == "health":
            if value not in ("fail", "pass"):
                raise ValueError("health must be fail or pass")
            (unhealthy.set if value == "fail" else unhealthy.clear)()
    if path.endswith("/healthz") and unhealthy.is_set():
        response.status = 503
    if "content-type" not in dict(response.headers):
        response.headers.append(("content-type", "application/json"))
    return response


def _has_body(request: Request, response: Response) -> bool:
    return request.method != "HEAD" and response.status not in (204, 304)


class Http1(http.server.BaseHTTPRequestHandler):
    """One HTTP/1.1 connection, which may become a websocket."""

    protocol_version = "HTTP/1.1"
    server: Listener  # pyright: ignore[reportIncompatibleVariableOverride]

    def __getattr__(self, name: str) -> Callable[[], None]:
        # The base class looks for do_GET, do_POST and so on; every method gets the same answer.
        if name.startswith("do_"):
            return self._respond
        raise AttributeError(name)

    def log_request(self, code: object = "-", size: object = "-") -> None:
        """Log errors only."""

    def _respond(self) -> None:
        if self.headers.get("upgrade", "").lower() == "websocket":
            self._echo_websocket()
            return
        try:
            length = self._read_body()
        except ValueError:
            self.send_error(400, "malformed Content-Length or chunk size")
            return
        # self.path has had its leading slashes merged.
        target = self.requestline.split()[1]
        request = Request(self.command, target, self.request_version, self.headers.items(), length)
        response = self.server.answer(request)
        if response.dropped:
            self.close_connection = True
            return
        self.send_response(response.status)
        for name, value in response.headers:
            self.send_header(name, value)
        if response.stream:
            self.send_header("transfer-encoding", "chunked")
        elif response.status != 204:
            self.send_header("content-length", str(len(response.body)))
        self.end_headers()
        if not _has_body(request, response):
            return
        if response.stream:
            for chunk in itertools.chain(response.chunks(), [b""]):
                self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))
        else:
            self.wfile.write(response.body)

    def _read_body(self) -> int:
        if self.headers.get("transfer-encoding", "").lower() != "chunked":
            return self._discard(int(self.headers.get("content-length", 0)))
        length = 0
        while size := int(self.rfile.readline(BLOCK).partition(b";")[0], 16):
            length += self._discard(size)
            self._discard(len(b"\r\n"))
        while self.rfile.readline(BLOCK).strip():
            pass  # Trailers.
        return length

    def _discard(self, size: int) -> int:
        if size < 0:
            raise ValueError(size)
        for start in range(0, size, BLOCK):
            self._read(min(BLOCK, size - start))
        return size

    def _read(self, size: int) -> bytes:
        if len(data := self.rfile.read(size)) < size:
            raise ConnectionResetError
        return data

    def _echo_websocket(self) -> None:
        key = self.headers.get("sec-websocket-key", "") + WEBSOCKET_GUID
        accept = base64.b64encode(hashlib.sha1(key.encode()).digest()).decode()
        self.send_response(101)
        self.send_header("upgrade", "websocket")
        self.send_header("connection", "Upgrade")
        self.send_header("sec-websocket-accept", accept)
        self.send_header("x-echo-port", str(self.server.port))
        self.end_headers()
        self.close_connection = True
        while self._echo_frame() != CLOSE:
            pass

    def _echo_frame(self) -> int:
        """Send one frame back without its mask, a ping as a pong, and return its opcode."""
        first, second = self._read(2)
        opcode, size = first & 0x0F, second & 0x7F
        extended = self._read({126: 2, 127: 8}.get(size, 0))
        mask = self._read(4) if second & 0x80 else bytes(4)
        masked = self._read(int.from_bytes(extended, "big") or size)
        payload = bytes(byte ^ key for byte, key in zip(masked, itertools.cycle(mask)))
        if opcode != PONG:
            head = struct.pack("BB", 0x80 | PONG if opcode == PING else first, size)
            self.wfile.write(head + extended + payload)
        return opcode


class Http2:
    """One cleartext HTTP/2 connection. Each answer ends with a trailer, as gRPC's do."""

    def __init__(self, connection: socket.socket, listener: Listener):
        from h2.config import H2Configuration
        from h2.connection import H2Connection

        self._socket, self._listener = connection, listener
        self._state = H2Connection(H2Configuration(client_side=False, header_encoding="latin-1"))
        self._changed = threading.Condition()
        self._requests: dict[int, Request] = {}
        self._closed = False

    def serve(self) -> None:
        self._state.initiate_connection()
        try:
            while data := self._socket.recv(BLOCK):
                with self._sending():
                    for event in self._state.receive_data(data):
                        self._handle(event)
        finally:
            with self._changed:
                self._closed = True
                self._changed.notify_all()

    @contextlib.contextmanager
    def _sending(self) -> Iterator[None]:
        with self._changed:
            yield
            self._socket.sendall(self._state.data_to_send())
            self._changed.notify_all()

    def _handle(self, event: Any) -> None:
        from h2 import events

        if isinstance(event, events.RequestReceived):
            fields: Any = event.headers
            pseudo = dict(fields)
            headers = [(name, value) for name, value in fields if not name.startswith(":")]
            if "host" not in pseudo:
                headers.insert(0, ("host", pseudo[":authority"]))
            request = Request(pseudo[":method"], pseudo[":path"], "HTTP/2", headers)
            self._requests[event.stream_id] = request
        elif isinstance(event, events.DataReceived):
            self._requests[event.stream_id].body_length += len(event.data)
            self._state.acknowledge_received_data(event.flow_controlled_length, event.stream_id)
        elif isinstance(event, events.StreamEnded):
            arguments = (event.stream_id, self._requests.pop(event.stream_id))
            threading.Thread(target=self._respond, args=arguments, daemon=True).start()

    def _respond(self, stream: int, request: Request) -> None:
        from h2.exceptions import ProtocolError

        response = self._listener.answer(request)
        with contextlib.suppress(OSError, ProtocolError):  # The client has gone.
            with self._sending():
                status = (":status", str(response.status))
                self._state.send_headers(stream, [status, *response.headers])
            for chunk in response.chunks() if _has_body(request, response) else ():
                self._send_data(stream, chunk)
            with self._sending():
                self._state.send_headers(stream, [("grpc-status", "0")], end_stream=True)

    def _send_data(self, stream: int, data: bytes) -> None:
        window = self._state.local_flow_control_window
        while data and not self._closed:
            with self._sending():
                self._changed.wait_for(lambda: self._closed or window(stream) > 0)
                size = min(window(stream), self._state.max_outbound_frame_size)
                self._state.send_data(stream, data[:size])
            data = data[size:]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    for option in ("--address", "--model", "--unit"):
        parser.add_argument(option, required=True)
    parser.add_argument("--certificate", help="a PEM file with a certificate and its key")
    protocols = ("http", "https", "tcp")
    for protocol in protocols:
        parser.add_argument(
            f"--{protocol}", type=int, nargs="+", action="extend", default=[], metavar="PORT"
        )
    options = parser.parse_args()
    for protocol in protocols:
        for port in getattr(options, protocol):
            try:
                listener = Listener(port, protocol, options)
            except OSError as error:
                print(f"cannot listen on port {port}: {error}", file=sys.stderr)
            else:
                threading.Thread(target=listener.serve_forever, daemon=True).start()
    threading.Event().wait()


if __name__ == "__main__":
    main()
