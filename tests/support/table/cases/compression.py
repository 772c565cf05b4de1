"""Which answers are compressed, and for whom."""

import dataclasses
import gzip
import json
import urllib.parse

from tests.support.table.cases.case import Case
from tests.support.table.steps import Request, Streamed, Websocket

BROWSER = "gzip, deflate, br, zstd"
# The backend repeats this, which takes its answer past any controller's smallest size.
PADDING = "x" * 3000


@dataclasses.dataclass(frozen=True)
class Encoded:
    """An answer of this type arrives whole, in this `encoding`, for a client that `accepts`.

    With `already`, the backend says that it has used that encoding itself.
    """

    encoding: str | None
    type: str = "text/html; charset=utf-8"
    accepts: str | None = BROWSER
    already: str | None = None
    url: str = "/"
    http2: bool = False

    def run(self, target):
        switches = [("header", f"content-type:{self.type}")]
        if self.already:
            switches.append(("header", f"content-encoding:{self.already}"))
        # Python's HTTP/1.1 client says `identity` unless it is given a value.
        headers = {"x-padding": PADDING}
        if self.accepts:
            headers["accept-encoding"] = self.accepts
        send = target.client.request_h2 if self.http2 else target.client.request
        answer = send(target.url(f"{self.url}?{urllib.parse.urlencode(switches)}"), "GET", headers)

        assert answer.status == 200, f"{self}: {answer}"
        assert answer.headers.get("content-encoding") == self.encoding, f"{self}: {answer.headers}"
        assert answer.headers["content-type"] == self.type, f"{self}: {answer.headers}"
        body = answer.body
        if self.encoding and not self.already:
            assert "accept-encoding" in answer.headers.get("vary", "").lower(), answer.headers
            body = gzip.decompress(body)
        assert body.startswith(b"{"), f"{self}: {body[:20]}"
        seen = json.loads(body)["headers"]
        assert {name: seen.get(name) for name in headers} == headers, f"{self}: {seen.keys()}"


COMPRESSION = [
    Case(
        "compress",
        [{"compress": True, "tls": True, "redirect": False}, {"path": "/plain"}],
        [
            *(Encoded("gzip", kind) for kind in ("text/html", "text/css", "application/json")),
            Encoded("gzip", accepts="gzip"),
            Encoded("gzip", url="https://HOST/", http2=True),
            Encoded(None, url="https://HOST/", http2=True, accepts=None),
            *(Encoded(None, accepts=other) for other in ("identity", "br", "deflate", "gzip;q=0")),
            *(Encoded(None, kind) for kind in ("image/png", "application/octet-stream")),
            Encoded(None, "text/event-stream"),
            *(Encoded(encoding, already=encoding) for encoding in ("br", "gzip")),
            Encoded(None, url="/plain"),
            Request("/?status=304", status=304, headers={"Accept-Encoding": BROWSER}),
            Websocket("ws://HOST/"),
        ],
    ),
    Case(
        "compress-spares-events",
        [{"compress": True}],
        [Streamed("&header=content-type:text/event-stream", {"Accept-Encoding": BROWSER})],
    ),
    Case("compress-default", [{}], [Encoded(None)]),
]
