"""A charm that does nothing but use the consumer library."""

import ops
from ops import testing

from ingress_routes import IngressRequirer

META = {"name": "shop", "requires": {"ingress": {"interface": "ingress"}}}


def consumer(routes):
    """Return a context for a charm that asks for `routes` and reports the library's status."""

    class Consumer(ops.CharmBase):
        def __init__(self, framework):
            super().__init__(framework)
            self.ingress = IngressRequirer(self, "ingress", routes=routes)
            framework.observe(self.on.collect_unit_status, self._on_collect_status)

        def _on_collect_status(self, event):
            event.add_status(self.ingress.status)

    return testing.Context(Consumer, meta=META)
