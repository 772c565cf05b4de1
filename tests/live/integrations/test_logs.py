import json
import os
import shutil

import ops
import pytest

from juju_lab.processes import Supervisor
from tests.live.integrations.far_side import RECORDED, relate
from tests.support.loki import running_loki
from tests.support.traffic import eventually

LOKI = RECORDED["loki_provider"]["unit"]
URL = json.loads(LOKI["endpoint"])["url"]


def at(url):
    return {"endpoint": json.dumps({"url": url})}


def targets(edge):
    return edge.state.get_container("controller").plan.log_targets


def receivers(edge):
    return sorted(t.location for t in targets(edge).values() if t.services == ["all"])


def test_each_unit_of_loki_gets_the_logs_for_as_long_as_it_is_there(edge):
    edge.update(leader=False)
    units = {0: LOKI, 1: at("http://loki-1/push"), 2: {}, 3: {"endpoint": "["}, 4: at(7)}
    loki = relate(edge, "logging", units=units)
    assert receivers(edge) == [URL, "http://loki-1/push"]

    loki.update(remote_units_data={0: LOKI})
    edge.run("relation_departed", loki.relation)
    assert receivers(edge) == [URL]
    edge.replace_unit("upgrade_charm")
    assert receivers(edge) == [URL]
    loki.leave()
    assert receivers(edge) == []


def test_a_container_that_starts_later_is_set_up_then(edge):
    edge.update(containers={ops.testing.Container("controller")})
    relate(edge, "logging", units={0: LOKI})
    container = ops.testing.Container("controller", can_connect=True)
    edge.update(containers={container})
    edge.run("pebble_ready", container)
    assert receivers(edge) == [URL]


@pytest.fixture
def loki():
    with running_loki() as loki:
        yield loki


def test_a_real_pebble_forwards_by_our_layer_and_does_not_respell_it(edge, loki, tmp_path):
    if not (program := shutil.which(os.environ.get("JUJU_LAB_PEBBLE", "pebble"))):
        pytest.skip("pebble is not on PATH")
    relate(edge, "logging", units={0: at(loki.url)})
    ours = {name: target.to_dict() for name, target in targets(edge).items()}
    command = "sh -c 'echo hello; sleep 600'"
    service = {"override": "replace", "startup": "enabled", "command": command}

    with Supervisor() as supervisor:
        environment = {"PEBBLE": str(tmp_path), "PATH": os.environ["PATH"]}
        supervisor.start([program, "run"], tmp_path / "pebble.log", env=environment)
        client = ops.pebble.Client(str(tmp_path / ".pebble.socket"), timeout=60)
        eventually((tmp_path / ".pebble.socket").stat)
        client.add_layer("controller", {"services": {"controller": service}})
        client.replan_services()
        client.add_layer("logs", {"log-targets": ours})
        assert {n: t.to_dict() for n, t in client.get_plan().log_targets.items()} == ours
        found, line = eventually(lambda: loki.find("hello"))
    assert line == "hello"
    labels = {"juju_model": edge.model, "juju_unit": "ingress/0", "pebble_service": "controller"}
    assert labels.items() <= found.items()
