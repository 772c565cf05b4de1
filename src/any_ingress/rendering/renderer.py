"""Renders a provider's, a site's or a route's objects, and labels them."""

import json
from collections.abc import Iterable, Mapping, Sequence

from ..certificates import Order
from ..controllers import InUse
from ..model import (
    Credentials,
    Exclusion,
    Manifest,
    Provider,
    ResolvedRoute,
    Site,
    kinds,
    names,
)
from .templates import Templates, base64_of


class Renderer:
    """Renders one provider's objects, and labels each with what it exists for."""

    def __init__(self, provider: Provider, controller: InUse):
        self._provider = provider
        self._controller = controller
        self._members = [Templates(provider, member) for member in controller.members]

    def definitions(self) -> list[Manifest]:
        """Render the controller's CRDs, which carry no label of ours since they outlive us."""
        crds = [kind for member in self._controller.members for kind in member.crds]
        return self._common("crds", kinds=crds)

    def provider_objects(
        self,
        service_type: str,
        annotations: dict[str, str],
        enforce_class: bool,
        any_pod: bool = False,
    ) -> list[Manifest]:
        """Unless `any_pod`, the load balancer uses only the pods whose units have said so."""
        objects = []
        for member in self._members:
            objects += member.provider_objects()
        if not self._provider.foreign_class:
            serving = self._provider.pod_labels | {names.SERVING_LABEL: "true"}
            selector = self._provider.pod_labels if any_pod else serving
            objects += self._common(
                "load-balancer", type=service_type, annotations=annotations, selector=selector
            )
            objects += self._common("disruption-budget", selector=selector)
        elif kinds.INGRESS_CLASS in self._controller.provider_kinds:
            objects += self._common("address")
        obeyed = self._controller.obeyed(self._members[0].provider)
        objects += self._common(
            "service-policy", obeyed=obeyed.get(kinds.SERVICE), route_label=names.ROUTE_LABEL
        )
        if enforce_class:
            objects += self._common("class-policy", obeyed=obeyed, route_label=names.ROUTE_LABEL)
        return self._own(objects, names.PROVIDER_OWNER)

    def site(self, site: Site, tls: bool) -> list[Manifest]:
        objects = []
        for member in self._members:
            objects += member.site(site, tls)
        return self._own(objects, site.name)

    def secret(
        self,
        site: Site,
        name: str,
        namespace: str,
        data: dict[str, str],
        source: str | None = None,
    ) -> Manifest:
        """Render a Secret for a site: a TLS one if the `source` of its certificate is given."""
        annotations = {names.SOURCE_ANNOTATION: source} if source else {}
        # Built directly, so that no key can end up in a template's or a parser's error message.
        secret = {
            "apiVersion": kinds.SECRET.api_version,
            "kind": kinds.SECRET.name,
            "metadata": {"name": name, "namespace": namespace, "annotations": annotations},
            "type": "kubernetes.io/tls" if source else "Opaque",
            "data": {key: base64_of(value) for key, value in data.items()},
        }
        return self._own([secret], site.name)[0]

    def order(self, site: Site, order: Order) -> list[Manifest]:
        """Render a Certificate. Its Secret gets our labels too, so that we find and delete it."""
        labels = {**self._provider.labels, names.OWNER_LABEL: site.name}
        return self._own(self._common("certificate", order=order, labels=labels), site.name)

    def route(
        self,
        resolved: ResolvedRoute,
        credentials: Credentials | None,
        exclusions: Sequence[Exclusion] = (),
    ) -> list[Manifest]:
        objects = []
        for member in self._members:
            objects += member.route(resolved, credentials, exclusions)
        labels = {names.ROUTE_LABEL: resolved.route.name}
        if resolved.guard_rank:
            labels[names.GUARD_LABEL] = str(resolved.guard_rank)
        return self._own(objects, resolved.owner, labels)

    def _common(self, template: str, **context: object) -> list[Manifest]:
        return self._members[0].render(f"common/{template}.yaml.j2", **context)

    def _own(
        self, objects: Iterable[Manifest], owner: str, more: Mapping[str, str] | None = None
    ) -> list[Manifest]:
        labels = {
            **self._provider.labels,
            names.OWNER_LABEL: owner,
            names.FORMAT_LABEL: str(names.FORMAT),
            **(more or {}),
        }
        owned: list[Manifest] = []
        for manifest in objects:
            if manifest not in owned:  # Controllers of one program share some objects.
                owned.append(manifest)
        for manifest in owned:
            metadata = manifest["metadata"]
            metadata["labels"] = {**(metadata.get("labels") or {}), **labels}
            digest = names.digest(json.dumps(manifest, sort_keys=True), length=20)
            annotations = metadata.get("annotations") or {}
            metadata["annotations"] = {**annotations, names.DIGEST_ANNOTATION: digest}
            if metadata.get("namespace") not in (None, self._provider.namespace):
                # There it does nothing for us, and delays each write by 10 s if it is cut off.
                metadata["labels"][names.NO_WEBHOOK_LABEL] = "true"
        return owned
