"""The daemon's side of running a hook."""

import dataclasses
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
from juju_lab.sandbox.isolation import Isolation

TIMED_OUT = Outcome(error="timed out")


class Runner:
    """Runs each job in a process of its own.

    One serves all charms that use the lab's packages. A charm with `packages` of its own has one
    for each pod, inside the pod's `isolation`, since importing them runs the charm's code.
    """

    def __init__(
        self,
        supervisor: Supervisor,
        log: Path,
        packages: Path | None = None,
        isolation: Isolation | None = None,
    ) -> None:
        self._supervisor = supervisor
        self._log = log
        self._packages = packages
        self._isolation = isolation
        command: list[str | Path] = [sys.executable, "-P", "-m", "juju_lab.hooks.server"]
        environment = dict(os.environ)
        if packages:
            command.append(packages)
        if isolation:
            command, environment = isolation.wrap(command, environment, Path("/"))
        self._requests, theirs = socket.socketpair()
        with theirs:
            self._server = supervisor.start(command, log, stdin=theirs, env=environment)

    def for_pod(self, packages: Path, isolation: Isolation | None) -> "Runner":
        return Runner(self._supervisor, self._log, packages, isolation)

    def close(self) -> None:
        self._requests.close()
        self._supervisor.stop(self._server, grace=0)

    def run(self, job: Job, targets: Mapping[str, object], timeout: float | None) -> Outcome:
        """Run a job, serving its calls on `targets`."""
        deadline = None if timeout is None else time.monotonic() + timeout
        if self._isolation:
            job = dataclasses.replace(job, namespaces=[])
        try:
            connection, pid = self._fork()
        except LabError as error:
            if self._packages is None:
                raise
            # One charm's broken packages must not fail the commands of every model.
            return Outcome(error=str(error))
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
