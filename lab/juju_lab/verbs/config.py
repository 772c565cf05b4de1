"""Verbs that change an application's settings."""

from typing import Any

from juju_lab.errors import LabError
from juju_lab.juju import documents, options
from juju_lab.juju.charms import Charm
from juju_lab.juju.options import EXTERNAL_HOSTNAME, Value
from juju_lab.juju.state import Application, Hook
from juju_lab.verbs.command import Command


def show_or_set(command: Command) -> None:
    args, app = command.args, command.application
    if args.reset or args.file or len(args.settings) > 1 or "=" in "".join(args.settings):
        _set(command, app)
    elif args.settings:
        key = args.settings[0]
        value = app.trusted if key == "trust" else _describe(app, key).get("value", "")
        if args.format == "json":
            command.show(value)
        else:
            command.console.out(_text(value))
    else:
        trust = {"type": "bool", "default": False, "value": app.trusted}
        own = {EXTERNAL_HOSTNAME: _describe(app, EXTERNAL_HOSTNAME), "trust": trust}
        command.show(
            {
                "application": app.name,
                "application-config": own,
                "charm": app.charm.name,
                "settings": {key: _describe(app, key) for key in sorted(app.charm.options)},
            }
        )


def trust(command: Command) -> None:
    args, app = command.args, command.application
    if not args.scope and not args.remove:
        raise LabError(
            "'juju trust' currently grants full access to the cluster itself.\n"
            "Set the scope to 'cluster' using '--scope=cluster' to confirm this choice."
        )
    if app.trusted == args.remove:
        app.trusted = not args.remove
        command.controller.substrate.provision(app)
        _announce(app)


def from_flags(command: Command, charm: Charm, app_name: str) -> dict[str, Value]:
    """The values of `--config`, in which `key=value` wins over a file."""
    texts: dict[str, str] = {}
    for name in command.args.config:
        if "=" not in name:
            texts |= _from_file(command, name, app_name)
    texts |= _from_pairs(command, [flag for flag in command.args.config if "=" in flag])
    return options.parse_config(charm, texts)


def _set(command: Command, app: Application) -> None:
    args = command.args
    texts = _from_file(command, args.file, app.name) if args.file else {}
    values = options.parse_config(app.charm, texts | _from_pairs(command, args.settings))
    reset = [key for keys in args.reset for key in keys.split(",")]
    for key in reset:
        options.option(app.charm, key)
        if key in values:
            raise LabError(f'cannot set and reset key "{key}" simultaneously')
    before = options.effective_config(app.charm, app.config)
    app.config = {key: value for key, value in app.config.items() if key not in reset} | values
    if options.effective_config(app.charm, app.config) != before:
        _announce(app)


def _announce(app: Application) -> None:
    for unit in app.units.values():
        unit.enqueue(Hook("config-changed"))
        if unit.failure:
            unit.failure.retry_at = 0


def _from_pairs(command: Command, arguments: list[str]) -> dict[str, str]:
    return {
        key: documents.read_text(command.path(text[1:])) if text.startswith("@") else text
        for key, text in documents.pairs(arguments).items()
    }


def _from_file(command: Command, name: str, app_name: str) -> dict[str, str]:
    values = documents.read_mapping(command.path(name)).get(app_name)
    if not isinstance(values, dict):
        raise LabError(f'no settings found for "{app_name}" in {name}')
    if nested := [key for key, value in values.items() if not isinstance(value, Value)]:
        raise LabError(f'option "{nested[0]}" in {name} must be a string, number or boolean')
    return {key: _text(value) for key, value in values.items()}


def _text(value: Value) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _describe(app: Application, key: str) -> dict[str, Any]:
    spec = options.option(app.charm, key)
    value = app.config.get(key, spec.get("default"))
    source = "user" if key in app.config else "unset" if value is None else "default"
    described = {"type": "string"} | spec | {"source": source, "value": value}
    return {name: described[name] for name in sorted(described) if described[name] is not None}
