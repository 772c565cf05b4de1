"""What Emissary does to traffic that neither its settings nor the Lua hook can prevent."""

DIFFERENCES = {
    "expect-continue": (
        "Envoy answers `Expect: 100-continue` itself, and passes on no 1xx answer but 101."
        " Emissary does not expose `proxy_100_continue`."
    ),
    "half-close": "An HTTP client that closes its sending side gets no answer from Envoy.",
    "header-case": "Envoy sends header names in lower case.",
    "header-count": (
        "Envoy takes 100 headers in a request or an answer, and Emissary does not expose that"
        " limit. More get 431, or 502 in an answer."
    ),
    "host-spelling": (
        "The backend's `Host` is in lower case, with no port or final dot, since Emissary matches"
        " it as it is and cannot put it back. `X-Forwarded-Host` has what was sent."
    ),
    "max-body-size-chunked": (
        "With `max-body-size`, a POST, PUT or PATCH that does not give its length gets 411, since"
        " Envoy's own limit is for all routes at once."
    ),
    "path-normalised": (
        "Even with `raw-path`, Envoy resolves dot segments, decodes escapes of unreserved"
        " characters, turns a backslash into `/` and escapes characters such as `|` and `{`."
        " Emissary always sets `normalize_path`. Doubled slashes are merged only afterwards."
    ),
    "paused-client": (
        "A client that neither sends nor reads for longer than `timeout` is cut off. Envoy has one"
        " idle timer for the client and the backend."
    ),
    "raw-bytes-in-target": (
        "Envoy answers 400 to `%00` in a path and, over HTTP/1, to any byte beyond ASCII."
    ),
    "reason-phrase": "Envoy replaces the reason phrase with the standard one.",
    "server-header": (
        "`Server` is always `envoy`, whatever the backend or `response-headers` says. Emissary"
        " does not expose `server_header_transformation`."
    ),
    "trailers": (
        "Trailers pass only if both sides speak HTTP/2. Emissary does not expose"
        " `enable_trailers`."
    ),
    "unknown-method": (
        "Over HTTP/1, a method that Envoy does not know, such as `QUERY`, gets 400. Emissary does"
        " not expose `allow_custom_methods`."
    ),
    "unknown-upgrade": (
        "Envoy must be told each protocol by name, so an upgrade to any but `websocket`,"
        " `SPDY/3.1`, `tcp`, `DERP` and `tailscale-control-protocol` gets 403."
    ),
}
