"""Juju secrets: who owns them, who may read them, and which revision each reader has."""

import copy
import dataclasses
import datetime
import random
import re
import string
from collections.abc import Iterator
from dataclasses import dataclass, field

import ops

from juju_lab.juju.state import Application, End, Hook, Model, Unit, now

_KEY = re.compile(r"[a-z](-?[a-z0-9]){2,}")
_MAX_BASE64_SIZE = 1_000_000


@dataclass(frozen=True)
class Reader:
    """A unit that has read a secret: the revision it tracks, and the newest it was told of."""

    revision: int
    told: int
    label: str | None


@dataclass
class Secret:
    """A user's secret is owned by its model, and a user's label is the secret's name."""

    id: str
    model: Model
    owner: Model | Application | Unit
    label: str | None = None
    description: str | None = None
    expire: datetime.datetime | None = None
    rotate: ops.SecretRotate | None = None
    created: datetime.datetime = field(default_factory=now)
    updated: datetime.datetime = field(default_factory=now)
    latest: int = 0
    revisions: dict[int, dict[str, str]] = field(default_factory=dict)
    obsolete: set[int] = field(default_factory=set)
    """The untracked revisions that the owner has been told of."""
    applications: set[Application] = field(default_factory=set)
    grants: set[tuple[End, str | None]] = field(default_factory=set)
    """The owner's end of a relation, and one unit of the other end or all of them."""
    readers: dict[Unit, Reader] = field(default_factory=dict)

    @property
    def uri(self) -> str:
        return f"secret://{self.model.uuid}/{self.id}"

    def revise(self, content: dict[str, str]) -> None:
        if bad := [key for key in content if not _KEY.fullmatch(key)]:
            raise ops.ModelError(f'key "{bad[0]}" not valid')
        if sum(len(value.encode()) for value in content.values()) * 4 / 3 > _MAX_BASE64_SIZE:
            raise ops.ModelError("secret content too large: the limit is 1 MB in base64")
        if content != self.revisions.get(self.latest):
            self.latest += 1
            self.revisions[self.latest] = dict(content)
            self.updated = now()

    def remove_revision(self, revision: int) -> None:
        self.revisions.pop(revision, None)
        self.latest = max(self.revisions, default=0)

    def belongs_to(self, unit: Unit) -> bool:
        return self.owner in (unit, unit.app)

    def is_managed_by(self, unit: Unit) -> bool:
        return self.owner is unit or (self.owner is unit.app and unit.is_leader)

    def is_readable_by(self, unit: Unit) -> bool:
        granted = (
            end.other in unit.seen
            and not end.relation.suspended
            and name in (None, f"{end.other.alias}/{unit.number}")
            for end, name in self.grants
        )
        return self.belongs_to(unit) or unit.app in self.applications or any(granted)

    def label_for(self, unit: Unit) -> str | None:
        if self.belongs_to(unit):
            return self.label
        return self.readers[unit].label if unit in self.readers else None

    def hook(self, kind: str, unit: Unit, revision: int | None = None) -> Hook:
        uri = f"secret:{self.id}" if unit.app.model is self.model else self.uri
        environment = {"JUJU_SECRET_ID": uri, "JUJU_SECRET_LABEL": self.label_for(unit) or ""}
        if revision:
            environment["JUJU_SECRET_REVISION"] = str(revision)
        return Hook(kind, secret=self.id, environment=environment)


class Store:
    """All the lab's secrets. A hook works on a copy, which this one adopts if it succeeds."""

    def __init__(self) -> None:
        self._secrets: dict[str, Secret] = {}

    def __iter__(self) -> Iterator[Secret]:
        return iter(list(self._secrets.values()))

    def copy(self) -> "Store":
        store = Store()
        for secret in self:
            members = vars(secret).items()
            own = {name: copy.copy(v) for name, v in members if isinstance(v, dict | set)}
            store._secrets[secret.id] = dataclasses.replace(secret, **own)
        return store

    def adopt(self, other: "Store") -> None:
        self._secrets = other._secrets

    def add(
        self, model: Model, owner: Model | Application | Unit, content: dict[str, str]
    ) -> Secret:
        identifier = "".join(random.choices(string.digits + string.ascii_lowercase[:22], k=20))
        secret = Secret(identifier, model, owner)
        secret.revise(content)
        self._secrets[identifier] = secret
        return secret

    def find(self, uri: str, model: Model) -> Secret | None:
        """Look up a URI, whose short form means something only in the secret's own model."""
        secret = self._secrets.get(uri.removeprefix("secret:").rpartition("/")[2])
        return secret if secret and (uri == secret.uri or secret.model is model) else None

    def remove(self, secret: Secret) -> None:
        del self._secrets[secret.id]

    def forget(self, gone: Model | Application | Unit) -> None:
        for secret in self:
            if secret.owner is gone:
                self.remove(secret)
            elif isinstance(gone, Unit):
                secret.readers.pop(gone, None)

    def next_hook(self, unit: Unit) -> Hook | None:
        for secret in self:
            reader = secret.readers.get(unit)
            if reader and reader.told < secret.latest and secret.is_readable_by(unit):
                return secret.hook("secret-changed", unit)
            if secret.is_managed_by(unit):
                tracked = {reader.revision for reader in secret.readers.values()}
                if unused := secret.revisions.keys() - tracked - secret.obsolete - {secret.latest}:
                    return secret.hook("secret-remove", unit, min(unused))
        return None

    def acknowledge(self, unit: Unit, hook: Hook) -> None:
        """Note that a secret's hook has run, so that it is not due again."""
        if (secret := self._secrets.get(hook.secret or "")) is None:
            return
        if hook.kind == "secret-remove":
            secret.obsolete.add(int(hook.environment["JUJU_SECRET_REVISION"]))
        elif hook.kind == "secret-changed" and unit in secret.readers:
            secret.readers[unit] = dataclasses.replace(secret.readers[unit], told=secret.latest)
