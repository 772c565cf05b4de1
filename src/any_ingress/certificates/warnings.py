"""Says why clients may refuse a certificate that every controller can load."""

import datetime

from . import Certificate

NOTICE = datetime.timedelta(days=14)


def warnings_for(
    certificate: Certificate, now: datetime.datetime, is_renewed: bool
) -> tuple[str, ...]:
    """`is_renewed` says that we have its CA renew it, once two thirds of its life are over."""
    warnings = []
    if not certificate.ca:
        warnings.append(
            "the certificate comes without its issuer's, so clients may refuse it: "
            "add the rest of its chain"
        )
    if certificate.expires < certificate.not_after and certificate.expires - now < NOTICE:
        warnings.append(f"an issuer in the certificate's chain {_ends(certificate.expires, now)}")
    notice = NOTICE
    if is_renewed:
        notice = min(NOTICE, (certificate.not_after - certificate.not_before) / 4)
    if certificate.not_after - now < notice:
        warnings.append(f"the certificate {_ends(certificate.not_after, now)}")
    return tuple(warnings)


def _ends(end: datetime.datetime, now: datetime.datetime) -> str:
    return f"{'expires' if now < end else 'expired'} on {end:%Y-%m-%d}"
