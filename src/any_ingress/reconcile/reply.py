"""The reply stage: turns what happened to each consumer's routes into what it is told."""

import dataclasses
from collections.abc import Collection, Mapping

from ingress_routes.wire import WHOLE_REQUEST

from ..admission import Decision, Decisions, Policy, root_url_for
from ..certificates import Choice
from ..model import NO_ADDRESS, Consumer, Problem, Reply, ResolvedRoute, Verdict
from ..model.verdict import CONTROLLER_DOWN
from .apply import Applied
from .confirm import Confirmed

Services = Collection[tuple[str, str]]


def replies_to(
    policy: Policy,
    consumers: Mapping[str, Consumer],
    decisions: Decisions,
    choices: Mapping[str, Choice],
    applied: Applied,
    unready: Services,
    confirmed: Confirmed | None = None,
) -> dict[str, Reply]:
    """`unready` has the namespace and name of each Service that has no ready endpoint."""
    replies, confirmed = {}, confirmed or Confirmed()
    for key, consumer in consumers.items():
        reply = _reply(policy, decisions.get(key, {}), choices, applied, unready, confirmed)
        root_url = root_url_for(policy, decisions.get(key, {}).values())
        replies[key] = dataclasses.replace(reply, answers=consumer.digest, root_url=root_url)
    return replies


def _reply(
    policy: Policy,
    routes: Mapping[str, Decision],
    choices: Mapping[str, Choice],
    applied: Applied,
    unready: Services,
    confirmed: Confirmed,
) -> Reply:
    model, app, verdicts, cas = "", "", [], []
    for name, decision in routes.items():
        serving = decision.reached
        if serving is None:
            verdicts.append(Verdict(name, problem=decision.problem))
            continue
        model, app = model or serving.requested.model, app or serving.requested.app
        url = policy.url(serving) or _url_at(policy, serving, confirmed)
        problem = decision.problem or confirmed.unserved.get(serving.name)
        problem = problem or _late_problem(serving, url, applied, unready)
        if policy.provider.is_down:
            problem = problem or CONTROLLER_DOWN
        verdict = Verdict(name, url, problem, serving.note)
        if serving.site and serving.route.tls:
            choice = choices.get(serving.site.name, Choice())
            if choice.certificate:
                cas.append(choice.certificate.ca)
                verdict = _with_certificate(verdict, choice, serving.site.name in applied.failed)
        verdicts.append(verdict)
    # The first verdict gives plain `ingress` its URL, which an unreadable edit must not withdraw.
    verdicts.sort(key=lambda verdict: verdict.name == WHOLE_REQUEST)
    return Reply(app, tuple(verdicts), "".join(dict.fromkeys(cas)), model=model)


def _url_at(policy: Policy, serving: ResolvedRoute, confirmed: Confirmed) -> str | None:
    """Return the URL of a route with no host, at the address of the Gateway made for those."""
    provider = dataclasses.replace(policy.provider, address=confirmed.addresses.get(serving.name))
    return dataclasses.replace(policy, provider=provider).url(serving)


def _late_problem(
    serving: ResolvedRoute, url: str | None, applied: Applied, unready: Services
) -> Problem | None:
    """Say what keeps a route from working although its objects are written."""
    if url is None:
        return NO_ADDRESS
    if serving.name in applied.rejections:
        rejection = applied.rejections[serving.name]
        return Problem("invalid", f"the controller rejected this route: {rejection}")
    for backend in serving.backends:
        if (backend.namespace, backend.service) in unready:
            return Problem("no-backend", f"no pod of {backend.app} is ready")
    return None


def _with_certificate(verdict: Verdict, choice: Choice, unwritten: bool) -> Verdict:
    """Describe the site's certificate. One that could not be written is not being served."""
    assert choice.certificate
    verdict = dataclasses.replace(
        verdict,
        note="; ".join(filter(None, (verdict.note, choice.note))),
        detail=choice.problem.detail if choice.problem else "",
    )
    if unwritten:
        return verdict
    return dataclasses.replace(
        verdict,
        fingerprint=choice.certificate.fingerprint,
        expires=f"{choice.certificate.expires:%Y-%m-%dT%H:%M:%SZ}",
    )
