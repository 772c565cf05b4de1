"""The apply and prune stages: writes a plan's objects, and then deletes our other ones."""

import contextlib
import dataclasses
from collections.abc import Mapping

from ..admission import Blockers
from ..kube.errors import RejectedError
from ..kube.inventory import Inventory, Leftovers, every_kind, kinds_of
from ..model import Problem, names
from ..rendering.plan import Batch, Plan
from .prepare import Prepared
from .read import Inputs

# Each guard inside another guard may take one, and a hook must not wait without a bound.
_MAX_PAUSES = 3


@dataclasses.dataclass(frozen=True)
class Applied:
    """What went wrong in applying a plan, by the name of the route or site.

    Attributes:
        failed: Why the API server did not take its objects.
        rejections: What the controller has said against its objects.
    """

    failed: Mapping[str, Problem] = dataclasses.field(default_factory=dict)
    rejections: Mapping[str, str] = dataclasses.field(default_factory=dict)


def apply(plan: Plan, inventory: Inventory, inputs: Inputs, blockers: Blockers) -> Applied:
    """Write each batch, as far as the API server takes it.

    A batch that failed in an earlier hook gets a dry run first. Otherwise every hook would apply
    half of it, and then put the previous version back.
    """
    failed: dict[str, Problem] = {}
    failed_before = inputs.failed_before()
    for batch in plan:
        if batch.name in failed_before and batch.name not in blockers.failed:
            try:
                for manifest in batch.objects:
                    inventory.apply(manifest, dry_run=True)
            except RejectedError as error:
                failed[batch.name] = error.as_problem(inventory.provider.namespace)
    if failed:
        return Applied(failed)

    growing = set()
    for batch in plan:
        if batch.route and not all(map(inventory.has, batch.objects)):
            growing.add(batch.name)

    listeners = [batch for batch in plan if not batch.route and _lacks_service(batch, inventory)]
    if _create_passive_objects(listeners, inventory):
        inventory.pause()  # A listener that came before its certificate would be dropped for good.

    rejections, new_guards, pauses, routes_reached = {}, False, 0, False
    for batch in plan:
        if batch.route and not routes_reached:
            routes_reached = True
            ahead = [b for b in plan if b.name in growing and b.site not in failed]
            if _create_passive_objects(ahead, inventory) and _must_wait(ahead, inputs):
                inventory.pause()
        if (batch.is_guard or batch.is_wider) and batch.name in growing:
            if batch.is_wider and new_guards and pauses < _MAX_PAUSES:
                inventory.pause()  # The controller must see a guard before any route around it.
                new_guards, pauses = False, pauses + 1
            new_guards = new_guards or batch.is_guard
        if batch.site in failed and batch.site not in blockers.failed:
            continue  # The next round decides which version of this route can be served.
        try:
            written = [inventory.apply(manifest) for manifest in batch.objects]
        except RejectedError as error:
            failed[batch.name] = error.as_problem(inventory.provider.namespace)
            continue
        for live in written:
            rejection = inventory.controller.rejection(live)
            if batch.route and rejection:
                rejections[batch.name] = rejection
    return Applied(failed, rejections)


def _lacks_service(batch: Batch, inventory: Inventory) -> bool:
    return any(each["kind"] == "Service" and not inventory.has(each) for each in batch.objects)


def _must_wait(routes: Plan, inputs: Inputs) -> bool:
    """Say whether the controller must see these routes' passive objects before the routes.

    Otherwise a route fails for a moment. That harms nobody if it takes no other route's requests
    and its URL is not yet known, as with a new consumer that has no rival.
    """
    return bool(inputs.records) or not all(batch.may_come_early for batch in routes)


def _create_passive_objects(batches: Plan, inventory: Inventory) -> bool:
    """Create the Services and the like that other objects will name. Say if there were any."""
    created = False
    for batch in batches:
        # The inventory raises the same error when the batch's turn comes.
        with contextlib.suppress(RejectedError):
            for manifest in batch.objects:
                is_sites = not batch.route and manifest["kind"] in ("Secret", "Service")
                if (is_sites or inventory.is_passive(manifest)) and not inventory.has(manifest):
                    inventory.apply(manifest)
                    created = True
    return created


def prune(prepared: Prepared, inputs: Inputs, plan: Plan, applied: Applied) -> Leftovers:
    """Delete the objects in scope that are not wanted, unless their replacements failed."""
    wanted = list(prepared.objects)
    spared: set[tuple[str, str | None]] = {(names.CONTROLLER_OWNER, None)}  # See deploy.py.
    if prepared.failures:
        spared.add((names.PROVIDER_OWNER, None))
    for batch in plan:
        wanted += batch.objects
        if batch.name in applied.failed:
            spared.add((batch.owner, batch.route))

    if inputs.complete:
        among = every_kind()
    else:
        recorded = inputs.recorded_kinds()
        among = [kind for kind in kinds_of(inputs.policy.controller) if kind.name in recorded]
    return prepared.inventory.prune(among, wanted, spared)
