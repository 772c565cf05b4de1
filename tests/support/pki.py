"""Certificate authorities for tests, which share no code with the charm's own."""

import dataclasses
import datetime
import ipaddress
import uuid

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

DAY = datetime.timedelta(days=1)
NOW = datetime.datetime.now(datetime.UTC).replace(microsecond=0)


@dataclasses.dataclass(frozen=True)
class Identity:
    """A certificate, and its key unless it was made from a signing request."""

    certificate: x509.Certificate
    private: object = None

    @property
    def pem(self):
        return self.certificate.public_bytes(serialization.Encoding.PEM).decode()

    @property
    def key(self):
        return key_pem(self.private)

    @property
    def both(self):
        return self.pem + self.key

    @property
    def fingerprint(self):
        return self.certificate.fingerprint(hashes.SHA256()).hex()

    def issue(self, *hosts, name="leaf", subject=None, key=None, **options):
        """`subject`, in the form of RFC 4514, stands in for the common name `name`."""
        key = key or new_key()
        named = x509.Name.from_rfc4514_string(subject) if subject else _named(name)
        return Identity(_certify(self, named, key.public_key(), hosts, **options), key)

    def intermediate(self, name="Intermediate", key=None):
        return self.issue(name=name, key=key, ca=True, days=1000)

    def sign(self, csr, *hosts, **options):
        """Certify a request's key, for its own names unless others are given."""
        request = x509.load_pem_x509_csr(csr.encode())
        asked = request.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        hosts = hosts or [str(name.value) for name in asked]
        return Identity(_certify(self, _named("leaf"), request.public_key(), hosts, **options))


def root(name="Root", key=None, days=3000):
    key = key or new_key()
    certificate = _certify(None, _named(name), key.public_key(), (), ca=True, days=days, own=key)
    return Identity(certificate, key)


def self_signed(*hosts):
    """Return a certificate for these hosts that is its own CA, and has no common name."""
    key = new_key()
    subject = x509.Name.from_rfc4514_string(f"O={uuid.uuid4().hex}")
    return Identity(_certify(None, subject, key.public_key(), hosts, ca=True, own=key), key)


def new_key():
    return ec.generate_private_key(ec.SECP256R1())


def key_pem(key, form=serialization.PrivateFormat.PKCS8, password=None):
    cipher = password and serialization.BestAvailableEncryption(password)
    return key.private_bytes(
        serialization.Encoding.PEM, form, cipher or serialization.NoEncryption()
    ).decode()


def _named(name):
    return x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])


def _certify(
    issuer, subject, public, hosts, start=NOW - DAY, days=90, ca=False, extensions=(), own=None
):
    builder = x509.CertificateBuilder(
        issuer.certificate.subject if issuer else subject,
        subject,
        public,
        x509.random_serial_number(),
        start,
        start + days * DAY,
    ).add_extension(x509.BasicConstraints(ca=ca, path_length=None), critical=True)
    names = [x509.SubjectAlternativeName(list(map(_general_name, hosts)))] if hosts else []
    for extension in (x509.SubjectKeyIdentifier.from_public_key(public), *names, *extensions):
        builder = builder.add_extension(extension, critical=False)
    return builder.sign(own or issuer.private, hashes.SHA256())


def _general_name(host):
    try:
        return x509.IPAddress(ipaddress.ip_address(host))
    except ValueError:
        return x509.DNSName(host)
