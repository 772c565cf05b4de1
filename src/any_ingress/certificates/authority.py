"""Makes keys, signing requests and certificates: the built-in CA."""

import datetime
import ipaddress

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from cryptography.x509.oid import ExtendedKeyUsageOID

from . import Certificate, pem

CA_LIFE = datetime.timedelta(days=3650)
LEAF_LIFE = datetime.timedelta(days=90)
CLOCK_SKEW = datetime.timedelta(hours=1)

_Signer = ec.EllipticCurvePrivateKey | rsa.RSAPrivateKey

_USAGES = (
    "digital_signature",
    "content_commitment",
    "key_encipherment",
    "data_encipherment",
    "key_agreement",
    "key_cert_sign",
    "crl_sign",
    "encipher_only",
    "decipher_only",
)


class Authority:
    """The built-in CA, from its certificate, followed by any issuers, and its key, in PEM."""

    def __init__(self, certificate: str, key: str):
        self.certificate = certificate
        self.key = key
        self._chain = x509.load_pem_x509_certificates(certificate.encode())
        self._own = self._chain[0]
        signer = serialization.load_pem_private_key(key.encode(), None)
        if not isinstance(signer, _Signer):
            raise pem.PemError("has a key that is neither RSA nor ECDSA")
        self._signer = signer

    @classmethod
    def from_operator(cls, text: str, now: datetime.datetime) -> "Authority":
        """Read a CA that the operator has supplied. Raises PemError if it cannot sign today."""
        found = cls(*pem.load_authority(text))
        if not found._own.not_valid_before_utc <= now < found._own.not_valid_after_utc:
            raise pem.PemError("has a CA that has expired, or is not valid yet")
        if not found.has_issued(found.issue("example.com", now)):
            raise pem.PemError("has a CA that is signed with SHA-1, or too long a chain")
        return found

    @classmethod
    def create(cls, name: str, now: datetime.datetime) -> "Authority":
        subject = _common_name(f"{name[:52]} ingress CA")
        return cls._self_signed(subject, ec.generate_private_key(ec.SECP256R1()), now)

    def renewed(self, now: datetime.datetime) -> "Authority":
        """Return this CA or, in its last third, a successor that has its name and its key.

        Clients that trust either certificate accept what either has signed. A CA that is not yet
        valid was made under a clock that was ahead, and gets a successor too.
        """
        has_begun = self._own.not_valid_before_utc <= now
        if has_begun and self._own.not_valid_after_utc - now > CA_LIFE / 3:
            return self
        return self._self_signed(self._own.subject, self._signer, now)

    def has_issued(self, certificate: Certificate) -> bool:
        """Say whether a certificate is this CA's, and comes with its whole chain."""
        return certificate.chain.endswith(self.certificate)

    def issue(self, host: str, now: datetime.datetime) -> Certificate:
        key = ec.generate_private_key(ec.SECP256R1())
        server = x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH])
        authority = x509.AuthorityKeyIdentifier.from_issuer_public_key(self._signer.public_key())
        for extension in self._own.extensions:
            if isinstance(extension.value, x509.SubjectKeyIdentifier):
                # Another tool may have derived it in another way.
                authority = authority.from_issuer_subject_key_identifier(extension.value)
        leaf = (
            _builder(_subject(host), self._own.subject, key, now, LEAF_LIFE)
            .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
            .add_extension(_usage("digital_signature"), critical=True)
            .add_extension(server, critical=False)
            .add_extension(authority, critical=False)
            .add_extension(_alternative_name(host), critical=False)
            .sign(self._signer, hashes.SHA256())
        )
        return pem.describe(leaf, key, self._chain)

    @classmethod
    def _self_signed(cls, subject: x509.Name, key: _Signer, now: datetime.datetime) -> "Authority":
        root = (
            _builder(subject, subject, key, now, CA_LIFE)
            .add_extension(x509.BasicConstraints(ca=True, path_length=0), critical=True)
            .add_extension(_usage("key_cert_sign", "crl_sign"), critical=True)
            .sign(key, hashes.SHA256())
        )
        return cls(pem.dump(root), pem.dump_key(key))


def signing_request(host: str) -> tuple[str, str]:
    """Return a new key, and a request to certify it for `host`, in PEM."""
    # RSA, since not every CA signs anything else.
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    # A CA would take any common name but the host's for another host, so a long one has none.
    # Its subject is still not empty: Python 3.13 refuses what some CAs make of an empty one.
    subject = x509.Name([x509.NameAttribute(x509.NameOID.ORGANIZATION_NAME, "any-ingress")])
    if len(host) <= 64:
        subject = _common_name(host)
    request = (
        x509.CertificateSigningRequestBuilder()
        .subject_name(subject)
        .add_extension(_alternative_name(host), critical=False)
        .sign(key, hashes.SHA256())
    )
    return pem.dump_key(key), pem.dump(request)


def _builder(
    subject: x509.Name,
    issuer: x509.Name,
    key: _Signer,
    now: datetime.datetime,
    life: datetime.timedelta,
) -> x509.CertificateBuilder:
    identifier = x509.SubjectKeyIdentifier.from_public_key(key.public_key())
    return x509.CertificateBuilder(
        issuer_name=issuer,
        subject_name=subject,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=now - CLOCK_SKEW,
        not_valid_after=now + life,
    ).add_extension(identifier, critical=False)


def _subject(host: str) -> x509.Name:
    # A common name holds 64 characters; clients look only at the alternative name.
    return _common_name(host if len(host) <= 64 else "any-ingress host")


def _common_name(name: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])


def _alternative_name(host: str) -> x509.SubjectAlternativeName:
    try:
        return x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address(host))])
    except ValueError:
        return x509.SubjectAlternativeName([x509.DNSName(host)])


def _usage(*allowed: str) -> x509.KeyUsage:
    return x509.KeyUsage(**{usage: usage in allowed for usage in _USAGES})
