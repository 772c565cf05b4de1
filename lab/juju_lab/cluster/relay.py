"""A TCP relay that keeps the client's source address."""

import contextlib
import itertools
import socket
import struct
import threading
from collections.abc import Callable, Sequence

Address = tuple[str, int]
Dial = Callable[[Address, str], socket.socket]
"""Connects to a target on behalf of a client's address."""

# A cluster's network holds no data. Linux would grow each buffer here to tens of megabytes, and so
# hide from a server that its client has stopped reading.
RECEIVE_BUFFER = 256 * 1024


def listen(host: str, port: int) -> socket.socket:
    """Listen on `port`, or on any free port if that one is taken."""
    try:
        return socket.create_server((host, port), backlog=1024)
    except OSError:
        return socket.create_server((host, 0), backlog=1024)


def _dial(target: Address, source: str) -> socket.socket:
    return socket.create_connection(target, source_address=(source, 0))


class Relay:
    """Passes each connection to the next of `targets`, which may be replaced at any time."""

    def __init__(
        self, listener: socket.socket, dial: Dial = _dial, targets: Sequence[Address] = ()
    ) -> None:
        self._listener = listener
        self._dial = dial
        self.address: Address = self._listener.getsockname()
        self.targets = targets
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self) -> None:
        """Take no more connections; those that are open carry on."""
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self) -> None:
        for turn in itertools.count():
            try:
                client, (source, _) = self._listener.accept()
            except OSError:
                return
            targets = self.targets
            target = targets[turn % len(targets)] if targets else None
            arguments = (client, source, target, self._dial)
            threading.Thread(target=_serve, args=arguments, daemon=True).start()


def _serve(client: socket.socket, source: str, target: Address | None, dial: Dial) -> None:
    with client:
        try:
            if target is None:
                raise ConnectionRefusedError
            server = dial(target, source)
        except OSError:
            # A reset is the nearest thing to the refusal that a real load balancer would give.
            client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            return
        with server:
            replies = threading.Thread(target=_pump, args=(server, client), daemon=True)
            replies.start()
            _pump(client, server)
            replies.join()


def _pump(source: socket.socket, sink: socket.socket) -> None:
    try:
        source.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, RECEIVE_BUFFER)
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(65536):
            try:
                sink.sendall(data)
            except OSError:
                # What the sink said before it closed, a 413 say, is the other pump's to deliver.
                return
        sink.shutdown(socket.SHUT_WR)
    except OSError:
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
