"""The frozen values that pass between the stages of a reconcile."""

from .kinds import Manifest
from .provider import HTTP_PORT, HTTPS_PORT, ForwardAuth, Provider, listen_port
from .request import UNKNOWN_GUARD, Consumer, HealthCheck, InvalidRoute, RequestedRoute, guards_of
from .resolved import ResolvedRoute, Site
from .secrets import NO_CREDENTIALS, Credentials, secret_text
from .verdict import Problem, Reply, Verdict

__all__ = [
    "HTTPS_PORT",
    "HTTP_PORT",
    "NO_CREDENTIALS",
    "UNKNOWN_GUARD",
    "Consumer",
    "Credentials",
    "ForwardAuth",
    "HealthCheck",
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
    "secret_text",
]
