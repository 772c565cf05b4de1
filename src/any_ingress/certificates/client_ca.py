"""Reads the CAs against which clients' certificates are verified."""

import ssl

from cryptography import x509
from cryptography.hazmat.primitives import serialization


class ClientCaError(ValueError):
    """Its message is the end of a sentence about the text, and never quotes it."""


def certificates_in(text: str) -> str:
    """Write the certificates out anew, so that nothing else, such as a key, is copied on."""
    try:
        certificates = x509.load_pem_x509_certificates(text.encode())
        names = [(each.subject, each.issuer) for each in certificates]  # These are parsed late.
    except (ValueError, TypeError, KeyError, x509.InvalidVersion):
        raise ClientCaError("is not one or more certificates in PEM") from None
    # Go trusts any certificate that it is given, and OpenSSL only a chain that ends in a root.
    if not {issuer for _, issuer in names} <= {subject for subject, _ in names}:
        raise ClientCaError("lacks the issuer of one of its certificates: add the root CA")
    encoded = [each.public_bytes(serialization.Encoding.PEM).decode() for each in certificates]
    bundle = "".join(dict.fromkeys(encoded))
    try:
        # A file that OpenSSL cannot load would keep a controller from taking anyone's changes.
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(cadata=bundle)
    except ssl.SSLError:
        raise ClientCaError("has a certificate that OpenSSL cannot read") from None
    return bundle
