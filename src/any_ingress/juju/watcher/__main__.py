"""The watcher's process. Its arguments are the journal's folder, the owner label and the unit."""

import contextlib
import os
import pathlib
import shlex
import subprocess
import sys
import threading
import time
import traceback

from . import EVENT, JUJU_EXEC, OWNERS_VARIABLE, loop
from .journal import Journal


def main(folder: str, owner_label: str, unit: str) -> None:
    def wake(owners: list[str]) -> bool:
        # Juju gives the command to a shell, and a tenant can set the label that names an owner.
        named = f"{OWNERS_VARIABLE}={shlex.quote(','.join(owners))}"
        command = f"JUJU_DISPATCH_PATH=hooks/{EVENT} {named} ./dispatch"
        done = subprocess.run([JUJU_EXEC, "-u", unit, command], capture_output=True, text=True)
        if done.returncode:
            print(time.ctime(), f"{JUJU_EXEC} failed: {done.stderr[-400:]}", flush=True)
        return done.returncode == 0

    threading.excepthook = _give_up
    watcher = loop.Loop(Journal(pathlib.Path(folder)), owner_label, wake)
    with contextlib.suppress(FileNotFoundError):  # The journal went while we read it.
        while watcher.step():
            time.sleep(loop.TICK)


def _give_up(failure: threading.ExceptHookArgs) -> None:
    """End, rather than go on without one feed. The leader's next hook starts another watcher."""
    traceback.print_exception(failure.exc_value)
    os._exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])
