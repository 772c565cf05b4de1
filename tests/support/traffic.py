"""Clients that send a URL, exactly as it is written, to an address of the test's choosing."""

import contextlib
import dataclasses
import http.client
import json
import socket
import ssl
import tempfile
import time
import urllib.parse

import h2.config
import h2.connection
import h2.events
import h2.exceptions
import websockets.client
import websockets.exceptions
import websockets.frames
import websockets.uri

TIMEOUT = 30
FAILURES = (
    AssertionError,
    OSError,
    http.client.HTTPException,
    h2.exceptions.ProtocolError,
    websockets.exceptions.WebSocketException,
)
"""What a client, or a check of its answer, raises while a route is not served yet."""


@dataclasses.dataclass(frozen=True)
class Answer:
    """A response. Its headers, and HTTP/2's trailers, have lower-case names and repeats joined."""

    status: int
    headers: dict[str, str]
    body: bytes

    @property
    def echo(self):
        """What the echo server says that it received."""
        assert self.body.lstrip().startswith(b"{"), f"not from the backend: {self}"
        return json.loads(self.body)


class Client:
    """Reaches one controller.

    `endpoints` is what `juju-lab endpoints` prints. Certificates are verified against `cas`,
    which are PEM texts; `verify=False` turns that off. `source` is a loopback address to
    connect from. With `proxied_for`, an IPv4 address, each connection starts with the PROXY
    protocol's line for that client. `identity` is a client certificate, with its chain and key, in
    PEM. `tls_version` is the only one to offer.
    """

    def __init__(
        self,
        endpoints,
        cas=(),
        source=None,
        verify=True,
        proxied_for=None,
        identity=None,
        tls_version=None,
    ):
        self.endpoints, self.cas, self.source, self.verify = endpoints, tuple(cas), source, verify
        self.proxied_for, self.identity, self.tls_version = proxied_for, identity, tls_version

    def but(self, **changes):
        return Client(**vars(self) | changes)

    def connect(self, endpoint):
        address, _, port = self.endpoints[endpoint].rpartition(":")
        source = (self.source, 0) if self.source else None
        sock = socket.create_connection((address, int(port)), TIMEOUT, source)
        # Or a request would wait 40 ms for the end of the TLS handshake to be acknowledged.
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        if self.proxied_for:
            sock.sendall(f"PROXY TCP4 {self.proxied_for} {address} 4711 {port}\r\n".encode())
        return sock

    def request(self, url, method="GET", headers=None, body=None):
        """Make one HTTP/1.1 request on a new connection. An iterable body is sent in chunks."""
        with self.response(url, method, headers, body) as response:
            return Answer(response.status, _merge(response.getheaders()), response.read())

    @contextlib.contextmanager
    def response(self, url, method="GET", headers=None, body=None):
        """Like `request`, but yield the response with its body unread."""
        authority, target = _split(url)
        with contextlib.closing(http.client.HTTPConnection(authority)) as connection:
            connection.sock = self._open(url, "http/1.1")
            # A server may refuse a body, and close, before all of it is sent.
            with contextlib.suppress(BrokenPipeError, ConnectionResetError):
                connection.request(method, target, body, {"Host": authority, **(headers or {})})
            with connection.getresponse() as response:
                yield response

    def request_h2(self, url, method="POST", headers=None, body=b""):
        """Make one HTTP/2 request: by ALPN for https, with prior knowledge for http."""
        authority, target = _split(url)
        pseudo = {":method": method, ":scheme": url.partition(":")[0], ":authority": authority}
        state = h2.connection.H2Connection(h2.config.H2Configuration(header_encoding="latin-1"))
        state.initiate_connection()
        state.send_headers(1, [*pseudo.items(), (":path", target), *(headers or {}).items()])
        state.send_data(1, body, end_stream=True)
        fields, received = [], b""
        with self._open(url, "h2") as sock:
            if isinstance(sock, ssl.SSLSocket):
                assert sock.selected_alpn_protocol() == "h2", "the server does not offer HTTP/2"
            for event in _h2_events(sock, state):
                if isinstance(event, h2.events.ResponseReceived | h2.events.TrailersReceived):
                    fields += event.headers
                elif isinstance(event, h2.events.DataReceived):
                    received += event.data
        merged = _merge(fields)
        return Answer(int(merged.pop(":status")), merged, received)

    @contextlib.contextmanager
    def websocket(self, url):
        """Open a ws:// or wss:// URL. The connection sends no pings, so it can lie idle."""
        with self._open(url.replace("ws", "http", 1), "http/1.1") as sock:
            yield Websocket(sock, url)

    def certificate(self, host):
        """Return, in DER, the certificate that is served for a host."""
        with self._open(f"https://{host}/", "http/1.1") as sock:
            return sock.getpeercert(binary_form=True)

    def _open(self, url, protocol):
        parts = urllib.parse.urlsplit(url)
        sock = self.connect(parts.scheme)
        if parts.scheme == "http":
            return sock
        return self.context(protocol).wrap_socket(sock, server_hostname=parts.hostname)

    def context(self, protocol="http/1.1"):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.set_alpn_protocols([protocol])
        if self.tls_version:
            context.minimum_version = context.maximum_version = self.tls_version
        if self.identity:
            with tempfile.NamedTemporaryFile("w") as file:
                file.write(self.identity)
                file.flush()
                context.load_cert_chain(file.name)
        if not self.verify:
            context.check_hostname = False
            context.verify_mode = ssl.CERT_NONE
        elif self.cas:
            context.load_verify_locations(cadata="\n".join(self.cas))
        return context


class Websocket:
    """Text messages over a socket. `response` is the server's answer to the upgrade.

    Not the library's own client, whose reader thread can hang after a refused upgrade over TLS.
    """

    def __init__(self, sock, url):
        self._sock, self._events = sock, []
        self._state = websockets.client.ClientProtocol(websockets.uri.parse_uri(url))
        self._state.send_request(self._state.connect())
        self.response = self._next_event()

    def send(self, text):
        self._state.send_text(text.encode())
        self._flush()

    def recv(self, timeout=TIMEOUT):
        self._sock.settimeout(timeout)
        frame = self._next_event()
        assert frame.opcode is websockets.frames.Opcode.TEXT, frame
        return frame.data.decode()

    def _next_event(self):
        while not self._events:
            self._flush()
            data = self._sock.recv(65536)
            assert data, "the connection has closed"
            self._state.receive_data(data)
            if self._state.handshake_exc:
                raise self._state.handshake_exc
            self._events += self._state.events_received()
        return self._events.pop(0)

    def _flush(self):
        self._sock.sendall(b"".join(self._state.data_to_send()))


def eventually(check, timeout=120):
    """Call `check` until it neither fails an assertion nor a connection, and return its result."""
    deadline = time.monotonic() + timeout
    while True:
        try:
            return check()
        except FAILURES:
            if time.monotonic() > deadline:
                raise
        time.sleep(0.2)


def _split(url):
    authority, slash, rest = url.partition("://")[2].partition("/")
    return authority, slash + rest or "/"


def _merge(fields):
    merged = {}
    for name, value in fields:
        merged.setdefault(name.lower(), []).append(value)
    return {name: ", ".join(values) for name, values in merged.items()}


class Http2Reader:
    """Feeds an HTTP/2 connection from a socket.

    After a GOAWAY the `h2` package takes no more frames, though a server that is reloading goes on
    to answer the streams that it has accepted. So that frame is handled here.
    """

    _HEAD, _GOAWAY = 9, 7

    def __init__(self, sock, state):
        self._sock, self._state, self._rest = sock, state, b""

    def receive(self):
        """Read once, and return the events."""
        data = self._sock.recv(2**18)
        if not data:
            raise ConnectionResetError("the connection closed in mid-response")
        if not self._state.config.client_side:
            return self._state.receive_data(data)
        data, events = self._rest + data, []
        assert not data.startswith(b"HTTP/1."), "the server does not speak HTTP/2"
        while len(data) >= (size := self._HEAD + int.from_bytes(data[:3])):
            frame, data = data[:size], data[size:]
            if frame[3] != self._GOAWAY:
                events += self._state.receive_data(frame)
            elif int.from_bytes(frame[9:13]) < self._state.highest_outbound_stream_id:
                raise ConnectionResetError("the server went away before it took the request")
        self._rest = data
        return events


def _h2_events(sock, state):
    reader = Http2Reader(sock, state)
    while True:
        # A server that has said GOAWAY may close as soon as its answer has gone.
        with contextlib.suppress(ConnectionError, ssl.SSLEOFError):
            sock.sendall(state.data_to_send())
        for event in reader.receive():
            assert not isinstance(event, h2.events.StreamReset), event
            if isinstance(event, h2.events.StreamEnded):
                return
            yield event
