"""What HAProxy's live tests share."""

import concurrent.futures
import contextlib
import threading

from any_ingress.model import names
from tests.support.table import runner
from tests.support.table.runner import Outcomes


def class_of(provider):
    """Name a provider's IngressClass, in a lab that may have others."""
    ours = f"{names.MODEL_LABEL}={provider.juju.show_model().model_uuid}"
    (found,) = provider.lab.get("ingressclasses", "-l", ours)["items"]
    return found["metadata"]["name"]


def serve(provider, *cases):
    provider.tenants.ask(cases)
    outcomes = Outcomes(provider, cases, provider.client)
    assert [outcomes.judge(case) for case in cases] == ["passed"] * len(cases)


def passes(provider, *cases, client=None):
    """Like `serve`, whatever the routes' verdicts are."""
    provider.tenants.ask(cases)
    runner.passes(provider, *cases, client=client)


@contextlib.contextmanager
def meanwhile(*checks, pause=0.01):
    """Repeat each check in a thread of its own throughout, and raise the first failure."""
    done = threading.Event()

    def repeat(check):
        count = 0
        while not done.wait(pause):
            check()
            count += 1
        return count

    with concurrent.futures.ThreadPoolExecutor(len(checks)) as pool:
        counts = [pool.submit(repeat, check) for check in checks]
        try:
            yield
        finally:
            done.set()
        assert min(count.result() for count in counts) > 20
