"""Settles which certificate a host shows when another host's covers it too.

Traefik and HAProxy put all certificates in one pool, and choose by the names in them. Of two that
fit a host equally well they may show either, whichever we wrote for it. So we write only one.
"""

import collections
import dataclasses
import datetime
from collections.abc import Mapping

from ..model import Site, wildcard_over
from . import Certificate, Choice, Supplied

_Fitting = dict[Certificate, Choice]


def settle_overlaps(choices: Mapping[Site, Choice], now: datetime.datetime) -> dict[Site, Choice]:
    """Give a site another's `tls-secret` where that fits it as well as its own certificate."""
    # A route claims all the names in its tls-secret, so no other tenant has a site under them.
    by_name: dict[tuple[str, str], _Fitting] = collections.defaultdict(dict)
    for site, choice in choices.items():
        if choice.certificate and choice.source == "consumer":
            for name in choice.certificate.names:
                by_name[site.namespace, name].setdefault(choice.certificate, choice)

    fitting: dict[Site, _Fitting] = {}
    for site, choice in choices.items():
        if choice.certificate:
            fitting[site] = _best_fits(site, choice, by_name)
    _drop_the_needless(list(fitting.values()), now)

    settled = dict(choices)
    for site, fits in fitting.items():
        own = choices[site]
        if list(fits) == [own.certificate]:
            continue
        best = own if own.certificate in fits else fits[max(fits, key=_age)]
        note = f"it shows the certificate of another host, which also covers {site.host}"
        if len(fits) > 1:
            note = f"it may show the certificate of another host, which also covers {site.host}"
        # Its own order or signing request stays, for when the other no longer covers it.
        settled[site] = dataclasses.replace(
            best, request=own.request, order=own.order, warnings=(*best.warnings, note)
        )
    return settled


def mark_shadowed(choices: Mapping[Site, Choice], supplied: Supplied | None) -> dict[Site, Choice]:
    """Mark the sites to which OpenSSL's servers would show a wider certificate, for its key."""
    # All of the operator's count, since the sites that use them may be out of scope.
    certificates = [choice.certificate for choice in choices.values()]
    elliptic: set[str] = set()
    for certificate in (*certificates, *(supplied.certificates if supplied else ())):
        if certificate and certificate.is_elliptic:
            elliptic.update(certificate.names, certificate.common_names)
    marked = dict(choices)
    for site, choice in choices.items():
        is_rsa = choice.certificate and not choice.certificate.is_elliptic
        if is_rsa and site.host and elliptic & {site.host, wildcard_over(site.host)}:
            marked[site] = dataclasses.replace(choice, shadowed=True)
    return marked


def _best_fits(site: Site, own: Choice, by_name: Mapping[tuple[str, str], _Fitting]) -> _Fitting:
    """Return the certificates that name a host or, if none does, those that have its wildcard."""
    assert own.certificate
    for name in (site.host, wildcard_over(site.host)) if site.host else ():
        fits = dict(by_name.get((site.namespace, name), {}))
        if name in own.certificate.names:
            fits[own.certificate] = own
        if fits:
            return fits
    return {own.certificate: own}


def _drop_the_needless(fitting: list[_Fitting], now: datetime.datetime) -> None:
    """Take out each certificate whose hosts all have another that is valid, the oldest first."""
    hosts: dict[Certificate, list[_Fitting]] = collections.defaultdict(list)
    for fits in fitting:
        for certificate in fits:
            hosts[certificate].append(fits)
    for certificate in sorted(hosts, key=_age):
        spares = ([c for c in fits if c != certificate] for fits in hosts[certificate])
        if all(any(not spare.fault(now) for spare in some) for some in spares):
            for fits in hosts[certificate]:
                del fits[certificate]


def _age(certificate: Certificate) -> tuple[datetime.datetime, str]:
    return certificate.expires, certificate.fingerprint
