"""How the daemon reaches whoever is waiting for a command."""

import contextlib
from multiprocessing.connection import Connection
from pathlib import Path

from juju_lab import programs


class Console:
    """With no connection, or once the user has pressed Ctrl-C, the work goes on unseen."""

    def __init__(self, connection: Connection | None = None) -> None:
        self._connection = connection

    def out(self, text: str) -> None:
        self.send("out", text)

    def say(self, text: str) -> None:
        """Write to standard error, where Juju puts all but a command's result."""
        self.send("say", text)

    def install(self, program: str) -> Path:
        """Have the command download a program, so that its terminal shows the progress bar."""
        if self._connection:
            self.send("install", program)
            with contextlib.suppress(EOFError, OSError):
                self._connection.recv()
        return programs.require(program)

    def send(self, kind: str, value: str) -> None:
        if self._connection:
            with contextlib.suppress(OSError):
                self._connection.send((kind, value))
