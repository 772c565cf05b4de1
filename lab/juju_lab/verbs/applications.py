"""Verbs that deploy, refresh and scale applications."""

import contextlib
import re
import shutil
import sys
import tempfile
from collections.abc import Generator
from pathlib import Path

import yaml

from juju_lab.errors import LabError
from juju_lab.juju import charms, documents, lifecycle
from juju_lab.juju.charms import Charm
from juju_lab.juju.state import Application, Model
from juju_lab.verbs import config
from juju_lab.verbs.command import Command

_NAME = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]*[a-z][a-z0-9]*)*")
# Kubernetes allows a Service 63 characters, and one of Juju's ends in "-endpoints".
_MAX_NAME = 53


def deploy(command: Command) -> None:
    args, model = command.args, command.model
    if model.dying:
        raise LabError(f'model "{model.name}" is being destroyed')
    with _staged(command, charms.locate(args.charm, args.cwd)) as charm:
        name = args.application or charm.name
        check_name(model, name)
        values = config.from_flags(command, charm, name)
        resources, images = _resources(command, charm)
        app = Application(
            model,
            name,
            charm,
            values,
            resources,
            images,
            command.environment,
            args.trust,
            args.num_units,
        )
        app.folder.mkdir(exist_ok=True)
        command.controller.substrate.provision(app)
    model.applications[name] = app
    lifecycle.sync_peer_relations(app)
    command.console.say(f'Deployed "{name}" from local charm "{charm.name}", revision 0')


def refresh(command: Command) -> None:
    args, app, controller = command.args, command.application, command.controller
    if not args.charm and not args.resource:
        raise LabError("upgrading a local charm requires either --path or --switch")
    source = charms.locate(args.charm, args.cwd) if args.charm else app.charm.folder
    with _staged(command, source) as charm:
        _check_compatible(app, charm)
        values = config.from_flags(command, charm, app.name)
        resources, images = _resources(command, charm)
    dropped = app.charm.options.keys() - charm.options.keys()
    app.config = {key: value for key, value in app.config.items() if key not in dropped} | values
    app.charm, app.environment = charm, command.environment
    app.resources |= resources
    app.images |= images
    app.trusted |= args.trust
    app.revision += 1
    app.modified_version += 1
    controller.substrate.provision(app)
    lifecycle.sync_peer_relations(app)
    command.console.say(f'Added local charm "{charm.name}", revision {app.revision}, to the model')


def attach_resource(command: Command) -> None:
    app = command.application
    resources, images = _resources(command, app.charm)
    app.resources |= resources
    app.images |= images
    app.environment = command.environment
    app.modified_version += 1
    command.controller.substrate.provision(app)


def scale(command: Command) -> None:
    set_scale(command, command.application, command.args.scale)


def add_unit(command: Command) -> None:
    set_scale(command, command.application, command.application.scale + command.args.num_units)


def set_scale(command: Command, app: Application, count: int) -> None:
    if app.dying:
        raise LabError(f'application "{app.name}" is being removed')
    app.scale = count
    command.controller.substrate.provision(app)
    command.console.say(f"{app.name} scaled to {count} units")


def check_name(model: Model, name: str) -> None:
    """Refuse what cannot name a new application or consumed offer."""
    if len(name) > _MAX_NAME or not _NAME.fullmatch(name):
        raise LabError(
            f'invalid application name "{name}": use at most {_MAX_NAME} lowercase letters, '
            "digits and hyphens, with a letter in each part"
        )
    if name in model.applications or name in model.saas:
        raise LabError(f'cannot add application "{name}": application already exists')


@contextlib.contextmanager
def _staged(command: Command, source: Path) -> Generator[Charm]:
    """Copy a charm into the model, and delete the copy if the command is then refused."""
    folder = Path(tempfile.mkdtemp(prefix="charm.", dir=command.model.folder))
    try:
        charm = charms.load(source, folder / "charm")
        if (charm.folder / "venv").exists() and not charm.packages:
            python = "Python {}.{}".format(*sys.version_info)
            command.console.say(f"WARNING the charm's venv/ is not for {python}, so it is ignored")
        yield charm
    except BaseException:
        shutil.rmtree(folder)
        raise


def _resources(command: Command, charm: Charm) -> tuple[dict[str, Path], dict[str, str]]:
    """The file that `resource-get` gives for each resource, and the reference of each image."""
    files: dict[str, Path] = {}
    images: dict[str, str] = {}
    for name, reference in documents.pairs(command.args.resource).items():
        if name not in charm.section("resources"):
            raise LabError(f'unrecognized resource "{name}"')
        spec = charm.section("resources")[name]
        folder = charm.folder.parent / "resources" / name
        folder.mkdir(parents=True, exist_ok=True)
        files[name] = folder / spec.get("filename", "content.yaml")
        if spec.get("type") == "oci-image":
            if not re.fullmatch(r"\S+", reference):
                raise LabError(f'resource "{name}": "{reference}" is not an image reference')
            images[name] = reference
            details = {"registrypath": reference, "username": "", "password": ""}
            files[name].write_text(yaml.safe_dump(details))
        elif command.path(reference).is_file():
            shutil.copyfile(command.path(reference), files[name])
        else:
            raise LabError(f'file "{reference}" for resource "{name}" not found')
    return files, images


def _check_compatible(app: Application, charm: Charm) -> None:
    for end in app.ends:
        if not end.is_peer and charm.endpoints.get(end.endpoint.name) != end.endpoint:
            raise LabError(f'the new charm would break relation "{app.name}:{end.endpoint.name}"')
    for key in app.charm.options.keys() & charm.options.keys():
        if app.charm.options[key].get("type") != charm.options[key].get("type"):
            raise LabError(f'the new charm changes the type of option "{key}"')
