"""What the charm must know of a controller."""

import abc
import dataclasses
import pathlib
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from ..model import Backend, Configured, Manifest, Provider, ResolvedRoute
from ..model.kinds import Kind
from .features import EXCLUSIONS, features_needed

ON_FOREIGN = "on the cluster's own controller"

FINISH_SECONDS = 14
"""How long a controller that is stopping has for the requests that it has already accepted."""


@dataclasses.dataclass(frozen=True)
class Workload:
    """How a controller runs in its image. It depends on no route, so no route restarts it.

    Attributes:
        services: The Pebble services by name. Listen on `0.0.0.0`, spelt so.
        health_url: Answers 200 while the controller can take traffic.
        files: Text to push, by absolute path, before the services start.
        loaded_url: Answers 200 once it has loaded its routes and certificates, if `health_url`
            does so earlier. It may rely on the objects of `provider.yaml.j2`.
    """

    services: Mapping[str, Mapping[str, Any]]
    health_url: str
    files: Mapping[str, str] = dataclasses.field(default_factory=dict)
    loaded_url: str | None = None


@dataclasses.dataclass(frozen=True)
class Overlap:
    """The Ingress that has a refused one's host and path, and what lets ours in beside it."""

    namespace: str
    name: str
    annotations: Mapping[str, str]


class Controller(abc.ABC):
    """One controller's capabilities, kinds and workload.

    Attributes:
        name: The value of the `controller` option.
        image: The image that the workload is written for.
        program: A file that this image has and the other controllers' images lack.
        features: Those of FEATURES that it has when we run it. Any other is refused.
            It may also list FIXED_ANSWER and EXCLUSIONS, with which we keep guards shut,
            and TEXT_ANSWER, with which we close a route.
        foreign_features: Those that it has when it is the cluster's own, with `ingress-class`.
        kinds: What it writes for routes and sites, besides Services, Secrets and
            EndpointSlices. Those that others refer to come first, and are deleted last.
        provider_kinds: What only its `provider.yaml.j2` writes.
        annotation_domains: The domains of the annotations that it obeys.
        crds: The custom kinds that must exist before it starts.
        metrics_port: Where its Prometheus metrics are, at `/metrics`.
        ipv6: Whether it also listens on a pod's IPv6 address.
        needs_default_certificate: Whether, without one from us, it refuses TLS with no SNI.
        needs_ingress_status: Whether we must write our address in the status of its Ingresses.
        pause_factor: How many times the usual pause it needs, to load one write before the next.
        differences: What it does to traffic that its settings cannot prevent: a sentence for
            each, by a short name that is the same on every controller that has that difference.
    """

    name: ClassVar[str]
    image: ClassVar[str]
    program: ClassVar[str]
    features: ClassVar[frozenset[str]]
    foreign_features: ClassVar[frozenset[str]] = frozenset()
    kinds: ClassVar[tuple[Kind, ...]]
    provider_kinds: ClassVar[tuple[Kind, ...]] = ()
    annotation_domains: ClassVar[tuple[str, ...]] = ()
    crds: ClassVar[tuple[Kind, ...]] = ()
    metrics_port: ClassVar[int]
    needs_default_certificate: ClassVar[bool] = False
    needs_ingress_status: ClassVar[bool] = False
    pause_factor: ClassVar[int] = 1
    ipv6: ClassVar[bool] = False
    differences: ClassVar[Mapping[str, str]] = {}

    @abc.abstractmethod
    def workload(self, provider: Configured, unit: str) -> Workload:
        """Describe the processes of the pod named `unit`."""

    @abc.abstractmethod
    def obeyed(self, provider: Provider) -> Mapping[Kind, str]:
        """For each kind, give a CEL test on `object` for whether our controller would obey it."""

    def unsupported(self, resolved: ResolvedRoute, provider: Provider) -> str | None:
        """Name what keeps this controller from serving a route exactly as asked."""
        needed = features_needed(resolved)
        for feature in needed:
            if feature not in self.features:
                return feature
        limit = self.beyond_limits(resolved, provider)
        if limit or not provider.foreign_class:
            return limit
        for feature in needed:
            if feature not in self.foreign_features:
                return f"{feature} {ON_FOREIGN}"
        return None

    @property
    def folder(self) -> pathlib.Path:
        """Its package, which has `metrics.yaml` and any `drain.sh`."""
        return pathlib.Path(__file__).with_name(self.name.replace("-", "_"))

    @property
    def members(self) -> tuple["Controller", ...]:
        """The controllers that this one stands for. There are several only during a swap."""
        return (self,)

    def needs_cluster_ip(self, backend: Backend, provider: Provider) -> bool:
        """Say whether a backend's Service needs an address. A cluster may have only 254."""
        return False

    def can_exclude(self, provider: Provider) -> bool:
        """Say whether its `route.yaml.j2` spells a route's exclusions."""
        return EXCLUSIONS in (self.foreign_features if provider.foreign_class else self.features)

    def beyond_limits(self, resolved: ResolvedRoute, provider: Provider) -> str | None:
        """Name a value or a combination of features that this controller cannot express."""
        return None

    def caveat(self, resolved: ResolvedRoute) -> str:
        """Say what a route's own keys cost it on this controller, which its verdict then tells."""
        return ""

    def rejection(self, live: Manifest) -> str | None:
        """Say why the controller rejected an object, in words that name no other tenant."""
        return None

    def overlap(self, refusal: str) -> Overlap | None:
        """Read the API server's refusal of an Ingress, if the controller's webhook made it."""
        return None

    def makes_paths_patterns(self, manifest: Manifest) -> bool:
        """Say whether an Ingress turns the paths of all others on its hosts into patterns."""
        return False

    def filters(self) -> Mapping[str, Callable[..., object]]:
        """Return the Jinja filters that its templates need beyond the common ones."""
        return {}
