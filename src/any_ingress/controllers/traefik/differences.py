"""What Traefik does to traffic in every dialect, which neither options nor our plugin undo."""

DIFFERENCES = {
    "accept-encoding": (
        "A request without `Accept-Encoding` arrives with `identity`, since Go's HTTP client "
        "would otherwise ask for gzip and unpack the answer."
    ),
    "expect-continue": (
        "Over HTTP/2 the client gets `100 Continue` without the backend being asked, since Go's "
        "server takes `Expect` for itself."
    ),
    "final-dot-segment": (
        "A path that ends in `/.` or `/..` loses its final slash, since Traefik cleans it as Go "
        "cleans a file's path."
    ),
    "half-close": (
        "A client that closes its sending side before the answer gets 499, since Go's server "
        "takes it to have left."
    ),
    "header-case": "Header names arrive as `Content-Type` is spelt, since Go keeps no other case.",
    "pragma": (
        "Go's HTTP/1.1 parser adds `Cache-Control: no-cache` to a message that has only "
        "`Pragma: no-cache`."
    ),
    "reason-phrase": "Go's server replaces the words after a status with the usual ones.",
    "request-trailers": (
        "A request's trailers are lost, since Go's proxy copies them before they have arrived."
    ),
    "semicolon-in-query": (
        "Traefik's proxy turns each `;` of a query into `&`. That is undone, except with "
        "`raw-path` for a path that starts with `//`."
    ),
}
