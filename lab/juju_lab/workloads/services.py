"""One Pebble service and its process."""

import contextlib
import datetime
import shlex
import subprocess
import time
from typing import Any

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

    def early_exit(self) -> pebble.ChangeError | None:
        """Wait as Pebble does after a start, and return its error if the process ended by then."""
        if self.process:
            with contextlib.suppress(subprocess.TimeoutExpired):
                code = self.process.wait(OKAY_DELAY)
                return start_error(self.spec.name, code, self.log.read_text(errors="replace"))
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


def start_error(name: str, code: int, output: str) -> pebble.ChangeError:
    """Return Pebble's error for a service that has exited quickly, in its own words."""
    now = f"{datetime.datetime.now(datetime.UTC):%Y-%m-%dT%H:%M:%SZ}"
    summary = f'Start service "{name}"'
    reason = f"service start attempt: exited quickly with code {code}, will restart"
    tail = "\n    ".join(output.splitlines()[-20:])
    log = [f"{now} INFO Most recent service output:\n    {tail}", f"{now} ERROR {reason}"]
    message = f"cannot perform the following tasks:\n- {summary} ({reason})"
    common = {"id": "1", "kind": "start", "summary": summary, "status": "Error", "spawn-time": now}
    task = common | {"log": log, "progress": {"label": "", "done": 1, "total": 1}}
    change: Any = common | {"tasks": [task], "ready": True, "err": message}
    return pebble.ChangeError(message, pebble.Change.from_dict(change))
