"""How the daemon reaches whoever is waiting for a command."""

import contextlib
from pathlib import Path

from juju_lab import programs
from juju_lab.wire import Wire


class Console:
    """With no wire, or once the user has pressed Ctrl-C, the work goes on unseen."""

    def __init__(self, wire: Wire | None = None) -> None:
        self._wire = wire

    def out(self, text: str) -> None:
        self.send("out", text)

    def say(self, text: str) -> None:
        """Write to standard error, where Juju puts all but a command's result."""
        self.send("say", text)

    def install(self, program: str) -> Path:
        """Have the command download a program, so that its terminal shows the progress bar."""
        if self._wire:
            self.send("install", program)
            with contextlib.suppress(EOFError):
                self._wire.receive()
        return programs.require(program)

    def send(self, kind: str, value: str) -> None:
        if self._wire:
            with contextlib.suppress(OSError):
                self._wire.send((kind, value))
