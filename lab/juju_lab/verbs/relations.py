"""Verbs that add, suspend and remove relations."""

import dataclasses
import re
import uuid

from juju_lab.errors import LabError
from juju_lab.juju import context
from juju_lab.juju.charms import Endpoint
from juju_lab.juju.state import Application, End, Offer, Relation
from juju_lab.verbs import offers
from juju_lab.verbs.command import Command

_SIDE = re.compile(r"(?P<name>[^.]*\.[^:]*|[^:]*)(:(?P<endpoint>.*))?", re.DOTALL)


@dataclasses.dataclass(frozen=True)
class _Side:
    """An endpoint that an argument may mean, and its application's name in the command's model."""

    name: str
    app: Application
    endpoint: Endpoint
    offer: Offer | None

    def __str__(self) -> str:
        return f"{self.name}:{self.endpoint.name}"

    def is_at(self, end: End) -> bool:
        return end.app is self.app and end.endpoint == self.endpoint


def integrate(command: Command) -> None:
    first, second = (_sides(command, text) for text in command.args.sides)
    matches = [
        (a, b)
        for a in first
        for b in second
        if a.app is not b.app
        and a.endpoint.interface == b.endpoint.interface
        and {a.endpoint.role, b.endpoint.role} == {"provider", "requirer"}
    ]
    matches = [pair for pair in matches if pair[0].endpoint.interface != "juju-info"] or matches
    if not matches:
        raise LabError("no relations found")
    if len(matches) > 1:
        choices = "; ".join(f'"{a} {b}"' for a, b in matches)
        raise LabError(f'ambiguous relation: "{" ".join(command.args.sides)}" could be {choices}')
    near, far = sorted(matches[0], key=lambda side: side.offer is not None)
    _check_possible(near, far)
    if far.offer:
        offers.add_saas(command, far.offer, far.name)
    relation = Relation(offer=far.offer)
    relation.add_end(
        near.app, near.endpoint, f"remote-{uuid.uuid4().hex}" if far.offer else near.name
    )
    relation.add_end(far.app, far.endpoint, far.name)


def remove(command: Command) -> None:
    texts = command.args.sides
    if len(texts) == 1:
        end = _by_id(command, texts[0])
    elif len(texts) == 2:
        end = _by_sides(command, texts)
    else:
        raise LabError("a relation must involve two applications")
    if end.is_peer:
        raise LabError("cannot remove a peer relation")
    relation = end.relation
    relation.dying = True
    if command.args.force:
        relation.forced = True
        _lose(end.other)
        if relation.offer is None:
            _lose(end)
        else:
            end.other.app.has_dangling_relation = True
        for unit in end.app.units.values():
            if unit.failure:
                unit.failure.retry_at = 0


def _lose(end: End) -> None:
    for unit in end.app.units.values():
        if end in unit.seen:
            unit.lost.append(context.as_lost(end, unit.seen[end]))
    end.forget()


def suspend(command: Command) -> None:
    for relation in _offered(command):
        relation.suspended = True


def resume(command: Command) -> None:
    for relation in _offered(command):
        relation.suspended = False


def _check_possible(near: _Side, far: _Side) -> None:
    prefix = f'cannot add relation "{near} {far}"'
    if near.offer:
        raise LabError(f"{prefix}: both sides are in other models")
    if any(near.is_at(end) and far.is_at(end.other) for end in near.app.ends):
        raise LabError(f"{prefix}: relation already exists")
    for side in (near, far):
        if side.app.dying or (side.offer and side.offer not in side.app.model.offers.values()):
            raise LabError(f'{prefix}: application "{side.name}" is not alive')
        limit = side.endpoint.limit
        if limit and sum(map(side.is_at, side.app.ends)) >= limit:
            raise LabError(f"{prefix}: {side} would exceed its maximum relation limit of {limit}")


def _sides(command: Command, text: str) -> list[_Side]:
    match = _SIDE.fullmatch(text)
    assert match
    name, wanted = match["name"], match["endpoint"]
    if "." in name:
        offer = offers.find(command, name)
        known = (alias for alias, consumed in command.model.saas.items() if consumed is offer)
        name = next(known, offer.name)
    else:
        offer = command.model.saas.get(name)
    app = offer.app if offer else command.model.application(name)
    sides = [
        _Side(name, app, endpoint, offer)
        for endpoint in app.charm.endpoints.values()
        if wanted in (None, endpoint.name) and (offer is None or endpoint.name in offer.endpoints)
    ]
    if not sides:
        raise LabError(f'application "{name}" has no "{wanted}" relation')
    return sides


def _by_sides(command: Command, texts: list[str]) -> End:
    def is_named(end: End, name: str, text: str) -> bool:
        if "." in text:
            return any(side.is_at(end) for side in _sides(command, text))
        return text in (name, f"{name}:{end.endpoint.name}")

    found = {
        end.relation: end
        for end in command.model.ends
        for ours, theirs in (texts, texts[::-1])
        if is_named(end, end.app.name, ours) and is_named(end.other, end.other.alias, theirs)
    }
    if len(found) != 1:
        problem = "is ambiguous: name the endpoints" if found else "not found"
        raise LabError(f'relation "{" ".join(texts)}" {problem}')
    return found.popitem()[1]


def _by_id(command: Command, text: str) -> End:
    for end in command.model.ends:
        if str(end.id) == text:
            return end
    raise LabError(f"relation {text} not found")


def _offered(command: Command) -> list[Relation]:
    ends = [_by_id(command, text) for text in command.args.ids]
    for end in ends:
        if end.relation.offer is None or end.relation.offer.app is not end.app:
            raise LabError(f"relation {end.id} is not associated with an offer of this model")
    return [end.relation for end in ends]
