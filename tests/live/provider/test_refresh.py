"""A refresh takes over what an earlier release stored."""

import contextlib
import datetime
import json
import pathlib
from unittest import mock

import pytest

from any_ingress.juju import view
from any_ingress.model import names
from ingress_routes.wire import ANSWERS_KEY, request_digest
from tests.support import snapshot

SNAPSHOTS = sorted((pathlib.Path(__file__).parent / "snapshots").glob("format-*.json"))


def identities(objects):
    return {(m["kind"], m["metadata"].get("namespace"), m["metadata"]["name"]) for m in objects}


def secrets(objects):
    return {m["metadata"]["name"]: m["data"] for m in objects if m["kind"] == "Secret"}


def essentials(databag):
    """Leave out the wording of messages, which a release may change, and a key that was added."""
    routes = json.loads(databag.get("routes", "[]"))
    return databag | {ANSWERS_KEY: "", "routes": [route | {"message": ""} for route in routes]}


def is_retired(identity):
    _, namespace, name = identity
    return (
        # These closed the TCP ports that no route had, and would keep HTTP off those ports.
        name.endswith("-closed")
        # This removed a header's spelling with `_`. Another now removes every spelling.
        or (name.startswith("guarded-") and name.endswith("-request"))
        # The operator has not vouched for this host, so its key moves to the provider's namespace.
        or (name.startswith("tls-login-bank") and namespace == snapshot.SHOP)
    )


def test_the_current_format_has_a_snapshot():
    assert f"format-{names.FORMAT}" in [path.stem for path in SNAPSHOTS]


@pytest.mark.parametrize("path", SNAPSHOTS, ids=lambda path: path.stem)
def test_a_snapshot_is_taken_over_with_the_same_names_and_keys(api_server, deploy, path):
    deploy()  # For the CRDs.
    stored = json.loads(path.read_text())
    provider = snapshot.restore(api_server, stored)
    # Or the certificates would one day be due for renewal.
    clock = mock.Mock(wraps=datetime, UTC=datetime.UTC)
    clock.datetime.now.return_value = datetime.datetime.fromisoformat(stored["taken"])

    with contextlib.closing(provider), mock.patch.object(view, "datetime", clock):
        writes = provider.run("upgrade_charm")
        retired = set(filter(is_retired, identities(stored["objects"])))
        deleted = [call.name for call in writes if call.method == "DELETE"]
        assert sorted(deleted) == sorted(name for _, _, name in retired) != []
        assert provider.status.name == "active"
        objects = provider.objects()
        assert identities(objects) >= identities(stored["objects"]) - retired
        assert secrets(objects) == secrets(stored["objects"])
        assert {s.label: s.latest_content for s in provider.state.secrets} == stored["secrets"]
        for relation in stored["relations"]:
            if relation["endpoint"] != "peers":
                now = provider.state.get_relation(relation["id"])
                databag = dict(now.local_app_data)
                if "routes" in now.remote_app_data:
                    digest = json.loads(databag[ANSWERS_KEY])
                    assert digest == request_digest(now.remote_app_data["routes"])
                assert essentials(databag) == essentials(relation["local_app_data"])
        provider.assert_settled()
        provider.remove()
        assert provider.objects() == []
