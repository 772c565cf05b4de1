import itertools

import pytest

_numbers = itertools.count()


def _model(lab):
    juju = lab.add_model(f"lab-{next(_numbers)}", wakes=True)
    yield juju
    if juju.model:
        juju.destroy_model(juju.model, force=True, no_wait=True)


juju = pytest.fixture(_model, name="juju")
other = pytest.fixture(_model, name="other")
