"""The headers that a Mapping sets or removes: the route's, and those for the Lua hook."""

from collections.abc import Mapping

from ...model import Provider, ResolvedRoute
from ...model.rules import CLIENT_SUBJECT_HEADER
from .hook_settings import COOKIE_HEADER, FACTS_HEADER, STATUS_HEADER, TAGS_HEADER
from .variables import literal

Settings = dict[str, dict[str, object]]


def removed(resolved: ResolvedRoute, provider: Provider) -> list[str]:
    internal = [] if provider.foreign_class else [TAGS_HEADER, FACTS_HEADER]
    return ["x-forwarded-prefix", *internal, *resolved.removed_request_headers]


def for_request(resolved: ResolvedRoute) -> Settings:
    settings = _settings(resolved.request_headers.all)
    if resolved.route.client_ca_secret:
        subject = {"value": "%DOWNSTREAM_PEER_SUBJECT%", "append": False}
        settings[CLIENT_SUBJECT_HEADER.lower()] = subject
    return settings


def for_response(resolved: ResolvedRoute, provider: Provider) -> Settings:
    headers = resolved.response_headers.all
    if resolved.route.sticky and resolved.secure_cookie and not provider.foreign_class:
        headers[COOKIE_HEADER] = resolved.name
    return _settings(headers)


def for_answer(status: int, headers: Mapping[str, str]) -> Settings:
    challenge = {"www-authenticate": 'Basic realm="Restricted"'} if status == 401 else {}
    return _settings({**headers, **challenge, STATUS_HEADER: str(status)})


def _settings(headers: Mapping[str, str]) -> Settings:
    return {
        # To Envoy a lone % starts a command, and a bad command spoils the whole configuration.
        name.lower(): {"value": literal(value).replace("%", "%%"), "append": False}
        for name, value in headers.items()
    }
