"""A workload container: what Pebble would do with the charm's plan."""

import collections
import datetime
import graphlib
import shutil
import subprocess
import threading
import time
from collections.abc import Callable, Iterable, Mapping, Sequence

from ops import pebble

from juju_lab.workloads.checks import Check
from juju_lab.workloads.launch import Launcher, MissingProgramError
from juju_lab.workloads.services import Service
from juju_lab.workloads.site import Site

CHECK_TIMEOUT = 90


class Container:
    """Hooks call the methods that are named after Pebble's; the lab calls the others."""

    def __init__(self, name: str, site: Site, warn: Callable[[str], None]) -> None:
        self.name = name
        self.site = site
        self.connected = False
        self.layers: dict[str, pebble.Layer] = {}
        self.services: dict[str, Service] = {}
        self.transitions: collections.deque[tuple[str, bool]] = collections.deque()
        """Each check that has gone down (True) or come back (False), for the charm to hear of."""
        self._warn = warn
        self._warned: set[str] = set()
        self._plan = pebble.Plan()
        self._checks: dict[str, Check] = {}
        self._unchecked = False
        self._lock = threading.RLock()
        site.root.mkdir(parents=True)
        self._launcher = Launcher(site)

    @property
    def ready(self) -> bool:
        """What Juju's readiness probe would find."""
        levels = (pebble.CheckLevel.ALIVE, pebble.CheckLevel.READY)
        return not any(c.down and c.spec.level in levels for c in self._checks.values())

    def set_plan(self, layers: dict[str, pebble.Layer], plan: pebble.Plan) -> None:
        with self._lock:
            self._checks = {
                name: old
                if (old := self._checks.get(name)) and old.spec == spec
                else Check(spec, self.site.address, self._succeeds)
                for name, spec in plan.checks.items()
            }
            self.layers, self._plan = layers, plan

    def replan(self) -> None:
        with self._lock:
            self.restart(
                name
                for name, spec in self._plan.services.items()
                if (self.services[name].spec != spec if self._active(name) else _enabled(spec))
            )

    def autostart(self) -> None:
        self.start(name for name, spec in self._plan.services.items() if _enabled(spec))

    def start(self, names: Iterable[str]) -> None:
        self.restart(name for name in names if not self._active(name))

    def restart(self, names: Iterable[str]) -> None:
        with self._lock:
            order = self._in_order(names)
            self.stop(reversed(order))
            for name in order:
                self._start(self._plan.services[name])

    def stop(self, names: Iterable[str]) -> None:
        with self._lock:
            for name in names:
                if name in self.services:
                    self.services[name].stop()

    def send_signal(self, number: int, names: Iterable[str]) -> None:
        for name in names:
            if process := self.services[name].process:
                process.send_signal(number)

    def status(self, name: str) -> str:
        return self.services[name].status if name in self.services else "inactive"

    def get_checks(self) -> list[pebble.CheckInfo]:
        return [check.info() for check in self._checks.values()]

    def switch_checks(self, names: Iterable[str], active: bool) -> list[str]:
        switched = [name for name in names if self._checks[name].active != active]
        for name in switched:
            self._checks[name].active = active
            self._checks[name].record(passed=True)
        return switched

    def exec(
        self,
        command: Sequence[str],
        timeout: float | None,
        environment: Mapping[str, str] | None = None,
        working_dir: str = "",
        stdin: bytes = b"",
    ) -> tuple[int, bytes, bytes]:
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        log = self.site.folder / "exec.log"
        process = self._launcher.start(command, environment or {}, working_dir, log, **pipes)
        try:
            stdout, stderr = process.communicate(stdin, timeout)
        finally:
            self.site.supervisor.stop(process, grace=0)
        return process.returncode, stdout, stderr

    def tick(self) -> None:
        """Do Pebble's background work: revive services, and run the checks that are due."""
        with self._lock:
            for name, service in self.services.items():
                if service.status == "backoff":
                    self._warn_once(f'service "{name}" has stopped: see {service.log}')
                service.revive()
        for check in self._real_checks():
            if check.due:
                self._record(check, check.probe())

    def await_checks(self) -> None:
        """Wait, within bounds, until the services started since the last call pass the checks."""
        unchecked, self._unchecked = self._unchecked, False
        if not unchecked or not any(service.wanted for service in self.services.values()):
            return
        deadline = time.monotonic() + CHECK_TIMEOUT
        for check in self._real_checks():
            while not check.probe():
                ended = [name for name in self.services if self.status(name) == "backoff"]
                if ended or time.monotonic() > deadline:
                    logs = self.services[ended[0]].log if ended else self.site.folder
                    self._warn(f'check "{check.spec.name}" does not pass: see {logs}')
                    return
                time.sleep(0.1)
            self._record(check, passed=True)

    def close(self) -> None:
        with self._lock:
            self._checks = {}
            self.stop(reversed(self.services))
            self._launcher.close()
        shutil.rmtree(self.site.folder, ignore_errors=True)

    def _active(self, name: str) -> bool:
        return self.status(name) == "active"

    def _in_order(self, names: Iterable[str]) -> list[str]:
        specs = self._plan.services
        chosen = list(names)
        for name in chosen:  # Grows as it goes, to take in what each service requires.
            chosen += [n for n in specs[name].requires if n not in chosen and not self._active(n)]
        earlier = {
            name: [n for n in chosen if n in specs[name].after or name in specs[n].before]
            for name in chosen
        }
        return list(graphlib.TopologicalSorter(earlier).static_order())

    def _start(self, spec: pebble.Service) -> None:
        service = self.services.get(spec.name) or Service(spec, self.site, self._launcher)
        self.services = self.services | {spec.name: service}
        service.start(spec)
        self._unchecked = True
        if service.missing:
            self._warn_once(f'{service.missing}: carrying on without service "{spec.name}"')
        if reason := service.early_exit():
            raise _change_error(f'cannot start service "{spec.name}": {reason}')

    def _warn_once(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            self._warn(message)

    def _real_checks(self) -> list[Check]:
        if any(service.wanted and service.missing for service in self.services.values()):
            return []
        return [check for check in self._checks.values() if check.active]

    def _record(self, check: Check, passed: bool) -> None:
        with self._lock:
            was_down = check.down
            check.record(passed)
            if check.down == was_down:
                return
            self.transitions.append((check.spec.name, check.down))
            for service in self.services.values():
                action = service.spec.on_check_failure.get(check.spec.name)
                if check.down and service.wanted and action == "restart":
                    service.start(service.spec)

    def _succeeds(self, command: Sequence[str], timeout: float) -> bool:
        try:
            return self.exec(command, timeout)[0] == 0
        except MissingProgramError:
            return True


def _enabled(spec: pebble.Service) -> bool:
    return spec.startup == "enabled"


def _change_error(message: str) -> pebble.ChangeError:
    now = datetime.datetime.now(datetime.UTC)
    change = pebble.Change(pebble.ChangeID("1"), "start", "", "Error", [], True, message, now, now)
    return pebble.ChangeError(message, change)
