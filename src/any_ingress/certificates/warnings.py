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
    notice = NOTICE
    if is_renewed:
        notice = min(NOTICE, (certificate.not_after - certificate.not_before) / 4)
    if certificate.not_after - now < notice:
        verb = "expires" if now < certificate.not_after else "expired"
        warnings.append(f"the certificate {verb} on {certificate.not_after:%Y-%m-%d}")
    return tuple(warnings)
