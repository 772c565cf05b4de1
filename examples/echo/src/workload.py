"""Runs the echo server in its container."""

import datetime
import pathlib
from collections.abc import Mapping

import ops

SERVER = pathlib.Path(__file__).with_name("echo_server.py")
SERVER_PATH = "/srv/echo_server.py"
CERTIFICATE_PATH = "/srv/echo.pem"
SPOKEN = {"https": "https", "tls": "https", "tcp": "tcp"}
"""What the server speaks for a route's protocol, if that is not plain HTTP."""


def listeners(routes: list) -> dict[int, str]:
    """Return what to speak on each port. The first route decides, and an invalid one counts."""
    found = {}
    for route in routes:
        if not isinstance(route, dict):
            continue
        port = str(route.get("port")).strip()
        protocol = str(route.get("protocol")).strip().lower()
        if port.isdecimal() and len(port) <= 5 and 0 < int(port) < 65536:
            found.setdefault(int(port), SPOKEN.get(protocol, "http"))
    return found


def run(
    container: ops.Container, model: str, unit: str, ports: Mapping[int, str], certificate: str
) -> None:
    """Start the server, or restart it if its ports have changed."""
    command = ["python3", SERVER_PATH, "--address", "0.0.0.0", "--model", model, "--unit", unit]
    for port, protocol in sorted(ports.items()):
        command += [f"--{protocol}", str(port)]
    if "https" in ports.values():
        command += ["--certificate", CERTIFICATE_PATH]
        pem = certificate or _self_signed()
        container.push(CERTIFICATE_PATH, pem, make_dirs=True, permissions=0o600)
    container.push(SERVER_PATH, SERVER.read_bytes(), make_dirs=True)
    service: ops.pebble.ServiceDict = {
        "override": "replace",
        "startup": "enabled",
        "command": " ".join(command),
    }
    container.add_layer("echo", {"services": {"server": service}}, combine=True)
    container.replan()


def check_certificate(pem: str) -> str:
    """Return the `certificate` option, or raise ValueError if the server could not load it."""
    if not pem.strip():
        return ""
    # Few deployments have a certificate, and this import would slow every hook.
    from cryptography import x509
    from cryptography.hazmat.primitives import serialization

    try:
        key = serialization.load_pem_private_key(pem.encode(), password=None)
        matches = x509.load_pem_x509_certificate(pem.encode()).public_key() == key.public_key()
    except (ValueError, TypeError):
        matches = False
    if not matches:
        raise ValueError("certificate must hold a certificate and its unencrypted key, in PEM")
    return pem


def _self_signed() -> str:
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=echo")
    now = datetime.datetime.now(datetime.UTC)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(now)
        .not_valid_after(now + datetime.timedelta(days=365))
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return (certificate.public_bytes(pem) + private).decode()
