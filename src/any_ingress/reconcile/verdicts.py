"""Turns what happened to a consumer's routes into what it is told."""

import dataclasses
from collections.abc import Collection

from ingress_routes.wire import WHOLE_REQUEST

from ..admission import Decision, Policy
from ..model import Problem, Reply, ResolvedRoute, Verdict
from .apply import NO_ADDRESS, Delivery

Services = Collection[tuple[str, str]]


def answer(key: str, policy: Policy, delivery: Delivery, unready: Services) -> Reply:
    """`unready` has the namespace and name of each Service that has no ready endpoint."""
    outcomes, verdicts, cas = delivery.outcomes[key], [], []
    for name, outcome in outcomes.items():
        verdict, resolved = _verdict(name, outcome, policy, delivery, unready), outcome.serving
        site = resolved.site if resolved and resolved.route.tls else None
        choice = site and delivery.choices.get(site.name)
        if site and choice and (certificate := choice.certificate):
            cas.append(certificate.ca)
            note = "; ".join(filter(None, (verdict.note, choice.note)))
            detail = choice.problem.detail if choice.problem else ""
            verdict = dataclasses.replace(verdict, note=note, detail=detail)
            if site.name not in delivery.blockers.failed:
                verdict = dataclasses.replace(
                    verdict,
                    fingerprint=certificate.fingerprint,
                    expires=f"{certificate.not_after:%Y-%m-%dT%H:%M:%SZ}",
                )
        verdicts.append(verdict)
    # The first verdict gives plain `ingress` its URL, which an unreadable edit must not withdraw.
    verdicts.sort(key=lambda verdict: verdict.name == WHOLE_REQUEST)
    app = next((o.serving.requested.app for o in outcomes.values() if o.serving), "")
    return Reply(app, tuple(verdicts), "".join(dict.fromkeys(cas)))


def _verdict(
    name: str, outcome: Decision, policy: Policy, delivery: Delivery, unready: Services
) -> Verdict:
    if (resolved := outcome.serving) is None:
        return Verdict(name, problem=outcome.problem)
    url = policy.url(resolved)
    problem = outcome.problem or _late_problem(resolved, url, delivery, unready)
    return Verdict(name, url, problem, resolved.note)


def _late_problem(
    resolved: ResolvedRoute, url: str | None, delivery: Delivery, unready: Services
) -> Problem | None:
    if url is None:
        return Problem.ours(NO_ADDRESS)
    if rejection := delivery.rejections.get(resolved.name):
        return Problem("invalid", f"the controller rejected this route: {rejection}")
    if (resolved.namespace, resolved.name) in unready:
        return Problem("no-backend", f"no pod of {resolved.requested.app} is ready")
    return None
