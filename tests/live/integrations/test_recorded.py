import pytest

from tests.live.integrations.far_side import RECORDED
from tests.live.integrations.record import RECORDERS


@pytest.mark.parametrize("name", RECORDED)
def test_the_library_still_writes_what_was_recorded(name):
    assert RECORDERS[name]() == RECORDED[name]
