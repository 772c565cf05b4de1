"""Applies what admission decided, and decides again when something cannot be applied."""

import collections
import dataclasses
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING

from . import admission, kinds
from .admission import Bid, Obstacles, Outcome, Policy
from .errors import RejectedError
from .facts import secret_text
from .inventory import Inventory
from .model import Credentials, Manifest, Placement, Problem, Site
from .rendering import Renderer
from .sites import SiteUse, site_uses

if TYPE_CHECKING:
    from .certificates.sources import Choice, Sources

NO_ADDRESS = "the controller has no address yet: wait for its load balancer, or set hostname"


class Delivery:
    """One run of admit, render and apply over a set of consumers.

    Attributes:
        outcomes: What became of each route, by consumer and name.
        obstacles: What stood in the way.
        choices: The certificate of each site that needs one, by the site's name.
        requests: The signing request that is stored for each site, likewise.
        rejections: What the controller has said against a route, by the placement's name.
        kinds: The kinds that were rendered, by consumer's key or site's name.
    """

    def __init__(
        self,
        policy: Policy,
        inventory: Inventory,
        sources: Callable[[], "Sources"],
        add_others: Callable[[dict[str, SiteUse]], None],
    ):
        """`add_others` adds what consumers outside the set need of the sites that they share."""
        self._policy = policy
        self._inventory = inventory
        self._sources = sources
        self._add_others = add_others
        self._renderer = Renderer(policy.provider, policy.controller)
        self._chosen: dict[object, Choice] = {}
        self.outcomes: dict[str, dict[str, Outcome]] = {}
        self.obstacles = Obstacles()
        self.choices: dict[str, Choice] = {}
        self.requests: dict[str, str] = {}
        self.rejections: dict[str, str] = {}
        self.kinds: dict[str, set[str]] = collections.defaultdict(set)

    def run(self, bids: Mapping[str, Mapping[str, Bid]]) -> None:
        # Each round but the last finds a new obstacle, and there are only so many.
        while True:
            known = len(self.obstacles)
            self.outcomes = admission.seat(bids, self.obstacles)
            uses = site_uses(self._each_outcome())
            self._add_others(uses)
            self._certify(uses)
            if len(self.obstacles) == known:
                self._apply(uses)
            if len(self.obstacles) == known:
                return

    def _each_outcome(self) -> Iterator[Outcome]:
        return (outcome for routes in self.outcomes.values() for outcome in routes.values())

    def _certify(self, uses: Mapping[str, SiteUse]) -> None:
        self.choices = {}
        for name, use in uses.items():
            if not use.tls:
                continue
            if (host := use.site.host or self._policy.address) is None:
                self.obstacles.uncertified[name] = Problem.ours(NO_ADDRESS)
                continue
            # Choosing may make a key, which a later round must not make again.
            if (case := (name, use.own)) not in self._chosen:
                self._chosen[case] = self._sources().choose(use.site, host, use.own)
            choice = self.choices[name] = self._chosen[case]
            if choice.certificate is None and choice.problem:
                self.obstacles.uncertified[name] = choice.problem

    def _apply(self, uses: Mapping[str, SiteUse]) -> None:
        self._inventory.start_over()
        self.requests, self.rejections = {}, {}
        self.kinds.clear()
        failed_before = set(self.obstacles.failed)
        sites = {name: self._apply_site(use) for name, use in uses.items()}
        newly_failed = self.obstacles.failed.keys() - failed_before
        for outcome in self._each_outcome():
            if (placement := outcome.serving) is None:
                continue
            if placement.site is None:
                self._apply_route(placement)
            elif placement.site.name not in newly_failed:
                self._apply_route(dataclasses.replace(placement, site=sites[placement.site.name]))

    def _apply_site(self, use: SiteUse) -> Site:
        """Apply a site's objects, and return it as it was rendered."""
        site, ours, render = use.site, self._policy.provider.namespace, self._renderer
        choice = self.choices.get(site.name)
        certificate = choice and choice.certificate
        if choice and choice.source == "operator":  # No tenant may read that key.
            site = dataclasses.replace(site, namespace=ours, shared=True)

        objects = []
        if choice and (request := choice.request):
            objects.append(render.secret(site, request.name, ours, request.to_data()))
        if choice and certificate and use.served:
            data = {"tls.crt": certificate.chain, "tls.key": certificate.key}
            objects.append(render.secret(site, site.name, site.namespace, data, choice.source))
        if use.served:
            objects += render.site(site, tls=certificate is not None)
        self._write(objects, site.name, owner=site.name)

        # Only a request whose key is safely stored may be sent to the CA.
        if choice and choice.request:
            stored = self._inventory.find(kinds.SECRET, ours, choice.request.name)
            if csr := secret_text(stored or {}).get("csr"):
                self.requests[site.name] = csr
        return site

    def _apply_route(self, placement: Placement) -> None:
        credentials = None
        if secret := placement.route.basic_auth_secret:
            credentials = self._policy.facts.credentials(placement.namespace, secret)
            assert isinstance(credentials, Credentials)
        objects = self._renderer.route(placement, credentials)
        for live in self._write(objects, placement.name, placement.owner, placement.route.name):
            if rejection := self._policy.controller.rejection(live):
                self.rejections[placement.name] = rejection

    def _write(
        self, objects: list[Manifest], name: str, owner: str, route: str | None = None
    ) -> list[Manifest]:
        self.kinds[owner].update(manifest["kind"] for manifest in objects)
        try:
            return [self._inventory.apply(manifest) for manifest in objects]
        except RejectedError as error:
            problem = error.as_problem(self._policy.provider.namespace)
            self.obstacles.failed.setdefault(name, problem)
            self._inventory.spare(owner, route)
            return []
