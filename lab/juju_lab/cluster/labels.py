"""The labels that Juju puts on Kubernetes objects."""

import dataclasses

MANAGED_BY = "app.kubernetes.io/managed-by"
NAME = "app.kubernetes.io/name"
POD_NAME = "statefulset.kubernetes.io/pod-name"


def of_model(name: str, uuid: str) -> dict[str, str]:
    return {MANAGED_BY: "juju", "model.juju.is/name": name, "model.juju.is/id": uuid}


@dataclasses.dataclass(frozen=True)
class Owner:
    """An application, as Kubernetes knows it."""

    namespace: str
    model_uuid: str
    name: str

    @property
    def selector(self) -> dict[str, str]:
        return {NAME: self.name}

    @property
    def labels(self) -> dict[str, str]:
        """For what Juju makes for the application."""
        return of_model(self.namespace, self.model_uuid) | self.selector

    @property
    def created_labels(self) -> dict[str, str]:
        """For what the application makes for itself."""
        return of_model(self.namespace, self.model_uuid) | {"app.juju.is/created-by": self.name}

    @property
    def user(self) -> str:
        return f"system:serviceaccount:{self.namespace}:{self.name}"
