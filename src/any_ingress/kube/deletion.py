"""The order in which our objects are deleted, so that no guard opens and no request fails."""

from collections.abc import Iterable

from ..model import Manifest, kinds, names
from ..model.kinds import Kind

Item = tuple[Kind, Manifest]


def in_steps(unwanted: list[Item]) -> list[list[Item]]:
    """Divide objects into steps. A controller must see each step before the next is taken.

    Guards go after open routes, and the narrowest last of all, so that no wider route outlives
    one. Passive objects follow them all, once the controller has stopped using them. So does a
    site that loses a guard, whose objects may name its certificate.
    """
    loses_guard = any(_guard_rank(manifest) for _, manifest in unwanted)
    unguarded, guards, last = [], [], []
    for kind, manifest in sorted(unwanted, key=lambda item: _guard_rank(item[1])):
        if is_passive(kind, manifest) or (loses_guard and _is_of_site(manifest)):
            last.append((kind, manifest))
        elif _guard_rank(manifest):
            guards.append((kind, manifest))
        else:
            unguarded.append((kind, manifest))

    steps = [unguarded + guards]
    if guards and any(_is_of_route(manifest) for _, manifest in unguarded):
        steps = [unguarded, guards]
    steps = [part for step in steps for part in _lower_first(step)]
    if last:
        steps.append(last)
    return steps


def _lower_first(step: list[Item]) -> list[list[Item]]:
    """Let an upper object outlive those below it, which might serve again for a moment.

    A holder that is removed has no pods left, and only its upper route passes over to the canary.
    """
    upper_kinds = {
        route_of(manifest): kind
        for kind, manifest in step
        if names.UPPER_ANNOTATION in manifest["metadata"].get("annotations", ())
    }
    lower, rest = [], []
    for kind, manifest in step:
        is_lower = upper_kinds.get(route_of(manifest), kind) != kind
        (lower if is_lower else rest).append((kind, manifest))
    return [lower, rest] if lower else [rest]


def moves_a_secret(wanted: Iterable[Manifest], unwanted: Iterable[Item]) -> bool:
    """Say whether a Secret goes from one namespace, and is wanted in another."""
    return bool(_secret_names(wanted) & _secret_names(manifest for _, manifest in unwanted))


def is_passive(kind: Kind, manifest: Manifest) -> bool:
    """Say whether this is a route's object that does nothing until another one names it."""
    return kind.passive and _is_of_route(manifest)


def is_active(kind: Kind, manifest: Manifest) -> bool:
    return not kind.passive and _is_of_route(manifest)


def route_of(manifest: Manifest) -> tuple[str, str | None]:
    """Return the values of an object's owner and route labels."""
    labels = manifest["metadata"]["labels"]
    return labels[names.OWNER_LABEL], labels.get(names.ROUTE_LABEL)


def _is_of_route(manifest: Manifest) -> bool:
    return names.ROUTE_LABEL in manifest["metadata"]["labels"]


def _is_of_site(manifest: Manifest) -> bool:
    owner = manifest["metadata"]["labels"][names.OWNER_LABEL]
    return not _is_of_route(manifest) and owner != names.PROVIDER_OWNER


def _secret_names(objects: Iterable[Manifest]) -> set[str]:
    return {item["metadata"]["name"] for item in objects if item["kind"] == kinds.SECRET.name}


def _guard_rank(manifest: Manifest) -> int:
    rank = manifest["metadata"]["labels"].get(names.GUARD_LABEL, "")
    return int(rank) if rank.isdecimal() else 0
