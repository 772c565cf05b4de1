"""Verbs for a user's secrets."""

import base64
from typing import Any

import ops

from juju_lab.errors import LabError
from juju_lab.juju import documents
from juju_lab.juju.secrets import Secret
from juju_lab.juju.state import Application
from juju_lab.verbs.command import Command


def add(command: Command) -> None:
    args, model, content = command.args, command.model, _content(command)
    _check_name(command, args.secret)
    if not content:
        raise LabError("missing secret value or filename")
    try:
        secret = command.controller.secrets.add(model, model, content)
    except ops.ModelError as error:
        raise LabError(str(error)) from error
    secret.label, secret.description = args.secret, args.info
    command.console.out(f"secret:{secret.id}")


def update(command: Command) -> None:
    args, secret = command.args, _users(command)
    if args.name and args.name != secret.label:
        _check_name(command, args.name)
    try:
        secret.revise(_content(command) or secret.revisions[secret.latest])
    except ops.ModelError as error:
        raise LabError(str(error)) from error
    secret.label, secret.description = args.name or secret.label, args.info or secret.description
    if args.auto_prune:
        kept = {secret.latest, *(reader.revision for reader in secret.readers.values())}
        secret.revisions = {n: data for n, data in secret.revisions.items() if n in kept}


def grant(command: Command) -> None:
    _users(command).applications |= _applications(command)


def revoke(command: Command) -> None:
    _users(command).applications -= _applications(command)


def remove(command: Command) -> None:
    secret = _users(command)
    if command.args.revision is not None:
        secret.remove_revision(_revision(command, secret))
    if command.args.revision is None or not secret.revisions:
        command.controller.secrets.remove(secret)


def list_secrets(command: Command) -> None:
    found = {s.id: _describe(s) for s in command.controller.secrets if s.model is command.model}
    command.show({key: s for key, s in found.items() if command.args.owner in (None, s["owner"])})


def show(command: Command) -> None:
    secret = _find(command)
    details = _describe(secret)
    if command.args.reveal:
        details["content"] = {"Data": secret.revisions[_revision(command, secret)]}
    if command.args.revisions:
        times = {key: details[key] for key in ("created", "updated")}
        details["revisions"] = [{"revision": number} | times for number in secret.revisions]
    command.show({secret.id: details})


def _named(command: Command, name: str) -> Secret | None:
    secrets = command.controller.secrets
    return next((s for s in secrets if s.owner is command.model and s.label == name), None)


def _check_name(command: Command, name: str) -> None:
    if _named(command, name):
        raise LabError(f'secret with name "{name}" already exists')


def _find(command: Command) -> Secret:
    text = command.args.secret
    secret = _named(command, text) or command.controller.secrets.find(text, command.model)
    if secret is None or secret.model is not command.model:
        raise LabError(f'secret "{text}" not found')
    return secret


def _users(command: Command) -> Secret:
    secret = _find(command)
    if secret.owner is not command.model:
        raise LabError(f'secret "{command.args.secret}" belongs to {secret.owner.name}')
    return secret


def _revision(command: Command, secret: Secret) -> int:
    revision = secret.latest if command.args.revision is None else command.args.revision
    if revision not in secret.revisions:
        raise LabError(f'revision {revision} of secret "{command.args.secret}" not found')
    return revision


def _applications(command: Command) -> set[Application]:
    return {command.model.application(name) for name in command.args.applications.split(",")}


def _content(command: Command) -> dict[str, str]:
    args = command.args
    given = documents.read_mapping(command.path(args.file)) if args.file else {}
    content: dict[str, str] = {}
    for key, value in (given | documents.pairs(args.content)).items():
        name, _, encoding = str(key).partition("#")
        if encoding == "file":
            content[name] = documents.read_text(command.path(value))
        elif encoding == "base64":
            try:
                content[name] = base64.b64decode(value).decode()
            except ValueError:
                raise LabError(f'the value of "{name}" is not base64 of UTF-8 text') from None
        else:
            content[str(key)] = str(value)
    return content


def _describe(secret: Secret) -> dict[str, Any]:
    is_users = secret.owner is secret.model
    details = {
        "revision": secret.latest,
        "owner": "<model>" if is_users else secret.owner.name,
        "name" if is_users else "label": secret.label,
        "description": secret.description,
        "created": secret.created.isoformat(timespec="seconds"),
        "updated": secret.updated.isoformat(timespec="seconds"),
    }
    return {key: value for key, value in details.items() if value is not None}
