"""The hook tools of `ops.testing`, made as strict as Juju's."""

import errno
import os
from typing import Any, cast

import ops
from ops.model import _format_action_result_dict
from scenario.mocking import _MockModelBackend

from juju_lab.hooks.messages import Daemon, Job
from juju_lab.hooks.pebble import Pebble

MAX_ARGUMENT = 128 * 1024
MAX_ARGUMENTS = 2 * 1024 * 1024
NO_GOAL_STATE = "ERROR saas application not found"


def _in_daemon(method: str) -> Any:
    def tool(self: "Backend", *args: Any, **kwargs: Any) -> Any:
        return self._daemon.call("secrets", method, *args, **kwargs)

    return tool


class Backend(_MockModelBackend):
    """Secrets and the log are the daemon's; everything else goes through the `State`."""

    def __init__(self, job: Job, daemon: Daemon, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._job = job
        self._daemon = daemon
        self._pebbles: dict[str, Pebble] = {}

    secret_add = _in_daemon("add")
    secret_get = _in_daemon("get")
    secret_info_get = _in_daemon("info")
    secret_set = _in_daemon("set")
    secret_grant = _in_daemon("grant")
    secret_revoke = _in_daemon("revoke")
    secret_remove = _in_daemon("remove")

    def juju_log(self, level: str, message: str) -> None:
        self._daemon.call("unit", "log", level, message)

    def relation_list(self, relation_id: int, **options: Any) -> tuple[str, ...]:
        units = super().relation_list(relation_id, **options)
        if self._is_running("departed", relation_id):
            return tuple(unit for unit in units if unit != self._juju_context.remote_unit_name)
        return units

    def relation_get(self, relation_id: int, *args: Any, **options: Any) -> Any:
        if relation_id in self._job.lost_relations:
            raise ops.RelationNotFoundError
        return super().relation_get(relation_id, *args, **options)

    def relation_set(self, relation_id: int, *args: Any, **options: Any) -> None:
        if relation_id in self._job.lost_relations:
            raise ops.RelationNotFoundError
        super().relation_set(relation_id, *args, **options)

    def relation_model_get(self, relation_id: int, **options: Any) -> dict[str, Any]:
        if self._is_running("broken", relation_id):
            raise ops.RelationNotFoundError(f"relation {relation_id} not found")
        return super().relation_model_get(relation_id, **options)

    def planned_units(self) -> int:
        if self._job.goal_state is None:
            raise ops.ModelError(NO_GOAL_STATE)
        return super().planned_units()

    def open_port(self, protocol: Any, port: int | None = None) -> None:
        if protocol == "icmp":
            raise ops.ModelError('ERROR protocol "icmp" on caas models not supported')
        super().open_port(protocol, port)

    def resource_get(self, resource_name: str) -> str:
        if all(resource.name != resource_name for resource in self._state.resources):
            raise ops.ModelError(f'ERROR could not download resource "{resource_name}": not found')
        return super().resource_get(resource_name)

    def action_set(self, results: dict[str, Any]) -> None:
        flat = _format_action_result_dict(results)
        # Real ops passes each result to the hook tool as one argument, which Linux limits.
        sizes = [len(f"{key}={value}".encode()) + 1 for key, value in flat.items()]
        if max(sizes, default=0) > MAX_ARGUMENT or sum(sizes) > MAX_ARGUMENTS:
            raise OSError(errno.E2BIG, os.strerror(errno.E2BIG), "action-set")
        super().action_set({key: str(value) for key, value in flat.items()})

    def get_pebble(self, socket_path: str) -> ops.pebble.Client:
        name = socket_path.split("/")[-2]
        if name not in self._pebbles:
            pebble = self._pebbles[name] = Pebble(name, self._job.workloads[name], self._daemon)
            if key := self._juju_context.notice_key:
                pebble.notify(ops.pebble.NoticeType.CUSTOM, key)
        return cast(ops.pebble.Client, self._pebbles[name])

    def _is_running(self, kind: str, relation_id: int) -> bool:
        concerned = self._juju_context.relation_id == relation_id
        return concerned and self._job.name.endswith(f"-relation-{kind}")
