"""Lets several controllers stand as one, while a swap has units that run each."""

import functools
from collections.abc import Mapping
from typing import TypeVar

from ..model import Manifest, Provider, ResolvedRoute
from ..model.kinds import Kind
from . import Controller, Workload, load

T = TypeVar("T")


@functools.cache
def combined(*names: str) -> Controller:
    """Return a controller that serves what all of these do, and writes the objects of each."""
    parts = tuple(map(load, names))

    class Combined(Controller):
        name = " or ".join(names)
        kinds = _joined([part.kinds for part in parts])
        provider_kinds = _joined([part.provider_kinds for part in parts])
        needs_default_certificate = any(part.needs_default_certificate for part in parts)
        pause_factor = max(part.pause_factor for part in parts)
        annotation_domains = _joined([part.annotation_domains for part in parts])

        @property
        def members(self) -> tuple[Controller, ...]:
            return parts

        def workload(self, provider: Provider, unit: str, address: str) -> Workload:
            raise TypeError("a unit runs only one of the members")

        def obeyed(self, provider: Provider) -> Mapping[Kind, str]:
            tests: dict[Kind, list[str]] = {}
            for part in parts:
                for kind, test in part.obeyed(provider.for_controller(part.name)).items():
                    tests.setdefault(kind, []).append(f"({test})")
            return {kind: " || ".join(choices) for kind, choices in tests.items()}

        def unsupported(self, resolved: ResolvedRoute, provider: Provider) -> str | None:
            return next(filter(None, (p.unsupported(resolved, provider) for p in parts)), None)

        def can_exclude(self, provider: Provider) -> bool:
            return all(part.can_exclude(provider) for part in parts)

        def caveat(self, resolved: ResolvedRoute) -> str:
            return next(filter(None, (part.caveat(resolved) for part in parts)), "")

        def rejection(self, live: Manifest) -> str | None:
            return next(filter(None, (part.rejection(live) for part in parts)), None)

    return Combined()


def _joined(tuples: list[tuple[T, ...]]) -> tuple[T, ...]:
    """Join them with no repeats, so that each item stays after all those that came before it."""
    joined: list[T] = []
    for items in tuples:
        place = len(joined)
        for item in reversed(items):
            if item in joined:
                place = joined.index(item)
            else:
                joined.insert(place, item)
    return tuple(joined)
