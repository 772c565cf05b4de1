"""The daemon's side of running a hook."""

import os
import signal
import socket
import sys
import time
from collections.abc import Mapping
from multiprocessing.connection import Connection
from pathlib import Path

from juju_lab.errors import LabError
from juju_lab.hooks.messages import Call, Job, Outcome
from juju_lab.processes import Supervisor

TIMED_OUT = Outcome(error="timed out")


class Runner:
    """Runs each job in a process of its own."""

    def __init__(self, supervisor: Supervisor, log: Path) -> None:
        self._log = log
        self._requests, theirs = socket.socketpair()
        with theirs:
            command = [sys.executable, "-P", "-m", "juju_lab.hooks.server"]
            supervisor.start(command, log, stdin=theirs)

    def run(self, job: Job, targets: Mapping[str, object], timeout: float | None) -> Outcome:
        """Run a job, serving its calls on `targets`."""
        deadline = None if timeout is None else time.monotonic() + timeout
        connection, pid = self._fork()
        with connection:
            try:
                connection.send(job)
                while connection.poll(deadline and max(deadline - time.monotonic(), 0)):
                    message = connection.recv()
                    if isinstance(message, Outcome):
                        return message
                    connection.send(_answer(message, targets))
            except (EOFError, OSError):
                return Outcome(error="its process was killed")
            os.kill(pid, signal.SIGKILL)
            return TIMED_OUT

    def _fork(self) -> tuple[Connection, int]:
        ours, theirs = socket.socketpair()
        connection = Connection(ours.detach())
        try:
            with theirs:
                socket.send_fds(self._requests, [b"."], [theirs.fileno()])
            return connection, connection.recv()
        except (EOFError, OSError) as error:
            raise LabError(f"the hook server has stopped: see {self._log}") from error


def _answer(call: Call, targets: Mapping[str, object]) -> object:
    try:
        return getattr(targets[call.target], call.method)(*call.args, **call.kwargs)
    except Exception as error:  # It is raised again in the hook, which made the call.
        return error
