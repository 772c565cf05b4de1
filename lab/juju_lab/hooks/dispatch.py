"""Runs one job, in a process that exists for nothing else."""

import contextlib
import importlib
import os
import socket
import sys
import tempfile
import traceback
from collections.abc import Generator
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, cast

import ops
import scenario._ops_main_mock
import scenario.context
from ops import testing
from scenario._runtime import Runtime
from scenario.state import _Event

from juju_lab.hooks.backend import NO_GOAL_STATE, Backend
from juju_lab.hooks.messages import Daemon, Job, Outcome
from juju_lab.sandbox import overlay


def serve(connection: Connection) -> None:
    job: Job = connection.recv()
    _enter(job)
    _patch(job, Daemon(connection))
    try:
        outcome = _run(job)
    except (Exception, SystemExit) as error:
        traceback.print_exc()
        outcome = Outcome(error=traceback.format_exception_only(error)[0].strip())
    sys.stdout.flush()
    sys.stderr.flush()
    connection.send(outcome)


def _enter(job: Job) -> None:
    overlay.join(job.namespaces)
    for descriptor, path in ((1, job.stdout), (2, job.stderr)):
        with path.open("wb") as file:
            os.dup2(file.fileno(), descriptor)
    os.chdir(job.charm_dir)
    os.environ.clear()
    os.environ.update(job.environment)
    # Juju itself makes states that the checker rejects, such as app data before any unit.
    os.environ.update(SCENARIO_SKIP_CONSISTENCY_CHECKS="1", SCENARIO_BARE_CHARM_ERRORS="true")
    tempfile.tempdir = None
    sys.path[:0] = map(str, job.import_paths)


def _patch(job: Job, daemon: Daemon) -> None:
    class LabRuntime(Runtime[Any]):
        def _get_event_env(self, *_: Any, **__: Any) -> dict[str, str]:
            return job.environment

        @contextlib.contextmanager
        def _virtual_charm_root(self) -> Generator[Path]:
            yield job.charm_dir

    def backend(**arguments: Any) -> Backend:
        return Backend(job, daemon, **arguments)

    def goal_state() -> ops.hookcmds.GoalState:
        if job.goal_state is None:
            raise ops.hookcmds.Error(returncode=1, cmd=["goal-state"], stderr=NO_GOAL_STATE)
        return job.goal_state

    scenario.context.Runtime = LabRuntime  # pyright: ignore[reportPrivateImportUsage]
    scenario._ops_main_mock._MockModelBackend = backend  # pyright: ignore[reportPrivateImportUsage]
    ops.hookcmds.goal_state = goal_state
    if socket.gethostname() != job.environment["HOSTNAME"]:
        # The pod is not isolated, so it has no hostname of its own.
        getfqdn = socket.getfqdn
        socket.getfqdn = lambda name="": getfqdn(name) if name else job.fqdn
    if lightkube := sys.modules.get("lightkube"):
        # It tries the mounted token first, with a name for the API server that needs a
        # cluster's DNS. With no isolation, that token could also be a real cluster's.
        config, path = lightkube.KubeConfig, job.environment["KUBECONFIG"]
        config.from_service_account = staticmethod(lambda *_, **__: config.from_file(path))


def _run(job: Job) -> Outcome:
    app, _, number = job.unit.partition("/")
    with testing.Context(
        _charm_class(),
        meta=job.metadata,
        juju_version=job.environment["JUJU_VERSION"],
        app_name=app,
        unit_id=int(number),
        app_trusted=job.trusted,
    ) as context:
        if job.action_params is None:
            return Outcome(context.run(_Event(job.name), job.state))
        try:
            state = context.run(context.on.action(job.name, job.action_params), job.state)
            failure = None
        except testing.ActionFailed as failed:
            state, failure = cast(testing.State, failed.state), failed.message
        return Outcome(
            state,
            action_results=context.action_results or {},
            action_failure=failure,
            action_logs=context.action_logs,
        )


def _charm_class() -> type[ops.CharmBase]:
    classes = {
        value
        for value in vars(importlib.import_module("charm")).values()
        if isinstance(value, type) and issubclass(value, ops.CharmBase)
    }
    leaves = [c for c in classes - {ops.CharmBase} if classes.isdisjoint(c.__subclasses__())]
    if len(leaves) != 1:
        raise LookupError(f"src/charm.py must have one charm class, and has {len(leaves)}")
    return leaves[0]
