"""What a container is given to run with."""

import dataclasses
from collections.abc import Callable, Mapping
from pathlib import Path

from juju_lab.cluster.network import Network
from juju_lab.processes import Supervisor


@dataclasses.dataclass(frozen=True)
class Site:
    """Where one container's processes run."""

    pod: str
    namespace: str
    address: str
    folder: Path
    kubeconfig: Path
    environment: Mapping[str, str]
    """PATH and the JUJU_LAB_* variables, from the commands `up`, `deploy` and `refresh`."""
    supervisor: Supervisor
    network: Network
    install: Callable[[str], Path]
    """Downloads one of `programs.PACKAGES`, with a progress bar for whoever is waiting."""

    @property
    def root(self) -> Path:
        """The container's `/`, holding only what the charm has pushed."""
        return self.folder / "root"
