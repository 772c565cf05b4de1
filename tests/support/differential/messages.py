"""What the client and the backend are to send, and what each then saw of the other."""

import dataclasses
import hashlib
import threading
import time

from tests.support.differential.streams import BROKEN, Http1

Fields = tuple[tuple[str, str], ...]
PATIENCE = 15
"""Seconds that either end waits for the other."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Message:
    """What requests and answers have in common.

    Attributes:
        bare: Leaves out the headers that nearly every such message has.
        framing: `length`, `chunked`, or for an answer `close`.
        streamed: The second half of the body waits until the other end has some of the first.
        stall: Seconds of silence in the middle of the body.
        cut: The second half of the body never comes.
    """

    headers: Fields = ()
    bare: bool = False
    body: bytes | None = None
    framing: str = "length"
    trailers: Fields = ()
    streamed: bool = False
    stall: float = 0
    cut: bool = False

    def framing_fields(self, stream):
        fields = []
        if self.trailers:
            fields.append(("Trailer", ", ".join(name for name, _ in self.trailers)))
        if self.body is not None and self.framing == "length":
            fields.append(("Content-Length", str(len(self.body))))
        elif self.body is not None and isinstance(stream, Http1):
            chunked = self.framing == "chunked"
            fields.append(("Transfer-Encoding", "chunked") if chunked else ("Connection", "close"))
        return fields

    def send_body(self, stream, seen):
        """Send the body to the end that fills in `seen`."""
        body = self.body or b""
        half = len(body) // 2 if self.streamed or self.stall or self.cut else 0
        stream.send(body[:half])
        if self.streamed or self.cut:
            seen.streamed = seen.begun.wait(PATIENCE / 3)
        time.sleep(self.stall)
        if self.cut:
            stream.cut()
            return
        stream.send(body[half:])
        stream.end(self.trailers)


@dataclasses.dataclass(frozen=True)
class Request(Message):
    """In `target` and `host`, HOST stands for the route's host.

    Attributes:
        half_close: The client shuts its sending side once the request has gone.
        slow_head: Seconds of silence in the middle of the head.
        pause: Seconds for which the client stops reading, once it has the answer's head.
        second: Whether the connection has already carried a request.
    """

    target: str = "/"
    method: str = "GET"
    _: dataclasses.KW_ONLY
    host: str = "HOST"
    version: str = "HTTP/1.1"
    half_close: bool = False
    slow_head: float = 0
    pause: float = 0
    second: bool = False


@dataclasses.dataclass(frozen=True)
class Answer(Message):
    """After a 101, the backend sends `body` and then echoes what it gets.

    Attributes:
        hints: The headers of a 103 that goes first. The rest waits until the client has it.
        hints_with_head: The 103 and the final head go in one packet instead.
        delay: Seconds before the answer starts.
        early: Whether it is sent as soon as the request's head has come.
        hangs_up: `always`, to close instead of answering; `if-kept`, to do so once, and only on
            a connection that has been used before.
    """

    status: int = 200
    _: dataclasses.KW_ONLY
    body: bytes | None = b"an answer"
    reason: str = "OK"
    hints: Fields = ()
    hints_with_head: bool = False
    delay: float = 0
    early: bool = False
    hangs_up: str = ""


@dataclasses.dataclass
class Seen:
    """What one end received. `count` is how many times a request came."""

    head: list = dataclasses.field(default_factory=list)
    interim: list = dataclasses.field(default_factory=list)
    trailers: list = dataclasses.field(default_factory=list)
    body: str = ""
    complete: bool = False
    streamed: bool | None = None
    count: int = 0
    hinted: threading.Event = dataclasses.field(default_factory=threading.Event)
    begun: threading.Event = dataclasses.field(default_factory=threading.Event)

    def read(self, pieces):
        digest, size = hashlib.sha256(), 0
        try:
            for piece in pieces:
                self.begun.set()
                digest.update(piece)
                size += len(piece)
            self.complete = True
        except BROKEN:
            self.complete = False
        self.body = f"{size} bytes, {digest.hexdigest()[:8]}"


@dataclasses.dataclass
class Exchange:
    """One sending of a request: the backend fills in `at_backend`, and the client `at_client`."""

    request: Request
    answer: Answer
    at_backend: Seen = dataclasses.field(default_factory=Seen)
    at_client: Seen = dataclasses.field(default_factory=Seen)
