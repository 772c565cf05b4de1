"""Where Emissary's declared differences show."""

SHOWN_BY = {
    "expect-continue": [
        "framing/expect-* * request.header.expect",
        "framing/expect-refused * answer.interim",
        "statuses/103 * answer.interim",
    ],
    "half-close": ["peers/half-closed h1 status=none"],
    "header-case": [
        "request-headers/case h1 request.names",
        "answer-headers/case h1 answer.names",
    ],
    "header-count": [
        "request-headers/most-fields h1 status=431",
        "request-headers/most-fields * status=none",
        "answer-headers/most-fields * status=50[23]",
    ],
    "host-spelling": [
        f"hosts/{case} * request.header.host" for case in ("*port", "final-dot", "capitals")
    ],
    "path-normalised": [
        "targets/utf8 h2 request.target",
        *(
            f"{case} * request.target"
            for case in (
                *("*/escaped-slash-and-bar", "*/dot-dot-after-slashes"),
                *("targets/braces", "targets/backslash", "generated/raw-*"),
                *("raw-path/dot", "raw-path/dot-dot", "raw-path/final-dot-dot"),
                *("raw-path/above-the-root", "raw-path/escaped-dots"),
                "raw-path/escaped-unreserved",
            )
        ),
    ],
    "paused-client": ["peers/paused-download h1 answer.body", "peers/paused-upload * status=408"],
    "raw-bytes-in-target": ["targets/utf8* h1 status=400", "targets/escaped-nul * status=400"],
    "reason-phrase": ["statuses/reason h1 answer.reason"],
    "server-header": ["* * answer.header.server"],
    "trailers": [
        "framing/request-trailers h[12] request.trailers",
        "framing/answer-trailers h[12] answer.trailers",
    ],
    "unknown-method": [
        f"methods/{case} h1 status=400" for case in ("m-search", "query", "llama", "lower-case")
    ],
    "unknown-upgrade": ["upgrades/unheard-of * status=403"],
}
"""For a name in `Controller.differences`, patterns for its findings: `CASE WAY ASPECT`."""

SHOWN_ELSEWHERE = {}
"""For a name that neither the corpus nor the behaviour table can show, the test that does."""
