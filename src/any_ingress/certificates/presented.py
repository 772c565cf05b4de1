"""Reads the certificate that a server has shown in a handshake."""

import hashlib

from cryptography import x509

from . import Certificate, pem


def presented(der: bytes) -> Certificate | None:
    """Describe a leaf, with no key and no chain; None if it cannot be read."""
    try:
        leaf = x509.load_der_x509_certificate(der)
        names = pem.names_of(leaf)
        validity = (leaf.not_valid_before_utc, leaf.not_valid_after_utc)
    except (
        ValueError,
        x509.InvalidVersion,
        x509.DuplicateExtension,
        x509.UnsupportedGeneralNameType,
    ):
        return None
    return Certificate("", "", names, (), *validity, fingerprint=hashlib.sha256(der).hexdigest())
