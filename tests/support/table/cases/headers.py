"""Headers that a controller sets, on requests and on answers."""

from tests.support.table.cases.case import INSIDE, ORIGIN, Case
from tests.support.table.steps import Request, refused

PRINTABLE = "".join(map(chr, range(0x21, 0x7F)))
AWKWARD = "100% $host ${HOME} $1 %[src] %REQ(x)% {{ 1 }} a;b  #c 'd' `e` }"


def preflight(origin):
    return {
        "Origin": origin,
        "Access-Control-Request-Method": "PUT",
        "Access-Control-Request-Headers": "content-type",
    }


HEADERS = [
    Case(
        "forwarded",
        [{}],
        [
            Request("/", source=INSIDE, sees={"x-forwarded-for": INSIDE}),
            Request(
                "/", headers={"X-Forwarded-Proto": "https"}, sees={"x-forwarded-proto": "http"}
            ),
        ],
    ),
    Case(
        "request-headers",
        [{"request-headers": {"X-Set": "ours", "X-Flag": "no"}}, {"path": "/b", "port": 8080}],
        [
            Request("/", headers={"X-Set": "theirs"}, sees={"x-set": "ours", "x-flag": "no"}),
            Request("/b", route=1, sees={"x-set": None}),
        ],
    ),
    Case(
        "response-headers",
        [{"response-headers": {"X-Set": "ours", "X-Flag": "010"}}, {"path": "/b", "port": 8080}],
        [
            Request("/?header=X-Set:theirs", gets={"x-set": "ours", "x-flag": "010"}),
            Request("/?status=500", status=500, gets={"x-set": "ours"}),
            Request("/b", route=1, gets={"x-set": None}),
        ],
    ),
    *(
        Case(
            name,
            [{"request-headers": {"X-Text": text}, "response-headers": {"X-Text": text}}],
            [Request("/", sees={"x-text": text}, gets={"x-text": text})],
        )
        for name, text in (("header-syntax", AWKWARD), ("header-printable", PRINTABLE))
    ),
    Case(
        "cors",
        [{"cors-origins": [ORIGIN, "http://localhost:3000"]}, {"path": "/b", "port": 8080}],
        [
            Request("/", headers={"Origin": ORIGIN}, gets={"access-control-allow-origin": ORIGIN}),
            refused(
                "/",
                (200, 204),
                method="OPTIONS",
                headers=preflight("http://localhost:3000"),
                gets={
                    "access-control-allow-origin": "http://localhost:3000",
                    "access-control-allow-credentials": None,
                },
                gets_among={
                    "access-control-allow-methods": "PUT",
                    "access-control-allow-headers": "content-type",
                },
            ),
            *(
                Request("/", headers={"Origin": near}, gets={"access-control-allow-origin": None})
                for near in (f"{ORIGIN}.evil.test", "https://appxexample.com", f"{ORIGIN}:444")
            ),
            Request(
                "/b",
                route=1,
                headers={"Origin": ORIGIN},
                gets={"access-control-allow-origin": None},
            ),
        ],
    ),
]
