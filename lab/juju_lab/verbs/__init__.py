"""What each verb does, in the daemon. Their arguments are in `cli.grammar`."""

import argparse
from collections.abc import Callable

from juju_lab.console import Console
from juju_lab.juju.controller import Controller
from juju_lab.verbs import (
    applications,
    config,
    expose,
    models,
    offers,
    relations,
    removal,
    reports,
    secrets,
    status,
    units,
)
from juju_lab.verbs.command import Command

Verb = Callable[[Command], None]

READING: dict[str, Verb] = {
    "debug-log": reports.debug_log,
    "endpoints": reports.endpoints,
    "models": models.list_models,
    "secrets": secrets.list_secrets,
    "services": reports.services,
    "show-application": reports.show_application,
    "show-model": models.show,
    "show-secret": secrets.show,
    "show-unit": reports.show_unit,
    "status": status.show,
}
CHANGING: dict[str, Verb] = {
    "add-model": models.add,
    "add-secret": secrets.add,
    "add-unit": applications.add_unit,
    "attach-resource": applications.attach_resource,
    "config": config.show_or_set,
    "consume": offers.consume,
    "deploy": applications.deploy,
    "destroy-model": removal.destroy_model,
    "exec": units.execute,
    "expose": expose.expose,
    "fire": units.fire,
    "grant-secret": secrets.grant,
    "integrate": relations.integrate,
    "model-config": models.configure,
    "offer": offers.offer,
    "refresh": applications.refresh,
    "remove-application": removal.remove_application,
    "remove-offer": offers.remove_offer,
    "remove-relation": relations.remove,
    "remove-saas": offers.remove_saas,
    "remove-secret": secrets.remove,
    "remove-unit": removal.remove_unit,
    "resolved": units.resolved,
    "resume-relation": relations.resume,
    "revoke-secret": secrets.revoke,
    "run": units.run,
    "scale-application": applications.scale,
    "settle": lambda _: None,  # Sent after `kubectl` has changed something.
    "suspend-relation": relations.suspend,
    "switch": models.switch,
    "trust": config.trust,
    "unexpose": expose.unexpose,
    "update-secret": secrets.update,
}


def perform(controller: Controller, args: argparse.Namespace, console: Console) -> None:
    command = Command(args, controller, console)
    for flag in getattr(args, "no_effect", ()):
        console.say(f"WARNING {flag} has no effect in the lab")
    if args.verb in READING:
        with controller.reading():
            READING[args.verb](command)
    else:
        with controller.changing(console):
            CHANGING[args.verb](command)
            controller.settle()
