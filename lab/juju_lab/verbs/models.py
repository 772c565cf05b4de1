"""Verbs that add and show models."""

import re
import uuid
from typing import Any

from juju_lab.cluster import provisioning
from juju_lab.errors import LabError
from juju_lab.juju import CONTROLLER, USER, VERSION, documents
from juju_lab.juju.controller import HOLD_EXEC
from juju_lab.juju.state import Model
from juju_lab.verbs import tables
from juju_lab.verbs.command import Command

_NAME = re.compile(r"[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?")


def add(command: Command) -> None:
    args, controller = command.args, command.controller
    if not _NAME.fullmatch(args.name):
        raise LabError(
            f'"{args.name}" is not a valid name: model names may only contain lowercase letters, '
            "digits and hyphens, at most 63"
        )
    if args.name in controller.models:
        raise LabError(f'model "{args.name}" for {USER} already exists')
    folder = controller.folder / args.name
    model = Model(args.name, str(uuid.uuid4()), folder, documents.pairs(args.config))
    provisioning.create_namespace(
        controller.substrate.api, model.name, model.uuid, controller.uuid
    )
    folder.mkdir(parents=True)
    controller.models[model.name] = model
    if not args.no_switch:
        controller.current_model = model.name
    command.console.say(f"Added '{model.name}' model on {CONTROLLER} for user '{USER}'")


def switch(command: Command) -> None:
    model = command.model
    if command.args.model:
        command.controller.current_model = model.name
    command.console.out(f"{CONTROLLER}:{USER}/{model.name}")


def configure(command: Command) -> None:
    args, config = command.args, command.model.config
    if not args.settings and not args.reset:
        command.show({key: {"Value": value, "Source": "model"} for key, value in config.items()})
        return
    config.update(documents.pairs(args.settings))
    for key in ",".join(args.reset).split(","):
        config.pop(key, None)
    if config.keys() - {HOLD_EXEC}:
        command.console.say("WARNING Juju's own model config has no effect in the lab")


def show(command: Command) -> None:
    command.show({command.model.name: _describe(command, command.model)})


def list_models(command: Command) -> None:
    models, current = command.controller.models.values(), command.controller.current_model
    if command.args.format != "tabular":
        listing = {"models": [_describe(command, model) for model in models]}
        command.show(listing | ({"current-model": current} if current else {}))
        return
    rows = [
        (m.name + "*" * (m.name == current), CONTROLLER, "kubernetes", _status(m), m.uuid)
        for m in models
    ]
    table = tables.table(("Model", "Cloud/Region", "Type", "Status", "UUID"), rows)
    command.console.out(f"Controller: {CONTROLLER}\n\n{table}")


def _status(model: Model) -> str:
    return "destroying" if model.dying else "available"


def _describe(command: Command, model: Model) -> dict[str, Any]:
    return {
        "name": f"{USER}/{model.name}",
        "short-name": model.name,
        "model-uuid": model.uuid,
        "model-type": "caas",
        "controller-uuid": command.controller.uuid,
        "controller-name": CONTROLLER,
        "is-controller": False,
        "owner": USER,
        "cloud": CONTROLLER,
        "type": "kubernetes",
        "life": "dying" if model.dying else "alive",
        "status": {"current": _status(model)},
        "agent-version": VERSION,
    }
