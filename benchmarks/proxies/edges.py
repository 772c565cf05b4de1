"""A lab with a controller in front of some backends: set up by the charm, or by hand."""

import abc
import contextlib
import json
import os
import pathlib
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence

from any_ingress import controllers
from any_ingress.model import Manifest
from any_ingress.settings import MAX_ROUTES

from .baselines import BACKEND_PORT, BASELINES, PROVIDER, TENANT, service

_HERE = pathlib.Path(__file__).parent


def host(number: int) -> str:
    return f"site-{number}.test"


def _app(number: int) -> str:
    return f"backend{number // MAX_ROUTES}"


class Edge(abc.ABC):
    """Its routes are numbered from 0, and each has a host and a Service of its own."""

    def __init__(self, home: str, controller: str):
        self._home = home
        self._controller = controller
        self._routes = 0

    def juju(self, *arguments: str, stdin: str | None = None) -> str:
        command = [sys.executable, "-m", "juju_lab", *arguments]
        environment = os.environ | {"JUJU_LAB_HOME": self._home}
        done = subprocess.run(
            command, env=environment, input=stdin, capture_output=True, text=True
        )
        if done.returncode:
            raise RuntimeError(f"juju-lab {arguments[0]} failed: {done.stderr}")
        return done.stdout

    def create(self, objects: Sequence[Manifest]) -> None:
        listed = json.dumps({"apiVersion": "v1", "kind": "List", "items": objects})
        self.juju("kubectl", "create", "--validate=false", "-f", "-", stdin=listed)

    def grow_to(self, routes: int) -> None:
        for number in range(self._routes, routes):
            if number % MAX_ROUTES == 0:
                backend = {"command": f"python3 /srv/backend.py 0.0.0.0 {BACKEND_PORT}"}
                files = {"/srv/backend.py": (_HERE / "backend.py").read_text()}
                self._run(TENANT, _app(number), {"backend": backend}, files)
        self._add(range(self._routes, routes))
        self._routes = routes

    def address(self) -> str:
        """Return the pod's own address, since the lab's load balancer would be the bottleneck."""
        pod = self.juju("kubectl", "get", "pod", "-n", "edge", "ingress-0", "-o", "json")
        return json.loads(pod)["status"]["podIP"]

    def pids(self) -> list[int]:
        (services,) = json.loads(self.juju("services", "-m", "edge", "ingress/0")).values()
        return [each["pid"] for each in services.values() if each["pid"]]

    def copy_of_first_route(self, name: str) -> list[Manifest]:
        """Return objects that serve the host `name` just as the first host is served."""
        controller = controllers.load(self._controller)
        kinds = [f"{kind.plural}.{kind.group}" for kind in controller.kinds if not kind.passive]
        defined = self.juju("kubectl", "api-resources", "-o", "name").split()
        asked = ",".join(kind for kind in kinds if kind in defined)
        copies = []
        for found in json.loads(self.juju("kubectl", "get", asked, "-A", "-o", "json"))["items"]:
            spec, metadata = json.dumps(found["spec"]), found["metadata"]
            if host(0) in spec:
                own = {key: metadata.get(key) for key in ("namespace", "labels", "annotations")}
                own["name"] = f"{name.partition('.')[0]}-{len(copies)}"
                copy = {"apiVersion": found["apiVersion"], "kind": found["kind"], "metadata": own}
                copies.append(copy | {"spec": json.loads(spec.replace(host(0), name))})
        return copies

    def _run(self, model: str, app: str, services: object, files: object) -> None:
        config = [
            f"--config=services={json.dumps(services)}",
            f"--config=files={json.dumps(files)}",
        ]
        self.juju("deploy", "-m", model, str(_HERE / "runner"), app, "--trust", *config)

    @abc.abstractmethod
    def start(self) -> None: ...

    @abc.abstractmethod
    def _add(self, numbers: range) -> None: ...


class Charmed(Edge):
    """The charm with its defaults, and the routes in `exposed`."""

    def start(self) -> None:
        config = [f"--config=controller={self._controller}", f"--config=max-routes={MAX_ROUTES}"]
        self.juju("deploy", "-m", "edge", "any-ingress-k8s", "ingress", "--trust", *config)

    def _add(self, numbers: range) -> None:
        entries = []
        for number in range(numbers.stop):
            route = {"name": f"r{number}", "host": host(number), "port": BACKEND_PORT}
            entries.append({"model": TENANT, "app": _app(number), **route})
        path = pathlib.Path(self._home) / "exposed.json"
        path.write_text(json.dumps(entries))
        self.juju("config", "-m", "edge", "ingress", f"exposed=@{path}")


class ByHand(Edge):
    """The same program, with its baseline's objects."""

    def start(self) -> None:
        baseline = BASELINES[self._controller]()
        for manifest in baseline.objects:  # One at a time, since a CRD must precede its objects.
            self.create([manifest])
        self._run(PROVIDER.namespace, PROVIDER.app, baseline.services, baseline.files)

    def _add(self, numbers: range) -> None:
        baseline, objects = BASELINES[self._controller](), []
        for number in numbers:
            objects.append(service(f"r{number}", _app(number)))
            objects += baseline.route(f"r{number}", host(number))
        self.create(objects)


@contextlib.contextmanager
def running(kind: type[Edge], controller: str) -> Iterator[Edge]:
    with tempfile.TemporaryDirectory() as home:
        edge = kind(home, controller)
        try:
            edge.juju("up", "--exit-with", str(os.getpid()))
            edge.juju("add-model", PROVIDER.namespace)
            edge.juju("add-model", TENANT)
            edge.start()
            yield edge
        finally:
            edge.juju("down")
