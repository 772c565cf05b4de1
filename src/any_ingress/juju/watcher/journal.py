"""The files through which hooks tell the watcher what to watch, and what they have seen of it.

The journal has a line of JSON for each reconcile since the last one of everyone. The watcher runs
for as long as it exists.
"""

import contextlib
import fcntl
import json
import os
import pathlib
from collections.abc import Iterator, Mapping

from ...kube.marks import Seen, Stream

Marks = dict[Stream, dict[str, Seen]]
"""For each stream, the objects as hooks last read or wrote them."""


class Journal:
    """Use it only inside `locked`, but for `exists` and `has_news`."""

    def __init__(self, folder: pathlib.Path):
        self.folder = folder
        self.marks: Marks = {}
        self.unfinished = False
        """Whether the last reconcile has asked to be repeated."""
        self.seconds = 0.0
        """How long the last reconcile took."""
        self._file = folder / "journal"
        self._read_as: tuple[int, ...] | None = None

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """A hook holds this while it reconciles, so the watcher never judges half its writes."""
        with (self.folder / "lock").open("a") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            yield

    def exists(self) -> bool:
        return self._file.exists()

    def remove(self) -> None:
        self._file.unlink(missing_ok=True)

    def append(self, marks: Marks, seconds: float, unfinished: bool = False) -> None:
        line = json.dumps(
            {"marks": list(marks.items()), "seconds": seconds, "unfinished": unfinished}
        )
        with self._file.open("a") as file:
            file.write(f"\n{line}")

    def has_news(self) -> bool:
        return self._identity() != self._read_as

    def read(self) -> None:
        self._read_as, self.marks = self._identity(), {}
        with self._file.open() as file:
            for line in file:
                try:
                    entry = json.loads(line)
                except ValueError:
                    continue  # A killed hook left half a line. Its changes then wake the charm.
                self.seconds, self.unfinished = entry["seconds"], entry["unfinished"]
                for (kind, *rest), objects in entry["marks"]:
                    self._add(Stream(tuple(kind), *rest), objects)

    def _add(self, stream: Stream, objects: Mapping[str, list[str | None]]) -> None:
        marks = self.marks.setdefault(stream, {})
        for key, seen in objects.items():
            # One consumer's hook may have read a Secret's new version that others use too.
            if not (stream.only_named and key in marks):
                marks[key] = Seen(*seen)

    def _identity(self) -> tuple[int, ...] | None:
        try:
            status = os.stat(self._file)
        except FileNotFoundError:
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns
