import uuid

import pytest


@pytest.fixture
def deploy(deploy):
    """The monitoring libraries insist on a UUID of version 4, which is what Juju makes."""

    def with_random_uuid(hostname="", **config):
        return deploy(model_uuid=str(uuid.uuid4()), hostname=hostname, **config)

    return with_random_uuid


@pytest.fixture
def edge(deploy):
    return deploy(hostname="edge.example.com")


@pytest.fixture
def shop():
    """The name of a tenant's model."""
    return f"shop-{uuid.uuid4().hex[:8]}"
