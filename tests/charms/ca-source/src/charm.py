import json

import ops


class CaSource(ops.CharmBase):
    def __init__(self, framework):
        super().__init__(framework)
        framework.observe(self.on.config_changed, self._publish)
        framework.observe(self.on.send_ca_cert_relation_created, self._publish)

    def _publish(self, _):
        for relation in self.model.relations["send-ca-cert"]:
            relation.data[self.app]["certificates"] = json.dumps([self.config["ca"]])


if __name__ == "__main__":
    ops.main(CaSource)
