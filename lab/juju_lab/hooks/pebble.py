"""The Pebble client of `ops.testing`, with lasting files and real processes."""

import signal
import subprocess
from collections.abc import Iterable
from typing import Any, cast

from ops import pebble
from ops._private.harness import ExecArgs, ExecResult, _TestingPebbleClient

from juju_lab.errors import LabError
from juju_lab.hooks.messages import Daemon, Workload


class Pebble(_TestingPebbleClient):
    """The base class checks the arguments, merges layers and handles files."""

    def __init__(self, name: str, workload: Workload, daemon: Daemon) -> None:
        super().__init__(cast(Any, None), workload.root)
        self._name = name
        self._connected = workload.connected
        self._daemon = daemon
        self._layers = workload.layers
        self._handle_exec([], self._exec)

    def add_layer(self, label: str, layer: Any, *, combine: bool = False) -> None:
        self._check_connection()
        if label in self._layers and not combine:
            raise self._api_error(400, f'layer "{label}" already exists')
        parsed = layer if isinstance(layer, pebble.Layer) else pebble.Layer(layer)
        for name, entry in (*parsed.services.items(), *parsed.checks.items()):
            if entry.override not in ("merge", "replace"):
                raise self._api_error(400, f'layer "{label}" must define "override" for "{name}"')
        super().add_layer(label, pebble.Layer(parsed.to_dict()), combine=combine)
        self._call("set_plan", self._layers, self.get_plan())

    def autostart_services(self, *_: Any, **__: Any) -> None:
        self._call("autostart")

    def replan_services(self, *_: Any, **__: Any) -> None:
        self._call("replan")

    def start_services(self, services: list[str], *args: Any, **kwargs: Any) -> pebble.ChangeID:
        change = super().start_services(services, *args, **kwargs)
        self._call("start", services)
        return change

    def stop_services(self, services: list[str], *args: Any, **kwargs: Any) -> pebble.ChangeID:
        change = super().stop_services(services, *args, **kwargs)
        self._call("stop", services)
        return change

    def restart_services(self, services: list[str], *args: Any, **kwargs: Any) -> pebble.ChangeID:
        change = super().restart_services(services, *args, **kwargs)
        self._call("restart", services)
        return change

    def get_services(self, names: list[str] | None = None) -> list[pebble.ServiceInfo]:
        services = super().get_services(names)
        for service in services:
            status = self._call("status", service.name)
            service.current = status if status == "backoff" else pebble.ServiceStatus(status)
        return services

    def send_signal(self, sig: int | str, service_names: Iterable[str]) -> None:
        names = list(service_names)
        super().send_signal(sig, names)
        self._call("send_signal", signal.Signals[sig] if isinstance(sig, str) else sig, names)

    def get_checks(
        self, level: pebble.CheckLevel | None = None, names: Iterable[str] | None = None
    ) -> list[pebble.CheckInfo]:
        self._check_infos = {info.name: info for info in self._call("get_checks")}
        return super().get_checks(level, names)

    def start_checks(self, names: list[str]) -> list[str]:
        return self._switch_checks(names, active=True)

    def stop_checks(self, names: list[str]) -> list[str]:
        return self._switch_checks(names, active=False)

    def _switch_checks(self, names: list[str], active: bool) -> list[str]:
        if unknown := sorted(set(names) - self.get_plan().checks.keys()):
            raise self._api_error(404, f'cannot find check with name "{unknown[0]}"')
        return self._call("switch_checks", names, active)

    def _exec(self, args: ExecArgs) -> ExecResult:
        stdin = args.stdin.encode() if isinstance(args.stdin, str) else args.stdin or b""
        try:
            code, stdout, stderr = self._call(
                "exec", args.command, args.timeout, args.environment, args.working_dir or "", stdin
            )
        except LabError:
            raise self._api_error(500, f'cannot find executable "{args.command[0]}"') from None
        except subprocess.TimeoutExpired:
            raise TimeoutError from None
        if args.combine_stderr:
            stdout, stderr = stdout + stderr, b""
        return ExecResult(exit_code=code, stdout=stdout, stderr=stderr)

    def _call(self, method: str, *args: Any) -> Any:
        self._check_connection()
        return self._daemon.call(f"container {self._name}", method, *args)

    def _check_connection(self) -> None:
        if not self._connected:
            raise pebble.ConnectionError("Could not connect to Pebble: socket not found")
