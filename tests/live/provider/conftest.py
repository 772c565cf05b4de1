import uuid

import pytest


@pytest.fixture
def provider(deploy):
    return deploy()


@pytest.fixture
def tenant():
    """Names a model that no other test has, for a test that spoils its namespace."""
    return f"tenant-{uuid.uuid4().hex[:8]}"
