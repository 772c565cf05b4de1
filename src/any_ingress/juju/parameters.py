"""Reads the parameters of actions, which `juju run` parses as YAML unless told otherwise."""

import json
import re
import urllib.parse
from collections.abc import Mapping

from ingress_routes.wire import brief, values

from ..charm_files import default_config
from ..diagnose.route_table import STATES, Filter
from ..settings import ConfigError, Settings, settings_with

_AS_TEXT = "use juju run --string-args to check the very text that juju config would get"


class ActionError(Exception):
    """What the operator is told when an action fails."""


def route_filter(model: str = "", app: str = "", state: str = "", host: str = "") -> Filter:
    qualifier, _, app = app.strip().replace("/", ".").rpartition(".")
    model = model.strip()
    if qualifier and model not in ("", qualifier):
        raise ActionError(f"app names model {brief(qualifier)}, but model is {brief(model)}")
    states = tuple(_words(state.lower()))
    for word in states:
        if word not in STATES:
            raise ActionError(f"state {brief(word)} must be one of {', '.join(STATES)}")
    return Filter(qualifier or model, app, states, _host(host))


def proposed_settings(
    current: Mapping[str, object], app: str, parameters: Mapping[str, object]
) -> tuple[Settings, list[str]]:
    """Return the settings after `juju config` with these options, and any doubts about them."""
    options = dict(parameters)
    # A file for `juju config --file` has the options under the application's name.
    nested = options.get(app)
    if isinstance(nested, Mapping) and app not in default_config():
        del options[app]
        options = {**nested, **options}

    config, defaults = dict(current), default_config()
    for name in _words(_text(options.pop("reset", ""))):
        if name in options:
            raise ActionError(f"option {brief(name)} cannot be both set and reset")
        config[name] = defaults.get(name, "")
    doubts, hints = [], {}
    for name, value in options.items():
        text = _text(value)
        is_number = type(defaults.get(name)) is int and re.fullmatch("-?[0-9]{1,18}", text)
        config[name] = int(text) if is_number else text
        if isinstance(value, list | Mapping):
            hints[name] = f"juju run has parsed it, so line N is entry N: {_AS_TEXT}"
            if _has_null(value):
                doubts.append(f"{name} has a null, which may have been a blank value: {_AS_TEXT}")
        elif str(value).startswith("@"):
            hints[name] = f'juju run reads no file: use --string-args {name}="$(cat FILE)"'
    try:
        return settings_with(config), doubts
    except ConfigError as error:
        hint = hints.get(re.split("[ :]", str(error))[0])
        raise ActionError(f"{error} ({hint})" if hint else str(error)) from None


def _text(value: object) -> str:
    """Spell a parsed value as an option's text again, with a line for each entry."""
    if value is None:
        return ""
    if isinstance(value, str):
        return value
    if isinstance(value, list) and value:
        return "\n".join(f"- {json.dumps(entry, ensure_ascii=False)}" for entry in value)
    if isinstance(value, Mapping):
        lines = [f"{json.dumps(key)}: {json.dumps(item)}" for key, item in value.items()]
        return "\n".join(lines)
    return json.dumps(value)


def _has_null(value: object) -> bool:
    if isinstance(value, Mapping):
        return any(map(_has_null, value.values()))
    if isinstance(value, list):
        return any(map(_has_null, value))
    return value is None


def _words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _host(text: str) -> str:
    """Take a name, a pattern or a whole URL."""
    text = text.strip()
    if not text:
        return ""
    try:
        host = urllib.parse.urlsplit(text if "://" in text else f"//{text}").hostname or ""
        if host.isascii() and re.fullmatch(r"[\w.:*-]+", host):
            return host.removesuffix(".")
        return values.host(host)
    except ValueError:
        raise ActionError(f"host {brief(text)} must be a name, or a pattern with *") from None
