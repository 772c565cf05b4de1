"""When the watcher may wake the charm. Every time is in seconds, on the monotonic clock."""

from collections.abc import Iterable

QUIET = 1.0
"""A burst of changes is over when there has been none for this long."""
MAX_GATHER = 3.0
"""A burst that goes on for longer is handled in parts."""
MIN_REST, MAX_REST = 1.0, 5.0
"""After a wake the watcher rests for as long as the reconcile took, within these bounds.

Juju runs a command from juju-exec before any hook that is waiting, so those need the gap.
"""
BURST, INTERVAL = 10, 15.0
"""One namespace may cause BURST wakes in a row, and then one in each INTERVAL."""
MAX_SHARE = 0.1
"""Slow wakes count for more, so that in the long run it gets at most this part of the time."""
FIRST_RETRY, LAST_RETRY = 2.0, 300.0


class Pacing:
    """Gathers bursts, and keeps a tenant's changes from taking the unit's time."""

    def __init__(self) -> None:
        self._burst: tuple[float, float] | None = None
        self._rest_until = 0.0
        self._paid_until: dict[str, float] = {}
        self._retry_at: float | None = None
        self._retry_after = FIRST_RETRY

    def changed(self, now: float) -> None:
        burst = self._burst
        self._burst = (burst[0] if burst else now, now)

    def take_burst(self, now: float) -> bool:
        """Say whether there are changes to look at now."""
        if self._burst is None or now < self._rest_until:
            return False
        first, last = self._burst
        if now - last < QUIET and now - first < MAX_GATHER:
            return False
        self._burst = None
        return True

    def allows(self, namespace: str, now: float) -> bool:
        return self._paid_until.get(namespace, now) - now <= (BURST - 1) * INTERVAL

    def woke(self, namespaces: Iterable[str], seconds: float, now: float) -> None:
        """Note a wake that has just ended, after so many seconds of the charm's own work."""
        self._rest_until = now + min(max(seconds, MIN_REST), MAX_REST)
        cost = max(INTERVAL, seconds / MAX_SHARE)
        self._paid_until = {key: time for key, time in self._paid_until.items() if time > now}
        for namespace in namespaces:
            self._paid_until[namespace] = self._paid_until.get(namespace, now) + cost

    def must_retry(self, is_unfinished: bool, now: float) -> bool:
        """Say whether it is time to wake the charm again for work that it could not finish."""
        if not is_unfinished:
            self._retry_at, self._retry_after = None, FIRST_RETRY
            return False
        if self._retry_at is None:
            self._retry_at = now + self._retry_after
            self._retry_after = min(2 * self._retry_after, LAST_RETRY)
        if now < max(self._retry_at, self._rest_until):
            return False
        self._retry_at = None
        return True
