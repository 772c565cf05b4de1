"""Child processes that never outlive the process that started them."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self, cast

from juju_lab import reaper
from juju_lab.errors import LabError

Process = subprocess.Popen[bytes]


class Supervisor:
    """Starts each child in a process group of its own, and ends them all on exit."""

    def __init__(self) -> None:
        self._children: list[Process] = []
        self._lock = threading.Lock()
        self._closed = False
        self._reaper = subprocess.Popen(
            [sys.executable, "-I", "-S", reaper.__file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            bufsize=0,
            start_new_session=True,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._closed = True
        for child in self._children[::-1]:
            self.stop(child, grace=0)
        self._reaper.communicate()

    def start(self, command: Sequence[str | Path], log: Path, **options: Any) -> Process:
        """Run a command with its output appended to `log`; `options` go to `Popen`."""
        with self._lock, log.open("ab") as output:
            if self._closed:
                raise LabError("the lab is going down")
            streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
            options = streams | options
            child = cast(Process, subprocess.Popen(command, start_new_session=True, **options))
            self._children.append(child)
            self._tell_reaper(child.pid)
        return child

    def stop(self, child: Process, grace: float = 5) -> None:
        """End a child and its group, allowing `grace` seconds after SIGTERM."""
        if grace and child.poll() is None:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGTERM)
            with contextlib.suppress(subprocess.TimeoutExpired):
                child.wait(grace)
        with self._lock:
            if child not in self._children:
                return
            with contextlib.suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGKILL)
            child.wait()
            self._children.remove(child)
            self._tell_reaper(-child.pid)

    def adopt(self, variable: str) -> None:
        """On exit, also end each process that has this `NAME=VALUE`, whoever started it."""
        assert self._reaper.stdin
        with self._lock:
            if not self._closed:
                self._reaper.stdin.write(b"=%s\n" % os.fsencode(variable))

    def _tell_reaper(self, group: int) -> None:
        assert self._reaper.stdin
        self._reaper.stdin.write(b"%+d\n" % group)
