"""One Pebble service and its process."""

import contextlib
import shlex
import subprocess
import time

from ops import pebble

from juju_lab.durations import duration
from juju_lab.processes import Process
from juju_lab.workloads.launch import Launcher, MissingProgramError
from juju_lab.workloads.site import Site

OKAY_DELAY = 1.0
"""Pebble counts a service as started once it has run for this many seconds."""


class Service:
    """Runs while it is `wanted`. If its program is missing, it only looks as if it does."""

    def __init__(self, spec: pebble.Service, site: Site, launcher: Launcher) -> None:
        self.spec = spec
        self.wanted = False
        self.missing: str | None = None
        self.starts = 0
        self.process: Process | None = None
        self.log = site.folder / f"{spec.name}.log"
        self._site = site
        self._launcher = launcher
        self._backoff = 0.5
        self._restart_at: float | None = None

    @property
    def running(self) -> bool:
        return self.process is not None and self.process.poll() is None

    @property
    def status(self) -> str:
        if not self.wanted:
            return "inactive"
        return "active" if self.running or self.missing else "backoff"

    def start(self, spec: pebble.Service) -> None:
        self.stop()
        self.spec, self.wanted, self.missing = spec, True, None
        self.starts += 1
        # Pebble's square brackets mark the arguments that can be overridden.
        command = [word for word in shlex.split(spec.command) if word not in ("[", "]")]
        environment = {name: str(value) for name, value in spec.environment.items()}
        try:
            self.process = self._launcher.start(command, environment, spec.working_dir, self.log)
        except (MissingProgramError, OSError) as error:
            self.missing = str(error)

    def stop(self, gently: bool = True) -> None:
        if process := self.process:
            grace = duration(self.spec.kill_delay or "5s") if gently else 0
            self._site.supervisor.stop(process, grace)
        self.wanted, self.process, self._restart_at = False, None, None

    def early_exit(self) -> str | None:
        """Wait as Pebble does after a start, and say so if the process ended by then."""
        if self.process:
            with contextlib.suppress(subprocess.TimeoutExpired):
                code = self.process.wait(OKAY_DELAY)
                tail = self.log.read_text(errors="replace").splitlines()[-10:]
                return "\n".join([f"exited quickly with code {code}", *tail])
        return None

    def revive(self) -> None:
        """Restart a process that has ended, after a pause that doubles each time."""
        if not self.process or self.running:
            return
        action = self.spec.on_failure if self.process.returncode else self.spec.on_success
        if action == "ignore":
            self.stop()
        elif self._restart_at is None:
            self._restart_at = time.monotonic() + self._backoff
            self._backoff = min(self._backoff * 2, 30)
        elif time.monotonic() >= self._restart_at:
            self.start(self.spec)
