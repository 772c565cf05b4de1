"""Reads what cert-manager has made of one host's Certificate."""

import datetime

from ..model import Manifest, Problem, secret_text
from ..model.cert_manager import condition
from . import Certificate, ClusterIssuer, pem
from .signing import problem

_MAX_DETAIL = 500


def progress(
    issuer: ClusterIssuer,
    host: str,
    order: Manifest | None,
    secret: Manifest | None,
    now: datetime.datetime,
) -> tuple[Certificate | None, Problem | None]:
    """Return the certificate that can be served, and why there is none or no newer one.

    `order` is our Certificate object, and `secret` the one that cert-manager fills for it.
    """
    issued = _issued(host, secret, now)
    served = issued if isinstance(issued, Certificate) else None
    if issuer.fault:
        return served, problem("the provider's cert-manager-issuer cannot issue", issuer.fault)

    issuing = condition(order or {}, "Issuing")
    if issuing.get("reason") == "Issued":
        issuing = {}
    said = issuing.get("message", "")[:_MAX_DETAIL]
    if issuing.get("status") == "False":
        return served, problem(f"cert-manager failed to get a certificate for {host}", said)
    if isinstance(issued, Problem):
        return None, issued
    if served and not issuing:
        return served, None

    # An order whose challenge cannot be reached never fails: cert-manager goes on checking.
    waiting = issuer.challenge_state(host)[:_MAX_DETAIL] if issuing else ""
    if served is None:
        message = f"cert-manager has not issued a certificate for {host} yet"
        return None, problem(message, waiting or said)
    if waiting:
        return served, problem(f"cert-manager has not renewed the certificate for {host}", waiting)
    return served, None


def _issued(
    host: str, secret: Manifest | None, now: datetime.datetime
) -> Certificate | Problem | None:
    if secret is None:
        return None
    try:
        found = pem.load_secret(secret_text(secret))
    except pem.PemError as error:
        return problem(f"cert-manager's Secret for {host} {error}")
    fault = found.fault(now, host)
    return problem(f"cert-manager's certificate {fault}") if fault else found
