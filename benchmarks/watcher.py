"""Stands in for a unit's container, so that the charm starts its watcher outside the lab."""

import contextlib
import os
import pathlib
import shlex
import tempfile
import time

from .hook import peak_mb

_DEADLINE = 120


class Pod:
    """Its `juju-exec` only notes each command. Give `variables` to every hook."""

    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory()
        folder = pathlib.Path(self._folder.name)
        self._commands = folder / "commands"
        self._commands.touch()
        (folder / "juju-exec").write_text(f'#!/bin/sh\necho "$3" >> {self._commands}\n')
        (folder / "juju-exec").chmod(0o700)
        self.variables = {"TMPDIR": str(folder), "PATH": f"{folder}:{os.environ['PATH']}"}

    def close(self) -> None:
        """The watcher ends when its files have gone."""
        self._folder.cleanup()

    def await_wake(self, owners: str) -> list[dict[str, str]]:
        """Wait for a wake that names these owners. Take the variables of all up to that one."""
        deadline = time.monotonic() + _DEADLINE
        while time.monotonic() < deadline:
            wakes = []
            for command in self._commands.read_text().splitlines():
                wakes.append(dict(word.split("=", 1) for word in shlex.split(command)[:-1]))
            if wakes and wakes[-1]["ANY_INGRESS_CHANGED"] == owners:
                self._commands.write_text("")
                return wakes
            time.sleep(0.02)
        raise TimeoutError(f"the watcher did not wake the charm for {owners!r} in {_DEADLINE} s")

    def watchers(self) -> list[str]:
        """Return the ids of its watchers' processes."""
        found = []
        for process in pathlib.Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                command = (process / "cmdline").read_text(errors="replace")
                if f"{self._folder.name}/any-ingress-watcher" in command:
                    found.append(process.name)
        return found

    def watcher_mb(self) -> float:
        return max(map(peak_mb, self.watchers()))
