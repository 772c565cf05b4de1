"""Runs admission by itself, for a controller that can do everything, or all but some features."""

import base64
import dataclasses

import yaml

from any_ingress import controllers
from any_ingress.admission import (
    Accepted,
    Blockers,
    Namespace,
    Policy,
    References,
    admit,
    candidates_for,
)
from any_ingress.model import Consumer, RequestedRoute
from any_ingress.settings import settings_with
from ingress_routes import Route
from tests.support import pki
from tests.support.placements import PROVIDER

_OURS = {controllers.FIXED_ANSWER, controllers.TEXT_ANSWER, controllers.EXCLUSIONS}


def controller_without(*lacking):
    class Able(controllers.Controller):
        name = "able"
        features = frozenset({*controllers.FEATURES, *_OURS}.difference(lacking))
        workload = obeyed = None

    return Able()


class Admission:
    """Keeps each round's accepted versions for the next, as the records do.

    An application is `APP` in model `shop`, or `MODEL.APP`. Its first route is called `main`.
    """

    def __init__(self, *lacking, **config):
        self.controller = controller_without(*lacking)
        self.config = {"hostname": "edge.test", **config}
        self.provider = dataclasses.replace(PROVIDER, tcp_ports=(81,))
        self.secrets, self.unready, self.blockers = {}, set(), Blockers()
        self._consumers, self._accepted = {}, {}

    def ask(self, who, *routes):
        model, _, app = who.rpartition(".")
        model, requested = model or "shop", {}
        for keys in routes:
            route = Route.from_wire({"name": "main", "port": 80, **keys})
            requested[route.name] = RequestedRoute(model, app, route)
        self._consumers[who] = Consumer(who, model, app, requested, uuid=model)
        self.run()

    def leave(self, who):
        del self._consumers[who]
        self.run()

    def override(self, *entries):
        self.config["overrides"] = yaml.safe_dump([{"model": "shop", **e} for e in entries])
        self.run()

    def add_secret(self, name, content):
        data = {key: base64.b64encode(text.encode()).decode() for key, text in content.items()}
        self.secrets["shop", name] = {"type": "Opaque", "data": data}

    def run(self):
        models = {c.model: Namespace(c.model, c.model) for c in self._consumers.values()}
        references = References(pki.NOW, models, self.secrets, unready=self.unready)
        self.policy = Policy(
            settings_with(self.config), self.provider, self.controller, references
        )
        candidates = {}
        for who, consumer in self._consumers.items():
            candidates[who] = candidates_for(self.policy, consumer, self._accepted.get(who, {}))
        self.decisions = admit(self.policy, candidates, self.blockers)
        self._accepted = {}
        for who, routes in self.decisions.items():
            self._accepted[who] = {
                name: Accepted(d.serving, d.reserved, d.denials + d.undenied)
                for name, d in routes.items()
            }

    def __getitem__(self, who):
        return self.decisions[who]["main"]
