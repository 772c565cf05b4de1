"""What the charm would write for some requests, worked out with no cluster."""

import dataclasses
import datetime
from collections.abc import Mapping, Sequence

import yaml

from .. import admission, controllers
from ..admission import Blockers, Policy
from ..admission.references import Namespace, References
from ..admission.sites import site_uses
from ..charm_files import CHARM_ROOT
from ..model import NO_CREDENTIALS, Consumer, Credentials, Manifest, Verdict
from ..rendering.renderer import Renderer
from ..settings import ConfigError, Settings


@dataclasses.dataclass(frozen=True)
class Preview:
    """The objects, other than Secrets and CRDs, and each consumer's verdicts by its key."""

    manifests: list[Manifest]
    verdicts: dict[str, list[Verdict]]


class _Assumed(References):
    """A cluster that has every namespace and Secret that is named."""

    def namespace(self, model: str, uuid: str | None) -> Namespace:
        return Namespace(model, uuid)

    def covers(self, namespace: str, name: str, host: str) -> tuple[str, ...]:
        return ()

    def credentials(self, namespace: str, name: str) -> Credentials:
        return NO_CREDENTIALS


def defaults() -> dict[str, object]:
    options = yaml.safe_load((CHARM_ROOT / "config.yaml").read_text())["options"]
    return {name: option.get("default", "") for name, option in options.items()}


def settings_with(config: Mapping[str, object]) -> Settings:
    """Return the charm's default settings, with these options changed. Raises ConfigError."""
    options = defaults()
    if unknown := config.keys() - options.keys():
        raise ConfigError(f"there is no option {min(unknown)!r}: choose from {', '.join(options)}")
    return Settings.parse({**options, **config})


def preview(consumers: Sequence[Consumer], config: Mapping[str, object]) -> Preview:
    """Admit these consumers, the first being the most senior, and render what is accepted."""
    settings = settings_with(config)
    controller = controllers.load(settings.controller)
    provider = settings.provider("ingress", "any-ingress-k8s", uuid="preview")
    facts = _Assumed(datetime.datetime.now(datetime.UTC))
    policy = Policy(settings, provider, controller, facts, bool(settings.tls_certificates))
    bids = {consumer.key: admission.bids(policy, consumer, {}) for consumer in consumers}
    outcomes = admission.decide(bids, Blockers())

    render = Renderer(provider, controller)
    everyone = [outcome for routes in outcomes.values() for outcome in routes.values()]
    manifests = render.provider_objects(
        settings.service_type, settings.loadbalancer_annotations, settings.enforce_class
    )
    for use in site_uses(everyone).values():
        manifests += render.site(use.site, use.tls)
    for resolved in filter(None, (outcome.serving for outcome in everyone)):
        credentials = NO_CREDENTIALS if resolved.route.basic_auth_secret else None
        manifests += render.route(resolved, credentials)
    verdicts = {
        key: [
            Verdict(name, o.serving and policy.url(o.serving), o.problem, o.note)
            for name, o in routes.items()
        ]
        for key, routes in outcomes.items()
    }
    return Preview([m for m in manifests if m["kind"] != "Secret"], verdicts)
