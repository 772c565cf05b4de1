import pytest

from juju_lab.cluster import apiserver


@pytest.fixture(scope="session")
def api_server(tmp_path_factory):
    """A bare API server, shared by the whole run: work in namespaces of your own."""
    with apiserver.api_server(tmp_path_factory.mktemp("cluster")) as server:
        yield server
