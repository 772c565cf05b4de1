import contextlib
import uuid

import pytest

from tests.support.deployment import Deployment


@pytest.fixture
def deploy(api_server):
    """Makes providers that have run their first hook."""
    with contextlib.ExitStack() as stack:

        def deploy(**config):
            config = {"hostname": "edge.test", **config}
            return stack.enter_context(
                contextlib.closing(Deployment(api_server, **config))
            ).start()

        yield deploy


@pytest.fixture
def provider(deploy):
    return deploy()


@pytest.fixture
def tenant():
    """Names a model that no other test has, for a test that spoils its namespace."""
    return f"tenant-{uuid.uuid4().hex[:8]}"
