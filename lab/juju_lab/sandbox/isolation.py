"""A pod's namespaces, which keep what its hooks and workloads write away from the machine."""

import json
import os
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from juju_lab.errors import LabError
from juju_lab.sandbox import overlay, system

_SCRIPT = system.script(overlay.__name__)


class Isolation:
    """Holds the namespaces open. No process of their own runs in them."""

    def __init__(self, shared: Path, scratch: Path, name: str, files: Mapping[str, str]) -> None:
        with subprocess.Popen(
            [*_SCRIPT, "create", shared, scratch, name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as creator:
            assert creator.stdin and creator.stdout
            print(json.dumps(files), file=creator.stdin, flush=True)
            answer = creator.stdout.readline()
            if answer != "ready\n":
                reason = (answer + creator.stdout.read()).strip()
                raise LabError(f"cannot make a pod's namespaces ({reason})")
            paths = [f"/proc/{creator.pid}/ns/{kind}" for kind in overlay.NAMESPACES]
            self._descriptors = [os.open(path, os.O_RDONLY) for path in paths]

    @property
    def namespaces(self) -> list[str]:
        """The paths by which another process joins them."""
        if not self._descriptors:
            raise LabError("the pod has ended")
        return [f"/proc/{os.getpid()}/fd/{descriptor}" for descriptor in self._descriptors]

    def wrap(
        self, command: Sequence[str | Path], environment: Mapping[str, str], folder: Path
    ) -> tuple[list[str | Path], dict[str, str]]:
        """Return the command and environment of a process that enters, and becomes `command`."""
        where = (os.pathsep.join(self.namespaces), folder)
        # The charm's variables, such as LD_PRELOAD, must not act before the process is inside.
        return [*_SCRIPT, "enter", *where, *command], {"VARIABLES": json.dumps(dict(environment))}

    def close(self) -> None:
        descriptors, self._descriptors = self._descriptors, []
        for descriptor in descriptors:
            os.close(descriptor)


def why_unavailable(folder: Path) -> str | None:
    """Try it out in a folder of the lab's, and return the reason if this machine refuses."""
    scratch = folder / "trial"
    scratch.mkdir()
    try:
        Isolation(folder, scratch, "trial", {}).close()
    except LabError as error:
        return str(error)
    finally:
        scratch.rmdir()
    return None
