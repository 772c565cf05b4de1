"""A relation as Juju 4.0.14 leaves one that it has removed: listed, but with no databags."""

import contextlib
from unittest import mock

import ops
from scenario.mocking import _MockModelBackend


@contextlib.contextmanager
def lost(relation):
    def failing(name):
        tool = getattr(_MockModelBackend, name)

        def run(backend, relation_id, *args, **options):
            if relation_id == relation.id:
                raise ops.RelationNotFoundError
            return tool(backend, relation_id, *args, **options)

        return mock.patch.object(_MockModelBackend, name, run)

    with failing("relation_get"), failing("relation_set"):
        yield
