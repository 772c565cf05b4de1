"""Where a lab keeps its files, and how a command finds its daemon."""

import contextlib
import fcntl
import os
from collections.abc import Generator
from pathlib import Path
from typing import NamedTuple, Self


class Home(NamedTuple):
    """`$JUJU_LAB_HOME`. It may hold other files; the lab only ever deletes `state`."""

    path: Path

    @classmethod
    def from_environment(cls) -> Self:
        data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
        return cls(Path(os.environ.get("JUJU_LAB_HOME") or data / "juju-lab").resolve())

    @property
    def state(self) -> Path:
        return self.path / "juju-lab.state"

    @property
    def log(self) -> Path:
        return self.path / "juju-lab.log"

    @property
    def lock(self) -> Path:
        """Locked for as long as the daemon lives, and holds its process id."""
        return self.path / "juju-lab.pid"

    @property
    def no_isolation(self) -> Path:
        """Exists if this machine cannot isolate pods, and holds the reason."""
        return self.state / "no-isolation"

    @property
    def cluster(self) -> Path:
        return self.state / "cluster"

    @property
    def kubeconfig(self) -> Path:
        return self.cluster / "kubeconfig"

    def daemon_pid(self) -> int | None:
        with contextlib.suppress(FileNotFoundError), self.lock.open() as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                return int(lock.read() or 0) or None
        return None

    def socket(self) -> contextlib.AbstractContextManager[str]:
        return socket_name(self.state, "control")


@contextlib.contextmanager
def socket_name(folder: Path, name: str) -> Generator[str]:
    """Yield a name for a socket that fits in 107 bytes, however long the folder's path is."""
    descriptor = os.open(folder, os.O_PATH)
    try:
        yield f"/proc/self/fd/{descriptor}/{name}"
    finally:
        os.close(descriptor)
