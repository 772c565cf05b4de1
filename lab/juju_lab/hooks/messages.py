"""What the daemon and a hook's process say to each other."""

import dataclasses
import threading
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import ops
from ops import testing


@dataclasses.dataclass(frozen=True)
class Workload:
    """A container as the hook finds it."""

    root: Path
    connected: bool
    layers: dict[str, ops.pebble.Layer]


@dataclasses.dataclass(frozen=True)
class Job:
    """One hook or action, with all that its unit may know."""

    name: str
    action_params: dict[str, Any] | None
    unit: str
    charm_dir: Path
    import_paths: list[Path]
    metadata: dict[str, Any]
    environment: dict[str, str]
    state: testing.State
    goal_state: ops.hookcmds.GoalState | None
    """None if the tool fails."""
    lost_relations: list[int]
    """Those in `state` whose databags are gone."""
    workloads: dict[str, Workload]
    trusted: bool
    fqdn: str
    namespaces: list[str]
    """Those of the pod, for the hook's process to join."""
    stdout: Path
    stderr: Path


@dataclasses.dataclass(frozen=True)
class Outcome:
    """How a job ended. It has a `state` unless it failed, and then `error` says why."""

    state: testing.State | None = None
    error: str = ""
    action_results: dict[str, str] = dataclasses.field(default_factory=dict)
    action_failure: str | None = None
    action_logs: list[str] = dataclasses.field(default_factory=list)


@dataclasses.dataclass(frozen=True)
class Call:
    """A method call on one of the daemon's objects, answered with its result or its error."""

    target: str
    method: str
    args: tuple[Any, ...]
    kwargs: dict[str, Any]


class Daemon:
    """The hook's way to what takes effect at once, or is not part of a `testing.State`."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._lock = threading.RLock()

    def call(self, target: str, method: str, /, *args: Any, **kwargs: Any) -> Any:
        with self._lock:
            self._connection.send(Call(target, method, args, kwargs))
            result = self._connection.recv()
        if isinstance(result, Exception):
            raise result
        return result
