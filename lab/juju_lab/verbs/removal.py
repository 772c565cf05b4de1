"""Verbs that remove units, applications and models."""

from collections.abc import Iterable

from juju_lab.errors import LabError
from juju_lab.juju.state import Application, Unit
from juju_lab.verbs import applications
from juju_lab.verbs.command import Command


def remove_unit(command: Command) -> None:
    args = command.args
    if "/" in args.application or not args.num_units:
        raise LabError(
            "k8s models do not support removing named units.\n"
            "Instead specify an application with --num-units."
        )
    _check_flags(command)
    app = command.application
    applications.set_scale(command, app, max(app.scale - args.num_units, 0))
    _force(command, [unit for unit in app.units.values() if unit.number >= app.scale])


def remove_application(command: Command) -> None:
    _check_flags(command)
    for app in [command.model.application(name) for name in command.args.applications]:
        _remove(command, app)
        command.console.say(f"will remove application {app.name}")


def destroy_model(command: Command) -> None:
    _check_flags(command)
    model, controller = command.model, command.controller
    model.dying = True
    for app in model.applications.values():
        _remove(command, app)
    controller.settle()
    if stuck := [unit.name for app in model.applications.values() for unit in app.units.values()]:
        raise LabError(f"hooks of {', '.join(stuck)} fail: resolve them, or use --force")
    if controller.current_model == model.name:
        controller.current_model = None
    command.console.say("Model destroyed.")


def _check_flags(command: Command) -> None:
    if command.args.no_wait and not command.args.force:
        raise LabError("--no-wait without --force not valid")


def _remove(command: Command, app: Application) -> None:
    app.dying, app.scale = True, 0
    for end in app.ends:
        end.relation.dying |= not end.is_peer
    app.model.offers = {name: o for name, o in app.model.offers.items() if o.app is not app}
    _force(command, list(app.units.values()))


def _force(command: Command, units: Iterable[Unit]) -> None:
    for unit in units if command.args.force else ():
        unit.forced = True
        if command.args.no_wait:
            command.controller.lifecycle.remove_unit(unit)
        elif unit.failure:
            unit.failure.retry_at = 0
