"""The frozen values that pass between the stages of a reconcile."""

from .backend import Backend, FixedAnswer, Split
from .exclusions import Exclusion, GuardedPath
from .forwarding import is_client_address
from .kinds import Manifest
from .provider import HTTP_PORT, HTTPS_PORT, Configured, ForwardAuth, Found, Provider, listen_port
from .request import (
    FORWARD_AUTH_GUARD,
    UNKNOWN_GUARD,
    Consumer,
    HealthCheck,
    InvalidRoute,
    RequestedRoute,
    guards_of,
)
from .resolved import HostRank, Place, ResolvedRoute, Site, wildcard_over
from .rules import WEBSOCKET_TIMEOUT, regex_escape
from .secrets import NO_CREDENTIALS, Credentials, secret_text
from .verdict import NO_ADDRESS, Problem, Reply, ToldUrl, Verdict

__all__ = [
    "FORWARD_AUTH_GUARD",
    "HTTPS_PORT",
    "HTTP_PORT",
    "NO_ADDRESS",
    "NO_CREDENTIALS",
    "UNKNOWN_GUARD",
    "WEBSOCKET_TIMEOUT",
    "Backend",
    "Configured",
    "Consumer",
    "Credentials",
    "Exclusion",
    "FixedAnswer",
    "ForwardAuth",
    "Found",
    "GuardedPath",
    "HealthCheck",
    "HostRank",
    "InvalidRoute",
    "Manifest",
    "Place",
    "Problem",
    "Provider",
    "Reply",
    "RequestedRoute",
    "ResolvedRoute",
    "Site",
    "Split",
    "ToldUrl",
    "Verdict",
    "guards_of",
    "is_client_address",
    "listen_port",
    "regex_escape",
    "secret_text",
    "wildcard_over",
]
