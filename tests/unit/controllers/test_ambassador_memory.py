"""Our extension makes Emissary's compiler collect garbage rarely, and must make up for that."""

import gc
import sys
import types
import weakref
from unittest import mock

import pytest

from tests.dataplane.emissary_extension import imported


class Result:
    """Like Emissary's IR, each of whose resources refers back to it."""

    def __init__(self):
        self.resources = [types.SimpleNamespace(ir=self)]


@pytest.fixture
def compiler(tmp_path):
    """Return a stand-in for Emissary's IR class, with the extension installed."""
    emissary = mock.Mock(V3Route=type("V3Route", (), {}))
    parts = ("", ".envoy.v3.v3config", ".envoy.v3.v3listener", ".envoy.v3.v3route", ".fetch")
    threshold = gc.get_threshold()
    with mock.patch.dict(sys.modules, {f"ambassador{part}": emissary for part in parts}):
        imported("emissary", tmp_path).install()
    yield emissary.IR
    gc.set_threshold(*threshold)


def test_a_change_frees_the_results_of_earlier_ones(compiler):
    result = Result()
    earlier = weakref.ref(result)
    gc.collect()  # It is now in the oldest generation, as is any result that has been served.
    del result
    assert earlier() is not None

    compiler.check_deltas(None, types.SimpleNamespace(deltas=[]), None)
    assert earlier() is None
