"""Replays what public charms send, on the default controller."""

import pytest

from tests.support.deployment import request
from tests.support.public_charms import CHARMS, OPTIONS, nginx


def send(provider, model, relation):
    consumer = provider.relate(
        model, endpoint=relation.endpoint, remote_units_data={0: dict(relation.unit)}
    )
    consumer.send(dict(relation.app))
    return consumer


@pytest.mark.parametrize("charm", CHARMS)
def test_a_public_charm_gets_its_urls(deploy, charm):
    provider = deploy(**OPTIONS.get(charm, {}))
    for relation in CHARMS[charm]:
        consumer = send(provider, charm, relation)
        replies, told = consumer.replies.values(), consumer.relation.local_app_data
        if relation.endpoint == "traefik-route":
            assert (told["scheme"], told["external_host"]) == ("http", "edge.test")
        if charm == "wordpress":
            assert {reply["reason"] for reply in replies} == {"unsupported"}
        else:
            assert {reply["state"] for reply in replies} == {"ready"}, replies
            assert sorted(reply["url"] for reply in replies) == sorted(relation.urls)


def test_a_tls_secret_that_is_absent_is_a_warning_and_is_used_once_it_exists(provider):
    relation = nginx("shop", 80, service_hostname="a.test", tls_secret_name="own")
    relation.app["additional-hostnames"] = "b.test,c.test"
    shop = send(provider, "shop", relation)
    first = shop.reply
    assert (first["state"], first["url"]) == ("ready", "https://a.test/")
    assert first["message"].startswith("served without tls-secret 'own', which does not exist")

    provider.admin.add_tls_secret("shop", "own", "a.test", "b.test")
    provider.run("update_status")
    main, covered, other = shop.replies.values()
    assert main["fingerprint"] == covered["fingerprint"] != first["fingerprint"]
    assert "message" not in main | covered
    assert (other["state"], other["url"]) == ("ready", "http://c.test/")
    assert other["message"] == "served without tls-secret 'own', which does not cover c.test"
    provider.assert_settled()


def test_the_librarys_tls_secret_is_still_required(provider):
    shop = provider.relate("shop")
    shop.send(request("shop", {"host": "a.test", "tls-secret": "own"}))
    assert shop.outcome == "no-certificate"


def test_kubeflows_format_is_listed_as_one_that_we_do_not_speak(provider):
    dashboard = provider.relate("kubeflow")
    dashboard.send({"_supported_versions": "- v1\n"})
    (row,) = provider.routes()
    assert row["reason"] == "unsupported"
    assert "Kubeflow" in row["message"] and dashboard.key in row["message"]
    assert "1 refused" in provider.status.message
