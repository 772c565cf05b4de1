import pytest

from juju_lab import verbs
from juju_lab.cli import main

OWN = {"up", "down", "kubectl", "version"}


@pytest.mark.parametrize("verb", sorted({*verbs.READING, *verbs.CHANGING, *OWN} - {"settle"}))
def test_every_verb_has_help(verb, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([verb, "--help"])
    assert capsys.readouterr().out.startswith(f"usage: juju-lab {verb} ")


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (["bootstrap"], '"bootstrap" is not a juju-lab command'),
        (["status", "--colour"], "unrecognized arguments: --colour"),
        (["deploy", "echo", "--trus"], "unrecognized arguments: --trus"),
        (["offer", "-m", "edge", "app:out"], "unrecognized arguments: -m"),
        (["scale-application", "app", "few"], '"few" is not a whole number'),
    ],
)
def test_what_is_not_understood_is_an_error(arguments, error, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert error in capsys.readouterr().err


def test_a_verb_says_how_to_start_the_lab(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("JUJU_LAB_HOME", str(tmp_path))
    assert main(["status"]) == 1
    assert 'run "juju-lab up"' in capsys.readouterr().err
