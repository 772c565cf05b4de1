"""The charm's side of the `ingress` relation."""

import json
import socket
from collections.abc import Iterable, Mapping
from typing import Any

import ops

from . import _request
from ._result import RouteResult, decode, name_of, read_reply
from ._route import Route


class IngressChangedEvent(ops.EventBase):
    """A URL, a result or a CA has changed."""


class IngressEvents(ops.ObjectEvents):
    """The events of an IngressRequirer."""

    changed = ops.EventSource(IngressChangedEvent)


class IngressRequirer(ops.Object):
    """Asks every provider on an endpoint for routes, and reads their answers.

    Create it in the charm's `__init__`. A `Route` has been checked by then, so a mistake shows
    in the charm's unit tests. Routes that an operator typed can be given as mappings with wire
    keys instead: those are sent as they are, and the provider answers for each one.

    With `routes=None` the request is left as it stands, which suits a charm whose config is
    unreadable for the moment, or one that calls `update` itself.
    """

    on = IngressEvents()  # pyright: ignore[reportIncompatibleMethodOverride, reportAssignmentType]
    _stored = ops.StoredState()

    def __init__(
        self,
        charm: ops.CharmBase,
        relation_name: str = "ingress",
        routes: Iterable[Route | Mapping[str, Any]] | None = None,
    ):
        # Before registering with the framework, so that a charm can catch RouteError and retry.
        self._given = None if routes is None else _request.to_wire(routes)
        super().__init__(charm, relation_name)
        self._endpoint = relation_name
        self._stored.set_default(request="[]", announced=None)
        relation = charm.on[relation_name]
        for event in (
            relation.relation_created,
            relation.relation_changed,
            relation.relation_broken,
            charm.on.config_changed,
            charm.on.leader_elected,
            charm.on.upgrade_charm,
            charm.on.update_status,
        ):
            self.framework.observe(event, self._exchange)

    def update(self, routes: Iterable[Route | Mapping[str, Any]]) -> None:
        """Replace the request now, for routes that are not known in `__init__`."""
        self._given = _request.to_wire(routes)
        self._publish()

    def url(self, name: str | None = None) -> str | None:
        """Return the URL of a route (by default the first), or None while it has none."""
        result = next(iter(self.results.values()), None) if name is None else self.result(name)
        return result.url if result else None

    def result(self, name: str) -> RouteResult | None:
        """Return the answer for a route, or None if no such route is requested."""
        return self.results.get(name)

    @property
    def results(self) -> dict[str, RouteResult]:
        """The answer for each requested route, by name, in the order of the request.

        With two providers, the one related first answers for each route that it serves.
        """
        request = self._current_request()
        withheld = _request.is_withheld(request)
        replies = [read_reply(bag, request, withheld) for bag in self._provider_databags()]
        results = {}
        for index, wire in enumerate(request):
            name = name_of(wire, index)
            answers = [reply[name] for reply in replies if name in reply]
            results[name] = min(answers, key=lambda r: r.url is None, default=RouteResult(name))
        return results

    @property
    def cas(self) -> list[str]:
        """The CA certificates of every related provider, in PEM, to be trusted together."""
        found = (decode(bag, "ca") for bag in self._provider_databags())
        return list(dict.fromkeys(ca for ca in found if isinstance(ca, str) and ca))

    @property
    def status(self) -> ops.StatusBase:
        """A status to add in collect-status, which names the first route that needs care."""
        if not self.model.relations[self._endpoint]:
            return ops.BlockedStatus(
                f"no ingress: run juju integrate {self.model.app.name}:{self._endpoint} PROVIDER"
            )
        results = self.results.values()
        for result in results:
            if result.state == "refused":
                return ops.BlockedStatus(_describe(result))
        for result in results:
            if result.state != "ready":
                return ops.WaitingStatus(_describe(result))
        return ops.ActiveStatus(next((_describe(r) for r in results if r.unmet), ""))

    def _current_request(self) -> list[Any]:
        return json.loads(str(self._stored.request)) if self._given is None else self._given

    def _provider_databags(self) -> list[Mapping[str, str]]:
        relations = sorted(self.model.relations[self._endpoint], key=lambda r: r.id)
        return [r.data[r.app] for r in relations if r.active and r.app]

    def _exchange(self, _: ops.EventBase) -> None:
        self._publish()
        answered = [r.to_wire() for r in self.results.values() if r != RouteResult(r.name)]
        news = json.dumps([answered, self.cas]) if answered else None
        if news != self._stored.announced:
            self._stored.announced = news
            self.on.changed.emit()

    def _publish(self) -> None:
        if self._given is not None:
            self._stored.request = json.dumps(self._given)
        request = self._current_request()
        for relation in self.model.relations[self._endpoint]:
            if not relation.active:
                continue
            _write(relation.data[self.model.unit], self._unit_databag(relation))
            if self.model.unit.is_leader() and (request or self._given is not None):
                wanted = _request.databag(self.model.name, self.model.app.name, request)
                _write(relation.data[self.model.app], wanted)

    def _unit_databag(self, relation: ops.Relation) -> dict[str, str]:
        try:
            binding = self.model.get_binding(relation)
            address = binding and binding.network.bind_address
        except ops.ModelError:
            address = None
        return {
            "host": json.dumps(socket.getfqdn()),
            "ip": json.dumps(str(address)) if address else "",
        }


def _write(databag: ops.RelationDataContent, wanted: Mapping[str, str]) -> None:
    if changes := {key: value for key, value in wanted.items() if databag.get(key, "") != value}:
        databag.update(changes)


def _describe(result: RouteResult) -> str:
    reason = f" ({result.reason})" if result.reason else ""
    message = result.message or "no answer from the provider yet"
    return f"route {result.name} {result.state}{reason}: {message}"
