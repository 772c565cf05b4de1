"""What the leader shares with the other units, and with whichever unit leads next."""

import datetime
import functools
import json
from collections.abc import Mapping

import ops
import ops.hookcmds

from ..model import names
from . import databags

ENDPOINT = "peers"


class Peers:
    """The peer application databag. Until there is one, it is empty and keeps nothing."""

    def __init__(self, model: ops.Model):
        self._model = model

    def check_format(self) -> None:
        names.check_format("the peer databag", self._databag.get("format"))

    @property
    def accepted_config(self) -> dict[str, object] | None:
        """The last config that was valid, which stays in force while the current one is not."""
        return json.loads(self._databag.get("config", "null"))

    @property
    def prepared_for(self) -> str | None:
        """The controller that may start, now that its CRDs and its class are in place."""
        return self._databag.get("prepared-for")

    @property
    def issuer(self) -> str | None:
        """`related`, or when the `certificates` relation was first found to be gone."""
        return self._databag.get("issuer")

    def accept(self, config: Mapping[str, object]) -> None:
        self._set({"format": str(names.FORMAT), "config": json.dumps(config, sort_keys=True)})

    def set_prepared(self, controller: str) -> None:
        self._set({"prepared-for": controller})

    def set_issuer(self, state: str | datetime.datetime | None) -> None:
        self._set({"issuer": str(state or "")})

    def _set(self, values: Mapping[str, str]) -> None:
        if isinstance(self._databag, ops.RelationDataContent):
            databags.write(self._databag, values)
        else:
            self._databag.update(values)

    @functools.cached_property
    def _databag(self) -> ops.RelationDataContent | dict[str, str]:
        relation = self._model.get_relation(ENDPOINT)
        return relation.data[self._model.app] if relation else {}


def is_dying(unit: ops.Unit) -> bool:
    try:
        goal = ops.hookcmds.goal_state().units.get(unit.name)
    except (ops.hookcmds.Error, OSError):
        return False
    return goal is None or goal.status in ("dying", "dead")
