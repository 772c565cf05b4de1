import contextlib
import json
import logging
import os

import ops

logger = logging.getLogger(__name__)


class Probe(ops.CharmBase):
    stored = ops.StoredState()

    def __init__(self, framework):
        super().__init__(framework)
        for event in self.on.events().values():
            if issubclass(event.event_type, ops.HookEvent):
                framework.observe(event, self.on_hook)
        framework.observe(self.on.python_action, self.on_python)

    def on_hook(self, event):
        hook = event.handle.kind.replace("_", "-")
        seen = {
            "unit": self.unit.name,
            "hook": hook,
            "leader": self.unit.is_leader(),
        }
        with contextlib.suppress(ops.ModelError):
            seen["planned"] = self.app.planned_units()
            seen["goal"] = ops.hookcmds.goal_state().units[self.unit.name].status
        logger.info("probe %s", json.dumps(seen | describe_relation(event)))
        self.execute(json.loads(str(self.config["hooks"])).get(hook, ""), event)

    def on_python(self, event):
        event.set_results({"result": json.dumps(self.execute(event.params["code"], event))})

    def execute(self, code, event):
        names = {"charm": self, "model": self.model, "event": event, "ops": ops, "os": os}
        names["box"] = self.unit.get_container("box")
        exec(code, names)
        return names.get("result")


def describe_relation(event):
    if not isinstance(event, ops.RelationEvent):
        return {}
    relation = event.relation
    try:
        uuid = relation.remote_model.uuid
    except ops.ModelError:
        uuid = None
    departing = getattr(event, "departing_unit", None)
    return {
        "id": relation.id,
        "app": relation.app.name,
        "uuid": uuid,
        "remote": event.unit and event.unit.name,
        "departing": departing and departing.name,
        "units": sorted(unit.name for unit in relation.units),
        "app-data": dict(relation.data[relation.app]),
        "unit-data": event.unit and dict(relation.data.get(event.unit, {})),
    }
