"""Writes manifests to a bare API server, and leaves its answers to the test."""

import json

from any_ingress import controllers
from any_ingress.kube.inventory import every_kind
from any_ingress.model import kinds
from tests.support.placements import PROVIDER
from tests.support.traffic import eventually


class Kube:
    def __init__(self, server):
        self.client = server.client()
        obeyed = (kind for c in controllers.every() for kind in c.obeyed(PROVIDER))
        known = (kinds.CRD, kinds.NAMESPACE, *every_kind(), *obeyed)
        self._kinds = {(kind.api_version, kind.name): kind for kind in known}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.client.close()

    def apply(self, manifest, dry_run=False, user=None):
        """Apply with strict validation, as the administrator or as an all-powerful `user`."""
        options = {"fieldManager": "test", "force": "true", "fieldValidation": "Strict"}
        headers = {"Content-Type": "application/apply-patch+yaml"}
        if user:
            headers |= {"Impersonate-User": user, "Impersonate-Group": "system:masters"}
        return self.client.patch(
            self._path(manifest),
            params=options | ({"dryRun": "All"} if dry_run else {}),
            headers=headers,
            content=json.dumps(manifest),
        )

    def create(self, *manifests):
        for manifest in manifests:
            answer = self.apply(manifest)
            assert answer.is_success, answer.text

    def delete(self, *manifests):
        for manifest in manifests:
            self.client.delete(self._path(manifest)).raise_for_status()

    def add_namespaces(self, *names):
        self.create(
            *({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": n}} for n in names)
        )

    def define(self, definitions):
        """Create those of these CRDs that are absent, and wait until they are served."""
        absent = [d for d in definitions if self.client.get(self._path(d)).status_code == 404]
        self.create(*absent)
        for definition in absent:
            eventually(lambda spec=definition["spec"]: self._assert_served(spec))

    def _assert_served(self, spec):
        version = next(version["name"] for version in spec["versions"] if version["served"])
        self_link = f"/apis/{spec['group']}/{version}/{spec['names']['plural']}"
        assert self.client.get(self_link).is_success

    def _path(self, manifest):
        kind, metadata = (
            self._kinds[manifest["apiVersion"], manifest["kind"]],
            manifest["metadata"],
        )
        scope = f"/namespaces/{metadata['namespace']}" if kind.namespaced else ""
        root = "apis" if kind.group else "api"
        return f"/{root}/{kind.api_version}{scope}/{kind.plural}/{metadata['name']}"
