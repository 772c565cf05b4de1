"""The conversation between a command and the daemon."""

import pickle
import socket
from typing import Any


class Wire:
    """Pickles over a Unix socket, which only the lab's own user can reach."""

    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection
        self._incoming = connection.makefile("rb")

    def send(self, message: object) -> None:
        self._connection.sendall(pickle.dumps(message))

    def receive(self) -> Any:
        """Return the next message, or raise EOFError if the other side has gone."""
        try:
            return pickle.load(self._incoming)
        except (ConnectionError, pickle.UnpicklingError) as error:
            raise EOFError from error

    def close(self) -> None:
        self._incoming.close()
        self._connection.close()
