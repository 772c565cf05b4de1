"""The demo fails when an answer is wrong, and leaves nothing behind however it ends.

tests/packaging runs it to the end.
"""

import contextlib
import os
import pathlib
import signal
import subprocess
import sys
import sysconfig
import tempfile

import pytest

from any_ingress.cli import main
from any_ingress.cli.demo import client, story
from tests.support.traffic import eventually


def processes_in(folder):
    found = []
    for process in pathlib.Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            command = (process / "cmdline").read_text(errors="replace")
            if str(folder) in f"{command} {(process / 'cwd').readlink()}":
                found.append(command.replace("\0", " "))
    return found


def assert_nothing_left(folder):
    assert processes_in(folder) == []
    assert list(folder.iterdir()) == []


def test_a_wrong_answer_fails_the_demo_even_with_keep(tmp_path, monkeypatch, capfd):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(story, "VAULT", "https://another.test/")
    assert main(["demo", "--keep"]) == 1
    output = capfd.readouterr().out
    assert (
        "active: https://stable.mk8s.lxd/\n    expected: active: https://another.test/" in output
    )
    assert "answers were right" not in output
    eventually(lambda: assert_nothing_left(tmp_path), timeout=30)


@pytest.mark.parametrize(
    ("number", "cue"), [(signal.SIGINT, "$ juju deploy"), (signal.SIGTERM, "$ juju add-model")]
)
def test_a_signal_brings_the_lab_down(tmp_path, number, cue):
    with subprocess.Popen(
        [pathlib.Path(sysconfig.get_path("scripts"), "any-ingress"), "demo", "--keep"],
        env=os.environ | {"TMPDIR": str(tmp_path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as demo:
        assert any(cue in line for line in demo.stdout)
        assert any("kube-apiserver" in command for command in processes_in(tmp_path))
        # A terminal sends Ctrl-C to the whole process group.
        (os.killpg if number == signal.SIGINT else os.kill)(demo.pid, number)
        assert "Traceback" not in demo.stdout.read()
    assert demo.returncode == 130
    eventually(lambda: assert_nothing_left(tmp_path), timeout=30)


def test_the_rider_counts_each_wrong_answer():
    class Flaky:
        answers = iter(["good", "no answer", "good"])

        def get(self, url):
            return next(self.answers, "good")

    with client.Rider(Flaky(), "https://a.test/", "good") as rider:
        rider.ride_on(100)
    assert rider.failures == ["no answer"]


def test_without_the_lab_extra_it_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "rattler", None)
    assert main(["demo"]) == 2
    assert "pip install '.[lab]'" in capsys.readouterr().err
