"""A unit's pod: its containers, and the Pod object that speaks for them."""

import contextlib
import dataclasses
import logging
import shutil
import threading
import time
import uuid
from collections.abc import Callable, Iterable

from juju_lab import reaper
from juju_lab.cluster.api import Api, ApiError, Object, path_of
from juju_lab.errors import LabError
from juju_lab.workloads.container import Container
from juju_lab.workloads.site import Site

logger = logging.getLogger(__name__)

GRACE = 30
"""The seconds between SIGTERM and SIGKILL that Juju gives a pod."""
PROBE_PERIOD = 5
"""The seconds between two of the readiness probes that Juju sets up."""


class Pod:
    """Does the kubelet's part, in a thread of its own. `site.folder` is the whole pod's.

    Pebble is healthy while it has no checks, so a pod is Ready before any hook has run.
    """

    def __init__(
        self, api: Api, item: Object, site: Site, names: Iterable[str], warn: Callable[[str], None]
    ) -> None:
        self.uid: str | None = None
        try:
            self.uid = api.apply(item)["metadata"]["uid"]
        except ApiError as error:
            # One terminating namespace must not fail every later command, in every model.
            warn(f"it has no Pod object, so it gets no traffic: {error}")
        self.manifest = item
        self.site = site
        self.ready = False
        self.terminating = False
        self.cleanup = contextlib.ExitStack()
        """Whatever else must end with the pod."""
        self.variables = {"JUJU_LAB_POD": str(uuid.uuid4())}
        """For its hooks. The processes that they leave running have these, and end with it."""
        marks = {f"{name}={value}" for name, value in self.variables.items()}
        site.supervisor.adopt(*marks)
        self.cleanup.callback(reaper.kill_marked, marks)
        self._api = api
        self._path = path_of(item)
        self._warn = warn
        self._lock = threading.Lock()
        self._stopped = threading.Event()
        self.containers = {name: self._container(name) for name in names}
        self._probe()
        threading.Thread(target=self._monitor, daemon=True).start()

    @property
    def stopped(self) -> bool:
        """Whether it was told to terminate, and its last process has ended."""
        return self._stopped.is_set()

    def read(self) -> Object | None:
        """Return the Pod object as it is now, unless it is gone."""
        item = self._api.get(self._path)
        return item if item and item["metadata"]["uid"] == self.uid else None

    def await_ready(self) -> None:
        """Give newly started services time to pass their checks, and probe at once."""
        for container in self.containers.values():
            container.await_checks()
        self._probe()

    def restart(self, name: str) -> None:
        """Replace a container with an empty one."""
        self.containers[name].close()
        self.containers[name] = self._container(name)

    def terminate(self, grace: float = GRACE) -> None:
        """Mark the Pod object as deleted and send SIGTERM, both at once. It does not wait."""
        if not self.terminating:
            self.terminating = True
            with contextlib.suppress(ApiError):
                self._api.delete(self._path)
            threading.Thread(target=self._shut_down, args=(grace,), daemon=True).start()

    def close(self) -> None:
        """Kill what still runs, and remove the Pod object and the files."""
        self.terminating = True
        self._stopped.set()
        for container in self.containers.values():
            container.close()
        self.cleanup.close()
        if self.site.isolation:
            self.site.isolation.close()
        self._api.delete(self._path, grace=0)
        shutil.rmtree(self.site.folder, ignore_errors=True)

    def _shut_down(self, grace: float) -> None:
        deadline = time.monotonic() + grace
        threads = []
        for container in self.containers.values():
            threads.append(threading.Thread(target=container.shut_down, daemon=True))
            threads[-1].start()
        for thread in threads:
            thread.join(max(deadline - time.monotonic(), 0))
        self._stopped.set()

    def _container(self, name: str) -> Container:
        site = dataclasses.replace(self.site, folder=self.site.folder / "containers" / name)
        return Container(name, site, self._warn)

    def _monitor(self) -> None:
        next_probe = time.monotonic() + PROBE_PERIOD
        while not self._stopped.wait(0.25):
            for container in self.containers.values():
                # Nothing can be started while the lab goes down.
                with contextlib.suppress(LabError):
                    container.tick()
            if time.monotonic() >= next_probe:
                next_probe = time.monotonic() + PROBE_PERIOD
                self._probe()

    def _probe(self) -> None:
        with self._lock:
            ready = all(container.ready for container in self.containers.values())
            if ready == self.ready or self.terminating:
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
                self.ready = ready
