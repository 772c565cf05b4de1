"""Says why the controller answered as it did."""

import dataclasses
import datetime
from collections.abc import Sequence

from ...model import ResolvedRoute
from .dial import ANSWER_SECONDS, Failure, Outcome
from .front import is_among
from .tree import Link
from .urls import Arrival

REDIRECTS: tuple[int, ...] = (301, 302, 307, 308)

_NOT_LOADED = "if that lasts, read the controller's log"


@dataclasses.dataclass(frozen=True)
class Finding:
    """A sentence on one answer, and whether that answer shows a fault."""

    text: str
    is_fault: bool = False


@dataclasses.dataclass(frozen=True)
class Exchange:
    """A request for a served route, through the controller and straight to the pods.

    Attributes:
        resolved: The route.
        arrival: The request.
        outcome: What the controller did.
        pods: What the pods did.
        path: The path that the pods were asked for.
    """

    resolved: ResolvedRoute
    arrival: Arrival
    outcome: Outcome
    pods: Sequence[Outcome]
    path: str


def handshake(exchange: Exchange, fingerprint: str, now: datetime.datetime) -> Link | None:
    """Judge the certificate that was shown. `fingerprint` is of the one in the site's Secret."""
    der, route, host = exchange.outcome.certificate, exchange.resolved.route, exchange.arrival.host
    if der is None:
        return None
    from ...certificates.presented import presented

    shown = presented(der)
    if shown is None:
        return Link("handshake: unreadable certificate", "the certificate cannot be read")
    names = ", ".join(shown.names[:3]) or "no name"
    link = Link(f"handshake: sha256 {shown.fingerprint}, for {names}")
    fault = shown.fault(now, host)
    if route.protocol == "tls":
        theirs = [pod.certificate for pod in exchange.pods if pod.certificate]
        if fault and theirs and der not in theirs:
            link.fault = f"the controller ends TLS itself, with a certificate that {fault}"
        elif fault:
            link.fault = f"the application's own certificate {fault}"
    elif not route.tls:
        link.fault = _no_tls(exchange)
    elif fingerprint not in ("", shown.fingerprint) and (fault or route.host == host):
        link.fault = (
            f"the controller shows a certificate for {names}, and has not loaded the route's; "
            f"{_NOT_LOADED}"
        )
    elif fault:
        link.fault = f"the certificate is for {names}, and {fault}"
    return link


def explain(exchange: Exchange) -> Finding:
    outcome, route, scheme = exchange.outcome, exchange.resolved.route, exchange.arrival.scheme
    if outcome.failure:
        return _explain_failure(exchange)
    if route.protocol == "tls" and scheme == "http":
        return Finding("the route passes TLS through, and so serves only https", True)
    if outcome.status is None:
        return Finding(f"the controller {outcome.text}")
    if scheme == "https" and not route.tls and outcome.status >= 400:
        return Finding(_no_tls(exchange), True)
    if scheme == "http" and route.tls and route.public_port:
        return Finding(f"port {route.public_port} serves only https", True)

    own = _own_answers(exchange)
    if outcome.status in own:
        return Finding(own[outcome.status], outcome.status >= 500)
    if own and outcome.status not in (403, 429):
        status = next(iter(own))
        text = f"the controller should answer {status}, and has not loaded the route as it is now"
        return Finding(f"{text}; {_NOT_LOADED}", True)
    return _explain_status(exchange, outcome.status)


def controller_failure(outcome: Outcome) -> Finding:
    """Explain a failure that is no particular route's."""
    if outcome.failure in (Failure.REFUSED, Failure.UNREACHABLE):
        return Finding(f"the controller {outcome.text}, so it is down: see juju status", True)
    return Finding(f"the controller {outcome.text}", outcome.failure is not Failure.UNSENT)


def _explain_failure(exchange: Exchange) -> Finding:
    outcome, route = exchange.outcome, exchange.resolved.route
    if outcome.failure is Failure.SILENT:
        return Finding(f"no answer came in {ANSWER_SECONDS} s", True)
    if outcome.failure not in (Failure.CLOSED, Failure.HANDSHAKE):
        return controller_failure(outcome)
    if route.protocol in ("tcp", "tls") and _is_kept_out(exchange):
        return Finding(_kept_out(exchange))
    if exchange.arrival.scheme == "https" and not route.tls and route.protocol != "tls":
        return Finding(_no_tls(exchange), True)
    return Finding(f"the controller {outcome.text}; {_NOT_LOADED}", True)


def _own_answers(exchange: Exchange) -> dict[int, str]:
    """Return the statuses of which the controller must give one in place of the application's."""
    resolved, route, answers = exchange.resolved, exchange.resolved.route, {}
    if resolved.answer and resolved.answer.location:
        answers[resolved.answer.status] = f"the route redirects to {exchange.outcome.location}"
    elif resolved.answer:
        answers[resolved.answer.status] = "the route is closed"
    elif route.redirect and exchange.arrival.scheme == "http":
        answers = dict.fromkeys(REDIRECTS, "the route redirects to HTTPS")
    if _is_kept_out(exchange):
        answers[403] = _kept_out(exchange)
    elif route.client_ca_secret:
        answers[403] = "client-ca-secret asks for a client certificate, and trace has none"
    if route.basic_auth_secret:
        answers[401] = "basic-auth-secret asks for a password, and trace sends none"
    return answers


def _explain_status(exchange: Exchange, status: int) -> Finding:
    resolved, route = exchange.resolved, exchange.resolved.route
    direct = {pod.status for pod in exchange.pods if pod.status}
    if status in direct and status == 404:
        text = f"the application itself answers 404 for {exchange.path}"
        if route.path != "/" and not route.rewrite:
            text += f"; if it does not expect the prefix {route.path}, set rewrite to /"
        return Finding(text, True)
    if resolved.forward_auth and status not in direct and 300 <= status <= 403:
        return Finding("the forward-auth service asks for a login, and trace has none")
    if status in direct or status < 400:
        return Finding("the application answers", status >= 500)
    if status == 429 and route.rate_limit:
        return Finding("rate-limit has turned the request away")
    if not direct:
        text = "that is the controller's answer or the application's: no pod gave a status"
        return Finding(text, status == 404 or status >= 500)

    theirs = f"the pods answer {', '.join(map(str, sorted(direct)))}"
    if status == 403:
        return Finding(f"{theirs}, but this path could get past a guard on the host", True)
    if status == 404:
        return Finding(
            f"{theirs}, so the controller has not loaded the route; {_NOT_LOADED}", True
        )
    if status >= 500:
        text = f"{theirs}, so the controller does not know of them yet; {_NOT_LOADED}"
        return Finding(text, True)
    return Finding(f"{theirs}, so the controller has turned the request away", True)


def _is_kept_out(exchange: Exchange) -> bool:
    allowed, source = exchange.resolved.route.allow_from, exchange.outcome.source
    return bool(allowed and source and not is_among(source, allowed))


def _kept_out(exchange: Exchange) -> str:
    return f"allow-from does not have {exchange.outcome.source}, from which trace connects"


def _no_tls(exchange: Exchange) -> str:
    return f"the route has no TLS: use http://{exchange.arrival.host}, or set tls"
