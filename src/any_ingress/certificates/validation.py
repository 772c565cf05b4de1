"""What a certificate must be like for every controller to load it.

A proxy that cannot load one may reject its whole configuration, everyone's routes with it.
"""

from collections.abc import Sequence

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from cryptography.hazmat.primitives.asymmetric.types import PrivateKeyTypes, PublicKeyTypes
from cryptography.x509.oid import PublicKeyAlgorithmOID, SignatureAlgorithmOID

_KEY_TYPES = (PublicKeyAlgorithmOID.RSAES_PKCS1_v1_5, PublicKeyAlgorithmOID.EC_PUBLIC_KEY)
_SIGNATURES = (
    SignatureAlgorithmOID.RSA_WITH_SHA256,
    SignatureAlgorithmOID.RSA_WITH_SHA384,
    SignatureAlgorithmOID.RSA_WITH_SHA512,
    SignatureAlgorithmOID.RSASSA_PSS,
    SignatureAlgorithmOID.ECDSA_WITH_SHA256,
    SignatureAlgorithmOID.ECDSA_WITH_SHA384,
    SignatureAlgorithmOID.ECDSA_WITH_SHA512,
    SignatureAlgorithmOID.ED25519,
    SignatureAlgorithmOID.ED448,
)


def objection(chain: Sequence[x509.Certificate], key: PrivateKeyTypes) -> str | None:
    """Name what is unfit in a chain, leaf first, or in the leaf's key."""
    leaf = chain[0]
    if leaf.public_key_algorithm_oid not in _KEY_TYPES or not _is_servable(key):
        return "a key that is neither RSA of 2048 to 8192 bits nor P-256 or P-384"
    if isinstance(key, rsa.RSAPrivateKey) and not _is_consistent(key):
        return "a damaged key"
    # OpenSSL, and so HAProxy, loads neither of these.
    if any(_is_weak(issuer.public_key()) for issuer in chain[1:]):
        return "an issuer whose key is too short"
    if any(map(is_weakly_signed, chain)):
        return "a certificate whose signature is weaker than SHA-256"
    # Envoy loads neither of these.
    for extension in (extension.value for extension in leaf.extensions):
        if isinstance(extension, x509.TLSFeature):
            return "a certificate that demands OCSP stapling"
        signs_only = isinstance(key, ec.EllipticCurvePrivateKey)
        if isinstance(extension, x509.KeyUsage) and signs_only and not extension.digital_signature:
            return "a certificate whose key usage lacks digital signature"
    return None


def is_weakly_signed(certificate: x509.Certificate) -> bool:
    return certificate.signature_algorithm_oid not in _SIGNATURES


def _is_servable(key: PrivateKeyTypes) -> bool:
    if isinstance(key, ec.EllipticCurvePrivateKey):
        return key.curve.name in ("secp256r1", "secp384r1")
    return isinstance(key, rsa.RSAPrivateKey) and 2048 <= key.key_size <= 8192


def _is_weak(key: PublicKeyTypes) -> bool:
    if isinstance(key, ec.EllipticCurvePublicKey):
        return key.key_size < 256
    return getattr(key, "key_size", 2048) < 2048


def _is_consistent(key: rsa.RSAPrivateKey) -> bool:
    numbers = key.private_numbers()
    p, q, d, e = numbers.p, numbers.q, numbers.d, numbers.public_numbers.e
    return (
        min(p, q) > 1
        and p * q == numbers.public_numbers.n
        and (d * e % (p - 1), d * e % (q - 1), numbers.iqmp * q % p) == (1, 1, 1)
        and (numbers.dmp1, numbers.dmq1) == (d % (p - 1), d % (q - 1))
    )
