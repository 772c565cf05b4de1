"""Writes databags as they are given: each request has `app` and `unit`, or one of them."""

import json

import base
import ops


class Raw(base.Consumer):
    def __init__(self, framework):
        super().__init__(framework)
        framework.observe(self.on.config_changed, self._publish)
        for endpoint in self.meta.requires:
            framework.observe(self.on[endpoint].relation_created, self._publish)

    def _publish(self, _):
        for endpoint, request in self.requests.items():
            for relation in self.model.relations[endpoint]:
                relation.data[self.unit].update(request.get("unit", {}))
                if self.unit.is_leader():
                    relation.data[self.app].update(request.get("app", {}))

    def urls(self):
        return {
            "app": self._reply("app").get("url"),
            "per-unit": self._reply("per-unit").get(self.unit.name, {}).get("url"),
        }

    def _reply(self, endpoint):
        relation = self.model.get_relation(endpoint)
        return json.loads(relation.data[relation.app].get("ingress", "{}")) if relation else {}


if __name__ == "__main__":
    ops.main(Raw)
