import contextlib
import dataclasses
import uuid

import pytest

from tests.support.deployment import Deployment


@pytest.fixture
def deploy(api_server):
    with contextlib.ExitStack() as stack:

        def deploy(**config):
            deployment = stack.enter_context(contextlib.closing(Deployment(api_server, **config)))
            # The monitoring libraries insist on a UUID of version 4, which is what Juju makes.
            model = dataclasses.replace(deployment.state.model, uuid=str(uuid.uuid4()))
            deployment.update(model=model)
            return deployment.start()

        yield deploy


@pytest.fixture
def edge(deploy):
    return deploy(hostname="edge.example.com")


@pytest.fixture
def shop():
    """The name of a tenant's model."""
    return f"shop-{uuid.uuid4().hex[:8]}"
