"""What a hook leaves running, and how that has the unit's agent dispatch an event."""

import json
import pathlib

from tests.lab import probe
from tests.lab.probe import eventually

DISPATCH = "JUJU_DISPATCH_PATH=hooks/update-status WHY={} ./dispatch"
HOOK = (
    "assert os.environ['WHY'] != 'fail'; model.unit.status = ops.ActiveStatus(os.environ['WHY'])"
)


def in_background(juju, script, in_hook=False):
    """Start a shell script from an action, and return its process id and its output's file."""
    code = f"""
        import subprocess
        path = os.path.join(os.environ["HOME"], "output")
        variables = dict(os.environ)
        if not {in_hook}:
            del variables["JUJU_CONTEXT_ID"]
        with open(path, "w") as output:
            options = dict(env=variables, stdout=output, stderr=output, start_new_session=True)
            result = subprocess.Popen(["sh", "-c", {json.dumps(script)}], **options).pid, path
    """
    pid, path = probe.python(juju, "app/0", code)
    return pid, pathlib.Path(path)


def juju_exec(juju, command, unit="app/0", in_hook=False):
    _, output = in_background(juju, f"juju-exec -u {unit} '{command}'; echo code $?", in_hook)
    eventually(lambda: "code" in output.read_text())
    return output.read_text()


def unit_status(juju):
    status = juju.status().apps["app"].units["app/0"].workload_status
    return status.current, status.message


def test_juju_exec_dispatches_an_event_and_what_a_hook_started_ends_with_the_pod(lab, juju):
    probe.deploy(juju, "app", {"update-status": HOOK})
    assert juju_exec(juju, DISPATCH.format("woken")) == "code 0\n"
    assert unit_status(juju) == ("active", "woken")

    assert juju_exec(juju, DISPATCH.format("fail")) == "ERROR AssertionError\ncode 1\n"
    assert "within a hook" in juju_exec(juju, DISPATCH.format("early"), in_hook=True)
    assert "not found" in juju_exec(juju, DISPATCH.format("elsewhere"), unit="app/1")
    assert "the lab runs only" in juju_exec(juju, "status-get")
    assert unit_status(juju) == ("active", "woken")

    with lab.without_wakes(juju.model):
        script = f"juju-exec app/0 '{DISPATCH.format('held')}'; exec sleep 600"
        pid, _ = in_background(juju, script)
        juju.cli("config", "app")
        assert unit_status(juju) == ("active", "woken")
    eventually(lambda: unit_status(juju) == ("active", "held"))

    is_running = pathlib.Path(f"/proc/{pid}/cwd").exists
    assert is_running()
    lab.kubectl("delete", "pod", "-n", juju.model, "app-0", "--wait=false")
    eventually(lambda: not is_running())
