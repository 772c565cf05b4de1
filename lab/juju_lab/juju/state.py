"""What a Juju controller would have in its database."""

from __future__ import annotations

import datetime
import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from juju_lab.cluster.labels import Owner
from juju_lab.errors import LabError
from juju_lab.juju import USER
from juju_lab.juju.charms import Charm, Endpoint
from juju_lab.juju.options import Value

if TYPE_CHECKING:
    from ops import testing

    from juju_lab.juju.juju_exec import Request
    from juju_lab.workloads.pod import Pod

Databag = dict[str, str]


def now() -> datetime.datetime:
    return datetime.datetime.now(datetime.UTC)


@dataclass(frozen=True)
class Status:
    """A workload's or an application's status."""

    name: str = "unknown"
    message: str = ""
    since: datetime.datetime = field(default_factory=now, compare=False)


@dataclass(frozen=True)
class LogLine:
    """One entry of `debug-log`."""

    unit: str
    level: str
    module: str
    message: str
    time: datetime.datetime = field(default_factory=now)


@dataclass(frozen=True)
class ExposeRule:
    """Whom `expose` admits to an endpoint's ports."""

    spaces: list[str]
    cidrs: list[str]


@dataclass(eq=False)
class Model:
    """A model, whose name is also its namespace's."""

    name: str
    uuid: str
    folder: Path
    config: dict[str, str]
    applications: dict[str, Application] = field(default_factory=dict)
    offers: dict[str, Offer] = field(default_factory=dict)
    saas: dict[str, Offer] = field(default_factory=dict)
    relation_ids: Iterator[int] = field(default_factory=itertools.count)
    log: list[LogLine] = field(default_factory=list)
    dying: bool = False

    @property
    def ends(self) -> list[End]:
        return [end for app in self.applications.values() for end in app.ends]

    def application(self, name: str) -> Application:
        if name not in self.applications:
            raise LabError(f'application "{name}" not found')
        return self.applications[name]

    def unit(self, name: str) -> Unit:
        """Find a unit by its name, or as `APP/leader`."""
        app_name, _, number = name.partition("/")
        app = self.applications.get(app_name)
        for unit in app.units.values() if app else ():
            if unit.name == name or (number == "leader" and unit.is_leader):
                return unit
        raise LabError(f'unit "{name}" not found')


@dataclass(eq=False)
class Application:
    """An application. Units come and go until there are `scale` of them."""

    model: Model
    name: str
    charm: Charm
    config: dict[str, Value]
    resources: dict[str, Path]
    images: dict[str, str]
    environment: dict[str, str]
    trusted: bool
    scale: int
    revision: int = 0
    modified_version: int = 0
    """Counts the refreshes and the new resources."""
    address: str = ""
    expose_rules: dict[str, ExposeRule] = field(default_factory=dict)
    """By endpoint. The empty name stands for all that have no rule of their own."""
    version: str = ""
    status: Status = field(default_factory=Status)
    units: dict[int, Unit] = field(default_factory=dict)
    leader: Unit | None = None
    ends: list[End] = field(default_factory=list)
    has_dangling_relation: bool = False
    """Whether the other model removed a relation by force, after which `goal-state` fails."""
    dying: bool = False

    @property
    def exposed(self) -> bool:
        return bool(self.expose_rules)

    @property
    def owner(self) -> Owner:
        return Owner(self.model.name, self.model.uuid, self.name)

    @property
    def folder(self) -> Path:
        return self.model.folder / self.name

    @property
    def kubeconfig(self) -> Path:
        return self.folder / "kubeconfig"

    @property
    def ports(self) -> set[tuple[int, str]]:
        return {port for unit in self.units.values() for port in unit.ports}


@dataclass(eq=False)
class Unit:
    """A unit. It runs the charm that its pod started with."""

    app: Application
    number: int
    charm: Charm
    pod: Pod
    queue: list[Hook] = field(default_factory=list)
    """The hooks that are due and cannot be told from the rest of the state."""
    seen: dict[End, Seen] = field(default_factory=dict)
    lost: list[testing.Relation] = field(default_factory=list)
    """Relations that were removed with no hook, and that its agent lists until it restarts."""
    failure: Failure | None = None
    status: Status = field(default_factory=Status)
    ports: set[tuple[int, str]] = field(default_factory=set)
    stored: frozenset[testing.StoredState] = frozenset()
    deferred: list[testing.DeferredEvent] = field(default_factory=list)
    running: Hook | None = None
    installed: bool = False
    dying: bool = False
    forced: bool = False

    @property
    def name(self) -> str:
        return f"{self.app.name}/{self.number}"

    @property
    def address(self) -> str:
        return self.pod.site.address

    @property
    def is_leader(self) -> bool:
        return self.app.leader is self

    def enqueue(self, hook: Hook) -> None:
        if not self.dying and hook not in self.queue:
            self.queue.append(hook)

    def log(self, level: str, message: str, module: str = "") -> None:
        module = module or f"unit.{self.name}.juju-log"
        self.app.model.log.append(LogLine(self.name, level, module, message))


@dataclass(eq=False)
class Offer:
    """Endpoints of an application that other models may consume."""

    name: str
    app: Application
    endpoints: list[str]

    @property
    def url(self) -> str:
        return f"{USER}/{self.app.model.name}.{self.name}"


@dataclass(eq=False)
class Relation:
    """A relation, with one end if it is among peers, and with an `offer` if across models."""

    ends: list[End] = field(default_factory=list)
    offer: Offer | None = None
    suspended: bool = False
    dying: bool = False
    forced: bool = False

    def add_end(self, app: Application, endpoint: Endpoint, alias: str) -> None:
        """Add an end. Each model numbers its relations on its own."""
        known = [end.id for end in self.ends if end.app.model is app.model]
        end = End(self, app, endpoint, known[0] if known else next(app.model.relation_ids), alias)
        self.ends.append(end)
        app.ends.append(end)


@dataclass(eq=False)
class End:
    """One application's side of a relation. The other side knows it only as `alias`."""

    relation: Relation
    app: Application
    endpoint: Endpoint
    id: int
    alias: str
    app_data: Databag = field(default_factory=dict)
    unit_data: dict[int, Databag] = field(default_factory=dict)
    in_scope: set[int] = field(default_factory=set)

    @property
    def other(self) -> End:
        return next((end for end in self.relation.ends if end is not self), self)

    @property
    def is_peer(self) -> bool:
        return self.other is self

    def forget(self) -> None:
        """Make this side's units leave, with no hook."""
        self.in_scope.clear()
        for unit in self.app.units.values():
            unit.seen.pop(self, None)
            if unit.failure and unit.failure.hook.end is self:
                unit.failure = None


@dataclass(frozen=True)
class Seen:
    """What a unit's hooks have told it of a relation. A unit that has only joined has None."""

    app_data: Databag = field(default_factory=dict)
    units: dict[int, Databag | None] = field(default_factory=dict)


@dataclass(frozen=True)
class Hook:
    """A hook or, with `params`, an action. One that is `fired` by hand changes no relation.

    One with a `request` is no hook to Juju: a process of the charm's dispatched it.
    """

    kind: str
    end: End | None = None
    remote: int | None = None
    container: str | None = None
    secret: str | None = None
    environment: dict[str, str] = field(default_factory=dict)
    params: dict[str, Any] | None = None
    fired: bool = False
    request: Request | None = None

    @property
    def name(self) -> str:
        prefix = self.end.endpoint.name if self.end else self.container
        return f"{prefix}-{self.kind}" if prefix else self.kind


@dataclass
class Failure:
    """The hook that holds a unit up, and when to try it again on the monotonic clock."""

    hook: Hook
    attempts: int
    retry_at: float
    since: datetime.datetime = field(default_factory=now)
