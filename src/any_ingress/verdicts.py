"""Turns what happened to a consumer's routes into what it is told."""

import dataclasses
from collections.abc import Collection

from ingress_routes.wire import WHOLE_REQUEST

from .admission import Outcome, Policy
from .delivery import NO_ADDRESS, Delivery
from .model import Answer, Placement, Problem, Verdict

Services = Collection[tuple[str, str]]


def answer(key: str, policy: Policy, delivery: Delivery, unready: Services) -> Answer:
    """`unready` has the namespace and name of each Service that has no ready endpoint."""
    outcomes, verdicts, cas = delivery.outcomes[key], [], []
    for name, outcome in outcomes.items():
        verdict, placement = _verdict(name, outcome, policy, delivery, unready), outcome.serving
        site = placement.site if placement and placement.route.tls else None
        choice = site and delivery.choices.get(site.name)
        if site and choice and (certificate := choice.certificate):
            cas.append(certificate.ca)
            note = "; ".join(filter(None, (verdict.note, choice.note)))
            detail = choice.problem.detail if choice.problem else ""
            verdict = dataclasses.replace(verdict, note=note, detail=detail)
            if site.name not in delivery.obstacles.failed:
                verdict = dataclasses.replace(
                    verdict,
                    fingerprint=certificate.fingerprint,
                    expires=f"{certificate.not_after:%Y-%m-%dT%H:%M:%SZ}",
                )
        verdicts.append(verdict)
    # The first verdict gives plain `ingress` its URL, which an unreadable edit must not withdraw.
    verdicts.sort(key=lambda verdict: verdict.name == WHOLE_REQUEST)
    app = next((o.serving.ask.app for o in outcomes.values() if o.serving), "")
    return Answer(app, tuple(verdicts), "".join(dict.fromkeys(cas)))


def _verdict(
    name: str, outcome: Outcome, policy: Policy, delivery: Delivery, unready: Services
) -> Verdict:
    if (placement := outcome.serving) is None:
        return Verdict(name, problem=outcome.problem)
    url = policy.url(placement)
    problem = outcome.problem or _late_problem(placement, url, delivery, unready)
    return Verdict(name, url, problem, placement.note)


def _late_problem(
    placement: Placement, url: str | None, delivery: Delivery, unready: Services
) -> Problem | None:
    if url is None:
        return Problem.ours(NO_ADDRESS)
    if rejection := delivery.rejections.get(placement.name):
        return Problem("invalid", f"the controller rejected this route: {rejection}")
    if (placement.namespace, placement.name) in unready:
        return Problem("no-backend", f"no pod of {placement.ask.app} is ready")
    return None
