"""The time from a change in the cluster until it has taken effect, in the lab.

The baseline is the same change with the watcher held back and update-status fired at once, as if
Juju had told the charm of the change with no delay.
"""

import base64
import datetime
import itertools
import json
import time
from collections.abc import Callable, Iterator

from any_ingress.certificates.authority import Authority
from any_ingress.model import names

from . import in_lab

_DEADLINE = 60
_PAUSE = 3
"""Between two changes, so that each starts from a watcher at rest."""
_ROUTES = "[{name: own, port: 8080, host: a.test, tls-secret: own}, {name: default, port: 8080}]"

Effect = Callable[[], bool]


def report(controller: str) -> Iterator[str]:
    with in_lab.provider(controller) as juju:
        shop = _Shop(juju)
        changes = {
            "a load balancer's address": shop.move_address,
            "a renewed tls-secret": shop.renew_secret,
            "a deleted Service": shop.delete_service,
            "a backend that becomes ready": shop.revive_backend,
        }
        for name, change in changes.items():
            time.sleep(_PAUSE)
            _await(change())
            woken = time.perf_counter() - shop.changed_at
            time.sleep(_PAUSE)
            juju("model-config", "-m", "edge", "lab-hold-exec=true")
            effect = change()
            shop.update_status()
            _await(effect)
            fired = time.perf_counter() - shop.changed_at
            juju("model-config", "-m", "edge", "--reset", "lab-hold-exec")
            yield f"{name}: {woken:.1f} s; with update-status fired at once: {fired:.1f} s"


def _await(effect: Effect) -> None:
    start = time.perf_counter()
    while not effect():
        if time.perf_counter() - start > _DEADLINE:
            raise TimeoutError(f"a change had no effect in {_DEADLINE} s")
        time.sleep(0.1)


class _Shop:
    """One consumer. Each change returns a check that the charm has dealt with it."""

    def __init__(self, juju: in_lab.Juju):
        self._juju = juju
        self.changed_at = 0.0
        self._addresses = (f"192.0.2.{number}" for number in itertools.count(1))
        empty = ("--type=kubernetes.io/tls", "--from-literal=tls.crt=", "--from-literal=tls.key=")
        juju("kubectl", "create", "secret", "generic", "own", "-n", "shop", *empty)
        self.renew_secret()
        juju("deploy", "echo", "--config", f"routes={_ROUTES}")
        juju("integrate", "echo", "ingress")

    def update_status(self) -> None:
        self._juju("fire", "-m", "edge", "ingress/0", "update-status")

    def move_address(self) -> Effect:
        address = next(self._addresses)
        status = {"loadBalancer": {"ingress": [{"ip": address}]}}
        self._patch("edge", "service/ingress-lb", {"status": status}, "--subresource=status")
        return lambda: f"//{address}/" in self._replies()

    def renew_secret(self) -> Effect:
        now = datetime.datetime.now(datetime.UTC)
        issued = Authority.create("benchmark", now).issue("a.test", now)
        texts = {"tls.crt": issued.chain, "tls.key": issued.key}
        data = {key: base64.b64encode(text.encode()).decode() for key, text in texts.items()}
        self._patch("shop", "secret/own", {"data": data})
        return lambda: data["tls.crt"] in self._ours("get", "secrets", "-o=json")

    def delete_service(self) -> Effect:
        before = self._ours("get", "services", "-o=name")
        self._change("delete", "-n", "shop", "--wait=false", before.split()[0])
        return lambda: self._ours("get", "services", "-o=name") == before

    def revive_backend(self) -> Effect:
        self._set_ready("False")
        self.update_status()
        _await(lambda: "no-backend" in self._replies())
        time.sleep(_PAUSE)
        self._set_ready("True")
        return lambda: "no-backend" not in self._replies()

    def _set_ready(self, ready: str) -> None:
        status = {"conditions": [{"type": "Ready", "status": ready}]}
        self._patch("shop", "pod/echo-0", {"status": status}, "--subresource=status")

    def _patch(self, namespace: str, name: str, change: object, *flags: str) -> None:
        patch = ("--type=merge", "-p", json.dumps(change))
        self._change("patch", "-n", namespace, name, *patch, *flags)

    def _change(self, *arguments: str) -> None:
        self.changed_at = time.perf_counter()
        self._juju("kubectl", *arguments)

    def _ours(self, *arguments: str) -> str:
        return self._juju("kubectl", *arguments, "-n", "shop", "-l", names.OWNER_LABEL)

    def _replies(self) -> str:
        return self._juju("show-unit", "echo/0", "--format=json")
