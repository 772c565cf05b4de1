"""A workload container: what Pebble would do with the charm's plan."""

import collections
import concurrent.futures
import graphlib
import os
import shutil
import signal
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
        self._shutting_down = False
        self._lock = threading.RLock()
        self._checks_lock = threading.Lock()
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
        """Like Pebble, restart whatever has changed, even a service that is now disabled."""
        with self._lock:
            specs = self._plan.services
            changed = [name for name in self.services if self.services[name].spec != specs[name]]
            self.stop(changed)
            self.start([*changed, *(name for name, spec in specs.items() if _enabled(spec))])

    def autostart(self) -> None:
        self.start(name for name, spec in self._plan.services.items() if _enabled(spec))

    def start(self, names: Iterable[str]) -> None:
        """Start these services, and first those that they require."""
        specs = self._plan.services
        with self._lock:
            for name in self._in_order(names, lambda name: specs[name].requires):
                if not self._active(name):
                    self._start(specs[name])

    def restart(self, names: Iterable[str]) -> None:
        chosen = list(names)
        with self._lock:
            self.stop(chosen)
            self.start(chosen)

    def stop(self, names: Iterable[str]) -> None:
        """Stop these services, and first those that require them."""
        with self._lock:
            for name in reversed(self._in_order(names, self._required_by)):
                if name in self.services:
                    self.services[name].stop()

    def shut_down(self) -> None:
        """Do as Pebble on SIGTERM: stop all services at once, unless one requires another."""
        lanes: list[set[str]] = []
        for name, spec in self._plan.services.items():
            lane = {name, *spec.requires}
            lane = lane.union(*(other for other in lanes if other & lane))
            lanes = [other for other in lanes if not other & lane] + [lane]

        def stop(lane: set[str]) -> None:
            for name in reversed(self._in_order(sorted(lane), lambda _: ())):
                if name in self.services:
                    self.services[name].stop()

        self._shutting_down = True
        with concurrent.futures.ThreadPoolExecutor() as pool:
            list(pool.map(stop, lanes))

    def send_signal(self, number: int, names: Iterable[str]) -> None:
        for name in names:
            if process := self.services[name].process:
                if number in (signal.SIGTERM, signal.SIGKILL):
                    os.killpg(process.pid, number)  # In a sandbox, neither is passed on.
                else:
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
        # The checks go on while a hook waits for a service to start or stop.
        if not self._shutting_down and self._lock.acquire(blocking=False):
            try:
                for name, service in self.services.items():
                    if service.status == "backoff":
                        self._warn_once(f'service "{name}" has stopped: see {service.log}')
                    service.revive()
            finally:
                self._lock.release()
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
        """Kill whatever runs."""
        self._shutting_down = True
        with self._lock:
            self._checks = {}
            for service in self.services.values():
                service.stop(gently=False)
            self._launcher.close()
        shutil.rmtree(self.site.folder, ignore_errors=True)

    def _active(self, name: str) -> bool:
        return self.status(name) == "active"

    def _required_by(self, name: str) -> list[str]:
        return [other for other, spec in self._plan.services.items() if name in spec.requires]

    def _in_order(self, names: Iterable[str], more: Callable[[str], Iterable[str]]) -> list[str]:
        """Sort these services, and `more` of each, in the order of starting."""
        specs = self._plan.services
        chosen = list(dict.fromkeys(names))
        for name in chosen:  # It grows as it goes.
            chosen += [other for other in more(name) if other not in chosen]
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
        if error := service.early_exit():
            raise error

    def _warn_once(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            self._warn(message)

    def _real_checks(self) -> list[Check]:
        if any(service.wanted and service.missing for service in self.services.values()):
            return []
        return [check for check in self._checks.values() if check.active]

    def _record(self, check: Check, passed: bool) -> None:
        with self._checks_lock:
            was_down = check.down
            check.record(passed)
            if check.down == was_down:
                return
            self.transitions.append((check.spec.name, check.down))
        for service in self.services.values():
            action = service.spec.on_check_failure.get(check.spec.name)
            if check.down and action == "restart":
                with self._lock:
                    if service.wanted and not self._shutting_down:
                        service.start(service.spec)

    def _succeeds(self, command: Sequence[str], timeout: float) -> bool:
        try:
            return self.exec(command, timeout)[0] == 0
        except MissingProgramError:
            return True


def _enabled(spec: pebble.Service) -> bool:
    return spec.startup == "enabled"
