"""The written cases about a request's first line, its host and the headers in both directions."""

import gzip

from any_ingress.model.rules import MAX_HEADER_BYTES, MAX_HEADER_FIELDS
from tests.support.differential.bench import ORIGIN
from tests.support.differential.compare import Case
from tests.support.differential.messages import Answer, Request

H1, EVERY = ("h1",), ("h1", "h2", "grpc")
TEXT = b"All work and no play. " * 200
UTF8 = "é€".encode().decode("latin-1")
# What the first line and the usual headers take, at the most.
_USUAL_BYTES, _USUAL_FIELDS = 250, 5


def asking(name, *headers, **details):
    return Case(name, Request(headers=headers), **details)


def answering(name, *headers, status=200, **details):
    return Case(name, answer=Answer(status, headers=headers), **details)


def _methods():
    for method in ("GET", "HEAD", "DELETE", "OPTIONS", "TRACE", "PURGE", "M-SEARCH"):
        yield Case(f"methods/{method.lower()}", Request("/a", method), ways=EVERY)
    for method in ("POST", "PUT", "PATCH", "PROPFIND", "MKCALENDAR", "REPORT", "QUERY", "LLAMA"):
        yield Case(f"methods/{method.lower()}", Request("/a", method, body=TEXT), ways=EVERY)
    for method in ("GET", "DELETE"):
        yield Case(f"methods/{method.lower()}-with-body", Request("/a", method, body=TEXT))
    yield Case("methods/lower-case", Request("/a", "list"))


_AS_SENT = {
    "semicolon-in-query": "/list?ids=page;1,page;2",
    "empty-query": "/a?",
    "unsorted-query": "/a?b=2&a=1&b=1&&c&=d",
    "escapes-in-query": "/a?q=%2f%2F+%20%7e%41&r=a/../b//c?d",
    "broken-escape-in-query": "/a?q=100%&r=%zz",
    "brackets-in-query": '/a?f[x]={"a":1}|^`\\<>',
    "utf8-in-query": f"/a?q={UTF8}",
    "sub-delimiters": "/a!$&'()*+,=:@b",
    "parameters": "/a;jsessionid=1/b;v=2",
    "escaped-slash": "/f/a%2Fb",
    "escaped-slash-and-bar": "/f/a%2Fb|c",
    "brackets": "/a[1]/b",
    "braces": '/a{b}^`"<c>',
    "backslash": "/a\\b",
    "escaped-reserved": "/%3A%40%3B%3F%23%26%3D%2B%2C%24%5B%5D%5C%20",
    "escaped-percent": "/100%25/%252F",
    "escaped-utf8": "/%C3%A9%E2%82%AC",
    "escaped-latin-1": "/caf%E9",
    "escaped-newline": "/a%0Ab",
    "escaped-nul": "/a%00b",
    "utf8": f"/{UTF8}",
    "dots-in-names": "/.well-known/..a/b../.../c.",
    "trailing-slash": "/a/b/",
    "long-path": "/" + "a" * 8000,
    "long-query": "/a?" + "q" * 30_000,
}
_NORMALISED = {
    "doubled-slash": ("/bucket//key", "/bucket/key"),
    "leading-slashes": ("//a///b//", "/a/b/"),
    "dot": ("/a/./b", "/a/b"),
    "dot-dot": ("/a/b/../c?d=/../", "/a/c?d=/../"),
    "final-dot-dot": ("/a/b/..", "/a/"),
    "dot-dot-after-slashes": ("/a/b//../c", "/a/c"),
    "above-the-root": ("/../a", "/a"),
    "escaped-dots": ("/a/b/%2e%2E/c", "/a/c"),
    "escaped-unreserved": ("/%61%7E%2d%5F", "/a~-_"),
    "small-escapes": ("/a%2fb%c3%a9", "/a%2Fb%C3%A9"),
}


def _targets():
    for name, target in _AS_SENT.items():
        yield Case(f"targets/{name}", Request(target))
    for name, (target, arrives) in _NORMALISED.items():
        yield Case(f"targets/{name}", Request(target), but={"request.target": arrives})
        yield Case(f"raw-path/{name}", Request(target), route="raw")
    for name in ("semicolon-in-query", "empty-query", "escaped-reserved", "escaped-slash-and-bar"):
        yield Case(f"raw-path/{name}", Request(_AS_SENT[name]), route="raw")
    yield Case("targets/broken-escape", Request("/100%"), own_answer=("400", "none"))
    yield Case("targets/route-with-escapes", Request("/%C2%85x/a"), route="escaped")
    origin_form = {"request.target": "/a?b"}
    yield Case("targets/absolute", Request("http://HOST/a?b"), ways=H1, but=origin_form)


def _hosts():
    for name, host in {
        "port": "HOST:9000",
        "http-port": "HOST:80",
        "https-port": "HOST:443",
        "final-dot": "HOST.",
        "final-dot-and-port": "HOST.:9000",
        "capitals": "PLAIN.Differential.TEST",
    }.items():
        yield Case(f"hosts/{name}", Request(host=host), ways=("h1", "tls", "h2"))
    yield Case("hosts/no-sni", ways=("no-sni",))


def _fields(count, size):
    """Return so many headers, whose lines take so many bytes in all."""
    room = size // count - len("X-Field-000: \r\n")
    return [(f"X-Field-{number:03}", "v" * room) for number in range(count)]


def _headers():
    alike = {
        "repeated": [("X-A", "1"), ("X-B", "2"), ("X-A", "3"), ("X-A", "1")],
        "empty": [("X-Empty", "")],
        "underscores": [("X_Under_Score", "1"), ("X-Under-Score", "2")],
        "odd-name": [("X.a!#$%&'*+^`|~1", "1")],
        "printable": [("X-A", "".join(map(chr, range(0x21, 0x7F))) + " \t x")],
        "beyond-ascii": [("X-A", f"{UTF8} \xff")],
        "most-fields": _fields(MAX_HEADER_FIELDS - _USUAL_FIELDS, 8000),
        "most-bytes": _fields(8, MAX_HEADER_BYTES - _USUAL_BYTES),
        "tracing": [("X-Request-Id", "mine"), ("Traceparent", f"00-{'1' * 32}-{'2' * 16}-01")],
        "via": [("Via", "1.1 cache")],
    }
    for name, headers in alike.items():
        yield asking(f"request-headers/{name}", *headers, ways=EVERY)
        yield answering(f"answer-headers/{name}", *headers, ways=EVERY)

    yield Case("request-headers/none", Request(bare=True), ways=EVERY)
    yield asking("request-headers/token", ("Authorization", "Bearer " + "t" * 32_768))
    yield asking("request-headers/cookies", ("Cookie", 'a=1; b="x y"; a=2'), ("Cookie", "c=;d"))
    yield asking("request-headers/proxy", ("Proxy", "http://a.test"))
    too_many = _fields(10, MAX_HEADER_BYTES * 3 // 2)
    # HAProxy 3.2.0 takes any head that is too long for a target that is.
    yield asking("request-headers/too-long", *too_many, ways=H1, own_answer=("431", "414"))
    forged = ("X-Forwarded-For", "X-Real-IP", "X-Forwarded-Port", "Forwarded", "X_Forwarded_Host")
    yield asking("request-headers/forwarding", *((name, "1") for name in forged), ways=EVERY)
    mixed = (("X-CASE-ETag", "1"), ("x-case-b", "2"))
    yield asking("request-headers/case", *mixed, ways=H1, also=("request.names",))

    yield answering("answer-headers/case", *mixed, ways=H1, also=("answer.names",))
    yield Case("answer-headers/none", answer=Answer(bare=True, body=b"<html>"), ways=EVERY)
    cookies = [("Set-Cookie", f"c{number}={'v' * 3000}; Path=/") for number in range(9)]
    yield answering("answer-headers/cookies", *cookies)
    expiry = "b=; Expires=Thu, 01 Jan 1970 00:00:00 GMT; Domain=inside.test"
    yield answering(
        "answer-headers/cookie-attributes", ("Set-Cookie", "a=1"), ("Set-Cookie", expiry)
    )
    own = (("Strict-Transport-Security", "max-age=5"), ("Alt-Svc", 'h3=":443"'))
    yield answering("answer-headers/transport", *own)
    asked = {
        "request.header.x-forwarded-prefix": "/asked",
        "answer.header.server": "asked",
        "answer.header.strict-transport-security": "max-age=7",
    }
    yield answering("answer-headers/set-by-the-route", own[0], route="headers", but=asked)


def _statuses():
    for status in (201, 299, 400, 404, 418, 421, 429, 500, 502, 503, 504, 599):
        yield answering(f"statuses/{status}", status=status)
    yield Case("statuses/204", answer=Answer(204, body=None), ways=EVERY)
    yield answering("statuses/302", ("Location", "http://inside.test:8080//a/../b"), status=302)
    challenges = (("WWW-Authenticate", "Negotiate"), ("WWW-Authenticate", 'Basic realm="a"'))
    yield answering("statuses/401", *challenges, status=401)
    yield Case("statuses/reason", answer=Answer(reason="Fine"), ways=H1, also=("answer.reason",))
    yield Case("statuses/103", answer=Answer(hints=(("Link", "</a.css>; rel=preload"),)))


def _negotiation():
    accepts = (("Accept-Encoding", "gzip, br;q=0.5"), ("Accept-Language", "de, en;q=0.1"))
    browser = Request(headers=accepts, bare=True)
    zipped = {"headers": (("Content-Encoding", "gzip"),), "body": gzip.compress(TEXT, mtime=0)}
    yield Case("negotiation/not-compressed", browser, Answer(body=TEXT))
    yield Case("negotiation/compressed", browser, Answer(**zipped))
    yield Case("negotiation/compressed-unasked", Request(bare=True), Answer(**zipped))
    yield Case("negotiation/compressed-request", Request("/", "POST", **zipped))
    part = Answer(206, headers=(("Content-Range", "bytes 0-8/99"), ("Accept-Ranges", "bytes")))
    yield Case("negotiation/range", Request(headers=(("Range", "bytes=0-8"),)), part)
    form = (("Content-Type", "application/x-www-form-urlencoded"),)
    yield Case("negotiation/form", Request("/?a=1;b", "POST", headers=form, body=b"c=%zz;d"))


def _caching():
    tag = ("ETag", 'W/"1"')
    policy = (("Cache-Control", "public, max-age=60"), ("Vary", "Cookie"), ("Age", "3"), tag)
    yield answering("caching/cacheable", *policy, ("Expires", "0"), ("Last-Modified", "never"))
    conditional = Request(headers=(("If-None-Match", tag[1]), ("Cache-Control", "max-age=0")))
    unchanged = Answer(304, headers=policy, bare=True, body=None)
    yield Case("caching/not-modified", conditional, unchanged)
    yield asking("caching/pragma-in-request", ("Pragma", "no-cache"))
    yield answering("caching/pragma-in-answer", ("Pragma", "no-cache"))


def _cors():
    origin = ("Origin", ORIGIN)
    allowed = (("Access-Control-Allow-Origin", "*"), ("Access-Control-Allow-Methods", "PUT"))
    preflight = Request("/", "OPTIONS", headers=(origin, ("Access-Control-Request-Method", "PUT")))
    yield Case("cors/backends-preflight", preflight, Answer(204, headers=allowed, body=None))
    yield Case("cors/backends-answer", Request(headers=(origin,)), Answer(headers=allowed))


CASES = [
    *_methods(),
    *_targets(),
    *_hosts(),
    *_headers(),
    *_statuses(),
    *_negotiation(),
    *_caching(),
    *_cors(),
]
