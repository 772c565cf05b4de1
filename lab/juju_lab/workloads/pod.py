"""A unit's pod: its containers, and the Pod object that speaks for them."""

import contextlib
import dataclasses
import logging
import shutil
import threading
from collections.abc import Callable, Iterable

from juju_lab.cluster.api import Api, ApiError, Object, path_of
from juju_lab.errors import LabError
from juju_lab.workloads.container import Container
from juju_lab.workloads.site import Site

logger = logging.getLogger(__name__)


class Pod:
    """Does the kubelet's part, in a thread of its own. `site.folder` is the whole pod's."""

    def __init__(
        self, api: Api, item: Object, site: Site, names: Iterable[str], warn: Callable[[str], None]
    ) -> None:
        self.uid: str | None = None
        try:
            self.uid = api.apply(item)["metadata"]["uid"]
        except ApiError as error:
            # One terminating namespace must not fail every later command, in every model.
            warn(f"it has no Pod object, so it gets no traffic: {error}")
        self.site = site
        self.started = False
        self._api = api
        self._path = path_of(item)
        self._warn = warn
        self._published: bool | None = None
        self._lock = threading.Lock()
        self._deleted = threading.Event()
        site.folder.mkdir(parents=True)
        self.containers = {name: self._container(name) for name in names}
        self._publish()
        threading.Thread(target=self._monitor, daemon=True).start()

    def exists(self) -> bool:
        item = self._api.get(self._path)
        return item is not None and item["metadata"]["uid"] == self.uid

    def await_ready(self) -> None:
        """Give newly started services time to pass their checks, then let traffic in."""
        for container in self.containers.values():
            container.await_checks()
        self.started = True
        self._publish()

    def restart(self, name: str) -> None:
        """Replace a container with an empty one."""
        self.containers[name].close()
        self.containers[name] = self._container(name)

    def withdraw(self) -> None:
        """Delete the Pod object. The processes run on, to finish their requests, until `close`."""
        with self._lock:
            self._deleted.set()
        self._api.delete(self._path)

    def close(self) -> None:
        for container in self.containers.values():
            container.close()
        shutil.rmtree(self.site.folder, ignore_errors=True)

    def _container(self, name: str) -> Container:
        site = dataclasses.replace(self.site, folder=self.site.folder / "containers" / name)
        return Container(name, site, self._warn)

    def _monitor(self) -> None:
        while not self._deleted.wait(0.25):
            for container in self.containers.values():
                # Nothing can be started while the lab goes down.
                with contextlib.suppress(LabError):
                    container.tick()
            self._publish()

    def _publish(self) -> None:
        with self._lock:
            ready = self.started and all(c.ready for c in self.containers.values())
            if ready == self._published or self._deleted.is_set():
                return
            status = {
                "phase": "Running",
                "podIP": self.site.address,
                "podIPs": [{"ip": self.site.address}],
                "conditions": [{"type": "Ready", "status": str(ready)}],
                "containerStatuses": [
                    {"name": name, "ready": ready, "state": {"running": {}}}
                    for name in ("charm", *self.containers)
                ],
            }
            try:
                self._api.merge(f"{self._path}/status", {"status": status})
            except ApiError as error:
                logger.warning("cannot publish the status of %s: %s", self._path, error)
            else:
                self._published = ready
