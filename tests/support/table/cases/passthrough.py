"""Hosts whose TLS the backend ends itself."""

import dataclasses
import ssl

from cryptography import x509

from tests.support.table.cases.case import INSIDE, OUTSIDE, Case
from tests.support.table.steps import Request, refused, unrouted

TLS = {"protocol": "tls"}


@dataclasses.dataclass(frozen=True)
class PassedThrough:
    """The client shakes hands with the backend, and nobody adds to its request."""

    host: str = "HOST"
    source: str | None = None

    def run(self, target):
        client = target.client.but(source=self.source, verify=False)
        shown = x509.load_der_x509_certificate(client.certificate(target.fill(self.host)))
        assert shown.subject.rfc4514_string() == "CN=echo", f"{self}: {shown.subject}"
        Request(
            f"https://{self.host}//a/../b",
            source=self.source,
            verify=False,
            headers={"X-Forwarded-Proto": "as sent"},
            echo={"tls": True},
            sees={"x-forwarded-for": None, "x-forwarded-proto": "as sent"},
        ).run(target)


@dataclasses.dataclass(frozen=True)
class NotPassedThrough:
    """The connection is closed, or the controller ends TLS itself and refuses the request."""

    source: str

    def run(self, target):
        try:
            refused("https://HOST/", (403, 404), source=self.source, verify=False).run(target)
        except (ssl.SSLError, ConnectionError):
            return


PASSTHROUGH = [
    Case(
        "passthrough",
        [TLS, {"host": "ended.HOST", "tls": True}],
        [
            PassedThrough(),
            unrouted("/"),
            Request("https://ended.HOST/", route=1, source=INSIDE, sees={"x-real-ip": INSIDE}),
            refused("https://ended.HOST/", (404, 421), headers={"Host": "HOST"}),
            unrouted("https://sub.HOST/", verify=False),
        ],
    ),
    Case(
        "passthrough-under-a-wildcard",
        [{"host": "a.HOST", **TLS}, {"host": "*.HOST", "tls": True}],
        [PassedThrough("a.HOST"), Request("https://b.HOST/", route=1)],
    ),
    Case(
        "passthrough-wildcard",
        [{"host": "*.HOST", **TLS}, {"host": "ended.HOST", "tls": True}],
        [
            PassedThrough("a.HOST"),
            PassedThrough("b.HOST"),
            Request("https://ended.HOST/", route=1, source=INSIDE, sees={"x-real-ip": INSIDE}),
            unrouted("http://a.HOST/"),
            unrouted("https://a.b.HOST/", verify=False),
            unrouted("https://HOST/", verify=False),
        ],
    ),
    Case(
        "passthrough-allow-from",
        [{**TLS, "allow-from": ["127.1.0.0/24", "fd00::/8"]}],
        [
            PassedThrough(source=INSIDE),
            NotPassedThrough(OUTSIDE),
            refused("/", (403, 404), source=OUTSIDE),
        ],
    ),
]
