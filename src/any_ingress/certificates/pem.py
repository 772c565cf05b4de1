"""Finds certificates and keys in PEM text, in whatever order they came."""

import re
from collections.abc import Iterable, Mapping

from cryptography import x509
from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.types import PrivateKeyTypes, PublicKeyTypes

from . import Certificate, validation

MAX_CHAIN = 8
MAX_BLOCKS = 32
"""In the text of one certificate, which a tenant may have written: each block costs time."""
MAX_BUNDLE_BLOCKS = 512

_BLOCK = re.compile(r"-----BEGIN ([A-Z ]{1,40})-----([A-Za-z0-9+/=\s]*)-----END \1-----")
_KEY_LABELS = ("PRIVATE KEY", "RSA PRIVATE KEY", "EC PRIVATE KEY")
_UNREADABLE = (
    ValueError,
    TypeError,
    UnsupportedAlgorithm,
    x509.DuplicateExtension,
    x509.InvalidVersion,
    x509.UnsupportedGeneralNameType,
)
_DAMAGED = "has a certificate or key that cannot be read"
_MISMATCH = "has a certificate that does not match its key"


class PemError(ValueError):
    """Text with no usable certificate. The message finishes a sentence about where it was."""


class _Contents:
    """The certificates and keys in a text, and what is wrong with the blocks that are left."""

    def __init__(self, text: str, limit: int):
        blocks = [(block[1], _unindented(block[0])) for block in _BLOCK.finditer(text)]
        if len(blocks) > limit:
            raise PemError(f"has more than {limit} certificates and keys")
        self.certificates: list[x509.Certificate] = []
        self.keys: dict[bytes, PrivateKeyTypes] = {}
        self.faults: list[str] = []
        for label, block in dict.fromkeys(blocks):
            try:
                self._add(label, block)
            except _UNREADABLE:
                self.faults.append(_DAMAGED)
        begun = text.count("-----BEGIN CERTIFICATE-----")
        if begun > sum(label == "CERTIFICATE" for label, _ in blocks):
            self.faults.append(_DAMAGED)
        self.certificates.sort(key=lambda found: found.not_valid_after_utc, reverse=True)

    def pairs(self) -> dict[x509.Certificate, PrivateKeyTypes]:
        """Return the certificates whose keys are here, the longest-lived first."""
        keys = ((c, self.keys.get(_identity(c.public_key()))) for c in self.certificates)
        if paired := {certificate: key for certificate, key in keys if key}:
            return paired
        if self.faults:
            raise PemError(self.faults[0])
        if not self.certificates:
            raise PemError("has no PEM certificate")
        raise PemError(_MISMATCH if self.keys else "has no unencrypted PEM private key")

    def _add(self, label: str, block: bytes) -> None:
        if label == "CERTIFICATE":
            certificate = x509.load_pem_x509_certificate(block)
            # These are parsed on first use, and it is here that they should fail.
            _ = certificate.public_key(), certificate.subject, certificate.issuer
            _ = certificate.extensions, certificate.not_valid_before_utc
            _ = certificate.not_valid_after_utc
            if certificate not in self.certificates:
                self.certificates.append(certificate)
        elif label in _KEY_LABELS:
            # Testing an RSA key's primes takes tens of milliseconds; `validation` checks the rest.
            key = serialization.load_pem_private_key(
                block, None, unsafe_skip_rsa_key_validation=True
            )
            self.keys[_identity(key.public_key())] = key


def load(text: str) -> Certificate:
    """Read one certificate, with its chain and its key. Raises PemError."""
    contents = _Contents(text, MAX_BLOCKS)
    leaf, key = next(iter(contents.pairs().items()))
    if contents.faults:
        raise PemError(contents.faults[0])
    return describe(leaf, key, contents.certificates)


def load_secret(data: Mapping[str, str]) -> Certificate:
    """Read a `kubernetes.io/tls` Secret, whose `ca.crt` may have the issuer. Raises PemError."""
    text = "\n".join(data.get(key, "") for key in ("tls.crt", "tls.key"))
    found = load(text)
    if found.ca or not data.get("ca.crt"):
        return found
    try:
        return load(f"{text}\n{data['ca.crt']}")
    except PemError:
        return found


def load_all(text: str) -> tuple[list[Certificate], list[str]]:
    """Return every certificate that can be served, and what is wrong with the others."""
    try:
        contents = _Contents(text, MAX_BUNDLE_BLOCKS)
        pairs = contents.pairs()
    except PemError as error:
        return [], [str(error)]
    found, faults = [], contents.faults
    issuers = {c.issuer for c in contents.certificates if c.issuer != c.subject}
    for certificate in contents.certificates:
        try:
            if key := pairs.get(certificate):
                found.append(describe(certificate, key, contents.certificates))
            elif names_of(certificate) and certificate.subject not in issuers:
                faults.append(_MISMATCH)
        except PemError as error:
            faults.append(str(error))
    return found, faults


def load_authority(text: str) -> tuple[str, str]:
    """Return a CA's chain and its key, in canonical PEM. Raises PemError."""
    contents = _Contents(text, MAX_BLOCKS)
    for certificate, key in contents.pairs().items():
        for extension in certificate.extensions:
            if isinstance(extension.value, x509.BasicConstraints) and extension.value.ca:
                return "".join(map(dump, _chain(certificate, contents.certificates))), dump_key(
                    key
                )
    raise PemError("has a certificate that is not a CA's")


def readable_certificates(text: str) -> list[str]:
    """Return each certificate that can be read, in canonical PEM."""
    try:
        return list(map(dump, _Contents(text, MAX_BUNDLE_BLOCKS).certificates))
    except PemError:
        return []


def describe(
    leaf: x509.Certificate, key: PrivateKeyTypes, others: list[x509.Certificate]
) -> Certificate:
    """Put a leaf together with its issuers among `others`. Raises PemError if it is unfit."""
    chain = _chain(leaf, others)
    if objection := validation.objection(chain, key):
        raise PemError(f"has {objection}")
    return Certificate(
        chain="".join(map(dump, chain)),
        key=dump_key(key),
        names=names_of(leaf),
        common_names=_common_names(leaf),
        not_before=leaf.not_valid_before_utc,
        not_after=leaf.not_valid_after_utc,
        fingerprint=leaf.fingerprint(hashes.SHA256()).hex(),
        ca=dump(chain[-1]) if len(chain) > 1 or leaf.issuer == leaf.subject else "",
        is_elliptic=isinstance(key, ec.EllipticCurvePrivateKey),
        issuers_not_after=min((issuer.not_valid_after_utc for issuer in chain[1:]), default=None),
    )


def _chain(first: x509.Certificate, others: list[x509.Certificate]) -> list[x509.Certificate]:
    # Many trusted roots have signed themselves with SHA-1. Clients have their own copies.
    others = [c for c in others if c.issuer != c.subject or not validation.is_weakly_signed(c)]
    chain = [first]
    while len(chain) < MAX_CHAIN and not _issued(chain[-1], chain[-1]):
        issuers = (c for c in others if c not in chain and _issued(chain[-1], c))
        if (issuer := next(issuers, None)) is None:
            break
        chain.append(issuer)
    return chain


def dump(item: x509.Certificate | x509.CertificateSigningRequest) -> str:
    return item.public_bytes(serialization.Encoding.PEM).decode()


def dump_key(key: PrivateKeyTypes) -> str:
    return key.private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.PKCS8,
        serialization.NoEncryption(),
    ).decode()


def _unindented(block: str) -> bytes:
    return "\n".join(filter(None, map(str.strip, block.splitlines()))).encode()


def _identity(key: PublicKeyTypes) -> bytes:
    return key.public_bytes(
        serialization.Encoding.DER, serialization.PublicFormat.SubjectPublicKeyInfo
    )


def _issued(certificate: x509.Certificate, issuer: x509.Certificate) -> bool:
    try:
        certificate.verify_directly_issued_by(issuer)
    except (InvalidSignature, *_UNREADABLE):
        return False
    return True


def names_of(certificate: x509.Certificate) -> tuple[str, ...]:
    try:
        names = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    except x509.ExtensionNotFound:
        return ()
    found = [*names.get_values_for_type(x509.DNSName), *names.get_values_for_type(x509.IPAddress)]
    return _canonical(found)


def _common_names(certificate: x509.Certificate) -> tuple[str, ...]:
    common = certificate.subject.get_attributes_for_oid(x509.NameOID.COMMON_NAME)
    # Traefik takes a common name with commas for a list of hosts.
    parts = (part for attribute in common for part in str(attribute.value).split(","))
    return _canonical(part for part in parts if re.fullmatch(r"[\w*-]+(\.[\w*-]+)+\.?", part))


def _canonical(names: Iterable[object]) -> tuple[str, ...]:
    return tuple(sorted({str(name).lower().removesuffix(".") for name in names}))
