"""The cloud that the lab's models live on."""

from juju_lab.cluster import provisioning, teardown
from juju_lab.cluster.addresses import Addresses
from juju_lab.cluster.api import Api
from juju_lab.cluster.network import Network
from juju_lab.cluster.webhook import Webhook
from juju_lab.console import Console
from juju_lab.juju.state import Application, LogLine
from juju_lab.processes import Supervisor
from juju_lab.workloads.pod import Pod
from juju_lab.workloads.site import Site


class Substrate:
    """Gives applications their Kubernetes objects, and units their pods."""

    def __init__(self, api: Api, supervisor: Supervisor) -> None:
        self.api = api
        self.console = Console()
        self._supervisor = supervisor
        self._addresses = Addresses()
        self._webhook = Webhook(api)
        self.network = Network(api, self._addresses)

    def provision(self, app: Application) -> None:
        """Apply Juju's objects for an application, over any patches, as Juju does."""
        if not app.kubeconfig.exists():
            provisioning.create_account(self.api, app.owner, app.kubeconfig)
        provisioning.apply_trust(self.api, app.owner, app.trusted)
        provisioning.apply_stateful_set(self.api, app.owner, _images(app), app.scale)
        provisioning.prune_pull_secrets(self.api, app.owner)
        app.address = provisioning.apply_services(self.api, app.owner, app.ports)
        self._webhook.owners[app.owner.user] = app.owner

    def sweep(self, app: Application) -> None:
        self._webhook.owners.pop(app.owner.user, None)
        teardown.sweep_application(self.api, app.owner)

    def start_pod(self, app: Application, number: int, address: str | None = None) -> Pod:
        def warn(message: str) -> None:
            app.model.log.append(LogLine(f"{app.name}/{number}", "WARNING", "juju-lab", message))
            self.console.say(f"WARNING {app.name}/{number} in {app.model.name}: {message}")

        item = provisioning.pod_for(app.owner, number, _images(app))
        site = Site(
            pod=item["metadata"]["name"],
            namespace=app.model.name,
            address=address or self._addresses.take(),
            folder=app.folder / f"unit-{number}",
            kubeconfig=app.kubeconfig,
            environment=app.environment,
            supervisor=self._supervisor,
            network=self.network,
            install=lambda program: self.console.install(program),
        )
        return Pod(self.api, item, site, app.charm.section("containers"), warn)

    def stop_pod(self, pod: Pod) -> None:
        pod.withdraw()
        self.network.sync()
        pod.close()

    def has_lost(self, pod: Pod) -> bool:
        """Whether someone has deleted the Pod object."""
        return bool(pod.uid) and pod.uid not in self.network.pod_uids and not pod.exists()


def _images(app: Application) -> dict[str, str]:
    containers = app.charm.section("containers").items()
    return {
        name: app.images.get((spec or {}).get("resource", ""), name) for name, spec in containers
    }
