"""The rules for a request's host, client and header names, which each proxy applies for itself.

The patterns mean the same to Python, RE2 and PCRE, and must be matched with case ignored. Every
proxy must pass the cases in `tests/dataplane/cases.yaml`.
"""

import re
from collections.abc import Iterable

PORT = (
    "0{0,4}(?:[1-9][0-9]{0,3}|[1-5][0-9]{4}"
    "|6[0-4][0-9]{3}|65[0-4][0-9]{2}|655[0-2][0-9]|6553[0-5])"
)
"""From 1 to 65535."""
_BYTE = "(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])"
_IPV4 = f"{_BYTE}(?:[.]{_BYTE}){{3}}"
_IPV6 = "[0-9a-f]*:[0-9a-f:.]+"

HOST = rf"^(?:[a-z0-9_-]+(?:[.][a-z0-9_-]+)*[.]?|\[{_IPV6}\])(?::(?:{PORT})?)?$"
"""Any other `Host` gets 400, since a backend might read it as another than we do."""
MAX_HOST = 254 + len(":65535")
"""A DNS name with its final dot, and a port. A longer `Host` gets 400."""

FORWARDED_FOR_ENTRY = rf"^(?:(?:({_IPV4})|\[({_IPV6})\])(?::(?:0|{PORT}))?|({_IPV6}))$"
"""One entry of `X-Forwarded-For`. One group has its address, which must also parse as one.

The client is the last entry that is not a trusted proxy, or else the first. A request gets 400
if a malformed entry is met on the way there.
"""

# CGI, WSGI and PHP turn a header's name into a variable's, in which these all become `_`.
_SEPARATOR = "[^a-z0-9]"
FORWARDING_HEADER = f"^(?:x{_SEPARATOR}(?:forwarded{_SEPARATOR}|real{_SEPARATOR}ip$)|forwarded$)"
"""The names of the headers that are ours to set, and so are removed from every request."""

IDEMPOTENT_METHODS = ("GET", "HEAD", "OPTIONS", "TRACE", "PUT", "DELETE")
"""A request with one of these may be sent again, though a pod may already have acted on it."""


def any_spelling(headers: Iterable[str]) -> str:
    """Return a pattern for these header names, whatever separates their words."""
    names = sorted({re.sub(_SEPARATOR, _SEPARATOR, header.lower()) for header in headers})
    return f"^(?:{'|'.join(names)})$"


def is_client_address(header: str) -> bool:
    """Say whether a header tells the backend who the client is. No route may set such a one."""
    return re.sub(_SEPARATOR, "-", header.lower()) in ("x-forwarded-for", "x-real-ip", "forwarded")
