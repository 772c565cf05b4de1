"""Sends one request to an IP address, within bounds. It looks up no name, and reads no body."""

import dataclasses
import enum
import ipaddress
import re
import socket
import ssl
import time
from collections.abc import Mapping

Address = ipaddress.IPv4Address | ipaddress.IPv6Address

CONNECT_SECONDS = 3
ANSWER_SECONDS = 8
"""Longer than a controller takes to give up on one connection to a pod."""
TOTAL_SECONDS = 40
"""For all the requests of one action, since `juju run` waits for a minute."""
LISTEN_SECONDS = 1
"""How long a TCP connection must stay open to count as accepted."""

_MAX_HEAD_BYTES = 2**17
_STATUS_LINE = re.compile(rb"HTTP/1\.[01] ([1-9][0-9]{2})\b")
_LOCATION = re.compile(rb"\nlocation:[ \t]*([^\r\n?#]{0,300})", re.IGNORECASE)
# The client's preface, and an empty SETTINGS frame.
_HTTP2_GREETING = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + b"\0\0\0\4\0\0\0\0\0"
_HTTP2_SETTINGS = re.compile(rb"\0..\x04\0\0\0\0\0", re.DOTALL)
_FIRST_BYTES = 9


class Failure(enum.Enum):
    """Why there is no answer. Each value says what the server does."""

    UNSENT = "was not asked, since the action's time is up"
    REFUSED = "refuses the connection"
    UNREACHABLE = "cannot be reached"
    HANDSHAKE = "fails the TLS handshake"
    UNVERIFIED = "has a certificate that is not accepted"
    SILENT = "accepts the connection, but does not answer in time"
    CLOSED = "closes the connection with no answer"
    HTTP2 = "speaks only HTTP/2"
    GARBLED = "answers in another protocol"


@dataclasses.dataclass(frozen=True)
class Request:
    """A GET, or for other protocols than `http` and `https` only the start of a connection.

    Attributes:
        protocol: One of the values of a route's `protocol`.
        host: The name for SNI. It is never dialled.
        authority: The `Host` header.
        target: The path and the query, escaped.
        headers: Further headers.
        cas: PEM against which the certificate must be verified; empty for no check.
        proxy_protocol: Whether the connection starts with a PROXY line.
    """

    protocol: str
    host: str
    authority: str = ""
    target: str = "/"
    headers: Mapping[str, str] = dataclasses.field(default_factory=dict, repr=False)
    cas: str = dataclasses.field(default="", repr=False)
    proxy_protocol: bool = False

    @property
    def path(self) -> str:
        return self.target.partition("?")[0]


@dataclasses.dataclass
class Outcome:
    """What came of a request.

    Attributes:
        failure: Why there is no answer.
        detail: What the system or the TLS library said of that.
        status: The status of an HTTP answer.
        location: Where that redirects to, without a query, which may hold a token.
        certificate: The server's own, in DER.
        source: The address from which the request came.
    """

    failure: Failure | None = None
    detail: str = ""
    status: int | None = None
    location: str = ""
    certificate: bytes | None = None
    source: str = ""

    @property
    def text(self) -> str:
        """Finish a sentence that begins with the server."""
        if self.failure:
            return self.failure.value + (f" ({self.detail})" if self.detail else "")
        if self.status is None:
            return "completes the TLS handshake" if self.certificate else "accepts the connection"
        return f"answers {self.status}" + (f" to {self.location}" if self.location else "")


class Dialer:
    """Shares TOTAL_SECONDS between the requests of one action."""

    def __init__(self) -> None:
        self._end = time.monotonic() + TOTAL_SECONDS

    def send(self, address: Address, port: int, request: Request) -> Outcome:
        deadline = time.monotonic() + ANSWER_SECONDS
        if deadline > self._end:
            return Outcome(Failure.UNSENT)
        family = socket.AF_INET if address.version == 4 else socket.AF_INET6
        try:
            with socket.socket(family) as sock:
                sock.settimeout(CONNECT_SECONDS)
                sock.connect((str(address), port))
                return _converse(sock, request, deadline)
        except ConnectionRefusedError:
            return Outcome(Failure.REFUSED)
        except OSError as error:
            return Outcome(Failure.UNREACHABLE, error.strerror or "timed out")


def _converse(sock: socket.socket, request: Request, deadline: float) -> Outcome:
    outcome = Outcome(source=sock.getsockname()[0])
    try:
        if request.proxy_protocol:
            sock.sendall(_proxy_line(sock))
        if request.protocol in ("https", "tls"):
            sock = _handshake(sock, request, deadline)
            outcome.certificate = sock.getpeercert(binary_form=True)
        if request.protocol == "tcp":
            _listen(sock)
        elif request.protocol == "h2c":
            _greet(sock, deadline, outcome)
        elif request.protocol != "tls":
            _get(sock, request, deadline, outcome)
    except ssl.SSLCertVerificationError as error:
        outcome.failure, outcome.detail = Failure.UNVERIFIED, error.verify_message
    except TimeoutError:
        outcome.failure = Failure.SILENT
    except (ssl.SSLEOFError, ssl.SSLZeroReturnError, EOFError):
        outcome.failure = Failure.CLOSED
    except ssl.SSLError as error:
        outcome.failure = Failure.HANDSHAKE
        outcome.detail = str(error.reason or error).lower().replace("_", " ")
    except OSError:
        outcome.failure = Failure.CLOSED
    finally:
        sock.close()
    return outcome


def _proxy_line(sock: socket.socket) -> bytes:
    ours, theirs = sock.getsockname(), sock.getpeername()
    family = "TCP4" if sock.family == socket.AF_INET else "TCP6"
    return f"PROXY {family} {ours[0]} {theirs[0]} {ours[1]} {theirs[1]}\r\n".encode()


def _handshake(sock: socket.socket, request: Request, deadline: float) -> ssl.SSLSocket:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    if request.protocol == "https":
        context.set_alpn_protocols(["http/1.1"])
    if request.cas:
        context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
        context.load_verify_locations(cadata=request.cas)
    else:
        # The caller is shown the certificate, and says what is wrong with it.
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE
    _allow_until(sock, deadline)
    return context.wrap_socket(sock, server_hostname=request.host)


def _listen(sock: socket.socket) -> None:
    """Raise EOFError if the server hangs up at once, as a proxy with no backend does."""
    sock.settimeout(LISTEN_SECONDS)
    try:
        if not sock.recv(1):
            raise EOFError
    except TimeoutError:
        return


def _greet(sock: socket.socket, deadline: float, outcome: Outcome) -> None:
    sock.sendall(_HTTP2_GREETING)
    if not _HTTP2_SETTINGS.match(_first_bytes(sock, deadline)):
        outcome.failure = Failure.GARBLED


def _get(sock: socket.socket, request: Request, deadline: float, outcome: Outcome) -> None:
    fields = {"host": request.authority, "user-agent": "any-ingress-trace", "accept": "*/*"}
    for name, value in request.headers.items():
        fields[name.lower()] = value
    lines = [f"GET {request.target} HTTP/1.1"]
    lines += [f"{name}: {value}" for name, value in fields.items()]
    sock.sendall("\r\n".join([*lines, "", ""]).encode())

    data = _first_bytes(sock, deadline)
    if not data.startswith(b"HTTP/"):
        outcome.failure = Failure.HTTP2 if _HTTP2_SETTINGS.match(data) else Failure.GARBLED
        return
    start = 0
    while len(data) <= _MAX_HEAD_BYTES:
        end = re.compile(rb"\r?\n\r?\n").search(data, start)
        if end is None:
            data += _receive(sock, deadline)
            continue
        head, start = data[start : end.start()], end.end()
        line = _STATUS_LINE.match(head)
        if line is None:
            break
        status = int(line[1])
        if status >= 200:  # Others, such as 103, come ahead of the answer.
            location = _LOCATION.search(head)
            outcome.status = status
            outcome.location = location[1].decode(errors="replace") if location else ""
            return
    outcome.failure = Failure.GARBLED


def _first_bytes(sock: socket.socket, deadline: float) -> bytes:
    """Read enough to tell which protocol the server speaks."""
    data = b""
    while len(data) < _FIRST_BYTES:
        data += _receive(sock, deadline)
    return data


def _receive(sock: socket.socket, deadline: float) -> bytes:
    _allow_until(sock, deadline)
    data = sock.recv(2**14)
    if not data:
        raise EOFError
    return data


def _allow_until(sock: socket.socket, deadline: float) -> None:
    left = deadline - time.monotonic()
    if left <= 0:
        raise TimeoutError
    sock.settimeout(left)
