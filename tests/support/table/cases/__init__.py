"""The behaviour table: routes, requests, the answers and what the backend sees.

It is the same for every controller. A case has a host of its own, HOST, which a route gets
unless it says otherwise, and each route has a backend port of its own unless it names one.
Routes are plain HTTP unless they ask for TLS.

`expected/` says which routes each controller refuses, and which cases it serves differently.
"""

from tests.support.table.cases import access, headers, hosts, limits, paths, protocols
from tests.support.table.cases.case import (
    CONFIG,
    DEFAULT,
    INSIDE,
    MODEL,
    NEIGHBOUR,
    ORIGIN,
    OUTSIDE,
    OWN_HOST,
    OWN_SECRET,
    PASSWORD,
    SECRET,
    TCP_PORTS,
    TLS_PORT,
    USERNAME,
    Case,
    login,
    routes_of,
)

__all__ = [
    "BY_NAME",
    "CASES",
    "CONFIG",
    "DEFAULT",
    "INSIDE",
    "MODEL",
    "NEIGHBOUR",
    "ORIGIN",
    "OUTSIDE",
    "OWN_HOST",
    "OWN_SECRET",
    "PASSWORD",
    "SECRET",
    "TCP_PORTS",
    "TLS_PORT",
    "USERNAME",
    "Case",
    "login",
    "routes_of",
]

CASES = [
    *paths.PATHS,
    *paths.REWRITES,
    *hosts.HOSTS,
    *hosts.TLS,
    *protocols.PROTOCOLS,
    *limits.LIMITS,
    *headers.HEADERS,
    *access.ACCESS,
    *protocols.PUBLIC_PORTS,
]
BY_NAME = {case.name: case for case in CASES}
