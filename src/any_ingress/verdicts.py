"""Turns what happened to a consumer's routes into what it is told."""

import dataclasses
from collections.abc import Collection, Iterable

from ingress_routes.wire import WHOLE_REQUEST

from . import kinds
from .admission import Outcome, Policy
from .delivery import NO_ADDRESS, Delivery
from .model import Answer, Consumer, Manifest, Placement, Problem, Verdict


def answer(
    consumer: Consumer, policy: Policy, delivery: Delivery, unready: Collection[tuple[str, str]]
) -> Answer:
    """`unready` has the namespace and name of each Service that has no ready endpoint."""
    verdicts, cas = [], []
    for name, outcome in delivery.outcomes[consumer.key].items():
        verdict = _verdict(name, outcome, policy, delivery, unready)
        placement = outcome.serving
        site = placement.site if placement and placement.route.tls else None
        choice = site and delivery.choices.get(site.name)
        if site and choice and (certificate := choice.certificate):
            cas.append(certificate.ca)
            kept = choice.problem and f"{choice.problem.in_full}; the last good one is served"
            verdict = dataclasses.replace(verdict, note=verdict.note or kept or "")
            if site.name not in delivery.obstacles.failed:
                verdict = dataclasses.replace(
                    verdict,
                    fingerprint=certificate.fingerprint,
                    expires=f"{certificate.not_after:%Y-%m-%dT%H:%M:%SZ}",
                )
        verdicts.append(verdict)
    # The first verdict gives plain `ingress` its URL, which an unreadable edit must not withdraw.
    verdicts.sort(key=lambda verdict: verdict.name == WHOLE_REQUEST)
    app = next(
        (o.serving.ask.app for o in delivery.outcomes[consumer.key].values() if o.serving), ""
    )
    return Answer(app, tuple(verdicts), "".join(dict.fromkeys(cas)))


def unready_services(slices: Iterable[Manifest]) -> set[tuple[str, str]]:
    """Find the Services that have endpoint slices but no ready endpoint in them.

    One that has no slice yet is too new to be judged.
    """
    ready: dict[tuple[str, str], bool] = {}
    for found in slices:
        metadata = found["metadata"]
        service = (metadata["namespace"], metadata["labels"].get(kinds.SLICE_SERVICE_LABEL))
        ready[service] = ready.get(service, False) or any(
            map(is_ready, found.get("endpoints") or ())
        )
    return {service for service, any_ready in ready.items() if not any_ready}


def is_ready(endpoint: Manifest) -> bool:
    return endpoint.get("conditions", {}).get("ready") is not False


def _verdict(
    name: str,
    outcome: Outcome,
    policy: Policy,
    delivery: Delivery,
    unready: Collection[tuple[str, str]],
) -> Verdict:
    if (placement := outcome.serving) is None:
        return Verdict(name, problem=outcome.problem)
    url = policy.url(placement)
    problem = outcome.problem or _late_problem(placement, url, delivery, unready)
    return Verdict(name, url, problem, placement.note)


def _late_problem(
    placement: Placement, url: str | None, delivery: Delivery, unready: Collection[tuple[str, str]]
) -> Problem | None:
    if url is None:
        return Problem.ours(NO_ADDRESS)
    if rejection := delivery.rejections.get(placement.name):
        return Problem("invalid", f"the controller rejected this route: {rejection}")
    if (placement.namespace, placement.name) in unready:
        return Problem("no-backend", f"no pod of {placement.ask.app} is ready")
    return None
