"""One endpoint's relations, each looked at only when it is needed.

`model.relations` runs relation-list for every relation of an endpoint, and ops has no public way
to get only their ids, or only one. So this file, and no other, uses private parts of ops.
"""

from collections.abc import Mapping

import ops


class Endpoint:
    """Costs one hook tool call, and one more for each relation that is asked for."""

    def __init__(self, model: ops.Model, name: str):
        self._model = model
        self._name = name
        self._relations: dict[int, ops.Relation | None] = {}
        listed = model.relations._data[name]  # ops lists the endpoint of the hook's own event.
        if listed is None:
            self._relations = dict.fromkeys(model._backend.relation_ids(name))
        else:
            for relation in listed:
                self._relations[relation.id] = relation

    def ids(self) -> list[int]:
        """Return all that Juju lists. After a forced removal, that may include a dead one."""
        return sorted(self._relations)

    def has(self, number: int) -> bool:
        """Say whether a relation is listed and not known to be dead, without asking Juju."""
        relation = self._relations.get(number)
        return relation.active if relation else number in self._relations

    def get(self, number: int) -> ops.Relation | None:
        if number not in self._relations:
            return None
        relation, model = self._relations[number], self._model
        if relation is None:
            relation = self._relations[number] = ops.Relation(
                self._name, number, False, model.unit, model._backend, model._cache
            )
        return relation if relation.active else None

    def answers(self, number: int) -> bool:
        """Say, for one hook tool call, whether a relation seems alive. Only the leader can ask."""
        try:
            backend, app = self._model._backend, self._model.app.name
            backend.relation_get(number, app, True, relation_name=self._name)
        except ops.RelationNotFoundError:
            return False
        return True


def remote_app_data(model: ops.Model, relation: ops.Relation) -> Mapping[str, str] | None:
    """Return the other application's databag, or None if the relation proves to be dead.

    Juju 4.0 can remove a relation with no relation-broken, and go on listing it and its units.
    Only reading a databag shows that, and ops makes an empty one of the error.
    """
    try:
        return model._backend.relation_get(
            relation.id, relation.app.name, True, relation_name=relation.name
        )
    except ops.RelationNotFoundError:
        relation.active = False
        return None
