"""Decides which entries of the `exposed` option to remove and add."""

from collections.abc import Mapping, Sequence
from typing import Any

from ingress_routes import Route

from ..errors import CommandError
from .survey import Exposure

Entry = Mapping[str, Any]

SOURCE = "sync"
_OWN_KEYS = ("model", "app", "source")


class Plan:
    """The difference between the option and what Juju says of the surveyed models.

    Attributes:
        removed: The places in the list of the entries to remove.
        added: The entries to append.
        changes: A line for each application that is affected.
        problems: A line for each exposed application that cannot be synced.
    """

    def __init__(
        self,
        entries: Sequence[Entry],
        surveyed: Mapping[str, Mapping[str, Exposure]],
        chosen_ports: Mapping[tuple[str, str], int],
    ):
        self.removed: list[int] = []
        self.added: list[Entry] = []
        self.changes: list[str] = []
        self.problems: list[str] = []

        exposures = {(model, app): e for model in surveyed for app, e in surveyed[model].items()}
        for model, app in chosen_ports.keys() - exposures.keys():
            raise CommandError(f"--port names {model}.{app}, which is not exposed in these models")
        ours: dict[tuple[str, str], dict[int, Entry]] = {}
        for index, entry in enumerate(entries):
            model, app = entry["model"].strip(), entry["app"].strip()
            if entry.get("source") == SOURCE and model in surveyed:
                ours.setdefault((model, app), {})[index] = entry
        for key in sorted(ours.keys() | exposures.keys()):
            self._sync(*key, ours.get(key, {}), exposures.get(key), chosen_ports.get(key))

    def _sync(
        self,
        model: str,
        app: str,
        existing: Mapping[int, Entry],
        exposure: Exposure | None,
        chosen_port: int | None,
    ) -> None:
        name = f"{model}.{app}"
        if exposure is None or exposure.cidrs is None:
            if exposure:
                self.problems.append(
                    f"{name} is not served: a route cannot be limited to spaces or endpoints. "
                    "Expose the whole application, with --to-cidrs if need be"
                )
            if existing:
                self.removed += existing
                self.changes.append(f"- {name}")
            return

        old = next(iter(existing.values()), {})
        old = {key: value for key, value in old.items() if key not in _OWN_KEYS}
        try:
            route = _route(name, old, exposure, chosen_port)
            if len(existing) == 1 and _same(route, old):
                return
        except ValueError as error:
            self.problems.append(f"{name} is left as it was: {error}")
            return
        self.removed += existing
        self.added.append({"model": model, "app": app, "source": SOURCE, **route.to_wire()})
        place = route.host or "its default URL"
        audience = f", for {', '.join(route.allow_from)}" if route.allow_from else ""
        sign = "~" if existing else "+"
        self.changes.append(f"{sign} {name}: port {route.port} at {place}{audience}")


def _route(name: str, old: Entry, exposure: Exposure, chosen_port: int | None) -> Route:
    """Keep the keys that the operator added to the entry: one of them may be access control."""
    port = chosen_port or _port(name, exposure.ports, str(old.get("port")))
    wire = {"name": "exposed", **old, "port": port, "host": exposure.hostname}
    return Route.from_wire(wire | ({"allow-from": exposure.cidrs} if exposure.cidrs else {}))


def _port(name: str, opened: Sequence[int], remembered: str) -> int:
    if len(opened) == 1:
        return opened[0]
    if remembered.isdecimal() and (not opened or int(remembered) in opened):
        return int(remembered)
    found = f"ports {', '.join(map(str, opened[:10]))}" if opened else "no TCP port"
    raise ValueError(f"it has opened {found}. Choose one with --port {name}=PORT")


def _same(route: Route, old: Entry) -> bool:
    try:
        return route == Route.from_wire(old)
    except ValueError:
        return False
