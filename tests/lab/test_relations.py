import re

import jubilant
import pytest

from tests.lab.probe import Hooks, deploy, names, python

ASK = {"in-relation-created": "event.relation.data[charm.app]['ask'] = 'why'"}
REPLY = {"out-relation-changed": "event.relation.data[charm.app]['reply'] = 'because'"}


@pytest.fixture
def related(juju, other):
    """`server` in `juju`, offered to `client` in `other`, which calls it `far`."""
    deploy(juju, "server", REPLY)
    deploy(other, "client", ASK)
    juju.offer("server", endpoint="out")
    other.consume(f"{juju.model}.server", "far")
    hooks = Hooks(juju), Hooks(other)
    other.integrate("client", "far")
    return hooks


def test_a_relation_across_models_from_start_to_end(related, juju, other):
    server, client = related
    hooks = server.take()
    kinds = ["created", "changed", "joined", "changed"]
    assert names(hooks) == [f"out-relation-{kind}" for kind in kinds]
    _, app_changed, _, unit_changed = hooks
    alias = app_changed["app"]
    assert re.fullmatch("remote-[0-9a-f]{32}", alias)
    assert app_changed["uuid"] == other.show_model().model_uuid
    assert (app_changed["units"], app_changed["app-data"]) == ([], {"ask": "why"})
    assert unit_changed["remote"] == f"{alias}/0"
    assert unit_changed["unit-data"]["ingress-address"] == other.show_unit("client/0").address
    reply = client.take()[-1]
    assert (reply["app"], reply["app-data"]) == ("far", {"reply": "because"})

    assert juju.status().offers["server"].active_connected_count == 1
    assert other.status().app_endpoints["far"].relations == {"out": ["client"]}
    info = other.show_unit("client/0").relation_info[-1]
    assert (info.cross_model, info.app_data) == (True, {"reply": "because"})

    other.remove_relation("client", "far")
    departed, broken = server.take()
    assert (departed["units"], departed["departing"]) == ([], f"{alias}/0")
    assert departed["unit-data"] and departed["app-data"] == {"ask": "why"}
    assert (broken["hook"], broken["app-data"], broken["uuid"]) == (
        "out-relation-broken",
        {},
        None,
    )

    other.integrate("client:in", f"admin/{juju.model}.server")
    assert server.take()[0]["id"] == broken["id"] + 1


def test_the_other_ways_in_which_a_relation_ends(related, juju, other):
    server, client = related
    ended = ["out-relation-departed", "out-relation-broken"]
    relation_id = server.take()[0]["id"]
    juju.cli("suspend-relation", str(relation_id))
    assert names(server.take()) == ended
    juju.cli("resume-relation", str(relation_id))
    created = server.take()[0]
    assert (created["hook"], created["id"]) == ("out-relation-created", relation_id)

    other.remove_relation("client", "far", force=True)
    assert server.take() == []
    assert names(client.take())[-1] == "in-relation-broken"
    lost = "(r,) = model.relations['out']; result = [r.active, len(r.units), dict(r.data[r.app])]"
    assert python(juju, "server/0", lost) == [True, 1, {}]
    with pytest.raises(jubilant.TaskError, match="RelationNotFoundError"):
        python(juju, "server/0", "model.relations['out'][0].data[charm.app]['a'] = 'b'")
    for tool in ("charm.app.planned_units()", "ops.hookcmds.goal_state()"):
        with pytest.raises(jubilant.TaskError, match=r"saas application not found|goal-state"):
            python(juju, "server/0", tool)

    other.integrate("client", "far")
    server.take()
    other.destroy_model(other.model)
    assert names(server.take()) == ended


def test_secrets_cross_only_from_the_offering_side(related, juju, other):
    grant = """
        secret = charm.app.add_secret({{"word": "one"}}, label="mine")
        secret.grant(model.get_relation("{}"))
        result = secret.id
    """
    with pytest.raises(jubilant.TaskError, match="consumer secrets across a cross model"):
        python(other, "client/0", grant.format("in"))
    assert other.secrets() == []

    uri = python(juju, "server/0", grant.format("out"))
    read = "result = model.get_secret(id={!r}).get_content()".format
    assert python(other, "client/0", read(uri)) == {"word": "one"}
    with pytest.raises(jubilant.TaskError, match="SecretNotFoundError"):
        python(other, "client/0", read(f"secret:{uri.rpartition('/')[2]}"))
    other.remove_relation("client", "far")
    with pytest.raises(jubilant.TaskError, match="permission denied"):
        python(other, "client/0", read(uri))


def test_one_endpoint_holds_several_relations(juju):
    for app in ("server", "one", "two"):
        deploy(juju, app)
    with pytest.raises(jubilant.CLIError, match="ambiguous relation"):
        juju.integrate("server", "one")
    juju.integrate("server:out", "one")
    juju.cli("relate", "two:in", "server")
    with pytest.raises(jubilant.CLIError, match="already exists"):
        juju.integrate("one", "server:out")
    related = "result = sorted(relation.app.name for relation in model.relations['out'])"
    assert python(juju, "server/0", related) == ["one", "two"]
    juju.remove_application("one")
    assert python(juju, "server/0", related) == ["two"]
