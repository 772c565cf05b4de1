"""Verbs that offer endpoints to other models, and consume them there."""

from juju_lab.errors import LabError
from juju_lab.juju.state import Offer
from juju_lab.verbs import applications
from juju_lab.verbs.command import Command


def offer(command: Command) -> None:
    target, _, names = command.args.endpoints.rpartition(":")
    if not target or not names:
        raise LabError(
            'endpoints must conform to format "<application-name>:<endpoint-name>[,...]"'
        )
    model_name, _, app_name = target.rpartition(".")
    model = command.find_model(model_name)
    app, endpoints = model.application(app_name), names.split(",")
    for name in endpoints:
        if name not in app.charm.endpoints or app.charm.endpoints[name].role == "peer":
            raise LabError(f'application "{app.name}" has no "{name}" relation to offer')
    name = command.args.name or app.name
    made = model.offers.setdefault(name, Offer(name, app, endpoints))
    if made.app is not app:
        raise LabError(f'offer "{name}" already exists for application "{made.app.name}"')
    made.endpoints = endpoints
    command.console.say(
        f'Application "{app.name}" endpoints [{", ".join(endpoints)}] available at "{made.url}"'
    )


def remove_offer(command: Command) -> None:
    made = find(command, command.args.url)
    relations = [end.relation for end in made.app.ends if end.relation.offer is made]
    if relations and not command.args.force:
        raise LabError(f'cannot delete offer "{made.name}": it has relations; use --force')
    for relation in relations:
        relation.dying = True
    del made.app.model.offers[made.name]


def consume(command: Command) -> None:
    made = find(command, command.args.url)
    alias = command.args.alias or made.name
    add_saas(command, made, alias)
    command.console.say(f"Added {made.url} as {alias}")


def remove_saas(command: Command) -> None:
    model, alias = command.model, command.args.alias
    if model.saas.pop(alias, None) is None:
        raise LabError(f'saas application "{alias}" not found')
    for end in model.ends:
        end.relation.dying |= end.other.alias == alias


def add_saas(command: Command, made: Offer, alias: str) -> None:
    model = command.model
    if made.app.model is model:
        raise LabError(f'cannot consume "{made.url}": the offer is in the same model')
    if model.saas.get(alias) is not made:
        applications.check_name(model, alias)
        model.saas[alias] = made


def find(command: Command, url: str) -> Offer:
    model_name, _, name = url.rpartition(".")
    if made := command.find_model(model_name).offers.get(name):
        return made
    raise LabError(f'application offer "{url}" not found')
