"""A sandbox on a bare API server, with no Juju around it."""

import contextlib

import pytest

from juju_lab import programs
from juju_lab.cluster.addresses import Addresses
from juju_lab.cluster.api import Api
from juju_lab.cluster.apiserver import api_server
from juju_lab.cluster.network import Network
from juju_lab.processes import Supervisor
from juju_lab.sandbox.sandbox import NoNamespacesError, Sandbox
from juju_lab.workloads.site import Site


class ManualNetwork(Network):
    """Changes only on `sync`, so that no thread outlives the API server."""

    def _watch(self, path):
        pass

    def _follow(self):
        pass


class Cluster:
    """Gives out pods' sites, whose account is the administrator's."""

    def __init__(self, server):
        self.api = Api(server)
        self.addresses = Addresses()
        self.network = ManualNetwork(self.api, self.addresses)

    def add_namespace(self, name):
        self.api.apply({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}})

    def add_service(self, namespace, name, address, port):
        """Let sandboxes reach a server on loopback, through port 80 of a Service."""

        def apply(kind, name, **fields):
            metadata = {"name": name, "namespace": namespace, "labels": {"app": name}}
            self.api.apply({"apiVersion": "v1", "kind": kind, "metadata": metadata, **fields})

        apply("ServiceAccount", "default")
        apply("Pod", name, spec={"containers": [{"name": name, "image": "none"}]})
        status = {"podIP": address, "conditions": [{"type": "Ready", "status": "True"}]}
        self.api.merge(f"/api/v1/namespaces/{namespace}/pods/{name}/status", {"status": status})
        ports = [{"port": 80, "targetPort": port}]
        apply("Service", name, spec={"selector": {"app": name}, "ports": ports})
        self.network.sync()

    @contextlib.contextmanager
    def site(self, namespace, folder, environment=None):
        with Supervisor() as supervisor:
            site = Site(
                pod="boxed-0",
                namespace=namespace,
                address=self.addresses.take(),
                folder=folder,
                kubeconfig=self.api.server.kubeconfig,
                environment=environment or {},
                supervisor=supervisor,
                network=self.network,
                install=programs.require,
            )
            site.root.mkdir(parents=True)
            yield site

    @contextlib.contextmanager
    def sandbox(self, namespace, folder, image):
        with self.site(namespace, folder) as site:
            try:
                sandbox = Sandbox(site, image)
            except NoNamespacesError as error:
                pytest.skip(str(error))
            with contextlib.closing(sandbox):
                yield site, sandbox


@contextlib.contextmanager
def running_cluster(folder):
    # Not the shared API server: the network would write slices for other tests' Services.
    with api_server(folder) as server:
        yield Cluster(server)
