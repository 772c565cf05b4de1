"""The hooks' side of the watcher: starts it, tells it what they have seen, and stops it.

A fault here never fails a hook. Without a watcher, update-status finds the same changes later.
"""

import contextlib
import fcntl
import logging
import os
import pathlib
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator

import ops

from ...model import names
from . import JUJU_EXEC, OWNERS_VARIABLE
from .journal import Journal, Marks

logger = logging.getLogger(__name__)


class Watcher:
    """This unit's watcher. Where there is no juju-exec, there is none."""

    def __init__(self, model: ops.Model):
        self._unit = model.unit.name
        name = f"any-ingress-watcher-{names.digest(model.uuid, self._unit)}"
        # Not tempfile's, which fails on a full disk.
        self._journal = Journal(pathlib.Path(os.environ.get("TMPDIR", "/tmp"), name))
        self.is_possible = shutil.which(JUJU_EXEC) is not None
        self._since = time.monotonic()

    @property
    def is_wanted(self) -> bool:
        return self._journal.exists()

    @contextlib.contextmanager
    def paused(self) -> Iterator[None]:
        """Keep it from judging any change until this hook has told it of its own."""
        with contextlib.ExitStack() as stack:
            if self.is_possible:
                with self._guarded():
                    self._journal.folder.mkdir(mode=0o700, exist_ok=True)
                    stack.enter_context(self._journal.locked())
            yield

    def tell(self, marks: Marks, complete: bool) -> None:
        """Pass on what a reconcile has seen. Only one of everyone can start a first watcher."""
        with self._guarded():
            if complete:
                self._journal.remove()
            if complete or self.is_wanted:
                self._journal.append(marks, time.monotonic() - self._since)

    def ask_for_retry(self) -> None:
        """Have it wake the charm again: soon, or once the API server answers."""
        if self.is_wanted:
            with self._guarded():
                self._journal.append({}, time.monotonic() - self._since, unfinished=True)

    def keep_running(self) -> None:
        if self.is_possible and self.is_wanted:
            with self._guarded():
                self._start()

    def stop(self) -> None:
        """The process ends by itself, in a moment."""
        self._journal.remove()

    def _start(self) -> None:
        folder = self._journal.folder
        # The process inherits this lock, and so holds it for just as long as it lives.
        with (folder / "running").open("a") as running:
            try:
                fcntl.flock(running, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return
            paths = os.pathsep.join(filter(None, sys.path))
            environment = os.environ | {"PYTHONPATH": paths, "MALLOC_ARENA_MAX": "1"}
            environment.pop("JUJU_CONTEXT_ID", None)  # Or juju-exec takes it for part of a hook.
            arguments = [str(folder), names.OWNER_LABEL, self._unit]
            with (folder / "log").open("w") as log:
                subprocess.Popen(
                    [sys.executable, "-S", "-P", "-m", str(__package__), *arguments],
                    env=environment,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    pass_fds=[running.fileno()],
                    start_new_session=True,
                )

    @contextlib.contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            logger.warning("changes in the cluster may wait for update-status: %s", error)


def owners_of_wake() -> list[str]:
    """Return the owners of the objects that the watcher has seen change."""
    return os.environ.get(OWNERS_VARIABLE, "").split(",")
