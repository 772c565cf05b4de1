"""The frozen values that pass between the stages of a reconcile."""

from .backend import Backend, FixedAnswer
from .kinds import Manifest
from .provider import HTTP_PORT, HTTPS_PORT, ForwardAuth, Provider, listen_port
from .request import UNKNOWN_GUARD, Consumer, HealthCheck, InvalidRoute, RequestedRoute, guards_of
from .resolved import HostRank, ResolvedRoute, Site
from .rules import WEBSOCKET_TIMEOUT, regex_escape
from .secrets import NO_CREDENTIALS, Credentials, secret_text
from .verdict import NO_ADDRESS, Problem, Reply, Verdict

__all__ = [
    "HTTPS_PORT",
    "HTTP_PORT",
    "NO_ADDRESS",
    "NO_CREDENTIALS",
    "UNKNOWN_GUARD",
    "WEBSOCKET_TIMEOUT",
    "Backend",
    "Consumer",
    "Credentials",
    "FixedAnswer",
    "ForwardAuth",
    "HealthCheck",
    "HostRank",
    "InvalidRoute",
    "Manifest",
    "Problem",
    "Provider",
    "Reply",
    "RequestedRoute",
    "ResolvedRoute",
    "Site",
    "Verdict",
    "guards_of",
    "listen_port",
    "regex_escape",
    "secret_text",
]
