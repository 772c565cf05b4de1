import itertools

import pytest

_numbers = itertools.count()


@pytest.fixture
def juju(lab):
    with lab.model(f"lab-{next(_numbers)}") as model:
        yield model


@pytest.fixture
def other(lab):
    with lab.model(f"lab-{next(_numbers)}") as model:
        yield model
