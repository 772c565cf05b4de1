"""Cases made from a seed. They use only what the RFCs allow, in combinations that nobody wrote."""

import random
import string

from tests.support.differential.compare import Case
from tests.support.differential.messages import Answer, Request

_UNRESERVED = string.ascii_letters + string.digits + "-_~"
_IN_A_SEGMENT = [*_UNRESERVED, *"!$&'()*+,;=:@" * 2, *("%20", "%2F", "%25", "%3F", "%C3%A9") * 3]
_IN_A_QUERY = [*_IN_A_SEGMENT, *"/?&=." * 4, "%2f", "%7e", "%00", "%FF"]
_ONLY_RAW = ("", ".", "..", "%2e", "%2E%2e", "%41", "%7e", "%2f")
_IN_A_VALUE = string.ascii_letters + string.digits + string.punctuation + "   "
# Around the sizes of the controllers' buffers and of HTTP/2's frames and windows.
_SIZES = (1, 100, 4096, 16_383, 16_384, 16_385, 32_768, 65_535, 65_536, 100_000)


def cases(seed, count):
    return [_case(random.Random(f"{seed}-{number}"), number) for number in range(count)]


def _case(rng, number):
    route = "raw" if number % 4 == 0 else "plain"
    method = rng.choice(("GET", "GET", "DELETE", "POST", "POST", "PUT", "PATCH"))
    body = _body(rng) if method.startswith("P") else {}
    request = Request(_target(rng, route), method, headers=_headers(rng), **body)
    status = rng.choice((200, 200, 201, 202, 403, 409, 500))
    answer = Answer(status, headers=_headers(rng), **_body(rng))
    ways = ("h1", "h2", "grpc") if number % 4 == 1 else ("h1", "h2")
    return Case(f"generated/{route}-{number}", request, answer, route=route, ways=ways)


def _text(rng, alphabet, longest):
    return "".join(rng.choices(alphabet, k=rng.randint(1, longest)))


def _target(rng, route):
    segments = []
    for _ in range(rng.randint(1, 6)):
        is_odd = route == "raw" and rng.random() < 0.5
        segments.append(rng.choice(_ONLY_RAW) if is_odd else _text(rng, _IN_A_SEGMENT, 12))
    query = "?" + _text(rng, _IN_A_QUERY, 60) if rng.random() < 0.7 else ""
    return "/" + "/".join(segments) + query


def _headers(rng):
    names = [f"X-Made-{_text(rng, _UNRESERVED, 10)}" for _ in range(8)]
    headers = []
    for name in rng.choices(names, k=rng.randint(0, 12)):
        headers.append((name, _text(rng, _IN_A_VALUE, rng.choice((10, 100, 2000))).strip() or "v"))
    return tuple(headers)


def _body(rng):
    return {
        "body": rng.randbytes(rng.choice(_SIZES)),
        "framing": rng.choice(("length", "chunked")),
    }
