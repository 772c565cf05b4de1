"""A case, and how what it saw through a controller departs from what it saw without one.

A controller may change only these: the framing, the headers that are about one connection, the
case and order of header names, whether repeated headers are joined, a missing `Date`, the case of
a path's escapes, and the forwarding headers, which must be ours.
"""

import dataclasses
import re
from collections.abc import Callable, Mapping

from tests.support.differential import client
from tests.support.differential.bench import WAYS, host_of
from tests.support.differential.messages import Answer, Request
from tests.support.differential.recorder import TAG
from tests.support.differential.streams import value_of

_OF_ONE_CONNECTION = {"connection", "keep-alive", "transfer-encoding", "trailer", "te"}
_OF_ONE_CONNECTION |= {"upgrade", "http2-settings"}
_MAY_BE_ADDED = (
    "request.header.content-length",
    "answer.header.content-length",
    "answer.header.date",
)
_FORWARDING = re.compile(r"request\.header\.(?:x.forwarded.*|x.real.ip|forwarded)")


@dataclasses.dataclass(frozen=True)
class Case:
    """A request and its answer, which must arrive as they do with no controller between.

    Attributes:
        ways: The names of the ways in which it is sent.
        but: The aspects that a rule or the route changes, with their values. None means absent.
        also: Aspects that only this case compares.
        own_answer: The statuses, one of which the controller must give in place of the backend's.
        delivered: With `own_answer`, how many times the backend must get the request.
    """

    name: str
    request: Request = dataclasses.field(default_factory=Request)
    answer: Answer = dataclasses.field(default_factory=Answer)
    _: dataclasses.KW_ONLY
    ways: tuple[str, ...] = ("h1", "h2")
    route: str = "plain"
    but: Mapping[str, object] = dataclasses.field(default_factory=dict)
    also: tuple[str, ...] = ()
    own_answer: tuple[str, ...] = ()
    delivered: int = 0

    def departures(self, bench, way_name):
        """Return each aspect that differs, with the wanted value and the one found."""
        way = WAYS[way_name]
        route = way.route or self.route
        found = self._aspects(bench.through(self.request, self.answer, route, way), way)
        status = found["answer.status"]
        if self.own_answer:
            if status not in self.own_answer:
                return {f"status={status}": (self.own_answer, status)}
            return _unequal({"request.count": self.delivered}, found, ["request.count"])

        # Waiting changes nothing that the two ends see of each other.
        request = dataclasses.replace(self.request, pause=0, slow_head=0, stall=0)
        answer = dataclasses.replace(self.answer, hangs_up="", delay=0, stall=0)
        wanted = self._aspects(bench.straight(request, answer, route, way), way)
        assert wanted["answer.status"] == str(answer.status), f"{self.name} fails by itself"
        if status != wanted["answer.status"]:
            return {f"status={status}": (wanted["answer.status"], status)}
        wanted = _with_forwarding(wanted, request.host.replace("HOST", host_of(route)), way)
        wanted |= self.but
        for aspect in _MAY_BE_ADDED:
            if aspect not in wanted:
                found.pop(aspect, None)
        return _unequal(wanted, found, sorted(wanted.keys() | found.keys()))

    def _aspects(self, exchange, way):
        request, answer = exchange.at_backend, exchange.at_client
        target = value_of(request.head, ":path") or ""
        aspects = {
            "request.count": request.count,
            "request.method": value_of(request.head, ":method"),
            "request.target": target if self.route == "raw" else _with_capital_escapes(target),
            "answer.status": value_of(answer.head, ":status") or "none",
            "answer.interim": answer.interim,
        }
        hidden = _OF_ONE_CONNECTION | {TAG.lower()}
        if self.answer.status == 101:
            hidden -= {"upgrade"}
        if way.route == "grpc":
            hidden -= {"te"}
        optional = {"answer.reason": value_of(answer.head, ":reason")}
        for side, seen in (("request", request), ("answer", answer)):
            for name, value in _merged(seen.head).items():
                if name not in hidden and not name.startswith(":"):
                    aspects[f"{side}.header.{name}"] = value
            aspects[f"{side}.body"] = seen.body if seen.complete else "incomplete"
            aspects[f"{side}.trailers"] = _merged(seen.trailers)
            aspects[f"{side}.streamed"] = seen.streamed
            optional[f"{side}.names"] = [n for n, _ in seen.head if n.lower().startswith("x-case")]
        return aspects | {aspect: optional[aspect] for aspect in self.also}


@dataclasses.dataclass(frozen=True)
class Check:
    """Something that only a controller does, so that `wanted` is written down."""

    name: str
    observe: Callable
    wanted: object
    _: dataclasses.KW_ONLY
    ways: tuple[str, ...] = ("tls",)
    route: str = "plain"

    def departures(self, bench, way_name):
        found = self.observe(bench, self.route, WAYS[way_name])
        return {} if found == self.wanted else {"result": (self.wanted, found)}


def _merged(fields):
    values = {}
    for name, value in fields:
        values.setdefault("host" if name == ":authority" else name.lower(), []).append(value)
    joints = {"cookie": "; ", "set-cookie": "\n"}
    return {name: joints.get(name, ",").join(repeats) for name, repeats in values.items()}


def _with_capital_escapes(target):
    path, mark, query = target.partition("?")
    return re.sub("%[0-9a-fA-F]{2}", lambda escape: escape[0].upper(), path) + mark + query


def _with_forwarding(aspects, authority, way):
    kept = {name: value for name, value in aspects.items() if not _FORWARDING.fullmatch(name)}
    ours = {
        "x-forwarded-for": client.SOURCE,
        "x-real-ip": client.SOURCE,
        "x-forwarded-proto": "https" if way.tls else "http",
        "x-forwarded-host": authority,
        "x-forwarded-port": authority.partition(":")[2] or ("443" if way.tls else "80"),
    }
    return kept | {f"request.header.{name}": value for name, value in ours.items()}


def _unequal(wanted, found, aspects):
    unequal = {}
    for aspect in aspects:
        if wanted.get(aspect) != found.get(aspect):
            unequal[aspect] = (wanted.get(aspect), found.get(aspect))
    return unequal
