"""Verbs that make a unit run something."""

import dataclasses
from typing import Any

import yaml

from juju_lab.errors import LabError
from juju_lab.hooks.runner import TIMED_OUT
from juju_lab.juju import commit, documents, options
from juju_lab.juju.state import Hook, Unit
from juju_lab.verbs.command import Command

_PLAIN = {
    "config-changed",
    "install",
    "leader-elected",
    "leader-settings-changed",
    "remove",
    "start",
    "stop",
    "update-status",
    "upgrade-charm",
}
_RELATION = ("created", "joined", "changed", "departed", "broken")
_SECRET = ("secret-changed", "secret-expired", "secret-remove", "secret-rotate")
_PEBBLE_KEYS = {
    "ready": None,
    "custom-notice": "JUJU_NOTICE_KEY",
    "check-failed": "JUJU_PEBBLE_CHECK_NAME",
    "check-recovered": "JUJU_PEBBLE_CHECK_NAME",
}


def run(command: Command) -> None:
    args, controller = command.args, command.controller
    unit = command.model.unit(args.unit)
    actions = unit.charm.section("actions")
    if args.action not in actions:
        raise LabError(f'action "{args.action}" not defined on unit "{unit.name}" (not found)')
    params = options.action_params(actions[args.action] or {}, _given_params(command))
    task = str(next(controller.task_ids))
    hook = Hook(args.action, params=params, environment={"JUJU_ACTION_UUID": task})
    outcome = controller.run(unit, hook, args.wait)
    if outcome is TIMED_OUT:
        raise LabError(f"timed out waiting for results from: unit {unit.name}")

    results = _nested(outcome.action_results)
    failure = outcome.error or outcome.action_failure
    if args.format == "plain":
        for line in outcome.action_logs:
            command.console.say(line)
        if results:
            command.show(results)
    else:
        report = {
            "id": task,
            "unit": unit.name,
            "status": "completed" if failure is None else "failed",
            "message": failure,
            "log": outcome.action_logs or None,
            "results": results | {"return-code": 1 if outcome.error else 0},
        }
        command.show({unit.name: {k: value for k, value in report.items() if value is not None}})
    if failure is not None:
        controller.settle()
        raise LabError(f'the following task failed:\n - id "{task}" on {unit.name}: {failure}')


def execute(command: Command) -> None:
    """Answer `exec` for the one hook tool that shows what no other verb of Juju 3.6 does."""
    args = command.args
    if args.words != ["opened-ports"]:
        raise LabError("the lab can exec only opened-ports, with no arguments")
    if args.unit:
        units = [command.model.unit(args.unit)]
    elif args.application:
        units = list(command.application.units.values())
    else:
        raise LabError("specify a target with --application or --unit")

    tasks = {}
    for unit in units:
        lines = [f"{port}/{protocol}" for port, protocol in sorted(unit.ports)]
        results: dict[str, Any] = {"return-code": 0}
        if lines:
            results["stdout"] = "\n".join(lines) + "\n"
        task = str(next(command.controller.task_ids))
        tasks[unit.name] = {
            "id": task,
            "results": results,
            "status": "completed",
            "unit": unit.name,
        }
        if args.format == "plain" and lines:
            heading = [f"{unit.name}:"] if len(units) > 1 else []
            command.console.out("\n".join([*heading, *lines]))
    if tasks and args.format != "plain":
        command.show(tasks)


def fire(command: Command) -> None:
    args, controller = command.args, command.controller
    unit = command.model.unit(args.unit)
    hooks = _hooks_named(command, unit, args.hook)
    if args.restart and hooks[0].kind != "pebble-ready":
        raise LabError("--restart goes only with a CONTAINER-pebble-ready hook")
    if unit.failure:
        unit.failure.retry_at = 0
        controller.settle()
    if unit.failure or unit.dying:
        raise LabError(f'{unit.name} is held up by a failed hook: see "juju-lab status"')
    if args.hook == "leader-elected":
        unit.app.leader = unit
    if args.restart:
        unit.pod.restart(hooks[0].container or "")
    for hook in hooks:
        if error := controller.run(unit, dataclasses.replace(hook, fired=True)).error:
            raise LabError(f'hook "{hook.name}" failed: {error}')


def resolved(command: Command) -> None:
    unit = command.model.unit(command.args.unit)
    if unit.failure is None:
        raise LabError(f'unit "{unit.name}" is not in an error state')
    if command.args.no_retry:
        commit.advance(unit, unit.failure.hook, command.controller.secrets)
    else:
        unit.failure.retry_at = 0


def _hooks_named(command: Command, unit: Unit, name: str) -> list[Hook]:
    if name in _PLAIN:
        return [Hook(name)]
    if name in _SECRET:
        return _secret_hooks(command, unit, name)
    endpoint, _, kind = name.rpartition("-relation-")
    if endpoint in unit.charm.endpoints and kind in _RELATION:
        return _relation_hooks(command, unit, endpoint, kind)
    container, _, kind = name.rpartition("-pebble-")
    if container in unit.pod.containers and kind in _PEBBLE_KEYS:
        environment = {}
        if variable := _PEBBLE_KEYS[kind]:
            if not command.args.key:
                raise LabError(f"{name} needs --key")
            environment = {variable: command.args.key}
        if kind == "custom-notice":
            environment |= {"JUJU_NOTICE_ID": "1", "JUJU_NOTICE_TYPE": "custom"}
        return [Hook(f"pebble-{kind}", container=container, environment=environment)]
    raise LabError(f'"{name}" is not a hook of charm "{unit.charm.name}"')


def _relation_hooks(command: Command, unit: Unit, endpoint: str, kind: str) -> list[Hook]:
    needs_unit = kind in ("joined", "departed")
    hooks = [
        Hook(f"relation-{kind}", end, min(seen.units) if needs_unit else None)
        for end, seen in unit.seen.items()
        if end.endpoint.name == endpoint
        and command.args.relation in (None, end.id)
        and (seen.units or not needs_unit)
    ]
    if not hooks:
        raise LabError(f'{unit.name} has no relation on "{endpoint}" for that hook')
    return hooks


def _secret_hooks(command: Command, unit: Unit, kind: str) -> list[Hook]:
    hooks = [
        secret.hook(kind, unit, min(secret.revisions))
        for secret in command.controller.secrets
        if (unit in secret.readers if kind == "secret-changed" else secret.is_managed_by(unit))
    ]
    if not hooks:
        raise LabError(f"{unit.name} has no secret for {kind}")
    return hooks


def _given_params(command: Command) -> dict[str, Any]:
    args = command.args
    values: dict[str, Any] = documents.pairs(args.settings)
    for key, text in values.items():
        try:
            values[key] = text if args.string_args or not text else yaml.safe_load(text)
        except yaml.YAMLError:
            raise LabError(f'the value of "{key}" is not YAML: use --string-args') from None
    return (documents.read_mapping(command.path(args.params)) if args.params else {}) | _nested(
        values
    )


def _nested(flat: dict[str, Any]) -> dict[str, Any]:
    """Turn `a.b=c` into `{a: {b: c}}`, as Juju does with parameters and results."""
    root: dict[str, Any] = {}
    for path, value in flat.items():
        *parents, key = path.split(".")
        level = root
        for parent in parents:
            if not isinstance(level.get(parent), dict):
                level[parent] = {}
            level = level[parent]
        level[key] = value
    return root
