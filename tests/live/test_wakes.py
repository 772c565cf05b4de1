"""The watcher as a process in the lab, where it wakes the charm through juju-exec."""

import contextlib
import pathlib

from tests.lab.probe import eventually

MODEL = "wakes"


def watching_units(lab):
    units = []
    for process in pathlib.Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            *words, unit, _ = ["", *(process / "cmdline").read_text(errors="replace").split("\0")]
            is_ours = any(str(lab.home) in word and f"/{MODEL}/" in word for word in words)
            if is_ours and "any_ingress.juju.watcher" in words:
                units.append(unit)
    return units


def test_the_leader_alone_keeps_one_and_it_has_an_object_restored(lab):
    def restores():
        ours = ("-n", MODEL, "ingresses")
        assert lab.kubectl("delete", *ours, "--all", "--wait=false").count("deleted") == 1
        return eventually(lambda: lab.get(*ours)["items"])

    with lab.model(MODEL, wakes=True) as juju:
        # With another's class it runs no controller, which keeps this short.
        config = {"ingress-class": "absent"}
        juju.deploy("any-ingress-k8s", "ingress", trust=True, num_units=2, config=config)
        assert watching_units(lab) == ["ingress/0"]
        assert restores()
        lab.fire(MODEL, "ingress/1", "leader-elected")
        eventually(lambda: watching_units(lab) == ["ingress/1"])
        assert restores()
    eventually(lambda: watching_units(lab) == [])
