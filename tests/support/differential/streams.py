"""One request and its answer on a socket, at either end, in HTTP/1.1 or HTTP/2.

Nothing here checks or tidies what it sends or reads. Text is Latin-1, so a character is a byte.
A head is a list of fields, and the first line of HTTP/1.1 is given as HTTP/2's pseudo-headers.
"""

import collections
import functools
import socket

import h2.config
import h2.connection
import h2.events
import h2.exceptions

from tests.support.traffic import Http2Reader

BLOCK = 2**18
BROKEN = (OSError, EOFError, h2.exceptions.ProtocolError)
"""What a stream raises when its peer has closed it, reset it or fallen silent."""


def value_of(fields, name):
    return next((value for key, value in fields if key.lower() == name), None)


class Http1:
    def __init__(self, sock):
        self.sock, self._buffer, self._chunked = sock, bytearray(), False

    def send_head(self, fields, ends=False):
        first = dict(fields)
        if ":status" in first:
            line = f"HTTP/1.1 {first[':status']} {first.get(':reason', '')}"
        else:
            line = f"{first[':method']} {first[':path']} {first[':version']}"
        self._chunked = value_of(fields, "transfer-encoding") == "chunked"
        self.sock.sendall(f"{line}\r\n".encode("latin-1") + _lines(fields))

    def send(self, data):
        if data:
            self.sock.sendall(b"%x\r\n%s\r\n" % (len(data), data) if self._chunked else data)

    def end(self, trailers=()):
        if self._chunked:
            self.sock.sendall(b"0\r\n" + _lines(trailers))

    def cut(self):
        self.sock.shutdown(socket.SHUT_RDWR)

    def read_head(self):
        first, _, rest = self._line().partition(" ")
        if first.startswith("HTTP/"):
            status, _, reason = rest.partition(" ")
            return [(":status", status), (":reason", reason), *self._fields()]
        return [(":method", first), (":path", rest.rpartition(" ")[0]), *self._fields()]

    def read_body(self, head, trailers):
        """Yield the pieces of a body as they come, and then add to `trailers`."""
        length = value_of(head, "content-length")
        if (value_of(head, "transfer-encoding") or "").lower() == "chunked":
            while size := int(self._line().partition(";")[0], 16):
                yield from self._exactly(size)
                self._line()
            trailers += self._fields()
        elif length is not None:
            yield from self._exactly(int(length))
        elif value_of(head, ":status"):
            yield from self.until_closed()

    def until_closed(self):
        while data := self._take(BLOCK):
            yield data

    def _exactly(self, size):
        while size:
            data = self._take(min(size, BLOCK))
            if not data:
                raise EOFError
            size -= len(data)
            yield data

    def _take(self, most):
        data = bytes(self._buffer[:most])
        del self._buffer[:most]
        return data or self.sock.recv(most)

    def _line(self):
        while (end := self._buffer.find(b"\r\n")) < 0:
            data = self.sock.recv(BLOCK)
            if not data:
                raise EOFError
            self._buffer += data
        return self._take(end + 2)[:-2].decode("latin-1")

    def _fields(self):
        fields = []
        while line := self._line():
            name, _, value = line.partition(":")
            fields.append((name, value.strip(" \t")))
        return fields


def _lines(fields):
    lines = [f"{name}: {value}\r\n" for name, value in fields if not name.startswith(":")]
    return "".join([*lines, "\r\n"]).encode("latin-1")


class Http2:
    """Carries one stream at a time."""

    _HEADS = (
        h2.events.RequestReceived,
        h2.events.ResponseReceived,
        h2.events.InformationalResponseReceived,
    )

    def __init__(self, sock, client_side):
        config = h2.config.H2Configuration(
            client_side,
            header_encoding="latin-1",
            validate_outbound_headers=False,
            normalize_outbound_headers=False,
            validate_inbound_headers=False,
            normalize_inbound_headers=False,
        )
        self.sock, self._events, self._id = sock, collections.deque(), 0
        self._state = state = h2.connection.H2Connection(config)
        # Huffman coding in Python would take most of the test's time.
        state.encoder.encode = functools.partial(state.encoder.encode, huffman=False)
        self._reader = Http2Reader(sock, state)
        state.initiate_connection()
        self._flush()

    def send_head(self, fields, ends=False):
        if self._state.config.client_side:
            self._id = self._state.get_next_available_stream_id()
        self._send_fields(fields, ends)

    def send(self, data):
        rest = memoryview(data)
        while rest:
            window = self._state.local_flow_control_window(self._id)
            size = min(window, self._state.max_outbound_frame_size)
            if size <= 0:
                self._receive()
                continue
            self._state.send_data(self._id, bytes(rest[:size]))
            self._flush()
            rest = rest[size:]

    def end(self, trailers=()):
        if trailers:
            self._send_fields(trailers, ends=True)
        else:
            self._state.end_stream(self._id)
            self._flush()

    def cut(self):
        self._state.reset_stream(self._id, error_code=2)
        self._flush()

    def read_head(self):
        while not isinstance(event := self._next_event(), self._HEADS):
            pass
        self._id = event.stream_id
        return list(event.headers)

    def read_body(self, head, trailers):
        while True:
            event = self._next_event()
            if getattr(event, "stream_id", None) != self._id:
                continue
            if isinstance(event, h2.events.StreamEnded):
                return
            if isinstance(event, h2.events.TrailersReceived):
                trailers += event.headers
            elif isinstance(event, h2.events.DataReceived):
                self._state.acknowledge_received_data(event.flow_controlled_length, self._id)
                if event.data:
                    yield event.data

    def _send_fields(self, fields, ends):
        encoded = []
        for name, value in fields:
            if name not in (":reason", ":version"):
                encoded.append((name.lower().encode("latin-1"), value.encode("latin-1")))
        self._state.send_headers(self._id, encoded, end_stream=ends)
        self._flush()

    def _next_event(self):
        while not self._events:
            self._receive()
        event = self._events.popleft()
        was_reset = isinstance(event, h2.events.StreamReset) and event.stream_id == self._id
        if was_reset and (self._state.config.client_side or event.error_code):
            raise EOFError
        return event

    def _receive(self):
        self._flush()
        self._events += self._reader.receive()

    def _flush(self):
        if data := self._state.data_to_send():
            self.sock.sendall(data)
