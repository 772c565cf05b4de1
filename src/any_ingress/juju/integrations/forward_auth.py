"""`forward_auth`: a service, such as OAuth2 Proxy, that approves each request to some apps."""

import dataclasses
import json
import re
from collections.abc import Mapping

import ops

from ingress_routes.wire import brief

from ...model import ForwardAuth, Reply
from .. import databags
from . import _urls

ENDPOINT = "forward-auth"


def read(charm: ops.CharmBase, last: ForwardAuth | None) -> tuple[ForwardAuth | None, str]:
    """Return what is to be in force, and what is wrong with the relation's data.

    Only good data takes an application's protection away. With no URL to ask, admission closes
    the routes of the applications that are named.
    """
    relations = databags.live(charm.model, ENDPOINT)
    if not relations:
        return (ForwardAuth(url="", apps=last.apps) if last and last.apps else None), ""
    if not (remote := databags.remote(relations[0])):
        withdrawn = "the service has withdrawn its settings; the last ones stay"
        return last, withdrawn if last and last.url else ""
    try:
        return _parse(charm, relations[0]), ""
    except ValueError as error:
        kept = last or ForwardAuth(url="")
        apps = tuple(sorted({*kept.apps, *databags.items(remote, "app_names", str)}))
        outcome = "the last good settings stay" if kept.url else "those it names are not served"
        return dataclasses.replace(kept, apps=apps), f"{error}; {outcome}"


def _parse(charm: ops.CharmBase, relation: ops.Relation) -> ForwardAuth:
    from charmlibs.interfaces.forward_auth import ForwardAuthRequirer

    try:
        config = ForwardAuthRequirer(charm, relation_name=ENDPOINT).get_provider_info(relation.id)
    except RuntimeError:  # The base of its validation error, which it does not export.
        config = None
    if config is None:
        raise ValueError("the service must send decisions_address and a list of app_names")
    if not _urls.is_plain(config.decisions_address):
        raise ValueError(f"decisions_address {brief(config.decisions_address)} {_urls.RULE}")
    for header in config.headers:
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,128}", header):
            raise ValueError(f"{brief(header)} is not a header's name")
    apps = tuple(sorted(set(config.app_names)))
    return ForwardAuth(config.decisions_address, tuple(sorted(set(config.headers))), apps)


def protected(auth: ForwardAuth | None, answers: Mapping[str, Reply | None]) -> list[str]:
    """Name the applications that the service asked for and we serve. It learns of no others."""
    served = {answer.app for answer in answers.values() if answer}
    return sorted(served.intersection(auth.apps if auth else ()))


def databag(apps: list[str]) -> dict[str, str]:
    return {"ingress_app_names": json.dumps(apps)}
