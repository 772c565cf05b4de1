"""Routes that only the holder of a certificate from their CA may use."""

import contextlib
import dataclasses
import http.client
import ssl

from tests.support import pki, traffic
from tests.support.table.cases.case import Case
from tests.support.table.steps import Request, redirected, refused

# All three have one name, so only the signature tells their certificates apart.
_CA, _OTHER_CA, _UNKNOWN_CA = (pki.root("Clients") for _ in range(3))
SECRETS = {"clients": {"ca.crt": _CA.pem}, "other-clients": {"ca.crt": _OTHER_CA.pem}}
GUARD = {"tls": True, "client-ca-secret": "clients"}
OTHER_GUARD = {"tls": True, "client-ca-secret": "other-clients"}

HEADER = "x-forwarded-client-subject"
SUBJECT = r"CN=alice,OU=R&D,O=Example\, Inc.,C=GB"
ALICE = _CA.issue(subject=SUBJECT).both
_TEAM = _CA.intermediate()
BOB = _TEAM.issue(name="bob").both + _TEAM.pem
EXPIRED = _CA.issue(name="expired", start=pki.NOW - 10 * pki.DAY, days=5).both
OTHERS = _OTHER_CA.issue(name="other").both
STRANGER = _UNKNOWN_CA.issue(subject=SUBJECT).both + _UNKNOWN_CA.pem
FORGED = {HEADER.replace("-", separator): "CN=forged" for separator in "-_."}
UNFORGED = dict.fromkeys(FORGED)

# On a connection that was made for another name, a controller may find no route, or say 421.
MISDIRECTED = (403, 404, 421)
VERSIONS = (ssl.TLSVersion.TLSv1_2, ssl.TLSVersion.TLSv1_3)


def is_needed_by(case):
    return any("client-ca-secret" in keys for keys in case.routes)


@dataclasses.dataclass(frozen=True)
class Rejected:
    """A client with a bad certificate gets the controller's refusal, or fails the handshake."""

    request: Request

    def run(self, target):
        for version in VERSIONS:
            client = target.client.but(tls_version=version)
            with contextlib.suppress(ssl.SSLError, ConnectionError):
                self.request.run(dataclasses.replace(target, client=client))


def rejected(url, identity, status=403, **details):
    return Rejected(refused(url, status, identity=identity, **details))


@dataclasses.dataclass(frozen=True)
class AsksForCertificate:
    """The handshake for a host has a CertificateRequest, or has none."""

    host: str
    asks: bool

    def run(self, target):
        context, messages = target.client.context(), set()
        # The only way that the ssl module has to show the handshake's messages.
        context._msg_callback = lambda *message: messages.add(getattr(message[4], "name", None))
        sock = target.client.connect("https")
        context.wrap_socket(sock, server_hostname=target.fill(self.host)).close()
        assert "FINISHED" in messages, messages
        assert ("CERTIFICATE_REQUEST" in messages) == self.asks, self


@dataclasses.dataclass(frozen=True)
class Resumed:
    """A client offers the case's host a session that it made with `first`, as `identity`.

    It gets in with this `subject` or, given None, not at all.
    """

    first: str
    identity: str | None = dataclasses.field(repr=False)
    subject: str | None

    def run(self, target):
        for version in VERSIONS:
            client = target.client.but(identity=self.identity, tls_version=version, verify=False)
            context = client.context()
            answer, session = _get(client, context, target.fill(self.first), None)
            assert answer.status == 200, f"{self}: {answer}"
            if self.subject:
                answer, _ = _get(client, context, target.host, session)
                assert answer.echo["headers"].get(HEADER) == self.subject, f"{self}: {answer}"
                continue
            with contextlib.suppress(ssl.SSLError, ConnectionError):
                answer, _ = _get(client, context, target.host, session)
                assert answer.status in MISDIRECTED, f"{self}: {answer}"


def _get(client, context, host, session):
    with (
        context.wrap_socket(
            client.connect("https"), server_hostname=host, session=session
        ) as sock,
        http.client.HTTPResponse(sock) as response,
    ):
        sock.sendall(f"GET / HTTP/1.1\r\nHost: {host}\r\n\r\n".encode())
        response.begin()
        return traffic.Answer(response.status, {}, response.read()), sock.session


_ADMIN = "https://HOST/admin"

CLIENT_CERTIFICATES = [
    Case(
        "client-ca",
        [GUARD],
        [
            Request("https://HOST/", identity=ALICE, sees={HEADER: SUBJECT}),
            Request("https://HOST/", identity=ALICE, sees={HEADER: SUBJECT}, http2=True),
            Request("https://HOST/", identity=BOB, sees={HEADER: "CN=bob"}),
            Request(
                "https://HOST/", identity=ALICE, headers=FORGED, sees=UNFORGED | {HEADER: SUBJECT}
            ),
            refused("https://HOST/", 403),
            refused("https://HOST/", 403, http2=True),
            refused("https://HOST/", 403, headers={HEADER: SUBJECT}),
            rejected("https://HOST/", STRANGER),
            rejected("https://HOST/", EXPIRED),
            redirected("/", "https://HOST/"),
            redirected("/", "https://HOST/", headers={**FORGED, "X-Forwarded-Proto": "https"}),
        ],
    ),
    Case(
        "client-ca-sibling",
        [{"path": "/admin", **GUARD}, {"tls": True, "redirect": False}],
        [
            Request(_ADMIN, identity=ALICE, sees={HEADER: SUBJECT}),
            Request("https://HOST/", route=1, headers=FORGED, sees=UNFORGED),
            Request("/", route=1, headers=FORGED, sees=UNFORGED),
            Request("https://HOST/", route=1, identity=ALICE),
            refused(_ADMIN, 403),
            rejected(_ADMIN, STRANGER),
            redirected("/admin", _ADMIN),
            *(
                refused(f"{scheme}://HOST{path}", (301, 308, 400, 403))
                for scheme in ("http", "https")
                for path in ("/admin;x", "/x/..%2fadmin", "//admin", "/ADMIN")
            ),
        ],
    ),
    Case(
        "client-ca-wildcard",
        [{"host": "*.HOST", **GUARD}, {"host": "open.HOST", "tls": True}],
        [
            Request("https://a.HOST/", identity=ALICE, sees={HEADER: SUBJECT}),
            Request("https://b.HOST/", identity=BOB, sees={HEADER: "CN=bob"}, http2=True),
            refused("https://a.HOST/", 403),
            rejected("https://a.HOST/", STRANGER),
            redirected("http://a.HOST/", "https://a.HOST/"),
            Request("https://open.HOST/", route=1, headers=FORGED, sees=UNFORGED),
            AsksForCertificate("a.HOST", True),
            AsksForCertificate("open.HOST", False),
            *(
                rejected(url, None, MISDIRECTED, headers={"Host": "a.HOST"}, verify=False)
                for url in ("https://open.HOST/", "https://x.y.HOST/", "https://ADDRESS/")
            ),
        ],
    ),
    Case(
        "client-ca-other-hosts",
        [GUARD, {"host": "other.HOST", **OTHER_GUARD}, {"host": "open.HOST", "tls": True}],
        [
            Request("https://HOST/", identity=ALICE),
            Request("https://other.HOST/", route=1, identity=OTHERS, sees={HEADER: "CN=other"}),
            Request("https://open.HOST/", route=2, identity=STRANGER, sees={HEADER: None}),
            AsksForCertificate("HOST", True),
            AsksForCertificate("open.HOST", False),
            rejected("https://HOST/", OTHERS),
            rejected("https://other.HOST/", ALICE),
            *(
                rejected(url, identity, MISDIRECTED, headers={"Host": host}, verify=False)
                for url in ("https://other.HOST/", "https://open.HOST/", "https://ADDRESS/")
                for host in ("HOST", "Client-CA-other-hosts.test:443")
                for identity in (None, OTHERS)
            ),
            Resumed("HOST", ALICE, SUBJECT),
            Resumed("other.HOST", OTHERS, None),
            Resumed("open.HOST", None, None),
        ],
    ),
]
