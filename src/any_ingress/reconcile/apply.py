"""Applies what admission decided, and decides again when something cannot be applied."""

import collections
import dataclasses
import functools
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Protocol

from .. import admission
from ..admission import Blockers, Decision
from ..admission.sites import SiteUse, site_uses
from ..certificates import Issuer, Supplied
from ..kube.errors import RejectedError
from ..kube.inventory import Inventory
from ..model import Credentials, Manifest, Problem, ResolvedRoute, Site, kinds, secret_text
from ..rendering.renderer import Renderer
from .read import Survey

if TYPE_CHECKING:
    from ..certificates.authority import Authority
    from ..certificates.sources import Choice, ConsumerSecret, Sources

NO_ADDRESS = "the controller has no address yet: wait for its load balancer, or set hostname"


class Vault(Protocol):
    """The sources of certificates. Each is asked for only when a host needs one."""

    def has_source(self) -> bool:
        """Say whether the operator has set up any."""
        ...

    def supplied(self) -> Supplied | None: ...

    def issuer(self) -> Issuer | None: ...

    def authority(self) -> "Authority": ...


@dataclasses.dataclass(frozen=True)
class _Batch:
    """The objects of one site or route, which stand or fall together."""

    name: str
    owner: str
    route: str | None
    render: Callable[[], list[Manifest]]


class Delivery:
    """One run of admit, render and apply over the consumers of a survey.

    Attributes:
        outcomes: What became of each route, by consumer and name.
        blockers: What stood in the way.
        choices: The certificate of each site that needs one, by the site's name.
        rejections: What the controller has said against a route, by the resolved's name.
    """

    def __init__(self, survey: Survey, inventory: Inventory, vault: Vault):
        self._survey = survey
        self._policy = policy = survey.policy
        self._inventory = inventory
        self._vault = vault
        self._renderer = Renderer(policy.provider, policy.controller)
        self._chosen: dict[object, Choice] = {}
        self._uses: dict[str, SiteUse] = {}
        self._kinds: dict[str, set[str]] = collections.defaultdict(set)
        self.outcomes: dict[str, dict[str, Decision]] = {}
        self.blockers = Blockers()
        self.choices: dict[str, Choice] = {}
        self.rejections: dict[str, str] = {}

    def run(self) -> None:
        bids = self._survey.ranked_bids()
        # Each round but the last finds a new blocker, and there are only so many.
        while True:
            known = len(self.blockers)
            self.outcomes = admission.decide(bids, self.blockers)
            self._uses = self._survey.with_outsiders(site_uses(self._each_outcome()))
            for step in (self._certify, self._rehearse, self._apply):
                step()
                if len(self.blockers) > known:
                    break
            else:
                return

    def requests(self) -> dict[str, str]:
        """Return the signing requests, by site. Only one whose key is stored may go to the CA."""
        ours, found = self._policy.provider.namespace, {}
        for name, choice in self.choices.items():
            secret = choice.request and self._inventory.find(
                kinds.SECRET, ours, choice.request.name
            )
            if secret and (csr := secret_text(secret).get("csr")):
                found[name] = csr
        return found

    def kinds(self, key: str) -> set[str]:
        """Return the kinds that were rendered for a consumer and for its use of its sites."""
        found = set(self._kinds[key])
        for name, use in site_uses(self.outcomes[key].values()).items():
            if use.tls == self._uses[name].tls:
                found |= self._kinds[name]
            else:  # Or its record would change with another consumer's TLS.
                found |= {manifest["kind"] for manifest in self._renderer.site(use.site, False)}
        return found

    def failures(self, key: str) -> set[str]:
        """Name a consumer's routes and sites whose objects the API server did not take."""
        outcomes = self.outcomes[key].values()
        routes = (resolved.name for outcome in outcomes for resolved in outcome.active())
        return {*routes, *site_uses(outcomes)} & self.blockers.failed.keys()

    def _each_outcome(self) -> Iterator[Decision]:
        return (outcome for routes in self.outcomes.values() for outcome in routes.values())

    def _certify(self) -> None:
        self.choices = {}
        for name, use in self._uses.items():
            if not use.tls:
                continue
            if (host := use.site.host or self._policy.address) is None:
                self.blockers.uncertified[name] = Problem.ours(NO_ADDRESS)
                continue
            # Choosing may make a key, which a later round must not make again.
            if (case := (name, use.own)) not in self._chosen:
                self._chosen[case] = self._sources.choose(use.site, host, self._own(use, host))
            choice = self.choices[name] = self._chosen[case]
            if choice.certificate is None and choice.problem:
                self.blockers.uncertified[name] = choice.problem

    def _own(self, use: SiteUse, host: str) -> "ConsumerSecret | None":
        from ..certificates.sources import ConsumerSecret

        if use.own is None:
            return None
        name = use.own.route.tls_secret or ""
        content = self._policy.facts.certificate(use.own.namespace, name, host)
        return ConsumerSecret(name, content, use.own.covers)

    def _rehearse(self) -> None:
        """Try out what was turned down before, or each hook would half apply it and undo that."""
        doubted = self._survey.failed_before() - self.blockers.failed.keys()
        for batch in self._batches() if doubted else ():
            if batch.name in doubted:
                self._write(batch, dry_run=True)

    def _apply(self) -> None:
        self._inventory.start_over()
        self._kinds.clear()
        self.rejections = {}
        for batch in self._batches():
            for live in self._write(batch):
                if batch.route and (rejection := self._policy.controller.rejection(live)):
                    self.rejections[batch.name] = rejection

    def _batches(self) -> Iterator[_Batch]:
        """Yield the sites, and then the routes whose site has not just failed."""
        failed_before = set(self.blockers.failed)
        for name, use in self._uses.items():
            yield _Batch(name, name, None, functools.partial(self._site_objects, use))
        just_failed = self.blockers.failed.keys() - failed_before
        for outcome in self._each_outcome():
            if (p := outcome.serving) and not (p.site and p.site.name in just_failed):
                render = functools.partial(self._route_objects, p)
                yield _Batch(p.name, p.owner, p.route.name, render)

    def _write(self, batch: _Batch, dry_run: bool = False) -> list[Manifest]:
        objects = batch.render()
        self._kinds[batch.owner].update(manifest["kind"] for manifest in objects)
        try:
            return [self._inventory.apply(manifest, dry_run) for manifest in objects]
        except RejectedError as error:
            problem = error.as_problem(self._policy.provider.namespace)
            self.blockers.failed.setdefault(batch.name, problem)
            self._inventory.spare(batch.owner, batch.route)
            return []

    def _site_objects(self, use: SiteUse) -> list[Manifest]:
        site, ours = self._housed(use.site), self._policy.provider.namespace
        choice, render, objects = self.choices.get(site.name), self._renderer, []
        certificate = choice and choice.certificate
        if choice and (request := choice.request):
            objects.append(render.secret(site, request.name, ours, request.to_data()))
        if choice and certificate and use.served:
            data = {"tls.crt": certificate.chain, "tls.key": certificate.key}
            objects.append(render.secret(site, site.name, site.namespace, data, choice.source))
        if use.served:
            objects += render.site(site, tls=certificate is not None)
        return objects

    def _route_objects(self, resolved: ResolvedRoute) -> list[Manifest]:
        credentials = None
        if secret := resolved.route.basic_auth_secret:
            credentials = self._policy.facts.credentials(resolved.namespace, secret)
            assert isinstance(credentials, Credentials)
        site = resolved.site and self._housed(resolved.site)
        return self._renderer.route(dataclasses.replace(resolved, site=site), credentials)

    def _housed(self, site: Site) -> Site:
        """Move a site to our own namespace if no tenant may read its key."""
        if (choice := self.choices.get(site.name)) and choice.withheld:
            return dataclasses.replace(
                site, namespace=self._policy.provider.namespace, shared=True
            )
        return site

    @functools.cached_property
    def _sources(self) -> "Sources":
        from ..certificates.sources import Sources

        policy, vault, find = self._policy, self._vault, self._inventory.find
        ours = policy.provider.namespace
        return Sources(
            ours, policy.facts.now, find, vault.supplied(), vault.issuer(), vault.authority
        )
