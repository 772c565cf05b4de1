"""What a unit remembers of the request between hooks.

The application databag holds the request, but only the leader can read it, and only while there
is a relation. So each unit also keeps the request that it last made or read.
"""

import json
from collections.abc import Sequence
from typing import Any

import ops

from ._request import digest_of, encode

# The first update-status may come at once, so only the second proves that time has passed.
_UPDATE_STATUS_HOOKS = 2


class Memory:
    """One unit's last request, in its StoredState."""

    def __init__(self, stored: ops.BoundStoredState):
        stored.set_default(request=None, hooks_to_wait=0, replaces="[]")
        self._stored: Any = stored

    @property
    def routes(self) -> list[Any] | None:
        if self._stored.request is None:
            return None
        return json.loads(self._stored.request)

    def keep_published(self, routes: list[Any]) -> None:
        """Remember the request that this unit, as the leader, has put in the databag."""
        self._stored.request = encode(routes)
        self._stop_waiting()

    def keep_unpublished(self, routes: list[Any], answered: Sequence[str]) -> None:
        """Remember a follower's request, and which requests the providers had answered by then."""
        if self._is_new(routes):
            self._stored.request = encode(routes)
            self._stored.hooks_to_wait = _UPDATE_STATUS_HOOKS
            self._stored.replaces = json.dumps(list(answered))

    def awaits(self, routes: list[Any]) -> bool:
        """Say whether a follower still expects the leader to make this request too."""
        return self._is_new(routes) or self._stored.hooks_to_wait > 0

    def is_newer_than(self, published: list[Any]) -> bool:
        """Say whether this unit, as a follower, made its request after the published one."""
        return digest_of(published) in json.loads(self._stored.replaces)

    def note_answers(self, answered: Sequence[str]) -> None:
        """End a follower's wait once every provider has answered its request."""
        if self.routes is not None and set(answered) == {digest_of(self.routes)}:
            self._stop_waiting()

    def note_update_status(self) -> None:
        """Count towards the end of a follower's wait: the leader may never make its request."""
        if self._stored.hooks_to_wait > 1:
            self._stored.hooks_to_wait -= 1
        else:
            self._stop_waiting()

    def forget_if_replaced(self, answered: Sequence[str]) -> None:
        """Drop a request that another leader has replaced, so that this unit never sends it."""
        routes = self.routes
        if routes is None or self.awaits(routes):
            return
        if answered and digest_of(routes) not in answered:
            self._stored.request = None

    def _is_new(self, routes: list[Any]) -> bool:
        return encode(routes) != self._stored.request

    def _stop_waiting(self) -> None:
        self._stored.hooks_to_wait = 0
        self._stored.replaces = "[]"
