"""The `secret-*` hook tools, for one hook of one unit."""

import dataclasses
from typing import Any

import ops

from juju_lab.juju.secrets import Reader, Secret, Store
from juju_lab.juju.state import End, Unit


class SecretTools:
    """Takes the arguments of the `ops` backend's methods of the same names."""

    def __init__(self, store: Store, unit: Unit) -> None:
        self.store = store.copy()
        self.refusal: str | None = None
        """Why the hook will fail when it commits, too late for the charm to catch it."""
        self._unit = unit

    def add(self, content: dict[str, str], *, owner: str | None = None, **details: Any) -> str:
        unit = self._unit
        if owner != "unit" and not unit.is_leader:
            raise ops.ModelError("ERROR this unit is not the leader")
        if (label := details.get("label")) and self._labelled(label):
            raise ops.ModelError(f'ERROR secret with label "{label}" already exists')
        secret = self.store.add(unit.app.model, unit if owner == "unit" else unit.app, content)
        return self._describe(secret, details).uri

    def get(
        self,
        *,
        id: str | None = None,  # noqa: A002
        label: str | None = None,
        refresh: bool = False,
        peek: bool = False,
    ) -> dict[str, str]:
        secret, unit = self._find(id, label), self._unit
        if not secret.is_readable_by(unit):
            raise ops.ModelError("ERROR permission denied")
        reader = secret.readers.get(unit)
        label = label or (reader.label if reader else None)
        if reader is None or refresh:
            reader = Reader(secret.latest, secret.latest, label)
        secret.readers[unit] = dataclasses.replace(reader, label=label)
        revision = secret.latest if peek else reader.revision
        if revision not in secret.revisions:
            raise ops.SecretNotFoundError(f"revision {revision} of {secret.uri} not found")
        return secret.revisions[revision]

    def info(self, *, id: str | None = None, label: str | None = None) -> ops.SecretInfo:  # noqa: A002
        secret = self._managed(id, label)
        return ops.SecretInfo(
            id=secret.uri,
            label=secret.label,
            revision=secret.latest,
            expires=secret.expire,
            rotation=secret.rotate,
            rotates=None,
            description=secret.description,
        )

    def set(self, uri: str, *, content: dict[str, str] | None = None, **details: Any) -> None:
        secret = self._describe(self._managed(uri), details)
        if content:
            secret.revise(content)
        if reader := secret.readers.get(self._unit):
            secret.readers[self._unit] = dataclasses.replace(reader, told=secret.latest)

    def grant(self, uri: str, relation_id: int, *, unit: str | None = None) -> None:
        secret, end = self._managed(uri), self._end(relation_id)
        offer = end.relation.offer
        if offer and offer.app is not end.app:
            self.refusal = "sharing consumer secrets across a cross model relation not supported"
        elif offer and unit:
            self.refusal = (
                "sharing secrets with a unit across a cross model relation not supported"
            )
        secret.grants.add((end, unit))

    def revoke(self, uri: str, relation_id: int, *, unit: str | None = None) -> None:
        self._managed(uri).grants.discard((self._end(relation_id), unit))

    def remove(self, uri: str, *, revision: int | None = None) -> None:
        secret = self._managed(uri)
        if revision is not None:
            secret.remove_revision(revision)
        if revision is None or not secret.revisions:
            self.store.remove(secret)

    def _labelled(self, label: str) -> Secret | None:
        return next((s for s in self.store if s.label_for(self._unit) == label), None)

    def _find(self, uri: str | None, label: str | None) -> Secret:
        secret = self.store.find(uri, self._unit.app.model) if uri else self._labelled(label or "")
        if secret is None:
            raise ops.SecretNotFoundError(f'secret "{uri or label}" not found')
        return secret

    def _managed(self, uri: str | None, label: str | None = None) -> Secret:
        secret = self._find(uri, label)
        if not secret.belongs_to(self._unit):
            raise ops.SecretNotFoundError(f'secret "{uri or label}" not found')
        if not secret.is_managed_by(self._unit):
            raise ops.ModelError("ERROR this unit is not the leader")
        return secret

    def _end(self, relation_id: int) -> End:
        for end in self._unit.app.ends:
            if end.id == relation_id:
                return end
        raise ops.RelationNotFoundError(f"relation {relation_id} not found")

    @staticmethod
    def _describe(secret: Secret, details: dict[str, Any]) -> Secret:
        for name, value in details.items():
            if value is not None:
                setattr(secret, name, value)
        return secret
