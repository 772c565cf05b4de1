"""What the charm would write for some requests, worked out by its own stages with no cluster."""

import dataclasses
import datetime
from collections.abc import Mapping, Sequence

from .. import controllers
from ..admission import (
    Blockers,
    Namespace,
    Policy,
    References,
    admit,
    by_seniority,
    candidates_for,
    each_decision,
    sites_of,
    with_default_certificate,
)
from ..certificates import Certificate, Choice, ConsumerSecret
from ..model import NO_CREDENTIALS, Consumer, Credentials, Found, Manifest, Provider, Site, Verdict
from ..reconcile.apply import Applied
from ..reconcile.certify import certify
from ..reconcile.reply import replies_to
from ..rendering.plan import render
from ..rendering.renderer import Renderer
from ..settings import settings_with

_ADDRESS = "192.0.2.1"
_NEVER = datetime.datetime.max.replace(tzinfo=datetime.UTC)
_CERTIFICATE = Certificate("", "", (), (), _NEVER, _NEVER, fingerprint="")


@dataclasses.dataclass(frozen=True)
class Preview:
    """The objects, other than Secrets and CRDs, and each consumer's verdicts by its key."""

    manifests: list[Manifest]
    verdicts: dict[str, tuple[Verdict, ...]]


class _Assumed(References):
    """A cluster that has every namespace and Secret that is named."""

    def namespace(self, model: str, uuid: str | None) -> Namespace:
        return Namespace(model, uuid)

    def certificate(self, namespace: str, name: str, host: str) -> Certificate:
        return _CERTIFICATE

    def credentials(self, namespace: str, name: str) -> Credentials:
        return NO_CREDENTIALS

    def client_ca(self, namespace: str, name: str) -> str:
        return f"the ca.crt of Secret {namespace}/{name}"


def preview(consumers: Sequence[Consumer], config: Mapping[str, object]) -> Preview:
    """Reconcile these consumers as if they had all just arrived. Raises ConfigError.

    It assumes that the load balancer has an address, that every certificate can be had, and that
    `tls-certificates`, if it is set, covers every host.
    """
    settings = settings_with(config)
    controller = controllers.load(settings.controller)
    configured = settings.provider("ingress", "any-ingress-k8s", uuid="preview")
    provider = Provider.of(configured, Found(address=_ADDRESS))
    references = _Assumed(datetime.datetime.now(datetime.UTC))
    policy = Policy(settings, provider, controller, references, bool(settings.tls_certificates))

    def choose(site: Site, host: str, own: ConsumerSecret | None) -> Choice:
        if own:
            return Choice(_CERTIFICATE, "consumer")
        if settings.tls_certificates:
            return Choice(_CERTIFICATE, "operator", withheld=True)
        return Choice(_CERTIFICATE, "built-in")

    by_key = {consumer.key: consumer for consumer in consumers}
    candidates = {key: candidates_for(policy, by_key[key], {}) for key in by_seniority(by_key)}
    decisions = admit(policy, candidates, Blockers())
    sites = with_default_certificate(policy, sites_of(each_decision(decisions)))
    certified = certify(policy, sites, choose)
    plan = render(policy, decisions, sites, certified.choices)
    replies = replies_to(policy, by_key, decisions, certified.choices, Applied(), unready=())

    manifests = Renderer(provider, controller).provider_objects(
        settings.service_type, settings.loadbalancer_annotations, settings.enforce_class
    )
    for batch in plan:
        manifests += batch.objects
    return Preview(
        [manifest for manifest in manifests if manifest["kind"] != "Secret"],
        {key: reply.verdicts for key, reply in replies.items()},
    )
