import json
import uuid

import pytest

from any_ingress.juju.integrations import dns
from any_ingress.model import Provider
from tests.live.integrations.far_side import RECORDED, library, relate, running

ADDRESS = "192.0.2.7"


@pytest.fixture
def server(edge):
    edge.set_address(ADDRESS)
    return relate(edge, "dns-record")


def entries(server):
    return json.loads(server.relation.local_app_data["dns_entries"])


def asked(server):
    return {f"{entry['host_label']} {entry['domain']}" for entry in entries(server)}


def test_our_request_is_the_librarys(server):
    [recorded], [ours] = (
        json.loads(RECORDED["dns_requirer"]["app"]["dns_entries"]),
        entries(server),
    )
    assert ours == recorded | {"uuid": str(uuid.UUID(ours["uuid"]))}


def test_the_library_reads_our_request(edge, server, shop):
    module = library("charms.dns_record.v0.dns_record")
    edge.relate(shop, {"host": "*.shop.test"})
    ours = server.relation
    with running(
        lambda c: module.DNSRecordProvides(c, "far"), "provides", "dns_record", ours
    ) as c:
        records = [request.record for request in c.endpoint.get_relation_data()]
    assert {(r.host_label, r.domain, r.record_type, r.record_data) for r in records} == {
        ("*", "shop.test", "A", ADDRESS),
        ("@", "edge.example.com", "A", ADDRESS),
    }


def test_records_follow_the_hosts_that_are_granted(edge, server, shop):
    ours = {"@ edge.example.com"}
    edge.configure(allowed_hosts="*.test")
    web = edge.relate(shop, {"host": "a.test"}, {"name": "no", "host": "bank.example"})
    api = edge.relate(shop, {"host": "a.test", "path": "/api"}, app="api")
    assert asked(server) == ours | {"@ a.test"}
    web.ask({"host": "b.test"})
    assert asked(server) == ours | {"@ a.test", "@ b.test"}
    api.leave()
    assert asked(server) == ours | {"@ b.test"}

    before = entries(server)
    edge.replace_unit("leader_elected")
    assert entries(server) == before
    edge.set_address("2001:db8::7")
    edge.run("update_status")
    pointed = [(entry["record_type"], entry["record_data"]) for entry in entries(server)]
    assert pointed == [("AAAA", "2001:db8::7")] * 2


def test_a_name_gets_no_record_until_the_operator_vouches_for_it(edge, server, shop):
    assert edge.relate(shop, {"host": "login.bank.example"}).outcome == "ready"
    assert asked(server) == {"@ edge.example.com"}
    edge.configure(reserved_hosts=f"{shop}=login.bank.example")
    assert "@ login.bank.example" in asked(server)


def test_an_address_that_is_a_name_gets_aliases_but_no_top_level_zone():
    provider = Provider("edge", "ingress", str(uuid.uuid4()), address="lb.cloud.test")
    databag = dns.databag(provider, ["", "shop.test", "www.shop.test", "lb.cloud.test"])
    [entry] = json.loads(databag["dns_entries"])
    keys = ("host_label", "domain", "record_type", "record_data")
    assert [entry[key] for key in keys] == ["www", "shop.test", "CNAME", "lb.cloud.test."]


def test_a_refusal_is_logged_and_blocks_nothing(edge, server):
    [recorded] = json.loads(RECORDED["dns_provider"]["app"]["dns_entries"])
    replies = [recorded | {"uuid": entries(server)[0]["uuid"]}, {"status": []}, None]
    server.send({"dns_entries": json.dumps(replies)})
    assert "the DNS server refused 1: edge.example.com (conflict)" in edge.log
    assert edge.status.name == "active"


def test_with_no_address_to_give_the_operator_is_told(deploy):
    edge = deploy(hostname="edge.example.com", service_type="NodePort")
    server = relate(edge, "dns-record")
    assert server.relation.local_app_data == {}
    assert edge.status.message.startswith("dns-record: a NodePort Service has no address")
    server.leave()
    assert edge.status.name == "active"
