"""What the units tell each other, and the leader keeps for whichever unit leads next."""

import datetime
import functools
import json
from collections.abc import Mapping, Sequence

import ops
import ops.hookcmds

from ..model import names
from . import databags

ENDPOINT = "peers"
NO_CONTROLLER = "none"


class Peers:
    """The peer relation. Until there is one, its databags are empty and keep nothing."""

    def __init__(self, model: ops.Model):
        self._model = model

    def check_format(self) -> None:
        names.check_format("the peer databag", self._databag.get("format"))

    @property
    def accepted_config(self) -> dict[str, object] | None:
        """The last config that was valid, which stays in force while the current one is not."""
        return json.loads(self._databag.get("config", "null"))

    @property
    def prepared(self) -> tuple[str, ...]:
        """The controllers whose objects are in place. A unit runs the first that its image has."""
        found = (self._databag.get("prepared-for"), *self._databag.get("leaving", "").split())
        return tuple(filter(None, found))

    @property
    def prepared_controllers(self) -> list[str]:
        """The same without NO_CONTROLLER, which stands there when the charm runs no proxy."""
        return [name for name in self.prepared if name != NO_CONTROLLER]

    @property
    def first_controller(self) -> str | None:
        """The one whose objects have the plain names. The first release does not say."""
        return self._databag.get("first-controller")

    @property
    def confirmed_swap(self) -> str | None:
        """The controller to which the operator will swap, though it refuses some routes."""
        return self._databag.get("confirmed-swap")

    @property
    def reported(self) -> str:
        """The controller that this unit last said it serves with."""
        return self._own.get("controller", NO_CONTROLLER)

    @property
    def failure(self) -> str:
        """Why this unit's controller did not start, until it serves."""
        return self._own.get("failure", "")

    @property
    def is_down(self) -> bool:
        """Whether no unit serves, and that is for a failure to start, not for a restart."""
        if self.reported != NO_CONTROLLER:
            return False
        said = [self._own]
        if self._relation:
            said += [self._relation.data[unit] for unit in self._relation.units]
        serving = [bag for bag in said if bag.get("controller", NO_CONTROLLER) != NO_CONTROLLER]
        return not serving and any(bag.get("failure") for bag in said)

    @property
    def has_other_units(self) -> bool:
        return bool(self._relation and self._relation.units)

    @property
    def issuer(self) -> str | None:
        """`related`, or when the `certificates` relation was first found to be gone."""
        return self._databag.get("issuer")

    @property
    def had_trusted_source(self) -> bool:
        return "had-trusted-source" in self._databag

    def note_trusted_source(self) -> None:
        self._set({"had-trusted-source": "true"})

    def accept(self, config: Mapping[str, object]) -> None:
        self._set({"format": str(names.FORMAT), "config": json.dumps(config, sort_keys=True)})

    def take_lead(self) -> None:
        """Give the last leader a hook in which to stop its watcher, since Juju gives it none."""
        self._set({"leader": self._model.unit.name})

    def set_prepared(self, controllers: Sequence[str], first: str) -> None:
        leaving = " ".join(controllers[1:])
        self._set({"prepared-for": controllers[0], "leaving": leaving, "first-controller": first})

    def confirm_swap(self, controller: str | None) -> None:
        self._set({"confirmed-swap": controller or ""})

    def report(self, controller: str) -> None:
        """Say what this unit serves with. A change wakes the others, which may be waiting."""
        _write(self._own, {"controller": controller})

    def report_failure(self, failure: str) -> None:
        _write(self._own, {"failure": failure})

    def ask_to_restart(self) -> str | None:
        """Join the units that wait to restart, and return the one whose turn it is."""
        _write(self._own, {"restart": "wanted"})
        self.pass_turn()
        return self._databag.get("restart-turn")

    def finish_restart(self) -> None:
        _write(self._own, {"restart": ""})

    def pass_turn(self) -> None:
        """On the leader, give the turn to a waiting unit unless another is still restarting."""
        if self._relation is None or not self._model.unit.is_leader():
            return
        units = sorted([self._model.unit, *self._relation.units], key=lambda unit: unit.name)
        waiting = [unit.name for unit in units if self._relation.data[unit].get("restart")]
        if self._databag.get("restart-turn") not in waiting:
            self._set({"restart-turn": waiting[0] if waiting else ""})

    def set_issuer(self, state: str | datetime.datetime | None) -> None:
        self._set({"issuer": str(state or "")})

    def _set(self, values: Mapping[str, str]) -> None:
        _write(self._databag, values)

    @functools.cached_property
    def _relation(self) -> ops.Relation | None:
        return self._model.get_relation(ENDPOINT)

    @functools.cached_property
    def _databag(self) -> ops.RelationDataContent | dict[str, str]:
        return self._relation.data[self._model.app] if self._relation else {}

    @functools.cached_property
    def _own(self) -> ops.RelationDataContent | dict[str, str]:
        return self._relation.data[self._model.unit] if self._relation else {}


def _write(databag: ops.RelationDataContent | dict[str, str], values: Mapping[str, str]) -> None:
    if isinstance(databag, ops.RelationDataContent):
        databags.write(databag, values)
    else:
        databag.update(values)


def is_dying(unit: ops.Unit) -> bool:
    try:
        goal = ops.hookcmds.goal_state().units.get(unit.name)
    except (ops.hookcmds.Error, OSError):
        return False
    return goal is None or goal.status in ("dying", "dead")
