import pytest

from juju_lab.cluster import apiserver
from tests.support.lab import running_lab

pytest.register_assert_rewrite(
    "tests.support.differential",
    "tests.support.faults",
    "tests.support.machine",
    "tests.support.table",
)


@pytest.fixture(scope="session")
def api_server(tmp_path_factory):
    """A bare API server, shared by the whole run: work in namespaces of your own."""
    with apiserver.api_server(tmp_path_factory.mktemp("cluster")) as server:
        yield server


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    """A lab, shared by the whole run: work in models of your own, and destroy them."""
    with running_lab(tmp_path_factory.mktemp("lab")) as running:
        yield running
