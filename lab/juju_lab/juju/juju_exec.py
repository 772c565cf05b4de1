"""`juju-exec`, with which a process in a charm's container has the unit's agent run a command.

The lab runs hooks without a shell, so the only command that it takes is the charm's `dispatch`.
"""

import contextlib
import dataclasses
import json
import queue
import shlex
import socket
import threading
from pathlib import Path

from juju_lab.errors import LabError
from juju_lab.home import socket_name
from juju_lab.hooks import exec_client
from juju_lab.sandbox import system


@dataclasses.dataclass(eq=False)
class Request:
    """A command that waits for its turn, with the variables that it sets before `dispatch`."""

    variables: dict[str, str]
    _error: "queue.Queue[str]" = dataclasses.field(default_factory=queue.Queue)

    @property
    def hook(self) -> str:
        return self.variables["JUJU_DISPATCH_PATH"].removeprefix("hooks/")

    def answer(self, error: str) -> None:
        self._error.put(error)

    def wait(self) -> str:
        return self._error.get()


class Listener:
    """Puts the program in a pod's `bin` folder, and queues the commands that it is given."""

    def __init__(self, unit: str, folder: Path, charm_dir: Path) -> None:
        self.requests: list[Request] = []
        self._unit = unit
        self._charm_dir = charm_dir
        self._closed = threading.Event()
        self.bin = folder / "bin"
        self.bin.mkdir(exist_ok=True)
        command = shlex.join([*system.script(exec_client.__name__), str(folder)])
        (self.bin / "juju-exec").write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (self.bin / "juju-exec").chmod(0o700)
        with socket_name(folder, exec_client.SOCKET) as name:
            self._socket = socket.create_server(name, family=socket.AF_UNIX)
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        self._socket.shutdown(socket.SHUT_RDWR)
        self._socket.close()
        while self.requests:
            self.requests.pop().answer("the unit's agent has stopped")

    def _accept(self) -> None:
        with contextlib.suppress(OSError):  # It was closed.
            while True:
                connection = self._socket.accept()[0]
                threading.Thread(target=self._serve, args=(connection,), daemon=True).start()

    def _serve(self, connection: socket.socket) -> None:
        with connection, contextlib.suppress(OSError, json.JSONDecodeError):
            with connection.makefile("rb") as incoming:
                arguments = json.loads(incoming.readline())
            try:
                request = Request(self._variables(arguments))
            except LabError as error:
                connection.sendall(json.dumps(str(error)).encode())
                return
            self.requests.append(request)
            if not self._closed.is_set():
                connection.sendall(json.dumps(request.wait()).encode())

    def _variables(self, arguments: list[str]) -> dict[str, str]:
        if arguments[:1] == ["-u"]:
            arguments = arguments[1:]
        if len(arguments) != 2:
            raise LabError("usage: juju-exec [-u] UNIT COMMAND")
        unit, command = arguments
        if unit not in (self._unit, f"unit-{self._unit.replace('/', '-')}"):
            raise LabError(f'unit "{unit}" not found on this machine')
        try:
            *settings, program = shlex.split(command)
            variables = dict(setting.split("=", 1) for setting in settings)
        except ValueError:
            program, variables = "", {}
        is_dispatch = program in ("./dispatch", str(self._charm_dir / "dispatch"))
        if not (is_dispatch and variables.get("JUJU_DISPATCH_PATH", "").startswith("hooks/")):
            raise LabError(
                "the lab runs only: JUJU_DISPATCH_PATH=hooks/NAME [KEY=VALUE] ./dispatch"
            )
        return variables
