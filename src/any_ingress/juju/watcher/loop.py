"""Compares the cluster with what hooks have seen of it, and wakes the charm where they differ.

So a hook's own writes wake nothing, and neither does a change that some hook has dealt with.
"""

import time
from collections.abc import Callable, Iterator, Mapping

from ...kube.marks import READY, Seen, Stream
from ...kube.watch import Feed
from .journal import Journal
from .pacing import Pacing

TICK = 0.25
MAX_OWNERS = 8
"""With more owners than this, it is cheaper for the charm to reconcile everyone."""
_LAG = 0.1
"""Time for the event of a hook's last write to reach us."""

Wake = Callable[[list[str]], bool]
"""Takes the owners whose objects changed, or none for everyone. Says whether the charm ran."""


class Loop:
    """Writes nothing, to the cluster or to Juju."""

    def __init__(self, journal: Journal, owner_label: str, wake: Wake):
        self._journal = journal
        self._owner_label = owner_label
        self._wake = wake
        self._feeds: dict[Stream, Feed] = {}
        self._pacing = Pacing()
        self._has_failed = False

    def step(self) -> bool:
        """Do what is due, and say whether the watcher is still wanted."""
        if not self._read_journal():
            return False
        now = time.monotonic()
        # Not for one feed alone, whose kind may be all that is broken.
        if 2 * sum(feed.is_cut_off for feed in self._feeds.values()) > len(self._feeds):
            return True  # A hook could only wait for the API server, and hold up others.
        must_retry = self._pacing.must_retry(self._has_failed or self._journal.unfinished, now)
        if not (self._pacing.take_burst(now) or must_retry):
            return True
        with self._journal.locked():
            if self._journal.has_news():  # A hook has ended while we waited for the lock.
                if not self._journal.exists():
                    return False
                time.sleep(_LAG)
                self._follow_journal()
            namespaces, owners = self._take_changes(now)
        if must_retry or None in owners or len(owners) > MAX_OWNERS:
            owners = set()
        if namespaces or must_retry:
            self._has_failed = not self._wake(sorted(filter(None, owners)))
            if not self._read_journal():
                return False
            self._pacing.woke(namespaces, self._journal.seconds, time.monotonic())
        return True

    def _read_journal(self) -> bool:
        if self._journal.has_news() or not self._feeds:
            with self._journal.locked():
                if not self._journal.exists():
                    return False
                self._follow_journal()
        return True

    def _follow_journal(self) -> None:
        self._journal.read()
        for stream in self._feeds.keys() - self._journal.marks.keys():
            self._feeds.pop(stream).stop()
        for stream in self._journal.marks.keys() - self._feeds.keys():
            self._feeds[stream] = Feed(stream, self._owner_label, self._changed)
            self._feeds[stream].start()
        self._changed()  # A hook may have read an object just before it changed.

    def _changed(self) -> None:
        self._pacing.changed(time.monotonic())

    def _take_changes(self, now: float) -> tuple[set[str], set[str | None]]:
        """Return the namespaces and owners of the changes to report, and note them as reported."""
        namespaces, owners = set(), set()
        for stream, feed in self._feeds.items():
            with feed.lock:
                if feed.objects is None:
                    continue
                differing = dict(_differences(stream, feed.objects, self._journal.marks[stream]))
                feed.reported &= differing.keys()
                for key in differing.keys() - feed.reported:
                    namespace = key.partition("/")[0]
                    if self._pacing.allows(namespace, now):
                        feed.reported.add(key)
                        namespaces.add(namespace)
                        owners |= differing[key]
                    else:
                        self._changed()  # Look again, until that namespace has its turn.
        return namespaces, owners


def _differences(
    stream: Stream, live: Mapping[str, Seen], marks: Mapping[str, Seen]
) -> Iterator[tuple[str, set[str | None]]]:
    """Yield the key of each object that is not as hooks saw it, with its owners then and now."""
    absent = Seen()
    for key in marks if stream.only_named else live.keys() | marks.keys():
        now, then = live.get(key, absent), marks.get(key, absent)
        if now.mark == then.mark:
            continue
        # A backend counts as ready until its slice shows otherwise, and a slice that goes was
        # empty or went with its Service.
        is_as_assumed = now.mark is None or (now.mark == READY and then.mark is None)
        if not (stream.by == "readiness" and is_as_assumed):
            yield key, {seen.owner for seen in (now, then) if seen.mark}
