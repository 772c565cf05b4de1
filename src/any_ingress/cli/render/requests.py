"""A file of requests, with the line on which each route stands."""

import dataclasses
import difflib
import re
from collections.abc import Mapping

from ingress_routes import Route, RouteError
from ingress_routes.wire import brief, name_of

from ... import documents
from ...interfaces import exposed
from ...model import Consumer, RequestedRoute
from . import files

MAX_BYTES = 1_048_576
KEYS = ("model", "app", "routes")
_SHAPE = "{model, app, routes}"
_STRING_OR_COMMENT = r"""(?P<string>"(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?)|(?<!\S)//.*"""


@dataclasses.dataclass(frozen=True)
class Request:
    """One entry of the file, and the line to look at if a route of it is refused."""

    consumer: Consumer
    path: str
    line: int
    route_lines: Mapping[str, int]

    def place(self, route: str) -> str:
        return files.place(self.path, self.route_lines.get(route, self.line))


def read(path: str) -> list[Request]:
    try:
        entries = documents.load_yaml(_tidy(files.read(path, MAX_BYTES)), MAX_BYTES)
        if not isinstance(entries, list):
            line = getattr(entries, "line", None)
            raise documents.DocumentError(f"the file must be a list of {_SHAPE}", line)
        return [_request(path, number, entry) for number, entry in enumerate(entries, 1)]
    except documents.DocumentError as error:
        raise files.FileError(path, error.line, error.problem) from None


def _tidy(text: str) -> str:
    """Make YAML of no-break spaces and of JSON's `//` comments, keeping every line in place."""
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    if text.lstrip().startswith(("[", "//")):
        return re.sub(_STRING_OR_COMMENT, lambda found: found["string"] or "", text)
    return text


def _request(path: str, number: int, entry: object) -> Request:
    entry = _checked(number, entry)
    model, app = (v.strip() if isinstance(v, str) else v for v in (entry["model"], entry["app"]))
    key = f"ingress-{number}"
    lines = {
        name_of(wire, index): _line(wire) or entry.lines["routes"]
        for index, wire in enumerate(entry["routes"])
    }
    # If even a flawless route is refused, the fault lies with the entry's model or app.
    (flawless,) = exposed.from_operator(
        key, model, app, [{"name": "a", "port": 1}]
    ).routes.values()
    consumer = exposed.from_operator(key, model, app, entry["routes"])
    return Request(
        consumer, path, entry.line, lines if isinstance(flawless, RequestedRoute) else {}
    )


def _checked(number: int, entry: object) -> documents.Located:
    if not isinstance(entry, documents.Located):
        raise documents.DocumentError(f"entry {number} must be {_SHAPE}, not {brief(entry)}")
    for key in entry:
        if key not in KEYS:
            close = difflib.get_close_matches(str(key)[:80].lower(), KEYS, n=1)
            hint = f"did you mean {close[0]!r}?" if close else f"an entry is {_SHAPE}"
            line = entry.lines.get(key, entry.line)
            raise documents.DocumentError(f"unknown key {brief(key)}: {hint}", line)
    for key in KEYS:
        if entry.get(key) is None:
            raise documents.DocumentError(f"entry {number} has no {key}", entry.line)
    if not isinstance(entry["routes"], list):
        raise documents.DocumentError("routes must be a list", entry.lines["routes"])
    return entry


def _line(wire: object) -> int | None:
    """Return the line of the key at fault, if one is, or else of the route."""
    if not isinstance(wire, documents.Located):
        return None
    try:
        Route.from_wire(wire)
    except RouteError as error:
        return wire.lines.get(error.key, wire.line)
    return wire.line
