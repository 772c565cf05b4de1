"""Finds certificates and keys in PEM text, in whatever order they came."""

import re
from collections.abc import Iterable

from cryptography import x509
from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from cryptography.hazmat.primitives.asymmetric.types import PrivateKeyTypes

from . import Certificate

MAX_BLOCKS = 512
MAX_CHAIN = 8

_BLOCK = re.compile(r"-----BEGIN ([A-Z ]{1,40})-----([A-Za-z0-9+/=\s]*)-----END \1-----")
_UNREADABLE = (
    ValueError,
    TypeError,
    UnsupportedAlgorithm,
    x509.DuplicateExtension,
    x509.InvalidVersion,
    x509.UnsupportedGeneralNameType,
)


class PemError(ValueError):
    """Text with no usable certificate. The message finishes a sentence about where it was."""


def load_all(text: str) -> tuple[list[Certificate], int]:
    """Return each certificate whose key is there, and the number of leaves that have none."""
    try:
        certificates, keys = certificates_in(text), _keys_in(text)
        if not certificates:
            raise PemError("has no PEM certificate")
        if not keys:
            raise PemError("has no unencrypted PEM private key")
        paired = {
            c: key for c in certificates for key in keys if c.public_key() == key.public_key()
        }
        if not paired:
            raise PemError("has a key that does not match its certificate")
        issuers = {c.issuer for c in certificates if c.issuer != c.subject}
        keyless = [c for c in certificates if c not in paired and c.subject not in issuers]
        found = [describe(leaf, key, certificates) for leaf, key in paired.items()]
        return found, sum(bool(_names(c)) for c in keyless)
    except PemError:
        raise
    except _UNREADABLE:
        raise PemError("has a certificate or key that cannot be read") from None


def load(text: str) -> Certificate:
    return max(load_all(text)[0], key=lambda certificate: certificate.not_after)


def certificates_in(text: str) -> list[x509.Certificate]:
    blocks = _blocks(text, "CERTIFICATE")
    return list(dict.fromkeys(x509.load_pem_x509_certificate(block) for block in blocks))


def readable_certificates(text: str) -> list[str]:
    """Return each certificate in canonical PEM, or none if any of them cannot be read."""
    try:
        return [dump(certificate) for certificate in certificates_in(text)]
    except _UNREADABLE:
        return []


def describe(
    leaf: x509.Certificate, key: PrivateKeyTypes, others: list[x509.Certificate]
) -> Certificate:
    chain = [leaf]
    while len(chain) < MAX_CHAIN and (
        issuer := next((c for c in others if c not in chain and _issued(chain[-1], c)), None)
    ):
        chain.append(issuer)
    return Certificate(
        chain="".join(map(dump, chain)),
        key=dump_key(key),
        names=_names(leaf),
        common_names=_common_names(leaf),
        not_before=leaf.not_valid_before_utc,
        not_after=leaf.not_valid_after_utc,
        fingerprint=leaf.fingerprint(hashes.SHA256()).hex(),
        ca=dump(chain[-1]) if chain[-1].issuer == chain[-1].subject else "",
    )


def dump(item: x509.Certificate | x509.CertificateSigningRequest) -> str:
    return item.public_bytes(serialization.Encoding.PEM).decode()


def dump_key(key: PrivateKeyTypes) -> str:
    return key.private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.PKCS8,
        serialization.NoEncryption(),
    ).decode()


def _keys_in(text: str) -> list[PrivateKeyTypes]:
    # Checking an RSA key's primes takes tens of milliseconds, and these keys are never used here.
    keys = [
        serialization.load_pem_private_key(block, None, unsafe_skip_rsa_key_validation=True)
        for block in _blocks(text, "PRIVATE KEY", "RSA PRIVATE KEY", "EC PRIVATE KEY")
    ]
    if not all(map(_is_servable, keys)):
        raise PemError("has a key that is neither RSA of 2048 bits or more nor P-256 or P-384")
    return keys


def _is_servable(key: PrivateKeyTypes) -> bool:
    # A proxy that cannot load one key may reject its whole configuration, everyone's routes too.
    if isinstance(key, ec.EllipticCurvePrivateKey):
        return key.curve.name in ("secp256r1", "secp384r1")
    if not isinstance(key, rsa.RSAPrivateKey) or not 2048 <= key.key_size <= 8192:
        return False
    numbers = key.private_numbers()
    p, q, d, e = numbers.p, numbers.q, numbers.d, numbers.public_numbers.e
    return (
        min(p, q) > 1
        and p * q == numbers.public_numbers.n
        and (d * e % (p - 1), d * e % (q - 1), numbers.iqmp * q % p) == (1, 1, 1)
        and (numbers.dmp1, numbers.dmq1) == (d % (p - 1), d % (q - 1))
    )


def _blocks(text: str, *labels: str) -> list[bytes]:
    blocks = [block for block in _BLOCK.finditer(text) if block[1] in labels]
    if len(blocks) > MAX_BLOCKS:
        raise PemError(f"has more than {MAX_BLOCKS} certificates or keys")
    return ["\n".join(map(str.strip, block[0].splitlines())).encode() for block in blocks]


def _issued(certificate: x509.Certificate, issuer: x509.Certificate) -> bool:
    try:
        certificate.verify_directly_issued_by(issuer)
    except (InvalidSignature, *_UNREADABLE):
        return False
    return True


def _names(certificate: x509.Certificate) -> tuple[str, ...]:
    try:
        names = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    except x509.ExtensionNotFound:
        return ()
    found = [*names.get_values_for_type(x509.DNSName), *names.get_values_for_type(x509.IPAddress)]
    return _canonical(found)


def _common_names(certificate: x509.Certificate) -> tuple[str, ...]:
    common = certificate.subject.get_attributes_for_oid(x509.NameOID.COMMON_NAME)
    return _canonical(a.value for a in common if "." in (n := str(a.value)) and " " not in n)


def _canonical(names: Iterable[object]) -> tuple[str, ...]:
    return tuple(sorted({str(name).lower().removesuffix(".") for name in names}))
