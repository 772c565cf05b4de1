"""Reads the CAs against which clients' certificates are verified."""

from cryptography import x509
from cryptography.hazmat.primitives import serialization


class ClientCaError(ValueError):
    """Its message is the end of a sentence about the text, and never quotes it."""


def certificates_in(text: str) -> str:
    """Write the certificates out anew, so that nothing else, such as a key, is copied on."""
    try:
        certificates = x509.load_pem_x509_certificates(text.encode())
    except (ValueError, x509.InvalidVersion):
        raise ClientCaError("is not one or more certificates in PEM") from None
    # Go trusts any certificate that it is given, and OpenSSL only a chain that ends in a root.
    issuers = {certificate.subject for certificate in certificates}
    for certificate in certificates:
        if certificate.issuer not in issuers:
            raise ClientCaError("lacks the issuer of one of its certificates: add the root CA")
    encoded = [each.public_bytes(serialization.Encoding.PEM).decode() for each in certificates]
    return "".join(dict.fromkeys(encoded))
