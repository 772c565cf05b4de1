"""Starting and stopping. These tests need labs of their own."""

import functools
import os
import signal
import subprocess
from pathlib import Path

from juju_lab.home import Home
from tests.lab.probe import deploy, eventually
from tests.support.lab import Lab, running_lab

LAYER = {"services": {"idle": {"override": "replace", "command": "sh -c 'sleep 999 & wait'"}}}


def family(pid):
    """A process and all that descend from it."""
    try:
        lists = [path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")]
    except (FileNotFoundError, ProcessLookupError):  # A thread ended meanwhile.
        return family(pid)
    return [pid, *(p for child in " ".join(lists).split() for p in family(int(child)))]


def alive(pids):
    return [pid for pid in pids if Path(f"/proc/{pid}/cwd").exists()]


def listening_hosts(pids):
    sockets = {os.path.realpath(fd).rpartition("/")[2] for pid in pids for fd in descriptors(pid)}
    tables = [Path("/proc/net", name) for name in ("tcp", "tcp6")]
    rows = [line.split() for t in tables if t.exists() for line in t.read_text().splitlines()[1:]]
    return {row[1][:-5] for row in rows if row[3] == "0A" and f"socket:[{row[9]}]" in sockets}


def descriptors(pid):
    return Path(f"/proc/{pid}/fd").iterdir()


def test_a_second_lab_is_private_and_leaves_nothing_when_killed(lab, juju, tmp_path):
    home = Home(tmp_path / ("a long name " * 12))
    with running_lab(home.path) as second:
        daemon = home.daemon_pid()
        second.cli("up")
        assert home.daemon_pid() == daemon
        twin = second.add_model(juju.model)
        start = {"box-pebble-ready": f"box.add_layer('idle', {LAYER!r}); box.start('idle')"}
        deploy(twin, "app", start)
        deploy(juju, "app")
        ranges = {model.show_unit("app/0").address.split(".")[1] for model in (juju, twin)}
        assert len(ranges) == 2

        assert home.state.stat().st_mode & 0o077 == 0
        processes = family(daemon)
        assert second.services(twin.model, "app/0")["box"]["idle"]["pid"] in processes
        assert listening_hosts(processes) == {"0100007F"}
        os.kill(daemon, signal.SIGKILL)
        eventually(lambda: not alive(processes))
        assert "juju-lab up" in second.run("status").stderr

        second.cli("up", "--exit-with", os.getpid())
        assert twin.model not in second.cli("models")
        processes = family(home.daemon_pid())
    assert alive(processes) == []
    assert not home.state.exists()


def test_ctrl_c_during_up_leaves_nothing(tmp_path):
    home = Home(tmp_path)
    command = [Lab(tmp_path).binary, "up", "--exit-with", str(os.getpid())]
    # A shell's background job ignores SIGINT, and so would its children.
    heed = functools.partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, preexec_fn=heed) as up:
        eventually(home.kubeconfig.exists)
        processes = family(home.daemon_pid())
        up.send_signal(signal.SIGINT)
    assert up.returncode == 130
    assert alive(processes) == []


def test_a_program_that_cannot_start_is_named(tmp_path, monkeypatch):
    (tmp_path / "etcd").write_text("#!/bin/sh\necho no space left; exit 1\n")
    (tmp_path / "etcd").chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    done = Lab(tmp_path).run("up")
    assert done.returncode == 1
    assert "etcd stopped while starting:\nno space left" in done.stderr
    assert Home(tmp_path).daemon_pid() is None
